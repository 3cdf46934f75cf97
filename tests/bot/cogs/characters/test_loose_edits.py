import pytest


async def test_a_list_is_edited_in_words(club):
    await club.ann.enters()
    for typed, spells in (
        ("Remove Curse", "Remove Curse"),
        ("add Web, Fly", "Remove Curse, Web, Fly"),
        ("remove web", "Remove Curse, Fly"),
        ("+Light -fly", "Remove Curse, Light"),
    ):
        assert (await club.ann("char edit", field="spells", value=typed)).text.endswith(f"→ {spells}")


async def test_a_note_is_added_to_in_words(club):
    await club.ann.enters()
    await club.ann("char edit", field="notes", value="tall")
    assert "→ tall; 3 scars" in await club.ann("char edit", field="notes", value="add 3 scars")


async def test_a_class_holds_no_race_or_level(club):
    for typed in ("dwarf fighter", "fighter 3", "lvl 3 ranger"):
        assert "more than a class" in await club.ann.refused("newchar", name="Di", class_=typed, quick=True)
    assert "Elf Lord" in await club.ann("newchar", name="Di", class_="Elf Lord", quick=True)
    await club.ann.refused("char edit", field="race", value="dwarf cleric")


async def test_spells_a_day_as_a_sheet_gives_them(club):
    sheet = "Bo\nHuman Wizard 5\nSTR 10* DEX 11* INT 16* WIS 9 CON 9 CHA 9\nHP 7\nSpells/day: "
    for numbers in ("2, 3, 2", "2 3 2", "2-3-2"):
        assert "4/3/2 of 4/3/2" in await club.ann.press(await club.ann.paste(sheet + numbers), "4, with the +2")
    assert "4/3/2 of 4/3/2" in await club.ann.paste(sheet + "4/3/2 (incl. INT bonus)")


async def test_a_magic_user_is_oeds_wizard(club):
    await club.plays("oed")
    assert "Wizard" in await club.ann("newchar", name="Di", class_="Magic user", quick=True)
    assert "Halfling" in await club.ann("newchar", name="Po", race="hobbit", quick=True)


async def test_numbers_are_no_spells(club):
    await club.ann.enters()
    await club.ann.refused("char edit", field="spells", value="2/1")
    await club.ann.refused("spell learn", spell="2/1")


async def test_namesakes_are_asked_about_in_the_plural(club):
    await club.ann.enters("Tom")
    await club.ann.enters("Tom Jr")
    assert (await club.ann.refused("damage", amount="1", character="the toms")).buttons == ["Tom", "Tom Jr"]
    assert "Tom Jr takes" in await club.ann("damage", amount="1", character="jr")
    assert "for each of them?" in await club.ann.refused("coins give", amount="1", to="tom, tom jr")


async def test_a_slip_in_pasted_gear_is_asked_about(club):
    sheet = "Bo\nHuman Fighter 1\nSTR 10* DEX 11* INT 16* WIS 9 CON 9 CHA 9\nHP 7\nGear: sword, sheild"
    assert "Shield (equipped)" in await club.ann.press(await club.ann.paste(sheet), "Shield")


async def test_everyone_but_some(club):
    for name in ("Al", "Bo", "Cy"):
        await club.ann.enters(name)
    assert "Al and Cy take 1" in await club.referee("damage", amount="1", character="everyone but bo")
    await club.referee("party muster", who="all except al and cy")
    assert "nobody" in await club.referee.refused("damage", amount="1", character="party but Bo")


async def test_damage_to_a_score_is_sent_to_the_sheet(club):
    await club.ann.enters()
    for command in ("damage", "heal"):
        assert "For DEX, use /char edit" in await club.ann.refused(command, amount="d4 dex")
    assert "DEX 13 →" in await club.ann("char edit", field="DEX", value="-d4")


async def test_a_magic_user_has_a_wizards_extra_spells(club):
    await club.ann("newchar", name="Wix", class_="magic user", scores="10 10 10 16 10 10", quick=True)
    await club.ann("char edit", field="spells a day", value="1/1")
    await club.ann("spell learn", spell="Light")
    assert "3/1 of 3/1" in await club.ann("spell list")
    asked = await club.ann.refused("spell cast", spell="light on the door")
    assert "casts Light on the door" in (await club.ann.press(asked, "Level 1")).then
    assert "Wizard → Mage" in await club.ann("char edit", field="class", value='"Mage"')


async def test_a_backstab_is_with_the_weapon_in_hand(club):
    await club.plays("oed")
    await club.ann("newchar", name="Po", class_="Thief", race="Human", quick=True)
    assert "(backstab)" in await club.ann("attack", weapon="Backstab", vs="5")


@pytest.mark.parametrize(("answer", "notes"), [("Add it", "fears geese; 5 gp owed"), ("Replace it", "5 gp owed")])
async def test_new_notes_ask_whether_they_replace_the_old(club, answer, notes):
    await club.ann.enters()
    await club.ann("char edit", field="notes", value="fears geese")
    asked = await club.ann.refused("char edit", field="notes", value="5 gp owed")
    assert (await club.ann.press(asked, answer)).then.text.count(f"→ {notes}\n") == 1


@pytest.mark.parametrize("game", ["odd", "oed"])
async def test_languages_need_no_commas(club, game):
    await club.plays(game)
    await club.ann("newchar", name="Pip", race="human", scores="16 16 16 16 16 16", quick=True)
    edited = await club.ann("char edit", field="languages", value="+orc goblin, old elvish")
    assert "orc, goblin, old elvish" in edited.text.lower()


async def test_a_new_spell_does_not_replace_the_others_unasked(club):
    await club.ann.enters()
    await club.ann("char edit", field="spells", value="bless, light")
    asked = await club.ann.refused("char edit", field="spells", value="sleep")
    assert "→ bless, light, sleep" in (await club.ann.press(asked, "Add it")).then
