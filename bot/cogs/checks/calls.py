"""Called saves. Each character rolls once, whoever presses and however often."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from bot.cogs.fights import combatants, harm, opposition
from bot.cogs.fights.foe_names import in_brief
from bot.core import options
from bot.core.death import owed_save, require_living, save_outcome, suggestion_at_zero
from bot.core.results import ActionResult
from bot.core.transactions import reads, writes
from bot.core.unit_of_work import UnitOfWork
from bot.store import calls
from bot.store.calls import Answer, Call, RecordedCheck, Terms, Wound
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
) -> CallView | ActionResult:
    """Foes save at once, so a call of foes alone has only a result."""
    work.require_referee("call a save")
    is_named = bool(who and who.strip(" ,")) and not work.means_the_party(who or "")
    characters, foes = combatants.several(work, who if is_named else "party")
    check, called = _check_and_called(work, ability, characters, is_named=is_named)
    if foes and hidden:
        raise Refusal("Foes save at once, and the board shows it. Leave out hidden, or call them apart.")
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
    target, against, _ = opposition.read(work, vs, check)
    tests = [_test(work, character, check, target=target, bonus=options.bonus(bonus)) for character in called]
    terms = Terms(
        check=check,
        target=tests[0].target if tests and not tests[0].in_six else target,
        against=against,
        bonus=options.bonus(bonus),
        reason=free_text(reason or ""),
        damage=_damage(work, damage) if damage else None,
        half=half,
    )
    terms = terms.replace(foe_saves=tuple(harm.save(work, foes, terms, target=target)))
    if not called:
        events = [event for event in (terms.reason, terms.damage, *terms.foe_saves) if event]
        return work.record(f"{in_brief(foes)}: {check.title}", events)
    answers = [
        Answer(character.id, character.name, character.player_id, chance=round(test.chance * 100))
        for character, test in zip(called, tests, strict=True)
    ]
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


def _check_and_called(
    work: UnitOfWork, ability: str, characters: list[Character], *, is_named: bool
) -> tuple[Check, list[Character]]:
    """A check of some characters' own is asked of just those who have it."""
    called = sorted(characters, key=lambda character: character.id)
    check = work.game.read_check(ability, callable_checks(work, [*work.party(), *called]))
    if work.game.has_check(check):
        return check, called
    lacking = [character for character in called if not _own_check(character, check)]
    if lacking and is_named:
        raise Refusal(f"{lacking[0].name} has no check called {check.name}. Leave them out of who, or call an ability.")
    return check, [character for character in called if character not in lacking]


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
def roll_mine(work: UnitOfWork, call_id: int) -> CallView:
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
    return view(work, roll_for(work, call, due))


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
        call = _change(work, call, answers=[_landed(work, call, answer) for answer in call.answers])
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


def roll_for(work: UnitOfWork, call: Call, answers: Sequence[Answer], *, extra: int = 0) -> Call:
    terms, characters, verdicts, rolled = call.terms, [], [], {}
    for answer in answers:
        character = work.character(answer.holder_id)
        characters.append(character)
        test = _test(work, character, terms.check, target=terms.target, bonus=terms.bonus + extra)
        result = replace(test, against=terms.against).roll(work.throw)
        recorded = RecordedCheck.of(result)
        if (rule := owed_save(character, terms.check)) and _is_for_the_fallen(work, call):
            outcome = after_last_save(character.stats, rule, result)
            save_outcome(work, character, outcome)
            notes = (*recorded.notes, f"{character.name} {outcome.summary}.", *work.active_changes())
            recorded = recorded._replace(notes=notes)
        rolled[answer] = _landed(work, call, answer._replace(result=recorded))
        if call.hidden:
            verdicts.append(f"{character.name} rolled")
        else:
            work.caller.remember(f"{character.name}, {result.name}: {result.calculation}", character)
            verdicts.append(f"{character.name} {'succeeds' if result.success else 'fails'}")
    call = _change(work, call, answers=[rolled.get(answer, answer) for answer in call.answers])
    work.record(f"On {_title(call)}: {', '.join(verdicts)}", about=characters, part_of=call.entry_id)
    return call


def _is_for_the_fallen(work: UnitOfWork, call: Call) -> bool:
    """A call that the standing answer too, or that does damage, is about some other danger than the fall."""
    if call.hidden or call.terms.damage:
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


def _damage(work: UnitOfWork, typed: str) -> DiceResult:
    damage = options.amount(work, typed, "Damage", units=("damage", "dmg", "hp"))
    return damage.dice._replace(label=f"Damage{damage.remark}")


def _why_over(call: Call) -> str:
    if call.withdrawn:
        return "The referee has taken this call back."
    return "The referee has closed this call." if call.closed else "This call is closed, since time has moved on."


def _landed(work: UnitOfWork, call: Call, answer: Answer) -> Answer:
    if answer.dead or (damage := call.damage_due(answer)) is None:
        return answer
    before = work.character(answer.holder_id)
    after = work.save(before.with_stats(before.stats.hurt(damage)))
    return answer._replace(wound=Wound(damage, before.stats.hp, after.stats.hp))


def _title(call: Call) -> str:
    return "a hidden roll" if call.hidden else f"the {call.terms.check.title}"
