"""What comes of an action, and the rule that decides it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from rules.dice import Throw
from rules.engine.actions import Action, SuggestedAction
from rules.engine.attacks import AttackResult
from rules.engine.character import AnyStats
from rules.engine.checks import CheckResult, DiceResult
from rules.engine.creation import Choice
from rules.engine.jobs import Job
from rules.equipment.items import Item
from rules.refusal import Advice

Event = CheckResult | AttackResult | DiceResult | Advice | str  # a str is a remark in the game's own words


@dataclass(frozen=True)
class Outcome:
    """A character after an action, and what happened on the way."""

    stats: AnyStats
    summary: str  # follows the character's name: "casts Sleep"
    events: Sequence[Event] = ()
    suggestions: Sequence[SuggestedAction] = ()
    dead: bool = False
    secret_dice: bool = False  # thrown for the referee, and written in the sheet's referee_notes
    spell: str = ""  # one that took hold, and so may last
    job: Job | None = None  # the days of work that it takes
    shots: Sequence[Item] = ()  # the pieces of ammunition that it spent

    @property
    def attacks(self) -> list[AttackResult]:
        return [event for event in self.events if isinstance(event, AttackResult)]


class ActionRule(NamedTuple):
    """How a game carries out one kind of action."""

    perform: Callable[[Any, Any, Throw], Outcome]  # takes the game's stats, and that kind of action
    menu: Callable[[Any], Sequence[Choice]] = lambda _: ()  # what autocomplete offers this character


ActionRules = dict[type[Action], ActionRule]
