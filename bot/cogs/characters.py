"""/sheet and /char."""

from typing import TypeAlias

import discord
from discord.app_commands import Group, Transform

from bot.cogs.plumbing.answer import reply, update
from bot.cogs.plumbing.client import Interaction, seat
from bot.cogs.plumbing.options import AnyCharacter, Cog, Hinted, OwnCharacter, command
from bot.cogs.plumbing.pace import require_pace
from bot.cogs.plumbing.routing import on
from bot.cogs.plumbing.uploads import take_upload
from bot.play import characters, hints
from bot.play.files import exporting
from bot.render import files, sheets
from bot.render.receipts import receipt
from bot.render.reply import Press

Field: TypeAlias = Transform[str, Hinted(hints.field)]
Value: TypeAlias = Transform[str, Hinted(hints.field_value)]


class Characters(Cog):
    """Characters"""

    char = Group(name="char", description="Your characters")

    @command(private="Show it only to you, with its secrets if they are yours to see")
    async def sheet(
        self, interaction: Interaction, character: AnyCharacter | None = None, private: bool = False
    ) -> None:
        """Show a character's sheet."""
        view = await characters.sheet(seat(interaction), character, private=private)
        await reply(interaction, sheets.sheet(view, private=private))

    @command(char, "list", player="Whose; yours if left out")
    async def roster(self, interaction: Interaction, player: discord.User | None = None) -> None:
        """List a player's characters."""
        await reply(
            interaction, sheets.roster(await characters.roster(seat(interaction), (player or interaction.user).id))
        )

    @command(char, character="The one that your commands will use")
    async def use(self, interaction: Interaction, character: OwnCharacter) -> None:
        """Switch your active character."""
        await reply(interaction, receipt(await characters.use(seat(interaction), character)))

    @command(
        char,
        field="Such as name, STR, hp, xp or status",
        value="15 sets a number, +2 or -1d4 changes it, +Name adds to a list, and none clears a text",
    )
    async def edit(
        self, interaction: Interaction, field: Field, value: Value, character: OwnCharacter | None = None
    ) -> None:
        """Change anything on a sheet."""
        await reply(interaction, receipt(await characters.edit(seat(interaction), character, field, value)))

    @command(char)
    async def export(self, interaction: Interaction, character: OwnCharacter | None = None) -> None:
        """Get a character as a file, with their gear and coins."""
        require_pace(interaction)
        await reply(
            interaction, files.exported(await exporting.character(seat(interaction), character), "/char import")
        )

    @command(char, "import", file="From /char export")
    async def bring(self, interaction: Interaction, file: discord.Attachment) -> None:
        """Bring a character in from a file. It asks before replacing one."""
        await take_upload(interaction, "character", file)

    @command(char, character="The whole name")
    async def delete(self, interaction: Interaction, character: OwnCharacter) -> None:
        """Delete a character for good. It asks first."""
        await reply(
            interaction, sheets.confirm_deletion(await characters.about_to_delete(seat(interaction), character))
        )


@on(Press.ASK_TO_DELETE_CHARACTER)
async def ask_to_delete(interaction: Interaction, character_id: int) -> None:
    await update(
        interaction, sheets.confirm_deletion(await characters.about_to_delete(seat(interaction), character_id))
    )


@on(Press.DELETE_CHARACTER)
async def delete(interaction: Interaction, character_id: int, last_entry_id: int) -> None:
    outcome = await characters.delete(seat(interaction), character_id, last_entry_id)
    await update(
        interaction, sheets.confirm_deletion(outcome) if isinstance(outcome, characters.Deletion) else receipt(outcome)
    )


@on(Press.SHOW_NPC)
async def show_npc(interaction: Interaction, character_id: int) -> None:
    await reply(interaction, sheets.sheet(await characters.show_npc(seat(interaction), character_id)))


@on(Press.REFEREE_NOTES)
async def referee_notes(interaction: Interaction, character_id: int) -> None:
    await reply(interaction, receipt(await characters.referee_notes(seat(interaction), character_id)))
