"""One blow: the roll to hit, and its damage."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from rules.dice import Throw, roll_one
from rules.engine import effects
from rules.engine.checks import CheckResult, DiceResult, Term, Test, spelt_out, total
from rules.engine.effects import Effects
from rules.equipment.items import Item
from rules.refusal import Refusal

WORST_ARMOR = -4  # better than none: what the clumsiest has


class Scale(NamedTuple):
    """How a game counts armor."""

    name: str
    bare: int
    descends: bool = False

    def rating(self, better_by: int) -> int:
        return self.bare - better_by if self.descends else self.bare + better_by

    def better_by(self, rating: int) -> int:
        return self.bare - rating if self.descends else rating - self.bare

    def test(self, terms: Sequence[Term], rating: int) -> Test:
        if not self.descends:
            return Test("attack", list(terms), rating)
        if self.better_by(rating) < WORST_ARMOR:
            raise Refusal(
                f"{self.name} runs down from {self.bare} in this game: {self.bare} is no armor, and 3 is plate."
            )
        return Test("attack", [*terms, Term(self.name, rating)], 20)

    def best_hit(self, rolled: int) -> int:
        return 20 - rolled if self.descends else rolled


class Reach(NamedTuple):
    """A roll to hit an armor that is not known, and the best armor that it would hit."""

    face: int
    terms: Sequence[Term]
    scale: Scale
    best: int
    pierce: int = 0  # the weapon's bonus against armor, if it makes a difference
    also: tuple[int, int] | None = None  # the first and last of some better armors, which only that bonus hits


class DamageRoll(NamedTuple):
    """One throw of a weapon's damage."""

    detail: str  # markdown, as the dice give it
    terms: Sequence[Term]
    raised_to: int | None  # the least damage, if the dice and terms came to less
    multiplier: int
    total: int

    def as_dice(self, label: str) -> DiceResult:
        detail = self.detail + spelt_out(self.terms)
        if self.raised_to is not None:
            detail += f", at least {self.raised_to}"
        if self.multiplier > 1:
            detail = f"({detail}) × {self.multiplier}"
        return DiceResult(label, detail, self.total)


class Critical(NamedTuple):
    """What a natural 20 did, in a game where it may throw the damage twice."""

    doubles: bool
    reason: str


@dataclass(frozen=True)
class AttackResult:
    """A blow, once its dice are thrown."""

    to_hit: CheckResult | Reach
    hit: bool
    damage_rolls: Sequence[DamageRoll] = ()
    critical: Critical | None = None
    own_terms: Sequence[Term] = ()  # the attacker's, with none that tells of the target's armor
    pierce: int = 0  # the weapon's bonus against good armor, whether or not it counted
    opponent: int = 0  # which of the action's opponents it was aimed at

    @property
    def damage(self) -> int:
        return sum(roll.total for roll in self.damage_rolls)

    @property
    def damage_dice(self) -> list[DiceResult]:
        return [roll.as_dice(label) for label, roll in zip(("Damage", "Again"), self.damage_rolls, strict=False)]


@dataclass(frozen=True, kw_only=True)
class Attack:
    """A blow that is ready to be thrown."""

    weapon: Item
    scale: Scale
    terms: Sequence[Term]
    damage_terms: Sequence[Term] = ()
    multiplier: int = 1
    least_damage: int = 1
    on_natural_20: Callable[[Throw], Critical] | None = None

    def under(self, borne: Effects) -> Self:
        """With the effects that the attacker bears."""
        return replace(
            self,
            terms=[*self.terms, *effects.terms(borne, "attacks")],
            damage_terms=[*self.damage_terms, *effects.terms(borne, "damage")],
        )

    def against(self, borne: Effects) -> Self:
        """With the effects on the target's armor, as named terms. Roll it against the armor without them."""
        wards = [Term(name, -bonus) for name, bonus in effects.terms(borne, "armor")]
        return replace(self, terms=[*self.terms, *wards])

    def test(self, armor: int) -> Test:
        terms = list(self.terms)
        if self.scale.better_by(armor) >= self.weapon.pierce_from:
            terms.append(Term("against armor", self.weapon.pierce))
        return self.scale.test(terms, armor)

    def roll(self, armor: int | None, throw: Throw) -> AttackResult:
        to_hit = self._reach(*throw(1, 20)) if armor is None else self.test(armor).roll(throw)
        hit = to_hit.success if isinstance(to_hit, CheckResult) else self._hits_anything(to_hit.face)
        result = AttackResult(to_hit, hit=hit, own_terms=self.terms, pierce=self.weapon.pierce)
        if not hit:
            return result
        damage_rolls, critical = [self._damage(throw)], None
        if to_hit.face == 20 and self.on_natural_20:
            critical = self.on_natural_20(throw)
            if critical.doubles:
                damage_rolls.append(self._damage(throw))
        return replace(result, damage_rolls=damage_rolls, critical=critical)

    def _hits_anything(self, face: int) -> bool:
        best = self.scale.best_hit(face + total(self.terms))
        return face == 20 or (face != 1 and self.scale.better_by(best) >= WORST_ARMOR)

    def _reach(self, face: int) -> Reach:
        scale, weapon, rolled = self.scale, self.weapon, face + total(self.terms)
        reach = Reach(face=face, terms=self.terms, scale=scale, best=scale.best_hit(rolled))
        pierced = scale.best_hit(rolled + weapon.pierce)
        if not weapon.pierce or scale.better_by(pierced) < weapon.pierce_from:
            return reach
        if scale.better_by(reach.best) + 1 >= weapon.pierce_from:
            return reach._replace(best=pierced, pierce=weapon.pierce)
        return reach._replace(pierce=weapon.pierce, also=(scale.rating(weapon.pierce_from), pierced))

    def _damage(self, throw: Throw) -> DamageRoll:
        dice = roll_one(self.weapon.damage, throw)
        amount = dice.total + total(self.damage_terms)
        return DamageRoll(
            detail=dice.detail,
            terms=self.damage_terms,
            raised_to=self.least_damage if amount < self.least_damage else None,
            multiplier=self.multiplier,
            total=max(amount, self.least_damage) * self.multiplier,
        )
