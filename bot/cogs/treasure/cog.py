"""/loot and /party split."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace

from bot.cogs.journal import undo
from bot.cogs.party.shares import PaidSince
from bot.cogs.treasure import home, loot, splitting, views
from bot.cogs.treasure.views import Component
from bot.core.caller import Caller
from bot.core.questions import standing_for
from bot.interactions import errors, live
from bot.interactions.autocomplete import OwnHolder
from bot.interactions.client import Interaction, caller_of
from bot.interactions.commands import Category, Cog, command
from bot.interactions.responding import ask, reply, typed_text, update
from bot.interactions.routing import on, picked
from bot.replies.receipts import receipt
from bot.store.hoards import LOOT
from rules.refusal import Refusal
from rules.text.spelling import fold


class TreasureCog(Cog):
    """Treasure, from the hoard to the shares and the XP."""

    category = Category.PARTY

    @command(
        "loot",
        example="things:2d6x10 sp, gem (50 gp)",
        things="Such as 3d6x100 sp, 2 gems (50 gp each), sword +1; leave it out to paste into a form",
    )
    async def loot(self, interaction: Interaction, things: str | None = None) -> None:
        """Referee: put a hoard in the stash, with a card that players take things from."""
        if things:
            await _post_or_keep(interaction, things)
        else:
            await open_form(interaction, 0)

    @command(
        "party split",
        example="amount:90 sp from:found",
        amount="Such as 1,200 gp 50 sp; leave it out for all the coins and treasure, with a preview",
        source="Whose: a character, stash or a container; party for all that is shared, or found for new coins",
    )
    async def split(self, interaction: Interaction, amount: str | None = None, source: OwnHolder | None = None) -> None:
        """Referee: sell the treasure and divide the coins. A hireling takes half a share."""
        caller = caller_of(interaction)
        means_everything = fold(amount or "") in ("all", "everything") and fold(source or "party") == "party"
        if amount and not means_everything:
            await reply(interaction, views.split(await splitting.split(caller, amount, source)))
        else:
            await reply(interaction, await caller.compute(views.preview, await home.preview(caller, source)))


@live.draws(LOOT)
async def draw(caller: Caller, hoard_id: int) -> live.Drawing:
    card = await loot.look(caller, hoard_id)
    return live.Drawing(views.loot(card), card.hoard.channel_id, card.hoard.message_id)


@on(Component.LOOT_FORM)
async def open_form(interaction: Interaction, payload_id: int) -> None:
    await ask(
        interaction,
        title="Loot",
        label="Things, parted by lines or commas",
        example=views.EXAMPLE,
        form_id=Component.LOOT_TYPED.id(),
        opener_id=Component.LOOT_FORM.id(payload_id),
        text=await loot.form_text(caller_of(interaction), payload_id),
    )


@on(Component.LOOT_TYPED)
async def typed(interaction: Interaction) -> None:
    await _post_or_keep(interaction, typed_text(interaction))


@on(Component.TAKE)
async def take(interaction: Interaction, hoard_id: int, page: int, _menu: int) -> None:
    picks = (value.split(":") for value in picked(interaction))
    wanted = dict(sorted((int(pile_id), int(count)) for pile_id, count in picks))  # of one and all, all wins
    await _take_and_redraw(interaction, hoard_id, lambda caller: loot.take(caller, hoard_id, wanted), page=page)


@on(Component.LOAD)
async def load(interaction: Interaction, hoard_id: int) -> None:
    container_id = int(picked(interaction)[0])
    await _take_and_redraw(interaction, hoard_id, lambda caller: loot.load(caller, hoard_id, container_id))


@on(Component.LOOT_PAGE)
async def turn_page(interaction: Interaction, hoard_id: int, page: int) -> None:
    async with live.changing(interaction, LOOT, hoard_id) as message:
        message.sent = await update(interaction, views.loot(await loot.look(caller_of(interaction), hoard_id), page))


@on(Component.HOLD_BACK)
async def hold_back(interaction: Interaction, plan_id: int, _menu: int) -> None:
    hold, release = (
        {int(value[1:]) for value in picked(interaction) if value.startswith(mark)}
        for mark in (views.HOLD, views.RELEASE)
    )
    plan = await home.hold_back(caller_of(interaction), plan_id, hold=hold, release=release)
    await update(interaction, await caller_of(interaction).compute(views.preview, plan))


@on(Component.CONFIRM_SPLIT)
async def confirm_split(interaction: Interaction, plan_id: int, shown: int) -> None:
    outcome = await home.confirm(caller_of(interaction), plan_id, shown)
    if isinstance(outcome, home.Preview):
        await update(interaction, await caller_of(interaction).compute(views.preview, outcome, again=True))
    else:
        await update(interaction, views.split(outcome))


@on(Component.AWARD_XP)
async def award_xp(interaction: Interaction, award_id: int, too: int = 0) -> None:
    outcome = await splitting.award_xp(caller_of(interaction), award_id, too=bool(too))
    if isinstance(outcome, PaidSince):
        await reply(interaction, views.award_too(outcome, Component.AWARD_XP.id(award_id, 1)))
        return
    if isinstance(outcome, splitting.UndoneAward):
        outcome = await undo.redo(caller_of(interaction), outcome.undo_id)
    await reply(interaction, receipt(outcome))


async def _post_or_keep(interaction: Interaction, text: str) -> None:
    """Nobody wants to type a hoard again."""
    try:
        with standing_for("loot", things=text):
            await _post(interaction, text)
    except Refusal as refusal:
        payload_id = await loot.keep_for_editing(caller_of(interaction), text)
        await errors.explain(interaction, refusal, rows=[[views.loot_button("Edit the list", payload_id)]])


async def _post(interaction: Interaction, text: str) -> None:
    caller = caller_of(interaction)
    card, secret_things = await loot.add(caller, text)
    async with live.changing(interaction, LOOT, card.id) as message:
        sent = message.sent = await reply(interaction, views.new_loot(card, secret_things))
    # Only so that the card can be edited after a restart. The loot stands without it.
    with suppress(Exception):
        if sent.message_id:
            await loot.posted(caller, card.id, sent.message_id)


async def _take_and_redraw(
    interaction: Interaction, hoard_id: int, action: Callable[[Caller], Awaitable[loot.Taken]], *, page: int = 0
) -> None:
    caller = caller_of(interaction)
    async with live.changing(interaction, LOOT, hoard_id) as message:
        try:
            taken = await action(caller)
        finally:  # after a refusal too, which resets the menu
            card = await loot.look(caller, hoard_id)
            try:
                message.sent = await update(interaction, views.loot(card, page))
            except Exception:
                message.stale = True
                raise
    if taken.needs_a_word:
        await reply(interaction, replace(receipt(taken.result), private=True))
