"""A file's bytes: JSON, which is compressed if it would be too large for Discord, and then split if it still is."""

import gzip
import json
import re
import zlib
from collections.abc import Iterable, Iterator, Sequence
from io import BytesIO, TextIOWrapper
from itertools import chain

from rules.refusal import Refusal

MIB = 1024 * 1024
MAX_BYTES = {"character": MIB, "campaign": 10 * MIB}  # of one part
MAX_PARTS = {"character": 1, "campaign": 5}
MAX_UNPACKED_BYTES = {"character": 5 * MIB, "campaign": 300 * MIB}

_GZIP_MARK = b"\x1f\x8b"
_PART = re.compile(r"\.part(\d)of(\d)")


def packed(kind: str, pieces: Iterable[str]) -> tuple[bytes, str]:
    """The content, and the ending of its name. Whatever this gives, `opened` takes."""
    encoded, plain = _within_limit(kind, pieces), BytesIO()
    for piece in encoded:
        plain.write(piece)
        if plain.tell() > MAX_BYTES[kind]:
            return _compressed(kind, chain([plain.getvalue()], encoded)), ".json.gz"
    return plain.getvalue(), ".json"


def parts(kind: str, filename: str, content: bytes) -> Iterator[tuple[str, bytes]]:
    """Each with its name."""
    size = MAX_BYTES[kind]
    starts = range(0, len(content), size)
    for number, start in enumerate(starts, 1):
        yield filename if len(starts) == 1 else f"{filename}.part{number}of{len(starts)}", content[start : start + size]


def order_of_parts(filenames: Sequence[str]) -> list[int]:
    """The places of the attached files, in the order to join them. Parts that were renamed go as they were attached."""
    marks = [mark for name in filenames if (mark := _PART.search(name))]
    if len(marks) < len(filenames):
        return list(range(len(filenames)))
    numbers, total = [int(mark[1]) for mark in marks], int(marks[0][2])
    if sorted(numbers) != list(range(1, total + 1)):
        raise Refusal(
            f"That export has {total} parts. Attach each once: the first as file, the next as part2, and so on."
        )
    return sorted(range(total), key=numbers.__getitem__)


def is_export(name: str, content: bytes) -> bool:
    """Whether it is meant as one, though it may be damaged or renamed."""
    return name.lower().endswith((".json", ".gz")) or content.startswith(_GZIP_MARK) or b'"oddkeeper-' in content


def require_sound(kind: str, content: bytes) -> None:
    """Unpacks a compressed file and keeps none of it, so that a bomb is refused before anything is parsed."""
    if not content.startswith(_GZIP_MARK):
        return
    limit = MAX_UNPACKED_BYTES[kind]
    try:
        with gzip.open(BytesIO(content)) as stream:
            while stream.read(MIB):
                if stream.tell() > limit:
                    raise Refusal(f"A {kind}'s file unpacks to at most {limit // MIB} MiB, and that one is larger.")
    except (OSError, EOFError, zlib.error):
        raise Refusal("That compressed file is damaged, or cut short. Download it again.") from None


def opened(content: bytes) -> TextIOWrapper:
    """The text of a sound file."""
    stream = gzip.GzipFile(fileobj=BytesIO(content)) if content.startswith(_GZIP_MARK) else BytesIO(content)
    encoding = json.detect_encoding(stream.read(4))
    stream.seek(0)
    return TextIOWrapper(stream, encoding)


def _within_limit(kind: str, pieces: Iterable[str]) -> Iterator[bytes]:
    size, limit = 0, MAX_UNPACKED_BYTES[kind]
    for piece in map(str.encode, pieces):
        size += len(piece)
        if size > limit:
            raise _too_large(kind, f"it comes to over {limit // MIB} MiB, which no import would take")
        yield piece


def _compressed(kind: str, pieces: Iterable[bytes]) -> bytes:
    content, limit = BytesIO(), MAX_BYTES[kind] * MAX_PARTS[kind]
    with gzip.open(content, "wb", compresslevel=6) as stream:
        for piece in pieces:
            stream.write(piece)
            if content.tell() > limit:
                break
    if content.tell() > limit:
        raise _too_large(kind, f"even compressed, it passes the {limit // MIB} MiB that an export may be")
    return content.getvalue()


def _too_large(kind: str, reason: str) -> Refusal:
    return Refusal(
        f"This {kind} won't fit in a file: {reason}. I won't give you only part of it, or replace it without a copy. "
        "Whoever hosts me can back it up whole."
    )
