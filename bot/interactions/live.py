"""Keeps a live message, such as a call's, true while many players press at once or other commands change it."""

import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from typing import NamedTuple

from bot.core.caller import Caller
from bot.interactions.client import Interaction, caller_of, server_of
from bot.interactions.deadline import UNREACHABLE
from bot.interactions.messages import compose
from bot.interactions.responding import Sent
from bot.replies.reply import Reply

log = logging.getLogger("oddkeeper")


class Drawing(NamedTuple):
    """A live message as it should be now, and where it is."""

    reply: Reply
    channel_id: int
    message_id: int | None


@dataclass
class LiveMessage:
    """What is known of one between presses."""

    sent: Sent | None = None  # through the latest interaction that touched it
    in_flight: int = 0
    stale: bool = False


Drawer = Callable[[Caller, int], Awaitable[Drawing]]
_DRAWERS: dict[str, Drawer] = {}


def draws(kind: str) -> Callable[[Drawer], Drawer]:
    """Registers the function that draws one kind of live message from its id."""
    return lambda drawer: _DRAWERS.setdefault(kind, drawer)


@asynccontextmanager
async def changing(interaction: Interaction, kind: str, number: int) -> AsyncIterator[LiveMessage]:
    """Each press is answered at once, and the older answer may land last. So the last to finish edits once more."""
    recent = interaction.client.live_messages
    live = recent.get((kind, number)) or LiveMessage()
    recent.put((kind, number), live, server_id=server_of(interaction))
    live.stale |= live.in_flight > 0
    live.in_flight += 1
    try:
        yield live
    finally:
        caller_of(interaction).stale_messages.discard((kind, number))
        try:
            while live.stale and live.in_flight == 1:
                live.stale = False
                await _catch_up(interaction, await _DRAWERS[kind](caller_of(interaction), number), live)
        finally:
            live.in_flight -= 1


async def redraw_stale(interaction: Interaction) -> None:
    """The messages that this interaction's actions changed, and that it has not drawn itself."""
    for kind, number in sorted(caller_of(interaction).stale_messages):
        async with changing(interaction, kind, number) as live:
            live.stale = True


async def _catch_up(interaction: Interaction, drawing: Drawing, live: LiveMessage) -> None:
    message = compose(interaction, drawing.reply, editing=True)
    if live.sent:
        try:
            await live.sent.edit(**message)
            return
        except UNREACHABLE:
            live.sent = None
    if drawing.message_id:
        with suppress(*UNREACHABLE):  # unlike an interaction's token, this takes permission
            channel = interaction.client.get_partial_messageable(drawing.channel_id)
            await channel.get_partial_message(drawing.message_id).edit(**message)
            return
    log.info("A live message can't be edited now. It catches up at its next press.")
