"""What a character can be asked to do, each with its own arguments. A game has a rule for those that it supports."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple


@dataclass(frozen=True)
class Action:
    """Something to do. A game may add kinds of its own, and reach them through suggestions."""

    name: ClassVar[str]  # completes "has no rule to ...". Posted buttons carry it, so it never changes
    for_the_dead: ClassVar[bool] = False  # it only keeps the record, so it is open to a dead character too

    @property
    def replaces_a_blow(self) -> bool:
        """So it comes too late after the round's attack."""
        return False


class SuggestedAction(NamedTuple):
    """An action that is open to a character now, for a button."""

    label: str
    action: Action
    hint: str = ""


@dataclass(frozen=True)
class ItemAction(Action):
    """Something to do with one held item."""

    item: str


class Equip(ItemAction):
    """Wear or wield an item, or put it away if it is equipped."""

    name = "equip"
    for_the_dead = True


class Wear(ItemAction):
    """Equip an item, and leave it so if it is equipped."""

    name = "wear"


class Use(ItemAction):
    """Light an item, spend a charge of it, or use it up."""

    name = "use"


class Light(ItemAction):
    """Light an item, unless a fresh light is burning."""

    name = "light"


class Opponent(NamedTuple):
    """A foe, as far as an attack on it goes."""

    armor: int
    hp: int
    undead: bool = False
    minor: bool = False  # of one hit die or less


@dataclass(frozen=True)
class MakeAttack(Action):
    """Attack with the weapon named or the one in hand, against an armor if it is known."""

    name = "attack"

    weapon: str = ""
    armor: int | None = None
    bonus: int = 0
    opponents: tuple[Opponent, ...] = ()  # in a fight: the target, then those whom further blows go on to
    round: int = 1


@dataclass(frozen=True)
class SufferAttack(Action):
    """Be attacked by a monster."""

    name = "monster attack"

    damage: str
    bonus: int = 0
    scene: str = ""


@dataclass(frozen=True)
class Attempt(Action):
    """Make a check at a named thing, which allows only so many tries."""

    name = "count tries at a named lock or trap"

    check: str
    at: str
    target: int | None = None
    bonus: int = 0
    secret: bool = False


class SaveAtZero(Action):
    """Make the save that decides whether a character at 0 HP lives."""

    name = "save at 0 HP"


@dataclass(frozen=True)
class Rest(Action):
    """Rest for some nights."""

    name = "rest"

    nights: int = 1


@dataclass(frozen=True)
class LevelUp(Action):
    """Gain a level, in the class named or the one that is due."""

    name = "level up"

    class_name: str = ""


@dataclass(frozen=True)
class GainXp(Action):
    """Receive an award of XP."""

    name = "award XP"

    xp: int


class ListSpells(Action):
    """Say which spells a character has."""

    name = "list spells"
    for_the_dead = True


@dataclass(frozen=True)
class Cast(Action):
    """Cast a spell."""

    name = "cast spells"

    spell: str
    aim: str = ""  # as typed, for the table to read: on the goblins


@dataclass(frozen=True)
class Memorize(Action):
    """Memorize one spell, or several in a list."""

    name = "memorize spells"

    spells: str


@dataclass(frozen=True)
class Learn(Action):
    """Learn a spell. One that the game doesn't list needs its level."""

    name = "learn spells"

    spell: str
    level: int | None = None


@dataclass(frozen=True)
class Research(Action):
    """Work a spell out. One that the game doesn't list needs its level."""

    name = "research spells"

    spell: str
    level: int | None = None


@dataclass(frozen=True)
class CopyBook(Action):
    """Copy the book of one spell level."""

    name = "copy spellbooks"

    level: int


@dataclass(frozen=True)
class Craft(Action):
    """Make a magic item."""

    name = "craft magic items"

    spell: str
    kind: str = ""
    charges: int | None = None
