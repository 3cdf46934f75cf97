import pytest

SCORES = "12 14 10 10 10 10"


async def oed(club, **options):
    await club.plays("oed")
    return await club.ann("newchar", name="Mira", scores=SCORES, quick=True, **options)


def edit(club, field, value):
    return club.ann("char edit", field=field, value=value)


async def test_a_corrected_oed_class_keeps_the_level_and_throws_its_own_dice(club, dice):
    await oed(club, class_="Fighter")
    await edit(club, "level", "2")
    dice.load(4, 2)
    await edit(club, "class", "wizard")
    sheet = await club.ann("sheet")
    assert "Human Wizard 2" in sheet
    assert "6/6" in sheet
    await club.ann("spell memorize", spell="Sleep")


async def test_an_elfs_wizard_class_comes_and_goes_with_the_race(club):
    await oed(club, class_="Fighter")
    await edit(club, "race", "Elf")
    assert "Elf Fighter 1 / Wizard 1" in await club.ann("sheet")
    await edit(club, "class", "Thief")
    assert "Elf Thief 1 / Wizard 1" in await club.ann("sheet")
    await edit(club, "race", "Dwarf")
    assert "Wizard" not in await club.ann("sheet")


@pytest.mark.parametrize(("race", "classes"), [("Elf", "Wizard / Fighter"), ("Human", "fighter and wizard")])
async def test_two_classes_at_once(club, race, classes):
    assert f"{race} Fighter 1 / Wizard 1" in await oed(club, race=race, class_=classes)


async def test_a_wizards_own_spell_goes_in_the_book(club):
    await oed(club, class_="Wizard")
    await edit(club, "spellbook", "+Ice Knife (level 2)")
    question = await club.ann.refused("char edit", field="spellbook", value="+Zorp")
    await club.ann.press(question, "Own spell, level 1")
    assert "Ice Knife" in await club.ann("spell list")
    await club.ann("spell memorize", spell="Zorp")
    assert "of level 1" in await club.ann.refused("char edit", field="spellbook", value="+Sleep (3)")


async def test_editing_what_is_memorized_refunds_no_slot(club):
    await oed(club, class_="Wizard")
    await club.ann("spell memorize", spell="Sleep")
    await club.ann("spell cast", spell="Sleep")
    assert "spent" in await club.ann.refused("char edit", field="memorized", value="Sleep")


async def test_an_elfs_buttons_are_for_the_award_just_made(club):
    await oed(club, race="Elf", class_="Fighter")
    await club.referee("party xp", amount="100")
    assert "Mira: 250 XP to Wizard" in (await club.referee("party xp", amount="250")).buttons


async def test_a_corrected_odd_class_throws_its_die_unless_the_maximum_was_set(club, dice):
    await club.ann.enters()
    dice.load(3)
    assert "d4 (3)" in await edit(club, "class", "Wizard")
    assert "3/3" in await club.ann("sheet")
    await edit(club, "max hp", "7")
    await edit(club, "class", "Cleric")
    assert "7/7" in await club.ann("sheet")


@pytest.mark.parametrize("field", ["notes", "expertise"])
async def test_a_plus_adds_to_a_text(club, field):
    await club.plays("project-odd")
    await club.ann("newchar", quick=True)
    for value in ("=Sailor", "+Cook", "+Spy", "-cook", "+1 at sea"):
        await edit(club, field, value)
    assert "Sailor; Spy; +1 at sea" in await club.ann("sheet")
    await club.ann.refused("char edit", field=field, value="-Pirate")


async def test_hp_above_the_maximum_asks(club):
    await club.ann.enters(hit_die=7)
    question = await club.ann.refused("char edit", field="hit points", value="14")
    await club.ann.press(question, "Make the maximum 14")
    assert "14/14" in await club.ann("sheet")


async def test_autocomplete_keeps_the_rest_of_a_list(club):
    await oed(club, class_="Wizard")
    await edit(club, "languages", "Goblin")
    complete = club.ann.autocomplete
    assert (await complete("spell memorize", "spell", "Sleep, Li"))[0] == "Sleep, Light"
    assert (await complete("char edit", "value", "+Or", field="languages"))[0] == "+Orcish"
    assert await complete("char edit", "value", "-", field="languages") == ["-Goblin"]
    assert (await complete("item add", "name", "gem (red, cut); 3 torc"))[0] == "gem (red, cut); 3 Torch"
    others = await club.bob.autocomplete("char edit", "value", "-", field="languages", character="Mira")
    assert "-Orcish" in others


async def test_a_plus_adds_to_an_items_notes(club):
    await club.ann.enters()
    await club.ann("item add", name="Sword")
    await club.ann("item edit", name="Sword", field="notes", value="Notched")
    assert "Notched; glows" in await club.ann("item edit", name="Sword", field="notes", value="+glows")


@pytest.mark.parametrize("status", ["dead", "retired"])
async def test_the_last_to_leave_play_stays_active(club, status):
    ann = club.ann
    await ann.enters("Brenna")
    await ann.enters("Osric")
    assert "Brenna is now the active" in await ann("char edit", field="status", value="dead")
    assert "active" not in await ann("char edit", field="status", value=status)
    await ann("undo")
    await ann("char edit", field="status", value=status)
    assert "Brenna: status" in await ann("char edit", field="status", value="party")
