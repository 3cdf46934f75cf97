"""Mules, carts and chests."""

from dataclasses import replace

from bot.core.results import ActionResult
from bot.core.transactions import writes
from bot.core.unit_of_work import UnitOfWork
from bot.store import holders
from bot.store.records import STASH, Container, Holder
from rules.equipment.gear import Listing
from rules.equipment.inventory import Inventory
from rules.equipment.items import Item
from rules.equipment.weight import read_weight
from rules.refusal import Refusal
from rules.text.numbering import first_free_name
from rules.text.spelling import stem
from rules.text.wording import series


@writes
def put(work: UnitOfWork, name: str, capacity: str | None) -> ActionResult:
    """Add a container, or change the capacity of one."""
    work.require_control(work.holder(STASH))
    game, existing = work.game, holders.by_name(work.sql, work.campaign, name)
    listing = game.shop.listed(name)
    limit = None
    if capacity:
        limit = read_weight(capacity, game.unit)
    elif listing and listing.capacity:
        limit = listing.capacity
    if isinstance(existing, Container) and capacity:
        work.save(replace(work.known([existing])[0], capacity=limit))
        return work.record(f"{existing.name}'s capacity is changed")
    container = work.add(Container(0, work.free_name(name), Inventory(), unit=game.unit, capacity=limit))
    return work.record(f"The party gains {container.name}", [f"/item give puts things in it. {_room(container)}"])


@writes
def remove(work: UnitOfWork, name: str) -> ActionResult:
    container = work.holder(name, whole_name=True)
    _take_away(work, container)
    return work.record(f"The party gives up {container.name}")


def acquire(work: UnitOfWork, listing: Listing, quantity: int) -> str:
    """Listed ones are numbered as they come: Mule, Mule 2."""
    names = []
    for _ in range(quantity):
        name = first_free_name(listing.item.name, lambda name: holders.by_name(work.sql, work.campaign, name))
        work.add(Container(0, name, Inventory(), unit=work.game.unit, capacity=listing.capacity or None))
        names.append(name)
    return f"{series(names)} (a container for the party)"


def given_up(work: UnitOfWork, seller: Holder, name: str) -> Item | None:
    """If the name is a container's and no item's, take it away, and give what it is listed as."""
    container = holders.by_name(work.sql, work.campaign, name)
    if not isinstance(container, Container):
        return None
    if any(stem(stack.item.name) == stem(name) for stack in seller.inventory.stacks):
        return None
    if container.id == seller.id:
        raise Refusal(f"{container.name} can't sell itself. Name a character to take the coins.")
    _take_away(work, work.known([container])[0])
    listing = work.game.shop.listed(container.name.rstrip("0123456789 "))
    return Item(name=container.name).replace(value=listing.item.value if listing else 0)


def _take_away(work: UnitOfWork, container: Holder) -> None:
    if not isinstance(container, Container) or container.name == STASH:
        raise Refusal(f"{container.name} is not a container that can be taken away.")
    work.require_control(container)
    if container.inventory.stacks or container.inventory.purse.worth:
        raise Refusal(f"{container.name} is not empty. /item give and /coins give, with from, unload it.")
    work.delete(container)


def _room(container: Container) -> str:
    return f"Load {container.load}." if container.capacity is not None else ""
