"""Keeps a call's message true while many players press at once."""

import logging
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass

from bot.cogs.plumbing.answer import Sent
from bot.cogs.plumbing.client import Interaction, seat
from bot.cogs.plumbing.deadline import UNREACHABLE
from bot.cogs.plumbing.message import compose
from bot.play import calls
from bot.render import calls as render

log = logging.getLogger("oddkeeper")


@dataclass
class LiveCall:
    sent: Sent | None = None  # through the latest interaction that touched the message
    in_flight: int = 0
    stale: bool = False


@asynccontextmanager
async def changing(interaction: Interaction, call_id: int) -> AsyncIterator[LiveCall]:
    """Each press is answered at once, and the older answer may land last. So the last to finish edits once more."""
    recent = interaction.client.live_calls
    live = recent[call_id] = recent.get(call_id) or LiveCall()
    live.stale |= live.in_flight > 0
    live.in_flight += 1
    try:
        yield live
    finally:
        try:
            while live.stale and live.in_flight == 1:
                live.stale = False
                await _catch_up(interaction, call_id, live)
        finally:
            live.in_flight -= 1


async def redraw(interaction: Interaction, call_ids: Iterable[int]) -> None:
    """For calls that something else has changed, such as the clock or an undo."""
    for call_id in call_ids:
        async with changing(interaction, call_id) as live:
            live.stale = True


async def _catch_up(interaction: Interaction, call_id: int, live: LiveCall) -> None:
    view, client = await calls.look(seat(interaction), call_id), interaction.client
    message = compose(interaction, render.call(view), editing=True)
    if live.sent:
        try:
            await live.sent.edit(**message)
            return
        except UNREACHABLE:
            live.sent = None
    if view.call.message_id:
        with suppress(*UNREACHABLE):
            channel = client.get_partial_messageable(view.call.channel_id)  # this takes permission, as no token does
            await channel.get_partial_message(view.call.message_id).edit(**message)
            return
    log.info("Call %s can't be edited now. It catches up at its next press.", call_id)
