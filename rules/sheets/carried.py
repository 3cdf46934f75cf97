"""Which of a sheet's things and coins are carried. Where that is unsure, the player is asked."""

import re
from functools import reduce

from rules.engine.creation import Choice, Step, Unanswered
from rules.engine.written import Written
from rules.equipment.gear import Shop, one_of
from rules.equipment.goods_list import Thing
from rules.equipment.money import Purse
from rules.sheets import doubts
from rules.sheets.gear_lists import MAX_WORDS_IN_A_NAME, goods_in
from rules.sheets.labels import Labels, is_remark
from rules.sheets.shapes import is_a_place, is_unlike_a_thing, may_not_be_carried
from rules.text.wording import quoted, series

MAX_OFFERED = 24
ALL = "all"
_CARRYING = re.compile(r"(?i)\b(?:carries|carry|carrying|bought|starts with|wears|wields|owns|has) ([^.]+)")


def carried_things(
    listed: list[tuple[Thing, bool]], written: Written, *, shop: Shop, labels: Labels
) -> list[tuple[Thing, bool]]:
    """Those of the listed things that are surely carried, and those that the player says are."""
    sure, unsure = [], []
    for thing, equipped in listed:
        if is_remark(thing.typed) or ("arcana" in labels.fields and doubts.speaks_of("arcana", thing.typed)):
            written.leave(thing.typed)
        elif is_unlike_a_thing(thing.item.name, labels):
            written.set_aside("gear", thing.typed, "It doesn't read like a thing to carry.")
        elif may_not_be_carried(thing):
            written.leave(thing.typed)
            unsure.append(thing)
        else:
            sure.append((thing, equipped))
    unsure += _unread_things(written, shop=shop, labels=labels)
    unsure = list({thing.typed: thing for thing in unsure}.values())[:MAX_OFFERED]
    if unsure and "carried" not in (*written.answers, *written.kept):
        raise Unanswered(_which_are_carried(unsure))
    picked = written.answers.get("carried", "").split(", ")
    for place, thing in enumerate(unsure):
        if ALL in picked or str(place) in picked:
            sure.append((_with_its_count(thing, shop), False))
            written.notes = [note for note in written.notes if note != thing.typed]
    return sure


def _with_its_count(thing: Thing, shop: Shop) -> Thing:
    """Once `javelins 3` is known to be gear, its number is how many."""
    counted = re.fullmatch(r"(\D+s)(?: [-–—])? ([1-9]\d{0,2})", thing.typed)
    return thing._replace(item=shop.item_called(one_of(counted[1])), quantity=int(counted[2])) if counted else thing


def _unread_things(written: Written, *, shop: Shop, labels: Labels) -> list[Thing]:
    """Unread text may be gear if it names some, or stands among some."""
    found: list[Thing] = []
    for text in written.still_unread():
        heading, _, names = re.sub(r": (?=\d+$)", " x", text).rpartition(": ")
        if carrying := _CARRYING.search(text):
            names = carrying[1]
        elif is_remark(names) or _is_elsewhere(heading) or doubts.speaks_of("arcana", text) or labels.named(text):
            continue
        if labels.named(names.partition(" ")[0]) in labels.fields:
            continue
        goods = goods_in(names, Written(), shop)
        things = [thing for part in goods for thing in part.things if not is_unlike_a_thing(thing.item.name, labels)]
        things = [thing for thing in things if len(thing.item.name.split()) <= MAX_WORDS_IN_A_NAME]
        is_a_list = text in written.among_gear and (len(things) > 2 or not (heading or text.endswith((".", "!"))))
        if is_a_list or any(shop.listed(thing.item.name) for thing in things):
            found += things
    return found


def _is_elsewhere(heading: str) -> bool:
    return is_a_place(heading) or (is_remark(heading) and not heading.endswith("?"))


def _which_are_carried(things: list[Thing]) -> Step:
    if len(things) == 1:
        prompt = f"Is {quoted(things[0].typed)} carried?"
        return Step("carried", prompt, doubts.AS_READ, choices=[Choice(ALL, label="Yes")], accept="No, it's a note")
    choices = [
        Choice(ALL, label="All of them"),
        *(Choice(str(place), label=thing.typed) for place, thing in enumerate(things)),
    ]
    prompt = f"Which of these are carried: {series(quoted(thing.typed) for thing in things)}?"
    return Step(
        "carried", prompt, doubts.AS_READ, choices=choices, picks=(1, len(choices)), accept="None, they're notes"
    )


def carried_coins(amounts: list[Purse], written: Written, shop: Shop) -> Purse:
    """A coin that is given twice may be an old figure and a new one."""
    if "coins" in written.answers:
        return reduce(Purse.plus, (goods.coins for goods in goods_in(written.answers["coins"], written, shop)), Purse())
    purse = reduce(Purse.plus, amounts, Purse())
    for coin, counts in zip(Purse._fields, zip(*amounts, strict=True), strict=False):
        if len(given := [f"{count:,} {coin}" for count in counts if count]) > 1:
            doubts.confirm(written, "coins", read=str(purse), because=series(given))
    for text in written.still_unread():
        if not purse.worth and re.search(r"\d", text) and doubts.speaks_of("coins", text):
            doubts.confirm(written, "coins", read="", because=text)
    return purse
