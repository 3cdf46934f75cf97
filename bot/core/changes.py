"""The figures that differ between two versions of a holder."""

from collections import Counter
from collections.abc import Container, Iterator, Mapping
from dataclasses import replace
from typing import Literal, NamedTuple

from bot.store.journal import LoggedChange
from bot.store.records import Character, Holder
from rules.engine.character import EditableField
from rules.equipment.inventory import Inventory, Stack
from rules.equipment.weight import Load

CLOCK = "Clock"
PLAYER = "player"  # the one field whose values are users' ids
MAX_SHORT_LIST = 3  # names; of a longer list, only what came or went is told

Value = str | int | tuple[str, ...] | Load
# Whether a receipt shows a change. The log has them all. "if untold" is for what a mention of the item implies,
# and "if named" for a tally, which is worth a look only when it is edited.
Interest = Literal["always", "if untold", "if named", "log only"]


class FieldChange(NamedTuple):
    """One figure that moved."""

    holder: str
    what: str
    before: Value
    after: Value
    interest: Interest = "always"

    def logged(self) -> LoggedChange:
        return LoggedChange(self.holder, self.what, *_worded(self.before, self.after))


def changes_between(before: Holder, after: Holder, *, secrets: bool) -> Iterator[FieldChange]:
    yield from _goods(after.name, before.inventory, after.inventory)
    if isinstance(before, Character) and isinstance(after, Character):
        yield from _differing(after.name, _record(before), _record(after))
        if before.stats.sheet is not after.stats.sheet:
            old, new = before.stats.editable_fields(), after.stats.editable_fields()
            tallies = [name for name, field in new.items() if field.tally]
            for change in _differing(
                after.name, _fields(old, new, secrets=secrets), _fields(new, old, secrets=secrets)
            ):
                yield change._replace(interest="if named") if change.what in tallies else change
    yield from _differing(after.name, _vitals(before), _vitals(after))


def _differing(holder: str, old: Mapping[str, Value], new: Mapping[str, Value]) -> Iterator[FieldChange]:
    for what in {**old, **new}:
        was, now = old.get(what, ""), new.get(what, "")
        if was != now and _text(was) != _text(now):  # a load can move by less than is shown
            yield FieldChange(holder, what, before=was, after=now, interest=_interest(was, now))


def _interest(before: Value, after: Value) -> Interest:
    """A load matters where it changes what its bearer can do, and for as long as it is too much."""
    if not (isinstance(before, Load) and isinstance(after, Load)):
        return "always"
    same_effect = replace(before, carried=after.carried) == after
    return "log only" if same_effect and not (before.overloaded or after.overloaded) else "always"


def _goods(holder: str, before: Inventory, after: Inventory) -> Iterator[FieldChange]:
    if before is after:
        return
    if before.purse != after.purse:
        yield FieldChange(holder, "Coins", before=_coins(before), after=_coins(after))
    for name in dict.fromkeys(stack.item.name for stack in (*before.apart_from(after), *after.apart_from(before))):
        yield from _of_one_name(holder, name, old=before.stacks_named(name), new=after.stacks_named(name))


def _of_one_name(holder: str, name: str, *, old: list[Stack], new: list[Stack]) -> Iterator[FieldChange]:
    """How many there are, and what state they are in, whatever became of each piece."""
    had, has = (sum(stack.quantity for stack in stacks) for stacks in (old, new))
    if had != has:
        yield FieldChange(holder, name, before=had, after=has, interest="always" if had and has else "if untold")
    was, now = _marks(old), _marks(new)
    if was and now and was != now:
        yield FieldChange(holder, name, before=was, after=now)
    elif was != now and had == has:
        yield FieldChange(holder, name, before=was or "plain", after=now or "plain", interest="if untold")
    was_equipped, is_equipped = (any(stack.equipped for stack in stacks) for stacks in (old, new))
    if has and was_equipped != is_equipped:
        states = ("put away", "equipped") if is_equipped else ("equipped", "put away")
        yield FieldChange(holder, name, *states, interest="if untold")


def _coins(inventory: Inventory) -> str:
    return str(inventory.purse) if inventory.purse.worth else "0"


def _marks(stacks: list[Stack]) -> str:
    """`(lit, 60 min left)`, of the pieces that are not fresh."""
    counts: Counter[str] = Counter()
    for item, quantity, _ in stacks:
        if item.marks:
            counts[f"({', '.join(item.marks)})"] += quantity
    return " and ".join(marks if count == 1 else f"{count:,} {marks}" for marks, count in sorted(counts.items()))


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


def _fields(fields: Mapping[str, EditableField], others: Container[str], *, secrets: bool) -> dict[str, Value]:
    """Named as on the sheet that they are compared with: `level` is `fighter level` beside a second class."""
    return {
        field.full_name if field.full_name in others else name: field.value
        for name, field in fields.items()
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
    came, went = Counter(after) - Counter(before), Counter(before) - Counter(after)
    if min(len(before), len(after)) > MAX_SHORT_LIST and bool(came) != bool(went):
        return "", f"{'+' if came else '−'} {_text(tuple((came or went).elements()))}"
    return _text(before), _text(after)


def _text(value: Value) -> str:
    if isinstance(value, int):
        return f"{value:,}"
    if isinstance(value, Load | str):
        return str(value) or "none"
    return ", ".join(value) or "none"
