"""Changing an item's facts, for one piece or the stack."""

import re
from dataclasses import replace
from typing import get_args

from bot.cogs.inventory.item_names import held, name_and_quantity
from bot.cogs.inventory.receiving import suggest_wearing
from bot.cogs.secrets import actions as secrets
from bot.core import options
from bot.core.lookup import Who
from bot.core.questions import MAX_READINGS, Question, Reading
from bot.core.results import ActionResult
from bot.core.rewriting import added_or_replacing
from bot.core.transactions import writes
from bot.core.unit_of_work import UnitOfWork
from bot.core.whereabouts import holders_of
from bot.store.records import Holder
from rules.engine.checks import DiceResult
from rules.engine.game import Game
from rules.equipment.gear import with_armor
from rules.equipment.goods_list import Goods
from rules.equipment.items import Item, Kind, Trait
from rules.equipment.money import read_coins
from rules.equipment.renaming import renamed
from rules.equipment.things import Thing
from rules.equipment.weight import figure, read_weight
from rules.refusal import Refusal, Unsaid
from rules.text.lists import edited_list, edited_text
from rules.text.names import free_text, pick, pick_name
from rules.text.numbers import plain_numbers
from rules.text.spelling import fold
from rules.text.wording import quoted

FIELDS = (
    *("name", "value", "weight", "charges", "bonus", "notes"),
    *("base", "traits", "kind", "size", "damage", "armor", "pierce", "heals", "use", "light"),
)
_SYNONYMS = {
    "armour": "armor",
    "armour score": "armor",
    "worth": "value",
    "price": "value",
    "counts as": "base",
    "based on": "base",
}
# These say what sort of thing it is, which all of a stack share. The rest may well be meant for one piece.
_OF_THE_SORT = ("weight", "base", "traits", "kind", "size", "use")
_CHOICES: dict[str, tuple[str, ...]] = {
    "kind": get_args(Kind),
    "traits": get_args(Trait),
    "size": ("light", "medium", "heavy", "none"),
    "use": ("food", "torch", "lantern", "oil", "none"),
}
TORCH_MINUTES = 60


@writes
def edit(
    work: UnitOfWork, who: Who, *, name: str, field: str, value: str, quantity: int | None
) -> ActionResult | secrets.SecretEdit:
    if who is None and work.is_referee and field_named(field) == secrets.FIELD:
        who = _whose(work, name)
    holder = work.own_holder(who)
    _, quantity = name_and_quantity(work, holder, name, quantity=quantity)
    item, _ = held(work, holder, name, quantity=quantity)
    field, in_stack = field_named(field), holder.inventory.count(item)
    if field == "bonus" and item.kind == "gear" and item.armor and not item.damage:
        field = "armor"  # the plus of a ring of protection
    if field == secrets.FIELD:
        secrets.require_keeper(work)
        if quantity is None and in_stack > 1 and free_text(value):
            raise _how_many(holder, item)
        return secrets.put_on_item(work, holder, item, typed=value, quantity=quantity or in_stack)
    if field == "notes" and item.notes != work.game.shop.item_called(item.name).notes:  # someone wrote those
        value = added_or_replacing(item.notes, value)
    edited, dice = _edited(work, item, field=field, text=value)
    is_armed = bool(edited.damage and not item.damage)
    if quantity is None and in_stack > 1 and field not in _OF_THE_SORT and not is_armed and edited != item:
        raise _how_many(holder, item)
    count = quantity or in_stack
    inventory = holder.inventory.changing(item, edited, count)
    if edited != item:
        work.save(holder.with_inventory(inventory))
    changed = [field, *(other for other in FIELDS if other != field and getattr(item, other) != getattr(edited, other))]
    first, *following = (
        f"{fact} {_shown(work.game, item, fact)} → {_shown(work.game, edited, fact)}" for fact in changed
    )
    following += ["/attack can use it now."] if is_armed else []
    gained_armor = Goods(things=(Thing(edited, count),) if edited.armor > item.armor else ())
    to_wear = suggest_wearing(holder.with_inventory(inventory), gained_armor)
    which = item.name if count == in_stack else f"{item.name}, {count:,} of {in_stack:,}"
    result = work.record(f"{holder.name}'s {which}: {first}", [*dice, *following], suggestions=to_wear)
    return replace(result, changes=[change for change in result.changes if change.what not in (item.name, edited.name)])


def _whose(work: UnitOfWork, name: str) -> str | None:
    """A referee's secret is seldom about what their own character carries."""
    names = [holder.name for holder in holders_of(work, name)]
    if len(names) > 1:
        raise Unsaid(f"Whose {quoted(name)} is it?", "character", names[:MAX_READINGS])
    return names[0] if names else None


def _how_many(holder: Holder, item: Item) -> Question:
    in_stack = holder.inventory.count(item)
    readings = [Reading("Just one", {"quantity": 1}), Reading(f"All {in_stack:,}", {"quantity": in_stack})]
    return Question(f"{holder.name} has {in_stack:,} of {item.name}. Change how many?", readings)


def field_named(typed: str) -> str:
    if fold(typed) in ("power", "spell", "spells"):
        raise Refusal("Use /spell arcanum to set a Power and spells.")
    if fold(typed) in ("quantity", "count", "number", "qty", "amount"):
        raise Refusal("/item add and /item remove change how many there are.")
    return pick(typed, {field: field for field in (*FIELDS, secrets.FIELD)} | _SYNONYMS, "field of an item")


def choices_of(game: Game, field: str) -> tuple[str, ...]:
    return tuple(game.shop.listings) if field == "base" else _CHOICES.get(field, ())


def _edited(work: UnitOfWork, item: Item, *, field: str, text: str) -> tuple[Item, list[DiceResult]]:
    if field == "base" and free_text(text):
        return work.game.shop.based_on(item, text), []
    if field == "name":
        return renamed(item, text, work.game.shop), []
    new, dice = _new_value(work, item, field=field, text=text)
    edited = item.replace(**{field: new})
    if field == "armor" and item.kind == "gear" and item.name.endswith(f" {item.armor:+}"):
        edited = edited.replace(name=f"{item.name.rpartition(' ')[0]} {edited.armor:+}")
    if field == "bonus" and edited.bonus and item.name.endswith(f" {item.bonus:+}"):
        edited = edited.replace(name=f"{item.name.rpartition(' ')[0]} {edited.bonus:+}")
    return (_following(edited, field) if new else edited), dice


def _following(item: Item, field: str) -> Item:
    """What else must be so for the new fact to count."""
    if field == "damage" and item.kind == "gear":
        return item.replace(kind="weapon")
    if field == "armor":
        return with_armor(item, item.armor)
    if field == "value" and item.category == "gear" and not item.base and item.charges is None:
        return item.having("treasure")
    if field == "light" and not item.use:
        return item.replace(use="torch")
    if field == "use" and item.use in ("torch", "oil") and not item.light:
        return item.replace(light=TORCH_MINUTES)
    return item.having("consumable") if field == "heals" or (field == "use" and item.use == "food") else item


def _new_value(work: UnitOfWork, item: Item, *, field: str, text: str) -> tuple[object, list[DiceResult]]:
    match field:
        case "notes":
            return edited_text(item.notes, text), []
        case "weight":
            return read_weight(text, work.game.unit), []
        case "value":
            return _new_worth(work, item, text)
        case "traits":
            return [pick_name(name, _CHOICES[field], "trait") for name in edited_list(item.traits, free_text(text))], []
        case "kind" | "size" | "use":
            return free_text(pick_name(text, _CHOICES[field], f"{field} of item")), []
        case "damage" | "heals" if free_text(text):
            present = getattr(item, field) if _sign(text) else ""
            return options.dice_to_keep(work, present + text.strip()), []
        case "armor" | "bonus" | "pierce":
            _ask_if_a_change(item, field=field, text=text)
            return options.new_number(work, text, 0)
        case "light":
            return options.new_number(work, text, item.light, unit="min minutes")
        case "charges":
            return options.new_number(work, text, item.charges or 0, unit="charges") if free_text(text) else (None, [])
    return free_text(text), []


def _ask_if_a_change(item: Item, *, field: str, text: str) -> None:
    """These figures are spoken of as "+1", so a sign may set one as well as change it."""
    present, signed = getattr(item, field), re.fullmatch(r"[+-]\d{1,6}", plain_numbers(text).replace(" ", ""))
    if present and signed:
        figures = (int(signed[0]), present + int(signed[0]))
        readings = [Reading(f"Make it {figure:+}", {"value": f"={figure}"}) for figure in figures]
        raise Question(f"{item.name} has {field} {present:+}. Is {signed[0]} the new figure, or a change?", readings)


def _sign(text: str) -> str:
    """The + or - that makes a value a change to the present one, if it has one."""
    first = plain_numbers(text).strip()[:1]
    return first if first in ("+", "-") else ""


def _new_worth(work: UnitOfWork, item: Item, text: str) -> tuple[object, list[DiceResult]]:
    sign = _sign(text)
    amount = text.strip()[1:] if sign else free_text(text) or "0"
    coins, rolls = read_coins(amount, work.game.coin, work.throw)
    worth = item.value - coins.worth if sign == "-" else coins.worth + (item.value if sign else 0)
    if worth < 0:
        raise Refusal(f"{item.name} is worth less than that, and a value can't be negative.")
    return worth, [DiceResult("Value", roll.detail, roll.total) for roll in rolls]


def _shown(game: Game, item: Item, field: str) -> str:
    if field == "weight":
        return f"{figure(item.weight, game.unit)} {game.unit}"
    if field == "value":
        return str(game.shop.in_coins(item.value)) if item.value else "none"
    value = ", ".join(item.traits) if field == "traits" else getattr(item, field)
    return "none" if value in ("", None) else str(value)
