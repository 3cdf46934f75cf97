"""A written sheet's gear and coins."""

import re
from fractions import Fraction
from functools import reduce
from typing import get_args

from rules.engine.character import AnyStats
from rules.engine.creation import Choice, Step, Unanswered
from rules.engine.written import NOTHING, Written, names_in, with_plain_thousands
from rules.equipment.gear import Shop, one_of
from rules.equipment.goods_list import Goods, Thing, read_goods
from rules.equipment.inventory import Inventory
from rules.equipment.items import WORN, Item, Trait
from rules.equipment.list_parts import MONEY, is_money, split_goods
from rules.equipment.money import COPPER, Purse, read_coins
from rules.equipment.weight import figure
from rules.refusal import Refusal
from rules.sheets import doubts
from rules.sheets.labels import Labels, is_remark
from rules.sheets.markup import NESTED
from rules.sheets.shapes import is_a_place, is_unlike_a_thing, may_not_be_carried
from rules.text.spelling import fold
from rules.text.wording import quoted, series

MAX_WORDS_IN_A_NAME = 4
MAX_OFFERED = 24
ALL = "all"
_DICE = r"\d?d\d{1,3}(?:[+-]\d{1,3})?"
_CARRYING = re.compile(r"(?i)\b(?:carries|carry|carrying|bought|starts with|wears|wields|owns|has) ([^.]+)")
_TO_HAND = r"(?:on (?:her|him|me|them|hand)|left(?: over)?|remaining|carried)"


def no_dice(_count: int, _sides: int) -> list[int]:
    raise Refusal("A sheet's amounts are numbers, not dice.")


def looks_like_gear(text: str, shop: Shop) -> bool:
    """For a line with no label. `Lost his sword` ends in a listed thing too, so one alone must be just that."""
    try:
        goods = read_goods(_as_a_list(text), shop, no_dice)
    except Refusal:
        return False
    items = [thing.item for thing in goods.things]
    if any(":" in item.name or len(item.name.split()) > MAX_WORDS_IN_A_NAME for item in items):
        return False
    if len(items) < 3:
        return all(shop.listed(re.sub(r" [+-]\d$", "", item.name)) for item in items)
    return 2 * sum(1 for item in items if item.base) >= len(items)


def with_gear(stats: AnyStats, written: Written, *, shop: Shop, labels: Labels) -> tuple[AnyStats, list[Thing]]:
    """Also gives the mules and carts, which go in no pack."""
    is_printed = "printed" in written.values  # the bot's own sheet leaves no doubt, and says all that is in use
    lists = _lists(written, shop)
    inventory, things, amounts = stats.inventory, [], []
    for line, equipped in lists:
        text, _, details = line.partition(NESTED)
        if own := stats.inventory.stacks_named(re.sub(r"(?i)(?: × \d+)?(?: \((?:equipped|arcanum)\))?$", "", text)):
            # The game has made this one already, from another part of the sheet.
            if text.endswith("(equipped)"):
                inventory = inventory.equipping(own[0].item, on=True)
            continue
        for goods in _goods(text, written, shop):
            amounts.append(goods.coins)
            for thing in goods.things:
                item = _detailed(thing, details, shop) if details else _as_stated(thing)
                things.append((thing._replace(item=item), equipped))
    if not is_printed:
        things = _carried(things, written, shop=shop, labels=labels)
    inventory = inventory.earning(_coins(amounts, written, shop))
    for thing, equipped in things:
        item = inventory.as_spelled(thing.item)
        if thing.container or stats.inventory.stacks_named(item.name):
            continue
        if not (equipped and inventory.count(item)):  # what is worn may be in the list of gear as well
            inventory = inventory.with_items(item, thing.quantity)
        if equipped or thing.equipped:
            inventory = inventory.equipping(item, on=True)
    containers = [thing for thing, _ in things if thing.container]
    return stats.with_inventory(inventory if is_printed else _readied(inventory, lists)), containers


def _lists(written: Written, shop: Shop) -> list[tuple[str, bool]]:
    """Each line of gear or coins, and whether it is of things in use."""
    lists = [(text, False) for text in written.take("gear")] + [(text, True) for text in written.take("equipped")]
    for coin in (*COPPER, "coins"):
        for text in written.take(coin):
            amount = _without_aside(with_plain_thousands(text), coin, written)
            if re.fullmatch(r"[\d.]+", amount):
                amount = f"{amount} {coin if coin in COPPER else shop.coin}"
            lists.append((amount, False))
    return lists


def _carried(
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
        goods = _goods(names, Written(), shop)
        things = [thing for part in goods for thing in part.things if not is_unlike_a_thing(thing.item.name, labels)]
        things = [thing for thing in things if len(thing.item.name.split()) <= MAX_WORDS_IN_A_NAME]
        is_a_list = text in written.among_gear and (len(things) > 2 or not (heading or text.endswith((".", "!"))))
        if labels.named(names.partition(" ")[0]) in labels.fields:
            continue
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


def _coins(amounts: list[Purse], written: Written, shop: Shop) -> Purse:
    """A coin that is given twice may be an old figure and a new one."""
    if "coins" in written.answers:
        return reduce(Purse.plus, (goods.coins for goods in _goods(written.answers["coins"], written, shop)), Purse())
    purse = reduce(Purse.plus, amounts, Purse())
    for coin, counts in zip(Purse._fields, zip(*amounts, strict=True), strict=False):
        if len(given := [f"{count:,} {coin}" for count in counts if count]) > 1:
            doubts.confirm(written, "coins", read=str(purse), because=series(given))
    for text in written.still_unread():
        if not purse.worth and re.search(r"\d", text) and doubts.speaks_of("coins", text):
            doubts.confirm(written, "coins", read="", because=text)
    return purse


def _without_aside(amount: str, label: str, written: Written) -> str:
    """`140 (plus 500 in the bank)` is 140, and `500 (in the bank)` is nothing that they carry."""
    found = re.fullmatch(r"(\d+) ?(?:\(([^()]+)\)|(?:in|on) ([^\d,]+))", amount)
    if not found:
        return amount
    number, aside = found[1], found[2] or found[3]
    if is_money(f"{number} {aside}"):
        return f"{number} {aside}"
    written.notes.append(f"{label} {amount}")
    return "" if is_remark(aside) and not re.search(r"\d", aside) else number


def _as_stated(thing: Thing) -> Item:
    """`Short sword (d6)`, and `Iron helmet (Armour 1)` where the gear list gives it no figure."""
    if thing.item.damage and (die := re.fullmatch(r"1?(d(?:[2468]|1[02]))", thing.notes)):
        return thing.item.replace(damage=die[1], notes="")
    item, stated = thing.item, re.fullmatch(r"(?i)armou?r \+?(\d)", thing.notes)
    if not stated or item.armor:
        return item
    return item.replace(armor=int(stated[1]), kind=item.kind if item.kind in WORN else "armor", notes="")


def _detailed(thing: Thing, details: str, shop: Shop) -> Item:
    """With what the bot's own sheet says under it: `3 lb · worth 150 gp · d8 · glows`."""
    item, notes = thing.item, []
    for detail in map(str.strip, details.split("·")):
        if weight := re.fullmatch(r"([\d,]{1,12}(?:\.\d{1,3})?|(?:\d{1,9} )?\d/[1-9]\d?) (?:lb|st)", detail):
            whole = sum(map(Fraction, weight[1].replace(",", "").split()), Fraction(0))
            if figure(item.weight * thing.quantity, detail[-2:]) != weight[1]:
                item = item.replace(weight=whole / thing.quantity)
        elif worth := re.fullmatch(rf"worth ({MONEY})", detail):
            copper = read_coins(worth[1], shop.coin, no_dice)[0].worth
            if copper != int(item.value * thing.quantity):
                item = item.replace(value=Fraction(copper, thing.quantity))
        elif detail in item.statistics:
            continue
        elif detail in get_args(Trait):
            item = item.replace(traits=(*item.traits, detail))
        elif base := re.fullmatch("counts as (.+)", detail):
            item = shop.based_on(item, base[1]).replace(weight=item.weight)
        elif figures := re.fullmatch(rf"(?P<damage>{_DICE})|armor (?P<armor>[+-]\d+)|heals (?P<heals>{_DICE})", detail):
            item = item.replace(**{name: value for name, value in figures.groupdict().items() if value})
        else:
            notes.append(detail)
    return item.replace(notes=" · ".join(notes))


def _as_a_list(text: str) -> str:
    text = re.sub(r"\t\d\d?\.(?: |$)", "\t", text)  # the numbers of a second column
    text = re.sub(r"^([^,\t]*[^\W\d])(?:,? ?\t|, )(\d{1,3})$", r"\1 x\2", text)
    text = re.sub(r', [“"]([^“”"]+)[”"]$', r" (\1)", re.sub(r"\bwk(s?)\b", r"week\1", text))
    text = re.sub(r"(?i) w/ ?(?=\d)", " with ", text).replace(" • ", ", ").replace(" / ", ", ").replace("|", ", ")
    text = re.sub(r"(?i)(?: x?\d+)? \([^()]*, (\d+) left\)", r" (\1)", text)
    text = re.sub(r"(?i), (\d+ (?:days?|weeks?))(?=[,;]|$)| +#(.*)", r" (\1\2)", text)
    text = re.sub(r"(?i)^([a-z ]+), (\w+) (?:vials|flasks|doses)$", r"\2 \1", text)
    text = re.sub(r"(?i)\((\d+) (?:left|vials?|flasks?|doses?|pieces?|sticks?)\)", r"(\1)", text)
    text = re.sub(r"(?<=[^\W\d]) (?:\d+ ?(?:→|->) ?)+(\d+)(?=[,;]|$)", r" x\1", text)  # counted down
    text = re.sub(r"\t(?=[x×(]|\d*d\d)", " ", text).replace("\t", ", ").strip(". ")
    text = re.sub(r"(?i)^(?:\w+) (?:carries|wears) |(?<=and )(?:carries|wears) ", "", text)
    text = re.sub(r"(?i)(?<=[a-z]s)(?: [-–—]|:)? (\d{1,3}) left(?=[,;]|$)", r" x\1", text)
    text = re.sub(rf"(?i),? (?:and )?(?:has|have) (?={MONEY})", ", ", text)
    text = re.sub(rf"(?i)\b({MONEY}) {_TO_HAND}(?=[,;]|$)", r"\1", text)
    text = re.sub(rf"(?i)(?<=[\d ])([gsc]p)(?: ?/ ?| )(?={MONEY})", r"\1, ", text)
    text = re.sub(rf"(?i)\b(pouch|purse) \(({MONEY})\)", r"\1, \2", text)  # what it holds, not its price
    # `Sword d8` has a die for its damage, and not for how many there are.
    return re.sub(rf"(?<=[^\W\d]) ({_DICE})(?=[,;]|$)", r" (\1)", text)


def _goods(text: str, written: Written, shop: Shop) -> list[Goods]:
    """A part that can't be read goes to the notes, and doesn't take the rest with it."""
    text = _as_a_list(text)
    if fold(text).startswith("none yet") or fold(text) in NOTHING:
        return []
    try:
        return [read_goods(text, shop, no_dice)]
    except Refusal:
        parts = split_goods(text, lambda name: bool(shop.listed(name))) if names_in(text) else []
    found = []
    for part in parts:
        try:
            found.append(read_goods(part, shop, no_dice))
        except Refusal as refusal:
            written.set_aside("gear", part, refusal)
    return found


def _readied(inventory: Inventory, lists: list[tuple[str, bool]]) -> Inventory:
    """The best armor of each kind, and the first weapon that the sheet names."""
    items = [stack.item for stack in inventory.stacks]
    for kind in WORN:
        if not inventory.equipped(kind) and (worn := [item for item in items if item.kind == kind]):
            inventory = inventory.equipping(max(worn, key=lambda item: item.armor + item.bonus), on=True)
    if any(item.damage for item in inventory.equipped()):
        return inventory
    listed = fold(" ".join(text for text, _ in lists))
    if weapons := [item for item in items if item.damage and item.kind in ("weapon", "missile weapon")]:
        first = min(weapons, key=lambda item: listed.find(fold(item.name).split()[0]) % (len(listed) + 1))
        return inventory.equipping(first, on=True)
    return inventory
