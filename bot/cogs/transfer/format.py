"""What an exported file holds. A released version must always be readable."""

from collections import Counter
from datetime import datetime
from functools import cache
from typing import Annotated, Any, Generic, Literal, Self, TypeVar

from pydantic import AfterValidator, Field, create_model, model_validator

from bot.cogs.characters.actions import PORTRAIT
from bot.cogs.random_tables.actions import MAX_TABLES
from bot.store.calls import Answer, RecordedCheck, Terms, Toll, Wound
from bot.store.fights import Act, FightState, FoeState
from bot.store.journal import LoggedChange, State
from bot.store.records import Character, Holder, Status
from rules.engine.character import CampaignSettings, S
from rules.engine.creation import Draft
from rules.engine.game import Game
from rules.equipment.inventory import Inventory, Stack
from rules.equipment.items import WORN, Item
from rules.equipment.money import Purse
from rules.foes.collection import MAX_MONSTERS
from rules.foes.monster import MAX_FOES, Monster
from rules.model import MAX_NUMBER, Count, Model, Name, Note, Ratio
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
    """A purse."""

    gp: Count
    sp: Count
    cp: Count


class Held(Model):
    """What a file says of a stack, beside its item's own facts."""

    quantity: Annotated[int, Field(ge=1, le=MAX_NUMBER)]
    equipped: bool = False


ItemRecord = TypeVar("ItemRecord", bound=Held)


@cache
def item_record(game_item: type[Item]) -> Any:
    """A game's item, with how it is held."""
    return create_model(f"{game_item.__name__}Record", __base__=(Held, game_item))


def _item_fields(record: Held) -> dict[str, Any]:
    return {name: value for name, value in vars(record).items() if name not in Held.model_fields}


def _one_of_each(items: list[Any]) -> list[Any]:
    if len({tuple(_item_fields(item).values()) for item in items}) < len(items):
        raise ValueError("should list each item once, with its quantity")
    if max(Counter(item.kind for item in items if item.equipped and item.kind in WORN).values(), default=0) > 1:
        raise ValueError("should have at most one armor, one shield and one helmet equipped")
    return items


class HolderRecord(Model, Generic[ItemRecord]):
    """What characters and containers both have."""

    name: Name
    coins: Coins
    items: Annotated[list[ItemRecord], AfterValidator(_one_of_each)]

    @staticmethod
    def fields_of(holder: Holder, game: Game) -> dict[str, Any]:
        items = [
            item_record(game.item).model_construct(**vars(item), quantity=quantity, equipped=equipped)
            for item, quantity, equipped in holder.inventory.stacks
        ]
        return {"name": holder.name, "coins": Coins(**holder.inventory.purse._asdict()), "items": items}

    def inventory(self, game: Game) -> Inventory:
        stacks = (
            Stack(game.item.model_construct(**_item_fields(record)).simplest(), record.quantity, record.equipped)
            for record in self.items
        )
        return Inventory(tuple(stacks), Purse(self.coins.gp, self.coins.sp, self.coins.cp), game.coin)


class ContainerRecord(HolderRecord[ItemRecord], Generic[ItemRecord]):
    """The stash, or a mule, cart or chest."""

    capacity: Ratio | None = None


class CharacterRecord(HolderRecord[ItemRecord], Generic[S, ItemRecord]):
    """A character, with their sheet and goods."""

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
    def fields_of(holder: Holder, game: Game) -> dict[str, Any]:
        assert isinstance(holder, Character)
        fields = {
            name: getattr(holder, name) for name in ("status", "hireling", "chosen", "notes", "portrait", "hidden")
        }
        return (
            HolderRecord.fields_of(holder, game)
            | fields
            | {"player": str(holder.player_id), "sheet": holder.stats.sheet}
        )


class EntryRecord(Model):
    """A line of the log. Once imported, it can be read but not undone."""

    at: Annotated[int, Field(ge=0, lt=10**11, description="Seconds since 1970.")]
    user: DiscordId | None
    user_name: Note
    summary: str
    shifts: list[LoggedChange]
    secret: bool
    state: State
    about: list[tuple[Name | None, DiscordId | None]] = Field(description="Holders, if still here, and their players.")
    referees_only: bool = Field(False, description="It names an NPC whom the players had not met.")


class AnswerRecord(Model):
    """One character's part in a call."""

    character: Name
    chance: Annotated[int, Field(ge=0, le=100, description="Percent.")]
    result: RecordedCheck | None = None
    wound: Wound | None = None
    other_chances: tuple[Annotated[int, Field(ge=0, le=100)], ...] = Field((), description="Of the later saves.")
    other_results: tuple[RecordedCheck, ...] = ()
    chosen: Count = Field(0, description="Which save the result is, from 0, where there was a choice.")
    toll: Toll | None = None

    @staticmethod
    def throws_of(answer: "Answer | AnswerRecord") -> dict[str, Any]:
        """All but whose it is, which a file gives by name and the database by id."""
        return {name: getattr(answer, name) for name in AnswerRecord.model_fields if name != "character"}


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


class FoeRecord(Model):
    """A foe in a fight."""

    state: FoeState
    target: Name | None = Field(None, description="The character whom the referee has it attack.")


class BlowRecord(Model):
    """One act of a character or a foe."""

    round: Count
    character: Name | None = None
    foe: Count | None = Field(None, description="Its place among the fight's foes, from 0.")
    act: Act


class FightRecord(Model):
    """A fight, without its boards."""

    channel: DiscordId
    ended: bool = False
    state: FightState
    foes: Annotated[list[FoeRecord], Field(max_length=MAX_FOES)]
    blows: list[BlowRecord] = Field([], description="Oldest first.")

    @model_validator(mode="after")
    def _blows_are_its_own(self) -> Self:
        if any(blow.foe is not None and blow.foe >= len(self.foes) for blow in self.blows):
            raise ValueError("should have no blow with a foe that it doesn't list")
        return self


class DraftRecord(Model):
    """An unfinished character."""

    maker: DiscordId
    player: DiscordId
    draft: Draft


class RollRecord(Model):
    """A past roll."""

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
    """What every exported file begins with."""

    version: Literal[1, 2]
    game: str
    exported: datetime


class CharacterFile(File, Generic[S, ItemRecord]):
    """An exported character."""

    format: Literal["oddkeeper-character"]
    character: CharacterRecord[S, ItemRecord]


class CampaignFile(File, Generic[S, ItemRecord]):
    """An exported campaign."""

    format: Literal["oddkeeper-campaign"]
    name: Name
    settings: CampaignSettings
    referees: Annotated[list[DiscordId], Field(max_length=1000)]
    referee_roles: Annotated[list[DiscordId], Field(max_length=1000)]
    clock: Count = Field(description="Minutes since the campaign began.")
    characters: list[CharacterRecord[S, ItemRecord]]
    containers: list[ContainerRecord[ItemRecord]] = Field(description="The stash is one of them.")
    tables: Annotated[list[RandomTable], Field(max_length=MAX_TABLES)]
    monsters: list[Monster] = Field([], max_length=MAX_MONSTERS, description="The campaign's own.")
    calls: list[CallRecord] = Field([], description="Oldest first.")
    fights: list[FightRecord] = Field([], description="Oldest first. One at most is open in a channel.")
    drafts: list[DraftRecord] = Field([], description="One at most for each maker and player.")
    rolls: list[RollRecord] = Field([], max_length=MAX_ROLLS, description="Oldest first.")
    log: list[EntryRecord] = Field(description="Oldest first.")


def for_game(shape: Any, game: Game) -> Any:
    """One of the generic shapes above, with this game's sheet and items."""
    return shape[item_record(game.item)] if shape is ContainerRecord else shape[game.sheet, item_record(game.item)]


# A campaign's lists, which are written and read a record at a time, as are the lists within some of their records.
HOLDER_LISTS = ("characters", "containers")
OTHER_LISTS = ("tables", "monsters", "calls", "fights", "drafts", "rolls", "log")
INNER_LISTS = {"characters": "items", "containers": "items", "fights": "blows"}
