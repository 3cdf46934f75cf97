"""Brings a file in. To replace something takes three steps: ask, hand over a copy, and only then replace."""

import asyncio
from datetime import datetime
from functools import partial
from typing import Any, NamedTuple

from pydantic import ValidationError

from bot.cogs.transfer import storing
from bot.cogs.transfer.differences import Differences
from bot.cogs.transfer.exporting import Export
from bot.cogs.transfer.format import VERSION
from bot.cogs.transfer.reading import CampaignReader, read_character
from bot.cogs.transfer.storing import Built
from bot.cogs.transfer.targets import Present, replaced_by, target_of
from bot.core.caller import Caller
from bot.core.results import ActionResult
from bot.core.transactions import after_buffered_rolls, reads, reads_at_length, writes
from bot.core.unit_of_work import UnitOfWork
from bot.store import payloads, unseen
from bot.store.campaigns import Campaign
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
    """A file that has been read and checked, with the text to keep while a question waits."""

    kind: str
    file: Any
    text: str


class Handover(NamedTuple):
    """A replacement that is agreed to, and waits until the user has `copy`."""

    copy: Export
    upload: Upload
    consent: Consent


async def bring(caller: Caller, kind: str, content: bytes) -> ActionResult | Replacement:
    async with caller.database.long_work.turn(caller.guild_id):
        if kind == "campaign":
            return await _bring_campaign(caller, content)
        return await _store_or_ask(caller, await _read_character(caller, content), None)


async def confirm(caller: Caller, consent: Consent) -> Handover | Replacement:
    async with caller.database.long_work.turn(caller.guild_id):
        upload = await _waiting(caller, consent)
        if copy := await _copy(caller, upload, consent):
            return Handover(copy, upload, consent)
        return await _ask(caller, upload, consent)


async def finish(caller: Caller, handover: Handover) -> ActionResult | Replacement:
    """Anything that has changed since the copy was made is not in it, so then the user is asked again."""
    async with caller.database.long_work.turn(caller.guild_id):
        outcome = await _store_or_ask(caller, handover.upload, handover.consent)
    await caller.database.sweep()
    return outcome


async def cancel(caller: Caller, payload_id: int) -> None:
    await _discard(caller, payload_id)
    await caller.database.sweep()


async def _bring_campaign(caller: Caller, content: bytes) -> ActionResult | Replacement:
    """It is built unseen, so users have all of it or none, whenever the bot may stop."""
    database = caller.database
    reader = await asyncio.to_thread(CampaignReader, content)
    campaign = await _begin(caller, storing.as_campaign(reader))
    try:
        built = await storing.fill(caller, campaign, reader)
        return await _store_or_ask(caller, Upload("campaign", built, built.model_dump_json()), None)
    finally:
        await database.writer.run(partial(unseen.release, campaign_id=campaign.id))
        await database.sweep()


@writes
def _begin(work: UnitOfWork, campaign: Campaign) -> Campaign:
    replaced_by(work, campaign)
    return unseen.begin(work.sql, campaign)


async def _read_character(caller: Caller, content: bytes) -> Upload:
    def read() -> Upload:
        file = read_character(content)
        return Upload(
            "character", file, file.model_copy(update={"version": VERSION}).model_dump_json(exclude_defaults=True)
        )

    return await asyncio.to_thread(read)


async def _waiting(caller: Caller, consent: Consent) -> Upload:
    text = await _waiting_text(caller, consent)
    if consent.kind == "character":
        return await _read_character(caller, text.encode())
    try:
        return Upload(consent.kind, Built.model_validate_json(text), text)
    except ValidationError:  # an earlier release kept the file itself
        raise _too_old() from None


async def _store_or_ask(caller: Caller, upload: Upload, consent: Consent | None) -> ActionResult | Replacement:
    return await _store(caller, upload, consent) or await _ask(caller, upload, consent)


async def _ask(caller: Caller, upload: Upload, earlier: Consent | None) -> Replacement:
    present, fingerprint, differences = await _compared(caller, upload)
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
@reads_at_length
def _compared(work: UnitOfWork, upload: Upload) -> tuple[Present, int, Differences]:
    present, fingerprint = _present(work, upload)
    return present, fingerprint, present.compare()


@after_buffered_rolls
@reads_at_length
def _copy(work: UnitOfWork, upload: Upload, consent: Consent) -> Export | None:
    """None if what is here has changed since the user agreed."""
    present, fingerprint = _present(work, upload)
    return present.export() if fingerprint == consent.fingerprint else None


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
        raise _too_old()
    return text


_waiting_text = reads(_text)


def _too_old() -> Refusal:
    return Refusal("That button has been used already, or is too old. Run the command again.")


def _vanished(upload: Upload) -> Refusal:
    return Refusal(f"The {upload.kind} that the file would replace is gone, or renamed. Run the command again.")
