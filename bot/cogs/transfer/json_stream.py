"""Reads JSON a value at a time, so that a file is never in memory whole."""

import json
import re
from collections.abc import Iterator
from typing import Any, TextIO

from rules.refusal import Refusal
from rules.text.wording import quoted

MAX_VALUE_LENGTH = 8_000_000  # the largest table, with every letter escaped
MAX_FIELDS = 100
CHUNK_LENGTH = 64 * 1024

_SPACE = re.compile(r"[ \t\r\n]*")
_LONGEST_TOKEN = 32  # but for a string; an error this near the end of a chunk may only mean that it was cut


class JsonStream:
    """The caller walks the outer objects and lists, and takes each value within them whole."""

    def __init__(self, source: TextIO) -> None:
        self._source = source
        self._decoder = json.JSONDecoder(object_pairs_hook=_without_repeats)
        self._text, self._at = "", 0
        self._line, self._column = 1, 0  # where `_text` begins

    def peek(self) -> str:
        """The next character that is not a space. Empty at the end."""
        while True:
            space = _SPACE.match(self._text, self._at)
            self._at = space.end() if space else self._at
            if self._at < len(self._text) or not self._read_more():
                return self._text[self._at : self._at + 1]

    def value(self) -> Any:
        self.peek()
        while True:
            try:
                value, end = self._decoder.raw_decode(self._text, self._at)
            except json.JSONDecodeError as error:
                is_cut = error.msg.startswith("Unterminated") or self._is_near_the_end(error.pos)
                if not (is_cut and self._read_more()):
                    raise self._invalid(error.msg, error.pos) from None
            except (ValueError, RecursionError):
                raise Refusal("That file has a number that is too long, or is nested too deeply.") from None
            else:
                if not (self._is_near_the_end(end) and self._read_more()):
                    self._at = end
                    return value

    def fields(self) -> Iterator[str]:
        """An object's keys. The caller takes each one's value before asking for the next."""
        seen: set[str] = set()
        for _ in self._members("{", "}"):
            if self.peek() != '"':
                raise self._invalid("Expecting property name enclosed in double quotes", self._at)
            if (key := self.value()) in seen:
                raise _repeated(key)
            seen.add(key)
            if len(seen) > MAX_FIELDS:
                raise Refusal("That file has far more fields in one place than an export has.")
            self._take(":")
            yield key

    def places(self) -> Iterator[int]:
        """Likewise, a list's."""
        return self._members("[", "]")

    def require_end(self) -> None:
        if self.peek():
            raise self._invalid("Extra data", self._at)

    def _members(self, opening: str, closing: str) -> Iterator[int]:
        self._take(opening)
        place = 0
        while self.peek() != closing:
            if place:
                self._take(",")
            yield place
            place += 1
        self._take(closing)

    def _take(self, mark: str) -> None:
        if self.peek() != mark:
            raise self._invalid(f"Expecting '{mark}' delimiter", self._at)
        self._at += 1

    def _is_near_the_end(self, at: int) -> bool:
        return len(self._text) - at < _LONGEST_TOKEN

    def _read_more(self) -> bool:
        unread = len(self._text) - self._at
        if unread > MAX_VALUE_LENGTH:
            raise Refusal("That file has a single record that is larger than any export's.")
        try:
            more = self._source.read(max(CHUNK_LENGTH, unread))
        except UnicodeError:
            raise Refusal("That file is not UTF-8 text. If you edited it, save it again as UTF-8.") from None
        if more:
            self._line, self._column = self._position(self._at)
            self._text, self._at = self._text[self._at :] + more, 0
        return bool(more)

    def _position(self, at: int) -> tuple[int, int]:
        if lines := self._text.count("\n", 0, at):
            return self._line + lines, at - self._text.rfind("\n", 0, at) - 1
        return self._line, self._column + at

    def _invalid(self, problem: str, at: int) -> Refusal:
        line, column = self._position(at)
        return Refusal(f"That file is not valid JSON: {problem}, at line {line}, column {column + 1}.")


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise _repeated(key)
        found[key] = value
    return found


def _repeated(key: str) -> Refusal:
    return Refusal(f"That file has the field {quoted(key)} twice in one place. Keep one.")
