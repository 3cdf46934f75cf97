"""An ODD character."""

import re
from collections.abc import Iterable, Sequence
from typing import Annotated, ClassVar, Self

from pydantic import Field, model_validator

from rules.dice import Throw
from rules.engine.character import (
    MAX_LEVEL,
    CampaignSettings,
    CharacterStats,
    EditableField,
    Section,
    Sheet,
    checked_level,
)
from rules.engine.checks import Check, Term, Test, signed
from rules.engine.scores import Abilities, read_abilities
from rules.equipment.weight import Load, weigh
from rules.games.odd.data import DATA, class_named, modifier
from rules.games.odd.reading import (
    MAX_SPELL_LEVEL,
    TURN_UNDEAD,
    read_class,
    read_named_checks,
    read_race,
    read_spell,
    read_spells_a_day,
)
from rules.model import Count, Name, Signed, Words
from rules.refusal import Refusal
from rules.text.lists import tongues_apart
from rules.text.numbers import read_die
from rules.text.spelling import fold
from rules.text.wording import series

PRIMARY_BONUS = 6
BARE_ARMOR = 10

SpellLevel = Annotated[int, Field(ge=1, le=MAX_SPELL_LEVEL)]


def primaries_of(race: str) -> int:
    return 3 if race == "Human" else 2


def read_primaries(text: str, race: str) -> tuple[str, ...]:
    primaries = read_abilities(text, OddSheet.abilities)
    if len(primaries) != primaries_of(race):
        who = f"{'An' if race[0] in 'AEIOUaeiou' else 'A'} {race.lower()}"
        rule = "three primaries" if race == "Human" else "two primaries (only a human has three)"
        raise Refusal(f"{who} has exactly {rule}, and that is {len(primaries)}.")
    return tuple(primaries)


def _slashed(counts: Iterable[int]) -> str:
    return "/".join(map(str, counts))


def _read_counts(text: str, present: Sequence[int]) -> list[int]:
    """New numbers, or `+1` on the only one."""
    if not re.fullmatch(r"[+-] ?[0-9]{1,6}", change := text.strip().replace("−", "-")):
        return list(read_spells_a_day(text))
    if len(present) > 1:
        raise Refusal(f"That could be any spell level. Give them all, as in {_slashed(present)}.")
    return [max(0, present[0] + int(change.replace(" ", "")))]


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
    attack_raises: tuple[Count, ...] = Field(
        (), max_length=MAX_LEVEL, description="The levels that have each added 1 to attack_bonus."
    )
    languages: Annotated[tuple[Name, ...], Field(max_length=100)] = ("Common",)
    spells: Annotated[tuple[Name, ...], Field(max_length=200)] = ()
    spells_a_day: Count = 0
    spells_cast: Count = 0
    slots: tuple[Count, ...] = Field(
        (), max_length=MAX_SPELL_LEVEL, description="Spells a day by spell level. If given, spells_a_day is unused."
    )
    slots_spent: tuple[Count, ...] = Field((), max_length=MAX_SPELL_LEVEL, description="Cast today, by spell level.")
    spell_levels: Annotated[dict[Name, SpellLevel], Field(max_length=200)] = Field(default_factory=dict)
    checks: Annotated[dict[Name, str], Field(max_length=50)] = Field(
        default_factory=dict, description="The character's own checks, each with its ability."
    )

    @model_validator(mode="after")
    def _has_its_primaries(self) -> Self:
        if not len(self.primaries) == len(self.scores.keys() & self.primaries) == primaries_of(self.race):
            raise ValueError("primaries should be three different abilities for a Human, and two for any other race")
        if not self.scores.keys() >= set(self.checks.values()):
            raise ValueError("checks should each name an ability")
        return self


def usual_target(settings: CampaignSettings) -> int:
    return 18 if settings.switches["classic"] else 10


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
    def natural_armor(self) -> int:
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
    def daily_slots(self) -> list[int]:
        """By spell level, or one number for all. The first gains INT for a Wizard, or WIS for a Cleric."""
        first, *higher = self.sheet.slots or (self.sheet.spells_a_day,)
        return [max(0, first + self.extra_spells), *higher]

    @property
    def extra_spells(self) -> int:
        ability = class_named(self.sheet.class_name).casts_with
        return self.modifier(ability) if ability else 0

    @property
    def slots_spent(self) -> list[int]:
        """As many numbers as `daily_slots` has."""
        sheet = self.sheet
        return [*sheet.slots_spent, *[0] * MAX_SPELL_LEVEL][: len(sheet.slots)] or [sheet.spells_cast]

    @property
    def slots_left(self) -> list[int]:
        return [max(0, daily - spent) for daily, spent in zip(self.daily_slots, self.slots_spent, strict=True)]

    @property
    def daily_spells(self) -> int:
        return sum(self.daily_slots)

    @property
    def spells_left(self) -> int:
        return sum(self.slots_left)

    @property
    def spells_today(self) -> str:
        """`3/3/1 of 4/3/2`."""
        return f"{_slashed(self.slots_left)} of {_slashed(self.daily_slots)}"

    @property
    def spell_labels(self) -> tuple[str, ...]:
        """`Web (2)`, where the level is known."""
        levels = self.sheet.spell_levels
        return tuple(f"{spell} ({levels[spell]})" if spell in levels else spell for spell in self.sheet.spells)

    @property
    def check_labels(self) -> tuple[str, ...]:
        return tuple(f"{name} ({ability})" for name, ability in self.sheet.checks.items())

    def with_spells(self, typed: Iterable[str]) -> Self:
        """Exactly these. One that is typed without its level keeps the level that it has."""
        names: dict[str, str] = {}
        levels = {fold(name): level for name, level in self.sheet.spell_levels.items()}
        for name, level in map(read_spell, typed):
            names.setdefault(fold(name), name)
            if level:
                levels[fold(name)] = level
        return self.replace(
            spells=list(names.values()), spell_levels={names[key]: levels[key] for key in names if key in levels}
        )

    def with_spells_a_day(self, text: str) -> Self:
        """What has been cast today stays cast. From one number, it counts against the first level."""
        if total := re.fullmatch(r"(?i)(.+) (?:in all|(?:in )?total)", text.strip()):
            return self.with_daily_slots(read_spells_a_day(total[1]))
        counts, spent = _read_counts(text, self.sheet.slots or [self.sheet.spells_a_day]), self.slots_spent
        if len(counts) == 1:
            return self.replace(spells_a_day=counts[0], slots=(), spells_cast=sum(spent), slots_spent=())
        return self.replace(spells_a_day=0, slots=counts, spells_cast=0, slots_spent=spent)

    def with_daily_slots(self, daily: Sequence[int]) -> Self:
        """From numbers that have the ability's extra spells in them."""
        first, *higher = daily
        return self.with_spells_a_day(_slashed([max(0, first - self.extra_spells), *higher]))

    def with_slots_spent(self, counts: list[int]) -> Self:
        if len(counts) > len(self.daily_slots):
            raise Refusal("That has more numbers than spells a day has.")
        return self.replace(slots_spent=counts) if self.sheet.slots else self.replace(spells_cast=counts[0])

    def with_checks(self, typed: Iterable[str]) -> Self:
        return self.replace(checks=read_named_checks(typed, OddSheet.abilities))

    def own_checks(self) -> list[Check]:
        return [Check(name, "check", f"your own, on {ability}") for name, ability in self.sheet.checks.items()]

    def test_bonuses(self, ability: str) -> list[Term]:
        return [Term("primary", PRIMARY_BONUS)] if ability in self.sheet.primaries else []

    def terms(self, ability: str) -> list[Term]:
        return [Term(ability, self.modifier(ability)), *self.test_bonuses(ability)]

    def natural_test(self, check: Check, target: int | None) -> Test:
        turning = check.name == TURN_UNDEAD
        terms = self.terms("WIS" if turning else self.sheet.checks.get(check.name, check.name))
        if self.classic:
            terms.append(Term("level", self.level))
        if target is None:
            target = self.settings.target or usual_target(self.settings)
        return Test(check.title, terms, target, aftermath=self._undead_turned if turning else None)

    def _undead_turned(self, _face: int, success: bool, throw: Throw) -> str:
        return self.number_turned(throw)[1] if success else ""

    def number_turned(self, throw: Throw) -> tuple[int, str]:
        (face,) = throw(1, 12)
        bonus = self.modifier("CHA")
        number = max(1, face + bonus)
        return number, f"Turns {number} of them: d12 ({face}) {signed(bonus)} CHA"

    def at_level(self, level: int, throw: Throw) -> Self:
        missing = checked_level(level) - self.level
        gained = throw(missing, self.sheet.hit_die) if missing > 0 else []
        raises = [raised_at for raised_at in self.sheet.attack_raises if raised_at <= level]
        return self.replace(
            hit_dice=(*self.sheet.hit_dice[:level], *gained),
            attack_bonus=self.sheet.attack_bonus - len(self.sheet.attack_raises) + len(raises),
            attack_raises=raises,
        )

    def keeps_the_rules(self) -> bool:
        return super().keeps_the_rules() and max(self.sheet.attack_raises, default=0) <= self.level

    def warnings(self) -> list[str]:
        return list(filter(None, map(self.shield_warning, self.inventory.equipped())))

    def sections(self) -> list[Section]:
        sheet = self.sheet
        room = max(0, self.modifier("INT"))
        spells = [f"{self.spells_today} left today", series(self.spell_labels)]
        return [
            Section("Primaries ★", [f"{', '.join(sheet.primaries)} (+{PRIMARY_BONUS} on tests)"]),
            Section("Hit die", [f"d{sheet.hit_die}"]),
            Section("Attack bonus", [signed(sheet.attack_bonus)]),
            Section("Lifts", [f"press {self.press} lb, deadlift {self.deadlift} lb"]),
            Section("XP", [f"{sheet.xp:,}"]),
            Section("Languages", [", ".join(sheet.languages) + (f" (INT allows {room} extra)" if room else "")]),
            Section("Spells", spells if sheet.spells or sheet.spells_a_day or sheet.slots else []),
            Section("Checks", [", ".join(self.check_labels)]),
        ]

    def editable_fields(self) -> dict[str, EditableField]:
        sheet = self.sheet
        return super().editable_fields() | {
            "level": EditableField(self.level, self.at_level),
            "xp": self.plain_field("xp"),
            "race": EditableField(sheet.race, lambda race, _: self._of_race(read_race(race)), DATA.races),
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
            "languages": EditableField(sheet.languages, lambda names, _: self.replace(languages=tongues_apart(names))),
            "spells": EditableField(self.spell_labels, lambda typed, _: self.with_spells(typed)),
            "spells a day": EditableField(
                _slashed(sheet.slots or [sheet.spells_a_day]),
                lambda text, _: self.with_spells_a_day(text),
                follows=_with_the_extra,
            ),
            "spells cast": EditableField(
                _slashed(self.slots_spent),
                lambda text, _: self.with_slots_spent(_read_counts(text, self.slots_spent)),
                tally=True,
            ),
            "checks": EditableField(self.check_labels, lambda typed, _: self.with_checks(typed)),
        }

    def _of_race(self, race: str) -> Self:
        """The number of primaries goes with the race: the last is lost, or the best other score gained."""
        scores = self.sheet.scores
        others = sorted(scores.keys() - self.sheet.primaries, key=lambda ability: (-scores[ability], ability))
        return self.replace(race=race, primaries=(*self.sheet.primaries, *others)[: primaries_of(race)])

    def _of_class(self, typed: str, throw: Throw) -> Self:
        """A class with another hit die throws it afresh for every level."""
        name = read_class(typed)
        listed = DATA.classes.get(name)
        if not listed or listed.hit_die == self.sheet.hit_die:
            return self.replace(class_name=name)
        after = self.replace(class_name=name, hit_die=listed.hit_die, hit_dice=throw(self.level, listed.hit_die))
        return after.keeping_entered_hp(self)


def _with_the_extra(stats: OddStats) -> list[str]:
    total = f"With the ability's {signed(stats.extra_spells)}, that is {_slashed(stats.daily_slots)} a day."
    return [total, "To give the total instead, write it like 3/2 in all."] if stats.extra_spells else []
