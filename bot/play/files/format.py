"""What an exported file holds. A released version must always be readable."""

from collections import Counter
from datetime import datetime
from typing import Annotated, Any, Generic, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from bot.play.characters import PORTRAIT
from bot.play.random_tables import MOST_TABLES
from bot.store.calls import Terms, Wound
from bot.store.journal import Shift, State
from bot.store.records import Character, Holder, Status
from rules.creation import Draft
from rules.d20 import Result
from rules.game import Game
from rules.hero import House, S
from rules.items import WORN, Item, Pack, Stack
from rules.model import LARGEST_NUMBER, Count, Model, Name, Note, Ratio
from rules.money import Purse
from rules.random_tables.table import RandomTable

VERSION = 2
MAX_ROLLS = 1000  # as many as a campaign remembers
MAX_ANSWERS = 1000


def _fits_discord(text: str) -> str:
    if int(text) >= 2**63:
        raise ValueError("should be one of Discord's ids")
    return text


# As text, since JavaScript and spreadsheets round numbers this long.
DiscordId = Annotated[str, Field(pattern=r"^[1-9][0-9]{0,18}$"), AfterValidator(_fits_discord)]


class Coins(Model):
    gp: Count
    sp: Count
    cp: Count


class ItemRecord(Item):
    quantity: Annotated[int, Field(ge=1, le=LARGEST_NUMBER)]
    equipped: bool = False


def _one_of_each(items: list[ItemRecord]) -> list[ItemRecord]:
    if len({tuple(vars(each).values())[:-2] for each in items}) < len(items):
        raise ValueError("should list each item once, with its quantity")
    if max(Counter(each.kind for each in items if each.equipped and each.kind in WORN).values(), default=0) > 1:
        raise ValueError("should have at most one armor, one shield and one helmet equipped")
    return items


class HolderRecord(Model):
    name: Name
    coins: Coins
    items: Annotated[list[ItemRecord], AfterValidator(_one_of_each)]

    @staticmethod
    def fields_of(holder: Holder) -> dict[str, Any]:
        stacks = holder.pack.stacks
        items = [ItemRecord.model_construct(**vars(item), quantity=count, equipped=on) for item, count, on in stacks]
        return {"name": holder.name, "coins": Coins(**holder.pack.purse._asdict()), "items": items}

    def pack(self) -> Pack:
        stacks = (
            Stack(
                Item.model_construct(**{name: vars(each)[name] for name in Item.model_fields}),
                each.quantity,
                each.equipped,
            )
            for each in self.items
        )
        return Pack(tuple(stacks), Purse(self.coins.gp, self.coins.sp, self.coins.cp))


class ContainerRecord(HolderRecord):
    capacity: Ratio | None = None


class CharacterRecord(HolderRecord, Generic[S]):
    player: DiscordId
    status: Status
    hireling: bool = False
    chosen: Count = Field(description="A player's highest is their active character; 0 is never active.")
    notes: Note = ""
    portrait: Annotated[str, Field(pattern=f"^({PORTRAIT})?$")] = ""
    hidden: bool = Field(False, description="An NPC whom the players have not met.")
    sheet: S

    @model_validator(mode="after")
    def _hidden_outside_the_party(self) -> Self:
        if self.hidden and self.status == "party":
            raise ValueError("should not be both hidden and in the party")
        return self

    @staticmethod
    def fields_of(holder: Holder) -> dict[str, Any]:
        assert isinstance(holder, Character)
        facts = {
            name: getattr(holder, name) for name in ("status", "hireling", "chosen", "notes", "portrait", "hidden")
        }
        return HolderRecord.fields_of(holder) | facts | {"player": str(holder.player_id), "sheet": holder.hero.sheet}


class EntryRecord(Model):
    """A line of the log. Once imported, it can be read but not undone."""

    at: Annotated[int, Field(ge=0, lt=10**11, description="Seconds since 1970.")]
    user: DiscordId | None
    user_name: Note
    summary: str
    shifts: list[Shift]
    secret: bool
    state: State
    about: list[tuple[Name | None, DiscordId | None]] = Field(description="Holders, if still here, and their players.")
    referees_only: bool = Field(False, description="It names an NPC whom the players had not met.")


class AnswerRecord(Model):
    character: Name
    chance: Annotated[int, Field(ge=0, le=100, description="Percent.")]
    result: Result | None = None
    wound: Wound | None = None


class CallRecord(Model):
    """Its message stays behind, since a file must not be able to point the bot at one."""

    channel: DiscordId
    terms: Terms
    opened_at: Count = Field(description="On the campaign's clock.")
    hidden: bool = False
    closed: bool = False
    expired: bool = False
    withdrawn: bool = False
    answers: Annotated[list[AnswerRecord], Field(max_length=MAX_ANSWERS)]


class DraftRecord(Model):
    """An unfinished character."""

    maker: DiscordId
    player: DiscordId
    draft: Draft


class RollRecord(Model):
    user: DiscordId
    character: Name | None = None
    text: Note
    throws: list[tuple[Count, list[Count]]] = Field(description="Sides, and the faces that they showed.")
    dice: str | None = Field(None, description="As typed, if it was a free roll.")

    @model_validator(mode="after")
    def _faces_are_on_their_dice(self) -> Self:
        if not all(1 <= face <= sides for sides, faces in self.throws for face in faces):
            raise ValueError("should show only faces that its dice have")
        return self


class File(Model):
    version: Literal[1, 2]
    game: str
    exported: datetime


class CharacterFile(File, Generic[S]):
    format: Literal["oddkeeper-character"]
    character: CharacterRecord[S]


class CampaignFile(File, Generic[S]):
    format: Literal["oddkeeper-campaign"]
    name: Name
    settings: House
    referees: Annotated[list[DiscordId], Field(max_length=1000)]
    referee_roles: Annotated[list[DiscordId], Field(max_length=1000)]
    clock: Count = Field(description="Minutes since the campaign began.")
    characters: list[CharacterRecord[S]]
    containers: list[ContainerRecord] = Field(description="The stash is one of them.")
    tables: Annotated[list[RandomTable], Field(max_length=MOST_TABLES)]
    calls: list[CallRecord] = Field([], description="Oldest first.")
    drafts: list[DraftRecord] = Field([], description="One at most for each maker and player.")
    rolls: list[RollRecord] = Field([], max_length=MAX_ROLLS, description="Oldest first.")
    log: list[EntryRecord] = Field(description="Oldest first.")


def for_game(shape: Any, game: Game) -> Any:
    """One of the generic shapes above, with this game's sheet."""
    return shape[game.sheet]
