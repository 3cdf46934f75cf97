"""The figures that differ between two versions of a holder."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from bot.store.journal import LoggedChange
from bot.store.records import Character, Holder
from rules.equipment.inventory import Inventory
from rules.equipment.weight import Load

CLOCK = "Clock"
PLAYER = "player"  # the one field whose values are users' ids
MAX_SHORT_LIST = 3  # names; of a longer list, only what came or went is told

Value = str | int | tuple[str, ...] | Load


class FieldChange(NamedTuple):
    """One figure that moved."""

    holder: str
    what: str
    before: Value
    after: Value

    def logged(self) -> LoggedChange:
        return LoggedChange(self.holder, self.what, *_worded(self.before, self.after))


def changes_between(before: Holder, after: Holder, *, secrets: bool) -> Iterator[FieldChange]:
    yield from _goods(after.name, before.inventory, after.inventory)
    if isinstance(before, Character) and isinstance(after, Character):
        yield from _differing(after.name, _record(before), _record(after))
        if before.stats.sheet is not after.stats.sheet:
            yield from _differing(after.name, _fields(before, secrets=secrets), _fields(after, secrets=secrets))
    yield from _differing(after.name, _vitals(before), _vitals(after))


def _differing(holder: str, old: Mapping[str, Value], new: Mapping[str, Value]) -> Iterator[FieldChange]:
    for what in {**old, **new}:
        was, now = old.get(what, ""), new.get(what, "")
        if was != now and _text(was) != _text(now):  # a load can move by less than is shown
            yield FieldChange(holder, what, before=was, after=now)


def _goods(holder: str, before: Inventory, after: Inventory) -> Iterator[FieldChange]:
    """One figure for each name, whatever became of its pieces."""
    if before is after:
        return
    if before.purse != after.purse:
        yield FieldChange(holder, "Coins", before=_coins(before), after=_coins(after))
    names = [stack.item.name for stack in (*before.apart_from(after), *after.apart_from(before))]
    old = {name: _pieces(before, name) for name in names}
    new = {name: _pieces(after, name) for name in names}
    yield from _differing(holder, old, new)


def _coins(inventory: Inventory) -> str:
    return str(inventory.purse) if inventory.purse.worth else "0"


def _pieces(inventory: Inventory, name: str) -> str:
    """`5 and 1 (lit, 60 min left)`."""
    parts = []
    for item, quantity, equipped in sorted(inventory.stacks_named(name), key=lambda stack: stack.item.label):
        marks = f" ({', '.join(item.marks)})" if item.marks else ""
        parts.append(f"{quantity:,}{marks}{' (equipped)' if equipped else ''}")
    return " and ".join(parts) or "0"


def _record(character: Character) -> dict[str, Value]:
    return {
        "name": character.name,
        "status": character.status,
        PLAYER: str(character.player_id),
        "hireling": "yes" if character.hireling else "no",
        "hidden": "yes" if character.hidden else "no",
        "notes": character.notes,
        "portrait": character.portrait,
    }


def _fields(character: Character, *, secrets: bool) -> dict[str, Value]:
    return {
        name: field.value
        for name, field in character.stats.editable_fields().items()
        if name not in ("hp", "max hp") and (secrets or not field.secret)  # those two are among the vitals
    }


def _vitals(holder: Holder) -> dict[str, Value]:
    vitals: dict[str, Value] = dict(holder.vitals())
    if "Load" in vitals and (load := holder.load):
        vitals["Load"] = load
    return vitals


def _worded(before: Value, after: Value) -> tuple[str, str]:
    if isinstance(before, Load) and isinstance(after, Load):
        same_limit = before.limit == after.limit and (after.overloaded or not before.overloaded)
        was = before.figure if same_limit and before.limit is not None else str(before)
        return was, str(after)
    if not (isinstance(before, tuple) and isinstance(after, tuple)):
        return _text(before), _text(after)
    shared = min(len(before), len(after))
    if shared > MAX_SHORT_LIST and before[:shared] == after[:shared]:
        if len(after) > shared:
            return "", f"+ {_text(after[shared:])}"
        return "", f"− {_text(before[shared:])}"
    return _text(before), _text(after)


def _text(value: Value) -> str:
    if isinstance(value, int):
        return f"{value:,}"
    if isinstance(value, Load | str):
        return str(value) or "none"
    return ", ".join(value) or "none"
