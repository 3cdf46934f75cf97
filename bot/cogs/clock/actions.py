"""The clock: lights burn down, wandering checks come due, and rests pass."""

from dataclasses import replace
from typing import NamedTuple

from bot.cogs.checks import calls
from bot.cogs.fights.sightings import Sighting, sightings_in
from bot.cogs.random_tables.actions import draw, wandering_table
from bot.core import effects
from bot.core.changes import CLOCK, FieldChange
from bot.core.death import SAVE_AT_ZERO, require_living, suggestions_for
from bot.core.game_actions import carry_out
from bot.core.results import ActionResult, CharacterSuggestion, Event, subject
from bot.core.transactions import writes
from bot.core.unit_of_work import UnitOfWork
from bot.store import holders, journal
from bot.store.records import Character, Holder
from rules.engine import procedures
from rules.engine.actions import Light, Rest, SuggestedAction
from rules.engine.checks import DiceResult
from rules.engine.time import DAY, time_of
from rules.equipment import light
from rules.refusal import Refusal
from rules.text.wording import counted

MAX_STEP_MINUTES = 7 * DAY
MAX_MONSTERS_ROLLED = 8


class RestLength(NamedTuple):
    """How long a kind of rest takes."""

    nights: int
    minutes: int


RESTS = {"night": RestLength(1, 8 * 60), "week": RestLength(7, 7 * DAY)}


class Passed(NamedTuple):
    """What came of moving the clock."""

    result: ActionResult
    checks: ActionResult | None  # for referees only
    monsters: bool
    campaign_id: int
    sightings: list[Sighting]


@writes
def advance(work: UnitOfWork, minutes: int, campaign_id: int | None = None) -> Passed:
    if campaign_id not in (None, work.campaign.id):
        raise Refusal("That clock belongs to another campaign than this channel's. /ref time moves this one.")
    work.require_referee("move the clock")
    if not 1 <= minutes <= MAX_STEP_MINUTES:
        raise Refusal(f"The clock moves by 1 to {MAX_STEP_MINUTES:,} minutes at a time. /undo turns it back.")
    return move_on(work, minutes, f"{counted(minutes, 'minute')} {'passes' if minutes == 1 else 'pass'}")


def move_on(work: UnitOfWork, minutes: int, summary: str, *, rounds_counted: int = 0) -> Passed:
    """Ends an action that takes time. `rounds_counted` have worn effects down already, in a fight."""
    start, present = work.campaign.clock, [*work.party(), *_containers(work)]
    clock_change, lines, suggestions = _pass_time(work, minutes, present, rounds_counted=rounds_counted)
    lines += calls.expire(work, resting=False)
    result = work.record(summary, lines, suggestions=suggestions, changes=[clock_change])
    checks = procedures.wandering_checks(start, start + minutes, work.throw)
    arrivals = [minute for minute, face in checks if face <= procedures.DATA.wandering_in_six]
    report, sightings = _wandering(work, checks, arrivals) if checks else (None, [])
    return Passed(
        result,
        checks=report,
        sightings=sightings,
        monsters=bool(arrivals),
        campaign_id=work.campaign.id,
    )


@writes
def rest(work: UnitOfWork, who: str | None, length: str) -> ActionResult:
    party = work.party()
    sleepers = _sleepers(work, who, party)
    require_living(sleepers)
    nights, minutes = RESTS[length]
    clock, larders = work.campaign.clock, _containers(work)
    # Players often rest one by one. Those who come after the first sleep the same night.
    just_rested = {member.id for member in party if member.stats.sheet.last_rest == (clock, nights)}
    joining = bool(just_rested) and not any(sleeper.id in just_rested for sleeper in sleepers)
    absent = all(sleeper.status != "party" for sleeper in sleepers)
    changes: list[FieldChange] = []
    lines: list[Event] = []
    if not joining and not absent:
        clock_change, lines, _ = _pass_time(work, minutes, [*party, *larders])
        changes.append(clock_change)
    if not absent:
        lines += calls.expire(work, resting=True)
    suggestions: list[CharacterSuggestion] = []
    for sleeper in sleepers:
        if SAVE_AT_ZERO in (suggested.suggestion for suggested in suggestions_for(work, [sleeper])):
            lines.append(f"⚠️ {sleeper.name} had not made the save at 0 HP. /undo takes this rest back.")
        lines += _eat(work, sleeper, larders, rations=nights)
        rested = work.character(sleeper.id)
        rested = rested.with_stats(rested.stats.replace(last_rest=(work.campaign.clock, nights)))
        outcome, _ = carry_out(work, rested, Rest(nights))
        lines += [f"{sleeper.name}: {line}" for line in outcome.events]
        suggestions += [CharacterSuggestion(sleeper.id, sleeper.name, offered) for offered in outcome.suggestions]
    night_id = _last_move_of_the_clock(work) if joining and not absent else None
    summary = f"{subject(sleepers, 'rest')} for a {length}"
    return work.record(summary, lines, suggestions=suggestions, changes=changes, part_of=night_id)


def _sleepers(work: UnitOfWork, who: str | None, party: list[Character]) -> list[Character]:
    if party and work.means_the_party(who or ""):  # `several` would load them all again
        return [work.require_control(member) for member in party]
    return work.several(who)


def _last_move_of_the_clock(work: UnitOfWork) -> int | None:
    for entry in journal.newest_first(work.sql, work.campaign.id):
        if entry.state != "done":
            continue
        for name, before, after in entry.changes or ():
            if name == "campaigns" and before and after and before["clock"] != after["clock"]:
                return entry.id
    return None


def _pass_time(
    work: UnitOfWork, minutes: int, present: list[Holder], *, rounds_counted: int = 0
) -> tuple[FieldChange, list[Event], list[CharacterSuggestion]]:
    clock = work.campaign.clock
    work.save_campaign(replace(work.campaign, clock=clock + minutes))
    lines: list[Event] = []
    suggestions: list[CharacterSuggestion] = []
    bearers = [holder for holder in present if light.burning(holder.inventory)]
    for holder in bearers:
        inventory, spent = light.burn(holder.inventory, minutes)
        work.save(holder.with_inventory(inventory))
        low = light.running_low(inventory, minutes)
        lines += [f"🌑 {holder.name}'s {item.name} goes out." for item in spent]
        lines += [f"⚠️ {holder.name}'s {item.name} has {counted(item.light, 'minute')} left." for item in low]
        if (spent or low) and isinstance(holder, Character) and (spare := light.spare(inventory)):
            suggestions.append(
                CharacterSuggestion(holder.id, holder.name, SuggestedAction(f"Light {spare.name}", Light(spare.label)))
            )
    if bearers and not any(light.burning(work.holder(bearer.id).inventory) for bearer in bearers):
        lines.append("The party has no light burning.")
    characters = [holder for holder in present if isinstance(holder, Character)]
    lines += effects.clock_moves(work, characters, minutes, rounds_counted=rounds_counted)
    return FieldChange(CLOCK, "", before=time_of(clock), after=time_of(clock + minutes)), lines, suggestions


def _eat(work: UnitOfWork, eater: Character, common: list[Holder], *, rations: int) -> list[str]:
    """From the sleeper's own inventory, and then from what the party holds in common."""
    for larder in [eater, *(common if eater.status == "party" else ())]:
        for item, quantity, _ in work.holder(larder.id).inventory.stacks:
            if item.use == "food" and (eaten := min(rations, quantity)):
                present = work.holder(larder.id)
                work.save(present.with_inventory(present.inventory.without(item, eaten)))
                rations -= eaten
    return [f"{eater.name} is {counted(rations, 'ration')} short."] if rations else []


def _wandering(
    work: UnitOfWork, checks: list[tuple[int, int]], arrivals: list[int]
) -> tuple[ActionResult, list[Sighting]]:
    monsters = wandering_table(work)
    lines: list[Event] = [f"d6 ({', '.join(str(face) for _, face in checks)}); a 1 brings a monster."]
    entries = []
    for minute in arrivals[:MAX_MONSTERS_ROLLED]:
        text, dice = draw(work, monsters) if monsters else ("something comes", list[DiceResult]())
        lines += [f"At {time_of(minute)}: {text}", *dice]
        entries.append(text)
    if more := arrivals[MAX_MONSTERS_ROLLED:]:
        lines.append(f"And {len(more)} more, from {time_of(more[0])} on.")
    if arrivals and monsters:
        lines.append(f"From the table {monsters.name}.")
    elif arrivals:
        lines.append("Save a table called wandering, and it will be rolled here.")
    verdict = counted(len(arrivals), "monster") if arrivals else "nothing comes"
    report = ActionResult(f"{counted(len(checks), 'wandering check')}: {verdict}", lines, private=True)
    return report, sightings_in(work, entries)


def _containers(work: UnitOfWork) -> list[Holder]:
    return [*work.known(holders.containers(work.sql, work.campaign))]
