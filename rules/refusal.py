"""The one way to say no, and to say what would help."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple


class Remedy(Enum):
    """Something that a player can do. Whoever shows the rules to players knows what it is called there."""

    ADD_COINS = auto()
    ADD_ITEM = auto()
    AWARD_XP = auto()
    CAST = auto()
    COPY_BOOK = auto()
    CREATE_CHARACTER = auto()
    DAMAGE = auto()
    EDIT_ITEM = auto()
    EDIT_SHEET = auto()
    EQUIP = auto()
    GIVE_ITEM = auto()
    HELP = auto()
    LEARN = auto()
    LEVEL_UP = auto()
    MEMORIZE = auto()
    RECORD_MAGIC_ITEM = auto()
    REMOVE_ITEM = auto()
    RESEARCH = auto()
    REST = auto()
    SPEND_COINS = auto()
    UNDO = auto()
    USE_ITEM = auto()
    VIEW_SHEET = auto()


class Advice(NamedTuple):
    """A remedy, and the rest of a sentence that starts with it: "adds one"."""

    remedy: Remedy
    effect: str


class Refusal(Exception):
    """Carries a plain-text sentence for the player: what was wrong, and what would work."""

    def __init__(self, sentence: str, *advice: Advice) -> None:
        super().__init__(sentence)
        self.advice = advice

    def after(self, preface: str) -> "Refusal":
        """It stays the kind that it is, so a question keeps its answers."""
        self.args = (f"{preface} {self}",)
        return self


class Unsaid(Refusal):
    """Something was left out that could be any of several names. `what` is the word for it: "weapon"."""

    def __init__(self, sentence: str, what: str, names: Sequence[str]) -> None:
        super().__init__(sentence)
        self.what, self.names = what, names


class NotHeld(Refusal):
    """An inventory has nothing like what was typed. Another may."""

    def __init__(self, sentence: str, typed: str) -> None:
        super().__init__(sentence, Advice(Remedy.ADD_ITEM, "adds one"))
        self.typed = typed


class NoDamageDice(Refusal):
    """The rules don't say what this thing does as a weapon, so the table must."""

    def __init__(self, name: str) -> None:
        super().__init__(f"{name} has no damage dice.", Advice(Remedy.EDIT_ITEM, "gives it some, in the field damage"))
        self.name = name


class Ambiguous(Refusal):
    """Something typed has several fair readings. `meanings` has a label for each, and the text that would say it."""

    def __init__(self, sentence: str, typed: str = "", meanings: Mapping[str, str] | None = None) -> None:
        super().__init__(sentence)
        self.typed, self.meanings = typed, meanings or {}
