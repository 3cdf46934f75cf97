"""What one holder carries, and the shop."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from bot.cogs.inventory.receiving import pieces
from bot.cogs.secrets import views as secret_views
from bot.cogs.secrets.actions import Secret
from bot.core.results import ActionResult
from bot.replies.components import ComponentId, SharedComponent
from bot.replies.receipts import receipt
from bot.replies.reply import DOT, Button, Menu, Reply, Row, bullet, subtext
from bot.store.records import STASH, Character, Holder
from rules.engine.creation import Choice
from rules.engine.game import Game
from rules.equipment.gear import Listing
from rules.equipment.inventory import Inventory, Stack
from rules.equipment.items import CATEGORIES
from rules.equipment.money import Purse
from rules.equipment.prices import has_a_value
from rules.equipment.weight import figure
from rules.text.markdown import escape

NOTHING = "Nothing yet. `/item add` and `/coins add` fill it."
# A message has room for five menus, of 25 choices each.
SHELVES = WEAPONS, ARMOR, SUPPLIES, GEAR, TRANSPORT = (
    "Weapons",
    "Armor and ammunition",
    "Food, light and supplies",
    "Gear",
    "Animals and transport",
)


class Component(ComponentId):
    """The shop's button and menus."""

    OPEN = "shop"
    BUY = "shop-buy"


def purse(coins: Purse) -> str:
    return f"**Coins** {coins if coins.worth else 'none'}"


def by_category(inventory: Inventory, game: Game | None = None, *, brief: bool = False) -> list[str]:
    """A heading for each category, and one thing on a line.

    Given the game, each has its details beneath it. `brief` leaves out those that the gear list gives.
    """
    lines = []
    sorted_stacks: dict[str, dict[str, Stack]] = {category: {} for category in CATEGORIES}
    for label, stack in inventory.labelled.items():
        sorted_stacks[stack.item.category][label] = stack
    for category, stacks in sorted_stacks.items():
        if stacks:
            lines.append("*Other gear*" if category == "gear" else f"*{category.capitalize()}*")
        for label, stack in stacks.items():
            line = bullet(stack_line(label, stack.quantity, equipped=stack.equipped))
            details = _details(stack, game) if game and not (brief and game.shop.lists(stack.item)) else ""
            lines.append(f"{line}\n" + subtext(f"↳ {details}") if details else line)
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
    ]
    title, told, reveal = f"{holder.name}: inventory", secret_views.lines(secrets), secret_views.rows(secrets)
    if private or holder.hidden:
        return Reply([*lines, *told], title=title, rows=reveal, private=True)
    return Reply(lines, title=title, then=Reply(told[1:], rows=reveal, private=True) if secrets else None)


def _details(stack: Stack, game: Game) -> str:
    item, quantity, _ = stack
    weight = [f"{figure(item.weight * quantity, game.unit)} {game.unit}"] if item.weight else []
    is_worth_telling = item.value * quantity >= 1 and has_a_value(item, game.shop)
    worth = [f"worth {game.shop.in_coins(item.value * quantity)}"] if is_worth_telling else []
    return DOT.join([*weight, *worth, *map(escape, filter(None, [*item.statistics, item.notes]))])


def stack_line(label: str, quantity: int, *, equipped: bool) -> str:
    count = f"\u00a0×\u00a0{quantity:,}" if quantity > 1 else ""  # so that a line never breaks inside it
    return f"{escape(label)}{count}{' (equipped)' if equipped else ''}"


def shop_button(character: Character, game: Game) -> list[Row]:
    return [[Button("Buy gear", Component.OPEN.id(character.id), "primary")]] if game.shop.priced else []


def shop(buyer: Holder, game: Game) -> Reply:
    shelves = defaultdict(list)
    for listing in game.shop.listings.values():
        shelves[_shelf(listing)].append(_choice(listing, buyer, game))
    menus = [
        Menu(shelf, Component.BUY.id(buyer.id, place), shelves[shelf], picks=(1, len(shelves[shelf])))
        for place, shelf in enumerate(SHELVES)
        if shelves[shelf]
    ]
    lines = [purse(buyer.inventory.purse)]
    if load := buyer.load:
        lines += [f"**{name}** {value}" for name, value in load.figures().items()]
    lines.append(subtext("Pick all that you want from a menu, and it is bought. The table sees the receipt."))
    return Reply(lines, title=f"{buyer.name}: shop", rows=menus, private=True)


def bought(result: ActionResult) -> Reply:
    """A slip of the thumb buys something, so taking it back is one press too."""
    answer = receipt(result)
    return replace(answer, rows=[*answer.rows, [Button("Undo", SharedComponent.UNDO.id(result.entry_id))]])


def _shelf(listing: Listing) -> str:
    item = listing.item
    if listing.capacity is not None:
        return TRANSPORT
    if item.category == "armor" or item.kind == "ammunition":
        return ARMOR
    return {"weapons": WEAPONS, "gear": GEAR}.get(item.category, SUPPLIES)


def _choice(listing: Listing, buyer: Holder, game: Game) -> Choice:
    item, price = listing.item, game.shop.in_coins(listing.price(listing.bundle))
    short = price.worth - buyer.inventory.purse.worth
    facts = [f"{game.shop.in_coins(short)} short"] if short > 0 else []
    if held := buyer.inventory.count(item):
        facts.append(f"has {held:,}")
    if listing.capacity:
        facts.append(f"carries {figure(listing.capacity, game.unit)} {game.unit}")
    elif item.weight:
        facts.append(f"{figure(item.weight * listing.bundle, game.unit)} {game.unit}")
    label = f"{'🚫 ' if short > 0 else ''}{pieces(item, listing.bundle)}{DOT}{price if price.worth else 'free'}"
    return Choice(item.name, DOT.join([*facts, *item.statistics]), label)
