"""What the wandering checks brought, which is for referees only."""

from textwrap import shorten
from typing import NamedTuple

from bot.cogs.fights.sightings import Sighting, sightings_in
from bot.cogs.random_tables.actions import draw, wandering_table
from bot.core.results import ActionResult, Event
from bot.core.unit_of_work import UnitOfWork
from bot.store import journal
from rules.engine.places import Checks
from rules.engine.time import time_of
from rules.text.wording import counted

MAX_LOGGED_LENGTH = 300


class Report(NamedTuple):
    """The outcome of the checks that came due."""

    result: ActionResult
    something_comes: bool
    sightings: list[Sighting]


def report(work: UnitOfWork, checks: Checks, entry_id: int) -> Report:
    """It is logged with the entry that moved the clock. So is a quiet spell, or the log's numbers would tell."""
    if checks.arrival is None:
        summary = f"{counted(checks.thrown, 'wandering check')}: nothing comes"
        journal.add_note(work.sql, work.campaign.id, summary, part_of=entry_id)
        return Report(ActionResult(summary, private=True), something_comes=False, sightings=[])
    place = work.campaign.settings.place
    lines: list[Event]
    if table := wandering_table(work, place):
        text, dice = draw(work, table)
        lines, sightings = [*dice, f"From the table {table.name}."], sightings_in(work, [text])
    else:
        text = "something comes"
        lines, sightings = [f"Save a table called wandering {place}, and it will be rolled here."], []
    arrival = f"{time_of(checks.arrival)}: {text}"
    logged = shorten(f"Wandering check at {arrival}", MAX_LOGGED_LENGTH, placeholder="…")
    journal.add_note(work.sql, work.campaign.id, logged, part_of=entry_id)
    result = ActionResult("A wandering encounter", [f"At {arrival}", *lines], private=True)
    return Report(result, something_comes=True, sightings=sightings)
