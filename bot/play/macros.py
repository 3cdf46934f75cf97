"""A user's saved rolls."""

from collections.abc import Iterable, Mapping
from zlib import crc32

from bot.play.receipts import Receipt
from bot.play.running import reads, writes
from bot.play.table import Table
from bot.store import macros
from bot.store.journal import Shift
from bot.store.macros import Macro
from rules.dice import check, is_name, names_in
from rules.names import clean_name, fold, pick, quoted, series, tidy
from rules.refusal import Refusal
from rules.registry import GAMES

MOST_MACROS = 200


@writes
def save(table: Table, name: str, dice: str) -> Receipt:
    new = Macro(clean_name(name), tidy(dice))
    abilities = {word.casefold(): 1 for game in GAMES.values() for pair in game.abilities.items() for word in pair}
    if not is_name(new.name) or max(new.name) > "\uffff" or fold(new.name) in abilities:
        raise Refusal(f"{quoted(name)} can't be a macro's name. Use one word that is not dice or an ability: sword.")
    saved = {fold(each.name): each for each in macros.of_user(table.sql, table.seat.user_id)}
    old = saved.get(fold(new.name))
    if not old and len(saved) >= MOST_MACROS:
        raise Refusal(f"A player has at most {MOST_MACROS} macros. /macro delete makes room.")
    names: dict[str, int | str] = {**meanings((saved | {fold(new.name): new}).values()), **abilities}
    check(new.dice, names)
    check(new.name, names)
    macros.save(table.sql, table.seat.user_id, new)
    shift = Shift(new.name, "dice", old.dice if old else "none", new.dice)
    return Receipt(f"Saved. Try /roll {new.name}", shifts=[shift], private=True)


@reads
def listed(table: Table) -> list[Macro]:
    return macros.of_user(table.sql, table.seat.user_id)


@reads
def about_to_delete(table: Table, name: str) -> Macro:
    return _named(table, name)


@writes
def delete(table: Table, name: str, seen: int) -> Receipt | Macro:
    """Gives the macro back, to be asked about again, if it has been saved anew since the question."""
    macro = _named(table, name)
    if checksum(macro) != seen:
        return macro
    macros.delete(table.sql, table.seat.user_id, macro.name)
    rest = macros.of_user(table.sql, table.seat.user_id)
    users = [each.name for each in rest if fold(macro.name) in map(fold, names_in(each.dice))]
    return Receipt(f"{macro.name} is deleted", [f"It is still named in {series(users)}."] * bool(users), private=True)


def checksum(macro: Macro) -> int:
    return crc32(macro.dice.encode())


def meanings(saved: Iterable[Macro]) -> dict[str, str]:
    """Each macro's dice, under its name with and without accents."""
    return {spelling: dice for name, dice in saved for spelling in (name.casefold(), fold(name))}


def reachable(wanted: frozenset[str], saved: Mapping[str, str]) -> frozenset[str]:
    """The names wanted, and those inside the macros among them."""
    fresh = wanted
    while fresh := frozenset(inner for name in fresh & saved.keys() for inner in names_in(saved[name])) - wanted:
        wanted |= fresh
    return wanted


def _named(table: Table, name: str) -> Macro:
    saved = {each.name: each for each in macros.of_user(table.sql, table.seat.user_id)}
    return pick(name, saved, "macro", whole=True, advice="/macro save makes one.")
