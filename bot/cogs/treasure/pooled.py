"""Coins that characters have put in with the party's. They may have brought XP before, or be starting money."""

from collections import Counter
from itertools import islice, takewhile

from bot.core.unit_of_work import UnitOfWork
from bot.store import journal
from bot.store.journal import Entry
from rules.equipment.money import COPPER

SPLITS = "The party splits"  # how a split's entry begins
MAX_ENTRIES = 2000


def pooled_copper(work: UnitOfWork, common_ids: set[int]) -> int:
    """Since the last split. What a character took from a hoard and then put back is not their own."""
    done = (entry for entry in journal.newest_first(work.sql, work.campaign.id) if entry.state == "done")
    put_in: Counter[int] = Counter()
    for entry in takewhile(lambda entry: not entry.summary.startswith(SPLITS), islice(done, MAX_ENTRIES)):
        gains = _copper_gained(entry)
        if gains.keys() & common_ids:
            put_in.subtract({holder_id: gain for holder_id, gain in gains.items() if holder_id not in common_ids})
    return (+put_in).total()


def _copper_gained(entry: Entry) -> dict[int, int]:
    gains = {
        change.key[0]: sum(
            worth * (change.after.get(coin, 0) - change.before.get(coin, 0)) for coin, worth in COPPER.items()
        )
        for change in entry.changes or ()
        if change.table == "holders" and change.before and change.after
    }
    return {holder_id: gain for holder_id, gain in gains.items() if gain}
