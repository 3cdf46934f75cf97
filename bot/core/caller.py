"""Who is asking, and where."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple, ParamSpec, TypeVar

from bot.core.premises import Premises
from bot.store.campaigns import Campaign
from bot.store.database import Database
from bot.store.records import Character
from bot.store.rolls import PastRoll
from rules.dice import Throw

P = ParamSpec("P")
T = TypeVar("T")

DICE_REMEMBERED = 100  # of one roll
TEXT_REMEMBERED = 120


class Undoable(NamedTuple):
    """An entry of the journal that can be taken back."""

    entry_id: int
    needs_referee: bool


@dataclass(slots=True)
class Caller:
    """Who is behind one interaction, where, and with what permissions."""

    database: Database
    chance: Throw
    user_id: int
    user_name: str = ""
    guild_id: int | None = None  # None in a DM, or in a server that the bot has not joined
    channel_id: int = 0
    home_channel_id: int = 0  # a thread's parent, or else the channel itself
    has_role: Callable[[int], bool] = lambda _: False
    manages_server: bool = False
    manages_channel: bool = False
    foreign_guild_id: int | None = None  # the server, if it is one that the bot has not joined
    # What the interaction's actions have come across, which its answer must respect:
    met_hidden_npc: bool = False
    refereed_campaign_id: int | None = None
    undoable: Undoable | None = None
    footnote: str = ""  # how an option was read, where the answer would not show it
    asides: list[str] = field(default_factory=list)  # for a referee's eyes, after the table's answer
    stale_messages: set[tuple[str, int]] = field(default_factory=set)  # live ones, by kind and id
    premises: Premises = field(default_factory=Premises)
    abandoned: bool = False  # Discord will take no answer
    _throws: list[tuple[int, list[int]]] = field(default_factory=list)
    _counted: int = 0

    def throw(self, count: int, sides: int) -> list[int]:
        faces = self.chance(count, sides)
        if self._counted < DICE_REMEMBERED:
            self._throws.append((sides, faces[: DICE_REMEMBERED - self._counted]))
            self._counted += count
        return faces

    async def compute(self, job: Callable[P, T], /, *args: P.args, **options: P.kwargs) -> T:
        """For work that may be long, and needs no database: in a thread, and in the server's turn."""
        return await self.database.turns.compute(self.guild_id, partial(job, *args, **options))

    def remember(self, text: str, character: Character | None = None, *, dice: str | None = None) -> None:
        """Put the dice thrown so far into the history that `/rolls` shows. Never call this for a secret."""
        if self.guild_id is not None and not self.met_hidden_npc:
            text = text if len(text) <= TEXT_REMEMBERED else f"{text[:TEXT_REMEMBERED]}…"
            roll = PastRoll(self.user_id, character.id if character else None, text, throws=self._throws, dice=dice)
            self.database.roll_buffer.add(self.guild_id, self.home_channel_id, roll)
        self._throws, self._counted = [], 0

    def referees(self, campaign: Campaign) -> bool:
        """Manage Server counts only while there is no referee, so an admin who plays sees no secrets."""
        if not campaign.referees and not campaign.referee_roles:
            return self.manages_server
        return self.user_id in campaign.referees or any(map(self.has_role, campaign.referee_roles))
