"""The loot card, and the split with its preview."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from bot.cogs.treasure.home import Lot, Preview
from bot.cogs.treasure.splitting import Split, share_lines
from bot.replies.components import ComponentId
from bot.replies.receipts import MAX_MENU_OPTIONS, receipt
from bot.replies.reply import ASKING_AGAIN, Button, Menu, Reply, Row, bold, subtext
from rules.engine.creation import Choice
from rules.text.markdown import escape
from rules.text.wording import series

MAX_HOLD_MENUS = 3  # with Confirm and the page turners, that is a message's five rows
HOLD, RELEASE = "+", "-"  # before a lot's id


class Component(ComponentId):
    """This feature's buttons, menus and forms."""

    HOLD_BACK = "split-hold"
    CONFIRM_SPLIT = "split"
    AWARD_XP = "split-xp"


def preview(plan: Preview, *, again: bool = False) -> Reply:
    lines = [ASKING_AGAIN] if again else []
    if plan.going:
        lines += [bold(f"In all {plan.total}"), *share_lines(plan.shares)]
        if plan.xp:
            lines.append(f"It is worth {plan.xp:,} XP.")
        lines += ["", bold("Shares")]
        lines += [f"{escape(member.name)}: {share}" for member, share in plan.shares.portions]
    else:
        lines.append("There is nothing to split as it stands.")
    for _, group in groupby(plan.going, lambda lot: lot.holder.id):
        lots = list(group)
        lines += ["", bold(f"From {lots[0].holder.name}"), *(escape(_priced(lot)) for lot in lots)]
    if plan.held_back:
        lines += ["", bold("Held back"), *(escape(_priced(lot)) for lot in plan.held_back)]
    if plan.unvalued:
        lines += [
            "",
            bold("Kept, as it has no value yet"),
            *(escape(_pieces(lot.label, lot.quantity)) for lot in plan.unvalued),
        ]
        lines.append(subtext("`/item edit` gives a value."))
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
    answer = receipt(made.result)
    if not made.xp:
        return answer
    return replace(answer, rows=[[Button(f"Award {made.xp:,} XP", Component.AWARD_XP.id(made.award_id), "primary")]])


def _hold_menus(plan: Preview) -> list[Row]:
    choices = [Choice(f"{RELEASE}{lot.id}", lot.holder.name, f"Put back {_priced(lot)}") for lot in plan.held_back]
    by_worth = sorted(plan.going, key=lambda lot: -lot.fetches.worth)
    choices += [Choice(f"{HOLD}{lot.id}", lot.holder.name, _priced(lot)) for lot in by_worth]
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


def _priced(lot: Lot) -> str:
    name = lot.label.removesuffix(f", {lot.fetches}")  # a namesake's label may have its value already
    return f"{_pieces(name, lot.quantity)}: {lot.fetches}"


def _pieces(label: str, quantity: int) -> str:
    return f"{quantity:,} × {label}" if quantity > 1 else label
