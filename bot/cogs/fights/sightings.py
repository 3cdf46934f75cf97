"""Foes that a random table has named, kept for a Fight button."""

from typing import NamedTuple

from bot.cogs.fights.arrival import Arrival, arrive
from bot.cogs.monsters.known import campaign_monsters
from bot.core import button_payloads
from bot.core.transactions import writes
from bot.core.unit_of_work import UnitOfWork
from bot.store import payloads
from rules.foes.mentions import foes_named_in
from rules.foes.monster import FoeGroup
from rules.refusal import Refusal

SIGHTING = "sighting"  # its kind of payload


class Sighting(NamedTuple):
    """An entry that names foes."""

    payload_id: int
    groups: list[FoeGroup]


def sightings_in(work: UnitOfWork, entries: list[str]) -> list[Sighting]:
    """The entries have had their dice thrown, so the fight has the number that was told."""
    known = campaign_monsters(work) if entries else {}
    named = [(entry, foes_named_in(entry, known)) for entry in entries]
    return [Sighting(button_payloads.save(work, SIGHTING, entry), groups) for entry, groups in named if groups]


@writes
def fight(work: UnitOfWork, payload_id: int) -> Arrival:
    """The button is used up, so that a second press can't double the foes."""
    work.require_referee("bring foes into a fight")
    entry = button_payloads.payload(work, payload_id, SIGHTING).body
    groups = foes_named_in(entry, campaign_monsters(work), work.throw)
    if not groups:
        raise Refusal("This campaign no longer knows those monsters. /fight takes their statistics.")
    payloads.delete(work.sql, payload_id)
    return arrive(work, groups)
