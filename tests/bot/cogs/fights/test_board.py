import pytest

from tests.support.fights import begin, hit, wounds

FIGHTERS = {
    "odd": {},
    "oed": {"scores": "12 10 10 10 10 10", "class_": "Fighter"},
    "project-odd": {"scores": "12 10 10 10"},
}


@pytest.mark.parametrize("game", FIGHTERS)
async def test_a_fight_is_played_through_the_board(club, game):
    await club.plays(game)
    await club.ann("newchar", name="Brenna", quick=True, **FIGHTERS[game])
    await club.ann("char edit", field="max hp", value="6")
    board = await begin(club)
    assert "Round 1\nThe party acts." in board
    assert list(board.options) == ["Goblin 1", "Goblin 2", "Ogre"]

    await hit(club, club.ann, board, "Ogre")
    assert "Ogre · hurt" in board
    assert "✅ Brenna" in board
    assert "The foes act." in board

    club.dice.load(1, 19, 2, 1)
    await club.referee.press(board, "Foes attack")
    assert "Goblin 2 → Brenna\n↳ d20 (19): hit for 2" in board
    assert "HP 4/6" in board
    assert "Both sides have acted." in board

    fresh = (await club.referee.press(board, "Next round")).then
    assert not board.components
    assert "Goblin 2 → Brenna" in board
    assert "Round 2" in fresh
    assert "⏳ Brenna" in fresh
    club.dice.load(19, 3, 19, 3)
    await club.referee.press(fresh, "Foes attack")
    assert "HP 0/6 · down" in fresh
    assert ("Brenna: Mark dead" if game == "odd" else "Brenna: Save at 0 HP") in fresh.buttons
    assert wounds(club)[:2] == [0, 0]
