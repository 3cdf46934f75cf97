"""Called saves. Each character rolls once, whoever presses and however often."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from bot.cogs.checks.landing import landed
from bot.core.death import owed_save, save_outcome, suggestion_at_zero
from bot.core.transactions import reads, writes
from bot.core.unit_of_work import UnitOfWork
from bot.store import calls
from bot.store.calls import Answer, Call, RecordedCheck, Terms
from bot.store.records import Character
from rules.engine.actions import SuggestedAction
from rules.engine.checks import Check, Test
from rules.engine.combat import after_last_save
from rules.refusal import Refusal
from rules.text.spelling import fold
from rules.text.wording import series

MAX_CALLED = 50
MINUTES_OPEN = 60  # on the campaign's clock


class CallView(NamedTuple):
    """A call, with what its message needs from the game."""

    call: Call
    at_zero: SuggestedAction  # for those whom its damage fells


def publish(work: UnitOfWork, terms: Terms, called: list[Character], *, hidden: bool) -> CallView:
    answers = [_unanswered(work, character, terms) for character in called]
    new = Call(
        id=0,
        channel_id=work.caller.channel_id,
        message_id=None,
        terms=terms,
        hidden=hidden,
        closed=False,
        answers=answers,
        opened_at=work.campaign.clock,
        withdrawn=True,
    )
    # It is stored as withdrawn and then opened, so that an undo leaves a row for its message to be drawn from.
    call = _change(work, calls.add(work.sql, work.campaign.id, new), withdrawn=False)
    result = work.record(f"The referee calls {_title(call)}", about=called)
    calls.journaled(work.sql, call.id, result.entry_id)
    return view(work, call)


def callable_checks(work: UnitOfWork, characters: Iterable[Character]) -> list[Check]:
    """The game's, and then those that these characters have named for themselves."""
    own = {fold(check.name): check for character in characters for check in character.stats.own_checks()}
    return [*work.game.saves, *work.game.checks, *(check._replace(hint="") for check in own.values())]


def _unanswered(work: UnitOfWork, character: Character, terms: Terms) -> Answer:
    first, *others = (round(test.chance * 100) for test in _tests(work, character, terms).values())
    return Answer(character.id, character.name, character.player_id, chance=first, other_chances=tuple(others))


def _tests(
    work: UnitOfWork, character: Character, terms: Terms, *, extra: int = 0, only: int | None = None
) -> dict[int, Test]:
    """By their place in the call. The `extra` bonus is on all of them, or on `only` one."""
    tests = {}
    for index, part in enumerate(terms.parts):
        bonus = terms.bonus + (extra if only in (None, index) else 0)
        tests[index] = replace(
            test_for(work, character, part.check, target=part.target, bonus=bonus), against=part.against
        )
    return tests


def own_check(character: Character, check: Check) -> Check | None:
    return next((own for own in character.stats.own_checks() if fold(own.name) == fold(check.name)), None)


def test_for(work: UnitOfWork, character: Character, check: Check, *, target: int | None, bonus: int) -> Test:
    theirs = check if work.game.has_check(check) else own_check(character, check)
    if theirs is None:
        raise Refusal(f"{character.name} no longer has the check that was called. The referee can call another.")
    return work.game.test(character.stats, theirs, target, bonus=bonus)


@writes
def posted(work: UnitOfWork, call_id: int, message_id: int) -> None:
    calls.posted(work.sql, work.campaign.id, call_id, message_id=message_id)


@reads
def look(work: UnitOfWork, call_id: int) -> CallView:
    return view(work, find(work, call_id))


@reads
def peek(work: UnitOfWork, call_id: int) -> CallView:
    work.require_referee("see a hidden call")
    return view(work, find(work, call_id))


@writes
def roll_mine(work: UnitOfWork, call_id: int, part: int | None = None) -> CallView:
    call = find(work, call_id)
    mine = [answer for answer in call.answers if answer.player_id == work.caller.user_id]
    if not mine:
        advice = " Roll the rest throws for everyone who is left." if work.is_referee else ""
        raise Refusal(f"None of your characters is in this call.{advice}")
    if all(answer.result for answer in mine):
        raise Refusal(f"You have already rolled for {series(answer.name for answer in mine)}.")
    if call.over:
        raise Refusal(_why_over(call))
    if not (due := [answer for answer in mine if answer in call.waiting]):
        raise Refusal(f"{next(answer.name for answer in mine if not answer.result)} is dead, and the dead don't roll.")
    return view(work, roll_for(work, call, due, part=part))


@writes
def roll_rest(work: UnitOfWork, call_id: int) -> CallView:
    work.require_referee("roll for the others")
    call = find(work, call_id)
    return view(work, roll_for(work, call, call.waiting))


@writes
def close(work: UnitOfWork, call_id: int, *, confirmed: bool = False) -> CallView:
    """A hidden call stays open until it is `confirmed`."""
    work.require_referee("close a call")
    call = find(work, call_id)
    if not call.closed and not call.withdrawn and (confirmed or not call.hidden):
        call = _change(work, call, closed=True)
        work.record(f"The referee closes the call for {_title(call)}", part_of=call.entry_id)
    return view(work, call)


@writes
def reveal(work: UnitOfWork, call_id: int) -> CallView:
    work.require_referee("reveal a call")
    call = find(work, call_id)
    if call.hidden and not call.closed and not call.withdrawn:
        call = _change(work, call, hidden=False)
        call = _change(work, call, answers=[landed(work, call, answer) for answer in call.answers])
        work.threw = True
        work.record(f"The referee reveals {_title(call)}", part_of=call.entry_id)
    return view(work, call)


def expire(work: UnitOfWork, *, resting: bool) -> list[str]:
    """Close the calls that the campaign's clock has left behind. Real days close none, since some play by post."""
    stale = [
        call
        for call in calls.unanswered(work.sql, work.campaign.id)
        if resting or work.campaign.clock >= call.opened_at + MINUTES_OPEN
    ]
    for call in stale:
        _change(work, call, expired=True)
    return [f"The call for {_title(call)} is closed." for call in stale if call.waiting]


def roll_for(
    work: UnitOfWork, call: Call, answers: Sequence[Answer], *, extra: int = 0, part: int | None = None
) -> Call:
    """`part` is the save that the player named: their choice if there is one, and the one that gets `extra`."""
    terms, characters, verdicts, rolled = call.terms, [], [], {}
    for answer in answers:
        character = work.character(answer.holder_id)
        characters.append(character)
        tests = _tests(work, character, terms, extra=extra, only=part)
        due = terms.to_roll(tests, part)
        results = [tests[index].roll(work.throw) for index in due]
        recorded, *others = map(RecordedCheck.of, results)
        if (rule := owed_save(character, terms.check)) and _is_for_the_fallen(work, call):
            outcome = after_last_save(character.stats, rule, results[0])
            save_outcome(work, character, outcome)
            notes = (*recorded.notes, f"{character.name} {outcome.summary}.", *work.active_changes())
            recorded = recorded._replace(notes=notes)
        rolled[answer] = landed(
            work, call, answer._replace(result=recorded, other_results=tuple(others), chosen=due[0])
        )
        if call.hidden:
            verdicts.append(f"{character.name} rolled")
            continue
        words = []
        for index, result in zip(due, results, strict=True):
            work.caller.remember(f"{character.name}, {result.name}: {result.calculation}", character)
            word = "succeeds" if result.success else "fails"
            words.append(f"{word} on {terms.parts[index].check.name}" if terms.others else word)
        verdicts.append(f"{character.name} {series(words)}")
    call = _change(work, call, answers=[rolled.get(answer, answer) for answer in call.answers])
    work.record(f"On {_title(call)}: {', '.join(verdicts)}", about=characters, part_of=call.entry_id)
    return call


def _is_for_the_fallen(work: UnitOfWork, call: Call) -> bool:
    """A call that the standing answer too, or that brings harm, is about some other danger than the fall."""
    if call.hidden or call.terms.damage or call.terms.others or call.terms.penalties:
        return False
    return not any(work.character(answer.holder_id).stats.hp for answer in call.answers)


def find(work: UnitOfWork, call_id: int) -> Call:
    if call := calls.by_id(work.sql, work.campaign.id, call_id):
        return call
    raise Refusal("That call is gone, or belongs to another campaign than this channel's. /campaign use switches back.")


def view(work: UnitOfWork, call: Call) -> CallView:
    return CallView(call, suggestion_at_zero(work.game))


def _change(work: UnitOfWork, call: Call, **changes: Any) -> Call:
    changed = replace(call, **changes)
    work.row_changes += calls.save(work.sql, call, changed)
    return changed


def _why_over(call: Call) -> str:
    if call.withdrawn:
        return "The referee has taken this call back."
    return "The referee has closed this call." if call.closed else "This call is closed, since time has moved on."


def _title(call: Call) -> str:
    return "a hidden roll" if call.hidden else f"the {call.terms.title}"
