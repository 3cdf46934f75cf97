"""Brings a file in. To replace something takes three steps: ask, hand over a copy, and only then replace."""

import asyncio
from datetime import datetime
from typing import Any, NamedTuple

from bot.play.files.differences import Differences
from bot.play.files.exporting import Export
from bot.play.files.reading import read_file
from bot.play.files.targets import Present, target_of
from bot.play.receipts import Receipt
from bot.play.running import after_backlog, reads, writes
from bot.play.seat import Seat
from bot.play.table import Table
from bot.store import slips
from bot.store.journal import Entry
from bot.store.slips import Slip
from rules.refusal import Refusal


class Consent(NamedTuple):
    """What a Replace button carries."""

    kind: str
    slip_id: int
    fingerprint: int  # of what the user was shown; a change since then voids it


class Replacement(NamedTuple):
    """The question that an import asks."""

    name: str
    differences: Differences
    exported: datetime
    last_change: Entry | None
    consent: Consent
    again: bool


class Upload(NamedTuple):
    kind: str
    file: Any
    text: str


class Handover(NamedTuple):
    """A replacement that is agreed to, and waits until the user has `copy`."""

    copy: Export
    upload: Upload
    consent: Consent


async def bring(seat: Seat, kind: str, content: bytes) -> Receipt | Replacement:
    upload = await _read(kind, content)
    return await _store(seat, upload, None) or await _ask(seat, upload, None)


async def confirm(seat: Seat, consent: Consent) -> Handover | Replacement:
    upload = await _read(consent.kind, await _waiting_text(seat, consent))
    present, fingerprint = await _present(seat, upload)
    if fingerprint != consent.fingerprint:
        return await _ask(seat, upload, consent)
    return Handover(await asyncio.to_thread(present.export), upload, consent)


async def finish(seat: Seat, handover: Handover) -> Receipt | Replacement:
    """Anything that has changed since the copy was made is not in it, so then the user is asked again."""
    _, upload, consent = handover
    if receipt := await _store(seat, upload, consent):
        await seat.database.wipe()
        return receipt
    return await _ask(seat, upload, consent)


async def cancel(seat: Seat, slip_id: int) -> None:
    await _discard(seat, slip_id)
    await seat.database.wipe()


async def _read(kind: str, content: bytes | str) -> Upload:
    return Upload(kind, *await asyncio.to_thread(read_file, kind, content))


async def _ask(seat: Seat, upload: Upload, earlier: Consent | None) -> Replacement:
    present, fingerprint = await _present(seat, upload)
    differences = await asyncio.to_thread(present.compare)
    slip = Slip(
        campaign_id=present.campaign_id,
        holder_id=present.holder_id,
        user_id=seat.user_id,
        kind=upload.kind,
        body=upload.text,
    )
    slip_id = await _keep(seat, upload, slip=slip, earlier=earlier)
    return Replacement(
        name=present.name,
        differences=differences,
        exported=upload.file.exported,
        last_change=present.last_change,
        consent=Consent(upload.kind, slip_id, fingerprint),
        again=earlier is not None,
    )


@after_backlog
@reads
def _present(table: Table, upload: Upload) -> tuple[Present, int]:
    target = target_of(table, upload.file)
    fingerprint, present = target.fingerprint(), target.present()
    if fingerprint is None or present is None:
        raise _vanished(upload)
    return present, fingerprint


@after_backlog
@writes
def _store(table: Table, upload: Upload, consent: Consent | None) -> Receipt | None:
    """None if something is in the way that the user has not agreed to replace."""
    target = target_of(table, upload.file)
    if target.fingerprint() != (consent.fingerprint if consent else None):
        return None
    if consent:
        _text(table, consent)  # it may have been cancelled, or forgotten, while the copy was on its way
        slips.delete(table.sql, consent.slip_id)
    return target.store()


@writes
def _keep(table: Table, upload: Upload, *, slip: Slip, earlier: Consent | None) -> int:
    if slip.campaign_id is None or target_of(table, upload.file).fingerprint() is None:
        raise _vanished(upload)
    if earlier:
        _text(table, earlier)
        slips.delete(table.sql, earlier.slip_id)
    slips.delete_of_kind(table.sql, slip.campaign_id, user_id=slip.user_id, kind=slip.kind)
    return slips.add(table.sql, slip)


@writes
def _discard(table: Table, slip_id: int) -> None:
    slips.delete_waiting_file(table.sql, slip_id, table.seat.user_id)


def _text(table: Table, consent: Consent) -> str:
    text = slips.waiting_file(
        table.sql, consent.slip_id, guild_id=table.guild_id, user_id=table.seat.user_id, kind=consent.kind
    )
    if text is None:
        raise Refusal("That button has been used already, or is too old. Run the command again.")
    return text


_waiting_text = reads(_text)


def _vanished(upload: Upload) -> Refusal:
    return Refusal(f"The {upload.kind} that the file would replace is gone, or renamed. Run the command again.")
