"""What a button needs later and can't carry: a secret roll, a long text, a file that waits for a yes."""

from typing import Literal

from bot.core.transactions import reads, writes
from bot.core.unit_of_work import UnitOfWork
from bot.store import campaigns, payloads
from bot.store.payloads import Payload
from rules.refusal import Refusal


@reads
def require_still_referee(work: UnitOfWork, campaign_id: int) -> None:
    in_server = campaigns.in_server(work.sql, work.guild_id)
    if not any(campaign.id == campaign_id and work.caller.referees(campaign) for campaign in in_server):
        raise Refusal("That list was for a referee, and you are no longer one. Run the command again.")


Audience = Literal["me", "referee"]


@writes
def store(work: UnitOfWork, kind: str, body: str, holder_id: int | None = None) -> tuple[int, bool]:
    """The payload's id, and whether its maker is a referee."""
    if kind == "referee" and work.caller.guild_id is None:
        raise Refusal("There is no referee here. Use secret: me, or roll in a server that Oddkeeper has joined.")
    return save(work, kind, body, holder_id=holder_id), kind == "referee" and work.is_referee


def save(work: UnitOfWork, kind: str, body: str, *, holder_id: int | None = None) -> int:
    return payloads.add(work.sql, Payload(_scope(work), holder_id, work.caller.user_id, kind=kind, body=body))


@reads
def to_reveal(work: UnitOfWork, payload_id: int) -> str:
    if for_referees := payloads.by_id(work.sql, _scope(work), payload_id, kind="referee"):
        work.require_referee("reveal that roll")
        return for_referees.body
    found = payload(work, payload_id, "me")
    if found.user_id != work.caller.user_id:
        raise Refusal("Only whoever made that roll can reveal it.")
    return found.body


@writes
def discard(work: UnitOfWork, payload_id: int) -> None:
    payloads.delete(work.sql, payload_id)


@reads
def open_as_referee(work: UnitOfWork, payload_id: int) -> str:
    work.require_referee("open that roll")
    return payload(work, payload_id, "referee").body


@reads
def read(work: UnitOfWork, payload_id: int, kind: str) -> str:
    return payload(work, payload_id, kind).body


def payload(work: UnitOfWork, payload_id: int, kind: str) -> Payload:
    if found := payloads.by_id(work.sql, _scope(work), payload_id, kind=kind):
        return found
    raise Refusal("That button has been used already, or is too old. Run the command again.")


def _scope(work: UnitOfWork) -> int | None:
    return None if work.caller.guild_id is None else work.campaign.id
