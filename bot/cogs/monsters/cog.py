"""/monster."""

from typing import ClassVar, TypeAlias

import discord
from discord.app_commands import Transform

from bot.cogs.monsters import actions, autocomplete, views
from bot.cogs.monsters.views import Component
from bot.interactions.autocomplete import Autocompleted
from bot.interactions.client import Interaction, caller_of
from bot.interactions.commands import Category, Cog, command
from bot.interactions.responding import ask, reply, typed_text, update
from bot.interactions.routing import on
from bot.interactions.uploads import uploaded_text
from bot.replies.receipts import receipt
from rules.refusal import Refusal

AnyMonster: TypeAlias = Transform[str, Autocompleted(autocomplete.any_monster)]
OwnMonster: TypeAlias = Transform[str, Autocompleted(autocomplete.own_monster)]


class MonstersCog(Cog):
    """A campaign's own monsters."""

    category = Category.REFEREE
    groups: ClassVar = {"monster": "The bestiary"}

    @command(
        "monster save",
        example="text:Cultist (HD 1, AC 7, dagger d4)",
        text="A name and statistics, as a module prints them. Leave it out to paste into a form",
        file="A text file of such blocks, or a CSV file with Name, HD and AC columns",
    )
    async def save(
        self, interaction: Interaction, text: str | None = None, file: discord.Attachment | None = None
    ) -> None:
        """Referee: save monsters of your own."""
        if text and file:
            raise Refusal("Give the monsters as text or as a file, not both.")
        if file:
            await actions.require_may_save(caller_of(interaction))
            text = await uploaded_text(file, what="bestiary")
        if text is None:
            await open_form(interaction)
        else:
            await reply(interaction, views.outcome(await actions.save(caller_of(interaction), text)))

    @command("monster list", name="Show this one's figures")
    async def monsters(self, interaction: Interaction, name: AnyMonster | None = None) -> None:
        """Referee: list the monsters, or read one."""
        if name:
            await reply(interaction, views.one(*await actions.named(caller_of(interaction), name)))
        else:
            await reply(interaction, views.listed(*await actions.listed(caller_of(interaction))))

    @command("monster delete", example="name:Cultist", name="The whole name")
    async def delete(self, interaction: Interaction, name: OwnMonster) -> None:
        """Referee: delete a monster of your own."""
        await reply(interaction, receipt(await actions.delete(caller_of(interaction), name)))


@on(Component.MONSTER_FORM)
async def open_form(interaction: Interaction) -> None:
    await actions.require_may_save(caller_of(interaction))
    await _ask(interaction, Component.MONSTER_FORM.id(), "")


@on(Component.MEND_MONSTERS)
async def mend(interaction: Interaction, payload_id: int) -> None:
    text = await actions.draft_text(caller_of(interaction), payload_id)
    await _ask(interaction, Component.MEND_MONSTERS.id(payload_id), text)


@on(Component.MONSTERS_TYPED)
async def typed(interaction: Interaction) -> None:
    await reply(interaction, views.outcome(await actions.submit(caller_of(interaction), typed_text(interaction))))


@on(Component.CONFIRM_MONSTERS)
async def confirm(interaction: Interaction, payload_id: int) -> None:
    await update(interaction, views.outcome(await actions.confirm(caller_of(interaction), payload_id)))


async def _ask(interaction: Interaction, opener_id: str, text: str) -> None:
    await ask(
        interaction,
        title="Monsters",
        label="Statistics, or a spreadsheet's rows",
        example=views.EXAMPLE,
        form_id=Component.MONSTERS_TYPED.id(),
        opener_id=opener_id,
        text=text,
    )
