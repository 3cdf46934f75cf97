"""Time passing, and the buttons that pass more."""

from dataclasses import replace

from bot.cogs.clock.actions import Passed
from bot.cogs.fights.views.rolls import phase_button
from bot.cogs.fights.views.sightings import fight_buttons
from bot.replies.components import ComponentId
from bot.replies.receipts import receipt
from bot.replies.reply import Button, Reply
from rules.engine.procedures import Phase


class Component(ComponentId):
    """This feature's buttons, menus and forms."""

    TIME = "time"


def passed(time: Passed) -> Reply:
    answer = receipt(time.result)
    steps = [
        Button("+10 minutes", Component.TIME.id(10, time.campaign_id), "primary"),
        Button("+1 hour", Component.TIME.id(60, time.campaign_id)),
    ]
    return replace(answer, rows=[*answer.rows, steps], then=wandering(time))


def wandering(time: Passed) -> Reply | None:
    """For the referee, if any check came due."""
    checks = receipt(time.checks) if time.checks else None
    if checks and time.monsters:
        checks.rows = [[phase_button(phase, "") for phase in (Phase.SURPRISE, Phase.REACTION, Phase.INITIATIVE)]]
    if checks and time.sightings:
        checks.rows = [*checks.rows, fight_buttons(time.sightings)]
    return checks
