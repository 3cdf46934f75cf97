"""All that follows from an OED sheet and inventory."""

from fractions import Fraction
from functools import cached_property

from rules.engine.character import CharacterStats, LastSave
from rules.engine.checks import Check
from rules.engine.effects import Effect, named
from rules.equipment.items import Item
from rules.equipment.weight import Load, weigh
from rules.games.oed.data import DATA, Race, modifier, slots
from rules.games.oed.sheet import PARRY, RAGE, Career, OedSheet

BARE_ARMOR = 9
BERSERK_HP = 20


class OedStats(CharacterStats[OedSheet]):
    """The figures that follow from an OED sheet. `OedCharacter` adds the rules that are built on them."""

    armor_descends = True
    last_save = LastSave(Check("Death", "save"), spared="unconscious")

    @property
    def race(self) -> Race:
        return DATA.races[self.sheet.race]

    @property
    def level(self) -> int:
        return max(career.level for career in self.sheet.careers)

    @property
    def summary(self) -> str:
        classes = " / ".join(f"{career.name} {career.level}" for career in self.sheet.careers)
        return f"{self.sheet.race} {classes}"

    def modifier(self, ability: str) -> int:
        return modifier(self.sheet.scores[ability])

    def has(self, feat: str) -> bool:
        return feat in self.sheet.feats

    def takes_both_hands(self, weapon: Item) -> bool:
        is_big_for_them = self.race.small and weapon.kind == "weapon" and weapon.size == "medium"
        return super().takes_both_hands(weapon) or is_big_for_them

    def main_of_pair(self, one: Item, other: Item) -> Item | None:
        """The other is light. Of two light ones, it is the one with the better plus, or else the larger die."""
        pair = (one, other)
        in_one_hand = all(weapon.kind == "weapon" and not self.takes_both_hands(weapon) for weapon in pair)
        if not (self.has("Two-Weapon Fighting") and in_one_hand and "light" in (one.size, other.size)):
            return None
        return max(pair, key=lambda weapon: (weapon.size != "light", weapon.bonus, weapon.damage))

    def is_rage(self, effect: Effect) -> bool:
        """An effect that only shares the name, such as a curse, gives no hit points and calls for no save."""
        return effect == RAGE and self.has("Berserking")

    @property
    def raging(self) -> bool:
        return any(map(self.is_rage, self.sheet.effects))

    @property
    def parrying(self) -> bool:
        return named(self.sheet.effects, PARRY.name) is not None

    def class_hp(self, career: Career) -> int:
        hp = career.hp(self.modifier("CON"))
        if career.name == "Fighter" and self.has("Toughness"):
            hp += 2 * career.level
        return hp

    @property
    def natural_hp(self) -> int:
        return max(map(self.class_hp, self.sheet.careers)) + (BERSERK_HP if self.raging else 0)

    @property
    def to_hit(self) -> int:
        return max(career.rules.to_hit_at(career.level) for career in self.sheet.careers)

    @property
    def natural_armor(self) -> int:
        return BARE_ARMOR - self.worn_armor - self.modifier("DEX")

    @property
    def body_armor(self) -> int:
        return sum(item.armor for item in self.inventory.equipped("armor"))

    @cached_property
    def carried(self) -> Fraction:
        return weigh(self.inventory, "st")

    @property
    def load_level(self) -> int:
        """0 to 3, and 4 for one who can't move."""
        top, bottom = self.carried.as_integer_ratio()
        strength = self.sheet.scores["STR"] * bottom
        return sum([3 * top > limit * strength for limit in DATA.load_thirds])

    @property
    def load(self) -> Load:
        """Its limit is the one at which this character would slow down next."""
        level = self.load_level
        if level < len(DATA.movement):
            movement, thirds = DATA.movement[level], DATA.load_thirds[level]
        else:
            movement, thirds = 0, DATA.load_thirds[-1]
        limit = Fraction(thirds * self.sheet.scores["STR"], 3)
        return Load(self.carried, limit, "st", movement=movement, slowed=movement < DATA.movement[0])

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
