"""The monsters that a campaign knows, for any feature that reads foes."""

from bot.core.unit_of_work import UnitOfWork
from bot.store import monsters
from rules.foes.bestiary import KnownMonsters, known_monsters


def campaign_monsters(work: UnitOfWork) -> KnownMonsters:
    """Its own, and the built-in ones that they don't stand in for. The figures are for referees only."""
    return known_monsters(monsters.in_campaign(work.sql, work.campaign.id), takes_scores=work.game.foes.takes_scores)
