"""Everything that a file would change, were it to replace a character or a campaign."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import Any, NamedTuple

from bot.cogs.campaigns.actions import shown_settings
from bot.cogs.transfer.exporting import lists_of
from bot.core.changes import FieldChange, changes_between
from bot.store import Sql, archive, holders
from bot.store.campaigns import Campaign
from bot.store.records import Character, Container, Holder
from rules.engine.time import time_of
from rules.equipment.inventory import Stack
from rules.model import Model
from rules.random_tables.table import RandomTable
from rules.text.spelling import fold

MAX_LISTED = 300

_TALLIED = {
    "log": "Log entries",
    "monsters": "Monsters",
    "calls": "Calls",
    "fights": "Fights",
    "drafts": "Unfinished characters",
    "rolls": "Past rolls",
}


class Tally(NamedTuple):
    """Of things that are too many to list."""

    what: str
    lost: int
    gained: int


class Differences(NamedTuple):
    """What an import would change."""

    changes: Sequence[FieldChange]
    tallies: Sequence[Tally] = ()
    unlisted: int = 0  # further changes


def of_campaign(sql: Sql, old: Campaign, new: Campaign) -> Differences:
    was, now = lists_of(sql, old), lists_of(sql, new)
    changes = chain(_of_settings(old, new), _of_holders(sql, old, new), _of_tables(was["tables"], now["tables"]))
    tallies = [_tally(what, was[name], now[name]) for name, what in _TALLIED.items()]
    return summed_up(changes, [tally for tally in tallies if tally.lost or tally.gained])


def summed_up(changes: Iterable[FieldChange], tallies: Sequence[Tally] = ()) -> Differences:
    rest = iter(changes)
    return Differences(list(islice(rest, MAX_LISTED)), tallies, unlisted=sum(1 for _ in rest))


def of_holder(old: Holder, new: Holder) -> list[FieldChange]:
    """The figures that a receipt would show, and then the details that it wouldn't."""
    changes = list(changes_between(old, new, secrets=True))
    covered = {fold(change.what) for change in changes}
    details = list(_of_items(old, new, covered))
    if isinstance(old, Character) and isinstance(new, Character):
        details += _of_sheets(old, new, covered)
        details.append(("rank as the active character", old.chosen, new.chosen))
    elif isinstance(old, Container) and isinstance(new, Container):
        details += [("name", old.name, new.name), ("capacity", old.capacity, new.capacity)]
    for what, was, now in details:
        if was != now:
            changes.append(FieldChange(new.name, what, before=_worded(was), after=_worded(now)))
    return changes


def _of_settings(old: Campaign, new: Campaign) -> list[FieldChange]:
    was, now = (
        shown_settings(campaign) | {"time": time_of(campaign.clock), "place": campaign.settings.place}
        for campaign in (old, new)
    )
    return [
        FieldChange(old.name, name, before=was[name], after=value) for name, value in now.items() if value != was[name]
    ]


def _of_holders(sql: Sql, old: Campaign, new: Campaign) -> Iterator[FieldChange]:
    remaining = {(bool(holder.player_id), fold(holder.name)): holder for holder in sorted(holders.listed(sql, old))}
    for characters in (False, True):
        for arrival in archive.all_holders(sql, new, characters=characters):
            namesake = remaining.pop((characters, fold(arrival.name)), None)
            if namesake and (holder := holders.by_id(sql, old, namesake.id)):
                yield from of_holder(holder, arrival)
            else:
                yield FieldChange(arrival.name, "in the campaign", before="no", after="yes")
    for leaver in remaining.values():
        yield FieldChange(leaver.name, "in the campaign", before="yes", after="no")


def _of_tables(old: Iterable[RandomTable], new: Iterable[RandomTable]) -> Iterator[FieldChange]:
    was, now = ({fold(table.name): (table.name, _digest(table)) for table in tables} for tables in (old, new))
    for key, (name, _) in (was | now).items():
        if key not in was:
            yield FieldChange(name, "table", before="none", after="added")
        elif was[key] != now.get(key):
            yield FieldChange(name, "table", before="as it is", after="replaced" if key in now else "gone")


def _of_items(old: Holder, new: Holder, covered: set[str]) -> Iterator[tuple[str, Any, Any]]:
    old_stacks, new_stacks = set(old.inventory.stacks), set(new.inventory.stacks)
    was, now = _by_name(old_stacks - new_stacks), _by_name(new_stacks - old_stacks)
    for name in sorted(was.keys() & now.keys()):
        details = list(_of_item(name, was[name], now[name]))
        yield from details
        if not details and fold(name) not in covered:  # the same kinds, shared out differently
            yield name, "as they are", "as in the file"


def _of_item(name: str, old: list[Stack], new: list[Stack]) -> Iterator[tuple[str, Any, Any]]:
    for field in dict.fromkeys(field for stack in old + new for field in type(stack.item).model_fields):
        before, after = _values(old, field), _values(new, field)
        if before != after:
            what = "value in cp" if field == "value" else field.replace("_", " ")
            yield f"{name}'s {what}", before, after


def _by_name(stacks: set[Stack]) -> dict[str, list[Stack]]:
    found: dict[str, list[Stack]] = {}
    for stack in stacks:
        found.setdefault(stack.item.name, []).append(stack)
    return found


def _values(stacks: list[Stack], field: str) -> list[Any]:
    return sorted({getattr(stack.item, field, None) for stack in stacks}, key=str)


def _of_sheets(old: Character, new: Character, covered: set[str]) -> Iterator[tuple[str, Any, Any]]:
    covered = covered | {"scores"} | ({"wounds", "hp shift"} if "hp" in covered else set())
    for field, was in vars(old.stats.sheet).items():
        if (what := field.replace("_", " ")) not in covered:
            yield what, was, getattr(new.stats.sheet, field)


def _worded(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, Model):
        return " ".join(map(_worded, vars(value).values()))
    if isinstance(value, dict):
        value = [f"{key} {_worded(part)}" for key, part in value.items()]
    if isinstance(value, list | tuple):
        value = ", ".join(map(_worded, value))
    return "none" if value in (None, "") else str(value)


def _tally(what: str, old: Iterable[Model], new: Iterable[Model]) -> Tally:
    balance = Counter(map(_digest, old))
    balance.subtract(map(_digest, new))
    lost = sum(count for count in balance.values() if count > 0)
    return Tally(what, lost=lost, gained=lost - balance.total())


def _digest(record: Model) -> int:
    # Whom a line is about goes by present names, which a renaming changes without changing the line.
    return hash(record.model_dump_json(exclude={"about", "character"}))
