"""Imports, of a character or a campaign."""

import discord

from bot.cogs.plumbing.answer import reply, update
from bot.cogs.plumbing.client import Interaction, seat
from bot.cogs.plumbing.deadline import UNREACHABLE
from bot.cogs.plumbing.pace import require_pace
from bot.cogs.plumbing.routing import on
from bot.play.files import importing
from bot.play.files.reading import require_size
from bot.render import files
from bot.render.reply import Press
from rules.refusal import Refusal


async def take_upload(interaction: Interaction, kind: str, file: discord.Attachment) -> None:
    require_size(kind, file.size)
    require_pace(interaction)
    try:
        content = await file.read()
    except UNREACHABLE:
        raise Refusal("Discord would not give me that file. Attach it again.") from None
    await reply(interaction, files.imported(await importing.bring(seat(interaction), kind, content)))


@on(Press.REPLACE)
async def replace(interaction: Interaction, kind: str, slip_id: int, last_entry_id: int) -> None:
    consent = importing.Consent(slip_id, last_entry_id)
    await update(interaction, files.imported(await importing.confirm(seat(interaction), kind, consent)))
