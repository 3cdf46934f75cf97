"""Lists with "and" in them, names by a later word, and brackets that say what a thing is."""

import pytest

PIKE = "Pike\nSTR 10 DEX 10 INT 10 WIL 10\nGear: "


@pytest.mark.parametrize("typed", ["Goblin, Orc and Gnoll", "Goblin, Orc, and Gnoll", "+Goblin & Orc and Gnoll"])
async def test_languages_joined_by_and_each_take_a_slot(club, typed):
    await club.plays("oed")
    await club.ann("newchar", name="Lin", race="Human", class_="Fighter", scores="10 12 10 10 10 10", quick=True)
    await club.ann.refused("char edit", field="languages", value=typed)
    await club.ann("char edit", field="INT", value="13")
    assert "Goblin, Orc, Gnoll" in await club.ann("char edit", field="languages", value=typed)


@pytest.mark.parametrize(("answer", "spells"), [("One name", "Food and Drink"), ("2 names", "Food, Drink")])
async def test_a_name_that_may_be_two_is_asked_about(club, answer, spells):
    await club.ann.enters()
    assert "→ Sleep, Light" in await club.ann("spell learn", spell="Sleep and Light")
    asked = await club.ann.refused("spell learn", spell="Purify Food and Drink")
    assert f"→ Sleep, Light, Purify {spells}" in (await club.ann.press(asked, answer)).then


async def test_and_separates_characters_unless_it_is_in_a_name(club):
    for name in ("Ash", "Birch", "Cloak and Dagger"):
        await club.ann.enters(name)
    both = await club.ann("damage", amount="1", character="ash and birch")
    assert ("Ash: HP" in both, "Birch: HP" in both) == (True, True)
    assert "Cloak and Dagger takes" in await club.ann("damage", amount="1", character="cloak and dagger")


async def test_a_later_word_of_a_name_finds_it_or_asks(club):
    await club.ann.enters("Old Hob")
    assert "Old Hob takes" in await club.ann("damage", amount="1", character="hob")
    await club.ann.enters("Hobb")
    assert (await club.ann.refused("damage", amount="1", character="hob")).buttons == ["Hobb", "Old Hob"]
    assert "Hobb takes" in await club.ann("damage", amount="1", character="hobb")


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


@pytest.mark.parametrize(
    ("gear", "shown"),
    [
        ("two daggers (one silver)", ["• Dagger", "• Silver Dagger"]),
        ("12 arrows (4 silver)", ["Arrow × 8", "Silver Arrow × 4"]),
        ("lantern, 2 flasks oil", ["Lantern Oil × 2"]),
        ("sling w/ 12 stones", ["counts as Sling Bullet"]),
        ("apron (Armour 1), pot lid (Armour 1)", ["Defence 12 (Armour 2)"]),
        ("broadsword (2d4)", ["↳ counts as Sword · 2d4*"]),
        ("+1 mace (1d8+1)", ["counts as Mace · d8+1 · throwable"]),
        ("spear (d8+2)", ["d8+2"]),
        ("pistol (d8, +2 to hit)", ["Some figures of pistol are only words"]),
        ("plate (armour 4), shield (armour 1)", ["Defence 15 (Armour 5)"]),
        ('dwarven +1 shield, sword +1 "Biter", dagger', ["(Armour 3)", '"Biter" (equipped)']),
        ("flint & steel, rope & sack", ["• flint and steel", "• Rope"]),
        ("rope\npotion x2\nlocket\nPurse: 3 gp, 27 sp", ["Coins 3 gp 27 sp"]),
        ("Shield (1)", ["Defence 12 (Armour 2)"]),
        ("meat hook (d8)", ["meat hook (equipped)"]),
    ],
)
async def test_gear_on_a_pasted_sheet(club, gear, shown):
    await club.plays("project-odd")
    preview = await club.ann.paste(PIKE + gear)
    assert "Confirm" in preview.buttons
    assert [line for line in shown if line not in preview] == []


async def test_spells_by_level_may_follow_their_number(club):
    sheet = "Ily, Human Wizard 3\nSTR 9 DEX 9 CON 9 INT 9 WIS 9 CHA 9\nPrimes INT DEX CHA\nHP 7\nSpells/day 3\n"
    preview = await club.ann.paste(sheet + "1st level: Color Spray, Sleep\n2nd level: Mirror Image")
    assert "Color Spray (1), Sleep (1) and Mirror Image (2)" in preview


async def test_a_typed_spell_is_on_the_board_and_one_from_the_board_can_last(club):
    await club.ann.enters()
    await club.ann("char edit", field="spells a day", value="2")
    await club.ann("spell learn", spell="Sleep, Light")
    await club.referee("fight", foes="ogre")
    await club.ann("spell cast", spell="Sleep")
    board = await club.ann("fight")
    assert "casts Sleep" in board
    assert "⏳" not in board
    cast = await club.ann.choose(await club.ann.press(board, "Weapon or spell"), "Light")
    assert "Make it last" in cast.then.buttons


async def test_the_last_meal_is_told(club):
    await club.ann.enters()
    await club.ann("item add", name="2 rations")
    await club.referee("campaign set", setting="wandering-wilderness", value="off")
    assert "Brenna has no rations left" not in await club.referee("ref time", days=1, place="wilderness")
    assert "Brenna has no rations left" in await club.referee("ref time", days=1)


async def test_brackets_and_names_give_an_items_figures_once(club):
    await club.ann.enters()
    await club.ann("item add", name="+1 battle axe (1d8+1), bracers of armor +2, potion of cure light wounds (1d8)")
    club.dice.load(15, 4, 3)
    assert "d8 (4) + 2 STR + 1 weapon = 7" in await club.ann("attack", weapon="axe", vs="2")
    assert "AC 11 → 13" in await club.ann("item equip", name="bracers")
    assert "Healing: 1d8 (3)" in await club.ann("item use", name="potion")


async def test_spells_with_a_dash_after_their_level(club):
    sheet = "Ily, Human Cleric 3\nSTR 9 DEX 9 CON 9 INT 9 WIS 9 CHA 9\nPrimes INT DEX CHA\nHP 7\n"
    preview = await club.ann.paste(sheet + "Spells per day: 1st-4, 2nd-3\nSpells: 1st-bless, command; 2nd-hold person")
    assert "4/3 of 4/3" in preview
    assert "bless (1), command (1) and hold person (2)" in preview


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("gaff d8", "gaff\n*↳ d8*"),
        ("2 gaffs (d8 each)", "gaff × 2\n*↳ d8*"),
        ("harpoon gun (d10 blast)", "d10 · blast"),
        ("saw (d8, +1)", "saw +1\n*↳ d8*"),
        ("apron armour 1", "apron\n*↳ armor +1*"),
        ("vest (1 armour)", "vest\n*↳ armor +1*"),
        ("cape +1 Defence", "cape\n*↳ armor +1*"),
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


async def test_dice_as_an_effects_bonus_are_refused(club):
    await club.ann.enters()
    assert "not +1d4" in await club.ann.refused("effect", name="strength +1d4 damage")


async def test_on_a_sheet_a_weapons_plus_may_be_the_characters_own(club):
    sheet = "Ily, Human Fighter 1\nSTR 16 DEX 9 CON 9 INT 9 WIS 9 CHA 9\nPrimes INT DEX CHA\nHP 7\nGear: spear (d8+2)"
    assert "Some figures of Spear are only words" in await club.ann.paste(sheet)


async def test_a_number_after_a_treasure_may_be_its_value(club):
    asked = await club.referee.refused("loot", things="necklace (300), gems (12)")
    assert asked.buttons == ["necklace (300 gp)", "300 × necklace"]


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


@pytest.mark.parametrize(
    ("spells", "read"),
    [
        ("Sleep, Light (both 1st level), Web, Knock (both 2nd level)", "Sleep (1), Light (1), Web (2) and Knock (2)"),
        ("Blur, Daze, Glow (all 1st level)", "Blur (1), Daze (1) and Glow (1)"),
        ("Blur, Sleep (1st level), Web (level 2)", "Blur, Sleep (1) and Web (2)"),
        ("Blur (from a 3rd level wizard), Web", "Blur and Web"),
    ],
)
async def test_a_level_may_follow_its_spells(club, spells, read):
    sheet = "Ily, Human Wizard 3\nSTR 9 DEX 9 CON 9 INT 9 WIS 9 CHA 9\nPrimes INT DEX CHA\nHP 7\nSpells: "
    assert f"\n{read}\n" in await club.ann.paste(sheet + spells)


async def test_a_number_after_a_wand_is_its_charges(club):
    await club.ann.enters()
    assert "wand of fear (7 charges)" in await club.ann("item add", name="wand of fear (7)")


async def test_a_saved_monster_is_found_by_its_last_word(club):
    await club.referee("monster save", text="Brine Hag: HD 3, AC 7")
    assert "Brine Hag × 2" in await club.referee("fight", foes="2 hags")


@pytest.mark.parametrize(
    ("spells", "read"),
    [
        ("\n- Rumble (level 2)\n- Spark (cantrip)\n- Hum (cantrip)", "Rumble 4, Spark 1, Hum 1"),
        (" - Fog 2, Gull (level 3) (on self)", "Fog 2, Gull (on self) 6"),
        (": Crown (level 2, on self), Spark (cantrip)", "Crown (on self) 4, Spark 1"),
    ],
)
async def test_a_pasted_arcanums_spells_may_go_by_level(club, spells, read):
    await club.plays("project-odd")
    assert f"Jar, Power 10: {read}\n" in await club.ann.paste(f"{PIKE}rope\nArcanum: Jar, Power 10{spells}")


async def test_a_pasted_spell_with_no_power_is_asked_about(club):
    await club.plays("project-odd")
    preview = await club.ann.paste(f"{PIKE}rope\nArcanum: Jar, Power 10\n- Rumble 4\n- Spark")
    assert "Give “Spark” a Power" in preview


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


@pytest.mark.parametrize(
    ("kind", "weapon", "counts"),
    [
        ("longsword", "longsword", True),
        ("longsword", "Sword +1", True),
        ("warhammer", "Hammer", True),
        ("axe", "Battle Axe", True),
        ("gaff", "gaff +1 (d8)", True),
        ("dagger", "Silver Dagger", True),
        ("sword", "Two-Handed Sword", False),
        ("longsword", "Mace", False),
    ],
)
async def test_a_specialization_goes_by_what_the_weapon_is(club, kind, weapon, counts):
    await club.plays("oed")
    await club.ann("newchar", name="Ulf", class_="Fighter", race="Human", scores="9 9 9 9 9 9", level=4, quick=True)
    await club.ann("char edit", field="feats", value=f"Weapon Specialization ({kind})")
    await club.ann("item add", name=weapon)
    assert ("2 specialized" in await club.ann("attack", vs="5")) == counts


async def test_a_few_is_no_number(club):
    await club.ann.enters()
    assert "how many" in await club.ann.refused("item add", name="rope, a few torches")


@pytest.mark.parametrize(
    ("line", "shown"),
    [
        ("Spells (3 per day): Bless x2, Light", "3 of 3 left today\nBless and Light"),
        ("Spells (2/1): Bless", "2/1 of 2/1 left today"),
        ("Spells (2/1):\n- Bless", "2/1 of 2/1 left today"),
        ("Gear (left at the inn): rope, sword", "Gear none yet"),
        ("Gold (owed): 50", "Coins none"),
        ("Languages (can't read): Common, Orc", "Notes Languages (can't read)"),
        ("Money: 40 gp, 6 ep", "not sure of “6 ep”"),
    ],
)
async def test_nothing_beside_a_label_is_dropped(club, line, shown):
    sheet = "Ily, Human Cleric 3\nSTR 9 DEX 9 CON 9 INT 9 WIS 9 CHA 9\nPrimes INT DEX CHA\nHP 7\n"
    assert shown in await club.ann.paste(sheet + line)


async def test_current_hp_alone_leaves_the_maximum_to_the_rules(club):
    await club.plays("project-odd")
    preview = await club.ann.paste(f"{PIKE}chain mail\nCurrent HP: 8")
    assert "HP 8/10" in preview
    assert "Chain Mail gives no Armour until" in preview


async def test_a_pasted_spellbook_can_be_lost(club):
    await club.plays("oed")
    sheet = "Wren\nHuman Wizard 1, Lawful\nStr 9 Int 17 Wis 12 Dex 14 Con 10 Cha 10\nHP 4\nSpellbook: sleep, shield\n"
    await club.ann.press(await club.ann.paste(sheet + "Gear: dagger, spellbook"), "Confirm")
    await club.ann("item give", name="spellbook", to="stash")
    assert "doesn't carry it" in await club.ann.refused("spell memorize", spell="sleep")
