"""Coins that characters have put in with the party's. They may have brought XP before, or be starting money."""

from collections import Counter, defaultdict
from collections.abc import Collection
from itertools import islice

from bot.core.unit_of_work import UnitOfWork
from bot.store import journal
from bot.store.journal import Entry
from rules.equipment.money import COPPER

SPLITS = "The party splits"  # how a split's entry begins
MAX_ENTRIES = 500  # of each holder's


class _Ledger:
    """Follows characters' own coins through the stash and the containers, in copper."""

    def __init__(self, held: dict[int, int]) -> None:
        self.held = held  # all that the stash and each container has
        self.own: dict[int, Counter[int]] = defaultdict(Counter)  # by where they are, and then by whose
        self.borrowed: Counter[int] = Counter()  # what a character took from a hoard, and may put back

    def follow(self, entry: Entry) -> None:
        gains = _copper_gained(entry)
        for holder_id in gains.keys() & self.held.keys():
            self.held[holder_id] += gains[holder_id]
        givers, takers = ([one for one, gain in gains.items() if gain * sign > 0] for sign in (-1, 1))
        is_a_split = entry.summary.startswith(SPLITS)
        if is_a_split:
            self.borrowed.clear()
        if is_a_split or not takers:
            for giver in givers:
                self._draw(giver, -gains[giver])
        elif len(givers) == 1:
            is_a_sale = sum(gains.values()) > 0  # of a mule, whose price is none of its load
            for taker in takers:
                if taker in self.held or not is_a_sale:
                    self._move(givers[0], taker, gains[taker])

    def _move(self, giver: int, taker: int, copper: int) -> None:
        if giver not in self.held:
            returned = min(copper, self.borrowed[giver])
            self.borrowed[giver] -= returned
            self.own[taker][giver] += copper - returned
        elif taker in self.held:
            self.own[taker] += self._draw(giver, copper)
        else:
            theirs = min(copper, self.own[giver][taker])
            self.own[giver][taker] -= theirs
            others = self._draw(giver, max(0, self.own[giver].total() - self.held[giver]))  # once no treasure is left
            self.borrowed[taker] += copper - theirs - others.total()

    def _draw(self, holder_id: int, copper: int) -> Counter[int]:
        """Characters' own coins go first."""
        drawn: Counter[int] = Counter()
        for owner, theirs in self.own[holder_id].items():
            drawn[owner] = min(theirs, copper - drawn.total())
        self.own[holder_id] -= drawn
        return drawn


def pooled_copper(work: UnitOfWork, source_ids: Collection[int]) -> int:
    """What those holders have of characters' own. That which was taken from a hoard and then put back is not."""
    common = work.common_holders()
    entries, ids = _history(work, [holder.id for holder in common])
    held_at_first = Counter({holder.id: holder.inventory.purse.worth for holder in common})
    for entry in entries:
        held_at_first.subtract(_copper_gained(entry))
    ledger = _Ledger({holder_id: held_at_first[holder_id] for holder_id in ids})
    for entry in entries:
        ledger.follow(entry)
    sources = (holder for holder in common if holder.id in source_ids)
    return sum(min(ledger.own[holder.id].total(), holder.inventory.purse.worth) for holder in sources)


def _history(work: UnitOfWork, common_ids: list[int]) -> tuple[list[Entry], list[int]]:
    """Oldest first. The ids gain those of containers that are gone, whose coins came to these."""
    entries, ids = {}, list(common_ids)
    for holder_id in ids:
        for entry in islice(journal.newest_first(work.sql, work.campaign.id, holder_id), MAX_ENTRIES):
            if entry.state == "done":
                entries[entry.id] = entry
                rows = (change.before for change in entry.changes or () if change.table == "holders")
                ids += {row["id"] for row in rows if row and row["kind"] == "container" and row["id"] not in ids}
    return [entries[number] for number in sorted(entries)], ids


def _copper_gained(entry: Entry) -> dict[int, int]:
    """One entry may change a purse twice, as a split does when it leaves odd coins in the stash."""
    gains: Counter[int] = Counter()
    for table, before, after in entry.changes or ():
        if table == "holders" and before and after:
            gains[before["id"]] += sum(
                worth * (after.get(coin, 0) - before.get(coin, 0)) for coin, worth in COPPER.items()
            )
    return {holder_id: gain for holder_id, gain in gains.items() if gain}
