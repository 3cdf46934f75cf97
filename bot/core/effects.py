"""Effects wearing off. Each function saves the characters, and gives the notices."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from bot.core.results import Event
from bot.core.unit_of_work import UnitOfWork
from bot.store import fights, holders
from bot.store.records import Character
from rules.dice import Throw
from rules.engine import effects
from rules.engine.effects import Effect, Effects, Parted
from rules.engine.time import ROUNDS_A_MINUTE

Parting = Callable[[Effects], Parted]


def round_passes(work: UnitOfWork, characters: Iterable[Character]) -> list[Event]:
    return wear_off(work, characters, effects.after_rounds)


def clock_moves(
    work: UnitOfWork, characters: Iterable[Character], minutes: int, *, rounds_counted: int = 0
) -> list[Event]:
    """Once the campaign has its new time. `rounds_counted` are those of the span that a fight has passed already.

    The clock is the whole campaign's, so it also runs for anyone else who bears an effect.
    """
    part = _by_the_clock(work, minutes, rounds_counted)
    characters = list(characters)
    notices = [*wear_off(work, characters, part), *_wear_off_others(work, characters, part)]
    return [*notices, *_wear_off_foes(work, part)]


def round_passes_for_the_absent(work: UnitOfWork) -> list[Event]:
    """The clock won't count this round again, for them either."""
    return _wear_off_others(work, work.party(), effects.after_rounds)


def _wear_off_others(work: UnitOfWork, present: list[Character], part: Parting) -> list[Event]:
    away, here = [], {character.id for character in present}
    for other in holders.under_effects(work.sql, work.campaign, dead_too=True):
        if other.id in here:
            continue
        if other.status == "dead":
            _wear_off_dead(work, other, part)
        elif other.hidden:
            _wear_off_unseen(work, other, part)
        else:
            away.append(other)
    return wear_off(work, away, part)


def fight_ends(work: UnitOfWork, characters: Iterable[Character]) -> list[Event]:
    return wear_off(work, characters, effects.after_fight)


def foes_attacked(work: UnitOfWork, characters: Iterable[Character], *, more_to_come: bool) -> list[Event]:
    return wear_off(work, characters, lambda borne: effects.after_foes_attack(borne, more_to_come=more_to_come))


def notice(bearer: str, effect: Effect) -> str:
    return f"⌛ {bearer} is done {effect.name}." if effect.job else f"⌛ {bearer}: {effect.name} ends."


def wear_off(work: UnitOfWork, characters: Iterable[Character], part: Parting) -> list[Event]:
    notices: list[Event] = []
    for listed in characters:
        if listed.status == "dead" or not listed.stats.sheet.effects:
            continue
        character = work.character(listed.id)  # as this action has left them so far
        after, told = _worn(character, part, work.throw)
        if after is not character:
            work.save(after)
        notices += told
    return notices


def _worn(character: Character, part: Parting, throw: Throw) -> tuple[Character, list[Event]]:
    left, ended = part(character.stats.sheet.effects)
    if left == character.stats.sheet.effects:
        return character, []
    stats = character.stats.replace(effects=left)
    notices: list[Event] = []
    for effect in ended:
        stats, aftermath = stats.after_effect(effect, throw)
        notices += [notice(character.name, effect), *aftermath]
    return character.with_stats(stats), notices


def _wear_off_foes(work: UnitOfWork, part: Parting) -> list[Event]:
    notices: list[Event] = []
    for fight in fights.all_open(work.sql, work.campaign.id):
        for foe in fight.standing:
            left, ended = part(foe.state.effects)
            after = replace(foe, state=foe.state.replace(effects=left))
            work.row_changes += fights.save_foe(work.sql, fight.id, foe, after)
            notices += [notice(foe.name, effect) for effect in ended]
    return notices


def _wear_off_unseen(work: UnitOfWork, npc: Character, part: Parting) -> None:
    """The table's answer and journal entry must not give a hidden NPC away, so the words have an entry of their own.

    The rows go with the clock's entry, which shows nothing of them, so that they go back with it.
    """
    after, notices = _worn(npc, part, work.caller.throw)
    work.row_changes += holders.save(work.sql, work.campaign, before=npc, after=after)
    if notices:
        work.tell_referees(" ".join(line for line in notices if isinstance(line, str)), about=npc)


def _wear_off_dead(work: UnitOfWork, character: Character, part: Parting) -> None:
    """With no notice and no aftermath, so that one who is brought back bears only what still runs."""
    left, _ = part(character.stats.sheet.effects)
    after = character.with_stats(character.stats.replace(effects=left))
    work.row_changes += holders.save(work.sql, work.campaign, before=character, after=after)


def _by_the_clock(work: UnitOfWork, minutes: int, rounds_counted: int) -> Parting:
    rounds = max(0, minutes * ROUNDS_A_MINUTE - rounds_counted)
    return lambda borne: effects.after_clock(borne, work.campaign.clock, rounds=rounds)
