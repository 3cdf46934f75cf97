"""The one test behind every save, check and attack."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal, NamedTuple, Self

from rules.dice import Throw


class Check(NamedTuple):
    """A save or check that a game offers."""

    name: str  # as typed: "DEX"
    kind: Literal["save", "check"]
    hint: str = ""

    @property
    def title(self) -> str:
        return f"{self.name} {self.kind}"


class Term(NamedTuple):
    """A named bonus or penalty."""

    name: str
    value: int


class DiceResult(NamedTuple):
    """A roll that is no test, such as a hit die."""

    label: str
    detail: str  # markdown, as the dice give it
    total: int  # with the terms
    terms: tuple[Term, ...] = ()


@dataclass(frozen=True, slots=True)
class CheckResult:
    """A test, once its die is thrown."""

    name: str
    face: int
    terms: tuple[Term, ...]
    target: int
    success: bool
    in_six: bool = False
    notes: tuple[str, ...] = ()
    against: str = ""

    @property
    def calculation(self) -> str:
        """`d20 (3) + 1 DEX = 4 vs 10`."""
        terms, bonus = spelt_out(self.terms), total(self.terms)
        if self.in_six:
            chance = f"{self.target}{terms} = {self.target + bonus}" if terms else self.target
            return f"d6 ({self.face}) vs {chance} in 6"
        natural = f", natural {self.face}" if self.face in (1, 20) else ""
        return f"d20 ({self.face}){terms} = {self.face + bonus} vs {self.against or self.target}{natural}"


def signed(number: int) -> str:
    return f"{number:+}"


def total(terms: Iterable[Term]) -> int:
    return sum(term.value for term in terms)


def spelt_out(terms: Iterable[Term]) -> str:
    """` + 1 DEX + 6 primary`."""
    return "".join(f" {'+' if value > 0 else '-'} {abs(value)} {name}" for name, value in terms if value)


@dataclass(frozen=True, slots=True)
class Test:
    """d20 plus the terms must meet the target. A task `in_six` succeeds on target plus terms, in 6."""

    __test__ = False  # not one of pytest's

    name: str
    terms: list[Term]
    target: int
    in_six: bool = False
    notes: tuple[str, ...] = ()
    aftermath: Callable[[int, bool, Throw], str] | None = None  # a note, from the face and the verdict
    against: str = ""  # shown in place of a target that is secret

    def plus(self, *terms: Term) -> Self:
        return replace(self, terms=[*self.terms, *terms])

    @property
    def sides(self) -> int:
        return 6 if self.in_six else 20

    def succeeds(self, face: int) -> bool:
        if self.in_six:
            return face <= self.target + total(self.terms)
        return face == 20 or (face != 1 and face + total(self.terms) >= self.target)

    @property
    def chance(self) -> Fraction:
        return Fraction(sum(map(self.succeeds, range(1, self.sides + 1))), self.sides)

    def roll(self, throw: Throw) -> CheckResult:
        (face,) = throw(1, self.sides)
        success, notes = self.succeeds(face), self.notes
        if self.aftermath and (note := self.aftermath(face, success, throw)):
            notes += (note,)
        return CheckResult(
            name=self.name,
            face=face,
            terms=tuple(self.terms),
            target=self.target,
            success=success,
            in_six=self.in_six,
            notes=notes,
            against=self.against,
        )


def hit_die_result(sides: int, face: int, *, con: int) -> DiceResult:
    raised = ", at least 1" if face + con < 1 else ""
    return DiceResult("Hit die", f"d{sides} ({face}){spelt_out([Term('CON', con)])}{raised}", max(1, face + con))
