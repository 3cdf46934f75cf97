"""Whoever holds goods: the stash, a container, or a character."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import ClassVar, Literal, Self

from rules.hero import AnyHero
from rules.items import Item, Pack
from rules.weight import Load, weigh

STASH = "Stash"
Status = Literal["party", "away", "retired", "dead"]


@dataclass(frozen=True, slots=True)
class Container:
    """A mule, a chest, or the party's stash."""

    id: int
    name: str
    pack: Pack
    unit: str
    capacity: Fraction | None = None
    hidden: ClassVar[bool] = False

    @property
    def load(self) -> Load | None:
        return Load(weigh(self.pack, self.unit), self.capacity, self.unit) if self.unit else None

    def vitals(self) -> dict[str, str]:
        return {"Load": str(self.load)} if self.capacity is not None else {}

    def carrying(self, pack: Pack) -> Self:
        return replace(self, pack=pack)

    def receiving(self, item: Item, quantity: int) -> Self:
        return self.carrying(self.pack.with_items(item, quantity))


@dataclass(frozen=True, slots=True)
class Character:
    id: int
    name: str
    hero: AnyHero
    player_id: int
    status: Status = "party"
    hireling: bool = False
    chosen: int = 0
    notes: str = ""
    portrait: str = ""
    hidden: bool = False  # an NPC whom the players have not met

    @property
    def pack(self) -> Pack:
        return self.hero.pack

    @property
    def load(self) -> Load | None:
        return self.hero.load

    def vitals(self) -> dict[str, str]:
        return self.hero.vitals()

    def carrying(self, pack: Pack) -> "Character":
        return self.becoming(self.hero.carrying(pack))

    def receiving(self, item: Item, quantity: int) -> "Character":
        return self.carrying(self.hero.receiving(item, quantity))

    def becoming(self, hero: AnyHero) -> "Character":
        return Character(self.id, self.name, hero, *self.standing)  # far cheaper than replace()

    @property
    def standing(self) -> tuple[int, Status, bool, int, str, str, bool]:
        """The facts that no game has a say in, the name apart."""
        return self.player_id, self.status, self.hireling, self.chosen, self.notes, self.portrait, self.hidden

    def differs_only_in_pack(self, other: "Character") -> bool:
        return self.hero.sheet is other.hero.sheet and self.standing == other.standing and self.name == other.name


Holder = Character | Container
