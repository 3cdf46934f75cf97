"""What a character can hold at once."""

import pytest

from tests.support.fights import begin

DUELLIST = (
    "Brenna, Human Fighter 4, Lawful\nSTR 12 INT 10 WIS 10 DEX 10 CON 10 CHA 10\nHP 20\nFeats: Two-Weapon Fighting"
)


@pytest.fixture
async def duellist(club):
    await club.plays("oed")
    await club.ann.press(await club.ann.paste(DUELLIST), "Confirm")
    await club.ann("item add", name="sword, dagger, mace, halberd, short bow")
    await club.ann("item equip", name="dagger, sword")
    return club.ann


async def test_a_pair_of_weapons_strikes_with_no_question(club, duellist):
    board = await begin(club, "ogre", (6, 6, 6, 6))
    club.dice.load(2, 2)
    assert "with Sword and Dagger" in await duellist.choose(board, "Ogre")


@pytest.mark.parametrize(
    ("weapon", "put_away"), [("mace", "Dagger"), ("halberd", "Dagger and Sword"), ("short bow", "Dagger and Sword")]
)
async def test_a_third_weapon_needs_a_hand(duellist, weapon, put_away):
    assert f"puts away {put_away}\n" in (await duellist("item equip", name=weapon)).text + "\n"


@pytest.mark.parametrize("game", ["odd", "oed"])
@pytest.mark.parametrize(("weapon", "is_flagged"), [("short bow", True), ("halberd", True), ("sling", False)])
async def test_a_shield_is_flagged_beside_what_takes_both_hands(club, game, weapon, is_flagged):
    await club.plays(game)
    await club.ann("newchar", name="Brenna", scores="12 10 10 10 10 10", race="Human", class_="Fighter", quick=True)
    await club.ann("item add", name=f"shield, {weapon}")
    assert ("takes both hands" in await club.ann("item equip", name=f"shield, {weapon}")) == is_flagged
    assert ("takes both hands" in await club.ann("attack")) == is_flagged
