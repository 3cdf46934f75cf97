"""The referee's answers, each with buttons for what usually comes next."""

from dataclasses import replace

from bot.cogs.fights.actions import Aim
from bot.cogs.fights.views.components import Component
from bot.core.lengths import fits
from bot.core.results import ActionResult
from bot.replies.receipts import receipt
from bot.replies.reply import Button, Reply
from rules.engine.procedures import Phase

MAX_AGAIN_BUTTONS = 5
NEXT = {
    Phase.SURPRISE: (Phase.INITIATIVE, Phase.REACTION),
    Phase.REACTION: (Phase.INITIATIVE,),
    Phase.INITIATIVE: (Phase.INITIATIVE, Phase.MORALE),
    Phase.MORALE: (),
}


def ruling(result: ActionResult, phase: Phase, *, number: int, bonus: int, secret: str) -> Reply:
    buttons = [
        Button("Next round", Component.PHASE.id(following, number + 1, bonus, secret), "primary")
        if following is phase
        else phase_button(following, secret)
        for following in NEXT[phase]
    ]
    return replace(receipt(result), rows=[buttons])


def attack(result: ActionResult, aims: list[Aim], *, secret: str) -> Reply:
    """A secret attack keeps its dice from the table, which must still learn of the wound."""
    names = {
        Component.ATTACK_AGAIN.id(victim.id, blow.scene, blow.bonus, secret, blow.damage): victim.name
        for victim, blow in aims
    }
    buttons = [
        Button("Attack again" if len(names) == 1 else f"Again: {name}", again_id)
        for again_id, name in names.items()
        if fits(again_id)
    ]
    again = [buttons] if 0 < len(buttons) <= MAX_AGAIN_BUTTONS else []
    if not secret:
        whole = receipt(result)
        return replace(whole, rows=[*whole.rows, *again])
    wound = receipt(replace(result, events=())) if result.changes or result.suggestions else None
    return replace(receipt(replace(result, suggestions=())), rows=again, then=wound)


def phase_button(phase: Phase, secret: str) -> Button:
    return Button(phase.capitalize(), Component.PHASE.id(phase, 1, 0, secret))
