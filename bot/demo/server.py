"""Puts a referee and three players on an offline Discord, with a database that is thrown away afterwards."""

import asyncio
import webbrowser
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import discord
import simcord

from bot.app import Oddkeeper, create_bot
from bot.demo.menus import reset_menus_on_edit
from bot.demo.scene import Scene
from bot.demo.typed import run_typed_commands
from bot.hosting.run import cancel_on_sigterm
from bot.settings import Settings
from rules.engine.game import Game

SLOWEST_ANSWER = 60  # seconds; the first chart loads its libraries


async def play(game: Game, *, serve: bool, browser: bool) -> None:
    cancel_on_sigterm()
    with TemporaryDirectory(prefix="oddkeeper-demo-") as folder, suppress(asyncio.CancelledError):
        bot = create_bot(Settings.model_construct(database=Path(folder) / "demo.db"))
        try:
            async with simcord.run(bot, shard_count=1, settle_timeout=SLOWEST_ANSWER, check_errors=False) as env:
                scene = _joined(env)
                await scene.play(game)
                if serve:
                    await scene.welcome(game)
                    await _serve(bot, scene, browser=browser)
        finally:
            await bot.release()


def _joined(env: simcord.Env) -> Scene:
    env.backend.bot_user.name = "Oddkeeper"
    guild = env.create_guild("The Odd Table")
    hosts = guild.create_role("Host", permissions=discord.Permissions(manage_guild=True))
    referee = guild.add_member(env.create_user("Referee"), roles=[hosts])
    players = [guild.add_member(env.create_user(f"Player {number}")) for number in (1, 2, 3)]
    channel = guild.create_text_channel("the-dungeon", topic="Type / for the commands")
    return Scene(channel, referee, players, guide=guild.add_member(env.create_user("Guide")), env=env)


async def _serve(bot: Oddkeeper, scene: Scene, *, browser: bool) -> None:
    reset_menus_on_edit(scene)
    async with scene.env.preview(scene.channel, viewers=[scene.referee, *scene.players], layout="channel") as preview:
        print(f"\nYour turn: {preview.url}")
        print("Type /help in the box. The menu at the top switches between referee and players.")
        print("Ctrl+C ends the demo, and nothing is kept.", flush=True)
        if browser:
            await asyncio.to_thread(webbrowser.open, preview.url)
        typing = asyncio.create_task(run_typed_commands(scene, bot, preview.refresh))
        try:
            await preview.wait_closed()
        finally:
            typing.cancel()
