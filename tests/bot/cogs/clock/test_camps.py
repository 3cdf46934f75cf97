"""The wandering checks of a rest."""

import pytest


@pytest.fixture(autouse=True)
async def dusk_in_the_wilderness(referee):
    await referee("table save", name="wandering", entries="Zqx wolves; Zqx bears")
    await referee("ref time", set="dusk", place="wilderness")


async def rest_from_the_panel(person):
    panel = await person.press(await person("sheet"), "Play")
    rests = await person.press(panel, "Rest")
    return await person.press(rests, rests.buttons[0])


async def test_a_referee_who_makes_camp_is_told_in_private(club, referee, dice):
    dice.load(1, 1)
    camp = await referee("rest", character="party")
    assert "→ day 2, 6:00" in camp
    assert camp.then.private
    assert "At day 2, 0:00: Zqx wolves" in camp.then
    assert "Surprise" in camp.then.buttons
    assert "Zqx wolves" in await referee("log")
    assert "Zqx" not in club.seen_by(club.ann)


async def test_a_players_rest_reads_the_same_whatever_comes(club, referee, dice):
    answers = []
    for face in (6, 1):
        dice.load(face, 1)
        camp = await club.ann("rest")
        answers.append((camp.text, camp.buttons, camp.then))
        await club.ann.press(camp, "Undo")
    assert answers[0] == answers[1]
    assert "Zqx wolves~~ (undone)" in await referee("log")
    dice.load(1, 2)
    await rest_from_the_panel(club.ann)
    assert "Zqx bears" in await referee("log")
    await club.ann("log")
    await club.ann("rolls")
    assert not any(word in club.seen_by(club.ann).lower() for word in ("zqx", "wandering check"))


async def test_a_referee_who_joins_the_camp_learns_of_its_one_check(club, referee, dice):
    await club.bob.enters("Osric")
    await club.cy.enters("Tam")
    dice.load(1, 1)
    await club.ann.camps()
    thrown = dice.thrown
    assert (await club.bob.camps()).then is None
    joined = await referee("rest", character="party")
    assert joined.then.private
    assert "Zqx wolves" in joined.then
    assert dice.thrown == thrown
    assert "Zqx" not in await club.cy.camps()


async def test_a_referee_who_finds_everyone_asleep_is_told_too(club, referee, dice):
    dice.load(1, 1)
    await club.ann("rest")
    question = await referee.tries("rest", character="party")
    assert question.private
    assert "Zqx wolves" in question


async def test_a_referee_resting_from_the_panel_is_told(club, referee, dice):
    await referee.enters("Tam")
    dice.load(1, 1)
    await rest_from_the_panel(referee)
    assert "Zqx wolves" in club.seen_by(referee)
    assert "Zqx" not in club.seen_by(club.ann)


async def test_a_week_has_all_its_checks_and_a_rest_indoors_has_none(referee, dice):
    dice.load(*[6] * 14)
    assert "14 wandering checks: nothing comes" in (await referee("rest", character="party", length="week")).then
    await referee("ref time", place="dungeon")
    assert (await referee("rest", character="party")).then is None


async def test_the_panel_offers_a_second_night_to_one_who_was_put_to_bed(club, referee):
    await referee("rest", character="party")
    question = await rest_from_the_panel(club.ann)
    assert "counted already" in question
    panel = await club.ann.press(question, "Rest another night")
    assert "Rest another night" not in panel.buttons
    assert "Time day 3, 6:00" in await club.ann("party show")


async def test_a_party_rest_names_those_that_it_leaves_out(club, referee):
    await club.bob.enters("Osric")
    await club.bob.camps(length="week")
    joined = await referee("rest", character="party", length="week")
    assert "That week is counted already for Osric." in joined
    assert "Clock" not in joined


async def test_a_party_that_has_got_up_rests_anew_with_its_newcomer(club, referee):
    await referee("ref time", place="town")
    await referee("rest", character="party")
    await club.bob.enters("Osric")
    await referee("ref time", minutes=2)
    assert "day 2, 6:02 → day 3, 6:00" in await referee("rest", character="party")


async def test_a_rest_while_away_is_no_camp_of_the_partys(club, referee):
    await referee("ref time", place="town")
    await club.bob.enters("Osric")
    await referee("party muster", who="Brenna")
    await club.bob("rest")
    await referee("party muster", who="Brenna, Osric")
    assert "→ day 2, 6:00" in await referee("rest", character="party")


async def test_a_bare_rest_puts_ones_hirelings_to_bed_too(club):
    await club.bob.enters("Osric")
    await club.referee("ref npc", name="Pell", employer="Brenna")
    assert "Brenna and Pell rest" in await club.ann.camps()
    assert "Osric rests" in await club.bob.camps()


async def test_a_player_is_asked_before_everyones_night_passes_outside_a_town(club):
    await club.bob.enters("Osric")
    assert "whole party's clock, to day 2, 6:00" in await club.ann.refused("rest")
    await club.referee("ref time", place="town")
    assert "rests for a night" in await club.ann("rest")
