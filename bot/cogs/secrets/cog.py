"""The Reveal button. Secrets are set with /item edit and /char edit."""

from bot.cogs.secrets import actions
from bot.cogs.secrets.views import Component
from bot.interactions.client import Interaction, caller_of
from bot.interactions.commands import Cog
from bot.interactions.responding import reply
from bot.interactions.routing import on
from bot.replies.receipts import receipt


class SecretsCog(Cog):
    """It has a button, and no command of its own."""


@on(Component.REVEAL_SECRET)
async def reveal(interaction: Interaction, holder_id: int, fingerprint: int) -> None:
    await reply(interaction, receipt(await actions.reveal(caller_of(interaction), holder_id, fingerprint)))
