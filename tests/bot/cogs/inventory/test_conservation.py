"""Goods and coins under thousands of random actions, straight against the store."""

import asyncio
from collections import Counter
from contextlib import suppress

import pytest
from hypothesis import seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from bot.cogs.creation import actions as creation_actions
from bot.cogs.inventory import actions as inventory_actions
from bot.cogs.inventory import coins, trade
from bot.cogs.journal import actions as journal_actions
from bot.cogs.journal import undo
from bot.cogs.party import actions as party_actions
from bot.cogs.party import searching, shares
from bot.core.caller import Caller
from bot.store.database import Database
from rules.equipment.money import read_coins
from rules.games.odd.data import SHOP
from rules.refusal import Refusal
from tests.support.loaded_dice import LoadedDice

NAMES = ["Ann", "Bob", "Cy"]
holders = st.sampled_from([*NAMES, "stash"])
things = st.sampled_from(["Torch", "Rope", "Arrow"])
counts = st.integers(1, 9)
amounts = st.tuples(st.integers(1, 100), st.sampled_from(["gp", "sp", "cp"])).map(lambda pair: f"{pair[0]}{pair[1]}")


def copper(amount):
    return read_coins(amount, "gp", None)[0].worth


def holdings(inventories):
    return {name: (inventory.stacks, inventory.purse.worth) for name, inventory in inventories.items()}


async def joined(path):
    caller = Caller(
        await Database.open(path), LoadedDice(), user_id=1, user_name="Referee", guild_id=1, manages_server=True
    )
    for name in NAMES:
        await creation_actions.begin(caller, {"name": name}, None, quick=True)
    return caller


def test_goods_and_coins_are_conserved_and_undoing_everything_restores_the_start(tmp_path):
    done = Counter()

    @seed(2)  # or any edit of this class would draw other runs, and move the counts at the end
    class Ledger(RuleBasedStateMachine):
        @initialize()
        def begin(self):
            done["runs"] += 1
            self.runner = asyncio.Runner()
            self.caller = self.runner.run(joined(tmp_path / f"{done['runs']}.db"))
            self.start = self.inventories()
            self.expected, self.effects, self.undos = self.totals(), {}, {}
            self.in_order = True

        def call(self, action, *arguments, **options):
            async def run():
                return await action(self.caller, *arguments, **options)

            return self.runner.run(run())

        def inventories(self):
            return {holder.name: holder.inventory for holder in self.call(party_actions.gather).holders}

        def totals(self):
            totals = Counter()
            for inventory in self.inventories().values():
                assert min(inventory.purse) >= 0
                totals.update(
                    {item.name: count for item, count, _ in inventory.stacks} | {"copper": inventory.purse.worth}
                )
            return totals

        def attempt(self, effect, action, *arguments, **options):
            try:
                self.call(action, *arguments, **options)
            except Refusal:
                return
            done["actions"] += 1
            self.expected.update(effect)
            newest = self.call(journal_actions.page, None).entries[0]
            if newest.state == "done" and newest.id > len(NAMES):
                self.effects.setdefault(newest.id, effect)

        @rule(to=holders, name=things, count=counts)
        def add(self, to, name, count):
            self.attempt({name: count}, inventory_actions.add, to, name=name, quantity=count, weight=None, notes=None)

        @rule(source=holders, to=holders, name=things, count=counts)
        def give(self, source, to, name, count):
            self.attempt({}, inventory_actions.give, source, to=to, name=name, quantity=count)

        @rule(who=holders, name=things, count=counts)
        def buy(self, who, name, count):
            effect = {name: count, "copper": -SHOP.pick(name).price(count)}
            self.attempt(effect, trade.buy, who, name=name, quantity=count, price=None)

        @rule(who=holders, name=things, count=counts, price=amounts)
        def sell(self, who, name, count, price):
            effect = {name: -count, "copper": copper(price)}
            self.attempt(effect, trade.sell, who, name=name, quantity=count, price=price)

        @rule(source=holders, to=holders, amount=amounts)
        def pay(self, source, to, amount):
            self.attempt({}, coins.give, source, to=to, amount=amount)

        @rule(source=st.none() | holders, amount=amounts)
        def split(self, source, amount):
            self.attempt({} if source else {"copper": copper(amount)}, shares.split, amount=amount, source=source)

        @rule(back=st.integers(1, 8))
        def undo(self, back):
            for entry in list(self.effects)[-back:][:1]:
                self.take_back(entry)

        def take_back(self, entry):
            try:
                result = self.call(undo.undo, entry)
            except Refusal as refusal:
                assert "can't be undone" in str(refusal)  # noqa: PT017
                return False
            done["undos"] += 1
            self.in_order &= entry == list(self.effects)[-1]
            self.undos[result.entry_id] = entry, self.effects.pop(entry)
            self.expected.subtract(self.undos[result.entry_id][1])
            return True

        @rule()
        def redo(self):
            for undo_id in list(self.undos)[-1:]:
                with suppress(Refusal):
                    self.call(undo.redo, undo_id)
                    done["redos"] += 1
                    entry, effect = self.undos.pop(undo_id)
                    self.effects[entry] = effect
                    self.expected.update(self.effects[entry])
                    self.in_order = False

        @invariant()
        def nothing_is_made_or_lost(self):
            assert self.totals() == self.expected

        def teardown(self):
            if not hasattr(self, "runner"):
                return
            with self.runner:
                try:
                    while sum(self.take_back(entry) for entry in reversed(list(self.effects))):
                        pass
                    assert self.totals() == self.expected
                    if self.in_order:
                        assert self.inventories() == self.start
                    if not self.effects:  # out of order, change may have been made in other coins
                        done["restored"] += 1
                        assert holdings(self.inventories()) == holdings(self.start)
                finally:
                    self.runner.run(self.caller.database.close())

    run_state_machine_as_test(Ledger, settings=settings(max_examples=60, stateful_step_count=100))
    assert done["actions"] > 2000
    assert min(done["undos"], done["redos"]) > 50
    assert done["restored"] > 0.9 * done["runs"]


async def test_of_two_who_take_the_last_potion_at_once_only_one_gets_it(tmp_path):
    caller = await joined(tmp_path / "db")
    await inventory_actions.add(caller, "stash", name="Potion of Healing", quantity=1, weight=None, notes=None)
    takers = (
        inventory_actions.give(caller, "stash", to=name, name="Potion of Healing", quantity=None) for name in NAMES
    )
    first, *others = await asyncio.gather(*takers, return_exceptions=True)
    assert first.summary == "Stash gives Potion of Healing to Ann"
    assert all(isinstance(outcome, Refusal) for outcome in others)
    finds, _ = await searching.find(caller, "potion")
    assert [find.holder.name for find in finds] == ["Ann"]
    with pytest.raises(Refusal):
        await inventory_actions.remove(caller, "stash", name="Potion", quantity=None)
    await caller.database.close()
