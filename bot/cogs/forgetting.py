"""/forget."""

from bot.cogs.plumbing.answer import reply, update
from bot.cogs.plumbing.client import Interaction, seat
from bot.cogs.plumbing.options import Cog, anywhere, command
from bot.cogs.plumbing.routing import on
from bot.play import erasure
from bot.render import erasure as render
from bot.render.reply import Press


class Forgetting(Cog):
    """Records and help"""

    @anywhere
    @command()
    async def forget(self, interaction: Interaction) -> None:
        """Delete your characters and rolls in this server, or in a DM your macros. It asks first."""
        await reply(interaction, render.confirm_forgetting(await erasure.about_to_forget(seat(interaction))))


@on(Press.FORGET_LISTED)
async def forget(interaction: Interaction, listed: int) -> None:
    if changed := await erasure.forget_as_listed(seat(interaction), listed):
        await update(interaction, render.confirm_forgetting(changed, again=True))
    else:
        await update(interaction, render.erased("You are forgotten", interaction.client.backup_days))


@on(Press.FORGET)
async def ask_again(interaction: Interaction) -> None:
    """An earlier release's button, which doesn't say what its question listed."""
    await update(interaction, render.confirm_forgetting(await erasure.about_to_forget(seat(interaction)), again=True))
