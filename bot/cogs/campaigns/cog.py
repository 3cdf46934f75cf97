"""/campaign."""

from typing import ClassVar, TypeAlias

import discord
from discord.app_commands import Transform

from bot.cogs.campaigns import actions, autocomplete, deletion, views
from bot.cogs.campaigns.views import Component
from bot.interactions.autocomplete import Autocompleted
from bot.interactions.client import Interaction, caller_of
from bot.interactions.commands import Category, Cog, command
from bot.interactions.responding import reply, update
from bot.interactions.routing import on
from bot.replies.receipts import receipt

CampaignName: TypeAlias = Transform[str, Autocompleted(autocomplete.campaign)]
GameName: TypeAlias = Transform[str, Autocompleted(autocomplete.game)]
Setting: TypeAlias = Transform[str, Autocompleted(autocomplete.setting)]
Value: TypeAlias = Transform[str, Autocompleted(autocomplete.setting_value)]

EVERYWHERE = "Make it the whole server's default; takes Manage Server"


class CampaignsCog(Cog):
    """A server's campaigns, their referees and their settings."""

    category = Category.CAMPAIGNS
    groups: ClassVar = {"campaign": "This channel's campaign"}

    @command("campaign show")
    async def show(self, interaction: Interaction) -> None:
        """Show this channel's campaign, its referees and its settings."""
        await reply(interaction, views.overview(await actions.show(caller_of(interaction))))

    @command(
        "campaign start",
        example="name:The Vault game:odd",
        name="The new campaign's name",
        game="It never changes afterwards",
        everywhere=EVERYWHERE,
    )
    async def start(self, interaction: Interaction, name: str, game: GameName, everywhere: bool = False) -> None:
        """Start a campaign in this channel, with you as its referee."""
        await reply(
            interaction,
            views.overview(await actions.start(caller_of(interaction), name, game=game, everywhere=everywhere)),
        )

    @command("campaign use", example="name:The Vault", name="One of this server's campaigns", everywhere=EVERYWHERE)
    async def use(self, interaction: Interaction, name: CampaignName, everywhere: bool = False) -> None:
        """Switch this channel to another campaign."""
        await reply(interaction, views.overview(await actions.use(caller_of(interaction), name, everywhere=everywhere)))

    @command("campaign referee", example="who:@Ann", who="A member or a role")
    async def referee(self, interaction: Interaction, who: discord.Member | discord.User | discord.Role) -> None:
        """Name a referee. Naming one again removes them."""
        await reply(
            interaction,
            views.overview(
                await actions.toggle_referee(caller_of(interaction), who.id, role=isinstance(who, discord.Role))
            ),
        )

    @command(
        "campaign set",
        example="setting:target value:15",
        setting="Which setting",
        value="A number, a name, on or off, or a chance such as 1 in 6 every 2 turns",
    )
    async def change(self, interaction: Interaction, setting: Setting, value: Value) -> None:
        """Referee: change a setting."""
        await reply(interaction, receipt(await actions.change_setting(caller_of(interaction), setting, value)))

    @command("campaign delete", example="name:The Vault", name="The whole name")
    async def delete(self, interaction: Interaction, name: CampaignName) -> None:
        """Referee: delete a campaign for good. It asks first."""
        await reply(interaction, views.confirm_deletion(await deletion.about_to_delete(caller_of(interaction), name)))


@on(Component.DELETE_LISTED_CAMPAIGN)
async def delete(interaction: Interaction, campaign_id: int, listed: int) -> None:
    outcome = await deletion.delete_campaign(caller_of(interaction), campaign_id, listed)
    if isinstance(outcome, deletion.Deletion):
        await update(interaction, views.confirm_deletion(outcome, again=True))
    else:
        await update(interaction, views.erased(outcome.summary, interaction.client.backup_days))


@on(Component.DELETE_CAMPAIGN)
async def ask_again(interaction: Interaction, campaign_id: int) -> None:
    """An earlier release's button, which doesn't say what its question listed."""
    await update(
        interaction,
        views.confirm_deletion(await deletion.about_to_delete(caller_of(interaction), campaign_id), again=True),
    )
