"""What a list of goods costs, and what it fetches."""

import re
from fractions import Fraction
from math import ceil

from rules.equipment.gear import Listing, Shop
from rules.equipment.items import Item
from rules.equipment.list_parts import EACH, MONEY, QUOTED
from rules.equipment.things import Thing, each_or_in_all
from rules.refusal import Ambiguous
from rules.text.spelling import fold
from rules.text.wording import quoted


def bundle_of(listing: Listing) -> Thing:
    container = listing if listing.capacity is not None else None
    return Thing(listing.item, listing.bundle, listing.item.name, container)


def as_sold(thing: Thing, shop: Shop, *, has_price: bool) -> Thing:
    """The start of a listed name means that gear, and with no number a shop sells a bundle."""
    item = thing.item
    if (
        not shop.listed(item.name)
        and not QUOTED.search(thing.typed)
        and (listing := _meant(thing, shop, has_price=has_price))
    ):
        item = listing.item.replace(notes=item.notes or listing.item.notes, charges=item.charges)
        thing = thing._replace(container=bundle_of(listing).container)
    listed = shop.listings.get(item.base)
    is_one = has_price and not shop.listed(item.name) and not item.name.endswith("s")  # a candle, though it is a torch
    quantity = listed.bundle if listed and not thing.counted and not is_one else thing.quantity
    if thing.value is None:
        return thing._replace(item=item, quantity=quantity)
    price = _price_of_one(thing, thing.value, quantity)
    stays_listed = listed and listed.bundle > 1 and item.name == item.base  # or rations would not stack
    value = listed.item.value if listed and stays_listed else price
    item = item.replace(value=value, traits=shop.item_called(item.name).traits)  # a bought lute is no treasure
    return thing._replace(item=item, quantity=quantity, value=price)


def _price_of_one(thing: Thing, value: Fraction, quantity: int) -> Fraction:
    """`torches for 1 sp` is the bundle's price, and `20 arrows 1 gp` may be either."""
    if quantity == 1 or re.search(rf"(?i)\b(?:{EACH}|at)\b|@", thing.typed):
        return value
    if not thing.counted:
        return value / quantity
    if re.search(r"(?i)\bfor\b", thing.typed):
        return value
    if bare := re.search(rf"(?i){MONEY}(?=[)\]]?$)", thing.typed):
        raise each_or_in_all(thing.typed, bare[0])
    return value


def cost_of(thing: Thing, shop: Shop) -> int | None:
    """In copper. None for what has no price, which is so of all magic."""
    listed = shop.priced and (thing.item.base or thing.container) and not thing.item.bonus
    if thing.value is not None:
        return ceil(thing.value * thing.quantity)
    return ceil(thing.item.value * thing.quantity) if listed else None


def has_a_value(item: Item, shop: Shop) -> bool:
    """The price of a plain sword says nothing of a `Sword +1`."""
    plain = shop.listings.get(item.base)
    return bool(item.value) and not (item.bonus > 0 and plain and plain.item.value == item.value)


def resale_value(item: Item) -> Fraction:
    """Of one piece, in copper."""
    return item.value if item.is_treasure else item.value / 2


def _meant(thing: Thing, shop: Shop, *, has_price: bool) -> Listing | None:
    name, has_price = thing.item.name, has_price or thing.value is not None
    starting = [listed for listed in shop.listings if fold(listed).startswith(fold(name))]
    if not has_price:
        return shop.pick(name) if starting or not thing.item.base else None
    if len(starting) == 1 and " " in name:
        return shop.listings[starting[0]]
    if starting:  # a Bell need not be Belladonna
        meanings = {listed: listed for listed in starting} | {f"Just {quoted(name)}": f'"{name}"'}
        raise Ambiguous(f"Is {quoted(name)} short for {' or '.join(starting)}?", name, meanings)
    return None
