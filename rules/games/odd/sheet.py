"""An ODD character."""

from typing import Annotated, ClassVar, Self

from pydantic import Field, model_validator

from rules.dice import Throw
from rules.engine.character import MAX_LEVEL, CharacterStats, EditableField, Section, Sheet, checked_level
from rules.engine.checks import Check, Term, Test, signed
from rules.engine.scores import Abilities, read_abilities
from rules.equipment.weight import Load, weigh
from rules.games.odd.data import DATA, class_named, modifier
from rules.model import Count, Name, Signed, Words
from rules.refusal import Refusal
from rules.text.names import listed_or_free
from rules.text.numbers import read_die
from rules.text.wording import series

PRIMARY_BONUS = 6
BARE_ARMOR = 10
TURN_UNDEAD = "turn undead"


def primaries_of(race: str) -> int:
    return 3 if race == "Human" else 2


def read_primaries(text: str, race: str) -> tuple[str, ...]:
    primaries = read_abilities(text, OddSheet.abilities)
    if len(primaries) != primaries_of(race):
        who = f"{'An' if race[0] in 'AEIOUaeiou' else 'A'} {race.lower()}"
        rule = "three primaries" if race == "Human" else "two primaries (only a human has three)"
        raise Refusal(f"{who} has exactly {rule}, and that is {len(primaries)}.")
    return tuple(primaries)


class OddSheet(Sheet):
    """What is stored about an ODD character."""

    abilities: ClassVar[Abilities] = {
        "STR": "Strength",
        "DEX": "Dexterity",
        "CON": "Constitution",
        "INT": "Intelligence",
        "WIS": "Wisdom",
        "CHA": "Charisma",
    }

    race: Name
    class_name: Name
    gender: Words = ""
    primaries: tuple[str, ...]
    hit_die: Annotated[int, Field(ge=2, le=100)]
    hit_dice: Annotated[tuple[Count, ...], Field(min_length=1, max_length=MAX_LEVEL, description="One a level.")]
    xp: Count = 0
    attack_bonus: Signed = 0
    languages: Annotated[tuple[Name, ...], Field(max_length=100)] = ("Common",)
    spells: Annotated[tuple[Name, ...], Field(max_length=200)] = ()
    spells_a_day: Count = 0
    spells_cast: Count = 0

    @model_validator(mode="after")
    def _has_its_primaries(self) -> Self:
        if not len(self.primaries) == len(self.scores.keys() & self.primaries) == primaries_of(self.race):
            raise ValueError("primaries should be three different abilities for a Human, and two for any other race")
        return self


class OddStats(CharacterStats[OddSheet]):
    """The figures that follow from an ODD sheet."""

    @property
    def level(self) -> int:
        return len(self.sheet.hit_dice)

    @property
    def classic(self) -> bool:
        return self.settings.switches["classic"]

    @property
    def summary(self) -> str:
        gender = f" ({self.sheet.gender})" if self.sheet.gender else ""
        return f"Level {self.level} {self.sheet.race} {self.sheet.class_name}{gender}"

    def modifier(self, ability: str) -> int:
        return modifier(self.sheet.scores[ability])

    def score_note(self, ability: str) -> str:
        return " ★" if ability in self.sheet.primaries else ""

    @property
    def natural_hp(self) -> int:
        bonus = self.modifier("CON")
        return sum(max(1, face + bonus) for face in self.sheet.hit_dice)

    @property
    def armor(self) -> int:
        return BARE_ARMOR + self.worn_armor + self.modifier("DEX")

    @property
    def press(self) -> int:
        return 10 * self.sheet.scores["STR"]

    @property
    def deadlift(self) -> int:
        return 15 * self.sheet.scores["STR"]

    @property
    def load(self) -> Load:
        return Load(weigh(self.inventory, "lb"), self.press, "lb")

    @property
    def daily_spells(self) -> int:
        """The recorded number, plus INT for a Wizard or WIS for a Cleric."""
        ability = class_named(self.sheet.class_name).casts_with
        return max(0, self.sheet.spells_a_day + (self.modifier(ability) if ability else 0))

    @property
    def spells_left(self) -> int:
        return max(0, self.daily_spells - self.sheet.spells_cast)

    def test_bonuses(self, ability: str) -> list[Term]:
        return [Term("primary", PRIMARY_BONUS)] if ability in self.sheet.primaries else []

    def terms(self, ability: str) -> list[Term]:
        return [Term(ability, self.modifier(ability)), *self.test_bonuses(ability)]

    def test(self, check: Check, target: int | None) -> Test:
        turning = check.name == TURN_UNDEAD
        terms = self.terms("WIS" if turning else check.name)
        if self.classic:
            terms.append(Term("level", self.level))
        if target is None:
            target = self.settings.target or (18 if self.classic else 10)
        return Test(check.title, terms, target, aftermath=self._undead_turned if turning else None)

    def _undead_turned(self, _face: int, success: bool, throw: Throw) -> str:
        if not success:
            return ""
        (face,) = throw(1, 12)
        bonus = self.modifier("CHA")
        return f"Turns {max(1, face + bonus)} of them: d12 ({face}) {signed(bonus)} CHA"

    def at_level(self, level: int, throw: Throw) -> Self:
        missing = checked_level(level) - self.level
        gained = throw(missing, self.sheet.hit_die) if missing > 0 else []
        return self.replace(hit_dice=(*self.sheet.hit_dice[:level], *gained))

    def sections(self) -> list[Section]:
        sheet = self.sheet
        room = max(0, self.modifier("INT"))
        spells = [f"{self.spells_left} of {self.daily_spells} left today", series(sheet.spells)]
        return [
            Section("Primaries ★", [f"{', '.join(sheet.primaries)} (+{PRIMARY_BONUS} on tests)"]),
            Section("Hit die", [f"d{sheet.hit_die}"]),
            Section("Attack bonus", [signed(sheet.attack_bonus)]),
            Section("Lifts", [f"press {self.press} lb, deadlift {self.deadlift} lb"]),
            Section("XP", [f"{sheet.xp:,}"]),
            Section("Languages", [", ".join(sheet.languages) + (f" (INT allows {room} extra)" if room else "")]),
            Section("Spells", spells if sheet.spells or sheet.spells_a_day else []),
        ]

    def editable_fields(self) -> dict[str, EditableField]:
        sheet = self.sheet
        return super().editable_fields() | {
            "level": EditableField(self.level, self.at_level),
            "xp": self.plain_field("xp"),
            "race": EditableField(
                sheet.race, lambda race, _: self._of_race(listed_or_free(race, DATA.races)), DATA.races
            ),
            "class": EditableField(sheet.class_name, self._of_class, list(DATA.classes)),
            "gender": self.plain_field("gender"),
            "primaries": EditableField(
                ", ".join(sheet.primaries), lambda text, _: self.replace(primaries=read_primaries(text, sheet.race))
            ),
            "hit die": EditableField(
                f"d{sheet.hit_die}",
                lambda text, _: self.replace(hit_die=read_die(text)),
                [f"d{sides}" for sides in DATA.hit_dice],
            ),
            "attack bonus": self.plain_field("attack_bonus"),
            "languages": self.plain_field("languages"),
            "spells": self.plain_field("spells"),
            "spells a day": self.plain_field("spells_a_day"),
            "spells cast": self.plain_field("spells_cast"),
        }

    def _of_race(self, race: str) -> Self:
        """The number of primaries goes with the race: the last is lost, or the best other score gained."""
        scores = self.sheet.scores
        others = sorted(scores.keys() - self.sheet.primaries, key=lambda ability: (-scores[ability], ability))
        return self.replace(race=race, primaries=(*self.sheet.primaries, *others)[: primaries_of(race)])

    def _of_class(self, typed: str, throw: Throw) -> Self:
        """A class with another hit die throws it afresh for every level."""
        name = listed_or_free(typed, DATA.classes)
        listed = DATA.classes.get(name)
        if not listed or listed.hit_die == self.sheet.hit_die:
            return self.replace(class_name=name)
        after = self.replace(class_name=name, hit_die=listed.hit_die, hit_dice=throw(self.level, listed.hit_die))
        return after.keeping_entered_hp(self)
