"""Wires the bot together."""

import asyncio
import logging
from contextlib import AsyncExitStack

import discord
from discord import app_commands

from bot.cogs.aftermath.cog import AftermathCog
from bot.cogs.campaigns.cog import CampaignsCog
from bot.cogs.characters.cog import CharactersCog
from bot.cogs.checks.cog import ChecksCog
from bot.cogs.clock.cog import ClockCog
from bot.cogs.creation.cog import CreationCog
from bot.cogs.dice.cog import DiceCog
from bot.cogs.effects.cog import EffectsCog
from bot.cogs.fights.cog.board import BoardCog
from bot.cogs.fights.cog.rolls import FightsCog
from bot.cogs.health.cog import HealthCog
from bot.cogs.help.cog import HelpCog
from bot.cogs.inventory.cog import InventoryCog
from bot.cogs.journal.cog import JournalCog
from bot.cogs.magic.cog import MagicCog
from bot.cogs.monsters.cog import MonstersCog
from bot.cogs.odds.cog import OddsCog
from bot.cogs.panel.cog import PanelCog
from bot.cogs.party.cog import PartyCog
from bot.cogs.pasting.cog import PastingCog
from bot.cogs.privacy.cog import PrivacyCog
from bot.cogs.random_tables.cog import RandomTablesCog
from bot.cogs.secrets.cog import SecretsCog
from bot.cogs.transfer.cog import TransferCog
from bot.cogs.treasure.cog import TreasureCog
from bot.hosting.command_sync import sync_commands
from bot.hosting.tasks import Tasks
from bot.interactions.client import Client, Interaction
from bot.interactions.commands import add_cogs
from bot.interactions.routing import Tree, route_component
from bot.settings import Settings
from bot.store.database import Database
from bot.store.files import maintenance
from rules.dice import Throw, entropy

log = logging.getLogger("oddkeeper")

LAST_ANSWERS = 3  # seconds that a stopping bot gives to answers under way
discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False  # there is no voice here

COGS = (
    DiceCog,
    OddsCog,
    CreationCog,
    CharactersCog,
    PanelCog,
    PastingCog,
    BoardCog,
    FightsCog,
    AftermathCog,
    HealthCog,
    EffectsCog,
    ChecksCog,
    MagicCog,
    InventoryCog,
    PartyCog,
    TreasureCog,
    ClockCog,
    MonstersCog,
    RandomTablesCog,
    CampaignsCog,
    SecretsCog,
    TransferCog,
    JournalCog,
    PrivacyCog,
    HelpCog,
)
# Answers need no permission. These let the bot post the public half of a private answer, and edit a call's message.
PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, embed_links=True
)


class Oddkeeper(Client):
    """The bot, with its features, its database and its background tasks."""

    def __init__(self, settings: Settings, throw: Throw) -> None:
        super().__init__(
            throw,
            settings.backup_days,
            command_prefix=(),
            help_command=None,
            tree_cls=Tree,
            intents=discord.Intents(guilds=True),
            max_messages=None,
            shard_count=settings.shard_count,
            shard_ids=settings.shard_ids,
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        self.settings = settings
        self._to_release = AsyncExitStack()

    async def setup_hook(self) -> None:
        log.info("Invite the bot: %s", discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS))
        await asyncio.to_thread(maintenance.prepare, self.settings.database)
        self.database = await Database.open(self.settings.database)
        self._to_release.push_async_callback(self.database.close)
        log.info("The database is %s", self.settings.database)
        tasks = Tasks(self.database, self.settings)
        self._to_release.callback(tasks.stop)
        await self.add_commands()
        if self.settings.leads:
            await sync_commands(self)

    async def add_commands(self) -> None:
        await add_cogs(self, COGS)

    async def on_interaction(self, interaction: Interaction) -> None:
        await route_component(interaction)

    async def close(self) -> None:
        self.stopping = True
        try:
            if working := [task for task in self.working if not task.done()]:
                await asyncio.wait(working, timeout=LAST_ANSWERS)
            await super().close()
        finally:
            await self.release()

    async def release(self) -> None:
        """Finish the writes that are waiting, and let go of the database."""
        self.worker.close()
        await self._to_release.aclose()


def create_bot(settings: Settings, throw: Throw = entropy) -> Oddkeeper:
    """A bot that has not yet logged in."""
    return Oddkeeper(settings, throw)
