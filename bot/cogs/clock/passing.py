"""The one way in which the clock moves, whether by the referee, a rest or a fight."""

from dataclasses import replace
from typing import NamedTuple

from bot.cogs.clock import supplies
from bot.core import effects
from bot.core.changes import CLOCK, FieldChange
from bot.core.results import CharacterSuggestion, Event
from bot.core.unit_of_work import UnitOfWork
from rules.engine import places
from rules.engine.time import dawns_between, time_of


class Elapsed(NamedTuple):
    """What the table is told of a move of the clock."""

    changes: list[FieldChange]
    lines: list[Event]
    suggestions: list[CharacterSuggestion]


def spend_time(work: UnitOfWork, minutes: int, *, rounds_counted: int = 0) -> Elapsed:
    """Time that the party lives through. A day's ration goes at dawn, so no two ways of passing a day both eat it."""
    start, settings = work.campaign.clock, work.campaign.settings
    change, notices = pass_time(work, minutes, rounds_counted=rounds_counted)
    lights, suggestions = supplies.burn_lights(work, minutes)
    dawns = [dawn for dawn in dawns_between(start, start + minutes) if dawn != settings.repeated_dawn]
    food = supplies.eat(work, len(dawns)) if places.eats_rations(settings.place) else []
    return Elapsed([change], [*lights, *food, *notices], suggestions)


def pass_time(work: UnitOfWork, minutes: int, *, rounds_counted: int = 0) -> tuple[FieldChange, list[Event]]:
    """Moves the clock, and ends whatever was due to end by then."""
    clock = work.campaign.clock
    work.save_campaign(replace(work.campaign, clock=clock + minutes))
    lines: list[Event] = []
    if minutes > 0:
        lines += effects.clock_moves(work, work.party(), minutes, rounds_counted=rounds_counted)
    return FieldChange(CLOCK, "", before=time_of(clock), after=time_of(clock + minutes)), lines
