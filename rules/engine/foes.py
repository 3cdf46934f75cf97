"""What a monster's figures come to in one game."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any, ClassVar, NamedTuple

from rules.dice import Throw, roll_one
from rules.engine.attacks import Attack, Scale
from rules.engine.character import AnyStats, CampaignSettings
from rules.engine.checks import Check, Term, Test
from rules.equipment.items import Item
from rules.foes.hit_dice import hit_dice
from rules.foes.monster import ARMOR_SUM, AVERAGE_SCORE, HARMLESS, Monster
from rules.refusal import Refusal


class Turning(NamedTuple):
    """How a game turns the undead."""

    check: Check
    number: Callable[[Any, Throw], tuple[int, str]]  # from the game's stats: how many a success turns, and a note


class FoeRules:
    """The rulings on monsters that games share. A game overrides what it has its own way."""

    scale: ClassVar[Scale] = Scale("AC", 10)
    takes_scores: ClassVar[bool] = False  # whether a foe may be given by its scores alone
    turning: ClassVar[Turning | None] = None

    def require_playable(self, monster: Monster) -> None:
        if monster.by_scores and not self.takes_scores:
            raise Refusal(f"{monster.name} needs hit dice and an armor class in this game, as in HD 2, AC 7.")

    def armor(self, monster: Monster) -> int:
        """On this game's scale."""
        self.require_playable(monster)
        ascending = monster.armor_class
        if ascending is None:
            ascending = monster.scores["DEX"] + monster.worn_armor
        return ARMOR_SUM - ascending if self.scale.descends else ascending

    def score(self, monster: Monster, ability: str) -> int:
        return monster.scores.get(ability, AVERAGE_SCORE + monster.level)

    def hit_points(self, monster: Monster, throw: Throw) -> int:
        """For one foe. They are thrown, unless they are given."""
        self.require_playable(monster)
        if monster.hp:
            return monster.hp
        if monster.by_scores:
            return max(1, monster.scores["STR"])
        return max(1, roll_one(hit_dice(monster.hit_dice).dice, throw).total)

    def to_hit(self, monster: Monster) -> Term:
        """For those of its attacks that have no bonus of their own."""
        return self._own_term(monster, "DEX") if monster.attack_bonus is None else Term("to hit", monster.attack_bonus)

    def attacks(self, monster: Monster, target: AnyStats) -> list[Attack]:
        """A round's blows, as they would be against this character."""
        blows = []
        for attack in monster.attacks:
            term = self.to_hit(monster) if attack.attack_bonus is None else Term("to hit", attack.attack_bonus)
            weapon = Item.model_construct(name=attack.name or "attack", damage=attack.damage)
            blow = self._aimed(Attack(weapon=weapon, scale=self.scale, terms=[term]), monster, target)
            blows += [replace(blow, least_damage=0) if attack.damage == HARMLESS else blow] * attack.times
        return blows

    def save(self, monster: Monster, check: Check, settings: CampaignSettings, *, target: int | None = None) -> Test:
        terms = [self._own_term(monster, check.name), *self._save_terms(check)]
        if target is None:
            target = settings.target or self._usual_target(settings)
        return Test(check.title, terms, target)

    def xp(self, defeated: Iterable[Monster]) -> int | None:
        """None, in a game that gives no XP for monsters."""
        return None

    def _own_term(self, monster: Monster, ability: str) -> Term:
        if monster.by_scores:
            return Term(ability, self.score(monster, ability) - AVERAGE_SCORE)
        return Term("HD", monster.level)

    def _aimed(self, blow: Attack, monster: Monster, target: AnyStats) -> Attack:
        return blow

    def _save_terms(self, check: Check) -> list[Term]:
        return []

    def _usual_target(self, settings: CampaignSettings) -> int:
        return 10
