"""Foes as people name them: `ogre`, `goblin 2`, `goblins`."""

import re
from collections.abc import Iterable, Iterator, Sequence

from bot.store.fights import Fight, Foe
from rules.foes.bestiary import ends_in, monster_key
from rules.refusal import Ambiguous, Refusal
from rules.text.names import ranked, would_drop_something
from rules.text.spelling import fold
from rules.text.wording import quoted, series

ALL_FOES = ("foes", "all foes", "enemies", "monsters")
MAX_NAMED = 3
MIN_ABBREVIATION = 3  # letters
_EVERY = re.compile(r"^(?:every|each|all the|all|both the|both) ")
_RANGE = re.compile(r"(?P<kind>\D*?) ?#?(?P<first>\d{1,3})(?: ?(?:[-–]|to) ?(?P<last>\d{1,3}))?")
_COUNTED = re.compile(r"([1-9]\d{0,2}) (?:of the )?(\D+)")
_LEADER = re.compile(r"(?:(.+) )?(?:leader|chief|boss)")
_NUMBERED = re.compile(r"(.*?\D) ?#?(\d{1,3})")


class NoneStanding(Refusal):
    """All the foes of a name are out of the fight."""


def by_kind(foes: Iterable[Foe]) -> dict[str, list[Foe]]:
    kinds: dict[str, list[Foe]] = {}
    for foe in foes:
        kinds.setdefault(foe.kind, []).append(foe)
    return kinds


def find_foes(fight: Fight, typed: str, *, or_fallen: bool = False) -> list[Foe]:
    """The foe of that number, even a fallen one, or those of that kind who stand. Empty if it names no foe."""
    name = fold(typed).removeprefix("the ")
    if kin := _of_kind(fight, name) or _of_kind(fight, _EVERY.sub("", name)):
        _ask_about_namesakes(fight, kin, typed)
        if name.startswith("both "):
            return _so_many([foe for foe in kin if foe.stands], 2, typed=typed)
        if or_fallen and not any(foe.stands for foe in kin):
            return kin
        return _standing(kin, f"No {kin[0].kind} is left standing.")
    if name in ALL_FOES:
        return _standing(fight.foes, "No foe is left standing.")
    if (led := _LEADER.fullmatch(name)) and (leaders := [foe for foe in fight.foes if foe.state.leader]):
        kin = _of_kind(fight, led[1]) if led[1] else leaders
        if len(found := [foe for foe in leaders if foe in kin]) == 1:
            return found
    if (counted := _COUNTED.fullmatch(name)) and (kin := _of_kind(fight, counted[2])):
        return _so_many(_standing(kin, f"No {kin[0].kind} is left standing."), int(counted[1]), typed=typed)
    numbered = _NUMBERED.fullmatch(name)
    if not numbered or not (kin := _of_kind(fight, numbered[1].strip(" #"))):
        return []
    if found := [foe for foe in kin if (foe.state.number or 1) == int(numbered[2])]:
        return found
    raise Refusal(f"This fight has no {kin[0].kind} {numbered[2]}. The last is {kin[-1].name}.")


def one_by_one(fight: Fight, names: Iterable[str]) -> Iterator[str]:
    """`goblins 1-3, 5` is four names."""
    kind = ""
    for name in names:
        found = _RANGE.fullmatch(fold(name))
        if found and found["kind"]:
            kind = found["kind"] if _of_kind(fight, found["kind"]) else ""
        if found and kind and (numbers := range(int(found["first"]), int(found["last"] or found["first"]) + 1)):
            yield from [name] if found["kind"] and not found["last"] else (f"{kind} {number}" for number in numbers)
        else:
            kind = ""
            yield name


def ask_if_misspelt(fight: Fight, names: Iterable[str]) -> None:
    standing = [foe.name for foe in fight.standing]
    for name in names:
        if close := ranked(fold(name).removeprefix("the "), standing)[:MAX_NAMED]:
            question = f"Nobody here is called {quoted(name)}. Did you mean {series(close, 'or')}?"
            is_more = would_drop_something(fold(name), close, standing)
            raise Ambiguous(question, name, {} if is_more else {foe: foe for foe in close})


def likeliest_target(foes: Sequence[Foe]) -> Foe:
    """Of several that stand, one who is hurt already."""
    return next((foe for foe in foes if foe.state.wounds), foes[0])


def roll_call(foes: Iterable[Foe]) -> str:
    """`Goblin × 6 and Ogre`."""
    return series(kind if len(kin) == 1 else f"{kind} × {len(kin)}" for kind, kin in by_kind(foes).items())


def in_brief(foes: Sequence[Foe]) -> str:
    """A few by name, and more by their number."""
    if len(foes) <= MAX_NAMED:
        return series(foe.name for foe in foes)
    return roll_call(foes) if len(by_kind(foes)) <= MAX_NAMED else f"{len(foes)} foes"


def _of_kind(fight: Fight, name: str) -> list[Foe]:
    kinds, key = by_kind(fight.foes), monster_key(name)
    found = [kind for kind in kinds if monster_key(kind) == key]
    found = found or [kind for kind in kinds if ends_in(kind, name) and " " in name]  # "eel king" for The Eel King
    if not found and len(name) >= MIN_ABBREVIATION:
        # "rats" for Giant Rat, and "gob" or "gobs" for Goblin
        start = name.removesuffix("s") if len(name) > MIN_ABBREVIATION else name
        found = [kind for kind in kinds if fold(kind).startswith(start) or key in map(monster_key, kind.split())]
    if len(found) > 1:
        raise Ambiguous(f"{quoted(name)} could be {series(found, 'or')}. Which?", name, {kind: kind for kind in found})
    return kinds[found[0]] if found else []


def _ask_about_namesakes(fight: Fight, kin: list[Foe], typed: str) -> None:
    """With a wight and two barrow wights, `wights` may well be all three."""
    kind, name = kin[0].kind, fold(typed).removeprefix("the ")
    is_sweeping = _EVERY.sub("", name) != fold(kind) and (_EVERY.match(name) or len(kin) == 1)
    others = [other for other in by_kind(fight.standing) if other != kind and f" {kind} " in f" {other} "]
    if is_sweeping and others:
        meanings = {
            "All of them": ", ".join(f"every {one}" for one in (kind, *others)),
            f"Only {kind}": f"every {kind}",
        }
        raise Ambiguous(f"Does {quoted(typed)} take in {series(others)} too?", typed, meanings)


def _so_many(standing: list[Foe], count: int, *, typed: str) -> list[Foe]:
    """`2 kobolds` doesn't say which two, unless only two stand."""
    if count == len(standing):
        return standing
    if count > len(standing):
        raise Refusal(f"That is more than are standing: {roll_call(standing) or 'none'}.")
    names = [foe.name for foe in sorted(standing, key=lambda foe: foe.is_helpless)[:count]]
    example = f"{standing[0].kind} 1-{count}" if count > 1 else standing[0].name
    raise Ambiguous(f"Which {count}? Give their numbers, as in {example}.", typed, {series(names): ", ".join(names)})


def _standing(foes: Sequence[Foe], if_none: str) -> list[Foe]:
    if standing := [foe for foe in foes if foe.stands]:
        return standing
    raise NoneStanding(if_none)
