"""What one holder carries."""

from bot.replies.reply import DOT, Reply
from bot.store.records import Holder
from rules.engine.game import Game
from rules.equipment.inventory import Inventory
from rules.equipment.money import Purse
from rules.equipment.weight import figure
from rules.text.markdown import escape

NOTHING = "Nothing yet. `/item add` and `/coins add` fill it."


def carried(inventory: Inventory) -> list[str]:
    return [stack_line(label, stack.quantity, equipped=stack.equipped) for label, stack in inventory.labelled.items()]


def purse(coins: Purse) -> str:
    return f"**Coins** {coins if coins.worth else 'none'}"


def inventory(holder: Holder, game: Game) -> Reply:
    inventory, lines = holder.inventory, []
    for label, (item, quantity, equipped) in inventory.labelled.items():
        weight = [f"{figure(item.weight * quantity, game.unit)} {game.unit}"] if item.weight else []
        worth = [f"worth {game.shop.in_coins(item.value * quantity)}"] if item.value * quantity >= 1 else []
        about = DOT.join([*weight, *worth, *map(escape, filter(None, [*item.statistics, item.notes]))])
        lines.append(f"- {stack_line(label, quantity, equipped=equipped)}{f' — {about}' if about else ''}")
    lines = [*(lines or [NOTHING]), "", purse(inventory.purse)]
    if load := holder.load:
        lines.append(DOT.join(f"**{name}** {value}" for name, value in load.figures().items()))
    return Reply(lines, title=f"{holder.name}: inventory")


def stack_line(label: str, quantity: int, *, equipped: bool) -> str:
    count = f"\u00a0×\u00a0{quantity:,}" if quantity > 1 else ""  # so that a line never breaks inside it
    return f"{escape(label)}{count}{' (equipped)' if equipped else ''}"
