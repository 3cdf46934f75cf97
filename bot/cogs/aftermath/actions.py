"""Ending a fight, and taking up what its end offers."""

from collections import Counter
from dataclasses import replace
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from bot.cogs.clock.actions import Passed, move_on
from bot.cogs.fights import stored
from bot.cogs.party.shares import PaidSince, paid_since, share_xp
from bot.core import button_payloads, effects
from bot.core.death import suggestions_for
from bot.core.lookup import NOBODY_IN_THE_PARTY
from bot.core.results import ActionResult
from bot.core.transactions import writes
from bot.core.unit_of_work import UnitOfWork
from bot.store import fights, holders, journal, payloads
from bot.store.fights import Fight
from bot.store.records import Character
from rules.engine.actions import GainXp
from rules.engine.time import ROUND_SECONDS, ROUNDS_A_MINUTE, Span
from rules.equipment.ammunition import recoverable
from rules.equipment.items import Item
from rules.refusal import Refusal
from rules.text.wording import counted

FOUGHT = "fought"


class Sharers(StrEnum):
    """Who is to share a fight's XP."""

    UNSAID = ""
    THEN = "then"
    NOW = "now"


class Found(NamedTuple):
    """Ammunition that one who shot it may have back."""

    shooter: Character
    item: Item
    quantity: int


class Ending(NamedTuple):
    """A fight that has just ended, and what it offers."""

    fight: Fight
    time: Passed
    xp: int
    hit_dice: Fraction  # of the defeated, where the referee judges their XP; for referees only
    ammunition: int  # pieces
    party_id: int  # of the payload that says who fought


class OtherParty(NamedTuple):
    """The party has changed between a fight's end and the award of its XP."""

    then: list[str]
    now: list[str]


@writes
def end(work: UnitOfWork, board_id: int) -> Ending:
    work.require_referee("end a fight")
    fight = stored.change_fight(work, stored.on_board(work, board_id), status="ended")
    finished = max(0, fight.state.round - (0 if fight.state.surprise else 1))
    last_was_fought = bool(fights.blows(work.sql, fight.id, fight.state.round))
    rounds = max(1, finished + 1 if last_was_fought else finished)
    notices = effects.fight_ends(work, work.party())
    summary = f"The fight ends after {counted(rounds, 'round')}"
    minutes = Span(rounds * ROUND_SECONDS).minutes
    unfought = minutes * ROUNDS_A_MINUTE - rounds  # the clock rounds up, but an effect loses no round by that
    time = move_on(work, minutes, summary, rounds_counted=finished + unfought)
    if unfought and any(effect.rounds for member in work.party() for effect in member.stats.sheet.effects):
        notices.append("Effects in rounds go on: they count the rounds fought, and not the clock's minute.")
    result = replace(
        time.result,
        events=[*notices, *time.result.events],
        suggestions=[*suggestions_for(work, work.party()), *time.result.suggestions],
    )
    xp = _xp(work, fight)
    to_judge = fight.defeated if xp is None and GainXp in work.game.actions else []
    return Ending(
        fight=fight,
        time=time._replace(result=result),
        xp=xp if xp and not fight.state.xp_awarded else 0,
        hit_dice=sum((foe.state.monster.hit_dice_number for foe in to_judge), Fraction(0)),
        ammunition=0 if fight.state.ammunition_recovered else sum(found.quantity for found in _found(work, fight)),
        party_id=button_payloads.save(work, FOUGHT, " ".join(str(member.id) for member in work.party())) if xp else 0,
    )


@writes
def award_xp(
    work: UnitOfWork, fight_id: int, end_id: int, *, party_id: int, to: Sharers
) -> ActionResult | OtherParty | PaidSince:
    work.require_referee("award XP")
    fight = _ended(work, fight_id, end_id)
    if fight.state.xp_awarded:
        raise Refusal("That fight's XP is awarded already.")
    sharers = work.party()
    if to != Sharers.NOW and (kept := payloads.by_id(work.sql, work.campaign.id, party_id, kind=FOUGHT)):
        ids = kept.body.split()
        fought = [work.character(one.id) for one in work.listed() if str(one.id) in ids and one.status != "dead"]
        if not to and fought and {one.id for one in fought} != {one.id for one in sharers}:
            return OtherParty(then=[one.name for one in fought], now=[one.name for one in sharers])
        sharers = fought or sharers
    if not sharers:
        raise Refusal(NOBODY_IN_THE_PARTY)
    if not to and (paid := paid_since(work, end_id)):
        return paid
    stored.change_fight(work, fight, xp_awarded=True)
    xp = _xp(work, fight) or 0
    lines, suggestions = share_xp(work, xp, sharers)
    return work.record(f"The party shares {xp:,} XP for the fight", lines, suggestions=suggestions, part_of=end_id)


@writes
def recover_ammunition(work: UnitOfWork, fight_id: int, end_id: int) -> ActionResult:
    """One press does it for everyone."""
    if not holders.in_party(work.sql, work.campaign, work.caller.user_id):
        work.require_referee("gather ammunition for a party that they are not in")
    fight = _ended(work, fight_id, end_id)
    if fight.state.ammunition_recovered:
        raise Refusal("That fight's ammunition is gathered already.")
    if not (all_found := _found(work, fight)):
        raise Refusal("No ammunition is left to gather from that fight.")
    stored.change_fight(work, fight, ammunition_recovered=True)
    for found in all_found:
        shooter = work.character(found.shooter.id)
        # A blow holds no secret, so the pieces take that of any left in the quiver.
        piece = next((stack.item for stack in shooter.inventory.stacks_like(found.item)), found.item)
        work.save(shooter.with_inventory(shooter.inventory.with_items(piece, found.quantity, limit=False)))
    return work.record("Half the ammunition is gathered", part_of=end_id)


def _ended(work: UnitOfWork, fight_id: int, end_id: int) -> Fight:
    """`end_id` is the end's entry in the journal. What is taken up is part of it, and so is undone with it."""
    fight, entry = stored.find(work, fight_id), journal.by_id(work.sql, work.campaign.id, end_id)
    if fight.status != "ended" or entry is None or entry.state != "done":
        raise Refusal("That end of the fight was taken back, so nothing is done. Its next end makes the offer again.")
    return fight


def _xp(work: UnitOfWork, fight: Fight) -> int | None:
    return work.game.foes.xp(foe.state.monster for foe in fight.defeated)


def _found(work: UnitOfWork, fight: Fight) -> list[Found]:
    party = {member.id: member for member in work.party()}
    shot = Counter((blow.holder_id, piece) for blow in fights.blows(work.sql, fight.id) for piece in blow.act.shots)
    return [
        Found(party[shooter_id], piece, recoverable(count))
        for (shooter_id, piece), count in shot.items()
        if shooter_id in party and recoverable(count)
    ]
