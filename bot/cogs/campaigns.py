"""/campaign."""

from typing import TypeAlias

import discord
from discord.app_commands import Group, Transform

from bot.cogs.plumbing.answer import reply, update
from bot.cogs.plumbing.client import Interaction, seat
from bot.cogs.plumbing.options import Cog, Hinted, command
from bot.cogs.plumbing.pace import require_pace
from bot.cogs.plumbing.routing import on
from bot.cogs.plumbing.uploads import take_upload
from bot.play import campaigns, erasure, hints
from bot.play.files import exporting
from bot.render import campaigns as render
from bot.render import erasure as render_erasure
from bot.render import files
from bot.render.receipts import receipt
from bot.render.reply import Press

Campaign: TypeAlias = Transform[str, Hinted(hints.campaign)]
GameName: TypeAlias = Transform[str, Hinted(hints.game)]
Setting: TypeAlias = Transform[str, Hinted(hints.setting)]
Value: TypeAlias = Transform[str, Hinted(hints.setting_value)]

EVERYWHERE = "Make it the whole server's default; takes Manage Server"


class Campaigns(Cog):
    """Campaigns"""

    campaign = Group(name="campaign", description="This channel's campaign")

    @command(campaign)
    async def show(self, interaction: Interaction) -> None:
        """Show this channel's campaign, its referees and its settings."""
        await reply(interaction, render.overview(await campaigns.show(seat(interaction))))

    @command(campaign, name="The new campaign's name", game="It never changes afterwards", everywhere=EVERYWHERE)
    async def start(self, interaction: Interaction, name: str, game: GameName, everywhere: bool = False) -> None:
        """Start a campaign in this channel, with you as its referee."""
        await reply(
            interaction, render.overview(await campaigns.start(seat(interaction), name, game, everywhere=everywhere))
        )

    @command(campaign, name="One of this server's campaigns", everywhere=EVERYWHERE)
    async def use(self, interaction: Interaction, name: Campaign, everywhere: bool = False) -> None:
        """Switch this channel to another campaign."""
        await reply(interaction, render.overview(await campaigns.use(seat(interaction), name, everywhere=everywhere)))

    @command(campaign, who="A member or a role")
    async def referee(self, interaction: Interaction, who: discord.Member | discord.User | discord.Role) -> None:
        """Name a referee. Naming one again removes them."""
        shown = await campaigns.toggle_referee(seat(interaction), who.id, role=isinstance(who, discord.Role))
        await reply(interaction, render.overview(shown))

    @command(campaign, "set", setting="Which setting", value="A number, a name, or on or off")
    async def change(self, interaction: Interaction, setting: Setting, value: Value) -> None:
        """Referee: change a setting."""
        await reply(interaction, receipt(await campaigns.change_setting(seat(interaction), setting, value)))

    @command(campaign)
    async def export(self, interaction: Interaction) -> None:
        """Referee: get the whole campaign as a file."""
        require_pace(interaction)
        await reply(interaction, files.exported(await exporting.campaign(seat(interaction)), "/campaign import"))

    @command(campaign, "import", file="From /campaign export")
    async def bring(self, interaction: Interaction, file: discord.Attachment) -> None:
        """Bring a campaign into this channel from a file. It asks before replacing one."""
        await take_upload(interaction, "campaign", file)

    @command(campaign, name="The whole name")
    async def delete(self, interaction: Interaction, name: Campaign) -> None:
        """Referee: delete a campaign for good. It asks first."""
        await reply(
            interaction, render_erasure.confirm_deletion(await erasure.about_to_delete(seat(interaction), name))
        )


@on(Press.DELETE_LISTED_CAMPAIGN)
async def delete(interaction: Interaction, campaign_id: int, listed: int) -> None:
    outcome = await erasure.delete_campaign(seat(interaction), campaign_id, listed)
    if isinstance(outcome, erasure.Deletion):
        await update(interaction, render_erasure.confirm_deletion(outcome, again=True))
    else:
        await update(interaction, render_erasure.erased(outcome.summary, interaction.client.backup_days))


@on(Press.DELETE_CAMPAIGN)
async def ask_again(interaction: Interaction, campaign_id: int) -> None:
    """An earlier release's button, which doesn't say what its question listed."""
    deletion = await erasure.about_to_delete(seat(interaction), campaign_id)
    await update(interaction, render_erasure.confirm_deletion(deletion, again=True))
