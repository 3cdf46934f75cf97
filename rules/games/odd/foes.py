"""Monsters in ODD."""

from rules.engine.character import CampaignSettings
from rules.engine.checks import Check
from rules.engine.foes import FoeRules, Turning
from rules.games.odd.play import ARMOR
from rules.games.odd.reading import TURN_UNDEAD
from rules.games.odd.sheet import OddStats, usual_target


class OddFoes(FoeRules):
    """Monsters save against the same target as characters."""

    scale = ARMOR
    turning = Turning(Check(TURN_UNDEAD, "check"), OddStats.number_turned)

    def _usual_target(self, settings: CampaignSettings) -> int:
        return usual_target(settings)
