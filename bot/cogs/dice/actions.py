"""Free rolls."""

import asyncio
from typing import NamedTuple

from bot.core.caller import Caller
from bot.core.macros import meanings, reachable
from bot.core.transactions import reads
from bot.core.unit_of_work import UnitOfWork, Who
from bot.store import macros
from bot.store.records import Character
from rules.dice import Roll, names_in, roll

QUICK_TEXT = 40  # characters; anything longer could hold enough modifiers to stall the loop


class Rolled(NamedTuple):
    """The rolls of one text, and the character whose modifiers they used."""

    rolls: list[Roll]
    character: Character | None = None


class Names(NamedTuple):
    """What the words in a roll stand for."""

    meanings: dict[str, int | str]
    character: Character | None = None


async def throw_dice(caller: Caller, text: str, who: Who, *, secret: bool = False) -> Rolled:
    names, character = await names_for(caller, text, who)
    if len(text) > QUICK_TEXT or any(isinstance(meaning, str) for meaning in names.values()):
        rolls = await asyncio.to_thread(roll, text, caller.throw, names=names)
    else:
        rolls = roll(text, caller.throw, names)
    if not secret:
        caller.remember(f"{text} → {', '.join([str(rolled.total) for rolled in rolls])}", character, dice=text)
    return Rolled(rolls, character)


async def names_for(caller: Caller, text: str, who: Who) -> Names:
    # Most rolls have no name in them, and need no trip to the database.
    wanted = names_in(text)
    return await _look_up(caller, wanted, who) if wanted or who else Names({})


@reads
def _look_up(work: UnitOfWork, wanted: frozenset[str], who: Who) -> Names:
    game = work.game_or_default
    abilities = {name.casefold(): short for short, full in game.abilities.items() for name in (short, full)}
    saved = meanings(macros.of_user(work.sql, work.caller.user_id)) if wanted - abilities.keys() else {}
    wanted = reachable(wanted, saved)
    names: dict[str, int | str] = {name: saved[name] for name in wanted & saved.keys()}
    if not who and not wanted & abilities.keys():
        return Names(names)
    character = work.own(who)
    return Names(names | {name: character.stats.modifier(short) for name, short in abilities.items()}, character)
