"""The gear list. It is OED's, in silver and stone; each game reads it in its own coin and unit."""

from collections.abc import Callable, Iterable
from fractions import Fraction
from math import ceil
from typing import Any, NamedTuple

from rules.datafiles import read_csv
from rules.equipment.items import WORN, Inventory, Item
from rules.equipment.money import COPPER, Purse
from rules.equipment.weight import POUNDS
from rules.model import MAX_NAME_LENGTH, Model, Ratio
from rules.text.names import pick
from rules.text.spelling import fold, stem


class _Row(Model):
    name: str
    kind: str
    size: str = ""
    price: int
    bundle: int
    stone: Ratio = Fraction(0)
    damage: str = ""
    armor: int = 0
    pierce: int = 0
    pierce_from: int = 0
    capacity: int = 0
    use: str = ""
    light: int = 0
    heals: str = ""
    notes: str = ""
    also: str = ""


class Listing(NamedTuple):
    """An entry of the gear list: the item, and how many are sold together."""

    item: Item
    bundle: int
    capacity: Fraction | None  # a mule or a cart becomes a container

    def price(self, quantity: int) -> int:
        """In copper. Part of a bundle rounds up."""
        return ceil(self.item.value * quantity)


class Shop:
    """A game's listed gear, found by any usual spelling."""

    def __init__(
        self, coin: str, unit: str, adapt: Callable[[Item], Item] = lambda item: item, *, priced: bool = True
    ) -> None:
        self.coin, self.priced = coin, priced
        self.listings: dict[str, Listing] = {}
        self._by_stem: dict[str, Listing] = {}
        per_stone = Fraction(POUNDS["st"], POUNDS[unit]) if unit else Fraction(0)
        for row in read_csv("rules.equipment", "gear.csv", _Row):
            fields: dict[str, Any] = row.model_dump(include=set(Item.model_fields))
            if row.capacity:
                fields["kind"] = "gear"
            item = Item(
                **fields,
                weight=row.stone * per_stone / row.bundle,
                value=Fraction(row.price * COPPER[coin], row.bundle),
            )
            listing = Listing(adapt(item), row.bundle, row.capacity * per_stone if row.capacity else None)
            self.listings[row.name] = listing
            self._by_stem |= {stem(name): listing for name in (row.name, *row.also.split(";")) if name}

    def listed(self, name: str) -> Listing | None:
        return self._by_stem.get(stem(name))

    def as_held(self, typed: str, inventory: Inventory) -> str:
        """`healing potion` is the Potion of Healing in the inventory, and `bow` its one bow."""
        if typed in inventory.labelled or len(typed) > MAX_NAME_LENGTH:
            return typed
        names = {stem(item.name): item.name for item, _, _ in inventory.stacks}
        if stem(typed) in names:
            return typed
        if (listing := self.listed(typed)) and stem(listing.item.name) in names:
            return listing.item.name
        starting = any(fold(name).startswith(fold(typed)) for name in names.values())
        ending = [name for name in names.values() if stem(name.split()[-1]) == stem(typed)]
        return ending[0] if len(ending) == 1 and not starting else typed

    def pick(self, typed: str) -> Listing:
        return self.listed(typed) or pick(typed, self.listings, "listed gear", advice="Give a price to buy it anyway.")

    def in_coins(self, copper: Fraction | int) -> Purse:
        return Purse.of(int(copper), self.coin)

    def outfit(self, inventory: Inventory, wishes: Iterable[str], bearable: Callable[[Inventory], bool]) -> Inventory:
        """Buy a bundle for each wish. `Chain Mail|Leather` takes the first that purse and back allow."""
        for wish in wishes:
            for listing in (self.listings[name] for name in wish.split("|")):
                item, price = listing.item, self.in_coins(listing.price(listing.bundle))
                if price.worth > inventory.purse.worth:
                    continue
                bought = inventory.paying(price).with_items(item, listing.bundle)
                if item.kind in WORN or (item.damage and not any(held.damage for held in inventory.equipped())):
                    bought = bought.equipping(item, on=True)
                if bearable(bought):
                    inventory = bought
                    break
        return inventory
