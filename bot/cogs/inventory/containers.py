"""Mules, carts and chests."""

import re
from dataclasses import replace

from bot.core.questions import Question, Reading
from bot.core.results import ActionResult
from bot.core.transactions import writes
from bot.core.unit_of_work import UnitOfWork
from bot.store import holders
from bot.store.records import STASH, Container, Holder
from rules.equipment.gear import Listing, main_words
from rules.equipment.inventory import Inventory
from rules.equipment.items import Item
from rules.equipment.weight import read_weight
from rules.refusal import Refusal
from rules.text.names import require_only_one
from rules.text.numbering import first_free_name
from rules.text.spelling import fold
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
    require_only_one(name)
    if re.match(r"(?i)(?:remove|delete|rename|empty|sell) ", name) and work.named(name.partition(" ")[2]):
        raise Refusal("Give just its name. The options remove, rename and empty_to say what to do with it.")
    container = work.add(Container(0, work.free_name(name), Inventory(), unit=game.unit, capacity=limit))
    return work.record(f"The party gains {container.name}", [f"/item give puts things in it. {_room(container)}"])


@writes
def change(
    work: UnitOfWork, name: str, *, rename: str | None, capacity: str | None, empty_to: str | None
) -> ActionResult:
    container, done = _own_container(work, work.holder(name)), []
    if empty_to:
        done.append(_unload(work, container, empty_to))
        container = _own_container(work, work.holder(container.id))
    if capacity:
        container = work.save(replace(container, capacity=read_weight(capacity, work.game.unit)))
        done.append(f"{container.name}'s capacity is changed")
    if rename:
        renamed = work.save(replace(container, name=work.free_name(rename, container)))
        done.append(f"{container.name} is now called {renamed.name}")
    return work.record(done[0], done[1:])


@writes
def remove(work: UnitOfWork, name: str, empty_to: str | None = None) -> ActionResult:
    container = _own_container(work, work.holder(name, whole_name=True))
    if not container.inventory.is_empty and not empty_to:
        raise Question(f"{container.name} is not empty.", [Reading("Empty it into the stash", {"empty_to": STASH})])
    remarks = take_away(work, container, empty_to or STASH)
    return work.record(f"The party gives up {container.name}", remarks)


def acquire(work: UnitOfWork, listing: Listing, quantity: int) -> str:
    """Listed ones are numbered as they come: Mule, Mule 2."""
    names = []
    for _ in range(quantity):
        name = first_free_name(listing.item.name, lambda name: holders.by_name(work.sql, work.campaign, name))
        work.add(Container(0, name, Inventory(), unit=work.game.unit, capacity=listing.capacity or None))
        names.append(name)
    return f"{series(names)} (a container for the party)"


def called(work: UnitOfWork, name: str) -> Container | None:
    """By its whole name, or either word of Bess the Mule, if no other has it."""
    found = work.named(name) or work.named(re.sub("(?i)^the ", "", name))
    if not found:
        containers = (listed for listed in work.listed() if listed.player_id is None)
        named_so = [work.holder(one.id) for one in containers if fold(name) in fold(one.name).split(" the ")]
        found = named_so[0] if len(named_so) == 1 else None
    return _own_container(work, work.holder(found.id)) if isinstance(found, Container) else None


def as_item(work: UnitOfWork, container: Container) -> Item:
    """With the value that it is listed at, if its name tells: `Mule 2`, or `Bess the Mule`."""
    words = main_words(container.name)
    listings = (work.game.shop.listed(" ".join(words[start:])) for start in range(len(words)))
    return Item(name=container.name).replace(value=next((found.item.value for found in listings if found), 0))


def take_away(work: UnitOfWork, container: Container, empty_to: str = STASH) -> list[str]:
    """Says where its load went, if it had one."""
    remarks = [] if container.inventory.is_empty else [f"{_unload(work, container, empty_to)}."]
    work.delete(work.holder(container.id))
    return remarks


def _unload(work: UnitOfWork, container: Container, to: str) -> str:
    _, receiver = work.two_ends(container.id, to)
    if container.inventory.is_empty:
        raise Refusal(f"{container.name} is empty already.")
    work.save(container.with_inventory(Inventory()))
    for stack in container.inventory.stacks:
        receiver = receiver.receiving(stack.item, stack.quantity)
    work.save(receiver.with_inventory(receiver.inventory.earning(container.inventory.purse)))
    return f"{container.name}'s load goes to {receiver.name}"


def _own_container(work: UnitOfWork, holder: Holder) -> Container:
    if not isinstance(holder, Container) or holder.name == STASH:
        raise Refusal(f"{holder.name} is not a container that can be changed or taken away.")
    return work.require_control(holder)


def _room(container: Container) -> str:
    return f"Load {container.load}." if container.capacity is not None else ""
