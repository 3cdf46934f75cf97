"""The referee moves the clock, sets it, and says where the party is."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.cogs.checks import calls
from bot.cogs.clock import wandering
from bot.cogs.clock.passing import pass_time, spend_time
from bot.cogs.clock.supplies import burn_lights
from bot.cogs.fights.stored import open_fight
from bot.core.changes import FieldChange
from bot.core.results import ActionResult
from bot.core.transactions import writes
from bot.core.unit_of_work import UnitOfWork
from bot.store.campaigns import Campaign
from rules.engine import places
from rules.engine.places import Place
from rules.engine.time import DAY, HOUR, dawns_between, length_of, read_moment, require_a_plain_hour, time_of
from rules.refusal import Refusal

USUAL_MINUTES = 10
MAX_STEP_DAYS = 365


class Step(NamedTuple):
    """What the referee asks of the clock. None is for what was left out."""

    minutes: int | None = None
    hours: int | None = None
    days: int | None = None
    until: str | None = None
    set_to: str | None = None
    place: Place | None = None


class Passed(NamedTuple):
    """What came of moving the clock."""

    result: ActionResult
    campaign: Campaign  # as it is now
    checks: wandering.Report | None = None  # for referees only
    goal: int | None = None  # the minute that it stopped short of; for referees only


@writes
def advance(work: UnitOfWork, step: Step, campaign_id: int | None = None) -> Passed:
    """The party changes place first, and the time passes there."""
    _require_clock(work, campaign_id)
    span = [
        (count, unit) for count, unit in ((step.minutes, 1), (step.hours, HOUR), (step.days, DAY)) if count is not None
    ]
    if len([way for way in (span, step.until, step.set_to) if way]) > 1:
        raise Refusal("Give one of these: a span in minutes, hours and days; until; or set.")
    if any(count < 0 for count, _ in span):
        raise Refusal("Time only passes forwards. /undo turns it back, and the option set corrects the hour.")
    moved = _change_place(work, step.place) if step.place else []
    if step.set_to:
        return _set_clock(work, step.set_to, moved)
    if step.until:
        require_a_plain_hour(step.until, work.campaign.clock)
        return _run(work, read_moment(step.until).next_after(work.campaign.clock) - work.campaign.clock, moved)
    if span:
        return _run(work, sum(count * unit for count, unit in span), moved)
    if step.place:
        lines, suggestions = burn_lights(work, 0)
        summary = "The party is in town" if step.place == "town" else f"The party is in the {step.place}"
        lines = [f"It is {time_of(work.campaign.clock)}.", *lines]
        return Passed(work.record(summary, lines, suggestions=suggestions, changes=moved), work.campaign)
    return _run(work, USUAL_MINUTES)


@writes
def go_on(work: UnitOfWork, campaign_id: int, *, stopped: int, goal: int, place: str) -> Passed:
    """To the hour that was meant, however long the encounter took."""
    _require_clock(work, campaign_id)
    clock = work.campaign.clock
    if clock >= goal:
        raise Refusal(f"The clock has reached {time_of(goal)} already.")
    if clock < stopped:
        raise Refusal("The clock has been turned back since it stopped. /ref time moves it.")
    if place not in ("", work.campaign.settings.place):
        raise Refusal(f"The party has left the {place} since the clock stopped. /ref time moves it on from here.")
    if work.campaign.settings.went_on_from == stopped:  # a second tap would run past the next encounter
        raise Refusal("The party has gone on from there already. Press Go on under the latest encounter.")
    if (fight := open_fight(work)) and fight.standing:
        raise Refusal("The fight here has not ended. Press End on its board first.")
    work.save_campaign(replace(work.campaign, settings=work.campaign.settings.replace(went_on_from=stopped)))
    return _run(work, goal - clock)


def move_on(work: UnitOfWork, minutes: int, summary: str, *, rounds_counted: int = 0) -> Passed:
    """Ends an action whose time is spent, whatever comes. `rounds_counted` have worn effects down already."""
    return _record(work, minutes, summary=summary, checks=_check(work, minutes), rounds_counted=rounds_counted)


def _run(work: UnitOfWork, minutes: int, moved: Sequence[FieldChange] = ()) -> Passed:
    """Stops when something comes. The table is told only of the time that did pass."""
    if not 1 <= minutes <= MAX_STEP_DAYS * DAY:
        raise Refusal(f"The clock moves on by 1 minute to {MAX_STEP_DAYS} days at a time. /undo turns it back.")
    start, checks = work.campaign.clock, _check(work, minutes)
    spent = minutes if checks.arrival is None else checks.arrival - start
    length = length_of(spent)
    summary = f"{length} {'passes' if spent in (1, HOUR, DAY) else 'pass'}"
    passed = _record(work, spent, summary=summary, checks=checks, moved=moved)
    return passed._replace(goal=start + minutes) if spent < minutes else passed


def _check(work: UnitOfWork, minutes: int) -> places.Checks:
    clock, settings = work.campaign.clock, work.campaign.settings
    return places.check_until_arrival(settings.wandering_in(settings.place), range(clock, clock + minutes), work.throw)


def _record(
    work: UnitOfWork,
    minutes: int,
    *,
    summary: str,
    checks: places.Checks,
    moved: Sequence[FieldChange] = (),
    rounds_counted: int = 0,
) -> Passed:
    changes, lines, suggestions = spend_time(work, minutes, rounds_counted=rounds_counted)
    lines += calls.expire(work, resting=False)
    if moved and minutes >= DAY and not places.eats_rations(work.campaign.settings.place):
        lines.append("That time is spent in town, and is no journey. For one, pass the days first.")
    if minutes >= DAY and any(member.stats.hp < member.stats.max_hp for member in work.party()):
        lines.append("Time alone heals nobody. /rest does.")
    result = work.record(summary, lines, suggestions=suggestions, changes=[*moved, *changes])
    return Passed(result, work.campaign, wandering.report(work, checks, result.entry_id) if checks.thrown else None)


def _set_clock(work: UnitOfWork, typed: str, moved: list[FieldChange]) -> Passed:
    """A correction, so nothing is burnt, eaten or thrown."""
    campaign = work.campaign
    minute = read_moment(typed).on_day_of(campaign.clock)
    settings = campaign.settings.replace(went_on_from=0)
    if abs(minute - campaign.clock) >= DAY:  # a new date, whose days are all still to be lived
        settings = settings.replace(repeated_dawn=0)
    elif dawns := dawns_between(minute, campaign.clock):
        settings = settings.replace(repeated_dawn=dawns[-1])
    work.save_campaign(replace(campaign, settings=settings))
    change, lines = pass_time(work, minute - campaign.clock)
    lines += calls.expire(work, resting=False)
    return Passed(work.record("The clock is set", lines, changes=[*moved, change]), work.campaign)


def _change_place(work: UnitOfWork, place: Place) -> list[FieldChange]:
    settings = work.campaign.settings
    if place == settings.place:
        return []
    work.save_campaign(replace(work.campaign, settings=settings.replace(place=place)))
    return [FieldChange("Party", "place", before=settings.place, after=place)]


def _require_clock(work: UnitOfWork, campaign_id: int | None) -> None:
    if campaign_id not in (None, work.campaign.id):
        raise Refusal("That clock belongs to another campaign than this channel's. /ref time moves this one.")
    work.require_referee("move the clock")
