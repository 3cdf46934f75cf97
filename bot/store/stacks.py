"""Makes stacks of stored rows. They never change, so the same rows give the same stacks again, unread."""

from functools import lru_cache
from threading import Lock
from typing import NamedTuple

from cachetools import LRUCache, cached
from pydantic_core import from_json

from rules.equipment.inventory import Stack
from rules.equipment.items import Item

CACHED_TEXT = 3_000_000  # characters of rows, in all
MIN_CACHED_TEXT = 5_000  # less is read in no time, and keeping it would only give the collector work
CACHED_ITEMS = 32_768  # more than a campaign may have
MAX_CACHED_ITEM_LENGTH = 300


class _Sized(NamedTuple):
    stacks: tuple[Stack, ...]
    size: int


def read_stacks(kind: type[Item], rows: str) -> tuple[Stack, ...]:
    """`rows` is a JSON list of each stack's facts, quantity and whether it is equipped."""
    return (_cached if len(rows) >= MIN_CACHED_TEXT else _read)(kind, rows).stacks


def _read(kind: type[Item], rows: str) -> _Sized:
    stacks = [
        Stack(
            (_cached_item if len(facts) <= MAX_CACHED_ITEM_LENGTH else read_item)(kind, facts), quantity, bool(equipped)
        )
        for facts, quantity, equipped in from_json(rows)
    ]
    return _Sized(tuple(stacks), size=len(rows))


def read_item(kind: type[Item], facts: str) -> Item:
    return kind.model_validate_json(facts).simplest()


_cached = cached(LRUCache(CACHED_TEXT, getsizeof=lambda sized: sized.size), lock=Lock())(_read)
_cached_item = lru_cache(CACHED_ITEMS)(read_item)  # most of an inventory that has changed has not
