"""Keeping track of calls: which still wait, opening a closed one, and asking the same again."""

from dataclasses import replace
from typing import NamedTuple

from bot.cogs.checks import calls, hazards
from bot.cogs.checks.calls import CallView
from bot.core.transactions import reads, writes
from bot.core.unit_of_work import UnitOfWork
from bot.store import calls as stored_calls
from bot.store import journal
from bot.store.calls import Call, Terms
from bot.store.records import Character
from rules.refusal import Refusal


class OpenCalls(NamedTuple):
    """Calls that wait for someone, newest first, and where they are looked at from."""

    calls: list[Call]
    guild_id: int
    channel_id: int
    for_referee: bool


@reads
def listed(work: UnitOfWork) -> OpenCalls:
    return _from_here(work, _waiting(work))


@reads
def to_nudge(work: UnitOfWork, call_id: int) -> OpenCalls:
    work.require_referee("nudge the players")
    call = calls.find(work, call_id)
    if not call.waiting:
        raise Refusal("That call waits for nobody now. Refresh shows those that do.")
    return _from_here(work, [call])


@writes
def reopen(work: UnitOfWork, call_id: int) -> CallView:
    work.require_referee("reopen a call")
    call = calls.find(work, call_id)
    if call.closed and not call.withdrawn:
        closed, call = call, replace(call, closed=False)
        work.row_changes += stored_calls.save(work.sql, closed, call)
        work.record("The referee reopens a call", part_of=call.entry_id)
    return calls.view(work, call)


@writes
def again(work: UnitOfWork, call_id: int) -> CallView:
    """The same terms, for those of its characters who are still in play."""
    work.require_referee("call a save")
    old = calls.find(work, call_id)
    characters = [work.character(answer.holder_id) for answer in old.answers]
    called = [
        character for character in characters if character.status not in ("dead", "retired") and not character.hidden
    ]
    if not called:
        raise Refusal("Nobody from that call is still in play. /call asks others.")
    if any(_is_untouched_copy(call, old) for call in _waiting(work)):
        raise Refusal("That call is open again already, and nobody has rolled yet. /party show has a link to it.")
    if old.terms.foe_saves:
        work.caller.footnote = "Foes don't save again. /call with who asks them."
    return calls.publish(work, _afresh(work, old.terms, called), called, hidden=_began_hidden(work, old))


def _afresh(work: UnitOfWork, terms: Terms, called: list[Character]) -> Terms:
    """The whole of the terms, with their dice thrown anew and their effects timed from now."""
    terms = terms.replace(foe_saves=())
    if not (terms.typed_damage or terms.typed_effect):
        return terms
    asked = hazards.Asked([part.check for part in terms.parts], terms.choice)
    (first, *later), losses = hazards.read_damage(work, terms.typed_damage, asked, half=terms.half)
    penalties = hazards.read_penalties(work, terms.typed_effect, asked, among=calls.callable_checks(work, called))
    others = tuple(part.replace(damage=damage) for part, damage in zip(terms.others, later, strict=True))
    return terms.replace(damage=first, others=others, penalties=(*losses, *penalties))


def _waiting(work: UnitOfWork) -> list[Call]:
    unanswered = stored_calls.unanswered(work.sql, work.campaign.id)
    return [call for call in reversed(unanswered) if call.waiting and call.is_posted]


def _from_here(work: UnitOfWork, found: list[Call]) -> OpenCalls:
    return OpenCalls(found, work.guild_id, work.caller.channel_id, for_referee=work.is_referee)


def _is_untouched_copy(call: Call, old: Call) -> bool:
    """As a double tap would leave."""
    same_people = {answer.holder_id for answer in call.answers} <= {answer.holder_id for answer in old.answers}
    same_terms = _as_typed(call.terms) == _as_typed(old.terms)
    return call.id > old.id and same_people and same_terms and call.waiting == call.answers


def _as_typed(terms: Terms) -> tuple[object, ...]:
    """What stays the same when the dice are thrown anew."""
    targets = [part.target for part in terms.parts]
    return terms.title, targets, terms.bonus, terms.reason, terms.typed_damage, terms.typed_effect, terms.half


def _began_hidden(work: UnitOfWork, call: Call) -> bool:
    """Once a call is revealed, only the journal knows."""
    entry = journal.by_id(work.sql, work.campaign.id, call.entry_id or 0)
    changes = (entry and entry.changes) or []
    return call.hidden or any(change.table == "calls" and (change.after or {})["hidden"] for change in changes)
