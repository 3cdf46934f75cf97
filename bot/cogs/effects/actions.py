"""Putting effects on, and ending them."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.core.death import require_living
from bot.core.effects import wear_off
from bot.core.fingerprint import fingerprint
from bot.core.results import ActionResult, Event
from bot.core.transactions import reads, writes
from bot.core.unit_of_work import UnitOfWork
from bot.store import holders
from bot.store.records import Character
from rules.engine import effects
from rules.engine.creation import Choice
from rules.engine.effect_reading import EffectWords, ReadEffect, read_effect
from rules.engine.effects import Effect
from rules.refusal import Refusal
from rules.text.lists import split_list
from rules.text.spelling import fold
from rules.text.wording import series

PARTY = "party"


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
    bearers = _named(work, who)
    return _put(work, bearers, read_effect(words, work.game, now=work.campaign.clock, throw=work.throw))


@reads
def spell_targets(work: UnitOfWork, caster_id: int) -> list[Choice]:
    """The caster comes first."""
    caster = work.own(caster_id)
    require_living([caster])
    allies = [member for member in work.party() if member.id != caster.id]
    choices = [Choice(str(character.id), "", character.name) for character in (caster, *allies)]
    if allies:
        choices.insert(1, Choice(PARTY, "", "The party"))
    return choices


@writes
def put_spell(work: UnitOfWork, target: str, *, spell: str, details: str) -> ActionResult:
    """A spell's name is taken whole, since it may have a comma or a number."""
    bearers = _named(work, PARTY) if target == PARTY else [work.character(int(target))]
    read = read_effect(EffectWords(f"spell, {details}"), work.game, now=work.campaign.clock, throw=work.throw)
    return _put(work, bearers, read._replace(effect=read.effect.replace(name=spell)))


@reads
def endable(work: UnitOfWork, character_id: int) -> Endable:
    """One character's effects, or with 0 all that the caller may end."""
    borne = [
        Borne(_key(character, effect), character.name, effect)
        for character in ([work.own(character_id)] if character_id else _run_by_caller(work))
        for effect in character.stats.sheet.effects
    ]
    return Endable(borne, work.campaign.clock)


@writes
def end(work: UnitOfWork, keys: Sequence[str]) -> ActionResult:
    notices: list[Event] = []
    names = []
    for key in keys:
        character = work.own(int(key.partition(" ")[0]))
        for effect in character.stats.sheet.effects:
            if _key(character, effect) == key:
                notices += _end(work, character, effect)
                names.append(effect.name)
    if not names:
        raise Refusal("That has ended already.")
    ended = list(dict.fromkeys(names))
    return work.record(f"{series(ended)} {'is' if len(ended) == 1 else 'are'} ended", notices)


def _end(work: UnitOfWork, character: Character, effect: Effect) -> list[Event]:
    return wear_off(work, [character], lambda borne: effects.without(borne, effect.name))


def _put(work: UnitOfWork, bearers: list[Character], read: ReadEffect) -> ActionResult:
    effect, now = read.effect, work.campaign.clock
    require_living(bearers)
    lines: list[Event] = [*read.dice, f"Lasts: {effect.lasts(now) or 'until ended'}"]
    if effect.bonus:
        lines.append(f"{effect.bonus:+} on {series(effect.on)}")
    for bearer in bearers:
        _require_reach(work, bearer)
        borne = bearer.stats.sheet.effects
        if old := effects.named(borne, effect.name):
            lines.append(f"{bearer.name}: replaces {old.label(now)}.")
        work.save(bearer.with_stats(bearer.stats.replace(effects=effects.with_effect(borne, effect))))
    return work.record(f"{series(bearer.name for bearer in bearers)}: {effect.name}", lines, about=bearers)


def _named(work: UnitOfWork, who: str | None) -> list[Character]:
    found: dict[int, Character] = {}
    for name in dict.fromkeys(split_list(who or "") or [""]):
        named = work.party() if work.means_the_party(name) else [work.character(name)]
        found |= {character.id: character for character in named}
    if not found:
        raise Refusal("Nobody is in the party yet. /newchar makes a character, and /party muster picks who is in.")
    return list(found.values())


def _require_reach(work: UnitOfWork, character: Character) -> None:
    """Allies cast spells on one another, so one of the party may put an effect on any of the rest."""
    if not (character.status == "party" and holders.in_party(work.sql, work.campaign, work.caller.user_id)):
        work.require_control(character)


def _run_by_caller(work: UnitOfWork) -> list[Character]:
    """Hidden NPCs are left to their own panels, so that the table can be told."""
    bearers = {bearer.id: bearer for bearer in (*work.party(), *holders.under_effects(work.sql, work.campaign))}
    return [bearer for bearer in bearers.values() if work.runs(bearer) and not bearer.hidden]


def _key(character: Character, effect: Effect) -> str:
    return f"{character.id} {fingerprint(fold(effect.name))}"
