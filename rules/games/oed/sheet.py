"""The facts that are stored about an OED character."""

from collections.abc import Iterable
from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field, model_validator

from rules.engine.character import MAX_LEVEL, Sheet
from rules.engine.effects import Effect, with_effect
from rules.engine.scores import Abilities
from rules.games.oed.data import DATA, CharacterClass
from rules.model import Count, Model, Name

SPECIALIZATION = "Weapon Specialization"
MAX_ATTEMPTS = 100
RAGE = Effect(name="berserk", for_fight=True, bonus=4, on=("saves", "attacks"))
PARRY = Effect(name="parrying", until_attacked=True, bonus=2, on=("armor",))

SpellLevel = Annotated[int, Field(ge=1, le=6)]
Names = Annotated[tuple[Name, ...], Field(max_length=500)]


def specialization_in(weapon: str) -> str:
    return f"{SPECIALIZATION} ({weapon})"


def specializations(feats: Iterable[str]) -> list[str]:
    """The kinds of weapon."""
    start = f"{SPECIALIZATION} ("
    return [feat.removeprefix(start).removesuffix(")") for feat in feats if feat.startswith(start)]


class Career(Model):
    """A character's progress in one class."""

    name: Literal["Fighter", "Thief", "Wizard"]
    level: Annotated[int, Field(ge=1, le=MAX_LEVEL)] = 1
    xp: Count = 0
    hit_dice: tuple[Count, ...]

    @model_validator(mode="after")
    def _has_its_dice(self) -> Self:
        if len(self.hit_dice) != (due := min(self.level, self.rules.last_die)):
            raise ValueError(f"should have {due} hit dice at level {self.level}")
        return self

    @property
    def rules(self) -> CharacterClass:
        return DATA.classes[self.name]

    @property
    def spare_xp(self) -> int:
        return self.xp - self.rules.xp_for(self.level)

    @property
    def xp_to_go(self) -> int:
        return self.rules.xp_for(self.level + 1) - self.xp

    def hp(self, con_modifier: int) -> int:
        flat = (self.level - len(self.hit_dice)) * self.rules.hp_after
        return sum(max(1, face + con_modifier) for face in self.hit_dice) + flat


class OedSheet(Sheet):
    """What is stored about an OED character."""

    abilities: ClassVar[Abilities] = {
        "STR": "Strength",
        "INT": "Intelligence",
        "WIS": "Wisdom",
        "DEX": "Dexterity",
        "CON": "Constitution",
        "CHA": "Charisma",
    }

    race: Literal["Human", "Dwarf", "Elf", "Halfling"]
    careers: Annotated[tuple[Career, ...], Field(min_length=1, max_length=3)]
    awards: Annotated[tuple[Count, ...], Field(max_length=500)] = Field((), description="XP that waits for a class.")
    alignment: Literal["Lawful", "Neutral"] = Field(description="What the table sees.")
    chaotic: bool = Field(False, description="The truth, for the owner and the referees.")
    languages: Names = Field((), description="Beyond Common and the race's own.")
    feats: Annotated[tuple[Annotated[str, Field(max_length=110)], ...], Field(max_length=50)] = ()
    berserk: Literal["ready", "raging", "spent"] = Field("ready", description="raging is read as the effect berserk.")
    parrying: bool = Field(False, description="true is read as the effect parrying.")
    spellbook: Annotated[dict[Name, SpellLevel], Field(max_length=500)] = Field(default_factory=dict)
    books: tuple[SpellLevel, ...] = Field(
        (), max_length=6, description="The spell levels whose book is an item. Any other book is always at hand."
    )
    memorized: Names = ()
    held_over: Names = Field((), description="Memorized before the last rest, and so free to be replaced.")
    last_cast: Names = Field((), description="Cast on the last day that any was, to be memorized again.")
    slots_spent: tuple[SpellLevel, ...] = Field((), max_length=500)
    tries: Annotated[dict[Name, Count], Field(max_length=500)] = Field(default_factory=dict)
    attempts: Annotated[dict[Annotated[str, Field(max_length=200)], Count], Field(max_length=MAX_ATTEMPTS)] = Field(
        default_factory=dict, description="The tries used at each named lock or trap."
    )

    @model_validator(mode="after")
    def _stances_as_effects(self) -> Self:
        """Older sheets have these two as switches."""
        if self.berserk == "raging":
            return self.replace(berserk="ready", effects=with_effect(self.effects, RAGE))
        if self.parrying:
            return self.replace(parrying=False, effects=with_effect(self.effects, PARRY))
        return self

    @model_validator(mode="after")
    def _hangs_together(self) -> Self:
        if len({career.name for career in self.careers}) < len(self.careers):
            raise ValueError("careers should name each class once")
        if self.memorized and not self.spellbook.keys() >= set(self.memorized):
            raise ValueError("memorized spells should be in the spellbook")
        if any(feat.partition(" (")[0] not in DATA.feats for feat in self.feats):
            raise ValueError("feats should be OED's twelve")
        return self

    def level_in(self, class_name: str) -> int:
        return next((career.level for career in self.careers if career.name == class_name), 0)
