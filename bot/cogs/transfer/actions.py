"""Brings a file in. To replace something takes three steps: ask, hand over a copy, and only then replace."""

import asyncio
from datetime import datetime
from typing import Any, NamedTuple

from bot.cogs.transfer.differences import Differences
from bot.cogs.transfer.exporting import Export
from bot.cogs.transfer.reading import read_file
from bot.cogs.transfer.targets import Present, target_of
from bot.core.caller import Caller
from bot.core.results import ActionResult
from bot.core.transactions import after_buffered_rolls, reads, writes
from bot.core.unit_of_work import UnitOfWork
from bot.store import payloads
from bot.store.journal import Entry
from bot.store.payloads import Payload
from rules.refusal import Refusal


class Consent(NamedTuple):
    """What a Replace button carries."""

    kind: str
    payload_id: int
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
    """A file that has been read and checked, with its text."""

    kind: str
    file: Any
    text: str


class Handover(NamedTuple):
    """A replacement that is agreed to, and waits until the user has `copy`."""

    copy: Export
    upload: Upload
    consent: Consent


async def bring(caller: Caller, kind: str, content: bytes) -> ActionResult | Replacement:
    upload = await _read(kind, content)
    return await _store(caller, upload, None) or await _ask(caller, upload, None)


async def confirm(caller: Caller, consent: Consent) -> Handover | Replacement:
    upload = await _read(consent.kind, await _waiting_text(caller, consent))
    present, fingerprint = await _present(caller, upload)
    if fingerprint != consent.fingerprint:
        return await _ask(caller, upload, consent)
    return Handover(await asyncio.to_thread(present.export), upload, consent)


async def finish(caller: Caller, handover: Handover) -> ActionResult | Replacement:
    """Anything that has changed since the copy was made is not in it, so then the user is asked again."""
    _, upload, consent = handover
    if result := await _store(caller, upload, consent):
        await caller.database.wipe()
        return result
    return await _ask(caller, upload, consent)


async def cancel(caller: Caller, payload_id: int) -> None:
    await _discard(caller, payload_id)
    await caller.database.wipe()


async def _read(kind: str, content: bytes | str) -> Upload:
    return Upload(kind, *await asyncio.to_thread(read_file, kind, content))


async def _ask(caller: Caller, upload: Upload, earlier: Consent | None) -> Replacement:
    present, fingerprint = await _present(caller, upload)
    differences = await asyncio.to_thread(present.compare)
    payload = Payload(
        campaign_id=present.campaign_id,
        holder_id=present.holder_id,
        user_id=caller.user_id,
        kind=upload.kind,
        body=upload.text,
    )
    payload_id = await _store_payload(caller, upload, payload=payload, earlier=earlier)
    return Replacement(
        name=present.name,
        differences=differences,
        exported=upload.file.exported,
        last_change=present.last_change,
        consent=Consent(upload.kind, payload_id, fingerprint),
        again=earlier is not None,
    )


@after_buffered_rolls
@reads
def _present(work: UnitOfWork, upload: Upload) -> tuple[Present, int]:
    target = target_of(work, upload.file)
    fingerprint, present = target.fingerprint(), target.present()
    if fingerprint is None or present is None:
        raise _vanished(upload)
    return present, fingerprint


@after_buffered_rolls
@writes
def _store(work: UnitOfWork, upload: Upload, consent: Consent | None) -> ActionResult | None:
    """None if something is in the way that the user has not agreed to replace."""
    target = target_of(work, upload.file)
    if target.fingerprint() != (consent.fingerprint if consent else None):
        return None
    if consent:
        _text(work, consent)  # it may have been cancelled, or forgotten, while the copy was on its way
        payloads.delete(work.sql, consent.payload_id)
    return target.store()


@writes
def _store_payload(work: UnitOfWork, upload: Upload, *, payload: Payload, earlier: Consent | None) -> int:
    if payload.campaign_id is None or target_of(work, upload.file).fingerprint() is None:
        raise _vanished(upload)
    if earlier:
        _text(work, earlier)
        payloads.delete(work.sql, earlier.payload_id)
    payloads.delete_of_kind(work.sql, payload.campaign_id, user_id=payload.user_id, kind=payload.kind)
    return payloads.add(work.sql, payload)


@writes
def _discard(work: UnitOfWork, payload_id: int) -> None:
    payloads.delete_waiting_file(work.sql, payload_id, work.caller.user_id)


def _text(work: UnitOfWork, consent: Consent) -> str:
    text = payloads.waiting_file(
        work.sql, consent.payload_id, guild_id=work.guild_id, user_id=work.caller.user_id, kind=consent.kind
    )
    if text is None:
        raise Refusal("That button has been used already, or is too old. Run the command again.")
    return text


_waiting_text = reads(_text)


def _vanished(upload: Upload) -> Refusal:
    return Refusal(f"The {upload.kind} that the file would replace is gone, or renamed. Run the command again.")
