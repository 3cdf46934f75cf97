import pytest

from tests.support.fights import begin


@pytest.fixture
async def board(club):
    await club.plays("oed")
    await club.ann("newchar", name="Ulf", class_="Fighter", race="Human", scores="12 12 12 12 12 12", quick=True)
    await club.ann("char edit", field="level", value="4")
    await club.ann("char edit", field="feats", value="Two-Weapon Fighting")
    await club.ann("item add", name="Dagger")
    return await begin(club, "goblin")


async def parry(club, label="Parry"):
    await club.ann.press(await club.ann("sheet", private=True), label)


async def next_round(club):
    await club.referee.press(await club.referee("fight"), "Next round")


async def test_a_late_parry_lasts_until_the_foes_have_attacked(club, board):
    club.dice.load(2)
    await club.referee.press(board, "Foes attack")
    await parry(club)
    await next_round(club)
    board = await club.referee("fight")
    assert "parrying" in board
    club.dice.load(2)
    await club.referee.press(board, "Foes attack")
    assert "Ulf: parrying ends." in board
    assert "parrying" not in await club.ann("sheet")


async def test_a_parry_holds_through_a_round_of_typed_attacks(club, board):
    await parry(club)
    for _ in range(2):
        club.dice.load(2)
        assert "- 2 parrying" in await club.referee("ref attack", target="Ulf", damage="d2")
    await parry(club, "Parry again")
    await next_round(club)
    club.dice.load(2)
    assert "- 2 parrying" in await club.referee("ref attack", target="Ulf", damage="d2")
    await next_round(club)
    assert "parrying" not in await club.ann("sheet")
