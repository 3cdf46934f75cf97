"""The two kinds of import: what a file would replace, and how it takes that place."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from bot.play import campaigns as campaign_actions
from bot.play.erasure import refereed
from bot.play.files import differences, exporting, storing
from bot.play.files.checking import check_holder, house_of
from bot.play.files.differences import Differences
from bot.play.files.exporting import Export
from bot.play.files.format import CampaignFile, CharacterFile
from bot.play.fingerprint import fingerprint
from bot.play.receipts import Receipt
from bot.play.table import Table
from bot.store import archive, campaigns, erasure, founding, holders, journal
from bot.store.campaigns import Campaign
from bot.store.journal import Entry
from bot.store.records import Character
from rules.names import fold
from rules.refusal import Refusal
from rules.registry import GAMES


class Present(NamedTuple):
    """What a file would replace. Its functions are slow, and need no database."""

    name: str
    campaign_id: int
    holder_id: int | None
    last_change: Entry | None
    compare: Callable[[], Differences]
    export: Callable[[], Export]


class CharacterTarget:
    def __init__(self, table: Table, file: CharacterFile[Any]) -> None:
        if file.game != table.game.key:
            theirs = GAMES[file.game].title
            raise Refusal(f"That character's game is {theirs}, and this campaign plays {table.game.title}.")
        check_holder(file.character)
        self._table = table
        self._new = storing.as_character(table.campaign, file.character)
        namesake = table.named(self._new.name)
        self._old = table.own(namesake.id) if isinstance(namesake, Character) else None

    def fingerprint(self) -> int | None:
        """Of what is here; None if the name is free."""
        if self._old is None:
            return None
        last = self._last_change(self._old)
        return fingerprint(self._old.id, last.id if last else 0)

    def present(self) -> Present | None:
        table, old = self._table, self._old
        if old is None:
            return None
        new, last = self._successor(old), self._last_change(old)
        if last and last.referees_only and not table.is_referee:
            last = last._replace(summary="a private change")
        return Present(
            name=old.name,
            campaign_id=table.campaign.id,
            holder_id=old.id,
            last_change=last,
            compare=lambda: Differences(differences.of_holder(old, new)),
            export=partial(exporting.character_export, exporting.as_seen(table, old), table.game),
        )

    def store(self) -> Receipt:
        table, old = self._table, self._old
        new = table.save(self._successor(old)) if old else table.add(self._newcomer())
        unmet = new.hidden or bool(old and old.hidden)
        table.seat.met_hidden_npc |= unmet
        receipt = table.record(f"{new.name} is {'replaced from a file' if old else 'imported'}", final=True)
        return replace(receipt, private=unmet)

    def _newcomer(self) -> Character:
        table, new, user_id = self._table, self._new, self._table.seat.user_id
        hidden = new.hidden and table.is_referee
        chosen = 0 if hidden else holders.next_choice(table.sql, table.campaign, user_id)
        return replace(new, name=table.free_name(new.name), player_id=user_id, chosen=chosen, hidden=hidden)

    def _successor(self, old: Character) -> Character:
        new, is_referee = self._new, self._table.is_referee
        # A player's file lacks what only a referee may see, and must not wipe it.
        notes = new.hero.sheet.referee_notes if is_referee else ()
        hero = replace(new.hero, sheet=new.hero.sheet.but(referee_notes=notes or old.hero.sheet.referee_notes))
        hidden = new.hidden if is_referee else old.hidden and new.status != "party"
        return replace(new, id=old.id, hero=hero, player_id=old.player_id, chosen=old.chosen, hidden=hidden)

    def _last_change(self, old: Character) -> Entry | None:
        return next(journal.newest_first(self._table.sql, self._table.campaign.id, old.id), None)


class CampaignTarget:
    def __init__(self, table: Table, file: CampaignFile[Any]) -> None:
        campaign_actions.require_channel(table, everywhere=False)
        self._table, self._file, self._game = table, file, GAMES[file.game]
        here = campaigns.in_server(table.sql, table.guild_id)
        self._old = old = next((campaign for campaign in here if fold(campaign.name) == fold(file.name)), None)
        if old and refereed(table, old.id).game is not self._game:
            raise Refusal(
                f"That file's game is {self._game.title}, and {old.name} here plays {old.game.title}. "
                "Rename that one first."
            )

    def fingerprint(self) -> int | None:
        """Of what is here; None if the name is free."""
        return fingerprint(self._old.id, archive.revision(self._table.sql, self._old.id)) if self._old else None

    def present(self) -> Present | None:
        sql, old = self._table.sql, self._old
        if old is None:
            return None
        snapshot = exporting.snapshot(sql, old)
        return Present(
            name=old.name,
            campaign_id=old.id,
            holder_id=None,
            last_change=next(journal.newest_first(sql, old.id), None),
            compare=partial(differences.of_campaign, snapshot, self._file),
            export=partial(exporting.campaign_export, snapshot),
        )

    def store(self) -> Receipt:
        table, channels = self._table, [self._table.seat.home_channel_id]
        if self._old:
            channels += campaigns.channels(table.sql, self._old)
            erasure.erase_campaign(table.sql, self._old.id)
        table.campaign = founding.found(table.sql, self._campaign())
        for channel in channels:
            campaigns.bind(table.sql, table.campaign, channel)
        storing.fill(table, self._file)
        return table.record(f"{table.campaign.name} is imported, and this channel plays it", final=True)

    def _campaign(self) -> Campaign:
        table, file = self._table, self._file
        new = Campaign(
            id=0,
            guild_id=table.guild_id,
            name=campaign_actions.free_name(table, file.name),
            game=self._game,
            house=house_of(file, self._game),
            referees=tuple(map(int, file.referees)),
            referee_roles=tuple(map(int, file.referee_roles)),
            clock=file.clock,
        )
        if self._old:  # an old file must not bring back a referee who was removed
            return replace(new, referees=self._old.referees, referee_roles=self._old.referee_roles)
        return new if table.seat.referees(new) else replace(new, referees=(*new.referees, table.seat.user_id))


def target_of(table: Table, file: Any) -> CharacterTarget | CampaignTarget:
    """Refuses a caller who may not import this file here."""
    return CharacterTarget(table, file) if isinstance(file, CharacterFile) else CampaignTarget(table, file)
