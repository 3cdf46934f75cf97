"""/table."""

from typing import ClassVar, TypeAlias

import discord
from discord.app_commands import Transform

from bot.cogs.random_tables import actions, autocomplete, views
from bot.cogs.random_tables.views import Component
from bot.core.button_payloads import Audience
from bot.interactions.autocomplete import Autocompleted
from bot.interactions.client import Interaction, caller_of
from bot.interactions.commands import Category, Cog, command
from bot.interactions.responding import ask, reply, typed_text, update
from bot.interactions.routing import on
from bot.interactions.secrecy import audience_of_button, reply_to
from bot.interactions.uploads import uploaded_text
from bot.replies.receipts import receipt
from rules.refusal import Refusal

TableName: TypeAlias = Transform[str, Autocompleted(autocomplete.random_table)]


class RandomTablesCog(Cog):
    """A campaign's random tables."""

    category = Category.REFEREE
    groups: ClassVar = {"table": "Random tables"}

    @command(
        "table save",
        example="name:wandering entries:2d6 goblins; an ogre",
        name="The clock rolls the one called wandering, or a place's own: wandering wilderness",
        entries="Separated by ; such as 1-3 2d6 goblins; 4 an ogre. Leave it out to paste into a form",
        file="A text or CSV file, in place of entries",
    )
    async def save(
        self,
        interaction: Interaction,
        name: TableName,
        entries: str | None = None,
        file: discord.Attachment | None = None,
    ) -> None:
        """Referee: save a random table."""
        if entries and file:
            raise Refusal("Give the table as entries or as a file, not both.")
        if file:
            await actions.require_may_save(caller_of(interaction))
            entries = await uploaded_text(file, what="table")
        if entries is not None:
            await reply(interaction, views.outcome(await actions.save(caller_of(interaction), name, entries)))
        else:
            await _show(interaction, await actions.open_form(caller_of(interaction), name))

    @command("table roll", example="name:wandering", name="Which table")
    async def roll(self, interaction: Interaction, name: TableName, secret: Audience | None = None) -> None:
        """Roll on a table."""
        drawn = await actions.roll(caller_of(interaction), name, secret=bool(secret))
        await reply_to(interaction, secret, views.drawn(*drawn, again=not secret))

    @command("table list", name="Show this one's rows")
    async def tables(self, interaction: Interaction, name: TableName | None = None) -> None:
        """Referee: list the tables, or read one."""
        found = await actions.listed(caller_of(interaction), name)
        await reply(interaction, views.listed(found) if isinstance(found, list) else views.whole(found))

    @command("table delete", example="name:wandering", name="The whole name")
    async def delete(self, interaction: Interaction, name: TableName) -> None:
        """Referee: delete a table. It asks first."""
        await reply(interaction, views.confirm_deletion(await actions.about_to_delete(caller_of(interaction), name)))


@on(Component.TABLE_FORM)
async def reopen(interaction: Interaction, payload_id: int) -> None:
    await _show(interaction, await actions.reopen_form(caller_of(interaction), payload_id))


@on(Component.TABLE_TYPED)
async def typed(interaction: Interaction, payload_id: int) -> None:
    outcome = await actions.submit(caller_of(interaction), payload_id, typed_text(interaction))
    await reply(interaction, views.outcome(outcome))


@on(Component.CONFIRM_TABLE)
async def confirm(interaction: Interaction, payload_id: int) -> None:
    await update(interaction, views.outcome(await actions.confirm(caller_of(interaction), payload_id)))


@on(Component.TABLE_ROLL)
async def roll(interaction: Interaction, name: str) -> None:
    audience = audience_of_button(interaction)
    drawn = await actions.roll(caller_of(interaction), name, secret=bool(audience), whole_name=True)
    await reply_to(interaction, audience, views.drawn(*drawn, again=True))


@on(Component.SHARE_TABLE)
async def share(interaction: Interaction, with_players: int, name: str) -> None:
    table = await actions.share(caller_of(interaction), name, with_players=bool(with_players))
    await update(interaction, views.whole(table))


@on(Component.DELETE_TABLE)
async def delete(interaction: Interaction, payload_id: int) -> None:
    await update(interaction, receipt(await actions.delete(caller_of(interaction), payload_id)))


async def _show(interaction: Interaction, form: actions.Form) -> None:
    await ask(
        interaction,
        title=form.name,
        label="One entry a line",
        example=views.EXAMPLE,
        form_id=Component.TABLE_TYPED.id(form.payload_id),
        opener_id=Component.TABLE_FORM.id(form.payload_id),
        text=form.text,
    )
