"""Project Odd's foes and Arcana, as they are typed on the spot."""

import pytest


@pytest.fixture
async def ann(club):
    await club.plays("project-odd")
    await club.ann("newchar", name="Bo", scores="12 13 14 9", quick=True)
    return club.ann


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("orc str 13", "STR is only for saves"),
        ("2 guards with shields str 12 dex 10", "Defence 12"),
        ("hag str 9 dex 10 wis 18", "WIL 18"),
        ("imps 4 str 6 dex 12", "Imp × 4"),
    ],
)
async def test_a_foes_figures_count_or_are_said_not_to(club, ann, typed, shown):
    assert shown in await club.referee("fight", foes=typed)


@pytest.mark.parametrize("spells", ["sleep 2 & fly 6", "sleep 2/fly 6", "sleep 2 + fly 6", "sleep 2. fly 6"])
async def test_a_spell_ends_at_its_power_whatever_follows(ann, spells):
    assert "Sleep 2, Fly 6" in await ann("spell arcanum", name="Rod", power=12, spells=spells)


async def test_a_spells_name_holds_no_second_figure(ann):
    assert "I can't read" in await ann.refused("spell arcanum", name="Orb", power=12, spells="web 4 (level 2)")


async def test_an_arcanum_of_another_power_may_be_a_second_one(ann):
    await ann("spell arcanum", name="Ring", power=9, spells="Darkness 4, Sleep 2")
    assert "A second one" in (await ann.refused("spell arcanum", name="Ring", power=12, spells="Web, Sleep")).buttons


async def test_a_helmets_plus_is_armour(ann):
    await ann("item add", name="helmet +1")
    assert "(Armour 1)" in await ann("sheet")


@pytest.mark.parametrize("name", ["heavy coat", "mail shirt", "cloak"])
async def test_a_figure_after_clothing_may_be_its_armour(club, name):
    await club.plays("project-odd")
    await club.ann.enters("Mo", scores="9 8 3 12")
    asked = await club.ann.refused("item add", name=f"rope, {name} 1")
    assert "armor +1" in (await club.ann.press(asked, f"{name} (armor +1)")).then
