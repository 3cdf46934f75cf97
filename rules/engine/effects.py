"""Conditions that wear off, on characters and foes alike."""

import re
from collections.abc import Callable
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import Field, model_validator

from rules.engine.checks import Term, signed
from rules.engine.time import length_of, time_of
from rules.model import Count, Model, Name
from rules.refusal import Refusal
from rules.text.spelling import fold
from rules.text.wording import counted, series

MAX_EFFECTS = 20
MAX_BONUS = 100
UNTIL_ATTACKED = "until the foes attack"
# Conditions, and the spells that bring them, under which nobody strikes a blow.
_HELPLESS = re.compile(
    r"asleep|sleep(ing)?|slept|unconscious|knocked out|helpless|stunned|petrified"
    r"|paraly([sz]ed?|sis)|web(bed)?|tied up|held|hold (person|monster)"
)

Affected = Literal["saves", "checks", "attacks", "damage", "armor"]


class Effect(Model):
    """A condition. With no rounds, minute or fight to end it, it lasts until someone does."""

    name: Name
    rounds: Annotated[Count, Field(ge=1)] | None = Field(
        None, description="Rounds left. With until, they count only in a fight."
    )
    until: Count | None = Field(None, description="The minute of the campaign's clock at which it ends.")
    for_fight: bool = Field(False, description="It ends with the fight, or when the clock moves.")
    until_attacked: bool = Field(False, description="It ends once the foes have attacked, or as for_fight does.")
    job: bool = Field(False, description="It is work that keeps its bearer busy, up to the minute in until.")
    bonus: Annotated[int, Field(ge=-MAX_BONUS, le=MAX_BONUS)] = Field(0, description="For the better if positive.")
    on: Annotated[tuple[Affected, ...], Field(max_length=5)] = ()

    @model_validator(mode="after")
    def _hangs_together(self) -> Self:
        if [self.rounds is not None or self.until is not None, self.for_fight, self.until_attacked].count(True) > 1:
            raise ValueError("should have only one of a span (rounds, until or both), for_fight and until_attacked")
        if self.job and self.until is None:
            raise ValueError("should have until, as it is a job")
        if bool(self.bonus) != bool(self.on):
            raise ValueError("should have both a bonus and what it is on, or neither")
        return self

    @property
    def ends_with_fight(self) -> bool:
        return self.for_fight or self.until_attacked

    @property
    def disables(self) -> bool:
        """A penalty to attacks shows that its bearer still makes some."""
        return stops_a_foe(self.name) and not (self.bonus < 0 and "attacks" in self.on)

    def lasts(self, now: int | None = None) -> str:
        """`3 rounds`. Given the clock's minute, it tells the time left instead of the hour, but for a job."""
        if self.rounds:
            return counted(self.rounds, "round")
        if self.until_attacked:
            return UNTIL_ATTACKED
        if self.until is not None:
            if self.job:
                return f"busy until {time_of(self.until)}"
            return f"until {time_of(self.until)}" if now is None else length_of(max(1, self.until - now))
        return "this fight" if self.for_fight else ""

    def label(self, now: int | None = None) -> str:
        """`poisoned (3 rounds, -2 saves)`."""
        bonus = f"{signed(self.bonus)} {series(self.on)}" if self.bonus else ""
        details = ", ".join(filter(None, [self.lasts(now), bonus]))
        return f"{self.name} ({details})" if details else self.name


Effects = Annotated[tuple[Effect, ...], Field(max_length=MAX_EFFECTS)]


class Parted(NamedTuple):
    """The effects that go on, and those that have just ended."""

    left: Effects
    ended: Effects


def terms(effects: Effects, on: Affected) -> list[Term]:
    """Those on armor are for the better when positive, whichever way the game counts it."""
    return [Term(effect.name, effect.bonus) for effect in effects if on in effect.on]


def named(effects: Effects, name: str) -> Effect | None:
    return next((effect for effect in effects if fold(effect.name) == fold(name)), None)


def with_effect(effects: Effects, effect: Effect) -> Effects:
    """It replaces one of the same name."""
    others = without(effects, effect.name).left
    if len(others) >= MAX_EFFECTS:
        raise Refusal(f"Nobody bears more than {MAX_EFFECTS} effects. End one first.")
    return (*others, effect)


def without(effects: Effects, name: str) -> Parted:
    return _parted(effects, lambda effect: fold(effect.name) == fold(name))


def after_rounds(effects: Effects, rounds: int = 1) -> Parted:
    left, ended = _parted(effects, lambda effect: effect.rounds is not None and effect.rounds <= rounds)
    counted_down = (effect.replace(rounds=effect.rounds - rounds) if effect.rounds else effect for effect in left)
    return Parted(tuple(counted_down), ended)


def after_clock(effects: Effects, now: int, *, rounds: int) -> Parted:
    """The clock has reached a minute, and so many rounds went by uncounted on the way."""
    left, ended = _parted(
        effects, lambda effect: effect.ends_with_fight or (effect.until is not None and effect.until <= now)
    )
    left, run_out = after_rounds(left, rounds)
    return Parted(left, ended + run_out)


def after_fight(effects: Effects) -> Parted:
    """What was given in minutes goes by the clock again."""
    left, ended = _parted(effects, lambda effect: effect.ends_with_fight)
    return Parted(tuple(effect.replace(rounds=None) if effect.until else effect for effect in left), ended)


def after_foes_attack(effects: Effects, *, more_to_come: bool) -> Parted:
    """While some foes have yet to attack, what waited for them holds for the rest of the round."""
    if not more_to_come:
        return _parted(effects, lambda effect: effect.until_attacked)
    held = (effect.replace(until_attacked=False, rounds=1) if effect.until_attacked else effect for effect in effects)
    return Parted(tuple(held), ())


def _parted(effects: Effects, ends: Callable[[Effect], bool]) -> Parted:
    return Parted(tuple(effect for effect in effects if not ends(effect)), tuple(filter(ends, effects)))


def stops_a_foe(name: str) -> bool:
    return bool(_HELPLESS.fullmatch(re.split(" (?:until|till|by) ", fold(name))[0]))
