"""Called saves. Each character rolls once, whoever presses and however often."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from bot.play import amounts
from bot.play.death import offer_at_zero, require_living
from bot.play.running import reads, writes
from bot.play.table import Table
from bot.store import calls
from bot.store.calls import Answer, Call, Terms, Wound
from rules.hero import Offer
from rules.names import free_text, series
from rules.refusal import Refusal

MOST_CALLED = 50
MINUTES_OPEN = 60  # on the campaign's clock


class CallView(NamedTuple):
    call: Call
    at_zero: Offer  # for those whom its damage fells


@writes
def open_call(
    table: Table,
    ability: str,
    vs: str | None,
    who: str | None,
    reason: str | None,
    bonus: int,
    damage: str | None,
    *,
    half: bool,
    hidden: bool,
) -> CallView:
    table.require_referee("call a save")
    game = table.game
    trial = game.trial(ability, [*game.saves, *game.checks])
    called = sorted(table.several(who if who and who.strip(" ,") else "party"), key=lambda each: each.id)
    if len(called) > MOST_CALLED:
        raise Refusal(f"A call takes at most {MOST_CALLED} characters, and that is {len(called)}. Name some in who.")
    require_living(called, "Leave them out of who.")
    if stranger := next((each for each in called if each.hidden), None):
        raise Refusal(
            f"The players don't know of {stranger.name}, and a call is public. /save rolls for them in private, "
            "and their /sheet has a button to show them."
        )
    if half and not damage:
        raise Refusal("half needs damage too, such as damage: 3d6.")
    target = amounts.target(table, vs)
    tests = [game.test(each.hero, trial, target, amounts.bonus(bonus)) for each in called]
    terms = Terms(
        trial=trial,
        target=None if tests[0].in_six else tests[0].target,
        bonus=bonus,
        reason=free_text(reason or ""),
        damage=amounts.amount(table, damage, "Damage") if damage else None,
        half=half,
    )
    answers = [
        Answer(each.id, each.name, each.player_id, round(test.chance * 100))
        for each, test in zip(called, tests, strict=True)
    ]
    new = Call(0, table.seat.channel_id, None, terms, hidden, False, answers, table.campaign.clock, withdrawn=True)
    # It is stored as withdrawn and then opened, so that an undo leaves a row for its message to be drawn from.
    call = _change(table, calls.add(table.sql, table.campaign.id, new), withdrawn=False)
    calls.journaled(table.sql, call.id, table.record(f"The referee calls {_title(call)}", about=called).entry_id)
    return view(table, call)


@writes
def posted(table: Table, call_id: int, message_id: int) -> None:
    calls.posted(table.sql, table.campaign.id, call_id, message_id)


@reads
def look(table: Table, call_id: int) -> CallView:
    return view(table, find(table, call_id))


@reads
def peek(table: Table, call_id: int) -> CallView:
    table.require_referee("see a hidden call")
    return view(table, find(table, call_id))


@writes
def roll_mine(table: Table, call_id: int) -> CallView:
    call = find(table, call_id)
    mine = [answer for answer in call.answers if answer.player_id == table.seat.user_id]
    if not mine:
        advice = " Roll the rest throws for everyone who is left." if table.is_referee else ""
        raise Refusal(f"None of your characters is in this call.{advice}")
    if all(answer.result for answer in mine):
        raise Refusal(f"You have already rolled for {series(answer.name for answer in mine)}.")
    if call.over:
        raise Refusal(_why_over(call))
    if not (due := [answer for answer in mine if answer in call.waiting]):
        raise Refusal(f"{next(answer.name for answer in mine if not answer.result)} is dead, and the dead don't roll.")
    return view(table, roll_for(table, call, due))


@writes
def roll_rest(table: Table, call_id: int) -> CallView:
    table.require_referee("roll for the others")
    call = find(table, call_id)
    return view(table, roll_for(table, call, call.waiting))


@writes
def close(table: Table, call_id: int, *, confirmed: bool = False) -> CallView:
    """A hidden call stays open until it is `confirmed`."""
    table.require_referee("close a call")
    call = find(table, call_id)
    if not call.closed and not call.withdrawn and (confirmed or not call.hidden):
        call = _change(table, call, closed=True)
        table.record(f"The referee closes the call for {_title(call)}", part_of=call.entry_id)
    return view(table, call)


@writes
def reveal(table: Table, call_id: int) -> CallView:
    table.require_referee("reveal a call")
    call = find(table, call_id)
    if call.hidden and not call.closed and not call.withdrawn:
        call = _change(table, call, hidden=False)
        call = _change(table, call, answers=[_landed(table, call, answer) for answer in call.answers])
        table.threw = True
        table.record(f"The referee reveals {_title(call)}", part_of=call.entry_id)
    return view(table, call)


def expire(table: Table, *, resting: bool) -> list[str]:
    """Close the calls that the campaign's clock has left behind. Real days close none, since some play by post."""
    stale = [
        call
        for call in calls.unanswered(table.sql, table.campaign.id)
        if resting or table.campaign.clock >= call.opened_at + MINUTES_OPEN
    ]
    for call in stale:
        _change(table, call, expired=True)
    return [f"The call for {_title(call)} is closed." for call in stale if call.waiting]


def roll_for(table: Table, call: Call, answers: Sequence[Answer], extra: int = 0) -> Call:
    terms, characters, verdicts, rolled = call.terms, [], [], {}
    for answer in answers:
        characters.append(character := table.character(answer.holder_id))
        result = table.game.test(character.hero, terms.trial, terms.target, terms.bonus + extra).roll(table.throw)
        rolled[answer] = _landed(table, call, answer._replace(result=result))
        if not call.hidden:
            table.seat.remember(f"{character.name}, {result.name}: {result.work}", character)
        verdicts.append(f"{character.name} {'rolled' if call.hidden else 'succeeds' if result.success else 'fails'}")
    call = _change(table, call, answers=[rolled.get(answer, answer) for answer in call.answers])
    table.record(f"On {_title(call)}: {', '.join(verdicts)}", about=characters, part_of=call.entry_id)
    return call


def find(table: Table, call_id: int) -> Call:
    if call := calls.by_id(table.sql, table.campaign.id, call_id):
        return call
    raise Refusal("That call is gone, or belongs to another campaign than this channel's. /campaign use switches back.")


def view(table: Table, call: Call) -> CallView:
    return CallView(call, offer_at_zero(table.game))


def _change(table: Table, call: Call, **changes: Any) -> Call:
    changed = replace(call, **changes)
    table.changes += calls.save(table.sql, call, changed)
    return changed


def _why_over(call: Call) -> str:
    if call.withdrawn:
        return "The referee has taken this call back."
    return "The referee has closed this call." if call.closed else "This call is closed, since time has moved on."


def _landed(table: Table, call: Call, answer: Answer) -> Answer:
    if answer.dead or (damage := call.damage_due(answer)) is None:
        return answer
    before = table.character(answer.holder_id)
    after = table.save(before.becoming(before.hero.hurt(damage)))
    return answer._replace(wound=Wound(damage, before.hero.hp, after.hero.hp))


def _title(call: Call) -> str:
    return "a hidden roll" if call.hidden else f"the {call.terms.trial.title}"
