"""What a list of goods costs, and what it fetches."""

from fractions import Fraction
from math import ceil

from rules.equipment.gear import Listing, Shop
from rules.equipment.items import Item
from rules.equipment.list_parts import QUOTED
from rules.equipment.things import Thing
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
    if thing.value is not None:  # a lute bought for 5 gp is still no treasure
        item = item.replace(value=thing.value, traits=shop.item_called(item.name).traits)
    listed = shop.listings.get(item.base)
    return thing._replace(item=item, quantity=listed.bundle if listed and not thing.counted else thing.quantity)


def cost_of(thing: Thing, shop: Shop) -> int | None:
    """In copper. None for what has no price, which is so of all magic."""
    listed = shop.priced and (thing.item.base or thing.container) and not thing.item.bonus
    return ceil(thing.item.value * thing.quantity) if listed or thing.value is not None else None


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
