"""Saving random tables, and rolling on them."""

import re
from typing import NamedTuple

from bot.cogs.fights.sightings import Sighting, sightings_in
from bot.core import button_payloads
from bot.core.caller import Caller
from bot.core.lengths import MAX_FORM_LENGTH, length
from bot.core.remedies import refusal_text
from bot.core.results import ActionResult
from bot.core.transactions import reads, writes
from bot.core.unit_of_work import UnitOfWork
from bot.store import payloads, random_tables
from bot.store.payloads import Payload
from rules.engine.places import PLACES, Place
from rules.random_tables.entries import Drawn
from rules.random_tables.reading import TableReading, as_text, read_table
from rules.random_tables.table import RandomTable
from rules.refusal import Refusal
from rules.text.names import clean_name, pick
from rules.text.spelling import fold, stem
from rules.text.wording import counted

MAX_TABLES = 200
WANDERING_NAMES = ("wandering", "wandering monster", "random encounter")  # the clock prefers them in this order
PAYLOAD_KIND = "table"


class Saved(NamedTuple):
    """A table that has just been saved."""

    table: RandomTable
    replaced: bool
    wanders_in: list[Place]  # where the clock now rolls it


class Form(NamedTuple):
    """A table that is being typed or deleted. Its name may be too long for a button to carry."""

    payload_id: int
    name: str
    text: str
    problem: str = ""


class Preview(NamedTuple):
    """A doubtful reading, which is saved only once it is confirmed."""

    table: RandomTable
    doubts: list[str]
    form: Form
    replaces: bool


@reads
def require_may_save(work: UnitOfWork) -> None:
    work.require_referee("save a table")


async def save(caller: Caller, name: str, entries: str) -> Saved | Preview:
    await require_may_save(caller)
    return await _save_unless_doubtful(caller, await _read(caller, clean_name(name), entries), entries)


async def confirm(caller: Caller, payload_id: int) -> Saved:
    form = await reopen_form(caller, payload_id)
    reading = await _read(caller, form.name, form.text)
    return await _save_confirmed(caller, payload_id, reading.table)


@writes
def open_form(work: UnitOfWork, name: str) -> Form:
    work.require_referee("save a table")
    name = clean_name(name)
    old = random_tables.by_name(work.sql, work.campaign.id, name)
    text = as_text(old) if old else ""
    if length(text) > MAX_FORM_LENGTH:
        raise Refusal(f"{name} is past the {MAX_FORM_LENGTH:,} characters that a form holds. Give all of it as a file.")
    return _form(work, name, text)


@reads
def reopen_form(work: UnitOfWork, payload_id: int) -> Form:
    return _stored_form(work, payload_id)


async def submit(caller: Caller, payload_id: int, entries: str) -> Saved | Preview | Form:
    """Text that is refused is kept, so that it can be mended and need not be typed again."""
    name = (await reopen_form(caller, payload_id)).name
    try:
        return await save(caller, name, entries)
    except Refusal as refusal:
        return (await _keep_form(caller, name, entries))._replace(problem=refusal_text(refusal))


@writes
def roll(
    work: UnitOfWork, name: str, *, secret: bool, whole_name: bool = False
) -> tuple[ActionResult, str, list[Sighting]]:
    found = _named(work, name, whole=whole_name)
    text, dice = draw(work, found)
    if not secret:
        work.caller.remember(f"{found.name}: {text}")
    return ActionResult(f"{found.name}: {text}", dice), found.name, sightings_in(work, [text])


@reads
def listed(work: UnitOfWork, name: str | None) -> list[str] | RandomTable:
    work.require_referee("read the tables")
    return _named(work, name) if name else random_tables.names(work.sql, work.campaign.id)


@writes
def share(work: UnitOfWork, name: str, *, with_players: bool) -> RandomTable:
    work.require_referee("say who may roll on a table")
    table = _named(work, name, whole=True).replace(referees_only=not with_players)
    work.row_changes += random_tables.put(work.sql, work.campaign.id, table.name, table=table)
    work.record(f"The table {table.name} is for {'everyone' if with_players else 'referees'} to roll", secret=True)
    return table


def known_names(work: UnitOfWork) -> list[str]:
    """To a player, a table that they may not roll does not exist."""
    return random_tables.names(work.sql, work.campaign.id, for_players=not work.is_referee)


@writes
def about_to_delete(work: UnitOfWork, name: str) -> Form:
    work.require_referee("delete a table")
    found = _named(work, name, whole=True)
    return _form(work, found.name, counted(len(found.rows), "row"))


@writes
def delete(work: UnitOfWork, payload_id: int) -> ActionResult:
    name = _named(work, _stored_form(work, payload_id).name, whole=True).name
    payloads.delete(work.sql, payload_id)
    work.row_changes += random_tables.put(work.sql, work.campaign.id, name, table=None)
    return work.record(f"The table {name} is deleted", secret=True)


def draw(work: UnitOfWork, table: RandomTable) -> Drawn:
    """A roll on the table, and on any of the campaign's that the entry names."""
    names = random_tables.names(work.sql, work.campaign.id)

    def table_named(typed: str) -> RandomTable | None:
        alike = [name for name in names if stem(name) == stem(typed)]
        name = min(alike, key=lambda name: fold(name) != fold(typed), default=None)
        return random_tables.by_name(work.sql, work.campaign.id, name) if name else None

    return table.draw(work.throw, table_named)


def wandering_table(work: UnitOfWork, place: Place) -> RandomTable | None:
    name = _wandering_name(work, place)
    return random_tables.by_name(work.sql, work.campaign.id, name) if name else None


def _wandering_name(work: UnitOfWork, place: Place) -> str | None:
    """The place's own, as "Wilderness encounters" is. Or else one that names no place, as "Wandering: level 1"."""
    names = random_tables.names(work.sql, work.campaign.id)
    own = [name for name in names if place in _places_in(name) and re.search("wandering|encounter", fold(name))]
    general = [name for name in names if not _places_in(name)]
    exact = [name for usual in WANDERING_NAMES for name in general if stem(name) == stem(usual)]
    holding = [name for usual in WANDERING_NAMES for name in general if usual in fold(name)]
    found = sorted(own, key=lambda name: ("wandering" not in fold(name), len(name))) or exact or holding
    return next(iter(found), None)


def _places_in(name: str) -> list[Place]:
    return [place for place in PLACES if re.search(rf"\b{place}s?\b", fold(name))]


async def _read(caller: Caller, name: str, entries: str) -> TableReading:
    """A large table takes most of a second, which on the database's thread would hold up every server."""
    return await caller.compute(read_table, name, entries)


@writes
def _keep_form(work: UnitOfWork, name: str, entries: str) -> Form:
    work.require_referee("save a table")
    return _form(work, name, entries)


@writes
def _save_confirmed(work: UnitOfWork, payload_id: int, table: RandomTable) -> Saved:
    _stored_form(work, payload_id)  # another press may have used it up while the table was read
    payloads.delete(work.sql, payload_id)
    return _save(work, table)


@writes
def _save_unless_doubtful(work: UnitOfWork, reading: TableReading, entries: str) -> Saved | Preview:
    work.require_referee("save a table")
    table, doubts = reading
    name = table.name
    if not doubts:
        return _save(work, table)
    replaces = random_tables.by_name(work.sql, work.campaign.id, name) is not None
    return Preview(table=table, doubts=doubts, form=_form(work, name, entries), replaces=replaces)


def _save(work: UnitOfWork, new: RandomTable) -> Saved:
    sql, campaign_id = work.sql, work.campaign.id
    old = random_tables.by_name(sql, campaign_id, new.name)
    new = new.model_copy(update={"referees_only": old.referees_only if old else True})
    if not old and len(random_tables.names(sql, campaign_id)) >= MAX_TABLES:
        raise Refusal(f"A campaign has at most {MAX_TABLES} tables. /table delete makes room.")
    work.row_changes += random_tables.put(sql, campaign_id, new.name, table=new)
    work.record(f"The table {new.name} is saved", secret=True)
    return Saved(new, old is not None, [place for place in PLACES if _wandering_name(work, place) == new.name])


def _named(work: UnitOfWork, typed: str, *, whole: bool = False) -> RandomTable:
    names = {name: name for name in known_names(work)}
    advice = "/table save makes one." if work.is_referee else "Players roll only on those that a referee has shared."
    name = pick(typed, names, "table", whole=whole, advice=advice)
    found = random_tables.by_name(work.sql, work.campaign.id, name)
    assert found
    return found


def _form(work: UnitOfWork, name: str, text: str) -> Form:
    payload = Payload(
        campaign_id=work.campaign.id,
        holder_id=None,
        user_id=work.caller.user_id,
        kind=PAYLOAD_KIND,
        body=f"{name}\n{text}",
    )
    return Form(payloads.add(work.sql, payload), name, text)


def _stored_form(work: UnitOfWork, payload_id: int) -> Form:
    work.require_referee("change a table")
    name, _, text = button_payloads.payload(work, payload_id, PAYLOAD_KIND).body.partition("\n")
    return Form(payload_id, name, text)
