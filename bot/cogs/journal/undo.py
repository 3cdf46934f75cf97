"""Taking the journal's entries back, and putting them back again."""

from itertools import takewhile
from typing import NamedTuple

from pydantic import ValidationError

from bot.cogs.journal import later_secrets
from bot.cogs.journal.actions import cited, still_here, visible
from bot.cogs.random_tables.actions import MAX_TABLES
from bot.core.changes import CLOCK, FieldChange, changes_between
from bot.core.results import ActionResult
from bot.core.transactions import after_buffered_rolls, writes
from bot.core.unit_of_work import MAX_CONTAINERS, UnitOfWork
from bot.store import calls, campaigns, fights, holders, journal, monsters, random_tables, rolls, undoing
from bot.store.journal import NEWEST, Entry
from bot.store.records import Character, Holder
from bot.store.undoing import Conflict
from rules.engine.time import time_of
from rules.equipment.inventory import MAX_KINDS
from rules.equipment.items import WORN
from rules.foes.collection import MAX_MONSTERS
from rules.refusal import Refusal


class WhichUndo(NamedTuple):
    """The entries that a referee's bare `/undo` could mean, each with how many others go back with it."""

    entries: list[tuple[Entry, int]]


@after_buffered_rolls
@writes
def undo(work: UnitOfWork, entry_id: int | None) -> ActionResult | WhichUndo:
    candidates = [_by_number(work, entry_id)] if entry_id is not None else _latest(work)
    entry, sql, campaign_id = candidates[0], work.sql, work.campaign.id
    if entry_id is None and (len(candidates) > 1 or entry.user_id != work.caller.user_id):
        return WhichUndo([(meant, len(journal.parts_of(sql, campaign_id, meant))) for meant in candidates])
    parts = journal.parts_of(sql, campaign_id, entry)
    _require_undoable(work, entry, parts)
    summary = f"Undone: {_public_summary(work, entry)}"
    told = [part for part in reversed(parts) if entry.is_referees_secret or not part.is_referees_secret]
    lines = [f"With it: {_public_summary(work, part)}" for part in told]
    result = _revert(work, [*parts, entry], summary=summary, lines=lines)
    if work.is_referee and entry.summary not in summary:
        work.asides.append(f"Undone: {entry.summary}")
    journal.mark_undone(sql, [*parts, entry], result.entry_id)
    return result


@after_buffered_rolls
@writes
def redo(work: UnitOfWork, undo_id: int) -> ActionResult:
    entry = journal.by_id(work.sql, work.campaign.id, undo_id)
    if entry is None:
        raise Refusal("That undo is gone, or belongs to another campaign than this channel's.")
    if entry.user_id != work.caller.user_id:
        work.require_referee("redo what someone else took back")
    taken_back = journal.taken_back_by(work.sql, work.campaign.id, entry)
    if not taken_back:
        raise Refusal("That is redone already. /log shows what has changed.")
    if entry.changes is None or any(taken.changes is None for taken in taken_back):
        raise Refusal("That can't be redone, since a player in it has been forgotten.")
    whole = journal.by_id(work.sql, work.campaign.id, taken_back[0].part_of or 0)
    if whole and whole.state == "undone":
        raise Refusal(f"That was part of {cited(work, whole)}, which is undone too. Redo that first.")
    summary = f"Redone: {_public_summary(work, taken_back[0])}"
    result = _revert(work, [entry], summary=summary, lines=[], redone_id=taken_back[0].id)
    journal.mark_redone(work.sql, entry)
    return result


def _latest(work: UnitOfWork) -> list[Entry]:
    """The caller's last change. For a referee, also the campaign's last, and the call or rest that it is part of."""
    sql, campaign_id = work.sql, work.campaign.id
    found = [journal.last_done(sql, campaign_id, work.caller.user_id)]
    if work.is_referee and (last := journal.last_done(sql, campaign_id, None)):
        whole = journal.by_id(sql, campaign_id, last.part_of or 0)
        # As the foes' blows do, and a hoard's secrets.
        came_with_it = whole and whole.user_id == last.user_id and (last.threw or last.is_referees_secret)
        found = [whole, last, *found] if came_with_it else [last, whole, *found]
    entries = list({entry.id: entry for entry in found if entry}.values())
    if not entries:
        raise Refusal("You have nothing to undo here. /log shows what has changed.")
    if entries[0].changes is None:
        raise _final(work, entries[0])
    return [entry for entry in entries if entry.changes is not None]


def _by_number(work: UnitOfWork, entry_id: int) -> Entry:
    entry = journal.by_id(work.sql, work.campaign.id, entry_id) if 0 < entry_id < NEWEST else None
    if entry is None or entry.user_id != work.caller.user_id:
        work.require_referee("undo anything but your own changes")
    if entry is None:
        raise Refusal(f"This campaign has no entry #{entry_id}. /log shows the numbers.")
    if entry.state == "undone":
        raise Refusal(f"{cited(work, entry)} is undone already.")
    if entry.state == "undo":
        raise Refusal(f"{cited(work, entry)} is no change of its own. An undo's Redo button puts things back.")
    return entry


def _require_undoable(work: UnitOfWork, entry: Entry, parts: list[Entry]) -> None:
    for going_back in (entry, *parts):
        if going_back.changes is None:
            raise _final(work, going_back)
        if work.is_referee:
            continue
        if going_back.threw:
            raise Refusal(f"{cited(work, going_back)} threw dice, so only a referee can take it back.")
        if going_back.user_id != work.caller.user_id:
            raise Refusal(
                f"Another player has joined {cited(work, entry)}: {cited(work, going_back)}. "
                "They can /undo theirs first, or a referee can take back both."
            )


def _final(work: UnitOfWork, entry: Entry) -> Refusal:
    text = f"{cited(work, entry)} is final, as deletions, imports and a forgotten player's doings are."
    if work.is_referee:
        earlier = (found for found in visible(work, before=entry.id) if found.changes and found.state == "done")
        if found := next(earlier, None):
            text += f" /undo entry:{found.id} takes back an earlier change: {found.summary}."
    return Refusal(text)


def _revert(
    work: UnitOfWork, entries: list[Entry], *, summary: str, lines: list[str], redone_id: int | None = None
) -> ActionResult:
    """Take the entries' changes back, in the order given, and journal that as an entry of its own."""
    players = {key: player for entry in entries for key, player in journal.holders_of(work.sql, entry).items()}
    before, clock = still_here(work, players), work.campaign.clock
    changed_hands = any(
        isinstance(holder, Character) and holder.player_id != players[holder.id] for holder in before.values()
    )
    if changed_hands or any(entry.by_referee for entry in entries):
        work.require_referee(f"{'redo' if redone_id else 'undo'} {cited(work, entries[-1])}")
    for player_id in filter(None, players.values()):
        work.watch_active(player_id)
    for entry in entries:
        try:
            with later_secrets.set_aside(work, entry.changes or [], concerned=before.values()):
                work.row_changes += undoing.revert(work.sql, entry.changes or [])
            if entry is entries[-1]:
                after = still_here(work, players)
                _require_sense(work, entries, before=before, after=after)
        except Conflict as conflict:
            raise _depended_on(work, entry, conflict, going_back=entries) from None
        except ValidationError:
            raise _depended_on(work, entry, Conflict(("characters",)), going_back=entries) from None
    for call_id in calls.touched_by(work.row_changes):
        if (call := calls.by_id(work.sql, work.campaign.id, call_id)) and not call.is_settled:
            raise Refusal(
                "That would put the call's damage out of step with its rolls. "
                "Undo what came later in the call first, or take back the whole call."
            )
    if not fights.in_step(work.sql, work.row_changes):
        raise Refusal(
            "That would put the fight out of step. Undo what came later in it first, and redo in the order of play."
        )
    for gone in before.keys() - after.keys():
        rolls.delete_of_holder(work.sql, work.campaign.id, gone)
    if any(entry.referees_only for entry in entries):
        work.caller.met_hidden_npc = any(holder.hidden for holder in (before | after).values())

    changes = [
        change for key in before if key in after for change in changes_between(before[key], after[key], secrets=False)
    ]
    if not players:  # a setting
        changes += [
            FieldChange(name, what, before=now, after=was) for name, what, was, now in entries[-1].shifts if what
        ]
    campaign = campaigns.in_channel(work.sql, work.guild_id, work.caller.home_channel_id)
    if campaign and campaign.clock != clock:
        changes.append(FieldChange(CLOCK, "", before=time_of(clock), after=time_of(campaign.clock)))
    about = list((before | after).values())
    secret = entries[-1].is_referees_secret  # a hoard's undo is public, whatever secrets go back with it
    return work.record(
        summary,
        lines,
        changes=changes,
        about=about,
        final=bool(redone_id),
        state="undo",
        secret=secret,
        referees_only=secret,
        part_of=redone_id,
    )


def _require_sense(
    work: UnitOfWork, entries: list[Entry], *, before: dict[int, Holder], after: dict[int, Holder]
) -> None:
    """A later change can rest on an earlier one without touching the same value, as a feat rests on a level."""
    for key, now in after.items():
        was = before.get(key, now)
        if any(len(now.inventory.equipped(kind)) > 1 for kind in WORN):
            raise Conflict(("items",))
        if len(now.inventory.stacks) > max(MAX_KINDS, len(was.inventory.stacks)):
            raise Conflict(("items",))
        if isinstance(was, Character) and isinstance(now, Character) and not _could_be(work, entries, was=was, now=now):
            raise Conflict(("characters",))
    containers = sum(listed.player_id is None for listed in holders.listed(work.sql, work.campaign))
    if containers > MAX_CONTAINERS or len(random_tables.names(work.sql, work.campaign.id)) > MAX_TABLES:
        raise Refusal("That would pass the campaign's limit on containers or tables. Remove one first.")
    if len(monsters.names(work.sql, work.campaign.id)) > MAX_MONSTERS:
        raise Refusal("That would pass the campaign's limit on monsters. Delete one first.")


def _could_be(work: UnitOfWork, entries: list[Entry], *, was: Character, now: Character) -> bool:
    if was.stats.keeps_the_rules() and not now.stats.keeps_the_rules():
        return False
    if now.stats.sheet.wounds > max(now.stats.max_hp, was.stats.sheet.wounds):
        return False
    if was.stats.hp or not now.stats.hp:
        return True
    # HP stops at 0, so a later blow may have been enough to fell them by itself.
    return now.status != "dead" and not _wounded_since(work, entries, now)


def _wounded_since(work: UnitOfWork, entries: list[Entry], character: Character) -> bool:
    going_back = {entry.id for entry in entries}
    history = journal.newest_first(work.sql, work.campaign.id, character.id)
    wounds = ("characters", (character.id,), "sheet", "wounds")
    return any(
        later.state == "done" and later.id not in going_back and undoing.touches(later.changes or [], wounds)
        for later in takewhile(lambda later: later.id > min(going_back), history)
    )


def _depended_on(work: UnitOfWork, entry: Entry, conflict: Conflict, *, going_back: list[Entry]) -> Refusal:
    """Names the latest change to the value, or failing that the latest to one of its holders."""
    parts = [part for part in going_back if entry.id in (part.id, part.part_of)]
    about = {holder_id for part in parts for holder_id in journal.holders_of(work.sql, part)}
    refused = "That can't be redone" if entry.state == "undo" else f"{cited(work, entry)} can't be undone"
    blocker = None
    for later in takewhile(lambda later: later.id > entry.id, journal.newest_first(work.sql, work.campaign.id)):
        if later.state != "done" or later.part_of == entry.id or (later.is_referees_secret and not work.is_referee):
            continue
        related = bool(about & journal.holders_of(work.sql, later).keys())
        # A path with no key names a whole table, where only this entry's holders matter.
        if later.changes and (related or len(conflict.path) > 1) and undoing.touches(later.changes, conflict.path):
            blocker = later
            break
        if related and not blocker:
            blocker = later
    if blocker is None:
        return Refusal(f"{refused}: its name has been taken, or what it changed is gone.")
    advice = "Undo that first." if work.is_referee else "A referee can undo that first."
    return Refusal(
        f"{refused}, because a later change depends on it: {cited(work, blocker)}. "
        + (advice if blocker.changes else "That one is final.")
    )


def _public_summary(work: UnitOfWork, entry: Entry) -> str:
    if not (entry.secret or entry.referees_only):
        return entry.summary
    about = still_here(work, journal.holders_of(work.sql, entry)).values()
    is_private_answer = entry.is_referees_secret or (entry.referees_only and any(holder.hidden for holder in about))
    return entry.summary if is_private_answer else "a private change"
