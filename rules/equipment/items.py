"""Items, and the inventory that holds them."""

from collections import defaultdict
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import Literal, NamedTuple

from pydantic import Field
from pydantic_core import to_json

from rules.equipment.money import Purse
from rules.model import MAX_NUMBER, Count, Model, Name, Note, Ratio, Signed, Words
from rules.refusal import Advice, Refusal, Remedy
from rules.text.names import pick
from rules.text.spelling import fold, stem
from rules.text.wording import counted

MAX_KINDS = 500
PLATE = 6  # better than no armor

Kind = Literal["gear", "weapon", "missile weapon", "ammunition", "armor", "shield", "helmet"]
WORN: tuple[Kind, ...] = ("armor", "shield", "helmet")


class Item(Model):
    """One piece. Pieces that are equal in every field stack; a half-used one stands apart."""

    # These make up `key`: add fields with defaults, and never reorder them.
    name: Name
    kind: Kind = "gear"
    size: Literal["", "light", "medium", "heavy"] = ""
    weight: Ratio = Field(Fraction(0), description="Of one piece, in the game's unit.")
    value: Ratio = Field(Fraction(0), description="Of one piece, in copper.")
    damage: Words = ""
    armor: Signed = 0
    bonus: Signed = 0
    pierce: Count = Field(0, description="Bonus to hit armor that is `pierce_from` or more better than none.")
    pierce_from: Count = 0
    charges: Count | None = None
    light: Count = Field(0, description="Minutes of light left in it.")
    flame: Literal["", "lit", "out"] = ""
    use: Literal["", "food", "torch", "lantern", "oil"] = ""
    heals: Words = ""
    notes: Note = ""

    @property
    def key(self) -> str:
        """JSON that tells it from every unlike item. The notes come last, after any fields that a game adds."""
        fields = self.model_dump(mode="json", exclude_defaults=True)
        return to_json(dict(sorted(fields.items(), key=lambda pair: pair[0] == "notes"))).decode()

    def simplest(self) -> "Item":
        """A game's subclass gives a plain item here, if it has none of the added fields."""
        return self

    @property
    def label(self) -> str:
        marks = self.marks
        return f"{self.name} ({', '.join(marks)})" if marks else self.name

    @property
    def marks(self) -> list[str]:
        """What tells it from a fresh one."""
        marks = []
        if self.bonus and f"{self.bonus:+}" not in self.name:
            marks.append(f"{self.bonus:+}")
        if self.charges is not None:
            marks.append(counted(self.charges, "charge"))
        if self.flame:
            marks.append(f"{self.flame}, {self.light} min left")
        return marks

    @property
    def statistics(self) -> list[str]:
        figures = []
        if self.damage:
            figures.append(self.damage)
        if self.armor:
            figures.append(f"armor {self.armor:+}")
        if self.heals:
            figures.append(f"heals {self.heals}")
        if self.pierce:
            pierced = "chain or better" if self.pierce_from < PLATE else "plate"
            figures.append(f"{self.pierce:+} to hit {pierced}")
        return figures


class Stack(NamedTuple):
    """So many pieces of one item."""

    item: Item
    quantity: int
    equipped: bool = False  # one of them is worn or in hand


@dataclass(frozen=True)
class Inventory:
    """All that a holder has: stacks of items, and a purse."""

    stacks: tuple[Stack, ...] = ()
    purse: Purse = Purse()  # noqa: RUF009 (a tuple)

    @property
    def worth(self) -> Fraction:
        """Of the items at list price, in copper."""
        return sum((item.value * quantity for item, quantity, _ in self.stacks if item.value), Fraction(0))

    @cached_property
    def labelled(self) -> dict[str, Stack]:
        """Every stack under a label of its own."""
        labels: dict[str, Stack] = {}
        for stack in self.stacks:
            label = plain = stack.item.label
            number = 1
            while label in labels:
                number += 1
                label = f"{plain} #{number}"
            labels[label] = stack
        return labels

    def equipped(self, *kinds: Kind) -> list[Item]:
        return [item for item, _, equipped in self.stacks if equipped and (not kinds or item.kind in kinds)]

    @property
    def is_empty(self) -> bool:
        return not self.stacks and not self.purse.worth

    def stacks_named(self, name: str) -> list[Stack]:
        return [stack for stack in self.stacks if stack.item.name == name]

    def apart_from(self, other: "Inventory") -> list[Stack]:
        """The stacks that another inventory doesn't have just so."""
        theirs = defaultdict(list)  # by name, since hashing a whole item is slow
        for stack in other.stacks:
            theirs[stack.item.name].append(stack)
        return [stack for stack in self.stacks if stack not in theirs[stack.item.name]]

    def count(self, item: Item) -> int:
        place = self._place(item)
        return self.stacks[place].quantity if place >= 0 else 0

    def find(self, typed: str, owner: str) -> Stack:
        """The stack that a typed name means."""
        if typed in self.labelled:
            return self.labelled[typed]
        key, folded = stem(typed), fold(typed)
        alike = {label: stack for label, stack in self.labelled.items() if stem(stack.item.name) == key}
        exact = [stack for label, stack in self.labelled.items() if fold(label) == folded]
        if exact:
            return exact[0]
        for label, stack in alike.items():
            if len(alike) == 1 or stem(label) == key:
                return stack
        if alike:
            raise Refusal(f"{owner} has more than one kind of that: {'; '.join(alike)}. Which one?")
        return pick(typed, self.labelled, "item", where=f" with {owner}", advice=Advice(Remedy.ADD_ITEM, "adds one"))

    def with_items(self, item: Item, quantity: int = 1, *, limit: bool = True) -> "Inventory":
        """More of an item, under the spelling that the inventory already has for it."""
        held = self.count(item)
        if not held:
            key = stem(item.name)
            spelling = next((other.name for other, _, _ in self.stacks if stem(other.name) == key), item.name)
            if spelling != item.name:
                item = item.replace(name=spelling)
                held = self.count(item)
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
        return Inventory(tuple(merged.values()), self.purse.plus(other.purse))

    def without(self, item: Item, quantity: int = 1) -> "Inventory":
        held = self.count(item)
        if quantity > held:
            raise Refusal(f"That takes {quantity:,} × {item.label}, and there {'is' if held == 1 else 'are'} {held:,}.")
        return self._with_count(item, held - quantity) if held else self

    def changing(self, item: Item, changed: Item, quantity: int = 1) -> "Inventory":
        """Some pieces of a stack become something else, and stay equipped if they were."""
        inventory = self.without(item, quantity).with_items(changed, quantity, limit=quantity < self.count(item))
        if item in self.equipped() and item not in inventory.equipped():
            return inventory.equipping(changed, on=True)
        return inventory

    def equipping(self, item: Item, *, on: bool) -> "Inventory":
        """Nobody wears two suits of armor, so putting one on takes the other off."""

        def after(stack: Stack) -> Stack:
            if _same(stack.item, item):
                return stack._replace(equipped=on)
            displaced = on and stack.equipped and item.kind in WORN and stack.item.kind == item.kind
            return stack._replace(equipped=False) if displaced else stack

        return replace(self, stacks=tuple(map(after, self.stacks)))

    def earning(self, coins: Purse) -> "Inventory":
        return replace(self, purse=self.purse.plus(coins))

    def paying(self, price: Purse) -> "Inventory":
        return replace(self, purse=self.purse.less(price))

    def _with_count(self, item: Item, quantity: int) -> "Inventory":
        place = self._place(item)
        changed = (Stack(item, quantity, self.stacks[place].equipped),) if quantity else ()
        return Inventory(self.stacks[:place] + changed + self.stacks[place + 1 :], self.purse)

    def _place(self, item: Item) -> int:
        """-1 if it is not here."""
        name = item.name
        for place, stack in enumerate(self.stacks):
            if stack.item.name == name and _same(stack.item, item):
                return place
        return -1


def _within_limit(quantity: int) -> int:
    if quantity > MAX_NUMBER:
        raise Refusal("A stack holds at most 10^15 pieces.")
    return quantity


def _same(one: Item, other: Item) -> bool:
    return one is other or (one.name == other.name and one == other)
