"""Runs commands that were typed whole. The page posts those as chat, where Discord's own client would run them."""

import asyncio
import re
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

import discord
from discord import app_commands
from simcord import MemberActor, ResponseMessage, SetupError

from bot.demo.scene import Scene
from bot.interactions.client import Client
from bot.interactions.commands import commands_by_category
from rules.refusal import Refusal
from rules.text.markdown import escape
from rules.text.names import pick

LOOK_SECONDS = 0.15
_PEOPLE = (discord.AppCommandOptionType.user, discord.AppCommandOptionType.mentionable)
_BOOLEANS = {"true": True, "false": False}

Command = app_commands.Command[Any, ..., Any]


def read_command(text: str, commands: dict[str, Command]) -> tuple[str, dict[str, object]]:
    """`/roll 2d6+1`, or `/call ability:DEX half:True`."""
    words = text.removeprefix("/").split()
    name = next((name for size in (2, 1) if (name := " ".join(words[:size]).lower()) in commands), None)
    if name is None:
        raise Refusal("There is no such command. Type / for the list.")
    parameters = {parameter.display_name: parameter for parameter in commands[name].parameters}
    rest = " ".join(words[len(name.split()) :])
    loose, *parts = re.split(rf"(?:^| )({'|'.join(parameters) or '(?!)'}): ?", rest)
    typed = dict(zip(parts[::2], parts[1::2], strict=True))
    if len(typed) < len(parts) // 2:
        raise Refusal("That gives an option twice.")
    if loose:
        first = next(iter(parameters.values()), None)
        if first is None or first.display_name in typed or not (first.required or len(parameters) == 1):
            raise Refusal(f"Put an option's name before {loose}. /{name} has: {', '.join(parameters) or 'none'}.")
        typed[first.display_name] = loose
    return name, {option: _value(parameters[option], value) for option, value in typed.items()}


def _value(parameter: app_commands.Parameter, text: str) -> object:
    if parameter.type is discord.AppCommandOptionType.boolean:
        return _BOOLEANS.get(text.lower(), text)
    if parameter.type is discord.AppCommandOptionType.integer and re.fullmatch(r"[+-]?\d{1,15}", text):
        return int(text)
    return next((choice.value for choice in parameter.choices if choice.name.lower() == text.lower()), text)


async def run_typed_commands(scene: Scene, bot: Client, refresh: Callable[[], Awaitable[None]]) -> None:
    commands = {command.qualified_name: command for listed in commands_by_category(bot).values() for command in listed}
    actors = {actor.id: actor for actor in (scene.referee, *scene.players)}
    messages = scene.env.backend.messages[scene.channel.id]
    seen = max(messages)
    while True:
        await asyncio.sleep(LOOK_SECONDS)
        for message in [messages[number] for number in sorted(messages) if number > seen]:
            seen = message.id
            if message.content.startswith("/") and message.author_id in actors:
                actor = actors[message.author_id]
                # Discord shows nobody else what was typed, and it may hold a secret.
                await _when_free(partial(actor.delete, ResponseMessage(scene.env, message)))
                await _run(scene, actor, message.content, commands=commands)
                await _when_free(refresh)


async def _when_free(operation: Callable[[], Awaitable[None]]) -> None:
    """simcord does one thing at a time, and refuses another while the page is at work."""
    while True:
        try:
            return await operation()
        except SetupError:
            await asyncio.sleep(LOOK_SECONDS)


async def _run(scene: Scene, actor: MemberActor, text: str, *, commands: dict[str, Command]) -> None:
    try:
        name, options = read_command(text, commands)
        for parameter in commands[name].parameters:
            if parameter.type in _PEOPLE and parameter.display_name in options:
                people = {person.name: person for person in (scene.referee, *scene.players)}
                typed = str(options[parameter.display_name]).removeprefix("@")
                options[parameter.display_name] = pick(typed, people, "member")
        if (await actor.slash(scene.channel, name, **options)).modal:
            raise Refusal(f"/{name} opens a form, so pick it from the list that comes when you type /.")
    except (Refusal, SetupError) as problem:
        await _when_free(partial(scene.tell, escape(str(problem))))
