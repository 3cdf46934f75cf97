"""Called saves. Each character rolls once, whoever presses and however often."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from bot.cogs.checks import hazards
from bot.cogs.checks.landing import foes_save, landed
from bot.cogs.fights import combatants, opposition
from bot.cogs.fights.foe_names import in_brief
from bot.core import options
from bot.core.death import owed_save, require_living, save_outcome, suggestion_at_zero
from bot.core.results import ActionResult, Event
from bot.core.transactions import reads, writes
from bot.core.unit_of_work import UnitOfWork
from bot.store import calls
from bot.store.calls import Answer, Call, Part, RecordedCheck, Terms
from bot.store.records import Character
from rules.engine.actions import SuggestedAction
from rules.engine.checks import Check, DiceResult, Test
from rules.engine.combat import after_last_save
from rules.engine.game import CHANCES_IN_SIX
from rules.refusal import Refusal
from rules.text.names import free_text
from rules.text.spelling import fold
from rules.text.wording import series

MAX_CALLED = 50
MINUTES_OPEN = 60  # on the campaign's clock


class CallView(NamedTuple):
    """A call, with what its message needs from the game."""

    call: Call
    at_zero: SuggestedAction  # for those whom its damage fells


@writes
def open_call(
    work: UnitOfWork,
    *,
    ability: str,
    vs: str | None,
    who: str | None,
    reason: str | None,
    bonus: int,
    damage: str | None,
    half: bool,
    hidden: bool,
    effect: str | None = None,
) -> CallView | ActionResult:
    """Foes save at once, so a call of foes alone has only a result."""
    work.require_referee("call a save")
    is_named = bool(who and who.strip(" ,")) and not work.means_the_party(who or "")
    characters, foes = combatants.several(work, who if is_named else "party")
    among = callable_checks(work, [*work.party(), *characters])
    asked = hazards.read_checks(work.game, ability, among)
    called = _called(work, asked.checks, characters, is_named=is_named)
    if foes and hidden:
        raise Refusal("Foes save at once, and the board shows it. Leave out hidden, or call them apart.")
    for check in asked.checks:
        if foes and (check.name in CHANCES_IN_SIX or not work.game.has_check(check)):
            raise Refusal(f"Foes have no {check.title}. Call a save from them, or leave them out of who.")
    if len(called) > MAX_CALLED:
        raise Refusal(f"A call takes at most {MAX_CALLED} characters, and that is {len(called)}. Name some in who.")
    require_living(called, "Leave them out of who.")
    if stranger := next((character for character in called if character.hidden), None):
        raise Refusal(
            f"The players don't know of {stranger.name}, and a call is public. /save rolls for them in private, "
            "and their /sheet has a button to show them."
        )
    if half and not damage:
        raise Refusal("half needs damage too, such as damage: 3d6.")
    opposed = [
        opposition.read(work, typed, check)
        for typed, check in zip(hazards.read_targets(vs, asked), asked.checks, strict=True)
    ]
    damages, losses = hazards.read_damage(work, damage, asked, half=half)
    first, *others = [
        Part(
            check=check, target=_target(work, called, check, given=against.target), against=against.against, damage=harm
        )
        for check, against, harm in zip(asked.checks, opposed, damages, strict=True)
    ]
    terms = Terms(
        **dict(first),
        others=tuple(others),
        choice=asked.choice,
        bonus=options.bonus(bonus),
        reason=free_text(reason or ""),
        half=half,
        penalties=(*losses, *hazards.read_penalties(work, effect, asked, among=among)),
        typed_damage=damage or "",
        typed_effect=effect or "",
    )
    terms = terms.replace(
        foe_saves=tuple(foes_save(work, foes, terms, targets=[against.target for against in opposed]))
    )
    if not called:
        events: list[Event] = [terms.reason] if terms.reason else []
        events += [*_dice_of(terms), *terms.foe_saves]
        return work.record(f"{in_brief(foes)}: {terms.title}", events)
    return publish(work, terms, called, hidden=hidden)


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


def _called(work: UnitOfWork, checks: list[Check], characters: list[Character], *, is_named: bool) -> list[Character]:
    """A lone check of some characters' own is asked of just those who have it."""
    called = sorted(characters, key=lambda character: character.id)
    for check in checks:
        lacking = [
            character for character in called if not (work.game.has_check(check) or _own_check(character, check))
        ]
        if lacking and (is_named or len(checks) > 1):
            raise Refusal(
                f"{lacking[0].name} has no check called {check.name}. Leave them out of who, or call an ability."
            )
        called = [character for character in called if character not in lacking]
    return called


def _target(work: UnitOfWork, called: list[Character], check: Check, *, given: int | None) -> int | None:
    """The game's usual one is fixed now, so that a change of settings leaves the call as it was shown."""
    if not called:
        return given
    test = _test(work, called[0], check, target=given, bonus=0)
    return given if test.in_six else test.target


def _dice_of(terms: Terms) -> list[DiceResult]:
    damages = [part.damage for part in terms.parts if part.damage]
    dice = [*(dict.fromkeys(damages) if terms.choice else damages)]
    for penalty in terms.penalties:
        dice += [penalty.loss.points] if penalty.loss else penalty.dice
    return dice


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
            _test(work, character, part.check, target=part.target, bonus=bonus), against=part.against
        )
    return tests


def _own_check(character: Character, check: Check) -> Check | None:
    return next((own for own in character.stats.own_checks() if fold(own.name) == fold(check.name)), None)


def _test(work: UnitOfWork, character: Character, check: Check, *, target: int | None, bonus: int) -> Test:
    theirs = check if work.game.has_check(check) else _own_check(character, check)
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
