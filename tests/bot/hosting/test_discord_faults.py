"""Races, and a Discord that is slow, repeats itself or fails."""

import asyncio
import random
import sqlite3
import time
from contextlib import closing, suppress
from types import SimpleNamespace

import pytest

from benchmarks.seeding import REFEREE, name, player, seed
from tests.support.wire import payloads
from tests.support.wire.records import Unanswered

CROWD = 50


@pytest.fixture
async def bot(oddkeeper, discord, database):
    seed(database, discord.guilds, CROWD)
    async with oddkeeper() as running:
        assert await running.ready(), running.output
        yield running
    assert "Traceback" not in running.output
    assert not any(token in running.output for token in (discord.token, *discord.exchanges))


def member(discord, number=None):
    return discord.member(discord.guilds[0], REFEREE if number is None else player(number))


async def test_fifty_press_at_once_some_twice_and_the_answers_land_out_of_order(bot, discord, database):
    call = (await member(discord).slash("call", ability="DEX", vs="99", damage="2", half=True)).message
    await discord.quiet()
    chance = random.Random(1)
    for _ in range(40):
        discord.delay(chance.uniform(0, 0.4), "callback")
    pressers = [*range(CROWD), *range(0, CROWD, 3)]
    chance.shuffle(pressers)
    presses = await asyncio.gather(*(member(discord, number).click(call, "Roll") for number in pressers))
    await discord.quiet(0.5)
    assert sum("already rolled" in press.text for press in presses if press.type == 4) == len(pressers) - CROWD
    assert "50 of 50 rolled" in str(call.embeds)
    shown = call.text
    while "Next ▶" in str(call.components):
        shown += (await member(discord).click(call, "Next ▶")).text
    assert all(name(number) in shown for number in range(CROWD))
    assert "chance" not in shown
    with closing(sqlite3.connect(database)) as sql:
        assert sql.execute(
            "SELECT count(*) FROM characters WHERE json_extract(sheet, '$.wounds') IN (1, 2)"
        ).fetchone() == (CROWD,)


async def test_a_command_or_click_is_one_request(bot, discord):
    ann, referee = member(discord, 0), member(discord)
    call = await referee.slash("call", ability="DEX", who=f"{name(0)}, {name(1)}")
    await discord.quiet()
    before = len(discord.requests)
    await ann.click(call.message, "Roll")
    for command, options in [
        ("roll", {"dice": "d20"}),
        ("sheet", {}),
        ("save", {"ability": "STR"}),
        ("damage", {"amount": "1"}),
        ("party inventory", {}),
    ]:
        await ann.slash(command, **options)
    await discord.quiet()
    assert (len(call.requests), len(discord.requests) - before) == (1, 6)


async def test_an_interaction_delivered_twice_is_done_once(bot, discord):
    ann = member(discord, 0)
    first = await ann.slash("item add", name="Idol")
    again = await ann.click((await ann.slash("roll", dice="d20")).message, "Roll again")
    for exchange in (first, again):
        await discord.redeliver(exchange)
    await discord.quiet()
    assert (len(first.requests), len(again.requests)) == (1, 1)
    assert "Idol 1 → 2" in (await ann.slash("item add", name="Idol")).text


async def test_a_dropped_gateway_resumes(bot, discord):
    ann = member(discord, 0)
    await ann.slash("item add", name="Idol")
    discord.deadline = 10
    await discord.drop()
    assert "Idol 1 → 2" in (await ann.slash("item add", name="Idol")).text
    assert (len(discord.resumes), len(discord.identifies)) == (1, 1)


@pytest.mark.parametrize("fault", [429, 500, "expired"])
async def test_the_change_stays_when_the_reply_fails(bot, discord, fault):
    ann = member(discord, 0)
    discord.fail(fault, "callback", times=2 if fault == "expired" else 1)
    with suppress(Unanswered):
        assert "gets Idol" in (await ann.slash("item add", name="Idol")).text
    assert ("Any change is saved" in bot.output) == (fault == "expired")
    assert (await ann.slash("log")).text.count("gets Idol") == 1


async def test_late_answers_defer_in_time_and_keep_their_privacy(bot, discord, database):
    ann, referee = member(discord, 0), member(discord)
    call = (await referee.slash("call", ability="DEX", who=name(0))).message
    await discord.quiet()
    with closing(sqlite3.connect(database, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        public, secret, refused, press = await asyncio.gather(
            ann.slash("item add", name="Idol"),
            ann.slash("roll", dice="d1+776", secret="me"),
            ann.slash("item remove", name="Lute"),
            ann.click(call, "Roll"),
        )
        assert (await ann.slash("sheet")).type == 4, "reading goes on meanwhile"
    await discord.quiet(0.5)
    assert [exchange.type for exchange in (public, secret, refused, press)] == [5, 5, 5, 6]
    shown = {
        text: [message.private for message in discord.messages.values() if text in message.text and not message.deleted]
        for text in ("gets Idol", "777", "Lute")
    }
    assert shown == {"gets Idol": [False], "777": [True], "Lute": [True]}
    assert "1 of 1 rolled" in str(call.embeds)


async def test_stopping_lets_an_answer_under_way_go_out(bot, discord):
    discord.delay(0.5, "callback")
    answer = asyncio.create_task(member(discord, 0).slash("item add", name="Idol"))
    await asyncio.sleep(0.2)
    assert await bot.terminate() == 0
    assert "gets Idol" in (await answer).text
    assert "WARNING" not in bot.output


async def test_a_slow_upload_is_not_counted_in_the_three_seconds(bot, discord):
    discord.delay(3.2, lambda request: bool(request.files))
    said = await member(discord, 0).slash("char export")
    await bot.until(lambda: said.message.attachments)
    assert said.private


async def test_commands_that_waited_out_a_quiet_gateway_change_nothing(bot, discord):
    ann = member(discord, 0)
    await ann.slash("inventory")
    session, discord.deadline = discord.gateway.sessions[0], 1.2
    socket, session.socket, seen = session.socket, None, session.sequence
    tries = await asyncio.gather(*(ann.slash("coins spend", amount="10gp") for _ in range(3)), return_exceptions=True)
    assert all(isinstance(attempt, Unanswered) for attempt in tries)
    await session.resume(socket, seen)
    await bot.until(lambda: bot.output.count("too late") == 3)
    discord.deadline = 3
    assert "spends" not in (await ann.slash("log")).text


@pytest.mark.parametrize("error", [-3600, 2, 3600])
async def test_a_wrong_clock_drops_no_command_and_is_soon_allowed_for(bot, discord, monkeypatch, error):
    monkeypatch.setattr(payloads, "time", SimpleNamespace(time=lambda: time.time() - error))
    referee = member(discord)
    first = await referee.slash("table save", name="Loot")
    await bot.until(lambda: first.text)
    assert (await referee.click(first.message, "Open the form")).type == 9
    added = await member(discord, 0).slash("item add", name="Idol")
    assert (added.type, len(added.requests)) == (4, 1)


async def test_a_reveal_that_discord_drops_can_be_repeated(bot, discord):
    ann = member(discord, 0)
    secret = await ann.slash("roll", dice="d1+776", secret="me")
    discord.fail("expired", "callback")
    await ann.click(secret.message, "Reveal")
    again = await ann.click(secret.message, "Reveal")
    assert ("777" in again.text, again.private) == (True, False)


async def test_a_sheet_is_sent_without_a_portrait_that_discord_refuses(bot, discord):
    ann = member(discord, 0)
    await ann.slash("char edit", field="portrait", value="https://example.com/a.png")
    discord.fail("malformed", lambda request: "thumbnail" in str(request.body))
    sheet = (await ann.slash("sheet")).text
    assert all(words in sheet for words in (name(0), "refused the portrait"))


async def test_of_many_who_grab_one_thing_one_gets_it_and_the_card_ends_true(bot, discord, database):
    card = (await member(discord).slash("loot", things="Idol, 3 Crowns, Tiara")).message
    await discord.quiet()
    chance = random.Random(1)
    for _ in range(12):
        discord.delay(chance.uniform(0.1, 0.4), "callback")
    await asyncio.gather(*(member(discord, number).select(card, ["Idol"]) for number in range(12)))
    await discord.quiet(0.5)
    assert (card.text.count("takes Idol"), "Idol" in str(card.components)) == (1, False)
    with closing(sqlite3.connect(database)) as sql:
        assert sql.execute("SELECT quantity FROM items WHERE facts LIKE '%Idol%'").fetchall() == [(1,)]
