"""Pieces, value and XP under random looting, taking, splitting, undoing and redoing."""

import random
from collections import Counter
from contextlib import suppress

import pytest

from bot.cogs.campaigns import actions as campaign_actions
from bot.cogs.creation import actions as creation_actions
from bot.cogs.inventory import containers
from bot.cogs.journal import undo
from bot.cogs.party import actions as party_actions
from bot.cogs.treasure import home, loot, splitting
from bot.core.caller import Caller
from bot.store.database import Database
from rules.refusal import Refusal
from tests.support.loaded_dice import LoadedDice

# Each with its pieces, by their value in copper, and its coins' worth.
HOARDS = {
    "2 gems (50 sp each), 7 gp": ({500: 2}, 700),
    "gem (500 sp), 101 sp": ({5000: 1}, 1010),
    "3 gems (50 sp each), gem (5 cp)": ({500: 3, 5: 1}, 0),
}


class Ledger:
    """Plays at random, and knows what each entry of the journal should have added."""

    def __init__(self, caller, chance):
        self.caller, self.chance = caller, chance
        self.effects, self.cards, self.awards, self.undos = {}, [], [], []
        self.done = Counter()

    async def query(self, statement):
        return await self.caller.database.reader.run(lambda sql: sql.execute(statement).fetchall())

    async def totals(self):
        totals = Counter()
        for holder in (await party_actions.gather(self.caller)).holders:
            totals["value"] += holder.inventory.purse.worth + holder.inventory.worth
            for item, count, _ in holder.inventory.stacks:
                if item.is_treasure:
                    totals[item.value] += count
        ((xp,),) = await self.query("SELECT total(value) FROM characters, json_tree(sheet) WHERE key = 'xp'")
        return totals + Counter(xp=xp)

    async def expected(self):
        expected = Counter()
        for (entry_id,) in await self.query("SELECT id FROM journal WHERE state = 'done'"):
            expected.update(self.effects.get(entry_id, {}))
        return expected

    async def loot(self):
        text = self.chance.choice(list(HOARDS))
        card, _ = await loot.add(self.caller, text)
        gems, copper = HOARDS[text]
        self.effects[card.hoard.entry_id] = gems | {"value": copper + sum(value * gems[value] for value in gems)}
        self.cards.append(card)

    async def take(self):
        card = self.chance.choice(self.cards[-3:])
        if self.chance.random() < 0.2:
            await loot.load(self.caller, card.id, *card.containers)
        else:
            await loot.take(self.caller, card.id, {self.chance.choice([loot.COINS, card.piles[0].id]): 2})

    async def split(self):
        plan = await home.preview(self.caller, None)
        hold = {lot.id for lot in plan.going if self.chance.random() < 0.3}
        plan = await home.hold_back(self.caller, plan.plan_id, hold=hold, release=set())
        made = await home.confirm(self.caller, plan.plan_id, plan.fingerprint)
        if plan.going:
            sold = self.effects[made.result.entry_id] = Counter()
            for lot in plan.going:
                sold.subtract({lot.item.value: lot.quantity} if lot.item else {})
            assert all(offer.xp * 10 <= plan.total.worth for offer in made.awards)
            self.awards += made.awards

    async def award(self):
        for made in self.awards[-2:]:
            outcome = await splitting.award_xp(self.caller, made.award_id)
            if isinstance(outcome, splitting.UndoneAward):
                await undo.redo(self.caller, outcome.undo_id)
            else:
                self.effects[outcome.entry_id] = {"xp": made.xp}
                self.awards = [made]
                return

    async def undo(self):
        entries = await self.query("SELECT id FROM journal WHERE state = 'done' ORDER BY id DESC LIMIT 3")
        if (entry_id := self.chance.choice(entries)[0]) > self.cards[0].hoard.entry_id:
            self.undos.append((await undo.undo(self.caller, entry_id)).entry_id)

    async def redo(self):
        await undo.redo(self.caller, self.chance.choice(self.undos[-3:] or [0]))


@pytest.mark.parametrize("seed", range(3))
async def test_nothing_is_made_or_lost(tmp_path, seed):
    database = await Database.open(tmp_path / "db")
    caller = Caller(database, LoadedDice(), user_id=1, guild_id=1, channel_id=2, home_channel_id=2, manages_server=True)
    try:
        await campaign_actions.start(caller, "Vault", game="oed", everywhere=True)
        for name in ("Ann", "Bob", "Cy"):
            await creation_actions.begin(caller, {"name": name, "class": "Fighter"}, None, quick=True)
        await containers.put(caller, "Chest", None)
        ledger = Ledger(caller, random.Random(seed))
        start = await ledger.totals()
        await ledger.loot()
        for step in ledger.chance.choices(["loot", "take", "split", "award", "undo", "redo"], k=150):
            with suppress(Refusal):
                await getattr(ledger, step)()
                ledger.done[step] += 1
            gained = await ledger.totals()
            gained.subtract(start)
            assert gained == await ledger.expected(), step
        assert len(ledger.done) == 6
        query = (
            "SELECT count(*) FROM journal WHERE summary LIKE '%XP%' AND part_of AND state != 'undo' GROUP BY part_of"
        )
        assert set(await ledger.query(query)) == {(1,)}
    finally:
        await database.close()
