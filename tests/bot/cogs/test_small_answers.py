"""Answers that say what happened once, and offer only what can be done."""

import re

import pytest


async def test_a_ring_of_protection_protects_beside_armor(club):
    await club.ann.enters()
    await club.ann("item add", name="ring of protection +1")
    assert "AC 11 → 12" in await club.ann("item equip", name="ring")


async def test_the_goods_of_the_dead_are_listed_once(club):
    await club.ann.enters()
    await club.ann("item add", name="rope, 3 torches")
    death = await club.ann("char edit", field="status", value="dead")
    moved = await club.ann.press(death, "Goods to the stash")
    assert (moved.text.count("Rope"), moved.text.count("Torch × 3")) == (1, 1)


async def test_those_who_are_down_are_not_asked_for_light(club):
    await club.ann.enters()
    await club.bob.enters("Osric")
    await club.ann("item add", name="torch")
    await club.bob("item add", name="lantern, lantern oil")
    await club.ann("damage", amount="99")
    offers = (await club.referee("ref time")).buttons
    assert "Osric: Fill the lantern" in offers
    assert not any("Torch" in offer for offer in offers)


async def test_an_attack_on_a_character_says_that_it_deals_nothing(club):
    await club.ann.enters()
    await club.bob.enters("Osric")
    await club.ann("item add", name="sword")
    assert "against Osric, who loses no HP" in await club.ann("attack", vs="Osric")
    assert "loses no HP" not in await club.ann("attack", vs="12")


@pytest.mark.parametrize(
    ("command", "options"), [("give", {"to": "stash"}), ("remove", {}), ("sell", {"price": "1 gp"})]
)
@pytest.mark.parametrize(("answer", "left"), [("All 20", 0), ("Just one", 19)])
async def test_a_plural_with_no_count_asks_how_many(club, command, options, answer, left):
    await club.ann.enters()
    await club.ann("item add", name="20 arrows, rope")
    asked = await club.ann.refused(f"item {command}", name="arrows", **options)
    await club.ann.press(asked, answer)
    held = await club.ann("inventory")
    assert (f"Arrow × {left}" in held) if left else ("Arrow" not in held)


@pytest.mark.parametrize("name", ["arrow", "1 arrows", "boots", "glass"])
async def test_one_piece_needs_no_question(club, name):
    await club.ann.enters()
    await club.ann("item add", name="20 arrows, 2 glass")
    await club.ann("item add", name="Boots of speed", quantity=2)
    assert re.search("20 → 19|2 → 1", (await club.ann("item give", name=name, to="stash")).text)


@pytest.mark.parametrize(
    ("command", "options"), [("heal", {"amount": "2"}), ("char edit", {"field": "STR", "value": "+3"})]
)
async def test_whatever_stands_up_the_fallen_tells_of_the_save_that_was_owed(club, command, options):
    await club.plays("project-odd")
    await club.ann.enters(scores="10 12 13 9")
    await club.ann("damage", amount="10")
    assert "was at 0 HP, and no longer owes the save" in await club.ann(command, **options)
    assert "0 HP" not in await club.ann(command, **options)


async def test_an_edit_of_the_dead_says_that_they_are(club):
    await club.ann.enters()
    await club.ann("char edit", field="status", value="dead")
    assert "Brenna is dead" in await club.ann("char edit", field="CON", value="18", character="Brenna")


async def test_a_potion_at_full_hp_is_kept(club):
    await club.ann.enters()
    await club.bob.enters("Osric")
    await club.ann("item add", name="3 healing potions")
    assert "nothing to heal" in await club.ann.refused("item use", name="healing")
    await club.bob("damage", amount="1")
    assert "nothing to heal" not in await club.ann("item use", name="healing", on="Osric")
    assert "nothing to heal" in await club.ann.refused("item use", name="healing", on="Osric")


async def test_an_arcanum_outlives_its_flame(club):
    await club.plays("project-odd")
    await club.ann.enters(scores="10 12 13 9")
    await club.ann("item add", name="Torch (Power 3: Light 2)")
    await club.ann("item use", name="Torch")
    await club.referee("ref time", hours=2, place="town")
    assert "Power 3: Light 2" in await club.ann("inventory")


async def test_a_span_may_be_a_range_as_modules_print_it(club):
    await club.ann.enters()
    club.dice.load(3, 4)
    assert "2d4 (3, 4) = 7" in await club.ann("effect", name="slow, 2-8 rounds")
    assert "No dice give 8-2" in await club.ann.refused("effect", name="slow", lasts="8-2 rounds")


async def test_a_weapon_takes_the_place_of_the_one_in_hand(club):
    await club.ann.enters()
    await club.ann("item add", name="sword, dagger, shield, helmet")
    assert "wields Sword and Dagger, and wears Shield" in await club.ann("item equip", name="sword, dagger, shield")
    assert "puts away" not in await club.ann("item equip", name="helmet")
    await club.ann("item add", name="mace")
    assert "wields Mace, and puts away Dagger and Sword" in await club.ann("item equip", name="mace")
    assert "with Mace" in await club.ann("attack")


@pytest.mark.parametrize(("game", "scores"), [("oed", "9 9 9 9 9 9"), ("project-odd", "9 9 9 9")])
async def test_a_bare_save_is_the_one_that_is_owed_at_zero(club, game, scores):
    await club.plays(game)
    await club.ann("newchar", name="Brenna", scores=scores, quick=True)
    await club.ann("damage", amount="99")
    club.dice.load(1)
    assert "dead" in await club.ann("save")


async def test_what_is_worn_is_no_weapon_in_hand(club):
    await club.plays("project-odd")
    await club.ann.enters(scores="10 12 9 9")
    await club.ann("item add", name="cloak (armor 1), ring, ration")
    await club.ann("item equip", name="cloak, ring")
    assert "attacks unarmed" in await club.ann("attack")
    await club.ann("item add", name="gaff hook +1")
    assert "with gaff hook +1" in await club.ann("attack")
    await club.ann("item add", name="sword")
    await club.ann("item equip", name="sword")
    assert "with Sword" in await club.ann("attack")
    assert await club.ann.autocomplete("attack", "weapon") == ["Sword", "gaff hook +1", "Unarmed"]


async def test_unlisted_gear_keeps_its_own_measure_and_one_suit_is_worn(club):
    await club.ann.enters()
    await club.ann("item add", name="30ft rope, plate, brigandine (armor 4)")
    assert "50 feet" not in await club.ann("inventory")
    await club.ann("item equip", name="plate")
    assert "AC 17 → 15" in await club.ann("item equip", name="brigandine")


async def test_one_of_the_party_may_heal_another(club):
    await club.ann.enters()
    await club.bob.enters("Osric")
    await club.bob("damage", amount="5")
    await club.cy.refused("heal", amount="1", character="Osric")
    assert await club.ann.autocomplete("heal", "character", "os") == ["Osric"]
    assert "Osric heals 2" in await club.ann("heal", amount="2", character="Osric")
    await club.bob("char edit", field="status", value="away")
    await club.ann.refused("heal", amount="1", character="Osric")


async def test_the_sleeping_do_not_flee(club):
    await club.ann.enters()
    board = (await club.referee("fight", foes="3 goblins")).then
    await club.referee("damage", amount="99", character="goblin 1")
    await club.referee("effect", name="asleep", character="goblin 2")
    club.dice.load(2, 2)
    await club.referee.press(board, "Morale")
    await club.referee.press(board, "They flee")
    assert ("Goblin 3 · fled" in board, "Goblin 2 · fled" in board) == (True, False)


async def test_a_round_that_cannot_be_undone_names_what_rests_on_it(club):
    await club.ann.enters()
    board = (await club.referee("fight", foes="goblin")).then
    club.dice.load(19, 2)
    await club.referee.press(board, "Foes attack")
    await club.referee("damage", amount="99", character="Brenna")
    ((entry,),) = club.query("SELECT id FROM journal WHERE summary LIKE 'The foes attack%'")
    assert "Brenna takes 99" in await club.referee.refused("undo", entry=str(entry))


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
    assert "Brenna's last ration" not in await club.referee("ref time", days=1, place="wilderness")
    assert "Brenna's last ration" in await club.referee("ref time", days=1)


async def test_dice_as_an_effects_bonus_are_refused(club):
    await club.ann.enters()
    assert "not +1d4" in await club.ann.refused("effect", name="strength +1d4 damage")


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


@pytest.mark.parametrize(("command", "option", "term"), [("check", "what", "keen"), ("save", "ability", "cursed")])
async def test_several_roll_the_kind_of_test_that_one_would(club, party, command, option, term):
    await club.ann("effect", name="cursed, -3 saves")
    await club.ann("effect", name="keen, +2 checks")
    said = await club.referee(command, character="Brenna, Osric", **{option: "WIS"})
    assert [name for name in ("keen", "cursed") if name in said] == [term]


async def test_a_saved_monsters_number_is_a_reminder(club):
    assert "number appearing 2-5" in await club.referee("monster save", text="Mud crab (2-5): AC 2, HD 1")


@pytest.mark.parametrize(("damage", "rounds"), [(True, "2 rounds"), (False, "1 round")])
async def test_the_last_round_counts_if_anything_happened_in_it(club, damage, rounds):
    await club.ann.enters()
    await club.referee.press((await club.referee("fight", foes="ogre")).then, "Next round")
    if damage:
        await club.referee("damage", amount="1", character="ogre")
    ended = await club.referee.press(await club.referee("fight"), "End")
    assert f"ends after {rounds}" in (ended.then if "ends after" not in ended else ended)


async def test_a_stray_press_of_mark_dead_is_one_press_to_undo(club):
    await club.ann.enters()
    death = await club.ann.press(await club.ann("damage", amount="99"), "Mark dead")
    assert "dead → party" in await club.ann.press(death, "Undo")


async def test_a_saved_table_says_where_the_clock_rolls_it(club):
    assert "wandering checks: wilderness." in await club.referee(
        "table save", name="Wilderness encounters", entries="a; b"
    )
    assert "wandering checks" not in await club.referee("table save", name="barrow encounters", entries="a; b")


async def test_a_new_hit_die_shows_what_con_adds(club):
    await club.ann.enters()
    await club.ann("char edit", field="CON", value="13")
    club.dice.load(5)
    assert "Hit die: d10 (5) + 1 CON = 6" in await club.ann("levelup")


async def test_days_that_pass_say_that_they_heal_nobody(club, referee):
    assert "heals" not in await referee("ref time", days=1, place="town")
    await club.ann("damage", amount="2")
    assert "Time alone heals nobody" in await referee("ref time", days=3)


async def test_of_a_long_list_only_what_went_is_told(club, referee):
    await club.ann("char edit", field="spells", value="=Sleep, Light, Web, Fly, Haste")
    assert "spells − Light" in await club.ann("char edit", field="spells", value="-Light")


async def test_a_spell_with_one_word_misspelt_gets_a_button(club, referee):
    await club.ann("spell learn", spell="cure light wounds")
    assert (await club.ann.refused("spell cast", spell="cure lite wounds on me")).buttons == ["cure light wounds"]


async def test_a_natural_20_on_the_undead_says_why_it_is_single(club):
    await club.plays("oed")
    await club.ann("newchar", name="Wat", class_="Fighter", race="Human", quick=True)
    await club.referee("fight", foes="zombie (hp 30)")
    club.dice.load(20)
    assert "The undead take no double damage" in await club.ann("attack")
