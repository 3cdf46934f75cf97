"""A new thing's count and figures, however they are typed."""

import pytest


@pytest.mark.parametrize(
    ("typed", "die", "bonus"),
    [("gaff +1 (d8)", "d8", True), ("gaff (damage 2d4)", "2d4", False), ("gaff +1", "d6", True), ("gaff", "d6", False)],
)
async def test_an_unlisted_weapon_strikes_with_its_typed_figures(club, typed, die, bonus):
    await club.plays("project-odd")
    await club.ann.enters(scores="10 10 10 10")
    await club.ann("item add", name=typed)
    club.dice.load(15, 2, 2)
    blow = await club.ann("attack", weapon="gaff", vs="2")
    assert f"Damage: {die} (" in blow
    assert ("+ 1 weapon" in blow) == bonus


async def test_a_die_makes_no_weapon_of_what_has_another_use(club):
    await club.ann.enters()
    await club.ann("item add", name="salve (d4), bone dice (d6), wand (3d6), ring (d4)")
    assert "Weapons" not in await club.ann("inventory")


@pytest.mark.parametrize(("answer", "held"), [("4 of silver", "Silver Arrow × 4"), ("4 sp each", "Arrow × 12")])
async def test_some_silver_among_arrows_may_be_a_price(club, answer, held):
    await club.ann.enters()
    await club.ann.press(await club.ann.refused("item add", name="12 arrows (four silver)"), answer)
    assert held in await club.ann("inventory")


async def test_brackets_and_names_give_an_items_figures_once(club):
    await club.ann.enters()
    await club.ann("item add", name="+1 battle axe (1d8+1), bracers of armor +2, potion of cure light wounds (1d8)")
    club.dice.load(15, 4, 3)
    assert "d8 (4) + 2 STR + 1 weapon = 7" in await club.ann("attack", weapon="axe", vs="2")
    assert "AC 11 → 13" in await club.ann("item equip", name="bracers")
    await club.ann("damage", amount="1")
    assert "Healing: 1d8 (3)" in await club.ann("item use", name="potion")


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("gaff d8", "gaff\n*↳ d8*"),
        ("2 gaffs (d8 each)", "gaff × 2\n*↳ d8*"),
        ("harpoon gun (d10 blast)", "d10 · blast"),
        ("saw (d8, +1)", "saw +1\n*↳ d8*"),
        ("apron armour 1", "apron (equipped)\n*↳ armor +1*"),
        ("vest (1 armour)", "vest (equipped)\n*↳ armor +1*"),
        ("cape +1 Defence", "cape (equipped)\n*↳ armor +1*"),
        ("tea (restores d6 hp)", "heals d6 · consumable"),
        ("musket (d10, +3 to hit)", "musket (+3)\n*↳ d10*"),
        ("gaff +1 (d8+1)", "gaff +1\n*↳ d8+1*"),
        ("cheese (food)", "*Food*\n• cheese"),
        ("glow-worm (light 2 hours)", "*Light*\n• glow-worm"),
        ("tray (counts as shield)", "counts as Shield · armor +2"),
        ("Thimble (Power 6 - Ebb 2, Flow 4)", "Power 6: Ebb 2, Flow 4"),
        ("wand 5 charges", "wand (5 charges)"),
    ],
)
async def test_a_figure_counts_however_it_is_written(club, typed, shown):
    await club.plays("project-odd")
    await club.ann.enters(scores="10 10 10 10")
    assert "only words" not in await club.ann("item add", name=typed)
    assert shown in await club.ann("inventory")


@pytest.mark.parametrize("typed", ["axe (+1 to hit)", "ring mail (AC 13)", "boots +1", "sword +1/+3 vs undead"])
async def test_a_figure_that_does_not_count_is_pointed_out(club, typed):
    await club.ann.enters()
    assert "only words" in await club.ann("item add", name=typed)
    assert "only words" in await club.referee("loot", things=typed)


async def test_a_number_after_a_treasure_may_be_its_value(club):
    asked = await club.referee.tries("loot", things="necklace (300), gems (12)")
    assert asked.buttons == ["necklace (300 gp)", "300 × necklace", "Edit the list"]


async def test_a_price_may_be_for_each(club):
    await club.ann.enters()
    await club.ann("coins add", amount="20 gp")
    assert "for 12 gp" in await club.ann("item buy", name="3 lutes", price="4 gp each")
    assert "for 2 gp" in await club.ann("item sell", name="2 lutes", price="1 gp each")


@pytest.mark.parametrize(
    "typed",
    [
        "elven +2 sword",
        "Gnaw the +2 sword",
        'sword +2 "Gnaw"',
        "+2 sword 'Gnaw'",
        "sword +2 called Gnaw",
        '"Gnaw" (sword +2)',
        "Gnaw (+2 longsword)",
        "sword +2 of gnawing",
    ],
)
async def test_a_plus_counts_wherever_it_stands(club, typed):
    await club.ann.enters()
    assert "⚠️" not in await club.ann("item add", name=typed)
    club.dice.load(15, 4)
    assert "d8 (4) + 2 STR + 2 weapon" in await club.ann("attack", vs="2")


async def test_a_scabbard_is_no_sword(club):
    await club.ann.enters()
    await club.ann("item add", name="scabbard (sword), scroll +1 of sword, whetstone (for +1 sword)")
    assert "Weapons" not in await club.ann("inventory")


async def test_a_number_after_a_wand_is_its_charges(club):
    await club.ann.enters()
    assert "wand of fear (7 charges)" in await club.ann("item add", name="wand of fear (7)")


async def test_the_answer_shows_a_new_things_figures_and_a_spell_may_be_cast_by_its_power(club):
    await club.plays("project-odd")
    await club.ann.enters(scores="10 10 10 10")
    said = await club.ann("item add", name="gaff (d8), sword, Harp (Power 4: Sleep 4), Bell (Power 2: Sleep 2)")
    assert [line for line in said.text.splitlines() if "↳" in line] == [
        "↳ gaff: d8",
        "↳ Harp: Power 4: Sleep 4",
        "↳ Bell: Power 2: Sleep 2",
    ]
    assert "vs 4" in await club.ann("spell cast", spell="sleep 4")


@pytest.mark.parametrize(
    ("typed", "got"),
    [
        ("2 dozen arrows", "24 × Arrow"),
        ("two dozen arrows", "24 × Arrow"),
        ("three dozen torches", "36 × Torch"),
        ("half a dozen torches", "6 × Torch"),
        ("twenty-four arrows", "24 × Arrow"),
        ("both daggers", "2 × Dagger"),
        ("daggers (pair)", "2 × Dagger"),
        ("dagger (2, silver)", "2 × Silver Dagger"),
        ("torches=6", "6 × Torch"),
        ("waterskins 2", "2 × Waterskin"),
        ("3 pints of oil", "3 × Lantern Oil"),
        ("arrows (2 quivers)", "40 × Arrow"),
        ("quiver (12)", "2 things\nQuiver\n12 × Arrow"),
        ("rations for a week", "7 × Ration"),
        ("rope (100 ft)", "2 × Rope"),
        ("two weeks rations", "14 × Ration"),
        ("three days of iron rations", "3 × Iron Ration"),
        ("rations (two weeks)", "14 × Ration"),
        ("fifty feet of rope", "Rope"),
        ("ten foot pole", "Pole"),
        ("a score of arrows", "20 × Arrow"),
        ("a couple of daggers", "2 × Dagger"),
        ("two hundred gold", "200 gp"),
        ("d4 dozen spikes", "36 × Iron Spike"),
        ("2 candlesticks (80 gp the pair)", "2 × candlestick (40 gp each)"),
    ],
)
async def test_the_ways_to_say_how_many(club, typed, got):
    await club.ann.enters()
    club.dice.load(3)
    assert f"gets {got}" in await club.ann("item add", name=typed)


async def test_a_few_is_no_number(club):
    await club.ann.enters()
    assert "how many" in await club.ann.refused("item add", name="rope, a few torches")


async def test_what_protects_better_is_offered_for_wearing(club):
    await club.ann.enters()
    await club.ann.press(await club.ann("item add", name="chain mail"), "Wear Chain Mail")
    offers = await club.ann("item add", name="leather, plate, ring of protection +1")
    assert offers.buttons == ["Wear Plate Mail", "Wear ring of protection +1"]


async def test_project_odd_wears_a_garment_at_once_and_says_when_armour_gives_none(club):
    await club.plays("project-odd")
    await club.ann("newchar", name="Kinkru", scores="7 15 11 9", quick=True)
    assert "→ 16 (Armour 1)" in await club.ann("item add", name="oilskin coat (armour 1)")
    await club.ann("item add", name="chain mail")
    assert "gives no Armour" in await club.ann("item equip", name="chain mail")


async def test_an_armor_figure_that_may_be_a_class_is_asked_about(club):
    await club.ann.enters()
    asked = await club.ann.refused("item add", name="rope, chain (armor 5)")
    assert "armor +5" in (await club.ann.press(asked, "Armor +5")).then


async def test_a_thing_that_is_given_armor_is_offered_to_wear(club):
    await club.plays("project-odd")
    await club.ann("newchar", name="Kinkru", scores="7 15 11 9", quick=True)
    await club.ann("item add", name="padded jack")
    edited = await club.ann("item edit", name="jack", field="armor", value="1")
    assert "16 (Armour 1)" in await club.ann.press(edited, "Wear padded jack")


@pytest.mark.parametrize(("field", "value"), [("bonus", "2"), ("armor", "2"), ("name", "ring of protection +2")])
async def test_a_rings_plus_is_its_armor_however_it_is_changed(club, field, value):
    await club.plays("oed")
    await club.ann("newchar", name="Pip", class_="wizard", scores="9 9 9 9 9 9", quick=True)
    await club.ann("item add", name="ring of protection +1")
    await club.ann("item equip", name="ring")
    await club.ann("item edit", name="ring", field=field, value=value)
    assert "ring of protection +2 (equipped)\n↳ armor +2" in (await club.ann("inventory")).text.replace("*", "")
