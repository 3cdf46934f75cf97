"""Posting a board, and keeping it true."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import replace

from bot.cogs.fights import board
from bot.cogs.fights.board import BoardView
from bot.cogs.fights.views import board as views
from bot.core.caller import Caller
from bot.interactions import live
from bot.interactions.client import Interaction, caller_of
from bot.interactions.responding import reply, update
from bot.replies.reply import Reply
from bot.store.boards import BOARD
from rules.refusal import Refusal


@live.draws(BOARD)
async def draw(caller: Caller, board_id: int) -> live.Drawing:
    view = await board.look(caller, board_id)
    return live.Drawing(views.board(view), view.round.fight.channel_id, view.board.message_id)


async def post(interaction: Interaction, view: BoardView, *, after: Reply | None = None) -> None:
    """Anyone can read the options of a command that is answered in public, so figures need a private answer first."""
    message = views.board(view)
    async with live.changing(interaction, BOARD, view.board.id) as card:
        sent = card.sent = await reply(interaction, replace(after, then=message) if after else message)
    # Only so that the message can be edited after a restart. The fight stands without it.
    with suppress(Exception):
        if sent.message_id:
            await board.posted(caller_of(interaction), view.board.id, sent.message_id)


@asynccontextmanager
async def pressing(interaction: Interaction, board_id: int) -> AsyncIterator[live.LiveMessage]:
    """Around a press on a board. A refused one redraws it too, which resets its menu, or removes an old one's."""
    async with live.changing(interaction, BOARD, board_id) as card:
        try:
            yield card
        except Refusal:
            await redraw(interaction, card, await board.look(caller_of(interaction), board_id))
            raise


async def redraw(interaction: Interaction, card: live.LiveMessage, view: BoardView, *, page: int = 0) -> None:
    try:
        card.sent = await update(interaction, views.board(view, page))
    except Exception:
        card.stale = True
        raise
