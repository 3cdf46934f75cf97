"""The party as a whole."""

from typing import NamedTuple

from bot.core.transactions import reads
from bot.core.unit_of_work import UnitOfWork
from bot.store import holders
from bot.store.campaigns import Campaign
from bot.store.records import Character, Holder
from rules.equipment import light
from rules.equipment.inventory import Stack
from rules.text.names import ranked
from rules.text.spelling import stem


class Party(NamedTuple):
    """Those who are in tonight, and all that they hold."""

    campaign: Campaign
    members: list[Character]
    holders: list[Holder]  # the members, then the stash and the containers

    @property
    def rations(self) -> int:
        return sum(count for holder in self.holders for item, count, _ in holder.inventory.stacks if item.use == "food")

    @property
    def minutes_of_light(self) -> int:
        return light.minutes_in_store(holder.inventory for holder in self.holders)

    @property
    def slowest(self) -> list[Character]:
        """Those who hold the party below its best pace, in a game that has movement."""
        loads = [(member, load) for member in self.members if (load := member.load) and load.movement is not None]
        least = min((load.movement or 0 for _, load in loads), default=0)
        return [member for member, load in loads if load.movement == least and load.slowed]


class Find(NamedTuple):
    """A holder, and their stacks that match a search."""

    holder: Holder
    stacks: list[Stack]


@reads
def gather(work: UnitOfWork) -> Party:
    members = work.party()
    return Party(work.campaign, members, [*members, *holders.containers(work.sql, work.campaign)])


@reads
def find(work: UnitOfWork, typed: str) -> tuple[list[Find], list[str]]:
    """Who has it, those who stayed behind included; or, if nobody, the names that come close."""
    key = stem(typed)
    everyone = [holder for holder in holders.everyone(work.sql, work.campaign) if not holder.hidden]
    finds = []
    for holder in everyone:
        stacks = [stack for stack in holder.inventory.stacks if key in stem(stack.item.name)]
        if stacks:
            finds.append(Find(holder, stacks))
    if finds:
        return finds, []
    return [], ranked(typed, {stack.item.name for holder in everyone for stack in holder.inventory.stacks})[:5]
