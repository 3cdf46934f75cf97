"""A name in a typed command, which may be a character's or a foe's of the channel's fight."""

import re
from typing import NamedTuple

from bot.cogs.fights import stored
from bot.cogs.fights.foe_names import NoneStanding, ask_if_misspelt, find_foes, one_by_one
from bot.core.names import ME
from bot.core.unit_of_work import UnitOfWork
from bot.store.fights import Foe
from bot.store.records import Character
from rules.foes.bestiary import monster_key
from rules.refusal import Ambiguous, Refusal
from rules.text.spelling import fold
from rules.text.wording import quoted

MAX_OFFERED = 9  # foes, in a question
_BUT = re.compile(r"(?i)([^,\d]+?),? (?:(?:but|except|minus|not) |[-−] ?).+")
_SIDE = re.compile(r"(.+?) ?\((foe|character)\)", re.IGNORECASE)  # as the answer to "which?" puts it


class Combatants(NamedTuple):
    """Those whom a list of names means."""

    characters: list[Character]
    foes: list[Foe]


def foes_named(work: UnitOfWork, typed: str, *, or_fallen: bool = False) -> list[Foe]:
    """Empty if it means no foe. A whole name wins over the start of one, and a tie is asked about."""
    fight, (name, side) = stored.open_fight(work), _with_side(typed)
    if not fight or not name or side == "character" or work.means_the_party(name) or fold(name) in ME:
        return []
    namesake = None if side else work.named(name)
    try:
        foes = find_foes(fight, name, or_fallen=or_fallen)
    except Refusal:
        if isinstance(namesake, Character):
            return []
        raise
    if side or not foes:
        return foes
    whole = monster_key(name) in (monster_key(foes[0].kind), monster_key(foes[0].name))
    if isinstance(namesake, Character):
        if not whole:
            return []
        rivals = [namesake.name]
    else:
        characters = [] if whole else [listed.name for listed in work.listed() if listed.player_id]
        rivals = [other for other in characters if f" {fold(name)}" in f" {fold(other)}"]
    if rivals:
        meanings = {f"{rival}, the character": f"{rival} (character)" for rival in rivals[:MAX_OFFERED]}
        meanings[f"{foes[0].kind}, the foe"] = f"{name} (foe)"
        raise Ambiguous(f"{quoted(name)} could be a character or a foe. Which?", name, meanings)
    return foes


def is_character(work: UnitOfWork, name: str) -> bool:
    try:
        work.character(name)
    except Refusal:
        return False
    return True


def character_name(typed: str) -> str:
    return _with_side(typed)[0]


def each_name(work: UnitOfWork, names: str | None) -> list[str]:
    """Only a number needs a look at the fight."""
    if (but := _BUT.fullmatch(names or "")) and foes_named(work, but[1]) and not work.named(but[0]):
        raise Refusal("Only some of the party can be left out. Name the foes that you mean, as in: goblins 1-3, 5.")
    typed = work.split(names)
    fight = stored.open_fight(work) if any(re.search(r"\d", fold(name)) for name in typed) else None
    return list(dict.fromkeys(one_by_one(fight, typed) if fight else typed))


def several(work: UnitOfWork, names: str | None, *, to_help: bool = False) -> Combatants:
    """As `work.several`, with foes too, and with fallen ones if it is to help them."""
    others, found = [], dict[int, Foe]()
    for name in (typed := each_name(work, names)):
        try:
            foes = foes_named(work, name, or_fallen=to_help)
        except NoneStanding as refusal:
            if rest := ", ".join(other for other in typed if other != name):
                raise Ambiguous(f"{refusal} Nothing is done yet.", names or "", {f"Just {rest}": rest}) from None
            raise
        if foes:
            _require_number(name, foes)
            found |= {foe.id: foe for foe in foes}
        else:
            others.append(character_name(name))
    try:
        characters = work.several(", ".join(others), to_help=to_help) if others or not found else []
    except Refusal as refusal:
        if not isinstance(refusal, Ambiguous) and (fight := stored.open_fight(work)):
            ask_if_misspelt(fight, [name for name in others if f"called {quoted(name)}" in str(refusal)])
        raise
    return Combatants(characters, list(found.values()))


def require_standing(foes: list[Foe]) -> None:
    for foe in foes:
        if not foe.stands:
            raise Refusal(f"{foe.name} {foe.fate}, so nothing is done.")


def _require_number(typed: str, foes: list[Foe]) -> None:
    """`goblins` is all of them, but `goblin` may be any one."""
    kind, name = foes[0].kind, fold(character_name(typed)).removeprefix("the ")
    if len(foes) > 1 and name in fold(kind):
        meanings = {f"All {len(foes)}": f"every {kind}"} | {foe.name: foe.name for foe in foes[:MAX_OFFERED]}
        raise Ambiguous(f"Which {kind}?", typed, meanings)


def _with_side(typed: str) -> tuple[str, str]:
    marked = _SIDE.fullmatch(typed.strip())
    return (marked[1], marked[2].lower()) if marked else (typed.strip(), "")
