"""The `secret` option, and its buttons."""

from bot.cogs.plumbing.answer import is_on_private_message, reply
from bot.cogs.plumbing.client import Interaction, seat
from bot.cogs.plumbing.routing import on
from bot.play import kept
from bot.play.kept import Audience
from bot.render import dice as render
from bot.render.reply import Press, Reply, mention
from bot.store.records import Character


async def reply_to(
    interaction: Interaction, audience: Audience | None, answer: Reply, character: Character | None = None
) -> None:
    if audience:
        user_id = interaction.user.id
        body = "\n".join(answer.lines if audience == "me" else [f"{mention(user_id)} rolled:", *answer.lines])
        slip_id, is_referee = await kept.keep(seat(interaction), audience, body, character.id if character else None)
        if audience == "me":
            answer = render.revealable(answer, slip_id)
        else:
            answer = render.only_for_referees(answer, user_id, slip_id, is_referee=is_referee)
    await reply(interaction, answer)


def audience_of_button(interaction: Interaction) -> Audience | None:
    """A roll from a private message is private too, until it is revealed."""
    return "me" if is_on_private_message(interaction) else None


@on(Press.REVEAL_ROLL)
async def reveal(interaction: Interaction, slip_id: int) -> None:
    body = await kept.to_reveal(seat(interaction), slip_id)
    await reply(interaction, render.revealed(interaction.user.id, body))
    await kept.discard(seat(interaction), slip_id)  # only now, so that a Reveal that Discord drops can be repeated


@on(Press.OPEN_ROLL)
async def open_roll(interaction: Interaction, slip_id: int) -> None:
    body = await kept.open_as_referee(seat(interaction), slip_id)
    await reply(interaction, render.revealable(Reply([body]), slip_id))
