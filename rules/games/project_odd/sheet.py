"""A Project Odd character."""

from typing import ClassVar

from rules.engine.character import CharacterStats, EditableField, LastSave, Section, Sheet
from rules.engine.checks import Check, Term, Test
from rules.engine.scores import Abilities
from rules.equipment.gear import is_a_charm
from rules.equipment.inventory import Inventory
from rules.equipment.items import WORN, Item
from rules.games.project_odd.data import DATA
from rules.games.project_odd.items import Arcanum
from rules.model import Note

TARGET = 10
MAX_NATURAL_SCORE = 18


class ProjectOddSheet(Sheet):
    """What is stored about a Project Odd character."""

    abilities: ClassVar[Abilities] = {"STR": "Strength", "DEX": "Dexterity", "INT": "Intelligence", "WIL": "Will"}

    expertise: Note = ""


class ProjectOddStats(CharacterStats[ProjectOddSheet]):
    """The figures that follow from a Project Odd sheet and its Arcana."""

    armor_name: ClassVar[str] = "Defence"
    last_save = LastSave(Check("WIL", "save"), spared="knocked out", target=TARGET)
    anything_hits: ClassVar[bool] = True

    @property
    def summary(self) -> str:
        return "Adventurer"

    def modifier(self, ability: str) -> int:
        return self.sheet.scores[ability] - 10

    @property
    def natural_hp(self) -> int:
        return self.sheet.scores["STR"]

    @property
    def worn_armor(self) -> int:
        """A helmet is armour like any other here, so its plus counts."""
        return super().worn_armor + sum(helmet.bonus for helmet in self.inventory.equipped("helmet"))

    @property
    def natural_armor(self) -> int:
        return self.sheet.scores["DEX"] + self.worn_armor

    @property
    def arcana(self) -> list[Arcanum]:
        return [item for item, _, _ in self.inventory.apparent if isinstance(item, Arcanum) and item.kind == "arcanum"]

    @property
    def burden(self) -> Term:
        """With the setting on, 1 off for each Arcanum whose Power is above INT."""
        heavy = sum(
            self.inventory.count(arcanum) for arcanum in self.arcana if arcanum.power > self.sheet.scores["INT"]
        )
        return Term("burden", -heavy if self.settings.switches["burden"] else 0)

    def natural_test(self, check: Check, target: int | None) -> Test:
        terms = [Term(check.name, self.modifier(check.name)), self.burden]
        if target is None:
            target = self.settings.target or TARGET
        return Test(check.title, terms, target)

    def vitals(self) -> dict[str, str]:
        return super().vitals() | {self.armor_name: f"{self.armor} (Armour {self.worn_armor})"}

    def receiving(self, item: Item, quantity: int) -> Inventory:
        """A shield or armour is worn at once, if none is yet."""
        inventory = super().receiving(item, quantity)
        is_garment = item.kind == "gear" and item.armor > 0 and not is_a_charm(item.name)
        if (item.kind in WORN or is_garment) and not inventory.equipped("armor" if is_garment else item.kind):
            return inventory.equipping(item, on=True)
        return inventory

    def sections(self) -> list[Section]:
        return [
            Section("Expertise", [self.sheet.expertise]),
            Section("Arcana", [arcanum.description for arcanum in self.arcana]),
        ]

    def warnings(self) -> list[str]:
        found = [
            f"{ability} {score} is above {MAX_NATURAL_SCORE}, which takes magic."
            for ability, score in self.sheet.scores.items()
            if score > MAX_NATURAL_SCORE
        ]
        found += [
            f"{item.name} gives no Armour until its field “armor” is set, as the game lists none."
            for item in self.inventory.equipped()
            if item.kind in ("armor", "helmet") and not item.armor + item.bonus
        ]
        if burden := self.burden.value:
            found.append(f"Burdened by Arcana above INT: {burden} on saves, attacks and damage.")
        return found

    def editable_fields(self) -> dict[str, EditableField]:
        return super().editable_fields() | {
            "expertise": self.plain_field("expertise")._replace(choices=DATA.expertises, free_text=True)
        }
