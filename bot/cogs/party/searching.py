"""Who has a thing, or a sort of thing."""

from typing import NamedTuple

from bot.core.transactions import reads
from bot.core.unit_of_work import UnitOfWork
from bot.store import holders
from bot.store.records import Container, Holder
from rules.equipment.inventory import Stack
from rules.equipment.items import CATEGORIES, Item
from rules.text.names import ranked
from rules.text.spelling import stem

SORTS = (*CATEGORIES, "coins", "containers")
_SYNONYMS = {"armour": "armor", "arms": "weapons", "loot": "treasure", "valuables": "treasure", "money": "coins"}
_SORT_CALLED = {stem(word): sort for word, sort in ({sort: sort for sort in SORTS} | _SYNONYMS).items()}
_MAGIC = tuple(map(stem, ("arcanum", "arcana", "magic", "spells")))
MAX_NEAR_MISSES = 5


class Find(NamedTuple):
    """A holder, and what of theirs matches a search."""

    holder: Holder
    stacks: dict[str, Stack]  # by label
    coins: bool = False


@reads
def find(work: UnitOfWork, typed: str) -> tuple[list[Find], list[str]]:
    """Who has it, those who stayed behind included; or, if nobody, the names that come close."""
    everyone = [holder for holder in holders.everyone(work.sql, work.campaign) if not holder.hidden]
    key = stem(typed)
    if finds := [found for holder in everyone if (found := _in_holder(holder, key))]:
        return finds, []
    names = {stack.item.name for holder in everyone for stack in holder.inventory.stacks}
    return [], ranked(typed, names)[:MAX_NEAR_MISSES]


def _is_called(item: Item, key: str) -> bool:
    if item.powers and (key in _MAGIC or key in stem(item.powers)):
        return True
    return key in stem(item.name) or key in stem(item.base)


def _in_holder(holder: Holder, key: str) -> Find | None:
    sort, held = _SORT_CALLED.get(key), holder.inventory.labelled
    if isinstance(holder, Container) and (
        sort == "containers" or key in map(stem, (holder.name, *holder.name.split()))
    ):
        return Find(holder, held, coins=True)
    if sort:  # a Light Crossbow is no light, but Dragon Armor is worth a mention as armor
        stacks = {
            label: stack
            for label, stack in held.items()
            if stack.item.category == sort or stem(stack.item.name.split()[-1]) == key
        }
    else:
        stacks = {label: stack for label, stack in held.items() if _is_called(stack.item, key)}
    coins = sort in ("coins", "treasure") and holder.inventory.purse.worth > 0
    return Find(holder, stacks, coins) if stacks or coins else None
