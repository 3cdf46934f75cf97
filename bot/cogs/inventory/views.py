"""What one holder carries."""

from collections.abc import Sequence

from bot.cogs.secrets import views as secret_views
from bot.cogs.secrets.actions import Secret
from bot.replies.reply import DOT, Reply, subtext
from bot.store.records import STASH, Holder
from rules.engine.game import Game
from rules.equipment.inventory import Inventory, Stack
from rules.equipment.items import CATEGORIES
from rules.equipment.money import Purse
from rules.equipment.weight import figure
from rules.text.markdown import escape

NOTHING = "Nothing yet. `/item add` and `/coins add` fill it."


def carried(inventory: Inventory) -> list[str]:
    return [stack_line(label, stack.quantity, equipped=stack.equipped) for label, stack in inventory.labelled.items()]


def purse(coins: Purse) -> str:
    return f"**Coins** {coins if coins.worth else 'none'}"


def by_category(inventory: Inventory, game: Game | None = None) -> list[str]:
    """A heading for each category, and one thing on a line. Given the game, each has its details beneath it."""
    lines = []
    for category in CATEGORIES:
        stacks = {label: stack for label, stack in inventory.labelled.items() if stack.item.category == category}
        if stacks:
            lines.append(f"*{category.capitalize()}*")
        for label, stack in stacks.items():
            line = f"- {stack_line(label, stack.quantity, equipped=stack.equipped)}"
            details = _details(stack, game) if game else ""
            lines.append(f"{line}\n  {subtext(details)}" if details else line)
    return lines


def load_figures(holder: Holder) -> dict[str, str]:
    load = holder.load
    if not load:
        return {}
    return {"Weight": f"{load}, not carried"} if holder.name == STASH else load.figures()


def inventory(holder: Holder, game: Game, secrets: Sequence[Secret], *, private: bool = False) -> Reply:
    lines = [
        *(by_category(holder.inventory, game) or [NOTHING]),
        "",
        purse(holder.inventory.purse),
        *(f"**{name}** {value}" for name, value in load_figures(holder).items()),
        *secret_views.lines(secrets),
    ]
    return Reply(lines, title=f"{holder.name}: inventory", rows=secret_views.rows(secrets), private=private)


def _details(stack: Stack, game: Game) -> str:
    item, quantity, _ = stack
    weight = [f"{figure(item.weight * quantity, game.unit)} {game.unit}"] if item.weight else []
    worth = [f"worth {game.shop.in_coins(item.value * quantity)}"] if item.value * quantity >= 1 else []
    return DOT.join([*weight, *worth, *map(escape, filter(None, [*item.statistics, item.notes]))])


def stack_line(label: str, quantity: int, *, equipped: bool) -> str:
    count = f"\u00a0×\u00a0{quantity:,}" if quantity > 1 else ""  # so that a line never breaks inside it
    return f"{escape(label)}{count}{' (equipped)' if equipped else ''}"
