"""Forgetting a user."""

from contextlib import suppress
from typing import NamedTuple

from bot.cogs.privacy.redaction import redactions
from bot.core.caller import Caller
from bot.core.fingerprint import fingerprint
from bot.core.transactions import after_buffered_rolls, reads, writes
from bot.core.unit_of_work import UnitOfWork
from bot.store import boards, campaigns, drafts, erasure, holders, macros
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


@reads
def about_to_forget(work: UnitOfWork) -> Belongings:
    return _belongings(work)


async def forget(caller: Caller) -> None:
    """With no question."""
    await _forget(caller, None)
    await caller.database.wipe()


async def forget_as_listed(caller: Caller, listed: int) -> Belongings | None:
    """If the question's fingerprint no longer fits, nothing is deleted, and this gives what to ask about now."""
    if changed := await _forget(caller, listed):
        return changed
    await caller.database.wipe()
    return None


def _campaigns_here(work: UnitOfWork) -> list[Campaign]:
    """An earlier release created campaigns even in servers that the bot had not joined."""
    guild_id = work.caller.guild_id or work.caller.foreign_guild_id
    return campaigns.in_server(work.sql, guild_id) if guild_id else []


def _belongings(work: UnitOfWork) -> Belongings:
    sql, user_id, here = work.sql, work.caller.user_id, _campaigns_here(work)
    unfinished = [draft for campaign in here for draft in drafts.in_campaign(sql, campaign.id)]
    return Belongings(
        characters=[
            character
            for campaign in here
            for character in holders.of_player(sql, campaign, user_id)
            if not character.hidden or work.caller.referees(campaign)
        ],
        draft_ids=[draft.id for draft in unfinished if user_id in (draft.maker_id, draft.player_id)],
        macros=sorted(macros.of_user(sql, user_id)) if work.caller.guild_id is None else None,
        in_server=work.caller.guild_id is not None or bool(here),
    )


@after_buffered_rolls
@writes
def _forget(work: UnitOfWork, listed: int | None) -> Belongings | None:
    if listed is not None and (belongings := _belongings(work)).fingerprint != listed:
        return belongings
    if work.caller.guild_id is None:
        erasure.erase_user_outside_servers(work.sql, work.caller.user_id)
    for campaign in _campaigns_here(work):
        work.campaign = campaign
        _forget_in_campaign(work)
    return None


def _forget_in_campaign(work: UnitOfWork) -> None:
    sql, campaign, user_id = work.sql, work.campaign, work.caller.user_id
    everyone, stash = holders.everyone(sql, campaign), work.holder(STASH)
    theirs = [holder for holder in everyone if isinstance(holder, Character) and holder.player_id == user_id]
    erasure.redact(sql, redactions(list(erasure.traces(sql, campaign.id)), everyone, user_id))
    for character in theirs:
        if character.hidden:
            continue  # in the stash, their goods would be no secret
        with suppress(Refusal):  # a purse at its limit must not keep anyone from being forgotten
            stash = work.save(stash.with_inventory(stash.inventory.absorbing(character.inventory)))
    if work.row_changes:
        work.record("A forgotten player's goods come to the stash", final=True)
    work.caller.stale_messages |= {(boards.BOARD, board_id) for board_id in boards.live_in(sql, campaign.id)}
    erasure.erase_user(sql, campaign.id, user_id=user_id, holder_ids=[character.id for character in theirs])
