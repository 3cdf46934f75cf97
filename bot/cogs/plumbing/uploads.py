"""Imports, of a character or a campaign."""

import discord

from bot.cogs.plumbing.answer import reply, update
from bot.cogs.plumbing.client import Interaction, seat
from bot.cogs.plumbing.deadline import UNREACHABLE
from bot.cogs.plumbing.pace import require_pace
from bot.cogs.plumbing.routing import on
from bot.play.files import importing
from bot.play.files.packing import require_size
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
async def replace(interaction: Interaction, kind: str, slip_id: int, fingerprint: int) -> None:
    require_pace(interaction)
    caller = seat(interaction)
    step = await importing.confirm(caller, importing.Consent(kind, slip_id, fingerprint))
    if isinstance(step, importing.Replacement):
        await update(interaction, files.imported(step))
        return
    await update(interaction, files.copy_coming(step))  # without its buttons, so that it isn't pressed twice
    try:
        await reply(interaction, files.copy(step))
    except UNREACHABLE:
        await update(interaction, files.copy_failed(step))
        return
    await update(interaction, files.imported(await importing.finish(caller, step)))


@on(Press.CANCEL_IMPORT)
async def cancel(interaction: Interaction, slip_id: int) -> None:
    await importing.cancel(seat(interaction), slip_id)
    await update(interaction, files.cancelled())
