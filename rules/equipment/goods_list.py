"""Reads a list of things that are new: added, bought, found, or on a pasted sheet."""

import re
from fractions import Fraction
from typing import NamedTuple

from rules.dice import Roll, Throw
from rules.equipment import unclear
from rules.equipment.gear import Shop, main_words, valued
from rules.equipment.list_parts import (
    MONEY,
    QUOTED,
    Part,
    counted_part,
    is_money,
    lines_of,
    split_goods,
    with_quantity,
)
from rules.equipment.money import Purse, total_of
from rules.equipment.phrasing import plainly
from rules.equipment.things import Thing, ThingReader, listed_backwards
from rules.refusal import Ambiguous, Refusal
from rules.text.wording import quoted


class Goods(NamedTuple):
    """All that a list names, and the dice thrown for it, each labelled with its part."""

    coins: Purse = Purse()
    things: tuple[Thing, ...] = ()
    rolls: tuple[Roll, ...] = ()

    def times(self, count: int) -> "Goods":
        things = tuple(thing._replace(quantity=thing.quantity * count) for thing in self.things)
        return Goods(total_of([self.coins] * count), things, self.rolls)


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
        name, _, money = text.partition(", ")  # no other entry shows how the list is written
        raise unclear.value_or_coins(text, name=name, money=money)
    coins, things, rolls = Purse(), [], []
    pieces = split_goods(text, is_one_thing)
    if on_sheet:  # two such names may be one thing, as a `pole axe` is
        runs = {piece: shop.run_of(piece) for piece in pieces}
        pieces = [name for piece in pieces for name in (runs[piece] if len(runs[piece]) > 2 else [piece])]
    parts = [
        counted_part(typed, lambda name: bool(shop.listed(name)) or _gives_damage(name, shop), throw)
        for typed in pieces
    ]
    if not on_sheet and len(entries) == 1:
        unclear.require_values_apart(text, parts, shop)
        unclear.require_spells_on_scrolls(text, parts, shop)
    if not on_sheet:
        unclear.require_no_loose_remark(text, parts, shop)
        unclear.require_each_its_value(text, parts, shop)
    for part in with_quantity(parts, quantity):
        typed = part.typed
        reader = ThingReader(part, shop=shop, throw=throw, on_sheet=on_sheet)
        try:
            if is_money(part.name):
                if part.quantity not in (None, 1) or re.match(r"1 ?[x×]", typed):
                    raise Refusal("Give the coins as one amount, such as 1,200 gp.")
                coins = coins.plus(reader.coins(part.name))
            elif part.quantity is not None and is_money(amount := f"{part.quantity} {part.name}"):  # `Gold: 50`
                coins = coins.plus(reader.coins(amount))
            else:
                thing = reader.read(part.name) if on_sheet else _typed_thing(reader, part, shop)
                unclear.require_a_count(thing, shop)
                things += [thing] if thing.quantity else []
        except Ambiguous:
            raise
        except Refusal as refusal:
            raise (refusal if lines == [typed] else refusal.after(f"{quoted(typed)}:")) from None
        rolls += [roll._replace(label=typed) for roll in (part.roll, *reader.rolls) if roll]
    return Goods(coins, tuple(things), tuple(rolls))


def _typed_thing(reader: ThingReader, part: Part, shop: Shop) -> Thing:
    """Whoever types a list can be asked at once. A sheet has a preview instead."""
    unclear.require_plain_coins(part, shop)
    unclear.require_a_name(part)
    unclear.require_commas(part, shop)
    unclear.require_gear_apart(part, shop)
    unclear.require_a_coin(part, shop)
    unclear.require_one_sort(part)
    thing = reader.read(part.name)
    unclear.require_figures_read(thing, shop)
    unclear.require_a_thing_of_value(thing)
    unclear.require_no_slip(thing, shop)
    if not QUOTED.search(part.typed):
        shop.require_powers_read(thing.item)
    return thing


def _gives_damage(text: str, shop: Shop) -> bool:
    """`axe: d8` does, while `axes: d8` throws for their number."""
    weapon = re.fullmatch(r"(?i)([a-z ]{0,60}[^s\d]): 1?d\d\d?(?:\+\d)?", text)
    return bool(weapon and shop.item_called(weapon[1]).damage)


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
    is_a_jewel = main_words(item.name)[-1:] in (["ring"], ["amulet"]) and not item.armor
    return item.is_treasure or is_a_jewel or (len(entries) > 1 and valued(item, Fraction(1)).is_treasure)
