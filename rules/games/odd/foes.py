"""Monsters in ODD."""

from rules.engine.character import CampaignSettings
from rules.engine.foes import FoeRules
from rules.games.odd.play import ARMOR
from rules.games.odd.sheet import usual_target


class OddFoes(FoeRules):
    """Monsters save against the same target as characters."""

    scale = ARMOR

    def _usual_target(self, settings: CampaignSettings) -> int:
        return usual_target(settings)
