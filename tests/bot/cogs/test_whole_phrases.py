"""Spells, calls, rests and musters, typed as one would say them."""

import pytest


@pytest.fixture
async def ann(club, party):
    return club.ann


async def test_a_spell_on_tom_is_not_on_old_tom(club):
    await club.plays("project-odd")
    for person, name in ((club.bob, "Tom"), (club.ann, "Old Tom")):
        await person("newchar", name=name, quick=True)
    await club.ann("spell arcanum", name="Rattle", power=4, spells="Darkness 4")
    for target, is_on_self in (("tom", False), ("old tom", True), ("old", True)):
        club.dice.load(20)
        assert ("(on self)" in await club.ann("spell cast", spell=f"darkness on {target}")) == is_on_self


async def test_a_misspelt_thief_has_a_thiefs_hit_die(club):
    assert "Hit die d6" in await club.ann("newchar", name="Fingers", class_="theif", quick=True)


@pytest.mark.parametrize("typed", ["scroll of web", "web from the scroll", "web scroll"])
async def test_a_spell_is_learned_from_its_scroll(ann, typed):
    await ann("item add", name="scroll of web")
    assert "learns Read Scroll" in await ann("spell learn", spell="Read Scroll")
    assert "Brenna learns web\n" in await ann("spell learn", spell=typed)


@pytest.mark.parametrize(
    ("reason", "button", "answer"),
    [("half damage on a save", "Half on a success", "half"), ("dart, only osric", "Only Osric", "0 of 1 rolled")],
)
async def test_a_reason_that_would_change_a_call_asks(club, ann, reason, button, answer):
    asked = await club.referee.refused("call", ability="DEX", damage="4", reason=reason)
    assert answer in (await club.referee.press(asked, button)).then.text.replace(reason, "")


async def test_a_bare_rest_asks_if_the_active_character_is_away(club, ann):
    await ann.enters("Maud")
    await club.referee("party muster", who="maud stays home")
    await ann("char use", character="Maud")
    asked = await ann.refused("rest")
    assert asked.buttons == ["Brenna", "Maud"]
    assert "Maud rests" in (await ann.press(asked, "Maud")).then


async def test_a_muster_may_say_who_stays_or_comes(club, ann):
    assert "The party is Brenna and Tam" in await club.referee("party muster", who="osric stays home")
    assert "The party is Brenna, Osric and Tam" in await club.referee("party muster", who="osric is back")
    await club.referee("party muster", who="osric and tam are out")
    assert "The party is Brenna, Osric and Tam" in await club.referee("party muster", who="everyone is back")
    assert not (await club.referee.refused("party muster", who="osric has flu")).buttons


async def test_half_of_a_roll_and_a_week_of_rest_are_read(club, ann):
    club.dice.load(3, 4)
    assert "takes 4 damage" in await ann("damage", amount="half of 2d6+1")
    assert "rest for a week" in await club.referee("rest", character="party for a week")


@pytest.mark.parametrize(("answer", "is_dead"), [("The save at 0 HP", True), ("Another save", False)])
async def test_a_save_with_its_own_target_kills_nobody_unasked(club, answer, is_dead):
    await club.plays("project-odd")
    await club.ann("newchar", name="Wat", scores="10 10 10 10", quick=True)
    await club.ann("damage", amount="20")
    asked = await club.ann.refused("save", ability="WIL", vs="19")
    club.dice.load(15)
    assert ("Wat is dead" in (await club.ann.press(asked, answer)).then) == is_dead


async def test_a_question_about_a_call_lapses_once_it_is_answered(club, ann):
    await ann.enters("Pip")
    call = await club.referee("call", ability="STR", who="Brenna", vs="20")
    asked = await ann.refused("save", ability="STR")
    await club.referee.press(call, "Roll the rest")
    assert "no longer has that roll" in (await ann.press(asked, "Brenna, as asked")).then


async def test_max_beside_hp_is_the_maximum(ann):
    assert "HP 10/10 → 11/11" in await ann("char edit", field="hp", value="+1 max")


async def test_hp_are_edited_as_the_sheet_shows_them(ann):
    assert "→ 7/30" in await ann("char edit", field="hp", value="7/30")
    assert "7/30" in await ann.refused("char edit", field="hp", value="30/7")


async def test_one_who_is_brought_back_at_0_hp_is_told_so(ann):
    await ann("char edit", field="hp", value="0")
    await ann("char edit", field="status", value="dead")
    assert "Brenna is at 0 HP" in await ann("char edit", field="status", value="alive", character="Brenna")


async def test_the_last_rations_are_counted(club, ann):
    await ann("item add", name="2 rations")
    await club.referee("campaign set", setting="wandering-wilderness", value="off")
    said = await club.referee("ref time", days=3, place="wilderness")
    assert "Brenna's last 2 rations are eaten" in said
    assert "Brenna is 1 ration short" in said


@pytest.mark.parametrize(
    ("typed", "name", "kind"),
    [
        ("Wim elf mage lvl 2 quick", "Wim", "Level 2 Elf Wizard"),
        ("Wim the Dwarf cleric 3 quick", "Wim the Dwarf", "Level 3 Dwarf Cleric"),
    ],
)
async def test_a_name_that_describes_a_new_character_asks(club, typed, name, kind):
    asked = await club.ann.refused("newchar", name=typed)
    made = (await club.ann.press(asked, "Yes")).then
    assert f"{name} joins the party" in made
    assert kind in made


async def test_such_words_may_all_be_the_name(club):
    asked = await club.ann.refused("newchar", name="Old Thief", quick=True)
    assert "Old Thief joins" in (await club.ann.press(asked, "All of it is the name")).then


async def test_a_referees_rest_for_one_asks_before_it_moves_everyones_clock(club, ann):
    assert "whole party's clock" in await club.referee.refused("rest", character="Osric")


async def test_a_misspelt_spell_with_no_power_is_suggested(club):
    await club.plays("project-odd")
    await club.ann("newchar", name="Oona", quick=True)
    asked = await club.ann.refused("spell arcanum", name="Orb", power=9, spells="magic missle")
    assert "Magic Missile 2" in (await club.ann.press(asked, "Magic Missile")).then


async def test_an_unhurt_healer_is_asked_who_is_healed(club, ann):
    await club.referee("damage", amount="2 each", character="Osric, Tam")
    asked = await ann.refused("heal", amount="1")
    assert "Osric heals 1" in (await ann.press(asked, "Osric")).then


@pytest.mark.parametrize("more", ["-2", ", +2 bonus", "vs 18", "for 6 turns", "for 5 damage", "and web on the hag"])
async def test_a_figure_after_a_spells_target_is_no_part_of_it(club, more):
    await club.plays("project-odd")
    await club.ann("newchar", name="Oona", quick=True)
    await club.ann("spell arcanum", name="Orb", power=9, spells="Web 4")
    await club.ann.refused("spell cast", spell=f"web on the door {more}")
    assert "casts Web on goblins 1-3" in await club.ann("spell cast", spell="web on goblins 1-3")


async def test_damage_is_dealt_on_whoever_follows_it(ann, club):
    assert "Osric takes 2" in await club.referee("damage", amount="2 on Osric")
    assert "Osric heals 1" in await ann("heal", amount="1 hp for osric")


async def test_a_refusal_names_the_active_one_of_several_characters(ann):
    assert "For " not in await ann.refused("spell cast", spell="sleep")
    await ann("newchar", name="Wim", class_="Fighter", quick=True)
    assert "For Wim:" in await ann.refused("spell cast", spell="sleep")


async def test_figures_after_a_lock_count_for_the_try(club):
    await club.plays("oed")
    await club.ann("newchar", name="Pip", race="Human", class_="Thief", quick=True)
    said = await club.ann("check", what="open locks", at="chest 2 +2 vs 15")
    assert "at chest 2\n" in said
    assert "+ 2 bonus" in said
    assert "vs 15" in said


@pytest.mark.parametrize("amount", ["2 max hp", "2 temp hp"])
async def test_healing_is_of_no_other_kind_of_hp(ann, amount):
    await ann.refused("heal", amount=amount)


async def test_a_bare_name_after_damage_takes_it_unless_it_is_a_kind_of_harm(club, ann):
    assert "Osric takes 2" in await club.referee("damage", amount="2 osric")
    await club.referee("fight", foes="Fire Beetle (HD 1, AC 4, hp 5)")
    asked = await ann.refused("damage", amount="2 fire")
    assert "Fire Beetle takes 2" in (await ann.press(asked, "For fire")).then


async def test_loot_goes_to_a_players_character_who_is_there(club, ann):
    await ann("newchar", name="Wim", quick=True)
    await club.referee("party muster", who="-Wim")
    card = await club.referee("loot", things="ruby")
    await ann.choose(card, "ruby")
    assert "ruby" in await ann("inventory", holder="Brenna")


async def test_an_old_answer_makes_no_arcanum_of_one_that_is_renamed(club):
    await club.plays("project-odd")
    await club.ann("newchar", name="Oona", quick=True)
    await club.ann("spell arcanum", name="stick", power=5, spells="Light 1")
    asked = await club.ann.refused("spell arcanum", name="stick", power=5, spells="Knock 4")
    await club.ann("item edit", name="stick", field="name", value="Oak Rod")
    await club.ann.press_refused(asked, "Replace its spells")
    assert "stick" not in await club.ann("spell list")


@pytest.mark.parametrize(("typed", "days"), [("party for 3 days", 3), ("party two weeks", 14), ("all for 2wks", 14)])
async def test_a_rest_is_as_long_as_it_is_said_to_be(club, ann, typed, days):
    await club.referee("ref time", place="town")
    await club.referee("char edit", field="hp", value="1/20", character="Osric")
    said = await club.referee("rest", character=typed)
    assert f"for {days} days" in said
    assert f"day {days + 1}, 0:00" in said
    assert f"1/20 → {1 + days}/20" in said


async def test_a_rest_may_give_only_its_length(club, ann):
    await club.referee("ref time", place="town")
    assert "Brenna rests for 2 days" in await ann("rest", character="for 2 nights")
    await ann.refused("rest", character="2 days", length="week")


@pytest.mark.parametrize(
    "typed",
    [
        "-1 to hit with missiles",
        "+4 on saves against fire, 1 hour",
        "+2 AC (vs giants)",
        "one eye, -1 ranged",
        "+2 to hit bow",
    ],
)
async def test_a_bonus_for_only_some_rolls_is_never_given_to_all(ann, typed):
    assert "covers every roll" in await ann.refused("effect", name=typed)


async def test_pooled_coins_bring_xp_only_by_a_button_of_their_own(club):
    await club.plays("oed")
    await club.ann("newchar", name="Brenna", race="Human", class_="Fighter", quick=True)
    await club.ann("coins add", amount="300 sp")
    await club.referee("loot", things="200 sp")
    await club.ann("coins give", amount="50 sp", to="Brenna", from_="stash")
    await club.ann("coins give", amount="350 sp", to="stash")
    preview = await club.referee("party split")
    assert "It is worth 200 XP" in preview
    assert "300 sp came from characters' own purses" in preview
    split = await club.referee.press(preview, "Confirm")
    assert split.buttons == ["Award 200 XP", "Award 500 XP, with their own coins"]
    assert "0 → 200" in await club.referee.press(split, "Award 200 XP")
    await club.referee.press_refused(split, "Award 500 XP, with their own coins")
    await club.referee("loot", things="70 sp")
    assert "own purses" not in await club.referee("party split")


@pytest.mark.parametrize("amount", ["1 level", "2 levels", "100 xp"])
async def test_a_drain_is_no_damage(club, ann, amount):
    assert "/char edit" in await ann.refused("damage", amount=amount)
    assert "/char edit" in await ann.refused("heal", amount=amount)
    assert "/char edit" in await club.referee.refused("call", ability="CON", damage=amount)


@pytest.mark.parametrize("amount", ["d6 rounds", "5 gp", "1 ac", "2 either way", "2 on a success"])
async def test_no_other_measure_is_taken_for_hp(club, ann, amount):
    assert "This changes HP" in await club.referee.refused("call", ability="CON", damage=amount)


@pytest.mark.parametrize("amount", ["1 point of str", "1 strength drain", "half of d6 str"])
async def test_a_score_is_no_label_of_damage(ann, amount):
    assert "/char edit" in await ann.refused("damage", amount=amount)


async def test_lost_xp_is_never_given(club, ann):
    await club.referee.refused("party xp", amount="100 lost")


async def test_an_old_question_makes_no_second_camp(club, ann):
    asked = await ann.refused("rest")
    await club.referee("rest", character="party")
    await ann.press_refused(asked, "Make camp")
    assert "day 1, 8:00" in await ann("party show")


async def test_a_spell_is_cast_with_its_level_in_words(ann):
    await ann("char edit", field="spells a day", value="1/1/1")
    await ann("spell learn", spell="fireball")
    assert "Level 3: 0 of 1" in await ann("spell cast", spell="fireball level 3")


async def test_days_in_a_town_just_reached_are_said_to_be_no_journey(club, ann):
    assert "no journey" in await club.referee("ref time", place="town", days=1)
    assert "no journey" not in await club.referee("ref time", place="town", days=1)


@pytest.mark.parametrize("game", ["odd", "oed"])
async def test_an_npcs_name_may_describe_them(club, game):
    await club.plays(game)
    asked = await club.referee.refused("ref npc", name="Grim the dwarf fighter 2")
    made = (await club.referee.press(asked, "Yes")).then
    assert "Level 2 Dwarf Fighter" in made or "Dwarf Fighter 2" in made


@pytest.mark.parametrize(
    ("command", "options"),
    [
        *(("item add", {"name": typed}) for typed in ("remove rope", "sold sword", "ate a ration", "everything")),
        *(("spell learn", {"spell": typed}) for typed in ("forget bless", "web instead of light", "all the spells")),
    ],
)
async def test_an_order_is_no_name(ann, command, options):
    await ann.refused(command, **options)


async def test_arcana_that_differ_only_by_their_spells_are_told_apart(club):
    await club.plays("project-odd")
    await club.ann("newchar", name="Oona", quick=True)
    await club.ann("item add", name="Bell (Power 6: Fear 6), Bell (Power 6: Web 4, Light 2)")
    asked = await club.ann.refused("item give", name="bell", to="stash")
    assert asked.buttons == ["Bell, Fear 6", "Bell, Web 4 Light 2"]
    await club.ann.press(asked, "Bell, Web 4 Light 2")
    assert "Web" in await club.ann("inventory", holder="stash")


async def test_pooled_coins_cost_the_rest_no_xp_by_rounding(club):
    await club.plays("oed")
    for person, name in ((club.ann, "Brenna"), (club.bob, "Osric"), (club.cy, "Tam")):
        await person("newchar", name=name, race="Human", class_="Fighter", quick=True)
    await club.ann("coins add", amount="7 sp")
    await club.ann("coins give", amount="7 sp", to="stash")
    await club.referee("loot", things="300 sp")
    assert "It is worth 300 XP" in await club.referee("party split")


async def test_a_gift_to_one_who_is_away_says_so(club, ann):
    await club.referee("party muster", who="-Osric")
    await ann("item add", name="rope, 5 gp")
    assert "Osric is away" in await ann("item give", name="rope", to="Osric")
    assert "Osric is away" in await ann("coins give", amount="5 gp", to="Osric")


@pytest.mark.parametrize(
    "typed",
    ["poisoned on Osric for 3 rounds, -2 saves", "poisoned osric 3 rounds", "poisoned on osric -2 saves 3 rounds"],
)
async def test_a_name_before_an_effects_span_is_asked_about(ann, typed):
    asked = await ann.refused("effect", name=typed)
    put = (await ann.press(asked, asked.buttons[0])).then
    assert "Osric: poisoned\nLasts: 3 rounds" in put


async def test_an_hour_that_comes_sooner_after_noon_is_asked_about(club, ann):
    await club.referee("ref time", place="town", set="2pm")
    asked = await club.referee.refused("ref time", until="4")
    assert "2 hours pass" in (await club.referee.press(asked, "4 pm")).then
    assert "option hours" in await club.referee.refused("ref time", until="2h")


async def test_a_signed_target_is_offered_as_a_bonus(club, ann):
    asked = await ann.refused("save", ability="DEX", vs="-2")
    assert "- 2 bonus" in (await ann.press(asked, "A bonus of -2")).then


async def test_xp_for_everyone_may_be_for_each(club, ann):
    asked = await club.referee.refused("party xp", amount="100 for everyone")
    assert "100 XP a share" in (await club.referee.press(asked, "100 each")).then


async def test_a_ration_eaten_by_hand_is_said_to_be_extra(ann):
    await ann("item add", name="2 rations")
    assert "each dawn eats a ration too" in await ann("item use", name="ration")


@pytest.mark.parametrize(
    ("command", "option", "typed"),
    [("damage", "amount", "1 osirc"), ("heal", "amount", "1 osrik"), ("effect", "name", "blessed osrik, 1 hour")],
)
async def test_a_misspelt_name_changes_nobody_unasked(club, ann, command, option, typed):
    asked = await ann.refused(command, **{option: typed})
    assert asked.buttons[0] == "For Osric"
