"""Time passing, and the buttons that pass more."""

from dataclasses import replace

from bot.cogs.clock.actions import USUAL_MINUTES, Passed
from bot.cogs.fights.views.rolls import phase_button
from bot.cogs.fights.views.sightings import fight_buttons
from bot.replies.components import ComponentId
from bot.replies.receipts import receipt
from bot.replies.reply import Button, Menu, Reply, Row
from bot.store.campaigns import Campaign
from rules.engine.creation import Choice
from rules.engine.places import PLACES
from rules.engine.procedures import Phase
from rules.engine.time import DAY, HOUR, length_of, time_of


class Component(ComponentId):
    """This feature's buttons, menus and forms."""

    TIME = "time"
    UNTIL = "time-until"
    GO_ON = "time-go-on"
    PLACE = "time-place"


def passed(time: Passed) -> Reply:
    """The table's message is the same whether or not something has come."""
    answer, campaign = receipt(time.result), time.campaign
    choices = [Choice(place, "", place.capitalize()) for place in PLACES]
    menu = Menu(f"Place: {campaign.settings.place}", Component.PLACE.id(campaign.id), choices)
    return replace(answer, rows=[*answer.rows, _steps(campaign), menu], then=wandering(time))


def rested(time: Passed) -> Reply:
    return replace(receipt(time.result), then=wandering(time))


def wandering(time: Passed) -> Reply | None:
    """For the referee, if any check came due."""
    if time.checks is None:
        return None
    answer = receipt(time.checks.result)
    lines, rows = list(answer.lines), list[Row]()
    if time.checks.something_comes:
        rows.append([phase_button(phase, "") for phase in (Phase.SURPRISE, Phase.REACTION, Phase.INITIATIVE)])
    if time.checks.sightings:
        rows.append(fight_buttons(time.checks.sightings))
    if time.goal:
        clock = time.campaign.clock
        lines += ["The clock has stopped.", f"Left: {length_of(time.goal - clock)}", f"Until {time_of(time.goal)}"]
        go_on = Component.GO_ON.id(time.campaign.id, clock, time.goal, time.campaign.settings.place)
        rows.append([Button("Go on (the table sees)", go_on)])
    return replace(answer, lines=lines, rows=rows)


def _steps(campaign: Campaign) -> list[Button]:
    def span(minutes: int) -> Button:
        return Button(f"+{length_of(minutes)}", Component.TIME.id(minutes, campaign.id))

    def until(hour: str) -> Button:
        return Button(f"Until {hour}", Component.UNTIL.id(campaign.id, hour))

    match campaign.settings.place:
        case "dungeon":
            first, *others = map(span, sorted({campaign.game.turn_minutes, USUAL_MINUTES, HOUR}))
        case "wilderness":
            first, *others = span(HOUR), until("dusk"), until("dawn"), span(DAY)
        case "town":
            first, *others = span(HOUR), until("dawn"), span(DAY), span(7 * DAY)
    return [first._replace(style="primary"), *others]
