"""/log and /undo."""

from typing import TypeAlias

from discord.app_commands import Transform

from bot.cogs.live_calls import redraw
from bot.cogs.plumbing.answer import reply, update
from bot.cogs.plumbing.client import Interaction, seat
from bot.cogs.plumbing.options import AnyHolder, Cog, Hinted, command
from bot.cogs.plumbing.routing import on
from bot.play import amounts, hints, log, undo
from bot.render import log as render
from bot.render.receipts import receipt
from bot.render.reply import Press
from bot.store.journal import NEWEST

Entry: TypeAlias = Transform[str, Hinted(hints.entry)]


class Journal(Cog):
    """Records and help"""

    @command(character="Only this character's, or a container's")
    async def log(self, interaction: Interaction, character: AnyHolder | None = None) -> None:
        """Show who changed what."""
        await reply(interaction, render.page(await log.page(seat(interaction), character)))

    @command(entry="An entry of the log; your latest if left out")
    async def undo(self, interaction: Interaction, entry: Entry | None = None) -> None:
        """Take back your last change. A referee can take back anyone's."""
        await _undo(interaction, amounts.entry_number(entry))


@on(Press.UNDO)
async def undo_entry(interaction: Interaction, entry_id: int) -> None:
    await _undo(interaction, entry_id)


async def _undo(interaction: Interaction, entry_id: int | None) -> None:
    outcome = await undo.undo(seat(interaction), entry_id)
    if isinstance(outcome, undo.WhichUndo):
        await reply(interaction, render.which_undo(outcome))
        return
    await reply(interaction, render.undone(outcome))
    await redraw(interaction, outcome.calls)


@on(Press.REDO)
async def redo(interaction: Interaction, undo_id: int) -> None:
    redone = await undo.redo(seat(interaction), undo_id)
    await reply(interaction, receipt(redone))
    await redraw(interaction, redone.calls)


@on(Press.LOG)
async def turn_log(interaction: Interaction, holder_id: int, before: int) -> None:
    await update(
        interaction, render.page(await log.page(seat(interaction), holder_id, before), newest=before == NEWEST)
    )
