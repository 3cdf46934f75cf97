"""A secret put on a piece after a change must not stop its undo, since the refusal would give the secret away."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from bot.cogs.journal.actions import still_here
from bot.core.unit_of_work import UnitOfWork
from bot.store import holders
from bot.store.records import Holder
from bot.store.rows import Change
from bot.store.stacks import read_item
from rules.equipment.inventory import Inventory, Stack
from rules.equipment.items import Item


class _Moved(NamedTuple):
    """What a change did to one stack. A loss is a gain below zero."""

    holder_id: int
    item: Item
    gain: int


@contextmanager
def set_aside(work: UnitOfWork, changes: list[Change], *, concerned: Iterable[Holder]) -> Iterator[None]:
    """While the changes are reverted, the pieces are as those left them. Then each secret follows its piece back."""
    of_items = _net(change for change in changes if change.table == "items")
    has_secrets = any(holder.inventory.secrets for holder in concerned) or any(
        '"secret":' in change.key[1] for change in of_items
    )
    moved = [_moved(work, change) for change in of_items] if has_secrets else []
    now = still_here(work, {stack.holder_id for stack in moved})
    lifted = [
        (stack, piece)
        for stack in moved
        if stack.gain >= 0 and stack.holder_id in now
        for piece in _with_another_secret(now[stack.holder_id].inventory, stack)
    ]
    for stack, piece in lifted:
        _replace(work, stack.holder_id, piece.item, secret=stack.item.secret, count=piece.quantity)
    yield
    for stack, piece in lifted:
        if source := _source_of(stack, moved):
            count = min(piece.quantity, max(1, -source.gain))
            _replace(work, source.holder_id, source.item, secret=piece.item.secret, count=count)


def _net(changes: Iterable[Change]) -> list[Change]:
    """One for each row that ended up other than it began."""
    net: dict[tuple[object, ...], Change] = {}
    for change in changes:
        net[change.key] = net.get(change.key, change)._replace(after=change.after)
    return [change for change in net.values() if change.before != change.after]


def _with_another_secret(inventory: Inventory, stack: _Moved) -> list[Stack]:
    """Of the pieces that were gained, or the one that was equipped."""
    pieces = inventory.pieces(stack.item, min(max(1, stack.gain), inventory.count(stack.item)))
    return [piece for piece in pieces if piece.item.secret != stack.item.secret]


def _source_of(stack: _Moved, moved: list[_Moved]) -> _Moved | None:
    """None for what was bought or found. Where nothing else changed, the source may have had another name."""
    if not stack.gain:
        return stack
    losses = [other for other in moved if other.gain < 0]
    return next((loss for loss in losses if loss.item.name == stack.item.name or len(moved) == 2), None)


def _moved(work: UnitOfWork, change: Change) -> _Moved:
    holder_id, facts = change.key
    before, after = (row["quantity"] if row else 0 for row in (change.before, change.after))
    return _Moved(holder_id, read_item(work.game.item, facts), after - before)


def _replace(work: UnitOfWork, holder_id: int, item: Item, *, secret: str, count: int) -> None:
    if holder := holders.by_id(work.sql, work.campaign, holder_id):
        changed = holder.with_inventory(holder.inventory.replacing(item, item.with_secret(secret), count))
        work.row_changes += holders.save(work.sql, work.campaign, before=holder, after=changed)
