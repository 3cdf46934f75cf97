"""Goods into and out of a holder's hands, and how a receipt tells of them."""

from bot.cogs.inventory import containers
from bot.core.results import CharacterSuggestion
from bot.core.unit_of_work import UnitOfWork
from bot.store.records import Character, Holder
from rules.engine.actions import SuggestedAction, Wear
from rules.engine.checks import DiceResult
from rules.equipment.goods_list import Goods, Thing
from rules.equipment.held_list import without_goods
from rules.equipment.items import WORN, Item
from rules.refusal import Refusal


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
    try:
        holder = work.save(holder.with_inventory(without_goods(holder.inventory, goods)))
    except Refusal as refusal:
        raise refusal.after(f"{holder.name} has too little.") from None
    lines = [_line(work, thing) for thing in goods.things]
    return holder, [*lines, str(goods.coins)] if goods.coins.worth else lines


def summed_up(lines: list[str]) -> tuple[str, list[str]]:
    """Words for a receipt's heading, and the lines to put under it. One thing needs none."""
    if len(lines) > 1:
        return f"{len(lines)} things", lines
    return (lines[0] if lines else "nothing"), []


def suggest_wearing(holder: Holder, goods: Goods) -> list[CharacterSuggestion]:
    if not isinstance(holder, Character):
        return []
    inventory = holder.inventory
    items = [inventory.as_spelled(thing.item) for thing in goods.things if thing.item.kind in WORN]
    return [
        CharacterSuggestion(
            holder.id, holder.name, SuggestedAction(f"Wear {item.name}", Wear(inventory.label_of(item)))
        )
        for item in items
        if not inventory.equipped(item.kind)
    ]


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
