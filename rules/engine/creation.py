"""Creation as an interview. A game asks its questions in order; the answers and dice so far are replayed."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import NamedTuple, TypeVar

from pydantic import BaseModel

from rules.dice import Throw, roll_one
from rules.engine.character import checked_level
from rules.engine.scores import Abilities, Scores, read_scores
from rules.refusal import Refusal

T = TypeVar("T")


class Choice(NamedTuple):
    """One option of a question or a menu."""

    value: str
    hint: str = ""
    label: str = ""  # the value, if empty


@dataclass(frozen=True)
class Step:
    """One question, as data."""

    key: str
    prompt: str
    suggestion: str  # what `quick` answers
    choices: Sequence[Choice] = ()
    picks: tuple[int, int] = (1, 1)  # fewest and most; several are joined with commas
    accept: str = ""  # the label of a button that takes the suggestion
    example: str = ""  # if set, the answer may be typed
    menu: str = "Choose"
    as_menu: bool = False  # even if the choices are few
    proposes: bool = False  # a choice replaces the suggestion, and the question stands
    problem: str = ""  # why an earlier answer no longer holds


class Thrown(NamedTuple):
    """Dice thrown during creation, remembered so that a replay doesn't throw them again."""

    label: str
    details: list[str]
    totals: list[int]
    faces: Sequence[list[int]] = ()  # of each roll
    verdict: str = ""  # what came of them, where the totals don't say


class Draft(BaseModel):
    """An unfinished character."""

    answers: dict[str, str] = {}
    proposals: dict[str, str] = {}
    dice: dict[str, Thrown] = {}
    discarded: int = 0
    offered: dict[str, str] = {}  # answers that may be meant for another character, and wait for a yes or no


class Unanswered(Exception):
    """Stops an interview at the first question that has no answer yet."""

    def __init__(self, step: Step) -> None:
        self.step = step


@dataclass
class Interview:
    """One replay of a draft, through which a game asks its questions and throws its dice."""

    draft: Draft
    throw: Throw
    name_step: Callable[["Interview"], str]
    fresh: Collection[str] = ()  # the answers just given: a bad one is refused, where a stale one is asked again
    quick: bool = False
    turn: int = 0  # varies the suggestions from one character to the next
    answered: list[str] = field(default_factory=list)
    shown: list[Thrown] = field(default_factory=list)  # thrown just now, for the table to see

    def ask(self, step: Step, read: Callable[[str], T]) -> T:
        if step.key in self.draft.answers:
            try:
                value = read(self.draft.answers[step.key])
            except Refusal as refusal:
                if step.key in self.fresh:
                    raise
                del self.draft.answers[step.key]
                step = replace(step, problem=str(refusal))
            else:
                self.answered.append(step.key)
                return value
        if self.quick:
            return read(step.suggestion)
        raise Unanswered(step)

    def entered(self, abilities: Abilities) -> Scores | None:
        """A paper character's scores, if they were typed in."""
        if scores := self.given("scores", lambda text: read_scores(text, abilities)):
            self.answered.append("scores")
        return scores

    def level(self) -> int:
        """The level to start at. It is never asked for."""
        return self.given("level", _read_level) or 1

    def given(self, key: str, read: Callable[[str], T]) -> T | None:
        """An answer that came as an option, so that a bad one is refused before its turn."""
        return read(self.draft.answers[key]) if key in self.draft.answers else None

    def vet(self, key: str, read: Callable[[str], object]) -> None:
        if key in self.fresh:
            self.given(key, read)

    def name(self) -> str:
        """The last question. Dice thrown after it can't be peeked at and then escaped with Back."""
        return self.name_step(self)

    def roll(self, label: str, dice: str, times: int = 1, *, verdict: Callable[[int], str] = lambda _: "") -> list[int]:
        """Throw once, however often the interview is replayed."""
        if label not in self.draft.dice:
            faces: list[list[int]] = [[] for _ in range(times)]
            rolls = [roll_one(dice, partial(self._throw_noting, noted)) for noted in faces]
            thrown = Thrown(
                label,
                details=[roll.detail for roll in rolls],
                totals=[roll.total for roll in rolls],
                faces=faces,
                verdict=verdict(rolls[0].total),
            )
            self.draft.dice[label] = thrown
            self.shown.append(thrown)
        return self.draft.dice[label].totals

    def _throw_noting(self, noted: list[int], count: int, sides: int) -> list[int]:
        faces = self.throw(count, sides)
        noted += faces
        return faces


def _read_level(text: str) -> int:
    return checked_level(int(text) if text.strip().isdecimal() else 0)
