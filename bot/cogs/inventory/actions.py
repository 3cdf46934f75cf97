"""Adding, removing and giving things."""

from bot.cogs.inventory import containers
from bot.cogs.inventory.item_names import COINS, held, name_and_quantity
from bot.cogs.secrets import actions as secrets
from bot.core.results import ActionResult, CharacterSuggestion
from bot.core.transactions import reads, writes
from bot.core.unit_of_work import UnitOfWork, Who
from bot.store.records import Character, Holder
from rules.engine.actions import SuggestedAction, Wear
from rules.engine.game import Game
from rules.equipment.items import WORN, Item
from rules.equipment.weight import read_weight
from rules.refusal import Refusal
from rules.text.names import free_text


@writes
def add(
    work: UnitOfWork, to: Who, *, name: str, quantity: int | None, weight: str | None, notes: str | None
) -> ActionResult:
    holder = work.own_holder(to)
    name, quantity = name_and_quantity(work, holder, name, quantity=quantity)
    if (listing := work.game.shop.listed(name)) and listing.capacity is not None:
        if weight or notes:
            raise Refusal(
                f"A {listing.item.name} is a container, with no weight or notes. /party container sets its capacity."
            )
        return work.record(f"{holder.name} gets {containers.acquire(work, listing, quantity or 1)}", about=[holder])
    if COINS.fullmatch(name):
        raise Refusal("Coins go in the purse, where they can be spent and split: /coins add.")
    item, count = work.game.shop.item_called(name), quantity or 1
    warnings = []
    if work.game.unit and not item.base and not weight:
        warnings.append("It is not on the gear list, so it weighs nothing until /item edit says.")
    if weight:
        item = item.replace(weight=read_weight(weight, work.game.unit))
    if notes:
        item = item.replace(notes=free_text(notes))
        warnings.append(item.notes)
    holder = work.save(holder.receiving(item, count))
    return work.record(f"{holder.name} gets {pieces(item, count)}", warnings, suggestions=suggest_wearing(holder, item))


@writes
def remove(work: UnitOfWork, source: Who, *, name: str, quantity: int | None) -> ActionResult:
    holder = work.own_holder(source)
    item, count = held(work, holder, name, quantity=quantity)
    work.save(holder.with_inventory(holder.inventory.without(item, count)))
    return work.record(f"{holder.name} loses {pieces(item, count)}")


@writes
def give(work: UnitOfWork, source: Who, *, to: str, name: str, quantity: int | None) -> ActionResult:
    giver, receiver = work.two_ends(source, to)
    item, count = held(work, giver, name, quantity=quantity)
    work.save(giver.with_inventory(giver.inventory.without(item, count)))
    for piece in giver.inventory.pieces(item, count):
        receiver = work.save(receiver.receiving(piece.item, piece.quantity))
    summary = f"{giver.name} gives {pieces(item, count)} to {receiver.name}"
    return work.record(summary, suggestions=suggest_wearing(receiver, item))


def pieces(item: Item, quantity: int) -> str:
    return item.label if quantity == 1 else f"{quantity:,} × {item.label}"


def suggest_wearing(holder: Holder, item: Item) -> list[CharacterSuggestion]:
    if isinstance(holder, Character) and item.kind in WORN and not holder.inventory.equipped(item.kind):
        return [CharacterSuggestion(holder.id, holder.name, SuggestedAction(f"Wear {item.name}", Wear(item.label)))]
    return []


@reads
def look(work: UnitOfWork, who: Who, *, private: bool = False) -> tuple[Holder, Game, list[secrets.Secret]]:
    holder = work.holder(who)
    return holder, work.game, secrets.of_holder(holder) if (private or holder.hidden) and work.is_referee else []
