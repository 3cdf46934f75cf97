"""Forgetting a user."""

from functools import partial
from typing import NamedTuple

from bot.cogs.privacy.erasing import erase_from
from bot.core.caller import Caller
from bot.core.fingerprint import fingerprint
from bot.core.transactions import after_buffered_rolls, reads, reads_at_length
from bot.core.unit_of_work import UnitOfWork
from bot.store import campaigns, drafts, erasure, holders, macros
from bot.store.campaigns import Campaign
from bot.store.holders import Listed
from bot.store.macros import Macro


class Belongings(NamedTuple):
    """What `/forget` would delete."""

    characters: list[Listed]
    draft_ids: list[int]
    macros: list[Macro] | None  # None in a server that the bot has joined, where they stay
    in_server: bool

    @property
    def fingerprint(self) -> int:
        characters = [(character.id, character.name) for character in self.characters]
        return fingerprint(characters, self.draft_ids, self.macros)


@reads_at_length
def about_to_forget(work: UnitOfWork) -> Belongings:
    return _belongings(work)


async def forget(caller: Caller) -> None:
    """With no question."""
    await forget_as_listed(caller, None)


@after_buffered_rolls
async def forget_as_listed(caller: Caller, listed: int | None) -> Belongings | None:
    """If the question's fingerprint no longer fits, nothing is deleted, and this gives what to ask about now."""
    database = caller.database
    async with database.long_work.turn(caller.guild_id or caller.foreign_guild_id):
        if listed is not None and (belongings := await about_to_forget(caller)).fingerprint != listed:
            return belongings
        if caller.guild_id is None:
            await database.writer.run(partial(erasure.erase_user_outside_servers, user_id=caller.user_id))
        for campaign in await reads(_campaigns_here)(caller):
            await erase_from(caller, campaign)
    await database.sweep()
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
            for character in sorted(holders.listed(sql, campaign))
            if character.player_id == user_id and (not character.hidden or work.caller.referees(campaign))
        ],
        draft_ids=[draft.id for draft in unfinished if user_id in (draft.maker_id, draft.player_id)],
        macros=sorted(macros.of_user(sql, user_id)) if work.caller.guild_id is None else None,
        in_server=work.caller.guild_id is not None or bool(here),
    )
