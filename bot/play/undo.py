"""Taking the journal's entries back, and putting them back again."""

from itertools import islice, takewhile
from typing import NamedTuple

from pydantic import ValidationError

from bot.play.log import cited, still_here, visible
from bot.play.random_tables import MOST_TABLES
from bot.play.receipts import CLOCK, Receipt, shifts_between
from bot.play.running import after_backlog, writes
from bot.play.table import MOST_CONTAINERS, Table
from bot.play.time import time_of
from bot.store import calls, campaigns, holders, journal, random_tables, rolls, undoing
from bot.store.journal import NEWEST, Entry, Shift
from bot.store.records import Character, Holder
from bot.store.undoing import Conflict
from rules.items import MOST_KINDS, WORN
from rules.refusal import Refusal


class WhichUndo(NamedTuple):
    """The entries that a referee's bare `/undo` could mean, each with how many others go back with it."""

    entries: list[tuple[Entry, int]]


@after_backlog
@writes
def undo(table: Table, entry_id: int | None) -> Receipt | WhichUndo:
    candidates = [_by_number(table, entry_id)] if entry_id is not None else _latest(table)
    entry, sql, campaign_id = candidates[0], table.sql, table.campaign.id
    if entry_id is None and (len(candidates) > 1 or entry.user_id != table.seat.user_id):
        return WhichUndo([(meant, len(journal.parts_of(sql, campaign_id, meant))) for meant in candidates])
    parts = journal.parts_of(sql, campaign_id, entry)
    _require_undoable(table, entry, parts)
    summary = f"Undone: {_public_summary(table, entry)}"
    lines = [f"With it: {_public_summary(table, part)}" for part in reversed(parts)]
    receipt = _revert(table, [*parts, entry], summary=summary, lines=lines, redoing=False)
    journal.mark_undone(sql, [*parts, entry], receipt.entry_id)
    return receipt


@after_backlog
@writes
def redo(table: Table, undo_id: int) -> Receipt:
    entry = journal.by_id(table.sql, table.campaign.id, undo_id)
    if entry is None:
        raise Refusal("That undo is gone, or belongs to another campaign than this channel's.")
    if entry.user_id != table.seat.user_id:
        table.require_referee("redo what someone else took back")
    taken_back = journal.taken_back_by(table.sql, table.campaign.id, entry)
    if not taken_back:
        raise Refusal("That is redone already. /log shows what has changed.")
    if entry.changes is None or any(taken.changes is None for taken in taken_back):
        raise Refusal("That can't be redone, since a player in it has been forgotten.")
    whole = journal.by_id(table.sql, table.campaign.id, taken_back[0].part_of or 0)
    if whole and whole.state == "undone":
        raise Refusal(f"That was part of {cited(table, whole)}, which is undone too. Redo that first.")
    receipt = _revert(
        table, [entry], summary=f"Redone: {_public_summary(table, taken_back[0])}", lines=[], redoing=True
    )
    journal.mark_redone(table.sql, entry)
    return receipt


def _latest(table: Table) -> list[Entry]:
    """The caller's last change. For a referee, also the campaign's last, and the call or rest that it is part of."""
    sql, campaign_id = table.sql, table.campaign.id
    found = [journal.last_done(sql, campaign_id, table.seat.user_id)]
    if table.is_referee and (last := journal.last_done(sql, campaign_id, None)):
        found = [last, journal.by_id(sql, campaign_id, last.part_of or 0), *found]
    entries = list({entry.id: entry for entry in found if entry}.values())
    if not entries:
        raise Refusal("You have nothing to undo here. /log shows what has changed.")
    if entries[0].changes is None:
        raise _final(table, entries[0])
    return [entry for entry in entries if entry.changes is not None]


def _by_number(table: Table, entry_id: int) -> Entry:
    entry = journal.by_id(table.sql, table.campaign.id, entry_id) if 0 < entry_id < NEWEST else None
    if entry is None or entry.user_id != table.seat.user_id:
        table.require_referee("undo anything but your own changes")
    if entry is None:
        raise Refusal(f"This campaign has no entry #{entry_id}. /log shows the numbers.")
    if entry.state == "undone":
        raise Refusal(f"{cited(table, entry)} is undone already.")
    if entry.state == "undo":
        raise Refusal(f"{cited(table, entry)} is no change of its own. An undo's Redo button puts things back.")
    return entry


def _require_undoable(table: Table, entry: Entry, parts: list[Entry]) -> None:
    for going_back in (entry, *parts):
        if going_back.changes is None:
            raise _final(table, going_back)
        if table.is_referee:
            continue
        if going_back.threw:
            raise Refusal(f"{cited(table, going_back)} threw dice, so only a referee can take it back.")
        if going_back.user_id != table.seat.user_id:
            raise Refusal(
                f"Another player has joined {cited(table, entry)}: {cited(table, going_back)}. "
                "They can /undo theirs first, or a referee can take back both."
            )


def _final(table: Table, entry: Entry) -> Refusal:
    text = f"{cited(table, entry)} is final, as deletions, imports and a forgotten player's doings are."
    if table.is_referee:
        earlier = (found for found in visible(table, before=entry.id) if found.changes and found.state == "done")
        for found in islice(earlier, 1):
            text += f" /undo entry:{found.id} takes back an earlier change: {found.summary}."
    return Refusal(text)


def _revert(table: Table, entries: list[Entry], *, summary: str, lines: list[str], redoing: bool) -> Receipt:
    """Take the entries' changes back, in the order given, and journal that as an entry of its own."""
    players = {key: player for entry in entries for key, player in journal.holders_of(table.sql, entry).items()}
    before, clock = still_here(table, players), table.campaign.clock
    changed_hands = any(
        isinstance(holder, Character) and holder.player_id != players[holder.id] for holder in before.values()
    )
    if changed_hands or any(entry.by_referee for entry in entries):
        table.require_referee(f"{'redo' if redoing else 'undo'} {cited(table, entries[-1])}")
    for entry in entries:
        try:
            table.changes += undoing.revert(table.sql, entry.changes or [])
            if entry is entries[-1]:
                after = still_here(table, players)
                _require_sense(table, entries, before, after)
        except Conflict as conflict:
            raise _depended_on(table, entry, conflict) from None
        except ValidationError:
            raise _depended_on(table, entry, Conflict(("characters",))) from None
    for call_id in calls.touched_by(table.changes):
        if (call := calls.by_id(table.sql, table.campaign.id, call_id)) and not call.is_settled:
            raise Refusal(
                "That would put the call's damage out of step with its rolls. "
                "Undo what came later in the call first, or take back the whole call."
            )
    for gone in before.keys() - after.keys():
        rolls.delete_of_holder(table.sql, table.campaign.id, gone)
    if any(entry.referees_only for entry in entries):
        table.seat.met_hidden_npc = any(holder.hidden for holder in (before | after).values())

    shifts = [
        shift for key in before if key in after for shift in shifts_between(before[key], after[key], secrets=False)
    ]
    if not players:  # a setting
        shifts += [shift._replace(before=shift.after, after=shift.before) for shift in entries[-1].shifts if shift.what]
    now = campaigns.in_channel(table.sql, table.guild_id, table.seat.home_channel_id)
    if now and now.clock != clock:
        shifts.append(Shift(CLOCK, "", time_of(clock), time_of(now.clock)))
    return table.record(
        summary, lines, shifts=shifts, about=list((before | after).values()), final=redoing, state="undo"
    )


def _require_sense(table: Table, entries: list[Entry], before: dict[int, Holder], after: dict[int, Holder]) -> None:
    """A later change can rest on an earlier one without touching the same value, as a feat rests on a level."""
    for key, now in after.items():
        was = before.get(key, now)
        if any(len(now.pack.equipped(kind)) > 1 for kind in WORN):
            raise Conflict(("items",))
        if len(now.pack.stacks) > max(MOST_KINDS, len(was.pack.stacks)):
            raise Conflict(("items",))
        if isinstance(was, Character) and isinstance(now, Character) and not _could_be(table, entries, was, now):
            raise Conflict(("characters",))
    containers = sum(listed.player_id is None for listed in holders.listed(table.sql, table.campaign))
    if containers > MOST_CONTAINERS or len(random_tables.names(table.sql, table.campaign.id)) > MOST_TABLES:
        raise Refusal("That would pass the campaign's limit on containers or tables. Remove one first.")


def _could_be(table: Table, entries: list[Entry], was: Character, now: Character) -> bool:
    if was.hero.keeps_the_rules() and not now.hero.keeps_the_rules():
        return False
    if now.hero.sheet.wounds > max(now.hero.max_hp, was.hero.sheet.wounds):
        return False
    if was.hero.hp or not now.hero.hp:
        return True
    # HP stops at 0, so a later blow may have been enough to fell them by itself.
    return now.status != "dead" and not _wounded_since(table, entries, now)


def _wounded_since(table: Table, entries: list[Entry], character: Character) -> bool:
    going_back = {entry.id for entry in entries}
    history = journal.newest_first(table.sql, table.campaign.id, character.id)
    wounds = ("characters", (character.id,), "sheet", "wounds")
    return any(
        later.state == "done" and later.id not in going_back and undoing.touches(later.changes or [], wounds)
        for later in takewhile(lambda later: later.id > min(going_back), history)
    )


def _depended_on(table: Table, entry: Entry, conflict: Conflict) -> Refusal:
    """Names the latest change to the value, or failing that the latest to one of its holders."""
    about = journal.holders_of(table.sql, entry).keys()
    refused = "That can't be redone" if entry.state == "undo" else f"{cited(table, entry)} can't be undone"
    blocker = None
    for later in takewhile(lambda later: later.id > entry.id, journal.newest_first(table.sql, table.campaign.id)):
        if later.state != "done" or later.part_of == entry.id:
            continue
        related = bool(about & journal.holders_of(table.sql, later).keys())
        # A path with no key names a whole table, where only this entry's holders matter.
        if later.changes and (related or len(conflict.path) > 1) and undoing.touches(later.changes, conflict.path):
            blocker = later
            break
        if related and not blocker:
            blocker = later
    if blocker is None:
        return Refusal(f"{refused}: its name has been taken, or what it changed is gone.")
    advice = "Undo that first." if table.is_referee else "A referee can undo that first."
    return Refusal(
        f"{refused}, because a later change depends on it: {cited(table, blocker)}. "
        + (advice if blocker.changes else "That one is final.")
    )


def _public_summary(table: Table, entry: Entry) -> str:
    about = still_here(table, journal.holders_of(table.sql, entry)).values()
    if entry.referees_only and any(holder.hidden for holder in about):
        return entry.summary  # the answer is private
    return "a private change" if entry.secret or entry.referees_only else entry.summary
