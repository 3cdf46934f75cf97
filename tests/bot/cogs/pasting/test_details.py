"""The figures of a pasted sheet's gear and spells."""

import pytest

PIKE = "Pike\nSTR 10 DEX 10 INT 10 WIL 10\nGear: "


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
        ("ring (secret: cursed), ~~shield~~, sword", ["Defence 10", "struck out: shield", "secret of ring"]),
        ("sword\nring (secret: cursed), shield, 2 torches", ["Defence 12", "Torch × 2", "secret of ring"]),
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


async def test_spells_with_a_dash_after_their_level(club):
    sheet = "Ily, Human Cleric 3\nSTR 9 DEX 9 CON 9 INT 9 WIS 9 CHA 9\nPrimes INT DEX CHA\nHP 7\n"
    preview = await club.ann.paste(sheet + "Spells per day: 1st-4, 2nd-3\nSpells: 1st-bless, command; 2nd-hold person")
    assert "4/3 of 4/3" in preview
    assert "bless (1), command (1) and hold person (2)" in preview


async def test_on_a_sheet_a_weapons_plus_may_be_the_characters_own(club):
    sheet = "Ily, Human Fighter 1\nSTR 16 DEX 9 CON 9 INT 9 WIS 9 CHA 9\nPrimes INT DEX CHA\nHP 7\nGear: spear (d8+2)"
    assert "Some figures of Spear are only words" in await club.ann.paste(sheet)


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


@pytest.mark.parametrize(
    ("line", "shown"),
    [
        ("Spells (3 per day): Bless x2, Light", "3 of 3 left today\nBless and Light"),
        ("Spells (2/1): Bless", "2/1 of 2/1 left today"),
        ("Spells (2/1):\n- Bless", "2/1 of 2/1 left today"),
        ("Gear (left at the inn): rope, sword", "Gear none yet"),
        ("chain mail, flail, holy symbol (silver, 25 gp), 4 candles\n55 gp", "Coins 55 gp\n*Nothing"),
        ("Skills: hide (DEX), listen (WIS)", "Checks hide (DEX)"),
        ("Spells per day: 2 first, 1 second", "2/1 of 2/1 left today"),
        ("Armor: elven chain", "AC 14"),
        ("Gear: dwarven plate +1, gold chain", "AC 17"),
        ("Gear: gold chain, dinner plate", "AC 10"),
        ("Gear: ring (secret: stolen)", "The secret of ring is kept"),
        ("Gold (owed): 50", "Coins none"),
        ("Languages (can't read): Common, Orc", "Notes Languages (can't read)"),
        ("Money: 40 gp, 6 ep", "not sure of “6 ep”"),
    ],
)
async def test_a_line_is_read_whole(club, line, shown):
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


async def test_a_star_may_stand_before_the_modifier(club):
    preview = await club.ann.paste("Ily, Elf Rogue 1\nSTR 9* (+0) DEX 16* (+2) CON 9 INT 9 WIS 9 CHA 9\nHP 4")
    assert ("★ STR, DEX" in preview, "Notes" in preview) == (True, False)


@pytest.mark.parametrize(
    "gear", ["ring (secret: ~~stolen~~ cursed)", "rope\nSecret: ~~stolen~~ cursed", "~~ring (secret: stolen)~~"]
)
async def test_what_is_struck_out_of_a_secret_stays_secret(club, gear):
    await club.plays("project-odd")
    await club.ann.press(await club.ann.paste(PIKE + gear), "Confirm")
    await club.bob("sheet", character="Pike")
    assert "stolen" not in club.seen_by(club.bob)


@pytest.mark.parametrize(("gear", "shields"), [("rope", 1), ("leather armor, buckler", 0)])
async def test_armor_that_is_named_only_beside_the_armor_class_is_worn(club, gear, shields):
    scores = "STR 12 DEX 17* CON 14 INT 9 WIS 13* CHA 8"
    preview = await club.ann.paste(f"Hob, Halfling Rogue 1\n{scores}\nHP 5\nAC 15 (leather, shield)\nGear: {gear}")
    assert "\nAC 15\n" in preview
    assert (preview.text.count("• Leather"), preview.text.count("• Shield")) == (1, shields)


@pytest.mark.parametrize(
    "books",
    [
        "1st and 2nd level spellbooks",
        "first-level spellbook, second level spellbook",
        "1st level spell book, 2nd level book",
    ],
)
async def test_the_level_of_a_book_is_not_its_owners(club, books):
    await club.plays("oed")
    top = 'Sister Pell "the Lamp"\nHuman Wizard 4, Lawful\nSTR 9 INT 16 WIS 10 DEX 12 CON 11 CHA 10\nHP 11\nXP 10,500'
    preview = await club.ann.paste(f"{top}\nGear:\n- staff\n- {books}\n- 3rd level scroll\n- shield on back")
    assert 'Sister Pell "the Lamp"\nHuman Wizard 4' in preview
    assert (preview.text.count("• First-Level Spellbook"), preview.text.count("• Second-Level Spellbook")) == (1, 1)
    assert "• Shield\n" in preview


async def test_a_potion_on_a_line_of_its_own_is_not_taken_in_hand(club):
    scores = "STR 12 DEX 17* CON 14 INT 9 WIS 13* CHA 8"
    preview = await club.ann.paste(f"Hob, Elf Rogue 1\n{scores}\nHP 5\nGear: dagger\nPotion of healing (heals 2d4+2)")
    assert preview.text.count("(equipped)") == 1


async def test_a_caster_with_no_spells_a_day_is_flagged(club):
    sheet = "Ilse, human cleric 1\nSTR 9 DEX 9 CON 9 INT 9 WIS 12 CHA 9\nPrimaries: WIS CON CHA\nHP 6\nSpells: bless"
    assert "they can't cast" in await club.ann.paste(sheet)
    assert "they can't cast" not in await club.ann.paste(f"{sheet}\nSpells a day: 2")
