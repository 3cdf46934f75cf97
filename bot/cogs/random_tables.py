"""/table."""

from typing import TypeAlias

from discord.app_commands import Group, Transform

from bot.cogs.plumbing.answer import ask, reply, typed_text, update
from bot.cogs.plumbing.client import Interaction, seat
from bot.cogs.plumbing.options import Cog, Hinted, command
from bot.cogs.plumbing.routing import on
from bot.cogs.plumbing.secrecy import audience_of_button, reply_to
from bot.play import hints, random_tables
from bot.play.kept import Audience
from bot.play.random_tables import Form
from bot.render import random_tables as render
from bot.render.receipts import receipt
from bot.render.reply import Press

TableName: TypeAlias = Transform[str, Hinted(hints.random_table)]


class RandomTables(Cog):
    """The referee"""

    group = Group(name="table", description="Random tables")

    @command(
        group,
        name="The clock rolls the one called wandering",
        entries="Separated by ; such as 1-3 2d6 goblins; 4 an ogre. Leave it out to paste into a form",
    )
    async def save(self, interaction: Interaction, name: TableName, entries: str | None = None) -> None:
        """Referee: save a random table."""
        if entries:
            await reply(interaction, render.saved(await random_tables.save(seat(interaction), name, entries)))
        else:
            await _show(interaction, await random_tables.open_form(seat(interaction), name))

    @command(group, name="Which table")
    async def roll(self, interaction: Interaction, name: TableName, secret: Audience | None = None) -> None:
        """Roll on a table."""
        drawn = await random_tables.roll(seat(interaction), name, secret=bool(secret))
        await reply_to(interaction, secret, render.drawn(*drawn, again=not secret))

    @command(group, "list", name="Show this one's rows")
    async def tables(self, interaction: Interaction, name: TableName | None = None) -> None:
        """Referee: list the tables, or read one."""
        found = await random_tables.listed(seat(interaction), name)
        await reply(interaction, render.listed(found) if isinstance(found, list) else render.whole(found))

    @command(group, name="The whole name")
    async def delete(self, interaction: Interaction, name: TableName) -> None:
        """Referee: delete a table. It asks first."""
        await reply(interaction, render.confirm_deletion(await random_tables.about_to_delete(seat(interaction), name)))


async def _show(interaction: Interaction, form: Form) -> None:
    await ask(
        interaction,
        title=form.name,
        label="One entry a line",
        example=render.EXAMPLE,
        form_id=Press.TABLE_TYPED.id(form.slip_id),
        opener_id=Press.TABLE_FORM.id(form.slip_id),
        text=form.text,
    )


@on(Press.TABLE_FORM)
async def reopen(interaction: Interaction, slip_id: int) -> None:
    await _show(interaction, await random_tables.reopen_form(seat(interaction), slip_id))


@on(Press.TABLE_TYPED)
async def typed(interaction: Interaction, slip_id: int) -> None:
    result = await random_tables.submit(seat(interaction), slip_id, typed_text(interaction))
    await reply(interaction, render.to_mend(result) if isinstance(result, Form) else render.saved(result))


@on(Press.TABLE_ROLL)
async def roll(interaction: Interaction, name: str) -> None:
    audience = audience_of_button(interaction)
    drawn = await random_tables.roll(seat(interaction), name, secret=bool(audience), whole_name=True)
    await reply_to(interaction, audience, render.drawn(*drawn, again=True))


@on(Press.DELETE_TABLE)
async def delete(interaction: Interaction, slip_id: int) -> None:
    await update(interaction, receipt(await random_tables.delete(seat(interaction), slip_id)))
