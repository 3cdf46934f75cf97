"""Monsters in OED."""

from collections.abc import Iterable

from rules.engine.attacks import Attack
from rules.engine.character import AnyStats, CampaignSettings
from rules.engine.checks import Check, Term
from rules.engine.foes import FoeRules
from rules.foes.monster import Monster
from rules.games.oed.checks import TARGET
from rules.games.oed.data import DATA
from rules.games.oed.fighting import ARMOR, GIANT, aimed_at
from rules.games.oed.stats import OedStats

XP_A_THREAT_POINT = 100


class OedFoes(FoeRules):
    """Descending armor, a bonus for each kind of save, and XP by threat."""

    scale = ARMOR

    def xp(self, defeated: Iterable[Monster]) -> int:
        return XP_A_THREAT_POINT * sum(monster.threat_points for monster in defeated)

    def _aimed(self, blow: Attack, monster: Monster, target: AnyStats) -> Attack:
        assert isinstance(target, OedStats)
        return aimed_at(target, blow, by_giant=GIANT in monster.traits)

    def _save_terms(self, check: Check) -> list[Term]:
        save = DATA.saves.get(check.name)
        return [Term(save.counts_as or check.name, save.bonus)] if save else []

    def _usual_target(self, settings: CampaignSettings) -> int:
        return TARGET
