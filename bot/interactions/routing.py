"""Takes each interaction to its handler, once.

A button's id names its handler and carries its arguments, so every button and form outlives a restart.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import nullcontext
from inspect import signature
from typing import Any, TypeVar

import discord
from discord import app_commands

from bot.interactions import deadline, errors, live
from bot.interactions.client import Client, Interaction
from bot.interactions.responding import keeping_refused_text
from bot.replies.components import ComponentId
from rules.refusal import Refusal

COMPONENTS = (discord.InteractionType.component, discord.InteractionType.modal_submit)
Handler = TypeVar("Handler", bound=Callable[..., Awaitable[None]])


HANDLERS: dict[str, tuple[Callable[..., Awaitable[None]], list[Callable[[str], Any]]]] = {}


def on(component: ComponentId) -> Callable[[Handler], Handler]:
    """The handler's parameters after the interaction, each an int or a str, are read from the id.

    One that is added later needs a default, for the components that are posted already.
    """

    def register(handler: Handler) -> Handler:
        if component in HANDLERS:
            raise ValueError(f"Two components have the id {component}.")
        _, *arguments = signature(handler).parameters.values()
        HANDLERS[component] = handler, [argument.annotation for argument in arguments]
        return handler

    return register


def picked(interaction: Interaction) -> list[str]:
    """What was chosen, if the component was a menu."""
    data: Any = interaction.data
    return list(data.get("values", ()))


async def _admit(interaction: Interaction) -> bool:
    if interaction.client.stopping or not interaction.client.is_new(interaction.id):
        return False
    if task := asyncio.current_task():
        interaction.client.working.add(task)
    return interaction.type is discord.InteractionType.autocomplete or await deadline.start(interaction)


async def route_component(interaction: Interaction) -> None:
    if interaction.type not in COMPONENTS or not await _admit(interaction):
        return
    data: Any = interaction.data
    name, _, rest = data["custom_id"].partition(":")
    try:
        if name not in HANDLERS:
            raise Refusal("That button is from another version of the bot. Run the command again.")
        handler, readers = HANDLERS[name]
        parts = rest.split(":", len(readers) - 1) if readers else []
        is_form = interaction.type is discord.InteractionType.modal_submit
        with keeping_refused_text(interaction, data["custom_id"]) if is_form else nullcontext():
            await handler(interaction, *(read(part) for read, part in zip(readers, parts, strict=False)))
        await live.redraw_stale(interaction)
    except Exception as error:
        await errors.explain(interaction, error)


class Tree(app_commands.CommandTree[Client]):
    """Admits slash commands as components are admitted, and explains their errors."""

    async def interaction_check(self, interaction: Interaction, /) -> bool:
        return await _admit(interaction)

    async def on_error(self, interaction: Interaction, error: app_commands.AppCommandError, /) -> None:
        await errors.explain(interaction, error)
