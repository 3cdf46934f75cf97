"""Goods into and out of a holder's hands, and how a receipt tells of them."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from bot.cogs.inventory import containers
from bot.core.death import if_dead
from bot.core.results import ActionResult, CharacterSuggestion, Event
from bot.core.unit_of_work import UnitOfWork
from bot.store.records import Character, Holder
from rules.engine.actions import SuggestedAction, Wear
from rules.engine.checks import DiceResult
from rules.equipment.figures import unused_figures
from rules.equipment.goods_list import Goods
from rules.equipment.held_list import without_goods
from rules.equipment.inventory import Inventory
from rules.equipment.items import WORN, Item
from rules.equipment.things import Thing
from rules.refusal import Refusal
from rules.text.spelling import stem
from rules.text.wording import counted, series

MAX_NAMED_IN_SUMMARY = 3
_BEAST = re.compile(r"(?i)(?:pack )?(?:donkey|pony|horse|camel|ox)(?: (?:named|called) .+)?")


def receive(work: UnitOfWork, holder: Holder, goods: Goods) -> tuple[Holder, list[str]]:
    """Saves the holder, and says what came, a line for each thing. A mule or a cart joins the party."""
    lines = []
    for thing in goods.things:
        if thing.container:
            lines.append(containers.acquire(work, thing.container, thing.quantity))
            continue
        holder = holder.receiving(thing.item, thing.quantity)
        if thing.equipped and isinstance(holder, Character):
            held = holder.inventory.as_spelled(thing.item)
            holder = holder.with_inventory(holder.inventory.equipping(held, on=True))
        lines.append(_line(work, thing))
    if goods.coins.worth:
        holder = holder.with_inventory(holder.inventory.earning(goods.coins))
        lines.append(str(goods.coins))
    return work.save(holder), lines


def release(work: UnitOfWork, holder: Holder, goods: Goods) -> tuple[Holder, list[str]]:
    """Saves the holder without them, and says what went."""
    held = holder.inventory
    try:
        holder = work.save(holder.with_inventory(without_goods(held, goods)))
    except Refusal as refusal:
        raise refusal.after(f"{holder.name} has too little.") from None
    return holder, lines_of(work, goods, held)


def lines_of(work: UnitOfWork, goods: Goods, held: Inventory) -> list[str]:
    lines = [_line(work, thing) + _told_apart(thing.item, held) for thing in goods.things]
    return [*lines, str(goods.coins)] if goods.coins.worth else lines


def record_goods(
    work: UnitOfWork,
    heading: Callable[[str], str],
    names: list[str],
    *,
    events: Sequence[Event],
    prices: Sequence[str] = (),
    suggestions: Sequence[CharacterSuggestion] = (),
    about: Sequence[Holder] = (),
) -> ActionResult:
    """The log names the things. A receipt for several counts them, and has a line for each."""
    result = work.record(heading(in_brief(names)), events, suggestions=suggestions, about=about)
    if len(names) <= 1:
        return result
    lines = [f"{name}: {price}" for name, price in zip(names, prices, strict=True)] if prices else names
    return replace(result, summary=heading(f"{len(names)} things"), events=[*lines, *events])


def in_brief(names: list[str]) -> str:
    if len(names) <= MAX_NAMED_IN_SUMMARY:
        return series(names) if names else "nothing"
    named = MAX_NAMED_IN_SUMMARY - 1
    return series([*names[:named], counted(len(names) - named, "more thing")])


def suggest_wearing(holder: Holder, goods: Goods) -> list[CharacterSuggestion]:
    if not isinstance(holder, Character):
        return []
    inventory = holder.inventory
    items = [inventory.as_spelled(thing.item) for thing in goods.things]
    return [
        CharacterSuggestion(
            holder.id, holder.name, SuggestedAction(f"Wear {item.name}", Wear(inventory.label_of(item)))
        )
        for item in items
        if _is_worth_wearing(item, inventory)
    ]


def _is_worth_wearing(item: Item, inventory: Inventory) -> bool:
    if item.kind in WORN:
        return all(item.armor + item.bonus > worn.armor + worn.bonus for worn in inventory.equipped(item.kind))
    return item.armor > 0 and all(worn.name != item.name for worn in inventory.equipped())


def new_warnings(before: Holder, after: Holder) -> list[str]:
    if not (isinstance(before, Character) and isinstance(after, Character)):
        return []
    return [*put_on(before, after), *after.stats.warnings_since(before.stats), *if_dead(after)]


def put_on(before: Holder, after: Holder) -> list[str]:
    worn = [item.name for item in after.inventory.equipped() if item.kind in WORN and not before.inventory.count(item)]
    return [f"{after.name} puts on {series(worn)}."] if worn else []


def _told_apart(item: Item, inventory: Inventory) -> str:
    """From another of its name. Treasure has its value for that."""
    rest = "" if item.is_treasure else inventory.label_of(item).removeprefix(item.label)
    return f" ({rest.strip(', ')})" if rest else ""


def _line(work: UnitOfWork, thing: Thing) -> str:
    line = described(work, thing.item, thing.quantity)
    if thing.value and not thing.item.is_treasure:
        line += _value(work, thing.item, thing.quantity)
    return f"{line} ({thing.notes})" if thing.notes else line


def dice_of(goods: Goods) -> list[DiceResult]:
    return [DiceResult(roll.label, roll.detail, roll.total) for roll in goods.rolls]


def pieces(item: Item, quantity: int) -> str:
    return item.label if quantity == 1 else f"{quantity:,} × {item.label}"


def described(work: UnitOfWork, item: Item, quantity: int) -> str:
    """Treasure is told with its value, which shows how it was read."""
    return pieces(item, quantity) + (_value(work, item, quantity) if item.is_treasure else "")


def _value(work: UnitOfWork, item: Item, quantity: int) -> str:
    return f" ({work.game.shop.in_coins(item.value)}{' each' if quantity > 1 else ''})" if item.value >= 1 else ""


def as_read(work: UnitOfWork, goods: Goods) -> list[str]:
    """The figures of what the gear list doesn't have just so, and a warning of any that don't count."""
    items = [thing.item for thing in goods.things]
    lines = [
        f"↳ {item.name}: {', '.join(item.statistics)}"
        for item in items
        if (item.damage or item.armor or item.heals or item.powers or _counts_as_another(item))
        and not work.game.shop.lists(item)
    ]
    if any(_BEAST.fullmatch(thing.item.name) for thing in goods.things if not thing.container):
        lines.append("That is only an item. /party container makes a beast that carries things.")
    return lines + [f"⚠️ {line}" for line in unused_figures(items, advised=True)]


def _counts_as_another(item: Item) -> bool:
    """A candle has a torch's light and price, which its name doesn't tell."""
    return bool(item.base) and stem(item.base.split()[-1]) not in map(stem, item.name.split())
