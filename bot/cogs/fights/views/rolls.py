"""The referee's answers, each with buttons for what usually comes next."""

from dataclasses import replace

from bot.cogs.fights.views.components import Component
from bot.core.lengths import fits
from bot.core.results import ActionResult
from bot.replies.receipts import receipt
from bot.replies.reply import Button, Reply
from rules.engine.procedures import Phase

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


def attack(result: ActionResult, again_id: str, *, secret: bool) -> Reply:
    """A secret attack keeps its dice from the table, which must still learn of the wound."""
    again = [[Button("Attack again", again_id)]] if fits(again_id) else []
    if not secret:
        whole = receipt(result)
        return replace(whole, rows=[*whole.rows, *again])
    wound = receipt(replace(result, events=())) if result.changes or result.suggestions else None
    return replace(receipt(replace(result, suggestions=())), rows=again, then=wound)


def phase_button(phase: Phase, secret: str) -> Button:
    return Button(phase.capitalize(), Component.PHASE.id(phase, 1, 0, secret))
