"""/char import: a pasted sheet, a text file, a spreadsheet, or an exported character."""

import discord

from bot.cogs.pasting import actions, claims, views
from bot.cogs.pasting.views import Component
from bot.cogs.transfer import actions as transfer_actions
from bot.cogs.transfer import packing
from bot.cogs.transfer import views as transfer_views
from bot.core.lengths import MAX_FORM_LENGTH, length
from bot.interactions.client import Interaction, caller_of
from bot.interactions.commands import Category, Cog, command
from bot.interactions.cooldown import require_cooldown
from bot.interactions.responding import ask, reply, typed_text, update
from bot.interactions.routing import on, picked
from bot.interactions.uploads import as_text, uploaded_bytes
from rules.refusal import Refusal


class PastingCog(Cog):
    """Characters who already exist somewhere else."""

    category = Category.CHARACTERS

    @command(
        "char import",
        example="file:party.csv",
        keywords="paste paper sheet spreadsheet csv claim",
        file="A sheet as text, a party as CSV, or a file from /char export. Leave out to paste",
    )
    async def import_character(self, interaction: Interaction, file: discord.Attachment | None = None) -> None:
        """Bring in a character or a whole party: paste a sheet, or attach a file."""
        if file is None:
            await open_form(interaction)
            return
        require_cooldown(interaction)
        caller = caller_of(interaction)
        content = await uploaded_bytes(file, what="character", max_bytes=packing.MAX_BYTES["character"])
        if packing.is_export(file.filename, content):
            await reply(
                interaction, transfer_views.imported(await transfer_actions.bring(caller, "character", content))
            )
        else:
            await reply(interaction, views.preview(await actions.begin(caller, as_text(content))))


@on(Component.OPEN)
async def open_form(interaction: Interaction) -> None:
    await _ask_for_sheet(interaction, form_id=Component.PASTED.id(), opener_id=Component.OPEN.id())


@on(Component.PASTED)
async def pasted(interaction: Interaction) -> None:
    require_cooldown(interaction)
    await reply(interaction, views.preview(await actions.begin(caller_of(interaction), typed_text(interaction))))


@on(Component.EDIT)
async def edit(interaction: Interaction, paste_id: int) -> None:
    text = await actions.text_of(caller_of(interaction), paste_id)
    if length(text) > MAX_FORM_LENGTH:
        raise Refusal(f"A form holds {MAX_FORM_LENGTH:,} characters. Edit the file, and /char import it again.")
    await _ask_for_sheet(
        interaction, form_id=Component.EDITED.id(paste_id), opener_id=Component.EDIT.id(paste_id), text=text
    )


@on(Component.EDITED)
async def edited(interaction: Interaction, paste_id: int) -> None:
    await actions.rewrite(caller_of(interaction), paste_id, typed_text(interaction))
    await _show(interaction, paste_id)


@on(Component.CHOOSE)
async def choose(interaction: Interaction, paste_id: int, version: int, place: int, key: str, value: str) -> None:
    is_form = interaction.type is discord.InteractionType.modal_submit
    text = typed_text(interaction) if is_form else value or ", ".join(picked(interaction))
    await actions.answer(caller_of(interaction), paste_id, version, place=place, key=key, text=text)
    await _show(interaction, paste_id)


@on(Component.TYPE)
async def type_answer(interaction: Interaction, paste_id: int, version: int, place: int, key: str) -> None:
    here = (paste_id, version, place, key)
    gap = (await actions.preview(caller_of(interaction), paste_id)).gap
    await ask(
        interaction,
        title="Missing from the sheet",
        label=gap.step.prompt if gap else key,
        example=gap.step.example if gap else "",
        form_id=Component.CHOOSE.id(*here, ""),
        opener_id=Component.TYPE.id(*here),
    )


@on(Component.CONFIRM)
async def confirm(interaction: Interaction, paste_id: int, version: int) -> None:
    await _finish(interaction, await actions.confirm(caller_of(interaction), paste_id, version, to_claim=False))


@on(Component.OFFER)
async def offer(interaction: Interaction, paste_id: int, version: int) -> None:
    await _finish(interaction, await actions.confirm(caller_of(interaction), paste_id, version, to_claim=True))


@on(Component.CANCEL)
async def cancel(interaction: Interaction, paste_id: int) -> None:
    await actions.cancel(caller_of(interaction), paste_id)
    await update(interaction, views.cancelled())


@on(Component.CLAIM)
async def claim(interaction: Interaction, character_id: int, keeper_id: int, first_id: int, last_id: int) -> None:
    caller = caller_of(interaction)
    card = await claims.claim(caller, character_id, keeper_id=keeper_id, first_id=first_id, last_id=last_id)
    await update(interaction, views.claim_card(card))


async def _ask_for_sheet(interaction: Interaction, *, form_id: str, opener_id: str, text: str = "") -> None:
    await ask(
        interaction,
        title="Paste a sheet",
        label="One sheet, several, or a spreadsheet's rows",
        example=views.EXAMPLE,
        form_id=form_id,
        opener_id=opener_id,
        text=text,
    )


async def _show(interaction: Interaction, paste_id: int) -> None:
    await update(interaction, views.preview(await actions.preview(caller_of(interaction), paste_id)))


async def _finish(interaction: Interaction, step: actions.Arrival | actions.Preview) -> None:
    await update(interaction, views.arrived(step) if isinstance(step, actions.Arrival) else views.preview(step))
