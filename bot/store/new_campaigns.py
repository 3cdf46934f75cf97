"""New campaigns, each with its stash."""

from bot.store import Sql, campaigns, holders
from bot.store.campaigns import Campaign
from bot.store.records import STASH, Container
from rules.equipment.inventory import Inventory
from rules.games.registry import DEFAULT_GAME
from rules.text.numbering import first_free_name
from rules.text.spelling import fold


def create(sql: Sql, campaign: Campaign) -> Campaign:
    campaign = campaigns.add(sql, campaign)
    holders.add(sql, campaign, Container(0, STASH, Inventory(), unit=campaign.game.unit))
    return campaign


def default_campaign(sql: Sql, guild_id: int) -> Campaign:
    """Made at a server's first use, so that nothing needs setting up."""
    taken = {fold(campaign.name) for campaign in campaigns.in_server(sql, guild_id)}
    name = first_free_name("Main", lambda candidate: fold(candidate) in taken)
    campaign = create(sql, Campaign(0, guild_id, name, game=DEFAULT_GAME, settings=DEFAULT_GAME.default_settings()))
    campaigns.bind(sql, campaign, campaigns.EVERYWHERE)
    return campaign
