"""/log and /undo."""

from typing import TypeAlias

from discord.app_commands import Transform

from bot.cogs.journal import actions, autocomplete, undo, views
from bot.cogs.journal.views import Component
from bot.core import options
from bot.core.results import ActionResult
from bot.interactions.autocomplete import AnyHolder, Autocompleted
from bot.interactions.client import Interaction, caller_of
from bot.interactions.commands import Category, Cog, command
from bot.interactions.responding import reply, update
from bot.interactions.routing import on
from bot.replies.components import SharedComponent
from bot.replies.receipts import receipt
from bot.store.journal import NEWEST

EntryNumber: TypeAlias = Transform[str, Autocompleted(autocomplete.entry)]


class JournalCog(Cog):
    """Who changed what, and taking it back."""

    category = Category.RECORDS

    @command("log", example="character:Brenna", character="Only this character's, or a container's")
    async def log(self, interaction: Interaction, character: AnyHolder | None = None) -> None:
        """Show who changed what."""
        await reply(interaction, views.page(await actions.page(caller_of(interaction), character)))

    @command("undo", entry="An entry of the log; your latest if left out")
    async def undo(self, interaction: Interaction, entry: EntryNumber | None = None) -> None:
        """Take back your last change. A referee can take back anyone's."""
        await _undo(interaction, options.entry_number(entry))


@on(Component.LOG)
async def turn_log(interaction: Interaction, holder_id: int, before: int) -> None:
    await update(
        interaction, views.page(await actions.page(caller_of(interaction), holder_id, before), newest=before == NEWEST)
    )


@on(SharedComponent.UNDO)
async def undo_entry(interaction: Interaction, entry_id: int) -> None:
    await _undo(interaction, entry_id)


@on(Component.REDO)
async def redo(interaction: Interaction, undo_id: int) -> None:
    await reply(interaction, receipt(await undo.redo(caller_of(interaction), undo_id)))


async def _undo(interaction: Interaction, entry_id: int | None) -> None:
    outcome = await undo.undo(caller_of(interaction), entry_id)
    await reply(interaction, views.undone(outcome) if isinstance(outcome, ActionResult) else views.which_undo(outcome))
