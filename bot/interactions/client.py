"""What the cogs need from the bot that runs them."""

import asyncio
from collections import OrderedDict, deque
from copy import copy
from dataclasses import dataclass
from types import SimpleNamespace
from typing import Any, NamedTuple, TypeAlias
from weakref import WeakSet

import discord
from cachetools import TTLCache
from discord.ext import commands

from bot.core.caller import Caller
from bot.core.premises import Premises
from bot.core.questions import Reading
from bot.core.shared_cache import SharedCache
from bot.core.worker import Worker
from bot.replies.reply import Reply
from bot.store.database import Database
from rules.dice import Throw

MINUTE = 60  # seconds
REMEMBERED_INTERACTIONS = 5000


class PagedReply(NamedTuple):
    """A long answer whose pages can still be turned."""

    reply: Reply
    pages: list[str]
    refereed_campaign_id: int | None  # if it was shown in private to a referee


class Client(commands.AutoShardedBot):
    """All that it holds in memory is bounded, and can be lost in a restart."""

    database: Database  # once it has started

    def __init__(self, throw: Throw, backup_days: int, **options: Any) -> None:
        super().__init__(**options)
        self.throw, self.backup_days = throw, backup_days
        self.worker = Worker()
        self.working: WeakSet[asyncio.Task[Any]] = WeakSet()
        self.stopping = False
        # When each user last asked for something costly.
        self.costly: TTLCache[int, list[float]] = TTLCache(10_000, MINUTE)
        # Recent long answers, counted in pages.
        self.page_cache: SharedCache[str, PagedReply] = SharedCache(total=2500, share=250, seconds=6 * 60 * MINUTE)
        # What each button of a recent "Which one?" stands for.
        self.open_questions: SharedCache[str, list[tuple[Reading, Premises]]] = SharedCache(
            total=5000, share=100, seconds=60 * MINUTE
        )
        # What a user typed into a form that was refused, by the user and the form.
        self.refused_forms: SharedCache[tuple[int, str], str] = SharedCache(total=1000, share=20, seconds=10 * MINUTE)
        # Live messages that a token can still edit. Discord's last a minute longer.
        self.live_messages: SharedCache[tuple[str, int], Any] = SharedCache(total=1000, share=50, seconds=14 * MINUTE)
        # How old the latest interactions seemed on arrival. The least is the error of the host's clock.
        self.recent_ages: deque[float] = deque(maxlen=20)
        self._seen: OrderedDict[int, None] = OrderedDict()  # cachetools' FIFO is too slow for every interaction

    def is_new(self, interaction_id: int) -> bool:
        """Discord may deliver an interaction twice."""
        if interaction_id in self._seen:
            return False
        self._seen[interaction_id] = None
        if len(self._seen) > REMEMBERED_INTERACTIONS:
            self._seen.popitem(last=False)
        return True


Interaction: TypeAlias = discord.Interaction[Client]


@dataclass(slots=True)
class InteractionState:
    """What is known of one interaction while it is being answered."""

    caller: Caller | None = None
    timer: asyncio.TimerHandle | None = None  # begins the deferral, if no answer is ready in time
    deferral: asyncio.Task[bool] | None = None
    expects_public: bool = False
    answered: bool = False
    answered_privately: bool = False
    thinking: bool = False  # Discord shows "thinking…" in the answer's place
    bare_form_note: str = ""  # for the answer, if the command was given no option


def state_of(interaction: Interaction) -> InteractionState:
    state: InteractionState | None = interaction.extras.get("state")
    if state is None:
        state = interaction.extras["state"] = InteractionState()
    return state


def server_of(interaction: Interaction) -> int:
    """Whose share of the bot it uses. A user's DMs count as a server of their own."""
    return interaction.guild_id or interaction.user.id


def caller_of(interaction: Interaction) -> Caller:
    """One for each interaction, whose permissions and roles are read afresh."""
    state = state_of(interaction)
    if state.caller is None:
        state.caller = _new_caller(interaction)
    return state.caller


def _new_caller(interaction: Interaction) -> Caller:
    client, user, channel = interaction.client, interaction.user, interaction.channel
    channel_id = interaction.channel_id or 0
    # Through a user's own install, be it another user's, Discord names a server that does not have the app.
    server_has_app = interaction.is_guild_integration() or client.get_guild(interaction.guild_id or 0) is not None
    if not server_has_app or not isinstance(user, discord.Member):
        return Caller(
            client.database, client.throw, user.id, user_name=user.name, foreign_guild_id=interaction.guild_id
        )
    permissions = interaction.permissions
    return Caller(
        client.database,
        client.throw,
        user.id,
        user_name=user.display_name,
        guild_id=interaction.guild_id,
        channel_id=channel_id,
        home_channel_id=channel.parent_id if isinstance(channel, discord.Thread) else channel_id,
        has_role=lambda role_id: role_id == interaction.guild_id or _has_role(user, role_id),
        manages_server=permissions.manage_guild or permissions.administrator,
        manages_channel=permissions.manage_channels or permissions.administrator,
    )


_SERVER_WITH_EVERY_ROLE: Any = SimpleNamespace(get_role=discord.Object)


def _has_role(member: discord.Member, role_id: int) -> bool:
    """`get_role` finds only cached roles, and a server that added the commands without the bot has none cached."""
    member = copy(member)
    member.guild = _SERVER_WITH_EVERY_ROLE
    return member.get_role(role_id) is not None
