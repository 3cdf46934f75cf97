"""What every game's character has: a stored sheet, and all that follows from it and the inventory."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, ClassVar, Generic, NamedTuple, Self, TypeVar

from pydantic import Field, field_validator

from rules.dice import Throw
from rules.engine import effects
from rules.engine.actions import Action, SuggestedAction
from rules.engine.checks import Check, CheckResult, Term, Test, signed, total
from rules.engine.effects import Affected, Effect, Effects
from rules.engine.places import USUAL_WANDERING, Place, Wandering
from rules.engine.scores import Abilities
from rules.equipment.ammunition import SHOOTS
from rules.equipment.inventory import Inventory
from rules.equipment.items import Item
from rules.equipment.weight import Load
from rules.model import Count, Model, Note, Signed
from rules.refusal import Refusal

MAX_LEVEL = 100
MAX_REFEREE_NOTES = 1000


class Sheet(Model):
    """The stored facts. A game adds its own."""

    abilities: ClassVar[Abilities]

    scores: dict[str, Annotated[int, Field(ge=0, le=1000)]]
    wounds: Count = Field(0, description="Damage taken.")
    hp_shift: Signed = Field(0, description="What an edit added to the maximum that the rules give.")
    saved_at_zero: bool = Field(False, description="The save at 0 HP has been made for this fall.")
    last_rest: tuple[Count, Count] = Field((0, 0), description="The minute that it ended, and its nights.")
    entered: bool = Field(False, description="The scores were typed in, not thrown.")
    discarded: Count = Field(0, description="Sets of scores thrown away.")
    effects: Effects = ()
    referee_notes: Annotated[tuple[Note, ...], Field(max_length=MAX_REFEREE_NOTES)] = ()
    secret: Note = Field("", description="For referees only.")

    @field_validator("scores")
    @classmethod
    def _in_the_games_order(cls, scores: dict[str, int]) -> dict[str, int]:
        if scores.keys() != cls.abilities.keys():
            raise ValueError(f"should have exactly {', '.join(cls.abilities)}")
        return {ability: scores[ability] for ability in cls.abilities}


class CampaignSettings(Model):
    """A campaign's settings."""

    target: Annotated[int, Field(ge=1, le=100)] | None = None
    switches: dict[str, bool] = Field(default_factory=dict)
    place: Place = Field("dungeon", description="Where the party is.")
    wandering: dict[Place, Wandering] = Field(default_factory=dict, description="Where the checks are not the usual.")
    repeated_dawn: Count = Field(0, description="A dawn that the clock was set back over, whose rations are eaten.")
    went_on_from: Count = Field(0, description="The minute of the last encounter from which the clock went on.")

    def wandering_in(self, place: Place) -> Wandering:
        return self.wandering.get(place, USUAL_WANDERING[place])


class Section(NamedTuple):
    """A titled part of a sheet, as it is shown."""

    title: str
    lines: Sequence[str]
    secret: bool = False  # for the owner and the referees


class EditableField(NamedTuple):
    """Something on a sheet that can be set: a number, a text, or a list of names."""

    value: int | str | tuple[str, ...]
    set: Callable[[Any, Throw], "AnyStats"]  # takes a value of the same kind
    choices: Sequence[str] = ()
    secret: bool = False
    free_text: bool = False  # a text that can be added to
    tally: bool = False  # play moves it, and tells of that in its own words
    full_name: str = ""  # what it is called on a sheet that has several of its kind
    follows: Callable[[Any], Sequence[str]] = lambda _: ()  # what to tell of the edited stats


class LastSave(NamedTuple):
    """The save that is made once for each fall to 0 HP. To fail it is to die."""

    check: Check
    spared: str  # what a success leaves one
    target: int | None = None


S = TypeVar("S", bound=Sheet)


@dataclass(frozen=True)
class CharacterStats(ABC, Generic[S]):
    """A character's sheet, inventory and campaign settings, and every figure that follows from them."""

    armor_name: ClassVar[str] = "AC"
    armor_descends: ClassVar[bool] = False
    last_save: ClassVar[LastSave | None] = None
    anything_hits: ClassVar[bool] = False  # whether an item needs no damage dice to be a weapon

    sheet: S
    inventory: Inventory
    settings: CampaignSettings

    @abstractmethod
    def modifier(self, ability: str) -> int: ...

    @abstractmethod
    def natural_test(self, check: Check, target: int | None) -> Test:
        """The named terms of a save or check before effects, against the default target if none is given."""

    @property
    @abstractmethod
    def summary(self) -> str:
        """`Level 1 Human Fighter`."""

    @property
    @abstractmethod
    def natural_hp(self) -> int:
        """The maximum that the rules give."""

    @property
    @abstractmethod
    def natural_armor(self) -> int:
        """Before effects."""

    @property
    def load(self) -> Load | None:
        return None

    def main_of_pair(self, one: Item, other: Item) -> Item | None:
        """Which of two weapons strikes first. None unless this character can fight with both at once."""
        return None

    def sections(self) -> list[Section]:
        return []

    def warnings(self) -> list[str]:
        """What the rules frown on. It is flagged, never forbidden."""
        return []

    def takes_both_hands(self, weapon: Item) -> bool:
        return "two hands" in weapon.traits or (weapon.base in SHOOTS and weapon.base != "Sling")

    def shield_warning(self, weapon: Item) -> str:
        in_the_way = self.takes_both_hands(weapon) and self.inventory.equipped("shield")
        return f"{weapon.name} takes both hands, so not with a shield." if in_the_way else ""

    def warnings_since(self, before: Self) -> list[str]:
        old = before.warnings()
        return [warning for warning in self.warnings() if warning not in old]

    def suggestions(self) -> list[SuggestedAction]:
        """Choices that wait for the player."""
        return []

    def stance_called(self, name: str) -> Action | None:
        """What begins an effect of that name, where a rule of this character's gives it its figures."""
        return None

    def due(self) -> list[str]:
        """What the player has yet to do, in words that the whole table may read."""
        return []

    def keeps_the_rules(self) -> bool:
        """Whether its facts could have come about together. An undo may not make this false."""
        return True

    def own_checks(self) -> list[Check]:
        """Checks that this character has beyond the game's. `test` is asked for them like any other."""
        return []

    def suits(self, check: Check) -> bool:
        """Whether autocomplete should offer this test to this character."""
        return True

    def test_bonuses(self, ability: str) -> list[Term]:
        """What any d20 test of this ability gets on top of its modifier, in a free roll too."""
        return []

    def score_note(self, ability: str) -> str:
        return ""

    def receiving(self, item: Item, quantity: int) -> Inventory:
        return self.inventory.with_items(item, quantity)

    def after_effect(self, effect: Effect, throw: Throw) -> tuple[Self, list[CheckResult | str]]:
        """What follows when an effect has ended, however it did."""
        return self, []

    def effect_terms(self, on: Affected) -> list[Term]:
        return effects.terms(self.sheet.effects, on)

    def test(self, check: Check, target: int | None) -> Test:
        return self.natural_test(check, target).plus(*self.effect_terms("saves" if check.kind == "save" else "checks"))

    @property
    def armor(self) -> int:
        better_by = total(self.effect_terms("armor"))
        return self.natural_armor - better_by if self.armor_descends else self.natural_armor + better_by

    @cached_property
    def max_hp(self) -> int:
        return max(0, self.natural_hp + self.sheet.hp_shift)

    @property
    def hp(self) -> int:
        return max(0, self.max_hp - self.sheet.wounds)

    @property
    def owes_last_save(self) -> bool:
        return self.last_save is not None and not self.hp and not self.sheet.saved_at_zero

    @property
    def plight(self) -> str:
        """Of one who lies at 0 HP."""
        return self.last_save.spared if self.last_save and not self.owes_last_save else "down"

    @property
    def health(self) -> str:
        return f"{self.hp}/{self.max_hp}"

    @property
    def worn_armor(self) -> int:
        """How much better than none the equipped gear is."""
        return sum(
            item.armor + (item.bonus if item.kind in ("armor", "shield") else 0) for item in self.inventory.equipped()
        )

    def scores(self) -> list[str]:
        return [
            f"{ability} {score} ({signed(self.modifier(ability))}){self.score_note(ability)}"
            for ability, score in self.sheet.scores.items()
        ]

    def vitals(self) -> dict[str, str]:
        """The figures that the party watches."""
        vitals = {"HP": self.health, self.armor_name: str(self.armor)}
        if load := self.load:
            vitals |= load.figures()
        return vitals

    def replace(self, **changes: Any) -> Self:
        """A changed sheet. A lower maximum alone never fells a standing character."""
        stats = type(self)(self.sheet.replace(**changes), self.inventory, self.settings)
        if "wounds" not in changes and self.hp and not stats.hp:
            return stats.at_hp(1)
        return stats

    def with_inventory(self, inventory: Inventory) -> Self:
        return type(self)(self.sheet, inventory, self.settings)

    def with_gear_listed(self) -> Self:
        """Once their own gear is written down, which is not the same as being given things."""
        return self

    def at_hp(self, hp: int) -> Self:
        return self.replace(wounds=self.max_hp - min(max(hp, 0), self.max_hp), saved_at_zero=False)

    def hurt(self, damage: int) -> Self:
        if damage == 0 or (damage < 0 and self.hp >= self.max_hp):
            return self
        return self.at_hp(self.hp - damage)

    def healed(self, amount: int) -> Self:
        return self.hurt(-amount)

    def keeping_entered_hp(self, before: "AnyStats") -> Self:
        """After hit dice are thrown again: a maximum that was set by hand owed nothing to the old ones."""
        if not before.sheet.hp_shift:
            return self
        return self.replace(hp_shift=before.max_hp - self.natural_hp, wounds=before.sheet.wounds)

    def editable_fields(self) -> dict[str, EditableField]:
        return {
            **{ability: self._score_field(ability) for ability in self.sheet.scores},
            "hp": EditableField(self.hp, lambda hp, _: self.at_hp(hp)),
            "max hp": EditableField(self.max_hp, lambda max_hp, _: self._with_max_hp(max_hp)),
        }

    def plain_field(self, field: str) -> EditableField:
        return EditableField(getattr(self.sheet, field), lambda value, _: self.replace(**{field: value}))

    def _score_field(self, ability: str) -> EditableField:
        scores = self.sheet.scores
        return EditableField(scores[ability], lambda score, _: self.replace(scores=scores | {ability: max(0, score)}))

    def _with_max_hp(self, max_hp: int) -> Self:
        if max_hp < 1:
            raise Refusal("Maximum HP is at least 1.")
        return self.replace(hp_shift=max_hp - self.natural_hp)


AnyStats = CharacterStats[Any]


def checked_level(level: int) -> int:
    if not 1 <= level <= MAX_LEVEL:
        raise Refusal(f"A level is 1 to {MAX_LEVEL}.")
    return level
