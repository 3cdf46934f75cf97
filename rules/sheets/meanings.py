"""Asks about a sheet's things that have two fair readings."""

import re
from collections.abc import Sequence

from rules.engine.creation import Choice, Step, Unanswered
from rules.engine.written import Written
from rules.equipment.gear import Shop
from rules.equipment.goods_list import Goods, read_goods
from rules.equipment.items import WORN
from rules.equipment.phrasing.patterns import SHOT
from rules.equipment.things import Thing
from rules.refusal import Ambiguous, Refusal
from rules.sheets.gear_lists import names_a_thing, no_dice
from rules.text.spelling import fold
from rules.text.wording import quoted, series

_MATERIALS = ("leather", "chain", "plate", "mail", "steel", "glass", "bone", "crystal", "fur", "hide", "horn", "tin")


def as_meant(thing: Thing, written: Written, shop: Shop, *, place: int) -> Goods:
    """Whatever a typed list would be asked, a sheet is asked too: `sack: 40 gp` may be a sack and coins."""
    key = f"meaning {place}"
    try:
        read_goods(thing.typed, shop, no_dice)
    except Ambiguous as question:
        meanings = list(question.meanings.values())
        if meanings and question.typed in thing.typed:
            if key not in written.answers:
                choices = [Choice(str(number), label=label) for number, label in enumerate(question.meanings)]
                raise Unanswered(Step(key, str(question), "0", choices=choices)) from None
            meant = thing.typed.replace(question.typed, meanings[int(written.answers[key])], 1)
            return read_goods(meant, shop, no_dice, on_sheet=True)
    except Refusal:
        pass  # a sheet may say more than a typed list may
    return Goods(things=(_plain_or_magic(thing, written, shop, key=key),))


def _plain_or_magic(thing: Thing, written: Written, shop: Shop, *, key: str) -> Thing:
    """`Shield +2` may say only what any shield gives, and `sword +4 (1d8+1)` its bearer's bonus to hit."""
    item, dice = thing.item, re.search(r"d\d+([+-]\d)?", thing.typed)
    if item.kind in WORN and 1 < item.bonus == item.armor:
        plain, magic = f"Plain: +{item.armor} in all", f"Magic: +{item.armor + item.bonus} in all"
    elif shop.bonuses_add_damage and item.damage and dice and item.bonus > max(1, int(dice[1] or 0)):
        plain, magic = f"Plain: {item.bonus:+} is my total", "Magic"
    else:
        return thing
    if written.which(key, f"Is {quoted(item.name)} plain, or magic?", plain, magic) == magic:
        return thing
    return thing._replace(item=item.replace(name=re.sub(r" ?\+\d", "", item.name).strip(), bonus=0))


def with_silver_settled(text: str, written: Written) -> str:
    """In `12 arrows, 4 silver`, those may be arrows or coins."""
    found = re.search(rf"(?i)\d ({SHOT})(?:,| and| \+) (\d\d?) silver(?=$|[,;])(?![^()]*\))", text)
    if not found:
        return text
    shot = f"{found[2]} silver {found[1]}"
    meant = written.which("silver", f"What is the “{found[2]} silver” after the {found[1]}?", shot, f"{found[2]} sp")
    return text[: found.start(2)] + meant + text[found.end() :]


def doubtful_readings(things: Sequence[Thing], shop: Shop) -> list[str]:
    """Warnings of those that were taken as one thing, and may be more."""
    remarks = [
        f"{quoted(thing.item.name)} is taken as one thing. If it is several, press Edit and put commas between them."
        for thing in things
        if _may_be_several(thing.item.name, shop)
    ]
    uncounted = [
        quoted(thing.typed)
        for thing in things
        if not thing.counted and re.fullmatch(rf"(?i)torches|rations|spikes|candles|{SHOT}", thing.typed)
    ]
    return [*remarks, f"With no number, {series(uncounted)} counts as just one."] if uncounted else remarks


def _may_be_several(name: str, shop: Shop) -> bool:
    words = fold(name).split()
    if len(words) < 3 or shop.listed(name) or {*words} & {"of", "with", "for", "in", "and"}:
        return False
    return sum(names_a_thing(word, shop) for word in words if word not in _MATERIALS) > 2
