"""Items from database format 3 and export version 1, whose names and notes decided their rules."""

import re

from rules.equipment.gear import Shop, traits_suggested_by
from rules.equipment.items import Item, Trait
from rules.text.spelling import fold

_IN_NOTES: dict[Trait, str] = {"throwable": "(?i)throw", "two hands": "two hands", "charge": r"\bcharge\b"}


def upgraded(item: Item, shop: Shop) -> Item:
    """With the base and traits that keep it behaving as it did. No figure of its own changes."""
    guess = shop.item_called(item.name) if fold(item.name) else item
    is_listed = guess.base and guess.kind == item.kind and guess.use == item.use
    traits = list(guess.traits if is_listed else traits_suggested_by(item.name))
    if item.damage:
        traits += [trait for trait, pattern in _IN_NOTES.items() if re.search(pattern, item.notes)]
    if item.kind == "weapon" and item.size == "heavy" and guess.base != "Lance":
        traits.append("two hands")
    if item.heals or item.kind == "ammunition" or item.use in ("food", "oil"):
        traits.append("consumable")
    return item.replace(base=guess.base if is_listed else "", traits=traits)
