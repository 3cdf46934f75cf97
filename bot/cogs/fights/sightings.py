"""Foes that a random table has named, kept for a Fight button."""

from typing import NamedTuple

from bot.cogs.fights.arrival import Arrival, arrive
from bot.cogs.monsters.known import campaign_monsters
from bot.core import button_payloads
from bot.core.transactions import writes
from bot.core.unit_of_work import UnitOfWork
from bot.store import journal, payloads
from rules.foes.bestiary import KnownMonsters
from rules.foes.mentions import foes_named_in
from rules.foes.monster import FoeGroup
from rules.model import Model
from rules.refusal import Refusal

SIGHTING = "sighting"  # its kind of payload


class Sighting(NamedTuple):
    """An entry that names foes."""

    payload_id: int
    groups: list[FoeGroup]


class _Kept(Model):
    """What is behind a Fight button."""

    entry: str
    arrival_id: int | None = None  # in the journal, once the button is pressed


def sightings_in(work: UnitOfWork, entries: list[str]) -> list[Sighting]:
    """The entries have had their dice thrown, so the fight has the number that was told."""
    known = campaign_monsters(work) if entries else KnownMonsters()
    named = [(entry, foes_named_in(entry, known)) for entry in entries]
    return [
        Sighting(button_payloads.save(work, SIGHTING, _Kept(entry=entry).model_dump_json()), groups)
        for entry, groups in named
        if groups
    ]


@writes
def fight(work: UnitOfWork, payload_id: int) -> Arrival:
    """The button is used up until its foes are undone, so that a second press can't double them."""
    work.require_referee("bring foes into a fight")
    kept = _Kept.model_validate_json(button_payloads.payload(work, payload_id, SIGHTING).body)
    if kept.arrival_id:
        earlier = journal.by_id(work.sql, work.campaign.id, kept.arrival_id)
        if earlier is None or earlier.state == "done":
            raise Refusal("That button has been used already. /fight brings in more foes.")
    groups = foes_named_in(kept.entry, campaign_monsters(work), work.throw)
    if not groups:
        raise Refusal("This campaign no longer knows those monsters. /fight takes their statistics.")
    arrived = arrive(work, groups)
    payloads.rewrite(work.sql, payload_id, kept.replace(arrival_id=arrived.entry_id).model_dump_json())
    return arrived
