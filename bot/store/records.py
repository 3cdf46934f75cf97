"""Whoever holds goods: the stash, a container, or a character."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import ClassVar, Literal, Self

from rules.engine.character import AnyStats
from rules.equipment.inventory import Inventory
from rules.equipment.items import Item
from rules.equipment.weight import Load, weigh

STASH = "Stash"
Status = Literal["party", "away", "retired", "dead"]


@dataclass(frozen=True, slots=True)
class Container:
    """A mule, a chest, or the party's stash."""

    id: int
    name: str
    inventory: Inventory
    unit: str
    capacity: Fraction | None = None
    hidden: ClassVar[bool] = False

    @property
    def load(self) -> Load | None:
        return Load(weigh(self.inventory, self.unit), self.capacity, self.unit) if self.unit else None

    def vitals(self) -> dict[str, str]:
        return {"Load": str(self.load)} if self.capacity is not None else {}

    def with_inventory(self, inventory: Inventory) -> Self:
        return replace(self, inventory=inventory)

    def receiving(self, item: Item, quantity: int) -> Self:
        return self.with_inventory(self.inventory.with_items(item, quantity))


@dataclass(frozen=True, slots=True)
class Character:
    """A player's character, a hireling or an NPC, as a campaign has them."""

    id: int
    name: str
    stats: AnyStats
    player_id: int
    status: Status = "party"
    hireling: bool = False
    chosen: int = 0
    notes: str = ""
    portrait: str = ""
    hidden: bool = False  # an NPC whom the players have not met

    @property
    def inventory(self) -> Inventory:
        return self.stats.inventory

    @property
    def load(self) -> Load | None:
        return self.stats.load

    def vitals(self) -> dict[str, str]:
        return self.stats.vitals()

    def with_inventory(self, inventory: Inventory) -> "Character":
        return self.with_stats(self.stats.with_inventory(inventory))

    def receiving(self, item: Item, quantity: int) -> "Character":
        return self.with_inventory(self.stats.receiving(item, quantity))

    def with_stats(self, stats: AnyStats) -> "Character":
        return replace(self, stats=stats)

    @property
    def secret(self) -> str:
        return str(self.stats.sheet.secret)

    def with_secret(self, secret: str) -> "Character":
        return self.with_stats(replace(self.stats, sheet=self.stats.sheet.replace(secret=secret)))

    @property
    def is_player_character(self) -> bool:
        """Hirelings and NPCs are never chosen as a player's active character."""
        return self.chosen > 0


Holder = Character | Container
