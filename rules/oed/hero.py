"""All that follows from an OED sheet and pack."""

from fractions import Fraction
from functools import cached_property

from rules.d20 import Test
from rules.hero import Fact, Hero, Offer, Section, Trial
from rules.oed import advancement, display, facts, fit, trials
from rules.oed.sheet import Career, OedSheet
from rules.oed.tables import TABLES, Race, modifier, slots
from rules.weight import Load, weigh

BARE_ARMOR = 9
BERSERK_LEVELS = 4
BERSERK_HP = 20
PARRY = 2


class OedHero(Hero[OedSheet]):
    @property
    def race(self) -> Race:
        return TABLES.races[self.sheet.race]

    @property
    def level(self) -> int:
        return max(career.level for career in self.sheet.careers)

    @property
    def summary(self) -> str:
        return f"{self.sheet.race} {' / '.join(f'{each.name} {each.level}' for each in self.sheet.careers)}"

    def modifier(self, ability: str) -> int:
        return modifier(self.sheet.scores[ability])

    def has(self, feat: str) -> bool:
        return feat in self.sheet.feats

    @property
    def rage(self) -> int:
        """The levels that berserking adds."""
        return BERSERK_LEVELS if self.sheet.berserk == "raging" else 0

    def class_hp(self, career: Career) -> int:
        tough = career.name == "Fighter" and self.has("Toughness")
        return career.hp(self.modifier("CON")) + 2 * career.level * tough

    @property
    def natural_hp(self) -> int:
        return max(map(self.class_hp, self.sheet.careers)) + (BERSERK_HP if self.rage else 0)

    @property
    def to_hit(self) -> int:
        return max(career.rules.to_hit_at(career.level) for career in self.sheet.careers)

    @property
    def armor(self) -> int:
        return BARE_ARMOR - self.worn_armor - self.modifier("DEX") - PARRY * self.sheet.parrying

    @property
    def body_armor(self) -> int:
        return sum(item.armor for item in self.pack.equipped("armor"))

    @cached_property
    def carried(self) -> Fraction:
        return weigh(self.pack, "st")

    @property
    def load_level(self) -> int:
        """0 to 3, and 4 for one who can't move."""
        top, bottom = self.carried.as_integer_ratio()
        strength = self.sheet.scores["STR"] * bottom
        return sum([3 * top > limit * strength for limit in TABLES.load_thirds])

    @property
    def load(self) -> Load:
        """Its limit is the one at which this character would slow down next."""
        level = self.load_level
        movement, thirds = [*TABLES.movement, 0][level], [*TABLES.load_thirds, TABLES.load_thirds[-1]][level]
        return Load(
            self.carried, Fraction(thirds * self.sheet.scores["STR"], 3), "st", movement, movement < TABLES.movement[0]
        )

    @property
    def thief_bonus(self) -> int:
        """In 6, to climb and to hear noise. A backstab multiplies by one more than this."""
        level = self.sheet.level_in("Thief")
        return 1 + level // 4 if level else 0

    @property
    def slots(self) -> list[int]:
        return slots(self.sheet.level_in("Wizard"))

    @property
    def language_slots(self) -> int:
        return max(0, self.sheet.scores["INT"] - 10)

    def test(self, trial: Trial, target: int | None) -> Test:
        return trials.test(self, trial, target)

    def keeps_the_rules(self) -> bool:
        sheet = self.sheet
        return (
            len(sheet.feats) <= advancement.feats_earned(self)
            and all(each.level <= self.race.limits.get(each.name, each.level) for each in sheet.careers)
            and all(career.spare_xp >= 0 for career in sheet.careers)
            and all(sheet.spellbook[spell] <= len(self.slots) for spell in sheet.memorized)
        )

    def suits(self, trial: Trial) -> bool:
        return trials.suits(self, trial)

    def sections(self) -> list[Section]:
        return display.sections(self)

    def warnings(self) -> list[str]:
        return fit.warnings(self)

    def offers(self) -> list[Offer]:
        return advancement.offers(self) + display.stances(self)

    def facts(self) -> dict[str, Fact]:
        return super().facts() | facts.facts(self)
