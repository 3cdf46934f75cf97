"""Effects wearing off. Each function saves the characters, and gives the notices."""

from collections.abc import Callable, Iterable

from bot.core.results import Event
from bot.core.unit_of_work import UnitOfWork
from bot.store.records import Character
from rules.engine import effects
from rules.engine.effects import Effect, Effects, Parted
from rules.engine.time import ROUNDS_A_MINUTE


def round_passes(work: UnitOfWork, characters: Iterable[Character]) -> list[Event]:
    return wear_off(work, characters, effects.after_rounds)


def clock_moves(
    work: UnitOfWork, characters: Iterable[Character], minutes: int, *, rounds_counted: int = 0
) -> list[Event]:
    """Once the campaign has its new time. `rounds_counted` are those of the span that a fight has passed already."""
    rounds = max(0, minutes * ROUNDS_A_MINUTE - rounds_counted)
    return wear_off(work, characters, lambda borne: effects.after_clock(borne, work.campaign.clock, rounds=rounds))


def fight_ends(work: UnitOfWork, characters: Iterable[Character]) -> list[Event]:
    return wear_off(work, characters, effects.after_fight)


def notice(bearer: str, effect: Effect) -> str:
    return f"⌛ {bearer}: {effect.name} ends."


def wear_off(work: UnitOfWork, characters: Iterable[Character], part: Callable[[Effects], Parted]) -> list[Event]:
    notices: list[Event] = []
    for listed in characters:
        if not listed.stats.sheet.effects:
            continue
        character = work.character(listed.id)  # as this action has left them so far
        left, ended = part(character.stats.sheet.effects)
        if left == character.stats.sheet.effects:
            continue
        stats = character.stats.replace(effects=left)
        for effect in ended:
            stats, aftermath = stats.after_effect(effect, work.throw)
            notices += [notice(character.name, effect), *aftermath]
        work.save(character.with_stats(stats))
    return notices
