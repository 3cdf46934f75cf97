"""The `secret` option, and its buttons."""

from bot.core import button_payloads
from bot.core.button_payloads import Audience
from bot.interactions.client import Interaction, caller_of
from bot.interactions.responding import is_on_private_message, reply
from bot.interactions.routing import on
from bot.replies import secrets
from bot.replies.components import SharedComponent
from bot.replies.reply import Reply, mention
from bot.store.records import Character


async def reply_to(
    interaction: Interaction, audience: Audience | None, answer: Reply, character: Character | None = None
) -> None:
    if audience:
        user_id = interaction.user.id
        body = "\n".join(answer.lines if audience == "me" else [f"{mention(user_id)} rolled:", *answer.lines])
        payload_id, is_referee = await button_payloads.store(
            caller_of(interaction), audience, body, holder_id=character.id if character else None
        )
        if audience == "me":
            answer = secrets.revealable(answer, payload_id)
        else:
            answer = secrets.only_for_referees(answer, user_id, payload_id, is_referee=is_referee)
    await reply(interaction, answer)


def audience_of_button(interaction: Interaction) -> Audience | None:
    """A roll from a private message is private too, until it is revealed."""
    return "me" if is_on_private_message(interaction) else None


@on(SharedComponent.REVEAL_ROLL)
async def reveal(interaction: Interaction, payload_id: int) -> None:
    body = await button_payloads.to_reveal(caller_of(interaction), payload_id)
    await reply(interaction, secrets.revealed(interaction.user.id, body))
    # Only now, so that a Reveal that Discord drops can be repeated.
    await button_payloads.discard(caller_of(interaction), payload_id)


@on(SharedComponent.OPEN_ROLL)
async def open_roll(interaction: Interaction, payload_id: int) -> None:
    body = await button_payloads.open_as_referee(caller_of(interaction), payload_id)
    await reply(interaction, secrets.revealable(Reply([body]), payload_id))
