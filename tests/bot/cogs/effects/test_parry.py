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


@pytest.mark.parametrize("held", ["Shield", "Two-Handed Sword"])
async def test_an_off_hand_that_is_taken_gives_no_blow_unasked_and_is_flagged(club, board, held):
    await club.ann("item add", name=f"Sword, {held}")
    await club.ann("item equip", name=f"Sword, Dagger, {held}")
    flag = f"{held} takes the off hand"
    await club.referee("fight", foes="Ogre HD 90 AC 5")
    said = await club.ann("attack", weapon="Sword", vs="ogre")
    assert flag in said
    assert "- 2 off hand" not in said
    for target in ("ogre", "5"):
        assert flag in await club.ann("attack", weapon="Dagger (off hand)", vs=target)
    assert flag in await club.ann.press(await club.ann("sheet", private=True), "Parry")


async def test_a_pair_of_daggers_is_two_weapons(club, board):
    await club.referee("fight", foes="Ogre HD 90 AC 5")
    await club.ann("item equip", name="Dagger")
    assert "off hand" not in await club.ann("attack", vs="ogre")
    await club.ann("item add", name="Dagger")
    assert "- 2 off hand" in await club.ann("attack", vs="ogre")


async def test_a_parry_after_the_rounds_attack_is_flagged(club, board):
    async def is_flagged():
        said = await club.ann.press(await club.ann("sheet", private=True), "Parry")
        await parry(club, "Stop parrying")
        return "attacked already" in (said.then or said)

    assert not await is_flagged()
    club.dice.load(1, 1, 1, 1)  # a sweep
    await club.ann("attack", vs="goblin", weapon="Dagger")
    assert await is_flagged()
    club.dice.load(2)
    await club.referee.press(board, "Foes attack")
    assert not await is_flagged()
