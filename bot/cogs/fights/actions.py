"""Attacks, and the referee's rolls in an encounter."""

import re
from dataclasses import replace
from typing import NamedTuple

from bot.cogs.fights import combatants, phases, stored, turns
from bot.cogs.fights.foe_names import by_kind, likeliest_target
from bot.core import options
from bot.core.death import require_living
from bot.core.effects import foes_attacked
from bot.core.game_actions import carry_out, perform_and_record
from bot.core.lookup import Who
from bot.core.questions import Question, Reading
from bot.core.results import ActionResult, Event
from bot.core.transactions import writes
from bot.core.unit_of_work import UnitOfWork
from bot.store.fights import Fight, Foe
from bot.store.records import Character
from rules.engine.actions import MakeAttack, SufferAttack
from rules.engine.attacks import AttackResult
from rules.engine.procedures import Member, Phase
from rules.refusal import Refusal, Unsaid
from rules.text.names import pick

MAX_TARGETS = 20
_VERB = re.compile(
    r"(?i)^\s*(?:(?:swing|shoot|fire|use)s?|(?:(?:stab|hit|strike|attack)s? )?with) (?:(?:my|the|an?) )?"
)
_THROWN = re.compile(r"(?i)(?:throw[sn]?|hurls?) (?:(?:my|the|an?) )?([^()]+)|([^()]+) thrown")
_AIMED = re.compile(r"(?i)(?P<weapon>.+) (?:at|on|vs\.?|against) (?P<target>[^()]+)")


class Aim(NamedTuple):
    """A monster's blow, and whom it is for."""

    victim: Character
    blow: SufferAttack


@writes
def attack(work: UnitOfWork, who: Who, *, weapon: str, vs: str | None, bonus: int) -> ActionResult:
    character = work.own(who)
    is_held = character.inventory.could_mean  # it goes through all their gear, so it is asked last
    if _VERB.match(weapon) and not is_held(weapon):
        weapon = _VERB.sub("", weapon)
    if not vs and (aimed := _AIMED.fullmatch(weapon.strip())) and not is_held(weapon):
        weapon, vs = aimed["weapon"], aimed["target"]
    if not bonus and (less := re.fullmatch(r"(.+) (-\d)", weapon)) and not is_held(weapon):
        weapon, bonus = less[1], int(less[2])  # a plus may be the weapon's own
    weapon = _if_thrown(work, character, weapon)
    fight, typed = stored.open_fight(work), (vs or "").strip()
    is_dead = character.status == "dead"
    if who is None and (is_dead or (fight and (not character.stats.hp or character.status == "away"))):
        standing = [one.name for one in work.party() if one.player_id == character.player_id and one.stats.hp]
        if standing:
            plight = "dead" if is_dead else "away" if character.stats.hp else "at 0 HP"
            names = standing if is_dead else [*standing, character.name]
            raise Unsaid(f"{character.name} is {plight}. Who attacks?", "character", names)
    if fight and (foe := _foe_attacked(work, fight, character, typed=typed)):
        return turns.typed_attack(work, fight, character, foe=foe, weapon=weapon, bonus=bonus)
    if not fight and typed.endswith("(foe)"):  # from a button
        raise Refusal("That fight is over, so nothing is thrown.")
    try:
        armor = options.armor(work, combatants.character_name(typed))
    except Refusal as refusal:
        raise refusal if fight or options.is_number(typed) else refusal.after("No fight is on here.") from None
    result = perform_and_record(work, character, MakeAttack(weapon, armor, bonus))
    rolls = [f"d20 ({blow.to_hit.face})" for blow in result.events if isinstance(blow, AttackResult)]
    work.caller.remember(f"{result.summary}: {', '.join(rolls)}", character)
    if typed and combatants.is_character(work, name := combatants.character_name(typed)):
        note = f"That was against {work.character(name).name}, who loses no HP until a /damage."
        return replace(result, events=[*result.events, note])
    return result


def _if_thrown(work: UnitOfWork, character: Character, weapon: str) -> str:
    """`throw dagger` is `dagger (thrown)`, in a game where that makes a difference."""
    if not (told := _THROWN.fullmatch(weapon.strip())) or character.inventory.could_mean(weapon):
        return weapon
    if not re.search(r"(?i)oil|water|flask|vial", weapon):  # which are spent
        work.caller.footnote = "A thrown weapon stays on the sheet. If it is lost, /item remove takes it off."
    menu = work.game.rule_for(MakeAttack).menu(character.stats)
    return (told[1] or told[2]) + (" (thrown)" if any("(thrown)" in choice.value for choice in menu) else "")


def _foe_attacked(work: UnitOfWork, fight: Fight, character: Character, *, typed: str) -> Foe | None:
    """None leaves it to a number or a character's name."""
    if not typed:
        if character.status != "party" or character.hidden or not fight.standing:
            return None
        if len(fight.standing) > 1:
            offered = fight.standing
            if len(offered) > combatants.MAX_OFFERED:
                offered = list(map(likeliest_target, by_kind(offered).values()))[: combatants.MAX_OFFERED]
            raise Question("Attack which foe?", [Reading(foe.name, {"vs": f"{foe.name} (foe)"}) for foe in offered])
        return fight.standing[0]
    if options.is_number(typed):
        _ask_if_a_foes_number(work, fight, typed)
        return None
    if foes := combatants.foes_named(work, typed):
        combatants.require_standing(foes)
        return likeliest_target(foes)
    name = combatants.character_name(typed)
    if fight.standing and not combatants.is_character(work, name):
        # Or a slip such as "gobiln 2" would be read as an armor of 2.
        foe_names = {foe.name: foe for foe in fight.standing}
        return pick(typed, foe_names, "foe")
    return None


def _ask_if_a_foes_number(work: UnitOfWork, fight: Fight, typed: str) -> None:
    """With Bandit 2 on the board, `2` is more likely that bandit than an armor class."""
    armor = f"Against {work.game.foes.scale.name} {typed}"
    numbered = [foe for foe in fight.standing if foe.state.number and str(foe.state.number) == typed]
    if numbered and work.caller.premises.answer != armor:
        readings = [Reading(foe.name, {"vs": f"{foe.name} (foe)"}) for foe in numbered[: combatants.MAX_OFFERED]]
        raise Question(f"Is {typed} a foe's number?", [*readings, Reading(armor, {})])


@writes
def roll_phase(
    work: UnitOfWork, phase: Phase, *, who: Who, bonus: int, vs: str | None, number: int, secret: bool
) -> tuple[ActionResult, Character | None, bool]:
    """`number` counts the rounds, unless a fight does. Also gives whom it names, and whether there is a fight."""
    work.require_referee(f"roll {phase}")
    named = work.character(who) if who else None
    require_living([named] if named else [])
    if named and named.hireling and phase == Phase.MORALE:
        leaders = [member.name for member in work.party() if not member.hireling]
        raise Unsaid(f"Morale goes by the leader's CHA. Who leads {named.name}?", "character", leaders)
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
    work: UnitOfWork, targets: Who, *, blow: SufferAttack, secret: bool
) -> tuple[ActionResult, list[Aim]]:
    """A monster attacks each character's real armor, and a hit is applied. One named twice is attacked twice."""
    work.require_referee("attack with a monster")
    options.require_hit_points(work, blow.damage)
    blow = replace(blow, damage=options.dice_to_keep(work, blow.damage))
    names: list[Who] = [*work.split(targets)] if isinstance(targets, str) else [targets]
    aims = [aim for name in names or [None] for aim in _aims(work, name, blow)]
    if not 1 <= len(aims) <= MAX_TARGETS:
        raise Refusal(f"That is {len(aims)} targets. Name from 1 to {MAX_TARGETS}.")
    require_living([aim.victim for aim in aims])
    told, events, suggestions = [], list[Event](), {}
    for victim, action in aims:
        outcome, suggested = carry_out(work, work.character(victim.id), action)
        told.append(f"{victim.name} {outcome.summary}")
        events += [f"→ {victim.name}", *outcome.events] if len(aims) > 1 else outcome.events
        if suggested:
            suggestions[victim.id] = suggested
        if not secret:
            work.caller.remember(told[-1], victim)
    if stored.open_fight(work):
        foes_attacked(work, [*work.party(), *(aim.victim for aim in aims)], more_to_come=True)
        if not blow.bonus:
            events.append("This used no foe's figures. Foes attack, on the board, does.")
    offered = [suggestion for theirs in suggestions.values() for suggestion in theirs]
    return work.record("; ".join(told), events, suggestions=offered, about=[aim.victim for aim in aims]), aims


def _aims(work: UnitOfWork, target: Who, blow: SufferAttack) -> list[Aim]:
    if isinstance(target, str) and not work.named(target):
        if staged := re.fullmatch(r"(.+?) ?\((\w{1,20})\)", target.strip()):
            target, blow = staged[1], replace(blow, scene=staged[2].lower())
        if work.means_the_party(target):
            return [Aim(member, blow) for member in work.party() if member.stats.hp]
    return [Aim(work.character(target), blow)]
