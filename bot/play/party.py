"""The party as a whole."""

from typing import NamedTuple

from bot.play.running import reads
from bot.play.table import Table, Who
from bot.store import holders
from bot.store.campaigns import Campaign
from bot.store.records import Character, Holder
from rules import light
from rules.game import Game
from rules.items import Stack
from rules.names import ranked, stem


class Party(NamedTuple):
    campaign: Campaign
    members: list[Character]
    holders: list[Holder]  # the members, then the stash and the containers

    @property
    def rations(self) -> int:
        return sum(count for holder in self.holders for item, count, _ in holder.pack.stacks if item.use == "food")

    @property
    def minutes_of_light(self) -> int:
        return light.minutes_in_store(holder.pack for holder in self.holders)

    @property
    def slowest(self) -> list[Character]:
        """Those who hold the party below its best pace, in a game that has movement."""
        loads = [(each, load) for each in self.members if (load := each.load) and load.movement is not None]
        pace = min((load.movement or 0 for _, load in loads), default=0)
        return [each for each, load in loads if load.movement == pace and load.slowed]


class Find(NamedTuple):
    holder: Holder
    stacks: list[Stack]


@reads
def gather(table: Table) -> Party:
    members = table.party()
    return Party(table.campaign, members, [*members, *holders.containers(table.sql, table.campaign)])


@reads
def inventory(table: Table, who: Who) -> tuple[Holder, Game]:
    return table.holder(who), table.game


@reads
def find(table: Table, typed: str) -> tuple[list[Find], list[str]]:
    """Who has it, those who stayed behind included; or, if nobody, the names that come close."""
    key = stem(typed)
    everyone = [holder for holder in holders.everyone(table.sql, table.campaign) if not holder.hidden]
    finds = [Find(each, [stack for stack in each.pack.stacks if key in stem(stack.item.name)]) for each in everyone]
    if found := [each for each in finds if each.stacks]:
        return found, []
    return [], ranked(typed, {stack.item.name for each in everyone for stack in each.pack.stacks})[:5]
