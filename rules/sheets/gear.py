"""A written sheet's gear and coins."""

import re
from fractions import Fraction
from typing import get_args

from rules.engine.character import AnyStats
from rules.engine.written import Written, with_plain_thousands
from rules.equipment.figures import unused_figures
from rules.equipment.gear import Shop, is_clothing, with_armor
from rules.equipment.inventory import Inventory
from rules.equipment.items import WORN, Item, Trait
from rules.equipment.list_parts import MONEY, is_money
from rules.equipment.money import COPPER, read_coins
from rules.equipment.things import Thing
from rules.equipment.weight import figure
from rules.sheets.carried import carried_coins, carried_things
from rules.sheets.gear_lists import DICE, goods_in, looks_like_gear, no_dice
from rules.sheets.labels import Labels
from rules.sheets.meanings import as_meant, doubtful_readings, with_silver_settled
from rules.sheets.printed import DETAILS
from rules.sheets.vocabulary import WORDS, mentions
from rules.text.spelling import fold
from rules.text.wording import series

_STOWED = re.compile(
    r"(?i)\b(?:slung|stowed|packed|spare|broken|loot|carried|not worn|too (?:small|big)|to sell"
    r"|(?:on|in) (?:\w+ )?(?:back|backpack|pack|sack|mule|horse))\b"
)
_ONE_PIECE = re.compile(r"(?i)(?:\+\d )?(?!no |with|armou?r$)[a-z]+(?: [a-z]+)?(?: ?\+\d)?")
_OFF_HAND = re.compile(r"(?i)\b(?:off|left)[ -]?hand\b")


def with_gear(stats: AnyStats, written: Written, *, shop: Shop, labels: Labels) -> tuple[AnyStats, list[Thing]]:
    """Also gives the mules and carts, which go in no pack."""
    lists = _lists(written, shop)
    lists += [(name, True) for name in _worn_beside_armor_class(written, lists, shop)]
    lists += [(text, True) for text in _unlisted_beside_armor_score(written, lists, shop)]
    inventory, things, amounts = stats.inventory, [], []
    for line, equipped in lists:
        text, _, details = line.partition(DETAILS)
        if own := stats.inventory.stacks_named(re.sub(r"(?i)(?: × \d+)?(?: \((?:equipped|arcanum)\))?$", "", text)):
            # The game has made this one already, from another part of the sheet.
            if text.endswith("(equipped)"):
                inventory = inventory.equipping(own[0].item, on=True)
            continue
        for goods in goods_in(with_silver_settled(text, written), written, shop):
            amounts.append(goods.coins)
            for thing in goods.things:
                item = _detailed(thing, details, shop) if details else thing.item
                things.append((thing._replace(item=item), equipped))
    if not written.is_printed:
        carried = enumerate(carried_things(things, written, shop=shop, labels=labels))
        meant = [(as_meant(thing, written, shop, place=place), equipped) for place, (thing, equipped) in carried]
        things = [(thing, equipped) for goods, equipped in meant for thing in goods.things]
        amounts += [goods.coins for goods, _ in meant]
        for bag in written.bags:
            if not any(fold(bag).split()[-1] in fold(thing.item.name) for thing, _ in things):
                things.append((Thing(shop.item_called(bag), 1), False))
        written.remarks += doubtful_readings([thing for thing, _ in things], shop)
        written.remarks += unused_figures((thing.item for thing, _ in things), advised=True)
    if kept := [thing.item.name for thing, _ in things if thing.item.secret]:
        written.remarks.append(f"The secret of {series(kept)} is kept for the referees alone.")
    if written.gives_weights:
        written.remarks.append("Things weigh what the rules say. To give one its own weight, use brackets: (3 lb).")
    things = [(_with_its_share(thing, written, shop), equipped) for thing, equipped in things]
    inventory = inventory.earning(carried_coins(amounts, written, shop))
    for thing, equipped in sorted(things, key=lambda listed: listed[1]):
        item = inventory.as_spelled(thing.item)
        if thing.container or stats.inventory.stacks_named(item.name):
            continue
        if equipped and (listed := inventory.stacks_named(item.name)) and listed[0].item.name == item.name:
            item = listed[0].item  # what is worn may be in the list of gear as well
            if listed[0].quantity > thing.quantity and not written.is_printed:
                written.remark(f"The {item.name} in use is taken to be one of the {listed[0].quantity} listed.")
        else:
            inventory = inventory.with_items(item, thing.quantity)
        if equipped or thing.equipped:
            inventory = inventory.equipping(item, on=True)
    containers = [thing for thing, _ in things if thing.container]
    if not written.is_printed:
        inventory = _readied(_with_holders_armed(inventory, lists, shop), lists)
    stats = stats.with_inventory(inventory)
    return stats.with_gear_listed(), containers


def _lists(written: Written, shop: Shop) -> list[tuple[str, bool]]:
    """Each line of gear or coins, and whether it is of things in use."""
    lists = [(text, False) for text in written.take("gear")] + [(text, True) for text in written.take("equipped")]
    for coin in (*COPPER, "coins"):
        for text in written.take_as_written(coin):  # an answer gives the coins, but these may have more
            amount = _without_aside(with_plain_thousands(text), coin, written)
            amount = re.sub(r"(?i)^(\d+) (?:left(?: over)?|remaining|pieces)\.?$", r"\1", amount)
            if coin in COPPER and amount and not re.fullmatch(rf"(?i)[\d.]+|{MONEY}", amount):
                written.doubts.append(("coins", f"{coin} {text}"))
                written.notes.append(f"{coin} {text}")
                continue
            if re.fullmatch(r"[\d.]+", amount):
                amount = f"{amount} {coin if coin in COPPER else shop.coin}"
            if re.search(rf"(?i)^[^\W\d][^,;(]* {MONEY}$", amount) and not looks_like_gear(amount, shop):
                written.doubts.append(("coins", amount))  # `at the start 420 sp`
                written.notes.append(amount)
            else:
                lists.append((amount, False))
    return lists


def _beside_armor_totals(written: Written) -> list[str]:
    """What stands in brackets after the armor class or the Armour Score."""
    totals = [*written.values.get("ac", ()), *written.values.get("armor bonus", ())]
    return re.findall(r"\(([^()]*)\)", " ".join(totals))


def _worn_beside_armor_class(written: Written, lists: list[tuple[str, bool]], shop: Shop) -> list[str]:
    """That of `AC 15 (leather, shield)`, where the gear has none of its kind."""
    asides = _beside_armor_totals(written)
    names = [re.sub(r" \d$", "", name) for aside in asides for name in re.split(r", | and | [&+] ", aside)]
    items = [shop.item_called(name) for name in names if _ONE_PIECE.fullmatch(name)]
    if all(item.bonus == item.armor for item in items if item.base):  # `chain +4, shield +1` says what each gives
        items = [shop.item_called(re.sub(r" ?\+\d ?", "", item.name)) for item in items]
    worn = [item for item in items if item.kind in WORN and item.base]
    words = set(re.findall(r"[^\W\d]{4,20}", fold(" ".join(text for text, _ in lists)))) if worn else set()
    carried = {shop.item_called(word).kind for word in words}
    return [item.name for item in worn if item.kind not in carried]


def _unlisted_beside_armor_score(written: Written, lists: list[tuple[str, bool]], shop: Shop) -> list[str]:
    """That of `Armour 1 (padded jack)` or `Armour 3 (brigandine 1, shield 2)`, where no list has it."""
    found, listed = [], fold(" ".join(text for text, _ in lists))
    for total, aside in re.findall(r"(\d) ?\(([^()]*)\)", " ".join(written.values.get("armor bonus", ()))):
        entries = [re.fullmatch(r"(?i)([a-z ]{3,40}?)(?: \+?(\d))?", entry) for entry in aside.split(", ")]
        for name, score in (entry.groups() for entry in entries if entry):
            is_armor = score or (len(entries) == 1 and is_clothing(name))
            if is_armor and not shop.priced and fold(name).split()[-1] not in listed:
                found.append(f"{name} (armour {score or total})")
    return found


def _with_its_share(thing: Thing, written: Written, shop: Shop) -> Thing:
    """Where the list gives no armor, `Armour 4 (chain 3, helm 1)` says what each piece has."""
    if re.search(r"(?i)armou?r\W*\d|\d armou?r", thing.typed) or thing.item.bonus or shop.priced:
        return thing
    for aside in _beside_armor_totals(written):
        for name, score in re.findall(r"(?i)([a-z][a-z ]{2,40}) \+?(\d)\b", aside):
            named = shop.item_called(name)
            if fold(named.name) in fold(thing.item.name) or (named.base and named.base == thing.item.base):
                return thing._replace(item=with_armor(thing.item, int(score)))
    return thing


def _without_aside(amount: str, label: str, written: Written) -> str:
    """`140 (plus 500 in the bank)` is 140, and `500 (in the bank)` is nothing that they carry."""
    found = re.fullmatch(
        rf"(?i)({MONEY}(?:(?:, {MONEY}){{1,2}}(?= \(plus ))?|\d+)"
        r"(?: on \w+| left(?: over)?)? ?(?:\(([^()]+)\)|(?:in|on) ([^\d,]+))\.?",
        amount,
    )
    if not found:
        return amount
    number, aside = found[1], found[2] or found[3]
    if is_money(f"{number} {aside}"):
        return f"{number} {aside}"
    written.notes.append(f"{label} {amount}")
    if aside[0].isdecimal() and not is_money(aside):  # it may be a part of the whole
        written.doubts.append(("coins", f"{label} {amount}"))
    return "" if mentions(aside, WORDS.elsewhere) and not re.search(r"\d", aside) else number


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
        elif figures := re.fullmatch(rf"(?P<damage>{DICE})|armor (?P<armor>[+-]\d+)|heals (?P<heals>{DICE})", detail):
            item = item.replace(**{name: value for name, value in figures.groupdict().items() if value})
        else:
            notes.append(detail)
    return item.replace(notes=" · ".join(notes))


def _with_holders_armed(inventory: Inventory, lists: list[tuple[str, bool]], shop: Shop) -> Inventory:
    """A sword that holds spells is a weapon too, if the gear lists it."""
    listed = fold(" ".join(text for text, _ in lists))
    for item, _, _ in inventory.stacks:
        if item.powers and not item.damage and fold(item.name) in listed:
            weapon = shop.item_called(item.name)
            if weapon.damage:
                inventory = inventory.changing(item, item.replace(kind=weapon.kind, damage=weapon.damage))
    return inventory


def _readied(inventory: Inventory, lists: list[tuple[str, bool]]) -> Inventory:
    """The best armor of each kind, whatever else protects, and the first weapon that the sheet names."""
    items = [stack.item for stack in inventory.stacks if not _STOWED.search(f"{stack.item.name} {stack.item.notes}")]
    for kind in WORN:
        if not inventory.equipped(kind) and (worn := [item for item in items if item.kind == kind]):
            inventory = inventory.equipping(max(worn, key=lambda item: item.armor + item.bonus), on=True)
    for ward in (item for item in items if item.armor > 0 and item.kind == "gear"):
        inventory = inventory.equipping(ward, on=True)
    off_hand = [item for item in items if item.damage and _OFF_HAND.search(item.notes)]
    is_armed = any(item.damage for item in inventory.equipped())
    for weapon in off_hand:
        inventory = inventory.equipping(weapon, on=True)
    if is_armed:
        return inventory
    items = [item for item in items if item not in off_hand]
    listed = fold(" ".join(text for text, _ in lists))
    if weapons := [item for item in items if item.damage and item.kind in ("weapon", "missile weapon")]:
        weapons.sort(key=lambda item: -item.bonus)  # of two of one name, the better
        first = min(weapons, key=lambda item: listed.find(fold(item.name).split()[0]) % (len(listed) + 1))
        return inventory.equipping(first, on=True)
    return inventory
