"""Saves and checks that a player makes."""

from typing import NamedTuple

from bot.play import amounts, calls
from bot.play.calls import CallView
from bot.play.death import offers_for, unfit
from bot.play.receipts import Receipt
from bot.play.running import reads
from bot.play.table import Table, Who
from bot.store import calls as stored_calls
from bot.store.journal import Shift
from bot.store.records import Character
from rules.hero import Trial
from rules.names import series
from rules.refusal import Refusal


class Tested(NamedTuple):
    character: Character
    receipt: Receipt
    answered: CallView | None = None


@reads
def save(table: Table, who: Who, ability: str | None, vs: str | None, bonus: int, *, secret: bool) -> Tested:
    """Without `vs`, it answers the character's oldest call in this channel, if there is one that fits."""
    character, game = table.own(who), table.game
    trial = game.trial(ability, [*game.saves, *game.checks]) if ability else None
    if answered := None if vs else _answer_call(table, character, trial, bonus, secret=secret):
        return answered
    if trial is None:
        saves = series((each.name for each in game.saves), "or")
        raise Refusal(f"No call is waiting for {character.name} here. Say which save: {saves}.")
    return _test(table, character, trial, vs, bonus, secret=secret)


@reads
def check(table: Table, who: Who, what: str, vs: str | None, bonus: int, *, secret: bool) -> Tested:
    character, trial = table.own(who), table.game.trial(what, [*table.game.checks, *table.game.saves])
    answered = None if vs or secret else _answer_call(table, character, trial, bonus, secret=False, same_kind=True)
    return answered or _test(table, character, trial, vs, bonus, secret=secret)


def _test(table: Table, character: Character, trial: Trial, vs: str | None, bonus: int, *, secret: bool) -> Tested:
    test = table.game.test(character.hero, trial, amounts.target(table, vs), amounts.bonus(bonus))
    result = test.roll(table.throw)
    if not secret:
        table.seat.remember(f"{character.name}, {test.name}: {result.work}", character)
    return Tested(character, Receipt(f"{character.name}: {test.name}", [result, *unfit(character)]))


def _answer_call(
    table: Table, character: Character, trial: Trial | None, bonus: int, *, secret: bool, same_kind: bool = False
) -> Tested | None:
    call = stored_calls.latest(table.sql, table.campaign.id, table.seat.channel_id)
    if not call or character.id not in (answer.holder_id for answer in call.waiting):
        return None
    if trial and (trial.name != call.terms.trial.name or (same_kind and trial.kind != call.terms.trial.kind)):
        return None
    table.need_writer()
    if secret and not call.hidden:
        raise Refusal("An open call is answered in the open. Leave out secret, or give vs for a save of your own.")
    mine = [answer for answer in call.answers if answer.holder_id == character.id]
    call = calls.roll_for(table, call, mine, amounts.bonus(bonus))
    result, wound = next((each.result, each.wound) for each in call.answers if each.holder_id == character.id)
    if call.hidden or not result:
        receipt = Receipt(
            f"{character.name} answers the hidden call", ["Only a referee sees the result."], private=True
        )
    else:
        shifts = [Shift(character.name, "HP", str(wound.hp_before), str(wound.hp_after))] if wound else []
        lines = [f"Takes {wound.damage:,} damage."] if wound else []
        offers = offers_for(table, [table.character(character.id)]) if wound else []
        receipt = Receipt(f"{character.name} answers the call: {result.name}", [result, *lines], shifts, offers)
    return Tested(character, receipt, calls.view(table, call))
