"""Goods and coins under thousands of random actions, straight against the store."""

import asyncio
from collections import Counter
from contextlib import suppress
from math import ceil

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
from bot.cogs.party import searching
from bot.cogs.treasure import splitting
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
# Each with its value in copper. The gems share a name.
VALUES = {"Gem (5 gp)": 500, "Gem (50 gp)": 5000} | {
    name: SHOP.pick(name).item.value for name in ("Torch", "Rope", "Arrow")
}
lists = st.dictionaries(st.sampled_from(list(VALUES)), st.integers(1, 3), min_size=1, max_size=3)
MIN_DONE = {"actions": 800, "lists": 100, "undos": 25, "redos": 10}
MAX_ROUNDS = 25
amounts = st.tuples(st.integers(1, 100), st.sampled_from(["gp", "sp", "cp"])).map(lambda pair: f"{pair[0]}{pair[1]}")


def copper(amount):
    return read_coins(amount, "gp", None)[0].worth


def typed(goods):
    return ", ".join(f"{count} {label}" for label, count in goods.items())


def effect_of(goods, sign=1):
    """Pieces, by their name and value, and what they are worth together."""
    effect = Counter()
    for label, count in goods.items():
        effect.update({(label.split(" (")[0], VALUES[label]): sign * count, "value": sign * count * VALUES[label]})
    return effect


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

            # On Python 3.11, Runner.run writes out each result's repr, which takes longer than the action.
            return self.runner.get_loop().run_until_complete(run())

        def inventories(self):
            return {holder.name: holder.inventory for holder in self.call(party_actions.gather).holders}

        def totals(self):
            totals = Counter()
            for inventory in self.inventories().values():
                assert min(inventory.purse) >= 0
                totals.update({"copper": inventory.purse.worth, "value": inventory.worth})
                for item, count, _ in inventory.stacks:
                    totals[item.name, item.value] += count
            return totals

        def attempt(self, effect, action, *arguments, **options):
            try:
                self.call(action, *arguments, **options)
            except Refusal:
                return
            if "," in options.get("name", ""):
                done["lists"] += 1
            done["actions"] += 1
            self.expected.update(effect)
            newest = self.call(journal_actions.page, None).entries[0]
            if newest.state == "done" and newest.id > len(NAMES):
                self.effects.setdefault(newest.id, effect)

        @rule(to=holders, name=things, count=counts)
        def add(self, to, name, count):
            self.attempt(
                effect_of({name: count}), inventory_actions.add, to, name=name, quantity=count, weight=None, notes=None
            )

        @rule(source=holders, to=holders, name=things, count=counts)
        def give(self, source, to, name, count):
            self.attempt({}, inventory_actions.give, source, to=to, name=name, quantity=count)

        @rule(who=holders, name=things, count=counts)
        def buy(self, who, name, count):
            effect = {**effect_of({name: count}), "copper": -SHOP.pick(name).price(count)}
            self.attempt(effect, trade.buy, who, name=name, quantity=count, price=None)

        @rule(who=holders, name=things, count=counts, price=amounts)
        def sell(self, who, name, count, price):
            effect = {**effect_of({name: count}, -1), "copper": copper(price)}
            self.attempt(effect, trade.sell, who, name=name, quantity=count, price=price)

        @rule(to=holders, goods=lists, amount=amounts)
        def add_list(self, to, goods, amount):
            effect, name = {**effect_of(goods), "copper": copper(amount)}, f"{typed(goods)}, {amount}"
            self.attempt(effect, inventory_actions.add, to, name=name, quantity=None, weight=None, notes=None)

        @rule(source=holders, to=holders, name=lists.map(typed) | st.sampled_from(["all", "all gems, 1 gp"]))
        def give_list(self, source, to, name):
            self.attempt({}, inventory_actions.give, source, to=to, name=name, quantity=None)

        @rule(who=holders, goods=lists)
        def buy_list(self, who, goods):
            cost = sum(ceil(VALUES[label] * count) for label, count in goods.items())
            self.attempt(
                {**effect_of(goods), "copper": -cost}, trade.buy, who, name=typed(goods), quantity=None, price=None
            )

        @rule(who=holders, goods=lists)
        def sell_list(self, who, goods):
            takings = sum(VALUES[label] * count // (1 if "Gem" in label else 2) for label, count in goods.items())
            effect = {**effect_of(goods, -1), "copper": takings}
            self.attempt(effect, trade.sell, who, name=typed(goods), quantity=None, price=None)

        @rule(source=holders, goods=lists)
        def remove_list(self, source, goods):
            self.attempt(effect_of(goods, -1), inventory_actions.remove, source, name=typed(goods), quantity=None)

        @rule(source=holders, to=holders, amount=amounts)
        def pay(self, source, to, amount):
            self.attempt({}, coins.give, source, to=to, amount=amount)

        @rule(source=st.none() | holders, amount=amounts)
        def split(self, source, amount):
            self.attempt({} if source else {"copper": copper(amount)}, splitting.split, amount=amount, source=source)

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

    # Hypothesis favours some rules in each run, so go on until every kind has had its turn, whatever the seed.
    for number in range(MAX_ROUNDS):
        run_state_machine_as_test(seed(number)(Ledger), settings=settings(max_examples=8, stateful_step_count=100))
        if done >= Counter(MIN_DONE):
            break
    assert done >= Counter(MIN_DONE)
    assert done["restored"] > done["runs"] / 2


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
