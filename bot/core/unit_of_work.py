"""What one action sees of its campaign while it runs, and what it has changed."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import count
from typing import TypeVar

from bot.core.caller import Caller, Undoable
from bot.core.changes import FieldChange, changes_between
from bot.core.names import THE_PARTY, mentioned_user, players_called
from bot.core.results import ActionResult, CharacterSuggestion, Event
from bot.store import Sql, boards, calls, campaigns, fights, hoards, holders, item_limit, journal, new_campaigns
from bot.store.campaigns import Campaign
from bot.store.holders import Listed
from bot.store.journal import Entry, State
from bot.store.records import Character, Holder
from bot.store.rows import Change
from rules.dice.limits import DICE
from rules.engine.game import Game
from rules.games.registry import DEFAULT_GAME
from rules.refusal import Ambiguous, Refusal
from rules.text.lists import split_among, split_list
from rules.text.names import by_later_word, clean_name, pick
from rules.text.spelling import fold
from rules.text.wording import quoted

H = TypeVar("H", bound=Holder)

Who = str | int | None  # a typed name, an id from a button, or the caller's active character

MAX_CHARACTERS = 1000
MAX_CONTAINERS = 100
NOBODY_IN_THE_PARTY = "Nobody is in the party yet. /newchar makes a character, and /party muster picks who is in."


class NeedsWriter(Exception):
    """Raised on the reader, to start the action over on the writer."""


class UnitOfWork:
    """One action's transaction: it finds holders, checks who may, saves, and writes the journal entry."""

    def __init__(self, sql: Sql, caller: Caller, *, writing: bool) -> None:
        self.sql = sql
        self.caller = caller
        self.writing = writing
        self.threw = False
        self.row_changes: list[Change] = []  # not yet in the journal
        self.asides: list[str] = []  # the caller's once the action has gone through
        self._dice_thrown = 0
        self._changed_referees = False
        self._loaded: dict[int, Holder] = {}
        self._originals: dict[int, Holder] = {}  # of those saved
        self._was_active: dict[int, Listed | None] = {}  # by player

    def throw(self, number: int, sides: int) -> list[int]:
        self.threw = True
        self._dice_thrown += number
        if self._dice_thrown > DICE:
            raise Refusal(f"One command throws at most {DICE:,} dice. Use fewer.")
        return self.caller.throw(number, sides)

    def need_writer(self) -> None:
        """A reading action that finds it must write starts over on the writer. Call this before any dice."""
        if not self.writing:
            raise NeedsWriter

    # The campaign

    @property
    def guild_id(self) -> int:
        if self.caller.guild_id is None:
            raise Refusal("Characters and campaigns live in a server that Oddkeeper has joined. Try it there.")
        return self.caller.guild_id

    @cached_property
    def campaign(self) -> Campaign:
        if campaign := campaigns.in_channel(self.sql, self.guild_id, self.caller.home_channel_id):
            return campaign
        self.need_writer()
        return new_campaigns.default_campaign(self.sql, self.guild_id)

    @property
    def game(self) -> Game:
        return self.campaign.game

    @property
    def game_or_default(self) -> Game:
        """For what works outside a server too."""
        return DEFAULT_GAME if self.caller.guild_id is None else self.game

    def save_campaign(self, campaign: Campaign) -> None:
        before = self.campaign
        self._changed_referees = before.referees != campaign.referees or before.referee_roles != campaign.referee_roles
        self.row_changes += campaigns.save(self.sql, before, campaign)
        self.campaign = campaign

    # Who may

    @property
    def is_referee(self) -> bool:
        if not self.caller.referees(self.campaign):
            return False
        self.caller.refereed_campaign_id = self.campaign.id
        return True

    def require_referee(self, doing: str) -> None:
        if not self.is_referee:
            has_one = self.campaign.referees or self.campaign.referee_roles
            advice = (
                "/campaign show says who that is."
                if has_one
                else "Someone with Manage Server is one, and can name others with /campaign referee."
            )
            raise Refusal(f"Only a referee can {doing}. {advice}")

    def runs(self, character: Character) -> bool:
        return (character.player_id == self.caller.user_id and not character.hidden) or self.is_referee

    def knows_of(self, holder: Holder | Listed) -> bool:
        """To a player, a hidden NPC does not exist."""
        return not holder.hidden or self.is_referee

    def require_control(self, holder: H) -> H:
        if isinstance(holder, Character):
            if not self.runs(holder):
                raise Refusal(f"{holder.name} is another player's character. Only they or a referee can do that.")
        elif not (self.is_referee or holders.in_party(self.sql, self.campaign, self.caller.user_id)):
            raise Refusal(
                f"{holder.name} is for those with a character in the party. "
                "/newchar makes one, and a referee's /party muster brings back one who is away."
            )
        return holder

    # Finding holders. Looking is free; `own` and `own_holder` are for acting.

    def listed(self) -> list[Listed]:
        return list(filter(self.knows_of, holders.listed(self.sql, self.campaign)))

    def named(self, name: str) -> Holder | None:
        """By the whole name."""
        found = holders.by_name(self.sql, self.campaign, name)
        return found if found and self.knows_of(found) else None

    def active(self) -> Character | None:
        found = holders.active(self.sql, self.campaign, self.caller.user_id)
        return self._known(found) if found and self.knows_of(found) else None

    def holder(self, who: Who, *, whole_name: bool = False, characters_only: bool = False) -> Holder:
        if isinstance(who, int):
            found = self._loaded.get(who) or holders.by_id(self.sql, self.campaign, who)
            if found and self.knows_of(found):
                return self._known(found)
            raise Refusal("That character is gone, or belongs to another campaign than this channel's.")
        if who is None or not who.strip():
            if character := self.active():
                return character
            if self.is_referee:
                raise Refusal("Say whose, in the option character, to or from. Or make one of your own with /newchar.")
            raise Refusal("You have no character here yet. /newchar makes one.")
        if found := self.named(who):
            return self._known(found)
        if fold(who) in THE_PARTY:
            raise Refusal(
                "This takes one name. What the party shares is in the stash, and /party inventory shows it all."
            )
        everyone = self.listed()
        if not whole_name and (played := self._played_by(who, everyone)):
            return self._known(played)
        names = {listed.name: listed.id for listed in everyone if listed.player_id or not characters_only}
        what = "character" if characters_only else "character or container"
        bare = re.sub("(?i)^the ", "", who.strip())
        typed = bare if bare != who.strip() and not any(fold(name).startswith(fold(who)) for name in names) else who
        if not whole_name and (by_word := by_later_word(typed, names)):
            return self.holder(names[by_word])
        return self.holder(pick(typed, names, what, whole=whole_name, advice="" if names else "/newchar makes one."))

    def _played_by(self, who: str, everyone: list[Listed]) -> Character | None:
        """The active character of the player whom this means, if it means one. That wins over the start of a name."""
        if user_id := mentioned_user(who, self.caller):
            user_ids = [user_id]
        else:
            players = {listed.player_id for listed in everyone if listed.player_id}
            user_ids = players_called(self.sql, self.campaign.id, typed=who, among=players, caller=self.caller)
        found = [active for user_id in user_ids if (active := holders.active(self.sql, self.campaign, user_id))]
        played = {character.name: character for character in found if self.knows_of(character)}
        if len(played) > 1:
            raise Ambiguous(
                f"More than one player is called {quoted(who)}. Whose?", who, {name: name for name in played}
            )
        if user_ids and not played:
            whose = "You have" if user_ids == [self.caller.user_id] else "That player has"
            raise Refusal(f"{whose} no active character here. /newchar makes one, or give a character's name.")
        return next(iter(played.values()), None)

    def character(self, who: Who, *, whole_name: bool = False) -> Character:
        found = self.holder(who, whole_name=whole_name, characters_only=True)
        if not isinstance(found, Character):
            raise Refusal(f"{found.name} is not a character. /inventory shows what it holds.")
        return found

    def own(self, who: Who) -> Character:
        return self.require_control(self.character(who))

    def own_holder(self, who: Who) -> Holder:
        return self.require_control(self.holder(who))

    def two_ends(self, source: Who, to: str) -> tuple[Holder, Holder]:
        giver, receiver = self.own_holder(source), self.holder(to)
        if not isinstance(receiver, Character):
            self.require_control(receiver)
        if giver.id == receiver.id:
            raise Refusal(f"{giver.name} is at both ends of that gift. Name someone else in to, or in from.")
        return giver, receiver

    def party(self) -> list[Character]:
        if len(self._loaded) > 1:  # a rest asks four times
            members = [self._loaded.get(member_id) for member_id in holders.party_ids(self.sql, self.campaign)]
            if len(characters := [member for member in members if isinstance(member, Character)]) == len(members):
                return characters
        return self.known(holders.party(self.sql, self.campaign))

    def common_holders(self) -> list[Holder]:
        """The stash, and then the containers."""
        return [*self.known(holders.containers(self.sql, self.campaign))]

    def several(self, names: str | None, *, to_help: bool = False) -> list[Character]:
        """Names separated by commas, or `party`. One of the party may help any other."""
        found: dict[int, Character] = {}
        distinct = {fold(name): name for name in self.split(names)}
        for name in distinct.values() or [""]:  # a blank name is the active character
            named = self.party() if self.means_the_party(name) else [self.character(name)]
            found |= {character.id: character for character in named}
        if not found:
            raise Refusal(NOBODY_IN_THE_PARTY)
        may_help = to_help and holders.in_party(self.sql, self.campaign, self.caller.user_id)
        return [
            one if may_help and one.status in ("party", "dead") else self.require_control(one) for one in found.values()
        ]

    def split(self, names: str | None) -> list[str]:
        """`Ann, Bob and Cy`. Only an "and" needs a look at who is here."""
        if not re.search(r"(?i)\band |& ", names or ""):
            return split_list(names or "")
        fight = fights.open_in(self.sql, self.campaign.id, self.caller.channel_id)
        foes = [foe.name for foe in fight.foes] if fight else []
        return split_among(names or "", [*(listed.name for listed in self.listed()), *foes])

    def means_the_party(self, name: str) -> bool:
        return fold(name) in THE_PARTY and not self.named(name)

    def free_name(self, typed: str, renaming: Holder | None = None) -> str:
        name = clean_name(typed)
        if split_list(name) != [name]:
            raise Refusal("A name can't have a comma or a semicolon, since those separate names in a list.")
        if fold(name) in ("stash", "party"):
            raise Refusal("The names stash and party are taken by the bot. Pick another.")
        taken = self.named(name)
        if taken and not (renaming and renaming.id == taken.id):
            raise Refusal(f"This campaign already has {taken.name}. Pick another name.")
        return name

    def known(self, found: Iterable[H]) -> list[H]:
        """Holders loaded by a query of the store's, made ready to be saved."""
        return [self._known(holder) for holder in found]

    def _known(self, holder: H) -> H:
        self._loaded[holder.id] = holder
        self.caller.met_hidden_npc |= holder.hidden
        return holder

    # Changing them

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
        """A line in the journal, of something that befell a hidden NPC on the side. A referee who caused it is told."""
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
