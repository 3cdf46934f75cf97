"""What the board offers its referee, when the rules call for it."""

from bot.cogs.fights import morale, phases
from bot.cogs.fights.board import BoardView
from bot.cogs.fights.views.components import Component
from bot.replies.reply import Button
from bot.store.fights import Fight
from rules.engine.procedures import Phase
from rules.foes.morale import CAUSES
from rules.text.wording import series


def offers(view: BoardView) -> list[Button]:
    board_id = view.board.id
    buttons = [
        Button(
            phase.capitalize(),
            Component.BOARD_PHASE.id(board_id, phase),
            "primary" if phase is Phase.MORALE else "secondary",
        )
        for phase in phases.on_offer(view.round)
    ]
    broken = morale.broken(view.round.fight)
    if not all(foe.is_helpless for foe in broken):
        buttons.append(Button("They flee", Component.ROUT.id(board_id), "primary"))
    if broken:
        buttons.append(Button("They surrender", Component.SURRENDER.id(board_id), "primary"))
    return buttons


def morale_due(fight: Fight) -> list[str]:
    due = morale.causes_due(fight) if fight.status == "open" else []
    return [f"Morale is due: {series(CAUSES[cause] for cause in due)}."] if due else []
