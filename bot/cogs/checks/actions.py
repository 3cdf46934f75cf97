"""Saves and checks that a player makes."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.cogs.checks import calls, hazards, together
from bot.cogs.fights import combatants, opposition, stored, turning, turns
from bot.cogs.fights.foe_names import in_brief
from bot.cogs.fights.opposition import Opposition
from bot.core import options
from bot.core.changes import FieldChange
from bot.core.death import owed_save, require_living, save_outcome, suggestions_for, unfit
from bot.core.game_actions import carry_out, record_outcome
from bot.core.lookup import Who
from bot.core.questions import Question, Reading
from bot.core.results import ActionResult, Event
from bot.core.transactions import reads
from bot.core.unit_of_work import UnitOfWork
from bot.store import calls as stored_calls
from bot.store import holders
from bot.store.calls import Answer, Call
from bot.store.fights import Fight
from bot.store.records import Character
from rules.engine.actions import Attempt
from rules.engine.character import LastSave
from rules.engine.checks import Check, CheckResult
from rules.engine.combat import after_last_save
from rules.refusal import Refusal
from rules.text.spelling import fold
from rules.text.wording import series

AS_ASKED = ", as asked"  # ends a button's label


class Tested(NamedTuple):
    """A save or check that a character has made."""

    character: Character | None  # None for several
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
    _require_no_foe(work, who)
    if several := together.named(work, who):
        return _test_several(work, several, typed=ability, is_save=True, vs=vs, bonus=bonus, secret=secret)
    # A hireling may be called while the active character is not, or is dead.
    if not (who or ability or vs) and (call := next((one for one in _waiting(work) if _theirs(work, one)), None)):
        theirs = _theirs(work, call)
        if len(theirs) == 1 or not bonus:
            return _answer_for(work, call, theirs, check=None, bonus=bonus, secret=secret)
    character, game = work.own(who), work.game
    if not (who or vs):
        character = _owing_a_save(work, character, is_named=bool(ability))
    require_living([character])
    call = waiting_call(work, character)
    check = _one_check(work, ability, call, among=[*game.saves, *game.checks, *character.stats.own_checks()])
    opposed, call = opposition.read(work, vs, check), waiting_call(work, character, check)
    if call and _is_asked_for(call, check, opposed):
        answering = _answering(work, call, character, alone=bool(who or bonus))
        return _answer_for(work, call, answering, check=check, bonus=bonus, secret=secret)
    if check and not (who or vs):
        _ask_if_anothers(work, character, check)
    if check is None and not vs and (last_save := character.stats.last_save) and character.stats.owes_last_save:
        check = last_save.check
    if check is None:
        options.bonus(bonus)
        return SaveChoice(character, game.saves, opposed)
    return _test(work, character, check, opposed=opposed, bonus=bonus, secret=secret)


@reads
def check(
    work: UnitOfWork, who: Who, *, what: str, vs: str | None, bonus: int, secret: bool, at: str | None = None
) -> Tested:
    _require_no_foe(work, who)
    if several := together.named(work, who):
        if at is not None:
            raise Refusal("Tries at a lock or trap are one character's. Name one, or leave out at.")
        return _test_several(work, several, typed=what, is_save=False, vs=vs, bonus=bonus, secret=secret)
    character, game = work.own(who), work.game
    try:
        check = game.read_check(what, [*game.checks, *character.stats.own_checks(), *game.saves])
    except Refusal:
        if able := [
            one.name for one in work.party() if fold(what) in (fold(own.name) for own in one.stats.own_checks())
        ]:
            raise Refusal(f"{character.name} has no such check. Add character:{able[0]}, who has.") from None
        raise
    require_living([character])
    opposed, call = opposition.read(work, vs, check), waiting_call(work, character, check)
    if at is not None:
        if opposed.against:
            raise Refusal("A lock or trap is not tried against a foe. Leave out at, or give vs a number.")
        return _attempt(work, character, Attempt(check.name, at, target=opposed.target, bonus=bonus, secret=secret))
    if call and _is_asked_for(call, check, opposed):
        answering = _answering(work, call, character, alone=bool(who or bonus))
        return _answer_for(work, call, answering, check=check, bonus=bonus, secret=secret)
    if not (who or vs):
        _ask_if_anothers(work, character, check)
    return _test(work, character, check, opposed=opposed, bonus=bonus, secret=secret)


def _require_no_foe(work: UnitOfWork, who: Who) -> None:
    if not isinstance(who, str) or not stored.open_fight(work) or combatants.is_character(work, who):
        return
    if foes := combatants.foes_named(work, who):
        raise Refusal(f"Only characters roll here. A referee's /call, with who, rolls for {in_brief(foes)}.")


def _ask_if_anothers(work: UnitOfWork, active: Character, check: Check) -> None:
    """Another of the player's characters may be the one who is called to make this roll, or who owes it."""
    if owed_save(active, check):
        return
    for other in map(
        work.character, holders.played_in_party(work.sql, work.campaign, work.caller.user_id) - {active.id}
    ):
        call = waiting_call(work, other, check)
        if (call and not call.hidden and _part_named(call, check) is not None) or owed_save(other, check):
            question = f"{other.name} has that roll to make. Is it theirs, or {active.name}'s?"
            theirs = Reading(f"{other.name}{AS_ASKED}", {"character": other.name})
            raise Question(question, [theirs, Reading(active.name, {"character": active.name})])


def _require_still_asked(work: UnitOfWork, character: Character, check: Check) -> None:
    """The roll that a question was about may have been made since."""
    if work.caller.premises.answer.endswith(AS_ASKED) and not owed_save(character, check):
        raise Refusal(f"{character.name} no longer has that roll to make, so nothing is thrown.")


def waiting_call(work: UnitOfWork, character: Character, check: Check | None = None) -> Call | None:
    """The newest that waits for them, unless an older one asks for just this roll."""
    theirs = [call for call in _waiting(work) if any(answer.holder_id == character.id for answer in call.waiting)]
    named = [call for call in theirs if not call.hidden and _part_named(call, check) is not None]
    return next(iter(named or theirs), None)


def _waiting(work: UnitOfWork) -> list[Call]:
    return stored_calls.waiting_in(work.sql, work.campaign.id, work.caller.channel_id)


def _one_check(work: UnitOfWork, typed: str | None, call: Call | None, *, among: list[Check]) -> Check | None:
    """To name all of the open call's saves is the same as to name none."""
    if not typed:
        return None
    if re.search(r"[a-z] ?[+-] ?\d|\bvs\.? ?\d", fold(typed)):
        raise Refusal("Give the save's name alone. Its numbers go in the options bonus and vs.")
    checks = hazards.read_checks(work.game, typed, among).checks
    if len(checks) == 1:
        called = [part.check for part in call.terms.parts] if call and not call.hidden else []
        kinds = [one for one in called if work.game.kinds_of_save.get(one.name) == checks[0].name]
        return kinds[0] if kinds and all(one.name != checks[0].name for one in called) else checks[0]
    if call and not call.hidden and {check.name for check in checks} == {part.check.name for part in call.terms.parts}:
        return None
    raise Refusal("Make one save at a time. If the referee has called several, just /save rolls them all.")


def _owing_a_save(work: UnitOfWork, active: Character, *, is_named: bool) -> Character:
    """A hireling at 0 HP, if the active character is dead or has no save to make."""
    if active.status != "dead" and (is_named or active.stats.owes_last_save or waiting_call(work, active)):
        return active
    theirs = (member for member in work.party() if member.player_id == work.caller.user_id)
    return next((member for member in theirs if member.stats.owes_last_save), active)


def _part_named(call: Call, check: Check | None) -> int | None:
    names = [fold(part.check.name) for part in call.terms.parts]
    return names.index(fold(check.name)) if check and fold(check.name) in names else None


def _theirs(work: UnitOfWork, call: Call) -> list[Character]:
    """The caller's characters that it waits for."""
    return [work.character(answer.holder_id) for answer in call.waiting if answer.player_id == work.caller.user_id]


def _answering(work: UnitOfWork, call: Call, character: Character, *, alone: bool) -> list[Character]:
    """All of the player's, as Roll does. A name or a bonus is one character's alone."""
    return [character] if alone else _theirs(work, call)


def _answer_for(
    work: UnitOfWork, call: Call, characters: list[Character], *, check: Check | None, bonus: int, secret: bool
) -> Tested:
    results = []
    for character in characters:
        results.append(_answer(work, call, character=character, check=check, bonus=bonus, secret=secret).result)
        call = calls.find(work, call.id)
    first, *others = results
    reason = [call.terms.reason] if call.terms.reason and not call.hidden else []
    lines: list[Event] = [*reason, *first.events]
    for other in others:
        lines += ["", other.summary, *other.events]
    if left := _theirs(work, call):
        lines.append(f"Yet to roll: {series(character.name for character in left)}. Type /save again.")
    result = replace(
        first,
        events=lines,
        changes=[change for result in results for change in result.changes],
        suggestions=[suggestion for result in results for suggestion in result.suggestions],
    )
    return Tested(None, result, answered_call=True)


def _test_several(
    work: UnitOfWork,
    characters: list[Character],
    *,
    typed: str | None,
    is_save: bool,
    vs: str | None,
    bonus: int,
    secret: bool,
) -> Tested:
    """A secret list answers no call, since the call's message would tell of it."""
    found = [] if secret else list(filter(None, (waiting_call(work, one) for one in characters)))
    call = max(found, key=lambda one: one.id, default=None)
    waiting = {answer.holder_id for answer in call.waiting} if call else set()
    among = calls.callable_checks(work, characters)
    if is_save or not typed:
        check = _one_check(work, typed, call, among=among)
    else:
        check = work.game.read_check(typed, sorted(among, key=lambda known: known.kind == "save"))
    if call and _is_asked_for(call, check, opposition.read(work, vs, check)):
        tested = _answer_for(
            work, call, [one for one in characters if one.id in waiting], check=check, bonus=bonus, secret=False
        )
        passed_over = [f"The call does not wait for {one.name}." for one in characters if one.id not in waiting]
        return tested._replace(result=replace(tested.result, events=[*tested.result.events, *passed_over]))
    if check and not secret and any(_fight_to_turn(work, character, check) for character in characters):
        raise Refusal("The undead are turned by one character at a time. Name one.")
    return Tested(None, together.roll(work, characters, check, vs=vs, bonus=bonus, secret=secret))


def _is_asked_for(call: Call, check: Check | None, opposed: Opposition) -> bool:
    if call.hidden:  # any likeness that counted could be found by trying
        return check is None and opposed.target is None
    named = _part_named(call, check)
    if check and named is None:
        return False
    parts = call.terms.parts if named is None else [call.terms.parts[named]]
    # A foe's score is matched by its name, or trying numbers would find it.
    alike = all(opposed.against == part.against and opposed.target == part.target for part in parts)
    return opposed.target is None or alike


def _test(
    work: UnitOfWork, character: Character, check: Check, *, opposed: Opposition, bonus: int, secret: bool
) -> Tested:
    _require_still_asked(work, character, check)
    if (rule := owed_save(character, check)) and _is_meant_as_owed(work, character, rule, opposed):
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


def _is_meant_as_owed(work: UnitOfWork, character: Character, rule: LastSave, opposed: Opposition) -> bool:
    """Against another target it may be some other save, and this one can kill."""
    if not opposed.against and opposed.target in (None, rule.target):
        return True
    owed, apart = "The save at 0 HP", "Another save"
    if work.caller.premises.answer not in (owed, apart):
        question = f"{character.name} owes the save at 0 HP. Is this it, with a target of your own?"
        raise Question(question, [Reading(owed, {}), Reading(apart, {})])
    return work.caller.premises.answer == owed


def _fight_to_turn(work: UnitOfWork, character: Character, check: Check) -> Fight | None:
    rule = work.game.foes.turning
    if not rule or check.name != rule.check.name or character.status != "party" or character.hidden:
        return None
    fight = stored.open_fight(work)
    if fight and turning.turnable(work, fight):
        return fight
    if fight and fight.standing:
        work.caller.footnote = "This turns no foe on the board: only those whose figures say undead are turned."
    return None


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
    return Tested(after, record_outcome(work, after, outcome, suggestions_for(work, [after])))


def _answer(
    work: UnitOfWork, call: Call, *, character: Character, check: Check | None, bonus: int, secret: bool
) -> Tested:
    work.need_writer()
    if secret and not call.hidden:
        raise Refusal("An open call is answered in the open. Leave out secret, or give another vs to roll apart.")
    mine = [answer for answer in call.answers if answer.holder_id == character.id]
    call = calls.roll_for(work, call, mine, extra=options.bonus(bonus), part=_part_named(call, check))
    answer = next(answer for answer in call.answers if answer.holder_id == character.id)
    if call.hidden:
        result = ActionResult(
            f"{character.name} answers the hidden call", ["Only a referee sees the result."], private=True
        )
    else:
        result = _answered(work, call, answer, named=check)
    return Tested(character, result, answered_call=True)


def _answered(work: UnitOfWork, call: Call, answer: Answer, *, named: Check | None) -> ActionResult:
    terms, wound = call.terms, answer.wound
    events: list[Event] = []
    if terms.choice and not named:
        events.append("The call gives a choice, and this has the best chance.")
    elif answer.other_results and named:
        events.append(f"The call asks for the {terms.title}, so each is rolled.")
    for result in answer.results:
        events += [f"{result.name}:", result] if answer.other_results else [result]
    if answer.toll:
        events += answer.toll.lines
    changes = []
    if wound:
        events.append(f"Takes {wound.damage:,} damage.")
        changes.append(FieldChange(answer.name, "HP", before=wound.hp_before, after=wound.hp_after))
    return ActionResult(
        f"{answer.name} answers the call: {terms.title if answer.other_results else answer.results[0].name}",
        events,
        changes=changes,
        suggestions=suggestions_for(work, [work.character(answer.holder_id)]) if answer.fell else [],
    )
