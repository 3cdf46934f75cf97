import re

import pytest

from tests.support.fights import begin


@pytest.mark.parametrize(
    ("game", "save", "armor"), [("odd", "DEX", 1), ("oed", "Death", -1), ("project-odd", "DEX", 1)]
)
async def test_every_game_counts_an_effect_by_name(club, game, save, armor):
    await club.plays(game)
    await club.ann("newchar", name="Pip", quick=True)
    said = await club.ann("effect", name="blessed, +2 saves, checks, attacks, damage and armor")
    before = int(re.search(r"(?:AC|Defence) (\d+)", said.text)[1])
    assert f"→ {before + 2 * armor}" in said
    assert "+ 2 blessed" in await club.ann("save", ability=save)
    assert "+ 2 blessed" in await club.ann("check", what="STR")
    club.dice.load(19, 2)
    assert (await club.ann("attack", weapon="unarmed", vs="9")).text.count("+ 2 blessed") == 2
    assert "- 2 blessed" in await club.referee("ref attack", target="Pip", damage="d2")


async def test_it_shows_is_replaced_and_runs_out_by_the_clock(club, party):
    await club.referee("effect", name="poisoned", character="party", lasts="1 hour", bonus="-2", on="saves")
    assert "replaces poisoned" in await club.ann("effect", name="Poisoned for 9 rounds")
    assert "ends" not in await club.referee("ref time", minutes=1)
    sheet = await club.ann("sheet")
    for shown in (sheet, await club.ann.press(sheet, "Play"), await club.bob("party show")):
        assert "Poisoned (3 rounds)" in shown
    assert "poisoned (59 minutes, -2 saves)" in await club.bob("sheet")
    assert "Brenna: Poisoned ends." in await club.referee("ref time", minutes=1)
    await club.referee("undo")
    assert "Poisoned (3 rounds)" in await club.ann("sheet")
    await club.referee("party muster", who="Brenna, Osric")
    assert "Tam: poisoned ends." in await club.ann.camps()


async def test_it_runs_out_on_the_dead_too(club, party):
    for effect in ("poisoned, 1 hour, -2 saves", "slowed, 3 rounds", "cursed, 2 days"):
        await club.ann("effect", name=effect)
    await club.referee("char edit", field="status", value="dead", character="Brenna")
    assert "Brenna" not in await club.referee("ref time", days=1, place="town")
    await club.referee("undo")
    assert "poisoned (1 hour" in await club.ann("sheet", character="Brenna")
    await club.referee("ref time", days=1, place="town")
    await club.referee("char edit", field="status", value="party", character="Brenna")
    sheet = await club.ann("sheet", character="Brenna")
    assert "cursed (1 day)" in sheet
    assert "poisoned" not in sheet
    assert "slowed" not in sheet


async def test_an_ally_may_put_one_on_and_its_bearer_ends_it(club, party):
    said = await club.ann("effect", name="blessed", character="Osric")
    await club.join("Dee").refused("effect", name="cursed", character="Osric")
    assert not (await club.cy.press(said, "End an effect")).options
    menu, stale = await club.bob.press(said, "End an effect"), await club.referee.press(said, "End an effect")
    ended = (await club.bob.choose(menu, "Osric: blessed")).then
    assert "Osric: blessed ends." in ended
    assert not ended.private
    assert "ended already" in (await club.referee.choose(stale, "Osric: blessed")).then
    await club.bob("undo")
    assert "blessed" in await club.bob("sheet")


async def test_what_is_left_open_is_asked(club, party):
    assert "+2 on armor" in (await club.ann.press(await club.ann.refused("effect", name="Shield +2"), "Armor")).then
    assert (
        "30 minutes" in (await club.ann.press(await club.ann.refused("effect", name="Fly", lasts="3"), "3 turns")).then
    )


async def test_a_spell_is_made_to_last(club, party):
    await club.ann("char edit", field="spells a day", value="3")
    await club.ann("spell learn", spell="Light")
    cast = await club.ann("spell cast", spell="Light")
    await club.bob.press_refused(cast, "Make it last")
    assert "Brenna: Light" in (await club.ann.press(await club.ann.press(cast, "Make it last"), "6 turns")).then
    offer = await club.ann.choose(await club.ann.press(cast, "Make it last"), "Osric")
    await club.ann.fill(offer, "Another span, or a bonus", "2 rounds, +1 saves")
    assert "Light (2 rounds, +1 saves)" in await club.bob("sheet")


async def test_a_hidden_npcs_effect_ends_unseen(club, party):
    await club.referee("ref npc", name="Spy")
    assert (await club.referee("effect", name="invisible, 1 turn", character="Spy")).private
    assert not (await club.ann.camps()).private
    await club.ann("log")
    assert "Spy" not in club.seen_by(club.ann)
    assert "invisible" not in await club.referee("sheet", character="Spy")


async def test_stances_stored_as_switches_end_with_the_clock(club):
    await club.plays("oed")
    await club.ann("newchar", name="Ulf", class_="Fighter", race="Human", quick=True)
    await club.ann("char edit", field="level", value="4")
    await club.ann("char edit", field="feats", value="Berserking")
    club.query("UPDATE characters SET sheet = json_set(sheet, '$.berserk', 'raging', '$.parrying', json('true'))")
    sheet = await club.ann("sheet", private=True)
    assert "berserk (this fight, +4 saves and attacks)" in sheet
    assert "parrying (until the foes attack, +2 armor)" in sheet
    passed = await club.referee("ref time", minutes=1)
    assert "Ulf: berserk ends.\nBreath save:" in passed
    assert "Ulf: parrying ends." in passed
    assert "berserk" not in await club.ann("save", ability="Death")
    await club.referee("undo")
    assert "calms down" in await club.ann.press(sheet, "End the rage")


async def test_foes_bear_effects_on_the_board(club, party):
    board = await begin(club)
    assert "referee" in await club.ann.refused("effect", name="asleep", character="goblins")
    said = await club.referee("effect", name="asleep, 1 minute", character="goblins")
    assert "Goblin 1 and Goblin 2: asleep\nLasts: 6 rounds" in said
    await club.referee("effect", name="slowed, 1 round, -2 attacks", character="ogre, Tam")
    assert "asleep" in board
    assert board.text.count("slowed") == 2
    await club.referee.choose(await club.referee.press(said, "End an effect"), "Goblin 2: asleep")
    assert board.text.count("asleep") == 1
    await club.referee.press(board, "Next round")
    assert "Ogre: slowed ends" in club.seen_by(club.ann)
    passed = await club.referee("ref time", minutes=1)
    assert "Goblin 1: asleep ends." in passed
    assert "Goblin 2" not in passed
    await club.referee("undo")
    assert "Goblin 1: asleep" in (await club.referee.press(said, "End an effect")).options


async def test_a_helpless_foe_makes_no_attack_until_it_is_ended(club, party):
    board = await begin(club)
    assert "No attacks" in await club.referee("effect", name="Asleep", character="goblins")
    await club.referee("effect", name="held", character="ogre")
    assert "helpless" in (await club.referee.press(board, "Foes attack")).then
    await club.ann.refused("effect", name="end held", character="ogre")
    await club.referee("effect", name="end held", character="ogre")
    struck = await club.referee.press(board, "Foes attack")
    assert "Ogre →" in struck
    assert "Goblin 1 →" not in struck


async def test_an_effect_is_ended_by_typing(club, party):
    await club.referee("effect", name="blessed", character="party")
    await club.ann.refused("effect", name="end blessed", character="Osric")
    await club.ann.refused("effect", name="end poison")
    await club.ann.refused("effect", name="end blessed, 2 rounds")
    assert "An end to blessed" in await club.ann("effect", name="End bless")
    assert "bless" not in await club.ann("sheet")
    await club.referee("effect", name="remove blessed", character="party")
    assert "bless" not in await club.ann("party show")


@pytest.mark.parametrize("typed", ["AC+2 1hr", "+2AC 1hr", "plus 2 ac, 1 hour"])
async def test_a_bonus_needs_no_space(club, party, typed):
    assert "Brenna: bark\nLasts: 1 hour\n+2 on armor" in await club.ann("effect", name=f"bark {typed}")


async def test_a_figure_in_a_name_is_said_to_do_nothing(club, party):
    assert "only words" in await club.ann("effect", name="bark AC 16")


async def test_ways_of_saying_that_it_ends(club, party):
    for typed in ("poisoned ends", "poison wears off", "cure poison", "poisoned is over"):
        await club.ann("effect", name="poisoned, -2 saves")
        assert "An end to poisoned" in await club.ann("effect", name=typed)
    await club.ann.refused("effect", name="poisoned ends")
    assert "Lasts: until ended" in await club.ann("effect", name="hung over")


@pytest.mark.parametrize("on", ["saves, attacks and damage", "saves/attacks/damage", "saves & hit & dmg"])
async def test_a_bonus_may_follow_all_that_it_is_on(club, party, on):
    said = await club.ann("effect", name=f"weak {on} -1")
    assert "Brenna: weak\nLasts: until ended\n-1 on saves, attacks and damage" in said


async def test_a_vague_span_is_not_taken_for_a_name(club, party):
    for span in ("till end of turn", "until tomorrow", "all day", "a couple of rounds"):
        assert span in await club.ann.refused("effect", name=f"charmed {span}")


async def test_a_minus_on_a_descending_armor_class_is_asked_about(club):
    await club.plays("oed")
    await club.ann("newchar", name="Pip", quick=True)
    for typed in ("ward, -2 AC", "ward AC-2"):
        question = await club.ann.refused("effect", name=typed)
        assert "Pip: ward\nLasts: until ended\n+2 on armor" in (await club.ann.press(question, "AC 2 better")).then
    assert "give +2" in await club.ann.refused("effect", name="ward", bonus="-2", on="AC")
    for typed in ("slowed 2 AC worse", "slowed, AC 2 worse", "slowed -2 armor"):
        assert "Pip: slowed\nLasts: until ended\n-2 on armor" in await club.ann("effect", name=typed)


async def test_death_is_no_effect(club, party):
    assert "kills nobody" in await club.referee.refused("call", ability="CON", effect="dies")


async def test_a_feats_effect_may_be_typed(club):
    await club.plays("oed")
    await club.ann("newchar", name="Pip", class_="Fighter", race="Human", level=8, quick=True)
    await club.ann("item add", name="hand axe")
    await club.ann("char edit", field="feats", value="Berserking, Two-Weapon Fighting")
    await club.ann.refused("effect", name="berserk, 3 rounds")
    await club.bob.refused("effect", name="berserk", character="Pip")
    assert "Pip goes berserk" in await club.ann("effect", name="berserking")
    assert "Pip parries" in await club.ann("effect", name="parry")


async def test_a_bonus_to_a_score_is_sent_to_the_sheet(club, party):
    assert "/char edit" in await club.ann.refused("effect", name="giant strength +4 STR 1 hour")


async def test_dice_a_round_are_no_span(club, referee):
    burning = await club.ann("effect", name="burning d6 a round for 3 rounds")
    assert "3 rounds" in burning
    assert "only words" in burning
