"""A call after it is posted: finding it, answering it late, closing it by mistake, and asking it again."""

import pytest

pytestmark = pytest.mark.usefixtures("party")

DAY = 24 * 3600


async def hires(club):
    await club.ann.enters("Wat")
    await club.ann("char use", character="Brenna")


@pytest.mark.parametrize("restarts", [True, False])
async def test_a_call_is_answered_three_real_days_later(club, dice, restarts):
    dice.load(4)
    call = await club.referee("call", ability="DEX", vs="14", damage="d6", reason="The floor gives way")
    club.env.backend.advance_clock(3 * DAY)
    if restarts:
        await club.restart()
    assert f"/{club.channel.id}/{call.message.id}" in await club.bob("party show")
    dice.load(2, 19, 19)
    sent = len(club.env.http_requests)
    assert "The floor gives way" in await club.bob("save")
    edits = [request.path for request in club.env.http_requests[sent:] if request.method == "PATCH"]
    assert edits[-1] == f"/channels/{club.channel.id}/messages/{call.message.id}"
    assert "Osric · Failure · HP 10 → 6" in call
    await club.ann.press(call, "Roll")
    await club.referee.press(call, "Roll the rest")
    assert "3 of 3 rolled" in call
    assert "Go to the call" not in await club.bob("party show")


async def test_the_party_shows_who_a_call_waits_for_and_the_referee_nudges_them(club):
    call = await club.referee("call", ability="DEX", vs="14")
    await club.ann.press(call, "Roll")
    assert (await club.ann("party show")).buttons == ["Refresh"]
    shown = await club.referee("party show")
    assert "DEX save vs 14\n⏳ Osric\n⏳ Tam\n" in shown
    for label in ("Nudge", "Close"):
        assert "Only a referee" in await club.ann.press_refused(shown, label)
    nudge = await club.referee.press(shown, "Nudge")
    assert {user.id for user in nudge.message.message.mentions} == {club.bob.id, club.cy.id}
    await club.referee.press(call, "Roll the rest")
    assert "waits for nobody" in await club.referee.press_refused(shown, "Nudge")


async def test_the_list_gives_away_no_hidden_call_nor_one_from_another_channel(club):
    await club.referee("call", ability="WIS", vs="17", reason="A charm", hidden=True)
    await club.referee.at(club.guild.create_text_channel("aside"))("call", ability="WIS", vs="17", who="Tam")
    shown = await club.referee("party show")
    assert "(1) A call in another channel" in shown
    assert "(2) A hidden roll" in shown
    await club.referee.press(shown, "Nudge 2")
    await club.ann("save")
    for secret in ("WIS save", "vs 17", "charm"):
        assert secret not in club.seen_by(club.ann)


async def test_only_the_newest_calls_are_listed(club):
    for _ in range(5):
        await club.referee("call", ability="DEX")
    assert "And 1 older call" in await club.referee("party show")


async def test_a_call_is_closed_from_the_party_and_reopened(club):
    call = await club.referee("call", ability="DEX")
    shown = await club.referee("party show")
    notice = (await club.referee.press(shown, "Close")).then
    assert "closed" in call
    assert shown.buttons == ["Refresh"]
    await club.referee.press(notice, "Reopen")
    assert "1 of 3" in await club.ann.press(call, "Roll")


async def test_a_hidden_call_closed_from_the_party_asks_first_and_can_be_revealed_once_reopened(club):
    call = (await club.referee("call", ability="DEX", vs="99", damage="4", hidden=True)).then
    club.dice.load(2)
    await club.ann.press(call, "Roll")
    question = (await club.referee.press(await club.referee("party show"), "Close")).then
    await club.referee.press(question, "Close unrevealed")
    await club.referee.press(call, "Reopen")
    await club.referee.press(call, "Reveal")
    assert "HP 10 → 6" in call


async def test_close_is_taken_back_by_its_button_or_by_undo(club):
    call = await club.referee("call", ability="DEX")
    await club.referee.press(call, "Close")
    assert "Only a referee" in await club.ann.press_refused(call, "Reopen")
    await club.referee.press(call, "Reopen")
    await club.ann.press(call, "Roll")
    await club.referee.press(call, "Close")
    which = await club.referee("undo")
    await club.referee.press(which, which.buttons[0])
    assert "2 of 3" in await club.bob.press(call, "Roll")


@pytest.mark.parametrize("options", [{}, {"ability": "DEX"}])
async def test_a_typed_answer_is_for_all_of_a_players_characters(club, dice, options):
    await hires(club)
    call = await club.referee("call", ability="DEX", vs="14", damage="3", reason="*Darts*")
    dice.load(19, 2)
    said = await club.ann("save", **options)
    assert said.text.count("*Darts*") == 1
    assert "Wat: HP 10 → 7" in said
    assert "2 of 4" in call


@pytest.mark.parametrize("options", [{"character": "Brenna"}, {"bonus": 2}])
async def test_a_name_or_a_bonus_is_one_characters(club, options):
    await hires(club)
    call = await club.referee("call", ability="DEX")
    assert "Yet to roll: Wat" in await club.ann("save", **options)
    assert "Wat answers" in await club.ann("save")
    assert "2 of 4" in call


async def test_again_asks_the_same_of_those_still_in_play(club):
    call = await club.referee("call", ability="DEX", vs="14", who="Brenna, Osric", damage="3", reason="Darts")
    assert "Again" not in call.buttons
    await club.referee.press(call, "Roll the rest")
    await club.bob("char edit", field="status", value="dead")
    await club.ann.press_refused(call, "Again")
    second = await club.referee.press(call, "Again")
    assert all(text in second for text in ("DEX save vs 14", "Darts", "Damage: 3", "⏳ Brenna", "0 of 1"))
    assert "open again already" in await club.referee.press_refused(call, "Again")
    await club.restart()
    await club.ann("save")
    assert "1 of 1" in second
    assert "2 of 2" in call


async def test_again_repeats_every_part_with_new_dice(club, dice):
    dice.load(1, 1)
    call = await club.referee(
        "call", ability="STR, WIS", vs="99", who="Tam", damage="d6, d4", effect="poisoned, 1 hour; 2 DEX"
    )
    await club.referee.press(call, "Close")
    await club.referee("ref time", minutes=120)
    dice.load(5, 3, 2, 2)
    second = await club.referee.press(call, "Again")
    await club.cy.press(second, "Roll")
    assert "HP 10 → 2" in second
    assert "DEX 13 → 11" in second
    await club.referee("ref time", minutes=50)
    assert "poisoned" in (await club.cy("sheet")).text.lower()


async def test_a_typed_choice_goes_for_the_hireling_too(club):
    await hires(club)
    await club.referee("call", ability="STR or DEX")
    assert (await club.ann("save", ability="DEX")).text.count("answers the call: DEX") == 2


async def test_a_call_that_began_hidden_is_hidden_again(club):
    call = (await club.referee("call", ability="WIS", hidden=True)).then
    await club.referee.press(call, "Roll the rest")
    await club.referee.press(call, "Reveal")
    answer = await club.referee.press(call, "Again")
    assert answer.private
    assert "A hidden roll" in answer.then


@pytest.mark.parametrize(("command", "option"), [("check", "what"), ("save", "ability")])
@pytest.mark.parametrize(("who", "rolls"), [("party", 3), ("brenna, OSRIC", 2)])
async def test_a_referee_rolls_for_several_and_nobody_knows(club, dice, command, option, who, rolls):
    await club.referee("call", ability="WIS")
    await club.env.bot.database.roll_buffer.flush()
    seen, traces = club.seen_by(club.ann), [club.query(f"SELECT * FROM {table}") for table in ("rolls", "journal")]
    dice.load(19, 2, 2)
    said = await club.referee(command, character=who, secret="me", **{option: "WIS"})
    assert said.private
    assert "Brenna · Success" in said
    assert said.text.count("Failure") == rolls - 1
    await club.env.bot.database.roll_buffer.flush()
    assert club.seen_by(club.ann) == seen
    assert [club.query(f"SELECT * FROM {table}") for table in ("rolls", "journal")] == traces


async def test_several_roll_in_the_open_or_answer_a_call(club):
    question = await club.referee.tries("save", character="party")
    assert "Tam" in (await club.referee.press(question, question.buttons[0])).then
    assert "Tam" in await club.referee("check", what="2 in 6", character="party")
    call = await club.referee("call", ability="DEX", who="Brenna, Tam")
    assert "does not wait for Osric" in await club.referee("save", character="party")
    assert "2 of 2" in call


async def test_what_several_cannot_do(club):
    assert "another player's" in await club.ann.refused("check", what="WIS", character="party", secret="me")
    await club.referee.refused("check", what="DEX", character="party", at="the door")
    await club.referee.refused("check", what="DEX", character="Brenna, Nobody")


async def test_a_players_refresh_leaves_the_referees_buttons(club):
    shown, own = await club.referee("party show"), await club.ann("party show")
    await club.referee("call", ability="DEX")
    await club.restart()
    assert (await club.ann.press(shown, "Refresh")).buttons == ["Refresh", "Nudge", "Close"]
    assert (await club.ann.press(own, "Refresh")).buttons == ["Refresh"]


@pytest.mark.parametrize("other", [{"vs": "18"}, {"damage": "d6"}, {"effect": "prone"}, {"bonus": 2}])
async def test_again_is_not_held_up_by_another_hazard_on_the_same_save(club, other):
    call = await club.referee("call", ability="DEX")
    await club.referee.press(call, "Roll the rest")
    await club.referee("call", ability="DEX", **other)
    assert "0 of 3" in await club.referee.press(call, "Again")


async def test_a_call_stops_waiting_for_one_who_dies_until_that_is_undone(club):
    call = await club.referee("call", ability="DEX", who="Brenna, Osric")
    await club.ann.press(call, "Roll")
    await club.bob("char edit", field="status", value="dead")
    assert "⏳" not in call
    assert call.buttons == ["Again"]
    which = await club.referee("undo")
    await club.referee.press(which, which.buttons[0])
    assert "⏳ Osric" in call


async def test_a_typed_save_finds_its_call_under_newer_ones(club):
    await club.referee("call", ability="DEX", who="Brenna", vs="25")
    await club.referee("call", ability="CON", who="Brenna", vs="19")
    await club.referee("call", ability="WIS", who="Osric")
    assert "vs 25" in await club.ann("save", ability="dex")
    assert "vs 19" in await club.ann("save")
