"""A file's bytes: JSON, which is compressed if it would otherwise be too large for Discord."""

import gzip
import json
import zlib
from io import BytesIO
from typing import Any

from rules.refusal import Refusal

MIB = 1024 * 1024
MAX_BYTES = {"character": MIB, "campaign": 10 * MIB}
MAX_UNPACKED_BYTES = {"character": 5 * MIB, "campaign": 50 * MIB}

_GZIP_MARK = b"\x1f\x8b"


def packed(kind: str, file: Any) -> tuple[bytes, str]:
    """The content, and the ending of its name. Whatever this gives, `unpacked` takes."""
    content = _as_json(file)
    if len(content) <= MAX_BYTES[kind]:
        return content, ".json"
    if len(content) > MAX_UNPACKED_BYTES[kind]:
        raise _too_large(kind, f"it comes to over {MAX_UNPACKED_BYTES[kind] // MIB} MiB, which no import would take")
    content = gzip.compress(content, compresslevel=6)
    if len(content) > MAX_BYTES[kind]:
        raise _too_large(kind, f"even compressed, it passes the {MAX_BYTES[kind] // MIB} MiB that a file may be")
    return content, ".json.gz"


def is_export(name: str, content: bytes) -> bool:
    """Whether it is meant as one, though it may be damaged or renamed."""
    return name.lower().endswith((".json", ".gz")) or content.startswith(_GZIP_MARK) or b'"oddkeeper-' in content


def unpacked(kind: str, content: bytes) -> str:
    if content.startswith(_GZIP_MARK):
        content = _decompressed(kind, content)
    try:
        return content.decode(json.detect_encoding(content))
    except UnicodeError:
        raise Refusal("That file is not UTF-8 text. If you edited it, save it again as UTF-8.") from None


def _as_json(file: Any) -> bytes:
    """Indented for people to read. The log goes an entry to a line, which also lets go of the GIL between them."""
    text: str = file.model_dump_json(indent=1, exclude_defaults=True, exclude={"log"})
    if hasattr(file, "log"):
        entries = ",\n".join(f"  {entry.model_dump_json(exclude_defaults=True)}" for entry in file.log)
        text = text.removesuffix("\n}") + f',\n "log": [\n{entries}\n ]\n}}'
    return text.encode()


def _decompressed(kind: str, content: bytes) -> bytes:
    limit = MAX_UNPACKED_BYTES[kind]
    try:
        with gzip.open(BytesIO(content)) as stream:
            plain = stream.read(limit + 1)
    except (OSError, EOFError, zlib.error):
        raise Refusal("That compressed file is damaged, or cut short. Download it again.") from None
    if len(plain) > limit:
        raise Refusal(f"A {kind}'s file unpacks to at most {limit // MIB} MiB, and that one is larger.")
    return plain


def _too_large(kind: str, reason: str) -> Refusal:
    return Refusal(
        f"This {kind} won't fit in a file: {reason}. I won't give you only part of it, or replace it without a copy. "
        "Whoever hosts me can back it up whole."
    )
