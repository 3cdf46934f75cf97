"""Characters past their first level: spell slots, checks of their own, spellbooks and counted tries."""

import pytest

from rules.engine.actions import CopyBook, Craft, Learn, Memorize, Research
from rules.equipment.inventory import Inventory
from rules.equipment.money import Purse
from rules.games.oed.data import SHOP
from tests.support.characters import act, made
from tests.support.files import exported, upload

PLAIN = "12 12 12 12 12 12"


async def edit(person, field, value):
    return await person("char edit", field=field, value=value)


async def oed(club, class_name, **more):
    await club.plays("oed")
    return await club.ann("newchar", name="Pip", class_=class_name, scores=PLAIN, quick=True, **more)


async def test_casting_spends_a_slot_of_the_spells_level(club):
    ann = club.ann
    await ann("newchar", name="Pip", class_="Wizard", scores="9 9 9 13 9 9", quick=True)
    await edit(ann, "spells a day", "4 / 1")
    await ann("spell learn", spell="Web", level=2)
    await ann("spell learn", spell="Sleep (1), Fly (3)")
    assert "Level 2: 0 of 1 left" in await ann("spell cast", spell="web")
    assert "No level 2 spells" in await ann.refused("spell cast", spell="Web")
    assert "no level 3 spells" in await ann.refused("spell cast", spell="Fly")
    assert await ann.autocomplete("spell cast", "spell") == ["Sleep"]
    await edit(ann, "spells a day", "4/2")
    assert "Level 1: 4 of 5 left" in await ann("spell cast", spell="Sleep")
    await ann("rest")
    assert "5/2 of 5/2" in await ann("spell list")
    for wrong in ("+1", "4/x", "1/" * 9 + "1"):
        await ann.refused("char edit", field="spells a day", value=wrong)


async def test_one_number_serves_every_spell_and_a_missing_level_is_asked_once(club):
    ann = club.ann
    await ann.enters()
    await edit(ann, "spells a day", "2")
    await edit(ann, "spells a day", "+1")
    await ann("spell learn", spell="Web, Fly (3)")
    assert "2 of 3 left" in await ann("spell cast", spell="Fly")
    await edit(ann, "spells a day", "3/2")
    asked = await ann("spell cast", spell="Web")
    assert "Level 2: 1 of 2 left" in await ann.press(asked, "Level 2")
    await ann.press_refused(asked, "Level 1")
    assert "Level 2: 0 of 2 left" in await ann("spell cast", spell="Web")


async def test_a_new_level_offers_the_attack_bonus_once(club):
    await club.ann.enters()
    risen = await club.ann("levelup")
    assert "attack bonus 0 → 1" in await club.ann.press(risen, "Raise attack bonus to +1")
    await club.ann.press_refused(risen, "Raise attack bonus to +1")


async def test_a_level_is_not_undone_from_under_its_attack_bonus(club):
    await club.ann.enters()
    risen = await club.ann("levelup")
    await club.ann.press(risen, "Raise attack bonus to +1")
    assert "Brenna fights better" in await club.referee.press_refused(risen, "Undo (referee)")
    await club.ann("undo")
    assert "level 2 → 1" in await club.referee.press(risen, "Undo (referee)")
    assert "Raise attack bonus to +1" in (await club.ann("levelup")).buttons


async def test_a_lost_level_takes_only_its_own_attack_bonus(club):
    await club.ann.enters()
    await club.ann("char edit", field="attack bonus", value="2")
    for bonus in (3, 4):
        await club.ann.press(await club.ann("levelup"), f"Raise attack bonus to +{bonus}")
    lowered = await club.ann("char edit", field="level", value="2")
    assert "attack bonus 4 → 3" in lowered
    assert "raises" not in lowered


@pytest.mark.parametrize("typed", ["+open locks (DEX)", "open locks, on DEX", "open locks: dexterity"])
async def test_a_character_names_a_check(club, typed):
    ann = club.ann
    await ann.enters()
    await club.bob.enters("Osric")
    await edit(ann, "checks", typed)
    assert await ann.autocomplete("check", "what", "op") == ["open locks"]
    assert "+ 1 DEX + 6 primary" in await ann("check", what="Open Locks")
    assert "open locks (DEX)" in await ann("sheet")
    await club.bob.refused("check", what="open locks")
    for wrong in ("+climb", "+Strength (DEX)", "+climb (luck)"):
        await ann.refused("char edit", field="checks", value=wrong)
    await edit(ann, "checks", "-open locks")
    await ann.refused("check", what="open locks")


async def test_a_character_starts_at_a_level(club):
    assert "Level 5" in await club.ann("newchar", level=5, quick=True)
    assert "Level 3" in await club.referee("ref npc", level=3)
    for level in (0, 101):
        assert "1 to 100" in await club.bob.refused("newchar", level=level)
    await club.plays("project-odd")
    assert "have no level" in await club.ann.refused("newchar", level=2)


async def test_a_starting_level_keeps_to_the_races_limits(club):
    assert "Fighter 4 / Wizard 6" in await oed(club, "Fighter", race="Elf", level=6)
    assert "stops at level 6" in await club.bob.refused("newchar", race="Dwarf", class_="Fighter", level=7)
    assert "Thief 9" in await club.bob("newchar", race="Dwarf", level=9, quick=True)
    club.dice.load(5, 1)  # a dwarf, and then a human
    assert "Human Fighter 12" in await club.referee("ref npc", class_="Fighter", level=12)


async def test_project_odd_tells_of_no_arcanum_and_flags_a_high_score(club):
    await club.plays("project-odd")
    club.dice.load(*[4] * 12, 6, 6, 6)
    assert "No Arcanum: 18 is above INT 12" in await club.ann("newchar", quick=True)
    await edit(club.ann, "STR", "18")
    assert "above 18" not in await club.ann("sheet")
    await edit(club.ann, "STR", "19")
    assert "STR 19 is above 18" in await club.ann("sheet")


async def test_three_tries_at_a_named_lock(club):
    ann = club.ann
    await oed(club, "Thief")
    club.dice.load(2, 2, 2, 2, 20, 1)
    for number, name in enumerate(("vault", "The Vault", "VAULT"), 1):
        assert f"Try {number} of 3" in await ann("check", what="pick lock", at=name)
    assert "No tries are left" in await ann.refused("check", what="Open Locks", at="vault")
    await club.referee("undo", entry=str(club.query("SELECT max(id) FROM journal")[0][0]))
    assert "Try 1 of 3" in await ann("check", what="Remove Traps", at="vault")
    assert "Try 3 of 3" in await ann("check", what="Open Locks", at="vault")
    assert "Try 1 of 3. No tries are left" in await ann("check", what="Open Locks", at="vault")
    assert "counted only for" in await ann.refused("check", what="climb", at="wall")


async def test_a_try_for_the_referee_gives_nothing_away(club):
    await oed(club, "Thief")
    club.dice.load(20, 2)
    await club.ann("check", what="Remove Traps", at="chest", secret="referee")
    assert "Success" not in club.seen_by(club.ann)
    assert "Try 2 of 3" in await club.ann("check", what="Remove Traps", at="chest")


async def test_other_games_count_no_tries(club):
    await club.ann.enters()
    assert "ODD has no rule to count tries" in await club.ann.refused("check", what="DEX", at="vault")


async def test_a_spellbook_is_lost_and_written_out_again(club):
    ann = club.ann
    await oed(club, "Wizard")
    await ann("item give", name="First-Level Spellbook", to="stash")
    assert "No First-Level Spellbook" in await ann("sheet")
    assert "doesn't carry it" in await ann.refused("spell memorize", spell="Sleep")
    assert "Blank Spellbook" in await ann.refused("spell copy", level=1)
    await ann.refused("spell copy", level=2)
    await ann("coins add", amount="100 sp")
    assert "days and 100 sp" in await ann("spell copy", level=1)
    await ann("spell memorize", spell="Sleep")
    await ann("item add", name="Blank Spellbook")
    assert "First-Level Spellbook 1 → 2" in await ann("spell copy", level=1)
    club.dice.load(20)
    assert "Second-Level Spellbook" in await ann("spell learn", spell="Web")


def test_a_wizard_from_before_books_were_items_has_lost_nothing():
    wizard = made("oed", class_="Wizard", scores=PLAIN)
    stored = type(wizard.sheet).model_validate(wizard.sheet.model_dump(exclude={"books"}))
    old = type(wizard)(stored, Inventory(purse=Purse(sp=100)), wizard.settings)
    assert not old.warnings()
    assert act(old, Memorize("Sleep")).stats.sheet.memorized == ("Sleep",)
    assert [stack.quantity for stack in act(old, CopyBook(1)).stats.inventory.stacks] == [2]


def test_magical_work_reports_its_days():
    wizard = made("oed", class_="Wizard", scores=PLAIN, level="5")
    wizard = wizard.with_inventory(wizard.inventory.earning(Purse(sp=1000)))
    work = (Learn("Web"), Research("Fly"), Craft("Sleep", charges=4), CopyBook(1))
    assert [act(wizard, action, 2).job.days for action in work] == [2, 21, 4, len(wizard.sheet.spellbook)]


@pytest.mark.parametrize("seed", range(20))
def test_a_quick_wizard_has_a_book_and_can_still_walk(seed):
    wizard = made("oed", seed=seed, class_="Wizard")
    assert {"First-Level Spellbook", "Dagger"} <= set(wizard.inventory.labelled)
    assert wizard.load.movement >= 6


@pytest.mark.parametrize("typed", ["second-level spellbook", "Spell book (level 2)", "2nd level spellbook"])
def test_a_book_is_known_by_name(typed):
    book = SHOP.item_called(typed)
    assert (book.base, book.weight) == ("Second-Level Spellbook", 1)


@pytest.fixture
async def lockpicks(club):
    for person, name in ((club.ann, "Brenna"), (club.bob, "Osric"), (club.cy, "Wat")):
        await person.enters(name)
    await edit(club.ann, "checks", "+open locks (DEX)")
    await edit(club.bob, "checks", "+Open Locks (INT)")


async def test_a_named_check_is_called_from_those_who_have_it(club, lockpicks):
    assert await club.referee.autocomplete("call", "ability", "open") == ["Open Locks"]
    assert "Wat has no check" in await club.referee.refused("call", ability="open locks", who="Brenna, Wat")
    call = await club.referee("call", ability="open locks", vs="15")
    assert "Wat" not in call
    club.dice.load(10, 10)
    assert "+ 1 DEX + 6 primary = 17" in await club.ann("check", what="open locks")
    assert "- 1 INT = 9" in await club.bob("save")
    assert "17" in call


async def test_a_call_outlives_the_check_that_it_named(club, lockpicks):
    call = await club.referee("call", ability="open locks")
    await edit(club.ann, "checks", "none")
    await edit(club.bob, "checks", "none")
    assert "no longer has" in await club.ann.press_refused(call, "Roll")
    assert await club.referee("campaign import", file=upload(await exported(club.referee, "campaign export")))


async def test_saves_and_thief_skills_fit_a_phone(club):
    lines = (await oed(club, "Thief", level=12)).text.splitlines()
    shown = [line for line in lines if any(word in line for word in ("Breath", "Wands", "Death", "backstab", "climb"))]
    assert len(shown) == 5
    assert max(map(len, shown)) <= 35


async def test_a_slot_that_no_spell_can_fill_is_not_due(club):
    await oed(club, "Wizard", level=3)
    await edit(club.ann, "memorized", "Sleep, Light, Shield")
    assert "to memorize" not in await club.ann("sheet")
    await edit(club.ann, "spellbook", "+Ice Knife (2)")
    assert "1 spell to memorize" in await club.ann("sheet")


async def test_a_wizard_no_longer_has_no_spellbook_until_the_class_comes_back(club):
    await oed(club, "Wizard")
    await edit(club.ann, "spellbook", "+Ice Knife (1)")
    await edit(club.ann, "class", "Fighter")
    assert "Ice Knife" not in await club.ann("sheet")
    assert "no level 1 spells" in await club.ann.refused("spell copy", level=1)
    await edit(club.ann, "class", "Wizard")
    assert "Ice Knife" in await club.ann("sheet")


async def test_a_score_above_18_is_flagged_once_as_it_is_set(club):
    await club.plays("project-odd")
    await club.ann("newchar", quick=True)
    assert "above 18" in await edit(club.ann, "STR", "19")
    assert "above 18" not in await club.ann("spell arcanum", name="Orb", power=3, spells="Light 1")


async def test_two_levels_in_a_row_give_two_points_of_attack(club):
    await club.ann.enters()
    first, second = await club.ann("levelup"), await club.ann("levelup")
    await club.ann.press(second, "Raise attack bonus to +1")
    await club.ann.press_refused(second, "Raise attack bonus to +1")
    assert "attack bonus 1 → 2" in await club.ann.press(first, "Raise attack bonus to +1")
    await club.ann.press_refused(first, "Raise attack bonus to +1")


async def test_anothers_book_may_pass_through_a_wizards_hands(club):
    await club.plays("oed")
    sheet = "Zed, human wizard 1\nStr 9 Int 15 Wis 10 Dex 10 Con 10 Cha 10\nHP 4\nNeutral\nSpellbook: sleep, light"
    await club.ann.press(await club.ann.paste(sheet), "Confirm")
    await club.ann("item add", name="spellbook", to="stash")
    await club.ann("item give", name="spellbook from stash", to="Zed")
    await club.ann("item sell", name="spellbook")
    assert "memorizes Sleep" in await club.ann("spell memorize", spell="sleep")


async def test_a_spell_learned_beside_a_borrowed_book_goes_into_the_wizards_own(club):
    await club.plays("oed")
    sheet = "Zed, human wizard 1\nStr 9 Int 15 Wis 10 Dex 10 Con 10 Cha 10\nHP 4\nNeutral\nSpellbook: sleep, light"
    await club.ann.press(await club.ann.paste(sheet), "Confirm")
    await club.ann("item add", name="spellbook", to="stash")
    await club.ann("item give", name="spellbook from stash", to="Zed")
    club.dice.load(20)
    assert "learns Shield" in await club.ann("spell learn", spell="shield")
    await club.ann("item sell", name="spellbook")
    assert "memorizes Shield" in await club.ann("spell memorize", spell="shield")
