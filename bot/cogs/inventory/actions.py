"""Adding, removing and giving things."""

import re
from fractions import Fraction

from bot.cogs.inventory.coins import counted_out
from bot.cogs.inventory.handing_out import are_several, ends_of_gifts, gift_for_each, receivers_meant
from bot.cogs.inventory.item_names import checked, goods_of, new_goods
from bot.cogs.inventory.receiving import (
    as_read,
    dice_of,
    lines_of,
    new_warnings,
    receive,
    record_goods,
    release,
    suggest_wearing,
)
from bot.cogs.secrets import actions as secrets
from bot.core.death import if_away
from bot.core.game_actions import note_secrets_gone
from bot.core.lookup import Who
from bot.core.results import ActionResult, Event, subject
from bot.core.stray_names import stray_name, with_source
from bot.core.transactions import reads, writes
from bot.core.unit_of_work import UnitOfWork
from bot.store.records import Character, Holder
from rules.engine.game import Game
from rules.equipment.gear import valued
from rules.equipment.goods_list import Goods
from rules.equipment.held_list import as_stored, without_goods
from rules.equipment.list_parts import MONEY
from rules.equipment.weight import read_weight
from rules.refusal import Refusal
from rules.text.names import free_text
from rules.text.spelling import tidy
from rules.text.wording import series


@writes
def add(
    work: UnitOfWork,
    to: Who,
    *,
    name: str,
    quantity: int | None,
    weight: str | None,
    notes: str | None,
    value: str | None = None,
) -> ActionResult:
    if to is None and (stray := stray_name(work, name)):
        raise stray.question(work, "to")
    if isinstance(to, str) and are_several(work, to):
        name, holders = gift_for_each(work, name, to=to, option="name"), list[Holder](work.several(to))
    else:
        holders = [work.own_holder(to)]
    goods = new_goods(work, name, quantity)
    events: list[Event] = [*dice_of(goods)]
    if weight or notes or value:
        goods, dice = _with_facts(work, goods, weight=weight, notes=notes, value=value)
        events += dice
    suggestions = []
    for holder in holders:
        after, lines = receive(work, holder, goods)
        if isinstance(after, Character) and (listed := after.stats.with_gear_listed()) is not after.stats:
            after = work.save(after.with_stats(listed))
        events += new_warnings(holder, after)
        suggestions += suggest_wearing(after, goods)
    return record_goods(
        work,
        lambda what: f"{subject(holders, 'get')} {what}{' each' if len(holders) > 1 else ''}",
        lines,
        events=[*events, *([] if weight else weightless(work, goods)), *as_read(work, goods)],
        suggestions=suggestions,
        about=holders,
    )


def _with_facts(
    work: UnitOfWork, goods: Goods, *, weight: str | None, notes: str | None, value: str | None
) -> tuple[Goods, list[Event]]:
    if len(goods.things) != 1 or goods.coins.worth:
        raise Refusal(
            "A weight, value or notes are for one kind of item. In a list, write gem (50 gp, cracked). "
            'If it is all one name, put it in "quotes".'
        )
    (thing,) = goods.things
    item, events = thing.item, list[Event]()
    if thing.container:
        raise Refusal(f"A {item.name} is a container, with no weight or notes. /party container sets its capacity.")
    if weight:
        item = item.replace(weight=read_weight(weight, work.game.unit))
    if notes and not value and (worth := re.fullmatch(rf"(?i)(?:worth |value:? )?({MONEY})(?: each)?", tidy(notes))):
        notes, value = None, worth[1]
    if notes:
        item = item.replace(notes=free_text(", ".join(filter(None, [thing.notes, notes]))))
        thing = thing._replace(notes=item.notes)
    if value:
        if thing.value is not None:
            raise Refusal("The name gives a value already. Give only one.")
        coins, dice = counted_out(work, value)
        item, events = valued(item, Fraction(coins.worth)), [*dice]
        thing = thing._replace(value=item.value)
    return goods._replace(things=(thing._replace(item=item),)), events


def weightless(work: UnitOfWork, goods: Goods) -> list[str]:
    names = [thing.item.name for thing in goods.things if not (thing.item.base or thing.item.weight or thing.container)]
    if not names or not work.game.unit:
        return []
    if len(goods.things) == 1:
        return ["It is not on the gear list, so it weighs nothing until /item edit says."]
    return [f"Not on the gear list, so weightless until /item edit says: {series(dict.fromkeys(names))}."]


@writes
def remove(work: UnitOfWork, source: Who, *, name: str, quantity: int | None) -> ActionResult:
    holder = work.own_holder(source)
    goods = goods_of(work, holder).read(name, checked(quantity))
    _, lines = release(work, holder, goods)
    note_secrets_gone(work, holder, "loses")
    return record_goods(work, lambda what: f"{holder.name} loses {what}", lines, events=dice_of(goods))


@writes
def give(work: UnitOfWork, source: Who, *, to: str, name: str, quantity: int | None) -> ActionResult:
    name, source = with_source(work, name, source)
    if are_several(work, to := receivers_meant(to)):
        name = gift_for_each(work, name, to=to, option="name")
        return _give_to_each(work, *ends_of_gifts(work, source, to), name=name, quantity=quantity)
    giver, receiver = work.two_ends(source, to)
    goods = goods_of(work, giver).read(name, checked(quantity))
    _, lines = release(work, giver, goods)
    before = receiver
    receiver, _ = receive(work, receiver, as_stored(giver.inventory, goods))
    return record_goods(
        work,
        lambda what: f"{giver.name} gives {what} to {receiver.name}",
        lines,
        events=[*dice_of(goods), *new_warnings(before, receiver), *if_away(receiver)],
        suggestions=suggest_wearing(receiver, goods),
    )


def _give_to_each(
    work: UnitOfWork, giver: Holder, receivers: list[Character], *, name: str, quantity: int | None
) -> ActionResult:
    goods, held = goods_of(work, giver).read(name, checked(quantity)), giver.inventory
    release(work, giver, goods.times(len(receivers)))
    events: list[Event] = [*dice_of(goods)]
    suggestions = []
    for before in receivers:
        after, _ = receive(work, before, as_stored(held, goods))
        held = without_goods(held, goods)
        events += [*new_warnings(before, after), *if_away(after)]
        suggestions += suggest_wearing(after, goods)
    names = series(receiver.name for receiver in receivers)
    return record_goods(
        work,
        lambda what: f"{giver.name} gives {what} each to {names}",
        lines_of(work, goods, giver.inventory),
        events=events,
        suggestions=suggestions,
    )


@reads
def look(work: UnitOfWork, who: Who) -> tuple[Holder, Game, list[secrets.Secret]]:
    holder = work.holder(who)
    return holder, work.game, secrets.of_holder(holder) if work.is_referee else []
