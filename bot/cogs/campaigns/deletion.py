"""Deleting a campaign."""

from typing import NamedTuple

from bot.cogs.campaigns.actions import named
from bot.core.caller import Caller
from bot.core.fingerprint import fingerprint
from bot.core.results import ActionResult
from bot.core.transactions import after_buffered_rolls, reads, writes
from bot.core.unit_of_work import UnitOfWork
from bot.store import campaigns, holders, unseen
from bot.store.campaigns import Campaign
from rules.refusal import Refusal


class Deletion(NamedTuple):
    """What `/campaign delete` would delete."""

    campaign: Campaign
    character_ids: list[int]

    @property
    def fingerprint(self) -> int:
        return fingerprint(self.campaign.name, self.character_ids)


@reads
def about_to_delete(work: UnitOfWork, which: str | int) -> Deletion:
    """By its whole name, or by the id from a button."""
    return _deletion(work, which if isinstance(which, int) else named(work, which, whole=True).id)


async def delete_campaign(caller: Caller, campaign_id: int, listed: int) -> ActionResult | Deletion:
    """Like `forget_as_listed`, it gives a new question if the old one no longer fits."""
    outcome = await _delete_campaign(caller, campaign_id, listed)
    if isinstance(outcome, ActionResult):
        await caller.database.sweep()
    return outcome


def refereed(work: UnitOfWork, campaign_id: int) -> Campaign:
    campaign = next((found for found in campaigns.in_server(work.sql, work.guild_id) if found.id == campaign_id), None)
    if campaign is None:
        raise Refusal("That campaign is gone already.")
    if not work.caller.referees(campaign):
        raise Refusal(f"Only a referee of {campaign.name} can delete or replace it.")
    return campaign


def _deletion(work: UnitOfWork, campaign_id: int) -> Deletion:
    campaign = refereed(work, campaign_id)
    return Deletion(campaign, sorted(holder.id for holder in holders.listed(work.sql, campaign) if holder.player_id))


@after_buffered_rolls
@writes
def _delete_campaign(work: UnitOfWork, campaign_id: int, listed: int) -> ActionResult | Deletion:
    deletion = _deletion(work, campaign_id)
    if deletion.fingerprint != listed:
        return deletion
    unseen.discard(work.sql, campaign_id)
    return ActionResult(f"{deletion.campaign.name} is deleted")
