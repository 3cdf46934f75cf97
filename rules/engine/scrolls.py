"""A scroll's spells, which its name or its notes give. Each is read once."""

import re

from rules.equipment.gear import WORDS, main_words
from rules.equipment.inventory import Inventory
from rules.equipment.items import Item
from rules.equipment.labels import words
from rules.equipment.list_parts import number_in
from rules.equipment.phrasing.patterns import ONES
from rules.refusal import Ambiguous
from rules.text.spelling import fold
from rules.text.wording import series

FROM = " from "  # between a spell and its scroll
_SO_MANY = re.compile(rf"(?i)(?: of| with)? ?\b(\d|{ONES}) spells\b:?")
# But not in `protection from undead and demons`, or `create food and water`.
_BETWEEN_SPELLS = re.compile(
    r"(?i), and |, | and (?!(?:evil|good|chaos|law|cold|fire|water|drink|poison|undead|[a-z]+[^s ]s)(?:$|,| and ))"
)
_A_REMARK = re.compile(rf"(?i)(?:[a-z]{{3,}}[^e]ed|torn|old|.+ only|(?:level|lvl) \d|{'|'.join(WORDS.remarks)})")
_BEGINS_A_REMARK = re.compile(rf"(?i)(?:{'|'.join([*WORDS.begin_remarks, *WORDS.begin_asides])})\b")


def spells_on(item: Item) -> list[str]:
    """Those of a `scroll of sleep and light`, or a `cleric scroll (bless x2, aid)`."""
    if not _is_a_scroll(item) or item.charges is not None or item.powers:
        return []
    spells = [entry for entry in _entries(item) if not _is_a_remark(entry)]
    return spells if number_told(item) in (0, len(spells)) else []


def number_told(item: Item) -> int:
    """That of a `scroll of 3 spells`."""
    told = _SO_MANY.search(f"{item.name} {item.notes}")
    return number_in(told[1].lower()) if told and _is_a_scroll(item) else 0


def scroll_named(typed: str, inventory: Inventory) -> str:
    """The `scroll` of `web from my scroll`. Any other text comes back as it is."""
    scrolls = (typed[link.end() :] for link in re.finditer(f"(?i){FROM}(?:(?:the|my|an?) )?", typed))
    return next((name for name in scrolls if any(map(spells_on, inventory.meant_by(name)))), typed)


def spell_meant(typed: str, spells: list[str], label: str) -> str:
    """`web from scroll`, or `scroll of web`."""
    named = [spell for spell in spells if fold(typed).startswith(fold(spell) + FROM)]
    named = named or [spell for spell in spells if words(spell) <= words(typed)]
    if len(set(named or spells)) == 1:
        return (named or spells)[0]
    meanings = {spell: f"{spell}{FROM}{label}" for spell in spells}
    raise Ambiguous(f"Which spell is read: {series(meanings, 'or')}?", typed, meanings)


def without_spell(item: Item, spell: str) -> Item:
    rest, scroll = _entries(item), re.split("(?i) of ", _SO_MANY.sub("", item.name))[0]
    rest.remove(spell)
    if _in_its_name(item):
        return item.replace(name=f"{scroll} of {series(rest)}")
    if len(rest) == 1 and not _is_a_remark(rest[0]):
        return item.replace(name=f"{scroll} of {rest[0]}", notes="")
    return item.replace(name=scroll, notes=", ".join(rest))


def _entries(item: Item) -> list[str]:
    found = []
    for entry in filter(None, _BETWEEN_SPELLS.split(_in_its_name(item) or _SO_MANY.sub("", item.notes).strip())):
        several = re.fullmatch(r"(.+) [x×] ?([2-9])", entry)
        found += [several[1]] * int(several[2]) if several else [entry]
    return found


def _is_a_remark(entry: str) -> bool:
    return bool(_A_REMARK.fullmatch(entry) or _BEGINS_A_REMARK.match(entry))


def _is_a_scroll(item: Item) -> bool:
    return "scroll" in main_words(item.name) and "consumable" in item.traits


def _in_its_name(item: Item) -> str:
    return "" if _SO_MANY.search(item.name) else "".join(re.split("(?i) of ", item.name, maxsplit=1)[1:])
