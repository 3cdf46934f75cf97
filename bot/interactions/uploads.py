"""A file that a user attached to a command, as bytes or as text."""

import discord

from bot.interactions.deadline import UNREACHABLE
from rules.refusal import Refusal

KIB = 1024
MIB = 1024 * KIB
MAX_TEXT_BYTES = 256 * KIB

_HOW_TO_SAVE = "Save it as “CSV UTF-8” from a spreadsheet, or as plain text in UTF-8, and attach it again."


async def uploaded_bytes(file: discord.Attachment, *, what: str, max_bytes: int) -> bytes:
    """`what` is the thing in the file, such as "table". One that is too large is never downloaded."""
    if file.size > max_bytes:
        limit = f"{max_bytes // MIB} MiB" if max_bytes >= MIB else f"{max_bytes // KIB} KiB"
        raise Refusal(f"A {what}'s file is at most {limit}, and that one is {file.size:,} bytes.")
    try:
        return await file.read()
    except UNREACHABLE:
        raise Refusal("Discord would not give me that file. Attach it again.") from None


async def uploaded_text(file: discord.Attachment, *, what: str, max_bytes: int = MAX_TEXT_BYTES) -> str:
    return as_text(await uploaded_bytes(file, what=what, max_bytes=max_bytes))


def as_text(content: bytes) -> str:
    try:
        text = content.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise Refusal(f"That file is not UTF-8 text. {_HOW_TO_SAVE}") from None
    if "\0" in text:
        raise Refusal(f"That file is not UTF-8 text. {_HOW_TO_SAVE}")
    return text
