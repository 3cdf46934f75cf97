"""Reads a list of things that are new: added, bought, found, or on a pasted sheet."""

import re
from fractions import Fraction
from typing import NamedTuple

from rules.dice import Roll, Throw
from rules.equipment.gear import Shop, valued
from rules.equipment.list_parts import (
    MONEY,
    counted_part,
    is_money,
    lines_of,
    split_goods,
    with_quantity,
)
from rules.equipment.money import Purse
from rules.equipment.phrasing import plainly
from rules.equipment.things import REMARKS, Thing, ThingReader, listed_backwards
from rules.refusal import Ambiguous, Refusal
from rules.text.spelling import tidy
from rules.text.wording import quoted

# `500 gp in a chest` says where coins lie, while `40 gp in gems` gives a value.
_PLACED_COINS = re.compile(
    rf"(?P<money>{MONEY})(?: (?:each|in coins?|(?:in|on|at) (?:an?|the|his|her|its|their|my) .+"
    r"|in (?:\w+ )?(?:chest|sack|bag|pouch|purse|box|coffer|urn|pot|jar|barrel|crate|pocket)(?:e?s)?"
    r"|(?:inside|under|beneath|behind|hidden|buried) .+))?",
    re.IGNORECASE,
)


class Goods(NamedTuple):
    """All that a list names, and the dice thrown for it, each labelled with its part."""

    coins: Purse = Purse()
    things: tuple[Thing, ...] = ()
    rolls: tuple[Roll, ...] = ()


def read_goods(text: str, shop: Shop, throw: Throw, *, quantity: int | None = None, on_sheet: bool = False) -> Goods:
    """`1,200 sp, 3 gems (50 gp each), plate and a rope`. A refusal names the part at fault.

    A sheet's reader judges for itself whether `900 sp in the bank` is carried.
    """
    lines = plainly(lines_of(text))
    text = "\n".join(map(shop.bracketed, lines))
    entries = [entry for line in lines for entry in line.split("; ")]

    def is_one_thing(name: str) -> bool:
        return bool(shop.listed(name) or listed_backwards(name, shop)) or _is_a_label(name, entries, shop)

    if not on_sheet and len(entries) == 1 and _is_a_label(text, entries, shop):
        raise _value_or_coins(text)
    coins, things, rolls = Purse(), [], []
    parts = [
        counted_part(typed, lambda name: bool(shop.listed(name)) or _gives_damage(name, shop), throw)
        for typed in split_goods(text, is_one_thing)
    ]
    for part in with_quantity(parts, quantity):
        typed = part.typed
        reader = ThingReader(part, shop=shop, throw=throw, on_sheet=on_sheet)
        try:
            if is_money(part.name):
                if part.quantity not in (None, 1):
                    raise Refusal("Give the coins as one amount, such as 1,200 gp.")
                coins = coins.plus(reader.coins(part.name))
            elif part.quantity is not None and is_money(amount := f"{part.quantity} {part.name}"):  # `Gold: 50`
                coins = coins.plus(reader.coins(amount))
            elif not on_sheet and (placed := _PLACED_COINS.fullmatch(tidy(REMARKS.sub("", part.name)))):
                raise Refusal(f"Give the coins as a part of their own, with no other words: {placed['money']}.")
            elif (thing := reader.read(part.name)).quantity:
                _require_a_count(thing, shop)
                things.append(thing)
        except Ambiguous:
            raise
        except Refusal as refusal:
            raise (refusal if lines == [typed] else refusal.after(f"{quoted(typed)}:")) from None
        rolls += [roll._replace(label=typed) for roll in (part.roll, *reader.rolls) if roll]
    return Goods(coins, tuple(things), tuple(rolls))


def _gives_damage(text: str, shop: Shop) -> bool:
    """`axe: d8` does, while `axes: d8` throws for their number."""
    weapon = re.fullmatch(r"(?i)([a-z ]{0,60}[^s\d]): 1?d\d\d?(?:\+\d)?", text)
    return bool(weapon and shop.item_called(weapon[1]).damage)


def _require_a_count(thing: Thing, shop: Shop) -> None:
    """`necklace (300)` may well be its value."""
    found = re.fullmatch(r"(.*[^s ]) ?\(([\d,]{2,})\)", thing.typed)
    if found and thing.item.is_treasure and thing.quantity > 1:
        readings = (f"{found[1]} ({found[2]} {shop.coin})", f"{found[2]} × {found[1]}")
        question = f"Is {quoted(thing.typed)} {' or '.join(readings)}?"
        raise Ambiguous(question, thing.typed, {reading: reading for reading in readings})


def _value_or_coins(text: str) -> Ambiguous:
    """`crown, 500 sp`, with no other entry to show how the list is written."""
    name, _, money = text.partition(", ")
    meanings = {f"{name} worth {money}": f"{name} ({money})", f"{name} and {money}": f"{money}, {name}"}
    return Ambiguous(f"Is {quoted(name)} worth {money}, or are those coins beside it?", text, meanings)


def _is_a_label(text: str, entries: list[str], shop: Shop) -> bool:
    """`Gem, 500 gp` on a line of its own or between semicolons is one gem, but `3 gems, 500 gp` is gems and coins."""
    label = re.fullmatch(rf"(?P<name>[^\d,;][^,;]*), {MONEY}", text, re.IGNORECASE)
    if not label or re.search(r"\d ?[gsc]p| and ", label["name"], re.IGNORECASE):
        return False
    if not any(
        re.fullmatch(rf"(?:[\d,]+ × )?{re.escape(text)}(?: [x×] ?[\d,]+)?(?: \(\w+\))?", entry) for entry in entries
    ):
        return False
    item = shop.item_called(label["name"])
    return item.is_treasure or (len(entries) > 1 and valued(item, Fraction(1)).is_treasure)
