"""Saves and checks that a player makes."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.play import amounts, calls
from bot.play.calls import CallView
from bot.play.death import offers_for, require_living, unfit
from bot.play.receipts import Receipt
from bot.play.running import reads
from bot.play.table import Table, Who
from bot.store import calls as stored_calls
from bot.store.calls import Call
from bot.store.journal import Shift
from bot.store.records import Character
from rules.actions import Line
from rules.hero import Trial
from rules.refusal import Refusal


class Tested(NamedTuple):
    character: Character
    receipt: Receipt
    answered: CallView | None = None


class SaveChoice(NamedTuple):
    """What a `/save` that names no save, and answers no call, offers."""

    character: Character
    saves: Sequence[Trial]
    target: int | None


@reads
def save(
    table: Table, who: Who, ability: str | None, vs: str | None, bonus: int, *, secret: bool
) -> Tested | SaveChoice:
    character, game = table.own(who), table.game
    require_living([character])
    trial = game.trial(ability, [*game.saves, *game.checks]) if ability else None
    target, call = amounts.target(table, vs), _waiting_call(table, character)
    if call and _is_asked_for(call, trial, target):
        return _answer(table, call, character=character, bonus=bonus, secret=secret)
    if trial is None:
        amounts.bonus(bonus)
        return SaveChoice(character, game.saves, target)
    return _test(table, character, trial, target=target, bonus=bonus, secret=secret)


@reads
def check(table: Table, who: Who, what: str, vs: str | None, bonus: int, *, secret: bool) -> Tested:
    character, trial = table.own(who), table.game.trial(what, [*table.game.checks, *table.game.saves])
    require_living([character])
    target, call = amounts.target(table, vs), _waiting_call(table, character)
    if call and _is_asked_for(call, trial, target):
        return _answer(table, call, character=character, bonus=bonus, secret=secret)
    return _test(table, character, trial, target=target, bonus=bonus, secret=secret)


def _waiting_call(table: Table, character: Character) -> Call | None:
    """Only the channel's latest, which is the one on screen."""
    call = stored_calls.latest(table.sql, table.campaign.id, table.seat.channel_id)
    return call if call and any(answer.holder_id == character.id for answer in call.waiting) else None


def _is_asked_for(call: Call, trial: Trial | None, target: int | None) -> bool:
    if call.hidden:  # any likeness that counted could be found by trying
        return trial is None and target is None
    return (trial is None or trial.name == call.terms.trial.name) and target in (None, call.terms.target)


def _test(table: Table, character: Character, trial: Trial, *, target: int | None, bonus: int, secret: bool) -> Tested:
    test = table.game.test(character.hero, trial, target, amounts.bonus(bonus))
    result = test.roll(table.throw)
    if not secret:
        table.seat.remember(f"{character.name}, {test.name}: {result.work}", character)
    lines: list[Line] = [result, *unfit(character)]
    if _waiting_call(table, character):
        lines.append("This does not answer the referee's call. Press Roll on it, or type just /save.")
    return Tested(character, Receipt(f"{character.name}: {test.name}", lines))


def _answer(table: Table, call: Call, *, character: Character, bonus: int, secret: bool) -> Tested:
    table.need_writer()
    if secret and not call.hidden:
        raise Refusal("An open call is answered in the open. Leave out secret, or give another vs to roll apart.")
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
