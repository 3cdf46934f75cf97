"""Wires the bot together."""

import asyncio
import logging
from typing import Any

import discord
from discord import app_commands

from bot.chores import Chores
from bot.cogs import COGS
from bot.cogs.plumbing.client import Client, Interaction
from bot.cogs.plumbing.routing import Tree, route_control
from bot.command_sync import sync_commands
from bot.settings import Settings
from bot.store import upkeep
from bot.store.database import Database
from rules.dice import Throw, entropy

log = logging.getLogger("oddkeeper")

LAST_ANSWERS = 3  # seconds that a stopping bot gives to answers under way
discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False  # there is no voice here

CONTROLS = (discord.InteractionType.component, discord.InteractionType.modal_submit)
# Answers need no permission. These let a call's message catch up after its interaction has expired.
PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, embed_links=True
)


class Oddkeeper(Client):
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
        self._chores: Chores | None = None

    async def setup_hook(self) -> None:
        log.info("Invite the bot: %s", discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS))
        await asyncio.to_thread(upkeep.prepare, self.settings.database)
        self.database = await Database.open(self.settings.database)
        log.info("The database is %s", self.settings.database)
        self._chores = Chores(self.database, self.settings)
        await self.add_commands()
        if self.settings.leads:
            await sync_commands(self)

    async def add_commands(self) -> None:
        for cog in COGS:
            await self.add_cog(cog(), override=True)

    def dispatch(self, event: str, /, *args: Any, **options: Any) -> None:
        # Commands reach the tree without this event, which would cost each of them a task.
        if event != "interaction" or args[0].type in CONTROLS:
            super().dispatch(event, *args, **options)

    async def on_interaction(self, interaction: Interaction) -> None:
        await route_control(interaction)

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
        if self._chores:
            chores, self._chores = self._chores, None
            chores.stop()
            await self.database.close()


def create_bot(settings: Settings, throw: Throw = entropy) -> Oddkeeper:
    """A bot that has not yet logged in."""
    return Oddkeeper(settings, throw)
