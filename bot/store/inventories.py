"""Makes inventories of stored rows. They never change, so the same rows give the same one again, unread."""

from functools import lru_cache
from threading import Lock
from typing import NamedTuple

from cachetools import LRUCache, cached
from pydantic_core import from_json

from rules.equipment.inventory import Inventory, Stack
from rules.equipment.items import Item
from rules.equipment.money import Purse

CACHED_TEXT = 2_000_000  # characters of rows, in all
CACHED_ITEMS = 16_384
MAX_CACHED_ITEM_LENGTH = 300


class _Sized(NamedTuple):
    inventory: Inventory
    size: int


def inventory(kind: type[Item], rows: str, purse: Purse, *, coin: str) -> Inventory:
    """`rows` is a JSON list of each stack's facts, quantity and whether it is equipped."""
    return _read(kind, rows, purse, coin).inventory


@cached(LRUCache(CACHED_TEXT, getsizeof=lambda sized: sized.size), key=lambda *parts: parts, lock=Lock())
def _read(kind: type[Item], rows: str, purse: Purse, coin: str) -> _Sized:
    stacks = [
        Stack((_cached_item if len(facts) <= MAX_CACHED_ITEM_LENGTH else _item)(kind, facts), quantity, bool(equipped))
        for facts, quantity, equipped in from_json(rows)
    ]
    return _Sized(Inventory(tuple(stacks), purse, coin), size=len(rows) + MAX_CACHED_ITEM_LENGTH)


def _item(kind: type[Item], facts: str) -> Item:
    return kind.model_validate_json(facts).simplest()


_cached_item = lru_cache(CACHED_ITEMS)(_item)  # most of an inventory that has changed has not
