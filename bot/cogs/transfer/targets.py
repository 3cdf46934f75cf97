"""The two kinds of import: what a file would replace, and how it takes that place."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from bot.cogs.campaigns import actions as campaigns_actions
from bot.cogs.campaigns.deletion import refereed
from bot.cogs.transfer import differences, exporting, storing
from bot.cogs.transfer.checking import check_holder
from bot.cogs.transfer.differences import Differences
from bot.cogs.transfer.exporting import Export
from bot.cogs.transfer.format import CharacterFile
from bot.cogs.transfer.storing import Built
from bot.core.fingerprint import fingerprint
from bot.core.results import ActionResult
from bot.core.unit_of_work import UnitOfWork
from bot.store import archive, campaigns, holders, journal, unseen
from bot.store.campaigns import Campaign
from bot.store.journal import Entry
from bot.store.records import Character
from rules.games.registry import GAMES
from rules.refusal import Refusal
from rules.text.spelling import fold


class Present(NamedTuple):
    """What a file would replace. Its functions are slow, and must be called within the action that made it."""

    name: str
    campaign_id: int
    holder_id: int | None
    last_change: Entry | None
    compare: Callable[[], Differences]
    export: Callable[[], Export]


class CharacterTarget:
    """Where a character's file would go: a new character, or the one of that name."""

    def __init__(self, work: UnitOfWork, file: CharacterFile[Any, Any]) -> None:
        if file.game != work.game.key:
            theirs = GAMES[file.game].title
            raise Refusal(f"That character's game is {theirs}, and this campaign plays {work.game.title}.")
        check_holder(file.character)
        self._work = work
        self._new = storing.as_character(work.campaign, file.character)
        if not work.is_referee:
            self._new = exporting.without_secrets(self._new)
        namesake = work.named(self._new.name)
        self._old = work.own(namesake.id) if isinstance(namesake, Character) else None

    def fingerprint(self) -> int | None:
        """Of what is here; None if the name is free."""
        if self._old is None:
            return None
        last = self._work.last_change(self._old)
        return fingerprint(self._old.id, last.id if last else 0)

    def present(self) -> Present | None:
        work, old = self._work, self._old
        if old is None:
            return None
        new, last = self._successor(old), work.last_change(old)
        if last and last.referees_only and not work.is_referee:
            last = last._replace(summary="a private change")
        was, now = exporting.as_seen(work, old), exporting.as_seen(work, new)
        return Present(
            name=old.name,
            campaign_id=work.campaign.id,
            holder_id=old.id,
            last_change=last,
            compare=lambda: differences.summed_up(differences.of_holder(was, now)),
            export=partial(exporting.character_export, was, work.game),
        )

    def store(self) -> ActionResult:
        work, old = self._work, self._old
        new = work.save(self._successor(old)) if old else work.add(self._newcomer())
        unmet = new.hidden or bool(old and old.hidden)
        work.caller.met_hidden_npc |= unmet
        result = work.record(f"{new.name} is {'replaced from a file' if old else 'imported'}", final=True)
        return replace(result, private=unmet)

    def _newcomer(self) -> Character:
        work, new, user_id = self._work, self._new, self._work.caller.user_id
        hidden = new.hidden and work.is_referee
        chosen = 0 if hidden or new.hireling else holders.next_choice(work.sql, work.campaign, user_id)
        return replace(new, name=work.free_name(new.name), player_id=user_id, chosen=chosen, hidden=hidden)

    def _successor(self, old: Character) -> Character:
        new, is_referee = self._new, self._work.is_referee
        # A player's file lacks what only a referee may see, and must not wipe it.
        notes = new.stats.sheet.referee_notes if is_referee else ()
        stats = replace(new.stats, sheet=new.stats.sheet.replace(referee_notes=notes or old.stats.sheet.referee_notes))
        stats = replace(stats, sheet=stats.sheet.replace(secret=new.secret or old.secret))
        if not new.inventory.secrets:
            stats = replace(stats, inventory=new.inventory.with_secrets_of(old.inventory))
        hidden = new.hidden if is_referee else old.hidden and new.status != "party"
        return replace(new, id=old.id, stats=stats, player_id=old.player_id, chosen=old.chosen, hidden=hidden)


class CampaignTarget:
    """Where a campaign's file would go: a new campaign, or the one of that name."""

    def __init__(self, work: UnitOfWork, built: Built) -> None:
        storing.require_kept(work.sql, built.campaign_id)
        self._work, self._built = work, built
        self._new = campaigns.by_id(work.sql, built.campaign_id)
        self._old = replaced_by(work, self._new)

    def fingerprint(self) -> int | None:
        """Of what is here; None if the name is free."""
        return fingerprint(self._old.id, archive.revision(self._work.sql, self._old.id)) if self._old else None

    def present(self) -> Present | None:
        sql, old = self._work.sql, self._old
        if old is None:
            return None
        return Present(
            name=old.name,
            campaign_id=old.id,
            holder_id=self._built.stash_id,
            last_change=next(journal.newest_first(sql, old.id), None),
            compare=partial(differences.of_campaign, sql, old, self._new),
            export=partial(exporting.campaign_export, sql, old),
        )

    def store(self) -> ActionResult:
        work, channels = self._work, [self._work.caller.home_channel_id]
        if self._old:
            channels += campaigns.channels(work.sql, self._old)
            unseen.discard(work.sql, self._old.id)
        work.campaign = self._campaign()
        unseen.reveal(work.sql, self._new, work.campaign)
        for channel in channels:
            campaigns.bind(work.sql, work.campaign, channel)
        return work.record(f"{work.campaign.name} is imported, and this channel plays it", final=True)

    def _campaign(self) -> Campaign:
        work = self._work
        new = replace(self._new, guild_id=work.guild_id, name=campaigns_actions.free_name(work, self._new.name))
        if self._old:  # an old file must not bring back a referee who was removed
            return replace(new, referees=self._old.referees, referee_roles=self._old.referee_roles)
        return new if work.caller.referees(new) else replace(new, referees=(*new.referees, work.caller.user_id))


def replaced_by(work: UnitOfWork, new: Campaign) -> Campaign | None:
    """The campaign of that name, if there is one. Refuses a caller who may not import this one here."""
    campaigns_actions.require_channel(work, everywhere=False)
    here = campaigns.in_server(work.sql, work.guild_id)
    old = next((campaign for campaign in here if fold(campaign.name) == fold(new.name)), None)
    if old and refereed(work, old.id).game is not new.game:
        raise Refusal(
            f"That file's game is {new.game.title}, and {old.name} here plays {old.game.title}. Rename that one first."
        )
    campaigns_actions.free_name(work, new.name, renaming=old)
    return old


def target_of(work: UnitOfWork, file: Any) -> CharacterTarget | CampaignTarget:
    """Refuses a caller who may not import this file here."""
    return CharacterTarget(work, file) if isinstance(file, CharacterFile) else CampaignTarget(work, file)
