"""/forget."""

from bot.cogs.campaigns.views import erased
from bot.cogs.privacy import actions, views
from bot.cogs.privacy.views import Component
from bot.interactions.client import Interaction, caller_of
from bot.interactions.commands import Category, Cog, command
from bot.interactions.responding import reply, update
from bot.interactions.routing import on


class PrivacyCog(Cog):
    """Deleting what is stored of a user."""

    category = Category.RECORDS

    @command("forget", anywhere=True)
    async def forget(self, interaction: Interaction) -> None:
        """Delete your characters and rolls in this server, or in a DM your macros. It asks first."""
        await reply(interaction, views.confirm_forgetting(await actions.about_to_forget(caller_of(interaction))))


@on(Component.FORGET_LISTED)
async def forget(interaction: Interaction, listed: int) -> None:
    if changed := await actions.forget_as_listed(caller_of(interaction), listed):
        await update(interaction, views.confirm_forgetting(changed, again=True))
    else:
        await update(interaction, erased("You are forgotten", interaction.client.backup_days))


@on(Component.FORGET)
async def ask_again(interaction: Interaction) -> None:
    """An earlier release's button, which doesn't say what its question listed."""
    await update(
        interaction, views.confirm_forgetting(await actions.about_to_forget(caller_of(interaction)), again=True)
    )
