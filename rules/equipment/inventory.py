"""All that a holder has."""

import re
from collections import defaultdict
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from itertools import takewhile
from operator import eq
from typing import NamedTuple

from rules.equipment import labels
from rules.equipment.items import WORN, Item, Kind
from rules.equipment.money import Purse
from rules.model import MAX_NUMBER
from rules.refusal import Ambiguous, NotHeld, Refusal
from rules.text.names import pick, ranked
from rules.text.spelling import fold, stem
from rules.text.wording import quoted

MAX_KINDS = 500


class Stack(NamedTuple):
    """So many pieces of one item."""

    item: Item
    quantity: int
    equipped: bool = False  # one of them is worn or in hand


@dataclass(frozen=True)
class Inventory:
    """All that a holder has: stacks of items, and a purse.

    Pieces that differ only by a secret are stored apart, but are shown, found, counted and changed as one stack.
    """

    stacks: tuple[Stack, ...] = ()
    purse: Purse = Purse()  # noqa: RUF009 (a tuple)
    coin: str = field(default="gp", compare=False)  # the largest that values are told in

    @property
    def worth(self) -> Fraction:
        """Of the items at list price, in copper."""
        return sum((item.value * quantity for item, quantity, _ in self.stacks if item.value), Fraction(0))

    @cached_property
    def apparent(self) -> tuple[Stack, ...]:
        """The stacks that players see. Each stands under the item of the piece that would leave it first."""
        if not self.secrets:
            return self.stacks
        merged: dict[Item, Stack] = {}
        for stack in sorted(self.stacks, key=lambda stack: (stack.equipped and stack.quantity == 1, stack.item.secret)):
            first = merged.get(seen := stack.item.as_seen, Stack(stack.item, 0))
            merged[seen] = Stack(first.item, first.quantity + stack.quantity, first.equipped or stack.equipped)
        return tuple(merged[seen] for seen in dict.fromkeys(stack.item.as_seen for stack in self.stacks))

    @property
    def secrets(self) -> list[Stack]:
        return [stack for stack in self.stacks if stack.item.secret]

    def without_secrets(self) -> "Inventory":
        return replace(self, stacks=tuple(stack._replace(item=stack.item.as_seen) for stack in self.apparent))

    def with_secrets_of(self, old: "Inventory") -> "Inventory":
        """Each of another inventory's secrets, on the same thing here, or failing that on one of its name."""
        inventory = self
        for item, quantity, _ in old.secrets:
            plain = [stack for stack in inventory.stacks_named(item.name) if not stack.item.secret]
            if heir := max(plain, key=lambda stack: stack.item == item.as_seen, default=None):
                inventory = inventory.replacing(
                    heir.item, heir.item.with_secret(item.secret), min(quantity, heir.quantity)
                )
        return inventory

    @cached_property
    def labelled(self) -> dict[str, Stack]:
        """Every stack under a label of its own, which says how it differs from others of its name."""
        names = labels.distinct([stack.item for stack in self.apparent], self.coin)
        return dict(zip(names, self.apparent, strict=True))

    def label_of(self, item: Item) -> str:
        return next((label for label, stack in self.labelled.items() if _alike(stack.item, item)), item.label)

    def equipped(self, *kinds: Kind) -> list[Item]:
        return [item for item in self._equipped if not kinds or item.kind in kinds]

    @cached_property
    def _equipped(self) -> list[Item]:
        return [item for item, _, equipped in self.stacks if equipped]

    @cached_property
    def weight(self) -> tuple[int, int]:
        """Of the items, as a ratio. Adding Fractions one by one would be the slowest part of a sheet."""
        top, bottom = 0, 1
        for item, quantity, _ in self.stacks:
            share, parts = item.weight.as_integer_ratio()
            if bottom % parts:
                top, bottom = top * parts, bottom * parts
            top += share * quantity * (bottom // parts)
        return top, bottom

    @property
    def rations(self) -> int:
        return sum(quantity for item, quantity, _ in self.stacks if item.is_ration)

    @property
    def is_empty(self) -> bool:
        return not self.stacks and not self.purse.worth

    def stacks_named(self, name: str) -> list[Stack]:
        return [stack for stack in self.stacks if stack.item.name == name]

    def apart_from(self, other: "Inventory") -> list[Stack]:
        """The stacks that another inventory doesn't have just so."""
        # Most of the two are alike, at the start and at the end.
        start = _alike_at_start(self.stacks, other.stacks)
        mine, theirs = self.stacks[start:], other.stacks[start:]
        end = _alike_at_start(mine[::-1], theirs[::-1])
        by_name = defaultdict(list)  # since hashing a whole item is slow
        for stack in theirs[: len(theirs) - end]:
            by_name[stack.item.name].append(stack)
        return [stack for stack in mine[: len(mine) - end] if stack not in by_name[stack.item.name]]

    def count(self, item: Item) -> int:
        return sum(stack.quantity for stack in self.stacks_like(item))

    def stacks_like(self, item: Item) -> list[Stack]:
        """Its own stack, and then those that only a secret tells from it."""
        alike = [stack for stack in self.stacks_named(item.name) if _alike(stack.item, item)]
        return sorted(alike, key=lambda stack: (stack.item.secret != item.secret, stack.equipped))

    def pieces(self, item: Item, quantity: int) -> list[Stack]:
        """What `without` takes, each piece with its own secret. Whoever is given them must receive these."""
        held = self.count(item)
        if quantity > held:
            raise Refusal(f"That takes {quantity:,} × {item.label}, and there {'is' if held == 1 else 'are'} {held:,}.")
        taken = []
        for stack in self.stacks_like(item):
            if share := min(quantity, stack.quantity):
                taken.append(Stack(stack.item, share))
                quantity -= share
        return taken

    def find(self, typed: str, owner: str) -> Stack:
        """The stack that a typed name means. Where it could be several, that is a question."""
        if typed in self.labelled:
            return self.labelled[typed]
        found = self._meant_by(typed)
        if len(found) == 1:
            return self.labelled[found[0]]
        if found:
            meanings = {label: labels.for_a_list(label) for label in found}
            raise Ambiguous(f"{quoted(typed)} could be {' or '.join(found[:10])}. Which one?", typed, meanings)
        try:
            return pick(typed, self.labelled, "item", where=f" with {owner}")
        except Ambiguous as question:
            # An answer would drop these words.
            if re.search(r"(?i)\b(?:but|except|half|twice|x\d+|(?:for|at) \d\w*)\b", typed):
                raise Refusal(f"{question} Give its name, with any number before it.") from None
            raise
        except Refusal as refusal:
            if ranked(typed, self.labelled):  # it is here, and was typed with more words
                raise
            raise NotHeld(str(refusal), typed) from None

    def ask_if_there_is_another(self, typed: str, item: Item) -> None:
        """Whoever has a Sword +1, or their father's, may well call it their sword. So with a ring that has powers."""
        if typed in self.labelled or item.bonus or stem(typed) != stem(item.base or item.name):
            return
        alike = {
            label: other
            for label, (other, _, _) in self.labelled.items()
            if (other.name == item.name and other.powers) or (item.kind != "gear" and other.base == item.base)
        }
        if others := [
            label for label, other in alike.items() if other != item and (other.bonus or other.name == item.name)
        ]:
            own = [label for label, (other, _, _) in self.labelled.items() if other == item]
            meanings = {label: label if label in own else labels.for_a_list(label) for label in (*own, *others)}
            raise Ambiguous(f"Is that {' or '.join(meanings)}?", typed, meanings)

    def could_mean(self, typed: str) -> bool:
        return bool(self._meant_by(typed))

    def meant_by(self, typed: str) -> list[Item]:
        """Those of that name, whatever state they are in, or else those that fit best."""
        named = [item for item, _, _ in self.labelled.values() if stem(item.name) == stem(typed)]
        return named or [self.labelled[label].item for label in self._meant_by(typed)]

    def _meant_by(self, typed: str) -> list[str]:
        """The labels that fit best: in just these words, or else by name, or else in part."""
        wanted, items = labels.words(typed), {label: stack.item for label, stack in self.labelled.items()}
        if exact := [label for label in items if labels.words(label) == wanted]:
            return exact
        if named := [label for label, item in items.items() if stem(item.name) == stem(typed)]:
            return named
        return [
            label
            for label, item in items.items()
            if fold(typed)
            and (fold(label).startswith(fold(typed)) or labels.describes(wanted, item, label=label, coin=self.coin))
        ]

    def as_spelled(self, item: Item) -> Item:
        if self.count(item):
            return item
        key = stem(item.name)
        spelling = next((other.name for other, _, _ in self.stacks if stem(other.name) == key), item.name)
        return item if spelling == item.name else item.replace(name=spelling)

    def with_items(self, item: Item, quantity: int = 1, *, limit: bool = True) -> "Inventory":
        """More of an item, under the spelling that the inventory already has for it."""
        item = self.as_spelled(item)
        held = self._held(item)
        _within_limit(held + quantity)
        if held:
            return self._with_count(item, held + quantity)
        if limit and len(self.stacks) >= MAX_KINDS:
            raise Refusal(f"A holder has at most {MAX_KINDS} kinds of item. Remove one, or give it away.")
        stacks = sorted((*self.stacks, Stack(item, quantity)), key=lambda stack: stack.item.name)
        return replace(self, stacks=tuple(stacks))

    def absorbing(self, other: "Inventory") -> "Inventory":
        """All that another holds, whatever the limit on kinds: nothing of the dead may be lost."""
        spellings = {stem(item.name): item.name for item, _, _ in self.stacks}
        merged = {stack.item: stack for stack in self.stacks}
        for item, quantity, _ in other.stacks:
            name = spellings.setdefault(stem(item.name), item.name)
            item = item if name == item.name else item.replace(name=name)
            held = merged.get(item, Stack(item, 0))
            merged[item] = held._replace(quantity=_within_limit(held.quantity + quantity))
        return replace(self, stacks=tuple(merged.values()), purse=self.purse.plus(other.purse))

    def without(self, item: Item, quantity: int = 1) -> "Inventory":
        inventory = self
        for piece, count, _ in self.pieces(item, quantity):
            inventory = inventory._with_count(piece, self._held(piece) - count)
        return inventory

    def changing(self, item: Item, changed: Item, quantity: int = 1) -> "Inventory":
        """Some pieces of a stack become something else, and keep their secrets."""
        inventory = self
        for piece, count, _ in self.pieces(item, quantity):
            inventory = inventory.replacing(piece, changed.with_secret(piece.secret), count)
        return inventory

    def replacing(self, item: Item, changed: Item, quantity: int) -> "Inventory":
        """Pieces of exactly this item become exactly that one, and stay equipped if they were."""
        inventory = self.without(item, quantity).with_items(changed, quantity, limit=quantity < self.count(item))
        if item in self.equipped() and item not in inventory.equipped():
            return inventory.equipping(changed, on=True)
        return inventory

    def equipping(self, item: Item, *, on: bool) -> "Inventory":
        """Nobody wears two suits of armor, so putting one on takes the other off."""
        if on and any(stack.equipped for stack in self.stacks_like(item)):
            return self

        def after(stack: Stack) -> Stack:
            if _alike(stack.item, item):
                return stack._replace(equipped=on and stack.item.secret == item.secret)
            displaced = on and stack.equipped and item.kind in WORN and stack.item.kind == item.kind
            return stack._replace(equipped=False) if displaced else stack

        return replace(self, stacks=tuple(map(after, self.stacks)))

    def earning(self, coins: Purse) -> "Inventory":
        return replace(self, purse=self.purse.plus(coins))

    def paying(self, price: Purse) -> "Inventory":
        return replace(self, purse=self.purse.less(price))

    def _held(self, item: Item) -> int:
        place = self._place(item)
        return self.stacks[place].quantity if place >= 0 else 0

    def _with_count(self, item: Item, quantity: int) -> "Inventory":
        place = self._place(item)
        changed = (Stack(item, quantity, self.stacks[place].equipped),) if quantity else ()
        return replace(self, stacks=self.stacks[:place] + changed + self.stacks[place + 1 :])

    def _place(self, item: Item) -> int:
        """-1 if it is not here."""
        name = item.name
        for place, stack in enumerate(self.stacks):
            if stack.item.name == name and _same(stack.item, item):
                return place
        return -1


def _alike_at_start(one: tuple[Stack, ...], other: tuple[Stack, ...]) -> int:
    return len(one) if one is other else sum(takewhile(bool, map(eq, one, other)))


def _within_limit(quantity: int) -> int:
    if quantity > MAX_NUMBER:
        raise Refusal("A stack holds at most 10^15 pieces.")
    return quantity


def _alike(one: Item, other: Item) -> bool:
    return one.name == other.name and _same(one.as_seen, other.as_seen)


def _same(one: Item, other: Item) -> bool:
    return one is other or (one.name == other.name and one == other)
