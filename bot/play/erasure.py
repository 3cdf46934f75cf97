"""Forgetting a user, and deleting a campaign."""

from contextlib import suppress
from typing import NamedTuple

from bot.play.campaigns import named
from bot.play.fingerprint import fingerprint
from bot.play.receipts import Receipt
from bot.play.redaction import redactions
from bot.play.running import after_backlog, reads, writes
from bot.play.seat import Seat
from bot.play.table import Table
from bot.store import campaigns, drafts, erasure, holders, macros
from bot.store.campaigns import Campaign
from bot.store.macros import Macro
from bot.store.records import STASH, Character
from rules.refusal import Refusal


class Belongings(NamedTuple):
    """What `/forget` would delete."""

    characters: list[Character]
    draft_ids: list[int]
    macros: list[Macro] | None  # None in a server that the bot has joined, where they stay
    in_server: bool

    @property
    def fingerprint(self) -> int:
        characters = [(character.id, character.name) for character in self.characters]
        return fingerprint(characters, self.draft_ids, self.macros)


class Deletion(NamedTuple):
    """What `/campaign delete` would delete."""

    campaign: Campaign
    character_ids: list[int]

    @property
    def fingerprint(self) -> int:
        return fingerprint(self.campaign.name, self.character_ids)


@reads
def about_to_forget(table: Table) -> Belongings:
    return _belongings(table)


async def forget(seat: Seat) -> None:
    """With no question."""
    await _forget(seat, None)
    await seat.database.wipe()


async def forget_as_listed(seat: Seat, listed: int) -> Belongings | None:
    """If the question's fingerprint no longer fits, nothing is deleted, and this gives what to ask about now."""
    if changed := await _forget(seat, listed):
        return changed
    await seat.database.wipe()
    return None


@reads
def about_to_delete(table: Table, which: str | int) -> Deletion:
    """By its whole name, or by the id from a button."""
    return _deletion(table, which if isinstance(which, int) else named(table, which, whole=True).id)


async def delete_campaign(seat: Seat, campaign_id: int, listed: int) -> Receipt | Deletion:
    """Like `forget_as_listed`, it gives a new question if the old one no longer fits."""
    outcome = await _delete_campaign(seat, campaign_id, listed)
    if isinstance(outcome, Receipt):
        await seat.database.wipe()
    return outcome


def refereed(table: Table, campaign_id: int) -> Campaign:
    campaign = next((each for each in campaigns.in_server(table.sql, table.guild_id) if each.id == campaign_id), None)
    if campaign is None:
        raise Refusal("That campaign is gone already.")
    if not table.seat.referees(campaign):
        raise Refusal(f"Only a referee of {campaign.name} can delete or replace it.")
    return campaign


def _campaigns_here(table: Table) -> list[Campaign]:
    """An earlier release founded campaigns even in servers that the bot had not joined."""
    guild_id = table.seat.guild_id or table.seat.foreign_guild_id
    return campaigns.in_server(table.sql, guild_id) if guild_id else []


def _belongings(table: Table) -> Belongings:
    sql, user_id, here = table.sql, table.seat.user_id, _campaigns_here(table)
    unfinished = [draft for campaign in here for draft in drafts.in_campaign(sql, campaign.id)]
    return Belongings(
        characters=[
            character
            for campaign in here
            for character in holders.of_player(sql, campaign, user_id)
            if not character.hidden or table.seat.referees(campaign)
        ],
        draft_ids=[draft.id for draft in unfinished if user_id in (draft.maker_id, draft.player_id)],
        macros=sorted(macros.of_user(sql, user_id)) if table.seat.guild_id is None else None,
        in_server=table.seat.guild_id is not None or bool(here),
    )


@after_backlog
@writes
def _forget(table: Table, listed: int | None) -> Belongings | None:
    if listed is not None and (belongings := _belongings(table)).fingerprint != listed:
        return belongings
    if table.seat.guild_id is None:
        erasure.erase_user_outside_servers(table.sql, table.seat.user_id)
    for campaign in _campaigns_here(table):
        table.campaign = campaign
        _forget_in_campaign(table)
    return None


def _forget_in_campaign(table: Table) -> None:
    sql, campaign, user_id = table.sql, table.campaign, table.seat.user_id
    everyone, stash = holders.everyone(sql, campaign), table.holder(STASH)
    theirs = [holder for holder in everyone if isinstance(holder, Character) and holder.player_id == user_id]
    erasure.redact(sql, redactions(list(erasure.traces(sql, campaign.id)), everyone, user_id))
    for character in theirs:
        if character.hidden:
            continue  # in the stash, their goods would be no secret
        with suppress(Refusal):  # a purse at its limit must not keep anyone from being forgotten
            stash = table.save(stash.carrying(stash.pack.absorbing(character.pack)))
    if table.changes:
        table.record("A forgotten player's goods come to the stash", final=True)
    erasure.erase_user(sql, campaign.id, user_id=user_id, holder_ids=[character.id for character in theirs])


def _deletion(table: Table, campaign_id: int) -> Deletion:
    campaign = refereed(table, campaign_id)
    everyone = holders.everyone(table.sql, campaign)
    return Deletion(campaign, [holder.id for holder in everyone if isinstance(holder, Character)])


@after_backlog
@writes
def _delete_campaign(table: Table, campaign_id: int, listed: int) -> Receipt | Deletion:
    deletion = _deletion(table, campaign_id)
    if deletion.fingerprint != listed:
        return deletion
    erasure.erase_campaign(table.sql, campaign_id)
    return Receipt(f"{deletion.campaign.name} is deleted")
