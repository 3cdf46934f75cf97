"""Putting effects on, and ending them."""

import re
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from bot.cogs.effects import bearers
from bot.cogs.effects.bearers import Bearer
from bot.cogs.fights import stored
from bot.core.death import require_living
from bot.core.effects import notice, wear_off
from bot.core.fingerprint import fingerprint
from bot.core.game_actions import perform_and_record
from bot.core.results import ActionResult, Event
from bot.core.stray_names import StrayName, misspelt_name, stray_at_an_end, stray_name
from bot.core.transactions import reads, writes
from bot.core.unit_of_work import UnitOfWork
from bot.store.records import Character
from rules.engine import effects, jobs
from rules.engine.creation import Choice
from rules.engine.effect_reading import (
    MAX_TEXT_LENGTH,
    EffectWords,
    ReadEffect,
    name_and_details,
    read_details,
    read_effect,
)
from rules.engine.effects import Effect
from rules.engine.time import ROUNDS_A_MINUTE
from rules.refusal import Refusal
from rules.text.names import MIN_WORD_LENGTH, pick_name
from rules.text.spelling import fold
from rules.text.wording import series

MAX_MINUTES_IN_ROUNDS = 10
_MINUS = re.compile(r"^\s*[-−–—] ?(?=[^\W\d])")  # as it takes a name from a sheet's list
_PLUS = re.compile(r"^\s*\+ ?(?=[^\W\d])")
_OUT_OF_THE_FIGHT = ("surrendered", "surrenders", "surrender", "fled", "flees", "captured", "ran away", "routed")
_NO_NAME = ("none", "nothing", "clear", "end", "off", "remove", "cancel", "stop", "normal", "cured")
_ENDING = re.compile(
    r"(?i)(?:end|remove|cancel|clear|no longer|no more|not) (?!of )(.+?)(?: any ?more)?"
    r"|(.+?) (?:has |is )?(?:ends|ended|expire[sd]|w(?:ears|ore|orn) off|cured|dispelled|lifted|removed)"
)
# `cure disease` and `hung over` may be effects themselves.
_MAYBE_ENDING = re.compile(
    r"(?i)(?:cure|dispel|stop|lift|break|drop|delete|no) (.+)"
    r"|(.+?) (?:is )?(?:over|off|gone|done|end|stops)"
)
_RELIEFS = {  # each is the end of a condition, for whoever has that
    r"awake|awakes|awakened|wakes?(?: up)?|woken?(?: up)?|conscious": "sleep|slept|unconscious|knocked out",
    r"free|freed|breaks free|released|untied|loose": "web|tied|held|hold|bound|entangled|grappled",
}


class Borne(NamedTuple):
    """An effect that the caller may end."""

    key: str
    bearer: str
    effect: Effect


class Endable(NamedTuple):
    """What a menu offers to end."""

    effects: list[Borne]
    now: int


@writes
def put(work: UnitOfWork, who: str | None, words: EffectWords) -> ActionResult:
    if not who and (stray := _stray_bearer(work, words.name)):
        raise stray.question(work, "character")
    words = words._replace(name=_PLUS.sub("", _MINUS.sub("end ", words.name)))
    targets = ([] if who else _those_who_bear(work, words.name)) or bearers.named(work, who)
    if fold(words.name) in _NO_NAME:
        raise Refusal("To end an effect, name it: end poisoned. For every one, type end all.")
    read = read_effect(words, work.game, now=work.campaign.clock, throw=work.throw)
    if ending := _to_be_ended(read.effect.name, targets):
        if read.effect != Effect(name=read.effect.name):
            raise Refusal("To end an effect, give just its name, with no span or bonus.")
        return _end_named(work, targets, ending)
    if fold(read.effect.name) in _OUT_OF_THE_FIGHT and not all(isinstance(one, Character) for one in targets):
        raise Refusal("An effect takes no foe out of the fight. The board's Referee button has Flee and Surrender.")
    for bearer in targets if not read.effect.bonus else ():
        if isinstance(bearer, Character) and (stance := bearer.stats.stance_called(read.effect.name)):
            if len(targets) > 1 or read.effect != Effect(name=read.effect.name):
                raise Refusal(f"That is a rule of {bearer.name}'s own. Give just its name, for them alone.")
            return perform_and_record(work, work.require_control(bearer), stance)
    return _put(work, targets, read)


@reads
def spell_targets(work: UnitOfWork, caster_id: int) -> list[Choice]:
    """The caster comes first."""
    caster = work.own(caster_id)
    require_living([caster])
    allies = [member for member in work.party() if member.id != caster.id]
    choices = [Choice(bearers.key_of(character), "", character.name) for character in (caster, *allies)]
    if allies:
        choices.insert(1, Choice(bearers.PARTY, "", "The party"))
    return [*choices, *bearers.foe_choices(work)]


@writes
def put_spell(work: UnitOfWork, target: str, *, spell: str, details: str) -> ActionResult:
    read = read_details(spell, details, work.game, now=work.campaign.clock, throw=work.throw)
    return _put(work, bearers.picked(work, target), read)


@reads
def endable(work: UnitOfWork, character_id: int) -> Endable:
    """One character's effects, or with 0 all that the caller may end."""
    borne = [
        Borne(_key(bearer, effect), bearer.name, effect)
        for bearer in ([work.own(character_id)] if character_id else bearers.run_by_caller(work))
        for effect in bearers.borne_by(bearer)
    ]
    return Endable(borne, work.campaign.clock)


@writes
def end(work: UnitOfWork, keys: Sequence[str]) -> ActionResult:
    notices: list[Event] = []
    names = []
    for key in keys:
        (bearer,) = bearers.picked(work, key.partition(" ")[0])
        for effect in bearers.borne_by(bearer):
            if _key(bearer, effect) == key:
                notices += _end(work, bearer, effect)
                names.append(effect.name)
    if not names:
        raise Refusal("That has ended already.")
    return work.record(f"An end to {series(dict.fromkeys(names))}", notices)


def _stray_bearer(work: UnitOfWork, typed: str) -> StrayName | None:
    for text, details in dict.fromkeys([(typed, ""), name_and_details(typed[:MAX_TEXT_LENGTH])]):
        stray = stray_name(work, text, partial(bearers.means_party_or_foes, work))
        at_an_end = stray_at_an_end(text, partial(bearers.is_called_so, work))
        if at_an_end and (not stray or " and " in at_an_end.who):
            stray = at_an_end
        if stray := stray or misspelt_name(work, text):
            return stray._replace(rest=f"{stray.rest}, {details}") if details else stray
    return None


def _those_who_bear(work: UnitOfWork, typed: str) -> list[Bearer]:
    """Whom `end asleep` is for, if it names nobody and the active character is not asleep."""
    if not (ending := _ENDING.fullmatch(typed)):
        return []
    name, active = ending[1] or ending[2], work.active()
    found = [bearer for bearer in bearers.run_by_caller(work) if effects.named(bearers.borne_by(bearer), name)]
    return [] if active and effects.named(active.stats.sheet.effects, name) else found


def _to_be_ended(typed: str, targets: list[Bearer]) -> str:
    """The effect's name in `end poisoned` or `poison wears off`, and nothing if that is a new effect."""
    if ending := _ENDING.fullmatch(typed):
        return ending[1] or ending[2]
    borne = [fold(effect.name) for bearer in targets for effect in bearers.borne_by(bearer)]
    for relief, condition in _RELIEFS.items():
        if re.fullmatch(relief, fold(typed)):
            return next((name for name in borne if re.search(condition, name)), "")
    maybe = _MAYBE_ENDING.fullmatch(typed)
    name = fold(maybe[1] or maybe[2]) if maybe else ""
    return name if len(name) >= MIN_WORD_LENGTH and any(known.startswith(name) for known in borne) else ""


def _end_named(work: UnitOfWork, targets: list[Bearer], typed: str) -> ActionResult:
    for bearer in targets:
        bearers.require_reach(work, bearer)
    names = {fold(effect.name): effect.name for bearer in targets for effect in bearers.borne_by(bearer)}
    if names and fold(typed) in ("all", "everything", "all effects"):
        ending = list(names.values())
    else:
        ending = [pick_name(typed, names.values(), f"effect on {bearers.names(targets)}")]
    notices: list[Event] = []
    for name in ending:
        for key in map(bearers.key_of, targets):
            (bearer,) = bearers.picked(work, key)  # afresh, as the last ending changed them
            if effect := effects.named(bearers.borne_by(bearer), name):
                notices += _end(work, bearer, effect)
    return work.record(f"An end to {series(ending)}", notices)


def _end(work: UnitOfWork, bearer: Bearer, effect: Effect) -> list[Event]:
    if isinstance(bearer, Character) and work.require_control(bearer).status != "dead":
        return wear_off(work, [bearer], lambda borne: jobs.cut_short(borne, effect, work.campaign.clock))
    bearers.save(work, [(bearer, effects.without(bearers.borne_by(bearer), effect.name).left)])
    return [notice(bearer.name, effect)]


def in_fights_time(work: UnitOfWork, effect: Effect) -> Effect:
    """The clock stands still until a fight ends, so there a short span is counted in rounds."""
    if effect.until is None:
        return effect
    minutes = effect.until - work.campaign.clock
    if minutes <= MAX_MINUTES_IN_ROUNDS and (fight := stored.open_fight(work)):
        minutes_fought = max(0, fight.state.round - 1) // ROUNDS_A_MINUTE
        return effect.replace(until=effect.until + minutes_fought, rounds=minutes * ROUNDS_A_MINUTE)
    return effect


def _put(work: UnitOfWork, targets: list[Bearer], read: ReadEffect) -> ActionResult:
    effect, now = in_fights_time(work, read.effect), work.campaign.clock
    lines: list[Event] = [*read.dice, f"Lasts: {effect.lasts(now) or 'until ended'}"]
    if effect.bonus:
        lines.append(f"{effect.bonus:+} on {series(effect.on)}")
    if re.search(r"\d", effect.name):
        lines.append("The figure in its name is only words, which no roll uses.")
    if not all(isinstance(bearer, Character) for bearer in targets):
        if effect.disables:
            lines.append("No attacks while it lasts.")
        elif not effect.bonus:
            lines.append("Foes still attack under it. One called held stops them.")
    replaced, changed = [], []
    for bearer in targets:
        bearers.require_reach(work, bearer)
        borne = bearers.borne_by(bearer)
        if old := effects.named(borne, effect.name):
            replaced.append(f"It replaces {old.label(now)}.")
        changed.append((bearer, effects.with_effect(borne, effect)))
    bearers.save(work, changed)
    characters = [bearer for bearer in targets if isinstance(bearer, Character)]
    summary = f"{bearers.names(targets)}: {effect.name}"
    return work.record(summary, [*lines, *dict.fromkeys(replaced)], about=characters)


def _key(bearer: Bearer, effect: Effect) -> str:
    return f"{bearers.key_of(bearer)} {fingerprint(fold(effect.name))}"
