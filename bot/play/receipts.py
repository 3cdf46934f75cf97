"""What an action tells the table: a summary, any dice, and each figure before and after."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.store.journal import Shift
from bot.store.records import Character, Holder
from rules.actions import Line
from rules.hero import Offer
from rules.items import Pack

CLOCK = "Clock"
PLAYER = "player"  # the one shift whose values are users' ids


class Followup(NamedTuple):
    """An offer, and whose it is."""

    character_id: int
    name: str
    offer: Offer


@dataclass(frozen=True, slots=True)
class Receipt:
    summary: str
    lines: Sequence[Line] = ()
    shifts: Sequence[Shift] = ()
    offers: Sequence[Followup] = ()
    private: bool = False
    sealed: int | None = None  # the character whose notes for the referee it added to
    entry_id: int = 0  # in the journal, if it changed anything
    calls: Sequence[int] = ()  # whose messages it has put out of date


def shifts_between(before: Holder, after: Holder, *, secrets: bool) -> Iterator[Shift]:
    if isinstance(before, Character) and isinstance(after, Character) and _only_wounded(before, after):
        old, new = {"HP": before.hero.health}, {"HP": after.hero.health}
    else:
        old, new = _figures(before, after, secrets=secrets)
    for what in old | new:
        if old.get(what) != new.get(what):
            yield Shift(after.name, what.removeprefix("\0"), old.get(what) or "none", new.get(what) or "none")


def _figures(before: Holder, after: Holder, *, secrets: bool) -> tuple[dict[str, str], dict[str, str]]:
    old, new = _goods(before.pack, after.pack)
    if isinstance(before, Character) and isinstance(after, Character):
        if not before.differs_only_in_pack(after):
            old |= _record(before) | _facts(before, secrets=secrets)
            new |= _record(after) | _facts(after, secrets=secrets)
        elif before.pack.equipped() == after.pack.equipped():
            was, now = before.load, after.load  # the one vital figure that can have moved
            return (old | was.figures(), new | now.figures()) if was and now else (old, new)
    return old | before.vitals(), new | after.vitals()


def _goods(before: Pack, after: Pack) -> tuple[dict[str, str], dict[str, str]]:
    """One figure for each name, whatever became of its pieces. The mark keeps an item called "HP" apart."""
    old, new = ({}, {}) if before.purse == after.purse else ({"Coins": _coins(before)}, {"Coins": _coins(after)})
    for name in dict.fromkeys(stack.item.name for stack in (*before.apart_from(after), *after.apart_from(before))):
        old[f"\0{name}"], new[f"\0{name}"] = _pieces(before, name), _pieces(after, name)
    return old, new


def _coins(pack: Pack) -> str:
    return str(pack.purse) if pack.purse.worth else "0"


def _pieces(pack: Pack, name: str) -> str:
    """`5 and 1 (lit, 60 min left)`."""
    stacks = sorted((stack for stack in pack.stacks if stack.item.name == name), key=lambda stack: stack.item.label)
    return " and ".join(f"{count:,}{item.label[len(name) :]}{' (equipped)' * on}" for item, count, on in stacks) or "0"


def _record(character: Character) -> dict[str, str]:
    return {
        "name": character.name,
        "status": character.status,
        PLAYER: str(character.player_id),
        "hireling": "yes" if character.hireling else "no",
        "hidden": "yes" if character.hidden else "no",
        "notes": character.notes,
        "portrait": character.portrait,
    }


def _only_wounded(before: Character, after: Character) -> bool:
    """The usual case, where working out every other figure would be wasted."""
    old, new = vars(before.hero.sheet), vars(after.hero.sheet)
    alike = before.pack is after.pack and before.standing == after.standing and before.name == after.name
    return alike and old | {"wounds": new["wounds"]} == new


def _facts(character: Character, *, secrets: bool) -> dict[str, str]:
    return {
        name: f"{fact.value:,}" if isinstance(fact.value, int) else fact.value
        for name, fact in character.hero.facts().items()
        if name not in ("hp", "max hp") and (secrets or not fact.secret)
    }
