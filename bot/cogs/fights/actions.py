"""Attacks, and the referee's rolls in an encounter."""

import re
from dataclasses import replace

from bot.cogs.fights import phases, stored
from bot.core import options
from bot.core.death import require_living
from bot.core.game_actions import perform_and_record
from bot.core.results import ActionResult
from bot.core.transactions import writes
from bot.core.unit_of_work import UnitOfWork, Who
from bot.store.records import Character
from rules.engine.actions import MakeAttack, SufferAttack
from rules.engine.procedures import Member, Phase


@writes
def attack(work: UnitOfWork, who: Who, *, weapon: str, vs: str | None, bonus: int) -> ActionResult:
    character = work.own(who)
    result = perform_and_record(work, character, MakeAttack(weapon, options.armor(work, vs), bonus))
    work.caller.remember(result.summary, character)
    return result


@writes
def roll_phase(
    work: UnitOfWork, phase: Phase, *, who: Who, bonus: int, vs: str | None, number: int, secret: bool
) -> tuple[ActionResult, Character | None, bool]:
    """`number` counts the rounds, unless a fight does. Also gives whom it names, and whether there is a fight."""
    work.require_referee(f"roll {phase}")
    named = work.character(who) if who else None
    require_living([named] if named else [])
    fight = stored.open_fight(work)
    if fight:
        number = max(1, fight.state.round)
    encounter = phases.encounter(work, fight)._replace(
        named=Member(named.name, named.stats) if named else None,
        bonus=options.bonus(bonus),
        vs=options.target(work, vs),
    )
    ruling = work.game.procedure(phase)(encounter, work.throw)
    heading = f"Round {number}" if phase is Phase.INITIATIVE else phase.capitalize()
    summary = f"{heading}: {ruling.verdict}"
    if not secret and work.threw:
        work.caller.remember(summary)
    remarks = phases.carry_in(work, fight, phase, ruling=ruling, secret=secret)
    about = work.character(ruling.about.name) if ruling.about else None
    return ActionResult(summary, [*ruling.events, *remarks]), about, fight is not None


@writes
def monster_attack(
    work: UnitOfWork, target: Who, *, blow: SufferAttack, secret: bool
) -> tuple[ActionResult, Character, SufferAttack]:
    """A monster attacks a character's real armor, and a hit is applied."""
    work.require_referee("attack with a monster")
    if isinstance(target, str) and not work.named(target):
        staged = re.fullmatch(r"(.+?) ?\((\w{1,20})\)", target.strip())
        if staged:
            target, blow = staged[1], replace(blow, scene=staged[2].lower())
    victim = work.character(target)
    blow = replace(blow, damage=options.dice_to_keep(work, blow.damage))
    result = perform_and_record(work, victim, blow)
    if not secret:
        work.caller.remember(result.summary, victim)
    return result, victim, blow
