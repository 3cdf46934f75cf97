"""Arcana, the items that hold spells."""

from typing import Annotated, Literal

from pydantic import Field

from rules.equipment.items import Item, Kind
from rules.model import Count, Model, Name


class Spell(Model):
    """One of an Arcanum's spells."""

    name: Name
    power: Annotated[int, Field(ge=1, le=1000)]


class Arcanum(Item):
    """An item with a Power, and spells that go wherever it goes."""

    kind: Literal[Kind, "arcanum"] = "gear"  # type: ignore[assignment]  # one more kind than other games have
    power: Count = 0
    spells: Annotated[tuple[Spell, ...], Field(max_length=100)] = ()

    def simplest(self) -> Item:
        if self.kind == "arcanum" or self.power or self.spells:
            return self
        return Item(**{name: getattr(self, name) for name in Item.model_fields})

    @property
    def potency(self) -> str:
        return f"Power {self.power}"

    @property
    def powers(self) -> str:
        spells = ", ".join(f"{spell.name} {spell.power}" for spell in self.spells)
        return f"{self.potency}: {spells or 'no spells'}"

    @property
    def description(self) -> str:
        return f"{self.name}, {self.powers}"

    @property
    def statistics(self) -> list[str]:
        return [*super().statistics, self.powers]
