"""Adding, removing, giving and editing things."""

import re

from bot.cogs.inventory import containers
from bot.cogs.inventory.item_names import COINS, held, known_item, name_and_quantity
from bot.core import options
from bot.core.results import ActionResult, CharacterSuggestion
from bot.core.transactions import reads, writes
from bot.core.unit_of_work import UnitOfWork, Who
from bot.store.records import Character, Holder
from rules.engine.actions import SuggestedAction, Wear
from rules.engine.checks import DiceResult
from rules.engine.game import Game
from rules.equipment.items import WORN, Item
from rules.equipment.money import read_coins
from rules.equipment.weight import figure, read_weight
from rules.refusal import Refusal
from rules.text.names import clean_name, free_text, pick_name

FIELDS = ("name", "weight", "value", "charges", "damage", "armor", "bonus", "notes", "kind")
KINDS = ("gear", "weapon", "missile weapon", "ammunition", "armor", "shield", "helmet")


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
    known, count = known_item(work, holder, name), quantity or 1
    item = known or Item(name=clean_name(name))
    warnings = []
    if work.game.unit and not known and not weight:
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
    receiver = work.save(receiver.receiving(item, count))
    summary = f"{giver.name} gives {pieces(item, count)} to {receiver.name}"
    return work.record(summary, suggestions=suggest_wearing(receiver, item))


@writes
def edit(work: UnitOfWork, who: Who, *, name: str, field: str, value: str) -> ActionResult:
    holder = work.own_holder(who)
    name, count = name_and_quantity(work, holder, name, quantity=None)
    item, _ = held(work, holder, name)
    field = pick_name(re.sub("(?i)armour", "armor", field), FIELDS, "field of an item")
    new, dice = _new_value(work, item, field=field, text=value)
    edited = item.replace(**{field: new})
    if field == "damage" and new and item.kind == "gear":
        edited = edited.replace(kind="weapon")
    if edited != item:
        work.save(holder.with_inventory(holder.inventory.changing(item, edited, count or holder.inventory.count(item))))
    change = f"{_shown(work, item, field)} → {_shown(work, edited, field)}"
    return work.record(f"{holder.name}'s {item.name}: {field} {change}", dice)


def pieces(item: Item, quantity: int) -> str:
    return item.label if quantity == 1 else f"{quantity:,} × {item.label}"


def suggest_wearing(holder: Holder, item: Item) -> list[CharacterSuggestion]:
    if isinstance(holder, Character) and item.kind in WORN and not holder.inventory.equipped(item.kind):
        return [CharacterSuggestion(holder.id, holder.name, SuggestedAction(f"Wear {item.name}", Wear(item.label)))]
    return []


def _new_value(work: UnitOfWork, item: Item, *, field: str, text: str) -> tuple[object, list[DiceResult]]:
    match field:
        case "name":
            return clean_name(text), []
        case "weight":
            return read_weight(text, work.game.unit), []
        case "value":
            return read_coins(text, work.game.coin, work.throw)[0].worth, []
        case "kind":
            return pick_name(text, KINDS, "kind of item"), []
        case "damage" if free_text(text):
            return options.dice_to_keep(work, text), []
        case "armor" | "bonus":
            # Armor and bonuses are spoken of as "+1", so here a sign sets the number.
            return options.new_number(work, text, 0)
        case "charges":
            return options.new_number(work, text, item.charges or 0, unit="charges") if free_text(text) else (None, [])
    return free_text(text), []


def _shown(work: UnitOfWork, item: Item, field: str) -> str:
    if field == "weight":
        return f"{figure(item.weight, work.game.unit)} {work.game.unit}"
    if field == "value":
        return str(work.game.shop.in_coins(item.value))
    value = getattr(item, field)
    return "none" if value in ("", None) else str(value)


@reads
def look(work: UnitOfWork, who: Who) -> tuple[Holder, Game]:
    return work.holder(who), work.game
