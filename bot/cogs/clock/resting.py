"""A rest of a night or longer. It passes once, however many commands it takes to put everyone to bed."""

import re
from itertools import takewhile

from bot.cogs.checks import calls
from bot.cogs.clock import wandering
from bot.cogs.clock.actions import Passed
from bot.cogs.clock.passing import Elapsed, spend_time
from bot.cogs.fights.stored import open_fight
from bot.core.death import SAVE_AT_ZERO, require_living, suggestions_for
from bot.core.game_actions import carry_out
from bot.core.questions import Question, Reading
from bot.core.results import CharacterSuggestion, subject
from bot.core.transactions import writes
from bot.core.unit_of_work import UnitOfWork
from bot.store import journal
from bot.store.journal import Entry
from bot.store.records import Character
from rules.engine import places
from rules.engine.actions import Rest
from rules.engine.character import Sheet
from rules.engine.time import DAY, morning_after, time_of
from rules.equipment.list_parts import NUMBER_WORDS, number_in
from rules.refusal import Refusal, Unsaid
from rules.text.wording import series

RESTS = {"night": 1, "week": 7}  # in nights
MAX_NIGHTS = 365
_SPAN_LAST = re.compile(
    rf"(?i)(?:(?P<who>.+?),? )??(?:for )?(?P<count>\d{{1,3}}|{'|'.join(NUMBER_WORDS)})"
    r" ?(?:day|night|(?P<week>week|wk))s?"
)
MAKE_CAMP = "Make camp"
MAX_MINUTES_LATE = 30  # a slow player still joins a rest that ended so long ago


class AlreadyRested(Question):
    """Asks whether a rest that is counted already is meant as one more."""

    def __init__(self, sleepers: list[Character], length: str, found: list[str]) -> None:
        sentence = _counted_already(sleepers, length)
        super().__init__("\n".join([sentence, *found]), [Reading(f"Rest another {length}", {"again": True})])
        self.length = length


def _counted_already(sleepers: list[Character], length: str) -> str:
    names = series(sleeper.name for sleeper in sleepers)
    return f"That {length} is counted already for {names}. For one more, add again:True."


def with_length(who: str | None, length: str) -> tuple[str | None, str]:
    """`party for a week`, or `3 days`."""
    if not (told := _SPAN_LAST.fullmatch((who or "").strip())):
        return who, length
    nights = number_in(told["count"]) * RESTS["week" if told["week"] else "night"]
    if not 1 <= nights <= MAX_NIGHTS or (length == "week" and nights != RESTS[length]):
        raise Refusal(f"A rest has one length, of 1 to {MAX_NIGHTS} days.")
    return told["who"], next((name for name in RESTS if RESTS[name] == nights), f"{nights} days")


@writes
def rest(work: UnitOfWork, who: str | None, length: str, *, again: bool = False, may_ask: bool = False) -> Passed:
    party, bedtime = work.party(), work.campaign.clock
    nights = RESTS.get(length) or int(length.removesuffix(" days"))
    work.caller.premises.take_clock(bedtime)
    sleepers = _sleepers(work, who, party)
    require_living(sleepers)
    absent = all(sleeper.status != "party" for sleeper in sleepers)
    woke = None if absent or again else _end_of_last_rest(work, party, nights)
    camp = None if woke is None else _move_that_reached(work, woke)
    if camp and _fought_since(work, camp):
        woke = camp = None
    left_out: list[Character] = []
    if woke is not None:
        awake = [sleeper for sleeper in sleepers if not _has_slept(sleeper, woke, nights)]
        is_for_stragglers = awake == sleepers or (awake and bedtime == woke)
        if camp and not is_for_stragglers and _took_part(work, camp):  # nobody asks twice for the same night
            woke = camp = None
        elif awake:
            left_out = [sleeper for sleeper in sleepers if sleeper not in awake]
            sleepers = awake
        else:
            raise AlreadyRested(sleepers, length, _found_by(work, camp))
    changes, lines, suggestions = Elapsed([], [], [])
    if woke is None and not absent:
        minutes = morning_after(bedtime) - bedtime if nights == 1 else nights * DAY
        if may_ask and not again:
            _ask_first(work, party, sleepers=sleepers, until=bedtime + minutes)
        changes, lines, suggestions = spend_time(work, minutes)
    if woke is not None:
        lines.append(f"This joins the party's last {length}, so no time passes. For a new one, add again:True.")
    if left_out:
        lines.append(_counted_already(left_out, length))
    if not absent:
        lines += calls.expire(work, resting=True)
        if fight := open_fight(work):
            way = "/undo takes this rest back." if fight.standing else "Press End on its board."
            lines.append(f"⚠️ The fight here has not ended. {way}")
    for sleeper in sleepers:
        if _owes_save(work, sleeper):
            lines.append(f"⚠️ {sleeper.name} had not made the save at 0 HP. /undo takes this rest back.")
        rested = work.character(sleeper.id)
        if not absent:  # a rest that took no time is none for the party to join
            rested = rested.with_stats(rested.stats.replace(last_rest=(woke or work.campaign.clock, nights)))
        outcome, _ = carry_out(work, rested, Rest(nights))
        lines += [f"{sleeper.name}: {line}" for line in outcome.events]
        suggestions += [CharacterSuggestion(sleeper.id, sleeper.name, offered) for offered in outcome.suggestions]
    summary = f"{subject(sleepers, 'rest')} for {'a ' if length in RESTS else ''}{length}"
    result = work.record(summary, lines, suggestions=suggestions, changes=changes, part_of=camp.id if camp else None)
    work.asides += _found_by(work, camp)
    return Passed(result, work.campaign, _keep_watch(work, bedtime, result.entry_id))


def _ask_first(work: UnitOfWork, party: list[Character], *, sleepers: list[Character], until: int) -> None:
    """Outside a town, a rest for some burns everyone's light and eats their food."""
    is_for_some = (
        len(sleepers) < len(party) if work.is_referee else any(one.player_id != work.caller.user_id for one in party)
    )
    doubts = [f"{sleeper.name} has not made the save at 0 HP." for sleeper in sleepers if _owes_save(work, sleeper)]
    if (fight := open_fight(work)) and fight.standing:
        doubts.append("The fight here has not ended.")
    if doubts or (is_for_some and places.eats_rations(work.campaign.settings.place)):
        doubts.append(f"A rest moves the whole party's clock, to {time_of(until)}.")
    if doubts and work.caller.premises.answer != MAKE_CAMP:
        raise Question(" ".join(doubts), [Reading(MAKE_CAMP, {})])


def _owes_save(work: UnitOfWork, sleeper: Character) -> bool:
    return SAVE_AT_ZERO in (suggested.suggestion for suggested in suggestions_for(work, [sleeper]))


def _keep_watch(work: UnitOfWork, bedtime: int, entry_id: int) -> wandering.Report | None:
    """Thrown once the rest is journalled, and without cutting it short, so that nothing in it tells a player."""
    settings = work.campaign.settings
    if not places.checks_while_resting(settings.place):
        return None
    asleep = range(bedtime, work.campaign.clock)
    checks = places.check_until_arrival(settings.wandering_in(settings.place), asleep, work.throw)
    if not checks.thrown:
        return None
    report = wandering.report(work, checks, entry_id)
    return report if work.is_referee else None


def _found_by(work: UnitOfWork, camp: Entry | None) -> list[str]:
    """What the camp's checks brought, for a referee who comes to it after a player."""
    return journal.notes_on(work.sql, work.campaign.id, camp) if camp and work.is_referee else []


def _sleepers(work: UnitOfWork, who: str | None, party: list[Character]) -> list[Character]:
    if party and work.means_the_party(who or ""):  # `several` would load them all again
        return [work.require_control(member) for member in party]
    sleepers = work.several(who)
    theirs = [] if who else [member for member in party if member.player_id == work.caller.user_id]
    if not who and sleepers[0].status == "away" and (theirs or (party and work.is_referee)):
        present = ", ".join(member.name for member in theirs) or "party"
        raise Unsaid(f"{sleepers[0].name} is away from the party. Who rests?", "character", [present, sleepers[0].name])
    return sorted(theirs, key=lambda member: member not in sleepers) or sleepers


def _end_of_last_rest(work: UnitOfWork, party: list[Character], nights: int) -> int | None:
    """If some of the party have only just had one of at least this length."""
    rests = [member.stats.sheet.last_rest for member in party]
    recent = [end for end, slept in rests if slept >= nights and 0 <= work.campaign.clock - end <= MAX_MINUTES_LATE]
    return max(recent, default=None)


def _has_slept(sleeper: Character, woke: int, nights: int) -> bool:
    sheet: Sheet = sleeper.stats.sheet
    end, slept = sheet.last_rest
    return end == woke and slept >= nights


def _move_that_reached(work: UnitOfWork, minute: int) -> Entry | None:
    for entry in journal.newest_first(work.sql, work.campaign.id):
        if entry.state != "done":
            continue
        for name, before, after in entry.changes or ():
            if name == "campaigns" and before and after and before["clock"] != after["clock"] == minute:
                return entry
    return None


def _fought_since(work: UnitOfWork, camp: Entry) -> bool:
    later = takewhile(lambda entry: entry.id > camp.id, journal.newest_first(work.sql, work.campaign.id))
    return any(name == "blows" for entry in later if entry.state == "done" for name, _, _ in entry.changes or ())


def _took_part(work: UnitOfWork, camp: Entry) -> bool:
    entries = [camp, *journal.parts_of(work.sql, work.campaign.id, camp)]
    return any(entry.user_id == work.caller.user_id for entry in entries)
