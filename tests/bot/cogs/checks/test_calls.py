import discord
import pytest

pytestmark = pytest.mark.usefixtures("party")


async def test_a_call_shows_each_chance_and_pings_only_those_called(club):
    call = await club.referee("call", ability="wis", who="brenna, Osric", reason="@everyone Gas!")
    assert "WIS save vs 10" in call
    assert call.text.count("45% chance") == 2
    assert {user.id for user in call.message.message.mentions} == {club.ann.id, club.bob.id}
    assert not call.message.message.mention_everyone
    assert call.buttons == ["Roll", "Roll the rest", "Close"]
    assert "None of your characters" in await club.cy.press_refused(call, "Roll")


async def test_each_rolls_once_and_damage_is_rolled_once(club, dice):
    dice.load(3, 4, 2, 19, 19)
    call = await club.referee("call", ability="DEX", vs="14", damage="2d6", half=True)
    await club.ann.press(call, "Roll")
    assert "already rolled" in await club.ann.press_refused(call, "Roll")
    assert "Brenna · Failure · HP 10 → 3" in call
    await club.referee.press(call, "Roll the rest")
    assert "Osric · Success · HP 10 → 7" in call
    assert "3 of 3 rolled" in call
    assert call.buttons == ["Again"]
    assert "HP 3/10" in await club.ann("sheet")


async def test_one_press_rolls_for_all_of_a_players_characters(club):
    await club.ann.enters("Second")
    call = await club.referee("call", ability="CON")
    await club.ann.press(call, "Roll")
    assert "2 of 4 rolled" in call


async def test_players_cannot_use_the_referees_buttons(club):
    await club.ann.refused("call", ability="DEX")
    call = await club.referee("call", ability="DEX", hidden=True)
    for label in ("Roll the rest", "Close", "Peek", "Reveal"):
        assert "Only a referee" in await club.ann.press_refused(call.then, label)


async def test_closing_spares_those_who_have_not_rolled(club):
    call = await club.referee("call", ability="DEX", damage="5")
    await club.referee.press(call, "Close")
    assert "Osric did not roll" in call
    assert "No call is waiting" in await club.bob("save")
    assert "HP 10/10" in await club.bob("sheet")


async def test_a_typed_save_answers_the_newest_call_that_waits(club, dice):
    fireball = await club.referee("call", ability="DEX", vs="99", damage="10")
    gas = await club.referee("call", ability="WIS", vs="15")
    assert "does not answer the referee's call" in await club.ann("save", ability="con")
    await club.restart()
    dice.load(17)
    assert "= 15 vs 15 ✅ Success" in await club.ann("save")
    assert ["1 of 3" in call for call in (fireball, gas)] == [False, True]
    await club.ann.press_refused(gas, "Roll")
    await club.referee.press(fireball, "Close")
    assert "Which save?" in await club.ann("save")
    assert "HP 10/10" in await club.ann("sheet")


@pytest.mark.parametrize(
    ("command", "options", "answers"),
    [
        ("save", {"ability": "DEX", "vs": "14"}, True),
        ("save", {"vs": "14"}, True),
        ("check", {"what": "dexterity", "vs": "14"}, True),
        ("save", {"ability": "DEX", "vs": "5"}, False),
        ("save", {"ability": "STR", "vs": "14"}, False),
    ],
)
async def test_typing_the_calls_own_terms_answers_it(club, command, options, answers):
    call = await club.referee("call", ability="DEX", vs="14")
    await club.ann(command, **options)
    assert ("1 of 3" in call) == answers


@pytest.mark.parametrize(
    ("steps", "closes"),
    [
        ([("rest", {"character": "party"})], True),
        ([("ref time", {"minutes": 50, "place": "town"}), ("ref time", {"minutes": 10})], True),
        ([("ref time", {"minutes": 59, "place": "town"})], False),
    ],
)
async def test_a_call_closes_at_a_rest_or_after_an_hour_of_the_game(club, steps, closes):
    await club.referee("ref time", minutes=600, place="town")
    call = await club.referee("call", ability="DEX", vs="99", damage="10")
    for command, options in steps:
        await club.referee(command, **options)
    assert ("closed" in call, "Roll" not in call.buttons) == (closes, closes)
    assert ("Which save?" in await club.ann("save")) == closes
    if closes:
        await club.referee("undo")
        assert "1 of 3" in await club.ann.press(call, "Roll")


async def test_real_days_close_no_call(club):
    call = await club.referee("call", ability="DEX")
    club.env.backend.advance_clock(7 * 24 * 3600)
    await club.restart()
    await club.ann("save")
    assert "1 of 3" in call


async def test_a_hidden_call_that_time_has_closed_can_still_be_revealed(club):
    call = (await club.referee("call", ability="WIS", vs="99", damage="4", hidden=True)).then
    club.dice.load(2)
    await club.ann.press(call, "Roll")
    await club.referee("ref time", minutes=60, place="town")
    assert "Roll" not in call.buttons
    await club.referee.press(call, "Reveal")
    assert "HP 6/10" in await club.ann("sheet")


async def test_the_dead_do_not_roll_and_are_not_hit(club):
    call = (await club.referee("call", ability="DEX", vs="99", damage="4", hidden=True)).then
    club.dice.load(2, 2)
    await club.ann.press(call, "Roll")
    for person in (club.ann, club.bob):
        await person("char edit", field="status", value="dead")
    assert "dead" in await club.bob.press_refused(call, "Roll")
    await club.referee.press(call, "Roll the rest")
    await club.referee.press(call, "Reveal")
    assert "Osric is dead" in call
    for person, hp in ((club.ann, 10), (club.bob, 10), (club.cy, 6)):
        assert f"HP {hp}/10" in await person("sheet")


async def test_trying_each_save_tells_nothing_of_a_hidden_call(club):
    call = (await club.referee("call", ability="WIS", vs="17", hidden=True)).then
    for ability in ("STR", "WIS"):
        for said in (
            await club.ann("save", ability=ability),
            await club.ann("save", ability=ability, vs="17"),
            await club.ann("check", what=ability),
        ):
            assert "does not answer" in said
    assert "0 of 3" in call


async def test_a_hidden_call_shows_nothing_until_it_is_revealed(club, dice):
    answer = await club.referee("call", ability="WIS", vs="17", damage="4", reason="A charm", hidden=True)
    call = answer.then
    assert answer.private
    dice.load(2, 3)
    await club.ann.press(call, "Roll")
    await club.bob("save")
    assert "rolled: Osric" in call
    assert "Brenna · Failure" in await club.referee.press(call, "Peek")
    for secret in ("Failure", "vs 17", "charm", "chance"):
        assert secret not in club.seen_by(club.ann) + club.seen_by(club.bob)
    assert "HP 10/10" in await club.ann("sheet")
    await club.referee.press(call, "Reveal")
    assert "Brenna · Failure · HP 10 → 6" in call
    assert "HP 6/10" in await club.ann("sheet")


async def test_closing_unrevealed_asks_first_and_does_no_damage(club):
    call = (await club.referee("call", ability="WIS", vs="99", damage="4", hidden=True)).then
    await club.referee.press(call, "Roll the rest")
    await club.restart()
    question = (await club.referee.press(call, "Close")).then
    assert "Reveal" in call.buttons
    await club.referee.press(question, "Close unrevealed")
    assert call.buttons == ["Peek", "Again", "Reopen"]
    assert "HP 10/10" in await club.ann("sheet")


async def test_buttons_work_where_the_bot_may_not_post(club):
    shut = discord.PermissionOverwrite(view_channel=False, send_messages=False)
    channel = club.guild.create_text_channel("shut", overwrites={club.env.bot.user: shut})
    call = await club.referee.at(channel)("call", ability="DEX")
    await club.restart()
    assert "answers the call" in await club.bob.at(channel)("save")
    await club.ann.press(call, "Roll")
    assert "2 of 3 rolled" in call


async def test_a_thread_follows_its_parents_campaign(club):
    side = club.guild.create_text_channel("side")
    await club.referee.at(side)("campaign start", name="Side", game="odd")
    await club.ann.at(side).enters("Sidekick")
    await club.env.bot.get_channel(side.id).create_thread(name="fight", type=discord.ChannelType.public_thread)
    (thread,) = side.threads
    call = await club.referee.at(thread)("call", ability="DEX")
    await club.ann.press(call, "Roll")
    assert "Sidekick" in call
    assert "1 of 1 rolled" in call


async def test_a_call_is_out_of_reach_once_its_channel_plays_another_campaign(club):
    call = await club.referee("call", ability="DEX")
    await club.plays("odd")
    assert "another campaign" in await club.ann.press_refused(call, "Roll")


@pytest.mark.parametrize(
    "options", [{"who": "Nobody"}, {"half": True}, {"damage": "3d6x6"}, {"vs": "hard"}, {"ability": "luck"}]
)
async def test_bad_calls(club, options):
    await club.referee.refused("call", **{"ability": "DEX"} | options)


async def test_a_number_after_the_ability_is_the_target(club):
    assert "DEX save vs 15" in await club.referee("call", ability="dex 15")
