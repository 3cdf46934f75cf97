"""Tells items of one name apart, in words that can be typed back."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence

from rules.equipment.items import Item
from rules.equipment.money import COPPER, Purse
from rules.text.numbers import without_thousands
from rules.text.spelling import fold, stem

MAX_NOTE_IN_LABEL = 24
_COUNTED_PART = re.compile(r"(?i) (?:with|of) \d+ .*")
_FILLERS = {"a", "an", "the", "of", "worth", "each", "at"}


def distinct(items: Sequence[Item], coin: str) -> list[str]:
    """`Gem, 500 gp` beside `Gem, 50 gp`, and plain `Rope` where there is only one."""
    namesakes = defaultdict(list)
    for item in items:
        namesakes[item.label].append(item)
    labels: dict[str, None] = {}
    for item in items:
        others = namesakes[item.label]
        label = plain = ", ".join([item.label, *_differences(item, others, coin)]) if len(others) > 1 else item.label
        number = 1
        while label in labels:
            number += 1
            label = f"{plain} #{number}"
        labels[label] = None
    return list(labels)


def for_a_list(label: str) -> str:
    """`Gem (500 gp)`, since in a list a comma would start another thing."""
    name, _, rest = label.partition(", ")
    return f"{name} ({rest})" if rest and "(" not in label else label.replace(", ", " ")


def words(text: str) -> frozenset[str]:
    """Whatever their order, number and punctuation."""
    found = re.findall(r"[+-]\d+|\d+|[^\W\d_]+|[^\w\s,;().'-]", without_thousands(fold(text)))
    return frozenset(stem(word) for word in found if word not in _FILLERS)


def describes(typed: frozenset[str], item: Item, *, label: str, coin: str) -> bool:
    """`bow` describes a Long Bow, and `500 gp gem` a Gem of that value."""
    names = words(f"{item.name} {item.base}")
    # The 2 of `2 rations` is no price, though the 50 of `gem 50` is.
    is_priced = item.value and (typed & COPPER.keys() or (item.is_treasure and not typed & {*"123456789"}))
    values = f"{Purse.of(int(item.value), 'gp')} {Purse.of(int(item.value), coin)}" if is_priced else ""
    own = words(_COUNTED_PART.sub("", item.name)) | words(item.base)  # a `crown with 3 rubies` is no ruby
    return bool(typed & own) and typed <= names | words(f"{label} {values} {item.notes} {item.powers}")


def _differences(item: Item, namesakes: Sequence[Item], coin: str) -> list[str]:
    """The first fact that differs among them, and each further one until this item stands alone."""
    facts: list[Callable[[Item], str]] = [
        lambda one: str(Purse.of(int(one.value), coin)) if one.value >= 1 else "no value",
        lambda one: one.potency,
        lambda one: _start_of(one.powers.removeprefix(one.potency).strip(": ").replace(",", "")),
        lambda one: _start_of(one.notes),
        lambda one: one.damage,
        lambda one: f"heals {one.heals}" if one.heals else "",
        lambda one: f"armor {one.armor:+}" if one.armor else "",
        lambda one: f"weight {one.weight}",
        lambda one: one.base,
        lambda one: " ".join(one.traits),
    ]
    found = []
    for fact in facts:
        own = fact(item)
        alike = [other for other in namesakes if fact(other) == own]
        if len(alike) < len(namesakes) and own:
            found.append(own)
        if len(namesakes := alike) == 1:
            break
    return found


def _start_of(notes: str) -> str:
    return notes if len(notes) <= MAX_NOTE_IN_LABEL else notes[:MAX_NOTE_IN_LABEL].rsplit(" ", 1)[0]
