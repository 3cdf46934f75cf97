"""One piece of anything that can be carried."""

from fractions import Fraction
from typing import Annotated, Literal, Self, get_args

from pydantic import AfterValidator, Field

from rules.model import Count, Model, Name, Note, Ratio, Signed, Words
from rules.text.wording import counted

PLATE = 6  # better than no armor

Kind = Literal["gear", "weapon", "missile weapon", "ammunition", "armor", "shield", "helmet"]
WORN: tuple[Kind, ...] = ("armor", "shield", "helmet")
Trait = Literal["throwable", "two hands", "charge", "consumable", "treasure"]
Category = Literal["weapons", "armor", "food", "light", "treasure", "supplies", "gear"]
CATEGORIES: tuple[Category, ...] = get_args(Category)


class Item(Model):
    """One piece. Pieces that are equal in every field stack. No rule looks at the name or the notes."""

    # These make up `key`, so add fields with defaults, and never reorder them.
    name: Name
    base: Words = Field("", description="The listed gear that it counts as.")
    traits: Annotated[tuple[Trait, ...], AfterValidator(lambda traits: tuple(sorted(set(traits))))] = ()
    kind: Kind = "gear"
    size: Literal["", "light", "medium", "heavy"] = ""
    weight: Ratio = Field(Fraction(0), description="Of one piece, in the game's unit.")
    value: Ratio = Field(Fraction(0), description="Of one piece, in copper.")
    damage: Words = ""
    armor: Signed = 0
    bonus: Signed = 0
    pierce: Count = Field(0, description="Bonus to hit armor that is `pierce_from` or more better than none.")
    pierce_from: Count = 0
    charges: Count | None = None
    light: Count = Field(0, description="Minutes of light left in it.")
    flame: Literal["", "lit", "out"] = ""
    use: Literal["", "food", "torch", "lantern", "oil"] = ""
    heals: Words = ""
    notes: Note = ""
    secret: Note = Field("", description="For referees only.")

    @property
    def key(self) -> str:
        """JSON that tells it from every unlike item."""
        return self.model_dump_json(exclude_defaults=True)

    @property
    def as_seen(self) -> Self:
        """What players know of it."""
        return self.with_secret("")

    def with_secret(self, secret: str) -> Self:
        return self if secret == self.secret else self.replace(secret=secret)

    def simplest(self) -> "Item":
        """A game's subclass gives a plain item here, if it has none of the added fields."""
        return self

    def having(self, *traits: Trait) -> Self:
        return self.replace(traits=(*self.traits, *traits))

    @property
    def is_treasure(self) -> bool:
        """It sells for its whole value, where used gear fetches half."""
        return "treasure" in self.traits

    @property
    def is_precious(self) -> bool:
        """Magic or treasure, which is not to be used up as a plain one is."""
        return bool(self.powers or self.bonus or self.is_treasure)

    @property
    def is_ration(self) -> bool:
        """Food that the passing days may eat."""
        return self.use == "food" and not self.is_precious

    @property
    def category(self) -> Category:
        if self.is_treasure:
            return "treasure"
        if self.kind in WORN:
            return "armor"
        if self.damage or self.kind == "ammunition":
            return "weapons"
        if self.use:
            return "food" if self.use == "food" else "light"
        return "supplies" if "consumable" in self.traits else "gear"

    @property
    def label(self) -> str:
        marks = self.marks
        return f"{self.name} ({', '.join(marks)})" if marks else self.name

    @property
    def marks(self) -> list[str]:
        """What tells it from a fresh one."""
        marks = []
        if self.bonus and f"{self.bonus:+}" not in self.name:
            marks.append(f"{self.bonus:+}")
        if self.charges is not None:
            marks.append(counted(self.charges, "charge"))
        if self.flame:
            marks.append(f"{self.flame}, {self.light} min left")
        return marks

    @property
    def powers(self) -> str:
        """The magic that it holds, in a game whose items hold any."""
        return ""

    @property
    def potency(self) -> str:
        """In a word or two, where the game rates its magic."""
        return ""

    @property
    def statistics(self) -> list[str]:
        figures = [f"counts as {self.base}"] if self.base and self.base != self.name else []
        if self.damage:
            figures.append(self.damage)
        if self.armor:
            figures.append(f"armor {self.armor:+}")
        if self.armor and self.bonus and self.kind in ("armor", "shield"):
            figures.append(f"{self.armor + self.bonus:+} in all")
        if self.heals:
            figures.append(f"heals {self.heals}")
        if self.pierce:
            pierced = "chain or better" if self.pierce_from < PLATE else "plate"
            figures.append(f"{self.pierce:+} to hit {pierced}")
        # A listed item's notes say its traits in better words, and nobody needs telling that food is eaten.
        figures += [
            trait for trait in self.traits if trait not in self.notes and not (trait == "consumable" and self.base)
        ]
        return figures
