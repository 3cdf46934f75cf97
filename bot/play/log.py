"""Reading the journal, and taking its entries back."""

from collections.abc import Iterator
from itertools import islice, takewhile
from typing import NamedTuple

from pydantic import ValidationError

from bot.play.random_tables import MOST_TABLES
from bot.play.receipts import CLOCK, Receipt, shifts_between
from bot.play.running import after_backlog, reads, writes
from bot.play.table import MOST_CONTAINERS, Table, Who
from bot.store import holders, journal, random_tables, rolls, undoing
from bot.store.journal import NEWEST, Entry
from bot.store.records import Character, Holder
from bot.store.rows import Change
from bot.store.undoing import Conflict
from rules.items import MOST_KINDS, WORN
from rules.refusal import Refusal

ENTRIES_A_PAGE = 10


class LogPage(NamedTuple):
    entries: list[Entry]
    holder: Holder | None
    more: bool


@reads
def page(table: Table, who: Who, before: int = NEWEST) -> LogPage:
    holder = table.holder(who) if who else None
    entries = list(islice(visible(table, holder, before), ENTRIES_A_PAGE + 1))
    return LogPage(entries[:ENTRIES_A_PAGE], holder, len(entries) > ENTRIES_A_PAGE)


def visible(table: Table, holder: Holder | None = None, before: int = NEWEST) -> Iterator[Entry]:
    entries = journal.newest_first(table.sql, table.campaign.id, holder.id if holder else None, before)
    return (entry for entry in entries if _may_read(table, entry))


@after_backlog
@writes
def undo(table: Table, entry_id: int | None) -> Receipt:
    entry = _chosen(table, entry_id)
    changes = _undoable(table, entry, named=entry_id is not None)
    about = journal.holders_of(table.sql, entry)
    before = _present(table, about)
    if entry.by_referee or any(
        isinstance(each, Character) and each.player_id != about[each.id] for each in before.values()
    ):
        table.require_referee(f"undo {_named(table, entry)}")
    try:
        undoing.revert(table.sql, changes)
        after = _present(table, about)
        _require_sense(table, before, after)
    except Conflict as conflict:
        raise _depended_on(table, entry, conflict) from None
    except ValidationError:
        raise _depended_on(table, entry, Conflict(("characters",))) from None
    journal.mark_undone(table.sql, [entry], 0)
    for gone in before.keys() - after.keys():
        rolls.delete_of_holder(table.sql, table.campaign.id, gone)

    shifts = [
        shift for key in before if key in after for shift in shifts_between(before[key], after[key], secrets=False)
    ]
    of_the_campaign = (shift for shift in entry.shifts if not about or (shift.holder, shift.what) == (CLOCK, ""))
    shifts += [shift._replace(before=shift.after, after=shift.before) for shift in of_the_campaign]
    summary = f"Undone: {'a private change' if entry.secret else entry.summary}"
    return table.record(summary, shifts=shifts, about=list((before | after).values()), final=True, state="undo")


def _undoable(table: Table, entry: Entry, *, named: bool) -> list[Change]:
    name = _named(table, entry)
    if entry.changes is None:
        earlier = (each for each in visible(table, before=entry.id) if each.changes and each.state == "done")
        advice = [
            f" /undo entry:{each.id} takes back the change before it: {each.summary}." for each in islice(earlier, 1)
        ]
        raise Refusal(f"{name} is final, as calls, deletions and imports are.{''.join(advice) * table.is_referee}")
    if entry.threw and not table.is_referee:
        raise Refusal(f"{name} threw dice, so only a referee can take it back.")
    creates = any(change.table == "characters" and change.before is None for change in entry.changes)
    if creates and not named and entry.user_id != table.seat.user_id:
        raise Refusal(f"Undoing {name} deletes a player's character. If you mean it: /undo entry:{entry.id}")
    return entry.changes


def _require_sense(table: Table, before: dict[int, Holder], after: dict[int, Holder]) -> None:
    """A later change can rest on an earlier one without touching the same value, as a feat rests on a level."""
    for key, now in after.items():
        was, pack = before.get(key, now), now.pack
        if any(len(pack.equipped(kind)) > 1 for kind in WORN) or len(pack.stacks) > max(
            MOST_KINDS, len(was.pack.stacks)
        ):
            raise Conflict(("items",))
        if isinstance(was, Character) and isinstance(now, Character):
            healed_but_dead = now.status == "dead" and now.hero.hp and not was.hero.hp
            if healed_but_dead or (was.hero.keeps_the_rules() and not now.hero.keeps_the_rules()):
                raise Conflict(("characters",))
    containers = sum(each.player_id is None for each in holders.listed(table.sql, table.campaign))
    if containers > MOST_CONTAINERS or len(random_tables.names(table.sql, table.campaign.id)) > MOST_TABLES:
        raise Refusal("That would pass the campaign's limit on containers or tables. Remove one first.")


def _chosen(table: Table, entry_id: int | None) -> Entry:
    sql, campaign_id = table.sql, table.campaign.id
    last = journal.last_done(sql, campaign_id, None if table.is_referee else table.seat.user_id)
    if entry_id is None or (last and last.id == entry_id):
        if last is None:
            raise Refusal("You have nothing to undo here. /log shows what has changed.")
        return last
    table.require_referee("undo anything but your own last change")
    entry = journal.by_id(sql, campaign_id, entry_id) if 0 < entry_id < NEWEST else None
    if entry is None:
        raise Refusal(f"This campaign has no entry #{entry_id}. /log shows the numbers.")
    if entry.state == "undone":
        raise Refusal(f"{_named(table, entry)} is undone already.")
    return entry


def _depended_on(table: Table, entry: Entry, conflict: Conflict) -> Refusal:
    """Names the latest change to the value, or failing that the latest to one of its holders."""
    about = journal.holders_of(table.sql, entry).keys()
    later = takewhile(lambda each: each.id > entry.id, journal.newest_first(table.sql, table.campaign.id))
    blocker = None
    for each in later:
        if each.state != "done":
            continue
        related = bool(about & journal.holders_of(table.sql, each).keys())
        # A path with no key names a whole table, where only this entry's holders matter.
        if each.changes and (related or len(conflict.path) > 1) and undoing.touches(each.changes, conflict.path):
            blocker = each
            break
        blocker = blocker or (each if related else None)
    if blocker is None:
        return Refusal(f"{_named(table, entry)} can't be undone: its name has been taken, or its holder is gone.")
    advice = "Undo that first." if table.is_referee else "A referee can undo that first."
    return Refusal(
        f"{_named(table, entry)} can't be undone, because a later change depends on it: {_named(table, blocker)}. "
        + (advice if blocker.changes else "That one is final.")
    )


def _present(table: Table, about: dict[int, int | None]) -> dict[int, Holder]:
    return {key: holder for key in about if (holder := holders.by_id(table.sql, table.campaign, key))}


def _may_read(table: Table, entry: Entry) -> bool:
    if not entry.secret or table.is_referee:
        return True
    touched = _present(table, journal.holders_of(table.sql, entry)).values()
    return any(isinstance(holder, Character) and table.runs(holder) for holder in touched)


def _named(table: Table, entry: Entry) -> str:
    return f"#{entry.id} ({entry.summary if _may_read(table, entry) else 'a private change'})"
