"""What players really type is either understood or refused, and never misread."""

import pytest


@pytest.fixture
async def ann(club):
    await club.bob.enters("Tam")
    await club.ann.enters()
    return club.ann


@pytest.mark.parametrize(
    ("command", "options", "advice"),
    [
        ("char edit", {"field": "max hp", "value": "7/12"}, "more than one number"),
        ("char edit", {"field": "spells", "value": "1"}, "list of names"),
        ("char edit", {"field": "AC", "value": "15"}, "/item add"),
        ("char edit", {"field": "gold", "value": "15"}, "/coins add"),
        ("heal", {"amount": "1 for all"}, "its own option"),
        ("damage", {"amount": "lots"}, "as a number"),
        ("coins add", {"amount": "2m"}, "as coins"),
        ("coins add", {"amount": "5", "to": "party"}, "stash"),
        ("newchar", {"race": "half"}, "Half-Elf, Halfling or Half-Orc"),
        ("roll", {"dice": "d20 attack d8 damage"}, "part of the roll"),
    ],
)
async def test_refused_with_advice(ann, command, options, advice):
    assert advice in await ann.refused(command, **options)


async def test_amounts(club, ann):
    await ann("macro save", name="bite", dice="d1+2")
    assert "takes 3" in await ann("damage", amount="bite")
    assert "takes 2" in await ann("damage", amount="2d1 fire")
    assert "HP 5/10 → 10/10" in await club.referee("heal", amount="full", character="everyone")
    await ann("coins add", amount="3gp 4cp")
    await ann("coins give", amount="all", to="stash")
    assert "splits 3 gp 4 cp" in await club.referee("party split", amount="ALL", from_="stash")
    await club.referee.refused("party xp", amount="100 to each")


async def test_loot(ann):
    for name in ("+1 chain mail", "sword +2", "3 rubies", "50' rope", "healing potion", "short bow", "10 foot ladders"):
        await ann("item add", name=name)
    assert "not on the gear list" in await ann("item add", name="Idol")
    assert "AC 11 → 16" in await ann("item equip", name="chain")
    assert "+ 2 weapon" in await ann("attack", weapon="sword")
    assert "with Short Bow" in await ann("attack", weapon="bow")
    assert "ruby 3 → 2" in await ann("item remove", name="ruby")
    await ann("damage", amount="1")
    await ann("item use", name="healing potion")
    assert "• 10 foot ladders\n" in await ann("sheet")


async def test_oed_words(club, dice):
    ann = club.ann
    await club.plays("oed")
    await ann.enters("Pip", 6, scores="10 10 10 10 10 10", race="dwarves", class_="thief")
    await ann("item add", name="Dagger")
    assert "mental save" in await ann("save", ability="charm")
    assert "Open Locks check" in await ann("check", what="pick locks")
    assert "Death save" in await ann("check", what="death")
    assert "(backstab)" in await ann("attack", weapon="dagger backstab")
    dice.load(2)
    assert (await ann("attack", weapon="dagger")).text.endswith("misses any AC")
    assert "runs down from 9" in await ann.refused("attack", vs="15")
    assert "three points" in await club.refusal(ann.fill(await ann("newchar"), "Type points…", "+1 CHA"))


async def test_project_odd_words(club):
    ann = club.ann
    await club.plays("project-odd")
    await ann("newchar", scores="9 9 9 9", quick=True)
    await ann("item add", name="Longsword")
    assert "with Longsword" in await ann("attack")
    assert "Darkness 4, Message 1" in await ann("spell arcanum", name="Orb", power=9, spells="Darkness (4) Message 1")
    assert "It was Orb, Power 9: Darkness 4" in await ann("spell arcanum", name="orb", power=9, spells="Darkness")
    await ann("damage", amount="9")
    assert "is at 0 HP" in await ann("attack")
    asked = await ann.refused("rest")
    assert "has not made the save" in asked
    assert "had not made the save" in (await ann.press(asked, "Make camp")).then


async def test_hit_points_are_a_unit_and_a_fraction_is_no_amount(club):
    await club.ann.enters()
    assert "takes 3 damage\n" in await club.ann("damage", amount="3 hit points")
    assert "less than 1" in await club.ann.refused("heal", amount="1/2")


async def test_a_level_may_be_an_ordinal(club):
    await club.ann.enters()
    assert "1 → 3" in await club.ann("char edit", field="level", value="3rd")
