"""A kind of monster, as it is stored."""

from fractions import Fraction
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import Field, field_validator, model_validator

from rules.dice import DiceError, Roll, check_one
from rules.foes.hit_dice import HIT_DICE, hit_dice
from rules.model import Model, Name, Note, Words

MAX_FOES = 100
MAX_ATTACKS = 20  # a round
MAX_HP = 9999
MAX_FIGURE = 99
MAX_THREAT = 999
ARMOR_SUM = 19  # of a descending armor class and the same one ascending
USUAL_DAMAGE = "1d6"
AVERAGE_SCORE = 10
HARMLESS = "0"

Trait = Literal["giant", "undead", "fearless"]
Ability = Annotated[str, Field(pattern="^[A-Z]{3}$")]
Figure = Annotated[int, Field(ge=0, le=MAX_FIGURE)]
ToHit = Annotated[int, Field(ge=-MAX_FIGURE, le=MAX_FIGURE)]


class MonsterAttack(Model):
    """One way that a monster strikes, and how many times a round."""

    name: Words = ""
    times: Annotated[int, Field(ge=1, le=MAX_ATTACKS)] = 1
    damage: Name = USUAL_DAMAGE
    attack_bonus: ToHit | None = None  # where it is not the monster's

    @property
    def figures(self) -> str:
        return self.damage if self.attack_bonus is None else f"{self.damage}, {self.attack_bonus:+} to hit"

    @field_validator("damage")
    @classmethod
    def _can_be_thrown(cls, damage: str) -> str:
        try:
            check_one(damage)
        except DiceError:
            raise ValueError("should be dice, such as 1d6+1") from None
        return damage


class Monster(Model):
    """A monster's figures. It has hit dice and an armor class, or else it is given by its scores."""

    name: Name  # of one of them
    hit_dice: Annotated[str, Field(pattern=f"^({HIT_DICE})?$")] = ""
    armor_class: Figure | None = None  # ascending
    worn_armor: Figure = 0  # added to DEX, if it has no armor class
    attacks: Annotated[tuple[MonsterAttack, ...], Field(max_length=MAX_ATTACKS)] = (MonsterAttack(),)
    attack_bonus: ToHit | None = None
    threat: Annotated[int, Field(ge=0, le=MAX_THREAT)] | None = None
    traits: Annotated[tuple[Trait, ...], Field(max_length=3)] = ()
    reminder: Note = ""
    move: Words = ""
    scores: Annotated[dict[Ability, Figure], Field(max_length=10)] = Field(default_factory=dict)
    hp: Annotated[int, Field(ge=1, le=MAX_HP)] | None = None  # given, and so not thrown

    @model_validator(mode="after")
    def _can_fight(self) -> Self:
        if self.by_scores and not {"STR", "DEX"} <= self.scores.keys():
            raise ValueError("should have hit dice, or else the scores STR and DEX")
        if self.armor_class is None and not self.by_scores:
            raise ValueError("should have an armor class")
        if sum(attack.times for attack in self.attacks) > MAX_ATTACKS:
            raise ValueError(f"should have at most {MAX_ATTACKS} attacks a round")
        return self

    @property
    def by_scores(self) -> bool:
        return not self.hit_dice

    @property
    def hit_dice_number(self) -> Fraction:
        """4 for `4+1`, and a half for `1/2`."""
        return hit_dice(self.hit_dice).number if self.hit_dice else Fraction(0)

    @property
    def level(self) -> int:
        """What its hit dice add to a roll."""
        return int(self.hit_dice_number)

    @property
    def threat_points(self) -> int:
        return max(1, self.level) if self.threat is None else self.threat


class FoeGroup(NamedTuple):
    """Some monsters of one kind, as a referee called for them."""

    monster: Monster
    number: int = 1
    hit_points: tuple[int, ...] = ()  # one for each foe, or none if `Game.foes` is to give them
    leader: bool = False
    asleep: bool = False
    thrown: Roll | None = None  # the dice that gave the number
