"""Takes one player's part out of the journal, and leaves everyone else's."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence

from bot.core.changes import CLOCK, PLAYER
from bot.store.erasure import Redaction, Trace
from bot.store.holders import Listed
from bot.store.journal import LoggedChange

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

    def __init__(self) -> None:
        self.ever: dict[int, set[str]] = defaultdict(set)
        self._latest: dict[int, str] = {}
        self._given_up: dict[int, list[tuple[int, str]]] = defaultdict(list)  # each with the entry that did it

    def learn_from(self, trace: Trace) -> None:
        for holder_id, name in trace.changed_names:
            self.learn(holder_id, name)
        if len(trace.about) == 1:
            self._learn_from_wording(trace, *_players(trace))

    def at(self, holder_id: int, entry_id: int) -> str:
        later = (name for renamed_in, name in self._given_up[holder_id] if renamed_in > entry_id)
        return next(later, self._latest.get(holder_id, ""))

    def learn(self, holder_id: int, name: str) -> None:
        self.ever[holder_id].add(name)
        self._latest[holder_id] = name

    def _learn_from_wording(self, trace: Trace, holder_id: int) -> None:
        if named := _COMING_OR_GOING.fullmatch(trace.summary):
            self.learn(holder_id, named[1])
        for change in trace.shifts:
            if change.what == "name" and change.after == change.holder:
                self.learn(holder_id, change.before)
                self._given_up[holder_id].append((trace.entry_id, change.before))
            if not _is_the_clock(change):
                self.learn(holder_id, change.holder)


class Redactor:
    """Learns whose each holder is, and then says what is left of an entry. A character is its latest player's."""

    def __init__(self, user_id: int, present: Sequence[Listed]) -> None:
        self.last_entry_id = 0  # of those learned from
        self._user_id, self._present = user_id, present
        self._names = _Names()
        self._players: dict[int, int | None] = {}

    def learn(self, traces: Iterable[Trace]) -> None:
        for trace in traces:
            self._players |= _players(trace)
            self._names.learn_from(trace)
            self.last_entry_id = trace.entry_id
        for holder in self._present:
            self._players[holder.id] = holder.player_id
            self._names.learn(holder.id, holder.name)
        self._theirs = {holder_id for holder_id, player in self._players.items() if player == self._user_id}
        self._their_names = {name for holder_id in self._theirs for name in self._names.ever[holder_id]}
        other_names = {name for known in self._names.ever.values() for name in known} - self._their_names
        # Such as "Ann Lee", when Ann is forgotten.
        self._longer_names = {name for name in other_names if any(part in name for part in self._their_names)}

    def redaction(self, trace: Trace) -> Redaction | None:
        """None if the user had no part in the entry."""
        user_id, theirs, about = self._user_id, self._theirs, _players(trace).keys()
        has_rows = bool(theirs & trace.changed_holders) or user_id in trace.changed_players
        changes = [change for change in trace.shifts if not _names_the_user(change, user_id)]
        summary = trace.summary
        if about and about <= theirs:
            summary, changes = FORGOTTEN, list(filter(_is_the_clock, changes))
        elif about & theirs or user_id in trace.about.values() or _MUSTER in summary:
            # A name that they gave up may be someone else's by now.
            reused = {self._names.at(holder_id, trace.entry_id) for holder_id in about - theirs}
            unwanted = self._their_names - reused
            goods = {change.what for change in changes}
            summary = _without(summary, unwanted, sparing=self._longer_names | reused | goods)
            changes = [change for change in changes if _is_the_clock(change) or change.holder not in unwanted]
        if has_rows or about & theirs or (summary, changes) != (trace.summary, trace.shifts):
            return Redaction(trace.entry_id, summary, changes)
        return None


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
