"""Monsters in Project Odd."""

from dataclasses import replace

from rules.engine.attacks import Attack
from rules.engine.character import AnyStats
from rules.engine.foes import FoeRules
from rules.foes.monster import Monster
from rules.games.project_odd.fighting import DEFENCE


class ProjectOddFoes(FoeRules):
    """A foe that is given by its scores follows the characters' rules."""

    scale = DEFENCE
    takes_scores = True

    def _aimed(self, blow: Attack, monster: Monster, target: AnyStats) -> Attack:
        return replace(blow, least_damage=0)
