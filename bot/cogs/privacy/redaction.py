"""Takes one player's part out of the journal, and leaves everyone else's."""

import re
from collections import defaultdict
from collections.abc import Sequence

from bot.core.changes import CLOCK, PLAYER
from bot.store.erasure import Redaction, Trace
from bot.store.journal import LoggedChange
from bot.store.records import Character, Holder

FORGOTTEN = "Something that has been forgotten"
NOBODY = "(forgotten)"

# A final entry keeps no rows, so its wording may be the only record of a deleted character's name.
_COMING_OR_GOING = re.compile(
    r"(?!Undone: |Redone: )(.+) (?:is deleted|is imported|appears, an NPC|joins the party: .*)"
)
# A muster names the whole party, though its menu may touch only some of them.
_MUSTER = "The party is "


class _Names:
    """Every name that each holder has had."""

    def __init__(self, traces: Sequence[Trace], present: Sequence[Holder]) -> None:
        self.ever: dict[int, set[str]] = defaultdict(set)
        self._latest: dict[int, str] = {}
        self._given_up: dict[int, list[tuple[int, str]]] = defaultdict(list)  # each with the entry that did it
        for trace in traces:
            for holder_id, name in trace.changed_names:
                self._learn(holder_id, name)
            if len(trace.about) == 1:
                self._learn_from_wording(trace, *_players(trace))
        for holder in present:
            self._learn(holder.id, holder.name)

    def at(self, holder_id: int, entry_id: int) -> str:
        later = (name for renamed_in, name in self._given_up[holder_id] if renamed_in > entry_id)
        return next(later, self._latest.get(holder_id, ""))

    def _learn(self, holder_id: int, name: str) -> None:
        self.ever[holder_id].add(name)
        self._latest[holder_id] = name

    def _learn_from_wording(self, trace: Trace, holder_id: int) -> None:
        if named := _COMING_OR_GOING.fullmatch(trace.summary):
            self._learn(holder_id, named[1])
        for change in trace.shifts:
            if change.what == "name" and change.after == change.holder:
                self._learn(holder_id, change.before)
                self._given_up[holder_id].append((trace.entry_id, change.before))
            if not _is_the_clock(change):
                self._learn(holder_id, change.holder)


def redactions(traces: Sequence[Trace], present: Sequence[Holder], user_id: int) -> list[Redaction]:
    """What is left of each entry that this user had a part in. A character is its latest player's."""
    players = {holder_id: player for trace in traces for holder_id, player in _players(trace).items()}
    players |= {holder.id: holder.player_id if isinstance(holder, Character) else None for holder in present}
    theirs = {holder_id for holder_id, player in players.items() if player == user_id}
    names = _Names(traces, present)
    their_names = {name for holder_id in theirs for name in names.ever[holder_id]}
    other_names = {name for known in names.ever.values() for name in known} - their_names
    # Such as "Ann Lee", when Ann is forgotten.
    longer_names = {name for name in other_names if any(part in name for part in their_names)}

    found = []
    for trace in traces:
        about = _players(trace).keys()
        has_rows = bool(theirs & trace.changed_holders) or user_id in trace.changed_players
        changes = [change for change in trace.shifts if not _names_the_user(change, user_id)]
        summary = trace.summary
        if about and about <= theirs:
            summary, changes = FORGOTTEN, list(filter(_is_the_clock, changes))
        elif about & theirs or user_id in trace.about.values() or _MUSTER in summary:
            # A name that they gave up may be someone else's by now.
            reused = {names.at(holder_id, trace.entry_id) for holder_id in about - theirs}
            unwanted = their_names - reused
            goods = {change.what for change in changes}
            summary = _without(summary, unwanted, sparing=longer_names | reused | goods)
            changes = [change for change in changes if _is_the_clock(change) or change.holder not in unwanted]
        if has_rows or about & theirs or (summary, changes) != (trace.summary, trace.shifts):
            found.append(Redaction(trace.entry_id, summary, changes))
    return found


def _players(trace: Trace) -> dict[int, int | None]:
    """In an imported log, a holder that is gone has a negative id of no meaning. Those of one player count as one."""
    return {holder_id if holder_id > 0 else -(player or 0): player for holder_id, player in trace.about.items()}


def _without(summary: str, names: set[str], *, sparing: set[str]) -> str:
    """Only whole names go, and not where they are part of a longer one that is spared."""
    occurring = sorted((name for name in names | sparing if name and name in summary), key=len, reverse=True)
    if names.isdisjoint(occurring):
        return summary
    pattern = rf"(?<!\w)(?:{'|'.join(map(re.escape, occurring))})(?!\w)"
    return re.sub(pattern, lambda match: NOBODY if match[0] in names else match[0], summary)


def _is_the_clock(change: LoggedChange) -> bool:
    return (change.holder, change.what) == (CLOCK, "")


def _names_the_user(change: LoggedChange, user_id: int) -> bool:
    return change.what == PLAYER and str(user_id) in (change.before, change.after)
