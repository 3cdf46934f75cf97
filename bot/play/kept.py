"""What a button needs later and can't carry: a secret roll, a long text, a file that waits for a yes."""

from typing import Literal

from bot.play.running import reads, writes
from bot.play.table import Table
from bot.store import slips
from bot.store.slips import Slip
from rules.refusal import Refusal

Audience = Literal["me", "referee"]


@writes
def keep(table: Table, kind: str, body: str, holder_id: int | None = None) -> tuple[int, bool]:
    """The slip's id, and whether its maker is a referee."""
    if kind == "referee" and table.seat.guild_id is None:
        raise Refusal("There is no referee here. Use secret: me, or roll in a server that Oddkeeper has joined.")
    new = Slip(_scope(table), holder_id, table.seat.user_id, kind, body)
    return slips.add(table.sql, new), kind == "referee" and table.is_referee


@reads
def to_reveal(table: Table, slip_id: int) -> str:
    if for_referees := slips.by_id(table.sql, _scope(table), slip_id, "referee"):
        table.require_referee("reveal that roll")
        return for_referees.body
    found = slip(table, slip_id, "me")
    if found.user_id != table.seat.user_id:
        raise Refusal("Only whoever made that roll can reveal it.")
    return found.body


@writes
def discard(table: Table, slip_id: int) -> None:
    slips.delete(table.sql, slip_id)


@reads
def open_as_referee(table: Table, slip_id: int) -> str:
    table.require_referee("open that roll")
    return slip(table, slip_id, "referee").body


@reads
def read(table: Table, slip_id: int, kind: str) -> str:
    return slip(table, slip_id, kind).body


def slip(table: Table, slip_id: int, kind: str) -> Slip:
    if found := slips.by_id(table.sql, _scope(table), slip_id, kind):
        return found
    raise Refusal("That button has been used already, or is too old. Run the command again.")


def _scope(table: Table) -> int | None:
    return None if table.seat.guild_id is None else table.campaign.id
