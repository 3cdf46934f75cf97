"""Saves and checks that a player makes."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.cogs.checks import calls
from bot.cogs.fights import opposition, stored, turning, turns
from bot.cogs.fights.opposition import Opposition
from bot.core import options
from bot.core.changes import FieldChange
from bot.core.death import owed_save, require_living, save_outcome, suggestions_for, unfit
from bot.core.game_actions import carry_out
from bot.core.results import ActionResult, Event
from bot.core.transactions import reads
from bot.core.unit_of_work import UnitOfWork, Who
from bot.store import calls as stored_calls
from bot.store.calls import Call
from bot.store.fights import Fight
from bot.store.records import Character
from rules.engine.actions import Attempt
from rules.engine.character import LastSave
from rules.engine.checks import Check, CheckResult
from rules.engine.combat import after_last_save
from rules.refusal import Refusal
from rules.text.spelling import fold


class Tested(NamedTuple):
    """A save or check that a character has made."""

    character: Character
    result: ActionResult
    answered_call: bool = False


class SaveChoice(NamedTuple):
    """What a `/save` that names no save, and answers no call, offers."""

    character: Character
    saves: Sequence[Check]
    vs: Opposition


@reads
def save(
    work: UnitOfWork, who: Who, *, ability: str | None, vs: str | None, bonus: int, secret: bool
) -> Tested | SaveChoice:
    character, game = work.own(who), work.game
    require_living([character])
    check = game.read_check(ability, [*game.saves, *game.checks, *character.stats.own_checks()]) if ability else None
    opposed, call = opposition.read(work, vs, check), waiting_call(work, character)
    if call and _is_asked_for(call, check, opposed):
        return _answer(work, call, character=character, bonus=bonus, secret=secret)
    if check is None:
        options.bonus(bonus)
        return SaveChoice(character, game.saves, opposed)
    return _test(work, character, check, opposed=opposed, bonus=bonus, secret=secret)


@reads
def check(
    work: UnitOfWork, who: Who, *, what: str, vs: str | None, bonus: int, secret: bool, at: str | None = None
) -> Tested:
    character, game = work.own(who), work.game
    check = game.read_check(what, [*game.checks, *character.stats.own_checks(), *game.saves])
    require_living([character])
    opposed, call = opposition.read(work, vs, check), waiting_call(work, character)
    if at is not None:
        if opposed.against:
            raise Refusal("A lock or trap is not tried against a foe. Leave out at, or give vs a number.")
        return _attempt(work, character, Attempt(check.name, at, target=opposed.target, bonus=bonus, secret=secret))
    if call and _is_asked_for(call, check, opposed):
        return _answer(work, call, character=character, bonus=bonus, secret=secret)
    return _test(work, character, check, opposed=opposed, bonus=bonus, secret=secret)


def waiting_call(work: UnitOfWork, character: Character) -> Call | None:
    """Only the channel's latest, which is the one on screen."""
    call = stored_calls.latest(work.sql, work.campaign.id, work.caller.channel_id)
    return call if call and any(answer.holder_id == character.id for answer in call.waiting) else None


def _is_asked_for(call: Call, check: Check | None, opposed: Opposition) -> bool:
    if call.hidden:  # any likeness that counted could be found by trying
        return check is None and opposed.target is None
    terms = call.terms
    # A foe's score is matched by its name, or trying numbers would find it.
    alike = opposed.against == terms.against and opposed.target == terms.target
    return (check is None or fold(check.name) == fold(terms.check.name)) and (opposed.target is None or alike)


def _test(
    work: UnitOfWork, character: Character, check: Check, *, opposed: Opposition, bonus: int, secret: bool
) -> Tested:
    if rule := owed_save(character, check):
        if secret and not character.hidden:
            raise Refusal(f"This is {character.name}'s save at 0 HP, which the table sees. Leave out secret.")
        return _last_save(work, character, rule, opposed=opposed, bonus=bonus)
    test = opposed.veiling(work.game.test(character.stats, check, opposed.target, bonus=options.bonus(bonus)))
    if fight := _fight_to_turn(work, character, check):
        if secret:
            raise Refusal("The table sees the undead turn. Leave out secret.")
        work.need_writer()
        return Tested(character, turns.turn_with(work, fight, character, test=test))
    result = test.roll(work.throw)
    if not secret:
        work.caller.remember(f"{character.name}, {test.name}: {result.calculation}", character)
    return Tested(character, ActionResult(f"{character.name}: {test.name}", [result, *_reminders(work, character)]))


def _fight_to_turn(work: UnitOfWork, character: Character, check: Check) -> Fight | None:
    rule = work.game.foes.turning
    if not rule or check.name != rule.check.name or character.status != "party" or character.hidden:
        return None
    fight = stored.open_fight(work)
    return fight if fight and turning.turnable(work, fight) else None


def _attempt(work: UnitOfWork, character: Character, action: Attempt) -> Tested:
    work.need_writer()
    outcome, _ = carry_out(work, character, action)
    for event in outcome.events:
        if isinstance(event, CheckResult) and not action.secret:
            work.caller.remember(f"{character.name}, {event.name}: {event.calculation}", character)
    events = [*outcome.events, *_reminders(work, character)]
    result = work.record(f"{character.name} {outcome.summary}", events, about=[character], secret=action.secret)
    return Tested(character, result)


def _reminders(work: UnitOfWork, character: Character) -> list[Event]:
    lines: list[Event] = [*unfit(character)]
    if waiting_call(work, character):
        lines.append("This does not answer the referee's call. Press Roll on it, or type just /save.")
    return lines


def _last_save(work: UnitOfWork, character: Character, rule: LastSave, *, opposed: Opposition, bonus: int) -> Tested:
    work.need_writer()
    target = rule.target if opposed.target is None else opposed.target
    test = opposed.veiling(work.game.test(character.stats, rule.check, target, bonus=options.bonus(bonus)))
    outcome = after_last_save(character.stats, rule, test.roll(work.throw))
    after = save_outcome(work, character, outcome)
    result = work.record(f"{after.name} {outcome.summary}", outcome.events, suggestions=suggestions_for(work, [after]))
    return Tested(after, result)


def _answer(work: UnitOfWork, call: Call, *, character: Character, bonus: int, secret: bool) -> Tested:
    work.need_writer()
    if secret and not call.hidden:
        raise Refusal("An open call is answered in the open. Leave out secret, or give another vs to roll apart.")
    mine = [answer for answer in call.answers if answer.holder_id == character.id]
    call = calls.roll_for(work, call, mine, extra=options.bonus(bonus))
    recorded, wound = next((answer.result, answer.wound) for answer in call.answers if answer.holder_id == character.id)
    if call.hidden or not recorded:
        result = ActionResult(
            f"{character.name} answers the hidden call", ["Only a referee sees the result."], private=True
        )
    elif wound:
        result = ActionResult(
            f"{character.name} answers the call: {recorded.name}",
            [recorded, f"Takes {wound.damage:,} damage."],
            changes=[FieldChange(character.name, "HP", before=wound.hp_before, after=wound.hp_after)],
            suggestions=suggestions_for(work, [work.character(character.id)]),
        )
    else:
        result = ActionResult(f"{character.name} answers the call: {recorded.name}", [recorded])
    return Tested(character, result, answered_call=True)
