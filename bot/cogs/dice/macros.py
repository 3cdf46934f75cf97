"""A user's saved rolls."""

from zlib import crc32

from bot.core.changes import FieldChange
from bot.core.macros import meanings
from bot.core.results import ActionResult
from bot.core.transactions import reads, writes
from bot.core.unit_of_work import UnitOfWork
from bot.store import macros
from bot.store.macros import Macro
from rules.dice import check, is_name, names_in
from rules.games.registry import GAMES
from rules.refusal import Refusal
from rules.text.names import clean_name, pick
from rules.text.spelling import fold, tidy
from rules.text.wording import quoted, series

MAX_MACROS = 200


@writes
def save(work: UnitOfWork, name: str, dice: str) -> ActionResult:
    new = Macro(clean_name(name), tidy(dice))
    abilities = {word.casefold(): 1 for game in GAMES.values() for pair in game.abilities.items() for word in pair}
    if not is_name(new.name) or max(new.name) > "\uffff" or fold(new.name) in abilities:
        raise Refusal(f"{quoted(name)} can't be a macro's name. Use one word that is not dice or an ability: sword.")
    saved = {fold(macro.name): macro for macro in macros.of_user(work.sql, work.caller.user_id)}
    old = saved.get(fold(new.name))
    if not old and len(saved) >= MAX_MACROS:
        raise Refusal(f"A player has at most {MAX_MACROS} macros. /macro delete makes room.")
    names: dict[str, int | str] = {**meanings((saved | {fold(new.name): new}).values()), **abilities}
    check(new.dice, names)
    check(new.name, names)
    macros.save(work.sql, work.caller.user_id, new)
    change = FieldChange(new.name, "dice", before=old.dice if old else "none", after=new.dice)
    return ActionResult(f"Saved. Try /roll {new.name}", changes=[change], private=True)


@reads
def listed(work: UnitOfWork) -> list[Macro]:
    return macros.of_user(work.sql, work.caller.user_id)


@reads
def about_to_delete(work: UnitOfWork, name: str) -> Macro:
    return _named(work, name)


@writes
def delete(work: UnitOfWork, name: str, seen: int) -> ActionResult | Macro:
    """Gives the macro back, to be asked about again, if it has been saved anew since the question."""
    macro = _named(work, name)
    if checksum(macro) != seen:
        return macro
    macros.delete(work.sql, work.caller.user_id, macro.name)
    rest = macros.of_user(work.sql, work.caller.user_id)
    users = [other.name for other in rest if fold(macro.name) in map(fold, names_in(other.dice))]
    warnings = [f"It is still named in {series(users)}."] if users else []
    return ActionResult(f"{macro.name} is deleted", warnings, private=True)


def checksum(macro: Macro) -> int:
    return crc32(macro.dice.encode())


def _named(work: UnitOfWork, name: str) -> Macro:
    saved = {macro.name: macro for macro in macros.of_user(work.sql, work.caller.user_id)}
    return pick(name, saved, "macro", whole=True, advice="/macro save makes one.")
