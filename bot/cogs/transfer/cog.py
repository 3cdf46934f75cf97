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

_LATER = "Only if the export came in parts"


class TransferCog(Cog):
    """Characters and campaigns, to files and back."""

    category = Category.CAMPAIGNS

    @command("char export", category=Category.CHARACTERS)
    async def export_character(self, interaction: Interaction, character: OwnCharacter | None = None) -> None:
        """Get a character as a file, with their gear and coins."""
        require_cooldown(interaction)
        for part in views.exported(await exporting.character(caller_of(interaction), character)):
            await reply(interaction, part)

    @command("campaign export")
    async def export_campaign(self, interaction: Interaction) -> None:
        """Referee: get the whole campaign as a file."""
        require_cooldown(interaction)
        for part in views.exported(await exporting.campaign(caller_of(interaction))):
            await reply(interaction, part)

    @command(
        "campaign import",
        example="file:campaign.json",
        file="From /campaign export",
        part2=_LATER,
        part3=_LATER,
        part4=_LATER,
        part5=_LATER,
    )
    async def import_campaign(
        self,
        interaction: Interaction,
        file: discord.Attachment,
        part2: discord.Attachment | None = None,
        part3: discord.Attachment | None = None,
        part4: discord.Attachment | None = None,
        part5: discord.Attachment | None = None,
    ) -> None:
        """Bring a campaign into this channel from a file. It asks before replacing one."""
        require_cooldown(interaction)
        content = await _joined([part for part in (file, part2, part3, part4, part5) if part])
        await reply(interaction, views.imported(await actions.bring(caller_of(interaction), "campaign", content)))


async def _joined(parts: list[discord.Attachment]) -> bytes:
    order, limit = packing.order_of_parts([part.filename for part in parts]), packing.MAX_BYTES["campaign"]
    return b"".join([await uploaded_bytes(parts[place], what="campaign", max_bytes=limit) for place in order])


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
        for part in views.copy(step.copy):
            await reply(interaction, part)
    except UNREACHABLE:
        await update(interaction, views.copy_failed(step))
        return
    await update(interaction, views.imported(await actions.finish(caller, step)))


@on(Component.CANCEL_IMPORT)
async def cancel(interaction: Interaction, payload_id: int) -> None:
    await actions.cancel(caller_of(interaction), payload_id)
    await update(interaction, views.cancelled())
