"""/sheet, /char and /levelup."""

from typing import ClassVar, TypeAlias

import discord
from discord.app_commands import Transform

from bot.cogs.characters import actions, autocomplete, views
from bot.cogs.characters.views import Component
from bot.cogs.secrets.views import edited
from bot.core import game_actions
from bot.core.autocomplete import action_menu
from bot.core.results import ActionResult
from bot.interactions.autocomplete import AnyCharacter, Autocompleted, OwnCharacter
from bot.interactions.client import Interaction, caller_of
from bot.interactions.commands import Category, Cog, command
from bot.interactions.responding import reply, update
from bot.interactions.routing import on
from bot.replies.components import SharedComponent
from bot.replies.receipts import receipt
from rules.engine.actions import LevelUp

Field: TypeAlias = Transform[str, Autocompleted(autocomplete.field)]
Value: TypeAlias = Transform[str, Autocompleted(autocomplete.field_value)]
Class: TypeAlias = Transform[str, Autocompleted(action_menu(LevelUp))]


class CharactersCog(Cog):
    """Sheets: looking at them, choosing among them and changing them."""

    category = Category.CHARACTERS
    groups: ClassVar = {"char": "Your characters"}

    @command(
        "sheet",
        example="character:Osric",
        keywords="hp play panel secret",
        private="Show it only to you, with its secrets if they are yours to see",
    )
    async def sheet(
        self, interaction: Interaction, character: AnyCharacter | None = None, private: bool = False
    ) -> None:
        """Show a character's sheet."""
        await reply(
            interaction,
            views.sheet(await actions.sheet(caller_of(interaction), character, private=private), private=private),
        )

    @command("char list", player="Whose; yours if left out")
    async def roster(self, interaction: Interaction, player: discord.User | None = None) -> None:
        """List a player's characters."""
        await reply(
            interaction, views.roster(await actions.roster(caller_of(interaction), (player or interaction.user).id))
        )

    @command("char use", example="character:Brenna", character="The one that your commands will use")
    async def use(self, interaction: Interaction, character: OwnCharacter) -> None:
        """Switch your active character."""
        await reply(interaction, receipt(await actions.use(caller_of(interaction), character)))

    @command(
        "char edit",
        example="field:STR value:+1",
        keywords="hp death retire rename secret notes",
        field="Such as name, STR, hp, xp or status",
        value="15 sets a number, +2 or -1d4 changes it, +Name adds to a list, and none clears a text",
    )
    async def edit(
        self, interaction: Interaction, field: Field, value: Value, character: OwnCharacter | None = None
    ) -> None:
        """Change anything on a sheet."""
        await reply(
            interaction, edited(await actions.edit(caller_of(interaction), character, field=field, value=value))
        )

    @command("char delete", example="character:Osric", character="The whole name")
    async def delete(self, interaction: Interaction, character: OwnCharacter) -> None:
        """Delete a character for good. It asks first."""
        await reply(
            interaction, views.confirm_deletion(await actions.about_to_delete(caller_of(interaction), character))
        )

    @command(
        "levelup",
        needs=LevelUp.name,
        keywords="xp",
        category=Category.PLAY,
        if_bare="No options given. For another class or character, pick `class` or `character`.",
        class_name="Which class; one that you don't have yet is multiclassing",
    )
    async def levelup(
        self, interaction: Interaction, class_name: Class = "", character: OwnCharacter | None = None
    ) -> None:
        """Gain the next level, and make its choices."""
        await reply(
            interaction, receipt(await game_actions.perform(caller_of(interaction), character, LevelUp(class_name)))
        )


@on(Component.ASK_TO_DELETE_CHARACTER)
async def ask_to_delete(interaction: Interaction, character_id: int) -> None:
    await update(
        interaction, views.confirm_deletion(await actions.about_to_delete(caller_of(interaction), character_id))
    )


@on(Component.DELETE_CHARACTER)
async def delete(interaction: Interaction, character_id: int, last_entry_id: int) -> None:
    outcome = await actions.delete(caller_of(interaction), character_id, last_entry_id)
    await update(
        interaction,
        receipt(outcome) if isinstance(outcome, ActionResult) else views.confirm_deletion(outcome, again=True),
    )


@on(Component.SHOW_NPC)
async def show_npc(interaction: Interaction, character_id: int) -> None:
    await reply(interaction, views.sheet(await actions.show_npc(caller_of(interaction), character_id)))


@on(SharedComponent.REFEREE_NOTES)
async def referee_notes(interaction: Interaction, character_id: int) -> None:
    await reply(interaction, receipt(await actions.referee_notes(caller_of(interaction), character_id)))
