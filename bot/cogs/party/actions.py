"""The party as a whole."""

from typing import NamedTuple

from bot.core.transactions import reads
from bot.core.unit_of_work import UnitOfWork
from bot.store import holders
from bot.store.campaigns import Campaign
from bot.store.records import Character, Holder
from rules.engine import jobs
from rules.equipment import light
from rules.equipment.labels import words
from rules.text.spelling import fold


class Party(NamedTuple):
    """Those who are in tonight, and all that they hold."""

    campaign: Campaign
    members: list[Character]
    holders: list[Holder]  # the members, then the stash and the containers
    busy_elsewhere: list[Character]
    dead_with_lights: list[Character]

    @property
    def rations(self) -> int:
        return sum(holder.inventory.rations for holder in self.holders)

    @property
    def ropes(self) -> int:
        stacks = (stack for holder in self.holders for stack in holder.inventory.stacks)
        names = ((f"{item.name} {item.base}", quantity) for item, quantity, _ in stacks)
        return sum(quantity for name, quantity in names if "rope" in fold(name) and words("rope") <= words(name))

    @property
    def minutes_of_light(self) -> int:
        return light.minutes_in_store(holder.inventory for holder in self.holders)

    @property
    def slowest(self) -> list[Character]:
        """Those who hold the party below its best pace, in a game that has movement."""
        loads = [(member, load) for member in self.members if (load := member.load) and load.movement is not None]
        least = min((load.movement or 0 for _, load in loads), default=0)
        return [member for member, load in loads if load.movement == least and load.slowed]


@reads
def gather(work: UnitOfWork) -> Party:
    members = work.party()
    bearers = holders.under_effects(work.sql, work.campaign)
    absent = [bearer for bearer in bearers if bearer.status != "party" and not bearer.hidden]
    return Party(
        work.campaign,
        members,
        holders=[*members, *holders.containers(work.sql, work.campaign)],
        busy_elsewhere=[character for character in absent if jobs.queue(character.stats.sheet.effects)],
        dead_with_lights=holders.dead_with_lights(work.sql, work.campaign),
    )
