"""What an action tells the table: a summary, what happened, and each figure before and after."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from typing import NamedTuple

from bot.core.changes import FieldChange
from bot.store.calls import RecordedCheck
from bot.store.records import Holder
from rules.engine import outcomes
from rules.engine.actions import SuggestedAction
from rules.engine.checks import CheckResult
from rules.text.wording import series


class CharacterCheck(NamedTuple):
    """One character's roll, in a list of several."""

    name: str
    result: CheckResult | RecordedCheck


Event = outcomes.Event | RecordedCheck | CharacterCheck


class CharacterSuggestion(NamedTuple):
    """A suggested action, and whose it is."""

    character_id: int
    name: str
    suggestion: SuggestedAction


@dataclass(frozen=True, slots=True)
class ActionResult:
    """What an action did, for a view to word."""

    summary: str
    events: Sequence[Event] = ()
    _: KW_ONLY
    changes: Sequence[FieldChange] = ()
    suggestions: Sequence[CharacterSuggestion] = ()
    private: bool = False
    secret_dice_of: int | None = None  # the character whose notes for the referee it added to
    spell_cast: tuple[int, str] | None = None  # the caster's id, and a spell that may become an effect
    spell_target: str = ""  # whom that was aimed at, as a menu of bearers names them
    is_at_foes: bool = False
    entry_id: int = 0  # in the journal, if it changed anything


def subject(characters: Sequence[Holder], verb: str) -> str:
    """`Brenna rests`, or `Brenna and Osric rest`."""
    return f"{series(character.name for character in characters)} {verb}{'s' if len(characters) == 1 else ''}"
