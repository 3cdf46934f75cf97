"""Damage, healing and death."""

import re
from dataclasses import replace

from bot.cogs.fights import combatants, harm, stored
from bot.cogs.fights.foe_names import in_brief
from bot.core import options
from bot.core.death import require_living, suggestions_for
from bot.core.results import ActionResult, subject
from bot.core.stray_names import StrayName, is_a_holder, misspelt_name
from bot.core.transactions import reads, writes
from bot.core.unit_of_work import UnitOfWork
from bot.store import fights
from bot.store.fights import Foe
from bot.store.records import STASH, Character
from rules.equipment.inventory import Inventory
from rules.refusal import Refusal, Unsaid
from rules.text.spelling import fold

_KINDS_OF_HARM = ("fire", "cold", "frost", "ice", "acid", "poison", "lightning", "magic", "holy", "stone", "rock")
_HARM = "|".join(("hp", "damage", "dmg", *(f"{kind}(?= on )" for kind in _KINDS_OF_HARM)))
_THEN_A_NAME = re.compile(rf"(?i)(?P<amount>[\dd][\dd+-]*(?: (?:{_HARM}))?) (?P<on>(?:on|at|for) )?(?P<who>[^\W\d].*)")


@writes
def mark_dead(work: UnitOfWork, character_id: int) -> ActionResult:
    character = work.own(character_id)
    if character.status == "dead":
        raise Refusal(f"{character.name} is dead already.")
    if character.stats.hp:
        raise Refusal(f"{character.name} is not lying at 0 HP now. /char edit status can still change their fate.")
    dead = work.save(replace(character, status="dead"))
    return work.record(f"{dead.name} is dead", suggestions=suggestions_for(work, [dead]))


@writes
def bequeath(work: UnitOfWork, character_id: int) -> ActionResult:
    dead, stash = _dead(work, character_id), work.holder(STASH)
    if dead.inventory == Inventory():
        raise Refusal(f"{dead.name} has nothing left to move. /inventory stash shows what is there.")
    work.save(dead.with_inventory(Inventory()))
    work.save(stash.with_inventory(stash.inventory.absorbing(dead.inventory)))
    goods = [
        label if count == 1 else f"{label} × {count:,}" for label, (_, count, _) in dead.inventory.labelled.items()
    ]
    return work.record(f"{dead.name}'s goods go to the stash", ["; ".join(goods)] if goods else [])


@reads
def bereaved_player(work: UnitOfWork, character_id: int) -> int:
    return _dead(work, character_id).player_id


def _dead(work: UnitOfWork, character_id: int) -> Character:
    character = work.own(character_id)
    if character.status != "dead":
        raise Refusal(
            f"{character.name} is not dead after all. /item give moves goods, and /newchar makes a character."
        )
    return character


@writes
def damage(work: UnitOfWork, who: str | None, amount: str) -> ActionResult:
    who, amount = _aimed(work, who, amount)
    victims, foes = combatants.several(work, who)
    require_living(victims)
    options.require_hit_points(work, amount)
    blow = options.amount(work, amount, "Damage", units=("damage", "dmg", "hp", "points", "of"))
    if not who:
        _ask_if_for_a_foe(work, victims[0], remark=blow.remark)
    hurt = [work.save(victim.with_stats(victim.stats.hurt(blow.total))) for victim in victims]
    down = [f"{victim.name} is down." for victim in hurt if not victim.stats.hp]
    down += harm.damage(work, foes, blow.total)
    summary = f"{_subject(hurt, foes, 'take')} {blow.total:,} damage{blow.remark}"
    return work.record(summary, [*options.shown(blow.dice), *down], suggestions=suggestions_for(work, hurt))


@writes
def heal(work: UnitOfWork, who: str | None, amount: str) -> ActionResult:
    who, amount = _aimed(work, who, amount)
    patients, foes = combatants.several(work, who, to_help=True)
    require_living(patients)
    if not who:
        _ask_if_for_a_friend(work, patients[0])
    options.require_hit_points(work, amount)
    if in_full := fold(amount) in ("all", "full", "max"):
        amount = str(max((patient.stats.max_hp - patient.stats.hp for patient in patients), default=0))
    healing = options.amount(work, amount, "Healing", units=("hp", "points", "healing"))
    for patient in patients:
        work.save(patient.with_stats(patient.stats.healed(healing.total)))
    capped = any(patient.stats.hp + healing.total > patient.stats.max_hp for patient in patients)
    notes = [
        f"{patient.name} was at full HP already." if patient.stats.hp else f"{patient.name}'s maximum HP is 0."
        for patient in patients
        if patient.stats.hp == patient.stats.max_hp
    ]
    notes += harm.heal(work, foes, None if in_full else healing.total)
    gain = "in full" if in_full else f"{'up to ' if capped or foes else ''}{healing.total:,} HP"
    summary = f"{_subject(patients, foes, 'heal')} {gain}{healing.remark}"
    return work.record(summary, [*options.shown(healing.dice), *notes])


def _aimed(work: UnitOfWork, who: str | None, amount: str) -> tuple[str | None, str]:
    """`d6+1 to cultist 2`. All who are named get the one amount, so `2 each` needs no more."""
    amount = re.sub(r"(?i)^(\s*\d+(?: hp)?) each\s*$", r"\1", amount) if who else amount
    found = None if who else re.fullmatch(r"(?i)(?P<amount>.*\d.*?) to (?P<who>[^\W\d].*)", amount.strip())
    if not (who or found) and (bare := _THEN_A_NAME.fullmatch(amount.strip())):
        first = combatants.each_name(work, bare["who"])[0]
        is_someone = combatants.foes_named(work, first, or_fallen=True) or is_a_holder(work, first)
        if is_someone and not bare["on"] and fold(first) in _KINDS_OF_HARM:  # `2d6 fire`, with a fire beetle about
            raise StrayName(bare["who"], bare["amount"]).question(work, "character", typed_in="amount")
        found = bare if is_someone else None
    if not (who or found) and (stray := misspelt_name(work, amount)):
        raise stray.question(work, "character", typed_in="amount")
    return (found["who"], found["amount"]) if found else (who, amount)


def _subject(characters: list[Character], foes: list[Foe], verb: str) -> str:
    if not foes:
        return subject(characters, verb)
    names = ", ".join([*(character.name for character in characters), in_brief(foes)])
    return f"{names} {verb}{'s' if len(characters) + len(foes) == 1 else ''}"


def _ask_if_for_a_foe(work: UnitOfWork, character: Character, *, remark: str) -> None:
    """After a spell or a wand, damage that names nobody is seldom the caster's. A remark may be a foe, misspelt."""
    if not (fight := stored.open_fight(work)) or not fight.standing:
        return
    blows = fights.blows(work.sql, fight.id, fight.state.round)
    may_name_a_foe = remark and not re.search(r"(?i)\b(?:from|by|me|myself)\b", remark)
    if may_name_a_foe or any(blow.is_turn_of(character.id) and not blow.act.swings for blow in blows):
        names = [foe.name for foe in fight.standing[: combatants.MAX_OFFERED]]
        raise Unsaid("Who takes the damage?", "character", [*names, character.name])


def _ask_if_for_a_friend(work: UnitOfWork, character: Character) -> None:
    """Healing that names nobody is hardly for a healer who is unhurt."""
    if character.stats.hp == character.stats.max_hp:
        hurt = [member.name for member in work.party() if member.stats.hp < member.stats.max_hp]
        if hurt:
            raise Unsaid(f"{character.name} is unhurt. Who is healed?", "character", hurt[: combatants.MAX_OFFERED])
