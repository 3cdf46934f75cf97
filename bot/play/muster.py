"""Who is in the party tonight."""

from dataclasses import replace

from bot.play.death import require_living
from bot.play.receipts import Receipt
from bot.play.running import reads, writes
from bot.play.table import Table
from bot.store import holders
from bot.store.holders import Listed
from bot.store.records import Character
from rules.names import series
from rules.refusal import Refusal


@reads
def candidates(table: Table) -> list[Listed]:
    table.require_referee("muster the party")
    if found := _living(table):
        return found
    raise Refusal("There is nobody to muster yet. /newchar makes a character.")


@writes
def by_name(table: Table, who: str) -> Receipt:
    table.require_referee("muster the party")
    coming = table.several(who)
    require_living(coming)
    return _muster(table, coming, table.party())


@writes
def from_menu(table: Table, first_id: int, last_id: int, picked: list[int]) -> Receipt:
    """A menu holds 25, so each speaks only for the characters in its range."""
    table.require_referee("muster the party")
    offered = [listed for listed in _living(table) if first_id <= listed.id <= last_id]
    if not offered:
        raise Refusal("That list belongs to another campaign than this channel's. /party muster makes a new one.")
    coming = [table.character(listed.id) for listed in offered if listed.id in picked]
    return _muster(table, coming, [member for member in table.party() if first_id <= member.id <= last_id])


def _muster(table: Table, coming: list[Character], others: list[Character]) -> Receipt:
    wanted = {each.id for each in coming}
    for each in {each.id: each for each in (*others, *coming)}.values():
        table.save(replace(each, status="party" if each.id in wanted else "away", hidden=False))
    return table.record(f"The party is {series(each.name for each in table.party()) or 'nobody'}")


def _living(table: Table) -> list[Listed]:
    return sorted(each for each in holders.listed(table.sql, table.campaign) if each.status in ("party", "away"))
