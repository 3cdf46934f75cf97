"""Runs a game's named actions, such as an attack or a spell."""

from dataclasses import replace

from bot.play import amounts
from bot.play.death import offers_for, require_living, unfit
from bot.play.receipts import Followup, Receipt
from bot.play.running import writes
from bot.play.table import Table, Who
from bot.store.records import Character
from rules.actions import Order, Outcome, Verb


@writes
def perform(table: Table, who: Who, verb: str, order: Order) -> Receipt:
    table.game.action(verb)  # a game that lacks it says so before anything else
    return told(table, table.own(who), verb, order)


@writes
def attack(table: Table, who: Who, weapon: str, vs: str | None, bonus: int) -> Receipt:
    character = table.own(who)
    receipt = told(table, character, Verb.ATTACK, Order(weapon, vs=amounts.armor(table, vs), bonus=bonus))
    table.seat.remember(receipt.summary, character)
    return receipt


def told(table: Table, character: Character, verb: str, order: Order) -> Receipt:
    if verb not in (Verb.LIST_SPELLS, Verb.EQUIP, Verb.RECORD_ARCANUM):  # these only keep the record
        require_living([character])
    if verb in (Verb.EQUIP, Verb.USE, Verb.ATTACK) and order.what:
        order = replace(order, what=table.game.shop.as_held(order.what, character.pack))
    outcome, offers = carry_out(table, character, verb, order)
    flags = unfit(character) if verb in (Verb.ATTACK, Verb.CAST) else []
    receipt = table.record(f"{character.name} {outcome.deed}", [*outcome.lines, *flags], offers, about=[character])
    return replace(receipt, sealed=character.id) if outcome.secret_dice else receipt


def carry_out(table: Table, character: Character, verb: str, order: Order) -> tuple[Outcome, list[Followup]]:
    for number in (order.bonus, order.vs, order.amount):
        amounts.bonus(number or 0)
    outcome = table.game.action(verb).perform(character.hero, order, table.throw)
    after = table.save(replace(character, hero=outcome.hero, status="dead" if outcome.dead else character.status))
    offers = [Followup(character.id, character.name, offer) for offer in outcome.offers]
    return outcome, offers + offers_for(table, [after] if after.hero.sheet is not character.hero.sheet else [])
