"""Exports and imports, of a character or a campaign."""

import discord

from bot.cogs.transfer import actions, exporting, packing, views
from bot.cogs.transfer.views import Component
from bot.interactions.autocomplete import OwnCharacter
from bot.interactions.client import Interaction, caller_of
from bot.interactions.commands import Category, Cog, command
from bot.interactions.cooldown import require_cooldown
from bot.interactions.deadline import UNREACHABLE
from bot.interactions.responding import reply, update
from bot.interactions.routing import on
from bot.interactions.uploads import uploaded_bytes


class TransferCog(Cog):
    """Characters and campaigns, to files and back."""

    category = Category.CAMPAIGNS

    @command("char export", category=Category.CHARACTERS)
    async def export_character(self, interaction: Interaction, character: OwnCharacter | None = None) -> None:
        """Get a character as a file, with their gear and coins."""
        require_cooldown(interaction)
        await reply(
            interaction, views.exported(await exporting.character(caller_of(interaction), character), "/char import")
        )

    @command("campaign export")
    async def export_campaign(self, interaction: Interaction) -> None:
        """Referee: get the whole campaign as a file."""
        require_cooldown(interaction)
        await reply(interaction, views.exported(await exporting.campaign(caller_of(interaction)), "/campaign import"))

    @command("campaign import", example="file:campaign.json", file="From /campaign export")
    async def import_campaign(self, interaction: Interaction, file: discord.Attachment) -> None:
        """Bring a campaign into this channel from a file. It asks before replacing one."""
        require_cooldown(interaction)
        content = await uploaded_bytes(file, what="campaign", max_bytes=packing.MAX_BYTES["campaign"])
        await reply(interaction, views.imported(await actions.bring(caller_of(interaction), "campaign", content)))


@on(Component.REPLACE)
async def confirm(interaction: Interaction, kind: str, payload_id: int, fingerprint: int) -> None:
    require_cooldown(interaction)
    caller = caller_of(interaction)
    step = await actions.confirm(caller, actions.Consent(kind, payload_id, fingerprint))
    if isinstance(step, actions.Replacement):
        await update(interaction, views.imported(step))
        return
    await update(interaction, views.copy_coming(step))  # without its buttons, so that it isn't pressed twice
    try:
        await reply(interaction, views.copy(step))
    except UNREACHABLE:
        await update(interaction, views.copy_failed(step))
        return
    await update(interaction, views.imported(await actions.finish(caller, step)))


@on(Component.CANCEL_IMPORT)
async def cancel(interaction: Interaction, payload_id: int) -> None:
    await actions.cancel(caller_of(interaction), payload_id)
    await update(interaction, views.cancelled())
