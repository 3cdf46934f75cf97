"""What one action changes while it runs, and its entry in the journal."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count

from bot.core.caller import Caller, Undoable
from bot.core.changes import FieldChange, changes_between
from bot.core.lookup import H, Lookup
from bot.core.results import ActionResult, CharacterSuggestion, Event
from bot.store import Sql, boards, calls, campaigns, hoards, holders, item_limit, journal
from bot.store.campaigns import Campaign
from bot.store.holders import Listed
from bot.store.journal import Entry, State
from bot.store.records import Character, Holder
from bot.store.rows import Change
from rules.dice.limits import DICE
from rules.refusal import Refusal

MAX_CHARACTERS = 1000
MAX_CONTAINERS = 100


class UnitOfWork(Lookup):
    """One action's transaction: it finds holders, checks who may, saves, and writes the journal entry."""

    def __init__(self, sql: Sql, caller: Caller, *, writing: bool) -> None:
        super().__init__(sql, caller, writing=writing)
        self.threw = False
        self.row_changes: list[Change] = []  # not yet in the journal
        self.asides: list[str] = []  # the caller's once the action has gone through
        self._dice_thrown = 0
        self._changed_referees = False
        self._originals: dict[int, Holder] = {}  # of those saved
        self._was_active: dict[int, Listed | None] = {}  # by player

    def throw(self, number: int, sides: int) -> list[int]:
        self.threw = True
        self._dice_thrown += number
        if self._dice_thrown > DICE:
            raise Refusal(f"One command throws at most {DICE:,} dice. Use fewer.")
        return self.caller.throw(number, sides)

    def save_campaign(self, campaign: Campaign) -> None:
        before = self.campaign
        self._changed_referees = before.referees != campaign.referees or before.referee_roles != campaign.referee_roles
        self.row_changes += campaigns.save(self.sql, before, campaign)
        self.campaign = campaign

    # Changing holders

    def add(self, holder: H) -> H:
        is_character = isinstance(holder, Character)
        listed = holders.listed(self.sql, self.campaign)
        alike = [other for other in listed if (other.player_id is not None) == is_character]
        most, what = (MAX_CHARACTERS, "characters") if is_character else (MAX_CONTAINERS, "containers")
        if len(alike) >= most:
            raise Refusal(f"A campaign has at most {most:,} {what}. Delete one first.")
        self._make_room(holder.name)
        added, changes = holders.add(self.sql, self.campaign, holder)
        self.row_changes += changes
        self._originals[added.id] = added
        return self._known(added)

    def save(self, holder: H) -> H:
        before = self._loaded[holder.id]
        self._originals.setdefault(holder.id, before)
        if isinstance(before, Character) and _standing(before) != _standing(holder):
            self.watch_active(before.player_id)
            holder = self._last_to_leave(before, holder)
        if holder.name != before.name:
            self._make_room(holder.name)
        self.row_changes += holders.save(self.sql, self.campaign, before=before, after=holder)
        self._known(holder)
        if before.hidden and not holder.hidden:
            self.caller.met_hidden_npc = any(loaded.hidden for loaded in self._loaded.values())
        return holder

    def _last_to_leave(self, before: Character, holder: H) -> H:
        """The last of a player's characters in play stays active, rather than give way to one who left earlier."""
        if not isinstance(holder, Character) or holder.status not in ("dead", "retired"):
            return holder
        was, theirs = self._was_active[before.player_id], holders.of_player(self.sql, self.campaign, holder.player_id)
        if was and was.id == holder.id and any(other.chosen > holder.chosen for other in theirs):
            return replace(holder, chosen=holders.next_choice(self.sql, self.campaign, holder.player_id))
        return holder

    def _make_room(self, name: str) -> None:
        """A hidden NPC gives way to a player who picks the same name, since a refusal would give them away."""
        npc = holders.by_name(self.sql, self.campaign, name)
        if npc is None or self.knows_of(npc):
            return
        candidates = (f"{npc.name[:70]} (NPC {number})" for number in count(1))
        new_name = next(free for free in candidates if not holders.by_name(self.sql, self.campaign, free))
        holders.save(self.sql, self.campaign, before=npc, after=replace(npc, name=new_name))
        self.tell_referees(f"The NPC {npc.name} is now {new_name}, since a player took the name", about=npc)

    def tell_referees(self, summary: str, *, about: Holder) -> None:
        """A line in the journal, of something secret that happened on the side. A referee who caused it is told."""
        if self.is_referee:
            self.asides.append(summary)
        entry = Entry(
            user_id=None,
            user_name="",
            summary=summary,
            shifts=(),
            changes=None,
            threw=False,
            secret=True,
            referees_only=True,
        )
        journal.add(self.sql, self.campaign.id, entry, about={about.id: None})

    def delete(self, holder: Holder) -> None:
        self._originals.setdefault(holder.id, holder)
        if isinstance(holder, Character):
            self.watch_active(holder.player_id)
        self.row_changes += holders.delete(self.sql, self.campaign, holder)

    def watch_active(self, player_id: int) -> None:
        """Call this before a change that may switch a player's active character, so that the switch is told."""
        if player_id not in self._was_active:
            self._was_active[player_id] = holders.active_listed(self.sql, self.campaign, player_id)

    def active_changes(self) -> list[str]:
        """Each switch is told once."""
        lines = []
        for player_id, was in self._was_active.items():
            now = holders.active_listed(self.sql, self.campaign, player_id)
            if was and now and now.id != was.id and not (now.hidden or was.hidden):
                lines.append(f"{now.name} is now the active character, in place of {was.name}.")
                lines += [f"{now.name} is away. /char use picks another."] if now.status == "away" else []
        self._was_active = {}
        return lines

    # The journal

    def record(
        self,
        summary: str,
        events: Sequence[Event] = (),
        *,
        suggestions: Sequence[CharacterSuggestion] = (),
        changes: Sequence[FieldChange] = (),
        about: Sequence[Holder] = (),
        final: bool = False,
        secret: bool = False,
        referees_only: bool = False,
        state: State = "done",
        part_of: int | None = None,
    ) -> ActionResult:
        """End an action: journal what it changed, and give what the table is told."""
        changes, events = list(changes), list(events)
        for holder_id, original in self._originals.items():
            changes += changes_between(original, self._loaded[holder_id], secrets=secret)
            events += _unsaved(original, self._loaded[holder_id])
        entry_id, caller = 0, self.caller
        if self.row_changes or final:
            item_limit.require_room(self.sql, self.campaign.id, self.row_changes)
            entry = Entry(
                user_id=caller.user_id,
                user_name=caller.user_name,
                summary=summary,
                shifts=[change.logged() for change in changes],
                changes=None if final else self.row_changes,
                threw=self.threw,
                secret=secret,
                state=state,
                by_referee=self._changed_referees or self.is_referee,
                part_of=part_of,
                referees_only=referees_only or caller.met_hidden_npc,
            )
            entry_id = journal.add(self.sql, self.campaign.id, entry, about=self._players_of_touched(about))
            caller.undoable = None if final else Undoable(entry_id, needs_referee=self.threw and not self.is_referee)
        stale_calls = (*calls.touched_by(self.row_changes), *calls.touched_by_death(self.sql, self.row_changes))
        caller.stale_messages |= {("call", call_id) for call_id in stale_calls}
        caller.stale_messages |= {(hoards.LOOT, number) for number in hoards.touched_by(self.sql, self.row_changes)}
        if self.row_changes:
            stale_boards = boards.touched_by(self.sql, self.campaign.id, self.row_changes)
            caller.stale_messages |= {(boards.BOARD, board_id) for board_id in stale_boards}
        self.row_changes, self._originals = [], {}
        events += self.active_changes()
        return ActionResult(
            summary, events, changes=changes, suggestions=suggestions, private=secret, entry_id=entry_id
        )

    def last_change(self, holder: Holder) -> Entry | None:
        """As far as the caller may know."""
        entries = journal.newest_first(self.sql, self.campaign.id, holder.id)
        return next((entry for entry in entries if not entry.is_referees_secret or self.is_referee), None)

    def _players_of_touched(self, about: Sequence[Holder]) -> dict[int, int | None]:
        touched = [*about, *(self._loaded[holder_id] for holder_id in self._originals)]
        return {holder.id: holder.player_id if isinstance(holder, Character) else None for holder in touched}


def _standing(holder: Holder) -> tuple[str, int] | None:
    return (holder.status, holder.player_id) if isinstance(holder, Character) else None


def _unsaved(before: Holder, after: Holder) -> list[str]:
    """Whatever stands up the fallen lets them off the save at 0 HP, so the table is told."""
    if not (isinstance(before, Character) and isinstance(after, Character)):
        return []
    is_let_off = before.status != "dead" and before.stats.owes_last_save and after.stats.hp
    return [f"⚠️ {after.name} was at 0 HP, and no longer owes the save."] if is_let_off else []
