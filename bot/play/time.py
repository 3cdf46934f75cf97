"""The clock: lights burn down, wandering checks come due, and rests pass."""

from dataclasses import replace
from typing import NamedTuple

from bot.play import calls
from bot.play.death import LAST_SAVE, offers_for, require_living
from bot.play.deeds import carry_out
from bot.play.health import subject
from bot.play.random_tables import WANDERING
from bot.play.receipts import CLOCK, Followup, Receipt
from bot.play.running import writes
from bot.play.table import Table
from bot.store import holders, journal, random_tables
from bot.store.journal import Shift
from bot.store.records import Character, Holder
from rules import light, procedures
from rules.actions import Dice, Line, Order, Verb
from rules.hero import Offer
from rules.names import counted
from rules.refusal import Refusal

DAY = 24 * 60
LONGEST_STEP = 7 * DAY
MOST_MONSTERS_ROLLED = 8


class Rest(NamedTuple):
    nights: int
    minutes: int


RESTS = {"night": Rest(1, 8 * 60), "week": Rest(7, 7 * DAY)}


class Passed(NamedTuple):
    receipt: Receipt
    checks: Receipt | None  # for referees only
    monsters: bool
    campaign_id: int


def time_of(clock: int) -> str:
    return f"day {clock // DAY + 1}, {clock % DAY // 60}:{clock % 60:02}"


@writes
def advance(table: Table, minutes: int, campaign_id: int | None = None) -> Passed:
    if campaign_id not in (None, table.campaign.id):
        raise Refusal("That clock belongs to another campaign than this channel's. /ref time moves this one.")
    table.require_referee("move the clock")
    if not 1 <= minutes <= LONGEST_STEP:
        raise Refusal(f"The clock moves by 1 to {LONGEST_STEP:,} minutes at a time. /undo turns it back.")
    start = table.campaign.clock
    shift, lines, offers = _pass_time(table, minutes, [*table.party(), *_containers(table)])
    lines += calls.expire(table, resting=False)
    receipt = table.record(
        f"{counted(minutes, 'minute')} {'passes' if minutes == 1 else 'pass'}", lines, offers, shifts=[shift]
    )
    checks = procedures.wandering_checks(start, start + minutes, table.throw)
    arrivals = [minute for minute, face in checks if face <= procedures.TABLES.wandering_in_six]
    return Passed(receipt, _wandering(table, checks, arrivals) if checks else None, bool(arrivals), table.campaign.id)


@writes
def rest(table: Table, who: str | None, length: str) -> Receipt:
    sleepers, (nights, minutes), clock = table.several(who), RESTS[length], table.campaign.clock
    require_living(sleepers)
    # Players often rest one by one. Those who come after the first sleep the same night.
    party, larders = table.party(), _containers(table)
    just_rested = {each.id for each in party if each.hero.sheet.last_rest == (clock, nights)}
    joining = bool(just_rested) and not any(each.id in just_rested for each in sleepers)
    absent = all(each.status != "party" for each in sleepers)
    shifts: list[Shift] = []
    lines: list[Line] = []
    if not joining and not absent:
        shift, lines, _ = _pass_time(table, minutes, [*party, *larders])
        shifts.append(shift)
    if not absent:
        lines += calls.expire(table, resting=True)
    for sleeper in sleepers:
        if LAST_SAVE in (each.offer for each in offers_for(table, [sleeper])):
            lines.append(f"⚠️ {sleeper.name} had not made the save at 0 HP. /undo takes this rest back.")
        lines += _eat(table, sleeper, larders, nights)
        rested = table.character(sleeper.id)
        rested = rested.becoming(rested.hero.but(last_rest=(table.campaign.clock, nights)))
        outcome, _ = carry_out(table, rested, Verb.REST, Order(amount=nights))
        lines += [f"{sleeper.name}: {line}" for line in outcome.lines]
    night_id = _last_move_of_the_clock(table) if joining and not absent else None
    return table.record(f"{subject(sleepers, 'rest')} for a {length}", lines, shifts=shifts, part_of=night_id)


def _last_move_of_the_clock(table: Table) -> int | None:
    for entry in journal.newest_first(table.sql, table.campaign.id):
        for name, before, after in entry.changes or () if entry.state == "done" else ():
            if name == "campaigns" and before and after and before["clock"] != after["clock"]:
                return entry.id
    return None


def _pass_time(table: Table, minutes: int, present: list[Holder]) -> tuple[Shift, list[Line], list[Followup]]:
    clock = table.campaign.clock
    table.save_campaign(replace(table.campaign, clock=clock + minutes))
    lines: list[Line] = []
    offers: list[Followup] = []
    bearers = [each for each in present if light.burning(each.pack)]
    for holder in bearers:
        pack, spent = light.burn(holder.pack, minutes)
        table.save(holder.carrying(pack))
        low = light.running_low(pack, minutes)
        lines += [f"🌑 {holder.name}'s {item.name} goes out." for item in spent]
        lines += [f"⚠️ {holder.name}'s {item.name} has {counted(item.light, 'minute')} left." for item in low]
        if (spent or low) and isinstance(holder, Character) and (spare := light.spare(pack)):
            offers.append(Followup(holder.id, holder.name, Offer(f"Light {spare.name}", Verb.LIGHT, spare.label)))
    if bearers and not any(light.burning(table.holder(each.id).pack) for each in bearers):
        lines.append("The party has no light burning.")
    return Shift(CLOCK, "", time_of(clock), time_of(clock + minutes)), lines, offers


def _eat(table: Table, eater: Character, common: list[Holder], rations: int) -> list[str]:
    """From the sleeper's own pack, and then from what the party holds in common."""
    for larder in [eater, *(common if eater.status == "party" else ())]:
        for item, quantity, _ in table.holder(larder.id).pack.stacks:
            if item.use == "food" and (eaten := min(rations, quantity)):
                present = table.holder(larder.id)
                table.save(present.carrying(present.pack.without(item, eaten)))
                rations -= eaten
    return [f"{eater.name} is {counted(rations, 'ration')} short."] if rations else []


def _wandering(table: Table, checks: list[tuple[int, int]], arrivals: list[int]) -> Receipt:
    monsters = random_tables.by_name(table.sql, table.campaign.id, WANDERING)
    lines: list[Line] = [f"d6 ({', '.join(str(face) for _, face in checks)}); a 1 brings a monster."]
    for minute in arrivals[:MOST_MONSTERS_ROLLED]:
        text, dice = monsters.draw(table.throw) if monsters else ("something comes", list[Dice]())
        lines += [f"At {time_of(minute)}: {text}", *dice]
    if more := arrivals[MOST_MONSTERS_ROLLED:]:
        lines.append(f"And {len(more)} more, from {time_of(more[0])} on.")
    if arrivals and not monsters:
        lines.append("Save a table called wandering, and it will be rolled here.")
    verdict = counted(len(arrivals), "monster") if arrivals else "nothing comes"
    return Receipt(f"{counted(len(checks), 'wandering check')}: {verdict}", lines, private=True)


def _containers(table: Table) -> list[Holder]:
    return [*table.known(holders.containers(table.sql, table.campaign))]
