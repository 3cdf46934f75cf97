"""The buttons that any command's answer may have: a character's offers, page turners, and Cancel."""

from bot.cogs.plumbing.answer import replace_message, reply, update
from bot.cogs.plumbing.client import Interaction, seat
from bot.cogs.plumbing.message import compose_page
from bot.cogs.plumbing.routing import on, picked
from bot.play import campaigns, creation, death, deeds
from bot.render.creation import progress
from bot.render.receipts import receipt
from bot.render.reply import Press, notice
from rules.actions import Order
from rules.refusal import Refusal


@on(Press.ACT)
async def take_offer(interaction: Interaction, offer: str) -> None:
    number, verb, what = next(iter(picked(interaction)), offer).split(":", 2)
    sitting, character_id = seat(interaction), int(number)
    if verb == death.SUCCEED.action:
        player_id = await death.bereaved_player(sitting, character_id)
        answer = progress(await creation.begin(sitting, {}, player_id, quick=False), in_dialogue=False)
    elif verb == death.MARK_DEAD.action:
        answer = receipt(await death.mark_dead(sitting, character_id))
    elif verb == death.BEQUEATH.action:
        answer = receipt(await death.bequeath(sitting, character_id))
    else:
        answer = receipt(await deeds.perform(sitting, character_id, verb, Order(what)))
    await reply(interaction, answer)


@on(Press.PAGE)
async def turn_page(interaction: Interaction, book: str, page: int) -> None:
    if book not in interaction.client.books:
        raise Refusal("That list is too old to turn. Run the command again.")
    answer, pages, refereed_campaign_id = interaction.client.books[book]
    if refereed_campaign_id:
        await campaigns.require_still_referee(seat(interaction), refereed_campaign_id)
    await replace_message(interaction, compose_page(answer, pages=pages, page=page, turner=Press.PAGE.id(book)))


@on(Press.CANCEL)
async def cancel(interaction: Interaction) -> None:
    await update(interaction, notice("Cancelled. Nothing has changed."))
