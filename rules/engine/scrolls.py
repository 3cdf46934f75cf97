"""A scroll's spells, which its name or its notes give. Each is read once."""

import re

from rules.equipment.items import Item
from rules.equipment.labels import words
from rules.equipment.list_parts import number_in
from rules.equipment.phrasing.patterns import ONES
from rules.refusal import Ambiguous
from rules.text.spelling import fold
from rules.text.wording import series

FROM = " from "  # between a spell and its scroll
_SO_MANY = re.compile(rf"(?i)\b(\d|{ONES}) spells\b:?")


def spells_on(item: Item) -> list[str]:
    """Those of a `scroll of sleep and light`, or a `scroll (sleep, light)`."""
    named = _in_its_name(item) or _SO_MANY.sub("", item.notes).strip()
    if not _is_a_scroll(item) or not named or item.charges is not None or item.powers:
        return []
    spells = [named] if re.search(r"(?i) from |food and", named) else re.split(", and |, | and ", named)
    return spells if number_told(item) in (0, len(spells)) else []


def number_told(item: Item) -> int:
    """That of a `scroll of 3 spells`."""
    told = _SO_MANY.search(f"{item.name} {item.notes}")
    return number_in(told[1].lower()) if told and _is_a_scroll(item) else 0


def spell_meant(typed: str, spells: list[str], label: str) -> str:
    """`scroll of web`, or `web from scroll`."""
    if len(named := [spell for spell in spells if words(spell) <= words(typed.partition(FROM)[0])]) == 1:
        return named[0]
    if exact := [spell for spell in spells if fold(spell) == fold(typed.partition(FROM)[0])]:
        return exact[0]
    meanings = {spell: f"{spell}{FROM}{label}" for spell in spells}
    raise Ambiguous(f"Which spell is read: {series(spells, 'or')}?", typed, meanings)


def without_spell(item: Item, spell: str) -> Item:
    rest = spells_on(item)
    rest.remove(spell)
    if _in_its_name(item):
        return item.replace(name=f"scroll of {series(rest)}")
    if len(rest) == 1:
        return item.replace(name=f"scroll of {rest[0]}", notes="")
    return item.replace(name="scroll", notes=", ".join(rest))


def _is_a_scroll(item: Item) -> bool:
    return fold(item.name).startswith("scroll") and "consumable" in item.traits


def _in_its_name(item: Item) -> str:
    return "" if _SO_MANY.search(item.name) else "".join(re.split("(?i) of ", item.name, maxsplit=1)[1:])
