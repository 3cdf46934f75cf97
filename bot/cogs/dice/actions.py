"""Free rolls."""

from collections.abc import Mapping
from typing import NamedTuple

from bot.cogs.dice.questions import ask_which_die, ask_whose_modifiers
from bot.core.button_payloads import Audience
from bot.core.caller import Caller
from bot.core.lookup import Who
from bot.core.macros import meanings, reachable
from bot.core.transactions import reads
from bot.core.unit_of_work import UnitOfWork
from bot.store import macros
from bot.store.records import Character
from rules.dice import Bonuses, Roll, names_in, roll

QUICK_TEXT = 40  # characters; anything longer could hold enough modifiers to stall the loop


class Rolled(NamedTuple):
    """The rolls of one text, and the character whose modifiers they used."""

    rolls: list[Roll]
    character: Character | None
    macros: Mapping[str, str]  # those that the text used


class Names(NamedTuple):
    """What the words in a roll stand for."""

    meanings: dict[str, int | str]
    character: Character | None = None
    bonuses: Bonuses | None = None


async def throw_dice(
    caller: Caller, text: str, who: Who, *, secret: Audience | None = None, saved: Mapping[str, str] | None = None
) -> Rolled:
    """`saved` stands in for the caller's own macros."""
    names, character, bonuses = await names_for(caller, text, who, saved=saved)
    used = {name: meaning for name, meaning in names.items() if isinstance(meaning, str)}
    if len(text) > QUICK_TEXT or used:
        rolls = await caller.compute(roll, text, caller.throw, names=names, bonuses=bonuses)
    else:
        rolls = roll(text, caller.throw, names, bonuses=bonuses)
    if not any(rolled.has_dice for rolled in rolls):
        await ask_which_die(caller, text, rolls[0], options={"character": who, "secret": secret})
    if character and not who and rolls[0].label and "#" not in text:
        await ask_whose_modifiers(caller, text, label=rolls[0].label, active_id=character.id)
    if not secret:
        caller.remember(f"{text} → {', '.join([str(rolled.total) for rolled in rolls])}", character, dice=text)
    return Rolled(rolls, character, used)


async def names_for(caller: Caller, text: str, who: Who, *, saved: Mapping[str, str] | None = None) -> Names:
    # Most rolls have no name in them, and need no trip to the database.
    wanted = names_in(text)
    return await _look_up(caller, wanted, who, saved=saved) if wanted or who else Names({})


@reads
def _look_up(work: UnitOfWork, wanted: frozenset[str], who: Who, *, saved: Mapping[str, str] | None) -> Names:
    game = work.game_or_default
    abilities = {name.casefold(): short for short, full in game.abilities.items() for name in (short, full)}
    if saved is None:
        saved = meanings(macros.of_user(work.sql, work.caller.user_id)) if wanted - abilities.keys() else {}
    wanted = reachable(wanted, saved)
    names: dict[str, int | str] = {name: saved[name] for name in wanted & saved.keys()}
    if not who and not wanted & abilities.keys():
        return Names(names)
    character = work.own(who)
    names |= {name: character.stats.modifier(short) for name, short in abilities.items()}
    return Names(names, character, {name: character.stats.test_bonuses(short) for name, short in abilities.items()})
