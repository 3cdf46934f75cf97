"""The loot card, and the split with its preview."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from bot.cogs.party.shares import PaidSince
from bot.cogs.treasure.home import Preview
from bot.cogs.treasure.loot import COINS, Card, Pile
from bot.cogs.treasure.splitting import Split, share_lines
from bot.core.lengths import shortened
from bot.replies.components import ComponentId
from bot.replies.receipts import MAX_MENU_OPTIONS, event_text, receipt
from bot.replies.reply import ASKING_AGAIN, Button, Menu, Reply, Row, bold, subtext
from rules.engine.creation import Choice
from rules.equipment.figures import unused_figures
from rules.equipment.hoard_list import SecretThing
from rules.text.markdown import escape
from rules.text.wording import series

EXAMPLE = "3d6x100 sp\n2 gems (50 gp each)\nSword +1\nPotion of Healing"
PILES_A_PAGE = 24  # each is in the menus at most twice, so with the coins they fill two
MAX_LABEL_LENGTH = 50  # these three keep the card short
MAX_TAKING_LENGTH = 80
MAX_WARNING_LENGTH = 160
MAX_TAKINGS = 6
MAX_DICE_BESIDE_TAKINGS = 8
MAX_HOLD_MENUS = 3  # with Confirm and the page turners, that is a message's five rows
HOLD, RELEASE = "+", "-"  # before a lot's id


class Component(ComponentId):
    """This feature's buttons, menus and forms."""

    LOOT_FORM = "loot-form"
    LOOT_TYPED = "loot-typed"
    TAKE = "loot-take"
    LOAD = "loot-load"
    LOOT_PAGE = "loot-page"
    HOLD_BACK = "split-hold"
    CONFIRM_SPLIT = "split"
    AWARD_XP = "split-xp"


def loot_button(label: str = "Loot", payload_id: int = 0) -> Button:
    """Opens the loot form for a referee, blank or with a payload's text."""
    return Button(label, Component.LOOT_FORM.id(payload_id), "primary")


def new_loot(card: Card, secret_things: Sequence[SecretThing]) -> Reply:
    """Anyone can read the options of a command that is answered in public, so secrets need a private answer first."""
    if not secret_things:
        return loot(card)
    lines = [f"{bold(thing.item.name)}: {escape(secret)}" for thing, secret in secret_things]
    footer = "The players aren't told. /inventory has these, each with its Reveal."
    return Reply(lines, "The hoard's secrets", private=True, footer=footer, then=loot(card))


def loot(card: Card, page: int = 0) -> Reply:
    if card.undone:
        return Reply(["This loot was taken back."], "Loot")
    last_page = max(0, len(card.piles) - 1) // PILES_A_PAGE
    page = min(page, last_page)
    piles = card.piles[page * PILES_A_PAGE : (page + 1) * PILES_A_PAGE]
    lines = [bold(str(card.coins))] if card.coins.worth else []
    lines += [escape(_pile_line(pile)) for pile in piles]
    lines.append(subtext("What nobody takes stays in the stash.") if lines else "Nothing is left to take.")
    lines += [
        subtext(escape(shortened(line, MAX_WARNING_LENGTH))) for line in unused_figures(pile.item for pile in piles)
    ]
    if card.hoard.containers:
        lines.append(escape(shortened(f"The party gains {series(card.hoard.containers)}.", MAX_TAKING_LENGTH)))
    if card.takings:
        lines += ["", *(escape(shortened(taking, MAX_TAKING_LENGTH)) for taking in card.takings[-MAX_TAKINGS:])]
    if len(card.takings) > MAX_TAKINGS:
        lines.append(subtext("`/log` has the earlier ones."))
    if dice := card.hoard.dice[: MAX_DICE_BESIDE_TAKINGS if card.takings else None]:
        lines += ["", *map(event_text, dice)]
    choices = [choice for pile in piles for choice in _ways_to_take(pile)]
    if card.coins.worth:
        choices.append(Choice(f"{COINS}:1", "", str(card.coins)))
    rows = _menus("Take something", Component.TAKE.id(card.id, page), choices)
    if choices and card.containers:
        containers = [Choice(str(number), "", name) for number, name in card.containers.items()]
        rows.append(Menu("Load all that is left on…", Component.LOAD.id(card.id), containers[:MAX_MENU_OPTIONS]))
    turners = []
    if page > 0:
        turners.append(Button("◀ Earlier things", Component.LOOT_PAGE.id(card.id, page - 1)))
    if page < last_page:
        turners.append(Button("More things ▶", Component.LOOT_PAGE.id(card.id, page + 1)))
    return Reply(lines, f"Loot, {page + 1} of {last_page + 1}" if last_page else "Loot", [*rows, turners])


def preview(plan: Preview, *, again: bool = False) -> Reply:
    lines = [ASKING_AGAIN] if again else []
    if plan.going:
        lines += [bold(f"In all {plan.total}"), *share_lines(plan.shares)]
        if plan.xp:
            lines.append(f"It is worth {plan.xp:,} XP.")
        if plan.pooled.worth:
            lines.append(f"{plan.pooled} came from characters' own purses, and brings no XP unless you say so.")
        lines += ["", bold("Shares")]
        lines += [f"{escape(member.name)}: {share}" for member, share in plan.shares.portions]
    else:
        lines.append("There is nothing to split as it stands.")
    for _, group in groupby(plan.going, lambda lot: lot.holder.id):
        lots = list(group)
        lines += ["", bold(f"From {lots[0].holder.name}"), *(escape(str(lot)) for lot in lots)]
    if plan.held_back:
        lines += ["", bold("Held back"), *(escape(str(lot)) for lot in plan.held_back)]
    if plan.unvalued:
        lines += [
            "",
            bold("Kept, as it has no value yet"),
            *(escape(_pieces(lot.label, lot.quantity)) for lot in plan.unvalued),
        ]
        lines.append(subtext("`/item edit` gives a value."))
    if plan.dear_gear:
        lines += ["", f"Not in the split, as it is gear: {escape(series(dict.fromkeys(plan.dear_gear)))}."]
        lines.append(subtext("`/item sell` sells it."))
    if plan.carriers:
        lines += ["", f"Not in the split: the treasure carried by {escape(series(plan.carriers))}."]
        lines.append(subtext("`/item give` puts it in the stash."))
    rows = _hold_menus(plan)
    if plan.going:
        rows.append([Button("Confirm", Component.CONFIRM_SPLIT.id(plan.plan_id, plan.fingerprint), "success")])
        lines += ["", subtext("Treasure sells at full value. Nothing moves until a referee confirms.")]
    if len(plan.going) + len(plan.held_back) > MAX_HOLD_MENUS * MAX_MENU_OPTIONS:
        lines.append(subtext("The menus have the most valuable. To keep another thing, give it to a character."))
    return Reply(lines, "Splitting the treasure", rows)


def split(made: Split) -> Reply:
    buttons = [
        Button(f"Award {xp:,} XP, with their own coins", Component.AWARD_XP.id(award_id))
        if with_pooled
        else Button(f"Award {xp:,} XP", Component.AWARD_XP.id(award_id), "primary")
        for xp, award_id, with_pooled in made.awards
    ]
    return replace(receipt(made.result), rows=[buttons] if buttons else [])


def award_too(paid: PaidSince, button_id: str) -> Reply:
    lines = [f"Since then: {escape(paid.summary)}.", "Was that this XP? If so, leave this."]
    return Reply(lines, rows=[[Button("Award it too", button_id)]], private=True)


def _pile_line(pile: Pile) -> str:
    name = _pieces(shortened(pile.label, MAX_LABEL_LENGTH), pile.quantity)
    if pile.notes and pile.notes not in name:
        name = f"{name.removesuffix(f', {pile.value}')} ({shortened(pile.notes, MAX_LABEL_LENGTH)})"
    if not pile.value.worth:
        return name
    return f"{name.removesuffix(f', {pile.value}')}, {pile.value}{' each' if pile.quantity > 1 else ''}"


def _ways_to_take(pile: Pile) -> list[Choice]:
    """One piece, or all."""
    return [
        Choice(f"{pile.id}:{count}", shortened(pile.item.notes, MAX_LABEL_LENGTH), _pieces(pile.label, count))
        for count in sorted({1, pile.quantity})
    ]


def _hold_menus(plan: Preview) -> list[Row]:
    choices = [Choice(f"{RELEASE}{lot.id}", lot.holder.name, f"Put back {lot}") for lot in plan.held_back]
    by_worth = sorted(plan.going, key=lambda lot: -lot.fetches.worth)
    choices += [Choice(f"{HOLD}{lot.id}", lot.holder.name, str(lot)) for lot in by_worth]
    return _menus("Hold something back", Component.HOLD_BACK.id(plan.plan_id), choices)[:MAX_HOLD_MENUS]


def _menus(placeholder: str, component_id: str, choices: Sequence[Choice]) -> list[Row]:
    """Each id ends in a number of its own, as Discord requires."""
    return [
        Menu(
            f"{placeholder} (more)" if start else placeholder,
            f"{component_id}:{start}",
            choices[start : start + MAX_MENU_OPTIONS],
            picks=(1, MAX_MENU_OPTIONS),
        )
        for start in range(0, len(choices), MAX_MENU_OPTIONS)
    ]


def _pieces(label: str, quantity: int) -> str:
    return f"{quantity:,} × {label}" if quantity > 1 else label
