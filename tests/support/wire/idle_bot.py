"""A bot that does no work of its own: the yardstick for load."""

import os
import signal

import discord
from discord.ext import commands

ANSWER = "You rolled 4."


@discord.app_commands.command(description="Roll dice.")
async def roll(interaction: discord.Interaction, dice: str = "d6"):
    await interaction.response.send_message(ANSWER)


class IdleBot(commands.AutoShardedBot):
    """Answers /roll with a fixed text."""

    def __init__(self):
        super().__init__(commands.when_mentioned, intents=discord.Intents(guilds=True), max_messages=None)
        self.tree.add_command(roll)

    async def setup_hook(self):
        self.loop.add_signal_handler(signal.SIGTERM, lambda: self.loop.create_task(self.close()))
        await self.tree.sync()


def main():
    IdleBot().run(os.environ["DISCORD_TOKEN"])
