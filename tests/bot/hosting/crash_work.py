"""Kinds of play that go on until the bot is killed, each in a server of its own, and what must hold afterwards."""

import asyncio
import json
import re
import time
from collections import Counter
from itertools import count

from benchmarks.seeding import PLENTY, REFEREE, name, player
from tests.support.wire import limits

PLAYERS = 6
SHEET = "Name: {}\nHuman Fighter 1\nSTR 16 INT 13 WIS 9 DEX 8 CON 5 CHA 18\nHP 7\nPrimaries: STR DEX CHA\n"
SHEET += "Gold: 5\nGear: Lute, Drum"


async def told(sending, pattern):
    """The message that says this, which may come after a deferral or a first answer."""
    exchange = await sending
    for _ in range(2000):
        for message in (exchange.message, *exchange.followups):
            if message and re.search(pattern, message.text):
                return message
        await asyncio.sleep(0.005)
    raise AssertionError(f"never told {pattern!r}, but {exchange.text!r}")


class Writes:
    """Says when a write is sent and how long one takes, so that a kill can be aimed at it."""

    def __init__(self):
        self.sent, self.seconds = asyncio.Event(), 0.1

    async def send(self, sending, pattern):
        began = time.monotonic()
        self.sent.set()
        message = await told(sending, pattern)
        self.seconds = time.monotonic() - began
        return message

    async def next_one(self):
        self.sent.clear()
        await asyncio.wait_for(self.sent.wait(), 15)


class Play:
    """Of each sort of change, no fewer are stored than were answered, and no more than were asked for."""

    def __init__(self, discord, guild, chance):
        self.discord, self.guild, self.chance = discord, guild, chance
        self.referee = discord.member(guild, REFEREE)
        self.players = [discord.member(guild, player(number)) for number in range(PLAYERS)]
        self.asked, self.answered, self.serials = Counter(), Counter(), count(1)
        self.sql = self.before = None
        self.writes = Writes()

    @property
    def is_waiting(self):
        return self.asked != self.answered

    async def change(self, sort, sending, pattern):
        self.asked[sort] += 1
        message = await self.writes.send(sending, pattern)
        self.answered[sort] += 1
        return message

    def audit(self, sql):
        self.sql = sql
        stored = self.stored()
        if self.before is not None:
            assert not self.before - stored, "lost after an earlier kill"
            assert not self.answered - (stored - self.before), "answered, and lost"
            assert not (stored - self.before) - self.asked, "stored twice"
        self.before, self.asked, self.answered = stored, Counter(), Counter()

    def rows(self, query):
        campaign = f"campaign_id = (SELECT id FROM campaigns WHERE guild_id = {self.guild})"
        return self.sql.execute(query.format(here=campaign)).fetchall()

    def logged(self, pattern):
        journal = "\n".join(summary for (summary,) in self.rows("SELECT summary FROM journal WHERE {here}"))
        return re.findall(pattern, journal, re.MULTILINE)

    def held(self, item):
        items = "holders JOIN items ON id = holder_id"
        query = f"SELECT name, quantity FROM {items} WHERE {{here}} AND json_extract(facts, '$.name') = '{item}'"
        return Counter(dict(self.rows(query)))

    def copper(self):
        return Counter(dict(self.rows("SELECT name, 100 * gp + 10 * sp + cp FROM holders WHERE {here}")))


class Trading(Play):
    """Several gifts at once, so that they share commits."""

    total = None

    async def play(self):
        await asyncio.gather(*(self.give(number) for number in range(3)))

    async def give(self, number):
        user, taker = self.players[number], name((number + self.chance.randrange(1, PLAYERS)) % PLAYERS)
        if self.chance.random() < 0.5:
            quantity = self.chance.randint(2, 99)
            sending = user.slash("item give", name="Garlic", quantity=quantity, to=taker)
            await self.change((name(number), str(quantity), taker), sending, "gives")
        else:
            await self.change("coins", user.slash("coins give", amount="1cp", to=taker), "gives")

    def stored(self):
        gifts = self.logged(r"(Hero \d+) gives (\d+) × Garlic to (Hero \d+)")
        garlic = Counter({name(number): PLENTY for number in range(PLAYERS)})
        for giver, quantity, taker in gifts:
            garlic[giver] -= int(quantity)
            garlic[taker] += int(quantity)
        assert self.held("Garlic") == garlic
        self.total = self.total or self.copper().total()
        assert self.copper().total() == self.total
        return Counter(gifts) + Counter(coins=len(self.logged("gives 1 cp")))


class Fighting(Play):
    """Fights begin, rounds pass, blows land and fights end."""

    async def play(self):
        if not self.is_open:
            await self.change("fight", self.referee.slash("fight", foes="2 Brute (HD 30, AC 10)"), "Brute")
            self.is_open = True
        board = await told(self.referee.slash("fight"), "Round")
        foes = next(part["options"] for part in limits.walk(board.components) if "options" in part)
        waiting = [number for number in range(3) if f"⏳ **{name(number)}**" in board.text]
        await asyncio.gather(*(self.strike(number, board, self.chance.choice(foes)["value"]) for number in waiting))
        if self.chance.random() < 0.5 and int(re.search(r"Round (\d+)", board.text)[1]) < 4:  # so that no foe dies
            await self.change("round", self.referee.click(board, "Next round"), "The party acts[^✅]*$")
        else:
            await self.change("end", self.referee.click(board, "End"), "The fight ends")
            self.is_open = False

    async def strike(self, number, board, foe):
        await self.change(name(number), self.players[number].select(board, [foe]), rf"✅ \*\*{name(number)}")

    def stored(self):
        fights = self.rows("SELECT id, status, json_extract(state, '$.round') FROM fights WHERE {here}")
        foes = self.rows(
            "SELECT foes.id, json_extract(foes.state, '$.wounds') FROM foes JOIN fights ON fights.id = fight_id "
            "WHERE {here}"
        )
        blows = self.rows("SELECT name, foe_id, act FROM blows JOIN holders ON holders.id = holder_id WHERE {here}")
        dealt = Counter()
        for _, foe_id, act in blows:
            dealt[foe_id] += sum(swing.get("damage") or 0 for swing in json.loads(act)["swings"])
        assert Counter(dict(foes)) == dealt
        assert len(foes) == 2 * len(fights)
        ended = sum(status == "ended" for _, status, _ in fights)
        self.is_open = ended < len(fights)
        steps = Counter(fight=len(fights), round=sum(number - 1 for _, _, number in fights), end=ended)
        entries = {"fight": "^A fight begins", "round": r"^Round \d+ begins", "end": "^The fight ends"}
        assert steps == Counter({step: len(self.logged(pattern)) for step, pattern in entries.items()})
        strikers = Counter(striker for striker, _, _ in blows)
        assert strikers == Counter(self.logged(r"^(Hero \d+) .*Brute"))
        return steps + strikers


class Looting(Play):
    """A hoard is found, and a player takes from its card."""

    own_copper = None

    async def play(self):
        card = await self.change("hoard", self.referee.slash("loot", things="7 gp, 3 Idol, 2 Relic"), "Idol")
        number = self.chance.randrange(PLAYERS)
        await self.change(name(number), self.players[number].select(card, ["Idol"]), name(number))

    def stored(self):
        hoards, idols = len(self.logged("^The party finds")), self.held("Idol")
        self.own_copper = self.own_copper or self.copper().total()
        assert (idols.total(), self.held("Relic").total()) == (3 * hoards, 2 * hoards)
        assert self.copper().total() == self.own_copper + 700 * hoards
        del idols["Stash"]
        assert idols == Counter(self.logged(r"^(Hero \d+) takes"))
        return idols + Counter(hoard=hoards)


class Pasting(Play):
    """Two sheets in one paste arrive together, with their goods, or not at all."""

    async def play(self):
        serial = next(self.serials)
        user = self.discord.member(self.guild, 1000 + serial)
        sheets = "\n\n".join(SHEET.format(f"{twin} {serial}") for twin in ("Castor", "Pollux"))
        preview = await told(user.submit(await user.slash("char import"), sheets), "Preview")
        await self.change(str(serial), user.click(preview, "Confirm"), "^(?!Preview)")

    def stored(self):
        characters = self.rows("SELECT name FROM holders JOIN characters ON id = holder_id WHERE characters.{here}")
        twins = Counter(twin for (twin,) in characters if not twin.startswith("Hero"))
        assert self.held("Lute") == self.held("Drum") == twins
        copper = self.copper()
        assert all(copper[twin] == 500 for twin in twins)
        assert Counter(self.logged(r"(?:Castor|Pollux) \d+")) == twins
        pairs = Counter(twin.split()[1] for twin in twins)
        assert set(pairs.values()) <= {2}
        return Counter(set(pairs))


class Importing:
    """Files that differ in every character follow one another. It is judged by export, whatever the tables hold."""

    def __init__(self, discord, guild, campaign):
        self.discord, self.campaign = discord, campaign
        self.referee = discord.member(guild, REFEREE, manage=True)
        self.asked = self.stored = 0  # the number of a file; 0 is an empty campaign
        self.answered, self.writes = Counter(), Writes()

    @property
    def is_waiting(self):
        return self.asked != self.stored

    def file(self, number):
        coins = {"gp": number, "sp": 0, "cp": 0}
        characters = [character | {"coins": coins} for character in self.campaign["characters"]]
        return self.campaign | {"clock": number, "characters": characters}

    async def play(self):
        if self.answered.total() >= 8:  # more would meet the cooldown
            await asyncio.Event().wait()
        self.asked = self.stored + 1
        sending = self.referee.slash("campaign import", file=("main.json", json.dumps(self.file(self.asked)).encode()))
        answer = await (told if self.stored else self.writes.send)(sending, "Imported|Replace it")
        if answer.components:
            await self.writes.send(self.referee.click(answer, "Replace"), "Imported")
        self.answered["import"] += 1
        self.stored = self.asked

    async def audit(self):
        found = await exported(self.discord, self.referee)
        number = found["clock"]
        assert number in (self.stored, self.asked), "answered, and lost"
        if number:
            assert found == self.file(number), "half imported"
        else:
            assert not found.get("characters"), "half imported"
        self.asked = self.stored = number
        self.answered.clear()


async def exported(discord, referee):
    message = await told(referee.slash("campaign export"), "Here is")
    not_copied = {"exported": "2025-01-01T00:00:00Z", "referees": [], "log": []}  # an import changes these
    return json.loads(discord.files[message.attachments[0]["id"]]) | not_copied
