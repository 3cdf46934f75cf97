"""Discord waits three seconds for an answer. One that will be late is deferred, and one that is late is dropped."""

import asyncio
import logging
from collections.abc import Awaitable

import discord
from aiohttp import ClientError

from bot.interactions.client import Interaction, caller_of, state_of

log = logging.getLogger("oddkeeper")

PATIENCE = 1.5  # seconds, which leaves the rest for the network
USUAL_JITTER = 1.0  # seconds
ALREADY_ANSWERED = 40060  # after a retry: Discord took the first try, and its reply was lost
UNREACHABLE = (discord.HTTPException, ClientError, TimeoutError)


async def start(interaction: Interaction) -> bool:
    """False if the interaction can no longer be answered, as after a stall of the gateway.

    The host's clock may be wrong, so an odd age only raises the question. A deferral lets Discord settle it.
    """
    recent_ages = interaction.client.recent_ages
    age = (discord.utils.utcnow() - interaction.created_at).total_seconds()
    delay = age - min(recent_ages, default=0)
    if abs(delay) < USUAL_JITTER:
        loop = asyncio.get_running_loop()
        state_of(interaction).timer = loop.call_later(PATIENCE - max(0, delay), _defer_soon, interaction)
    elif not await _try_to_defer(interaction):
        log.warning("An interaction came too late to be answered, so it changed nothing.")
        return False
    recent_ages.append(age)
    return True


def expect_public(interaction: Interaction) -> None:
    """For a slow command with no secret in it, whose late answer can then simply replace the "thinking…"."""
    state_of(interaction).expects_public = True


async def stop(interaction: Interaction) -> None:
    state = state_of(interaction)
    if state.timer:
        state.timer.cancel()
        state.timer = None
    if state.deferral:
        deferral, state.deferral = state.deferral, None
        await deferral


async def defer(interaction: Interaction, *, private: bool) -> None:
    if interaction.message:
        await acknowledge(interaction, interaction.response.defer(), private=interaction.message.flags.ephemeral)
    else:
        await acknowledge(interaction, interaction.response.defer(ephemeral=private, thinking=True), private=private)
        state_of(interaction).thinking = True


async def acknowledge(
    interaction: Interaction, response: Awaitable[discord.InteractionCallbackResponse | None], *, private: bool
) -> int | None:
    """Send the first answer, and note its privacy, on which later ones depend. Gives the message's id."""
    sent = None
    try:
        sent = await response
    except discord.HTTPException as error:
        if error.code != ALREADY_ANSWERED:
            raise
    state = state_of(interaction)
    state.answered = True
    state.answered_privately = private
    return sent.message_id if sent else None


def is_answered(interaction: Interaction) -> bool:
    return state_of(interaction).answered


def _defer_soon(interaction: Interaction) -> None:
    state_of(interaction).deferral = asyncio.create_task(_try_to_defer(interaction))


async def _try_to_defer(interaction: Interaction) -> bool:
    try:
        # A deferral fixes a privacy before the answer is known, so it is the safe one unless told.
        await defer(interaction, private=not state_of(interaction).expects_public)
    except UNREACHABLE as error:
        caller_of(interaction).abandoned = isinstance(error, discord.NotFound)
        return False
    return True
