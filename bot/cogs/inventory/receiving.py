"""New goods, put into a holder's hands."""

from bot.cogs.inventory import containers
from bot.core.unit_of_work import UnitOfWork
from bot.store.records import Character, Holder
from rules.engine.checks import DiceResult
from rules.equipment.goods_list import Goods
from rules.equipment.items import Item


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
        lines.append(described(work, thing.item, thing.quantity))
    if goods.coins.worth:
        holder = holder.with_inventory(holder.inventory.earning(goods.coins))
        lines.append(str(goods.coins))
    return work.save(holder), lines


def dice_of(goods: Goods) -> list[DiceResult]:
    return [DiceResult(roll.label, roll.detail, roll.total) for roll in goods.rolls]


def pieces(item: Item, quantity: int) -> str:
    return item.label if quantity == 1 else f"{quantity:,} × {item.label}"


def described(work: UnitOfWork, item: Item, quantity: int) -> str:
    """Treasure is told with its value, which shows how it was read."""
    if not item.is_treasure or item.value < 1:
        return pieces(item, quantity)
    return f"{pieces(item, quantity)} ({work.game.shop.in_coins(item.value)}{' each' if quantity > 1 else ''})"
