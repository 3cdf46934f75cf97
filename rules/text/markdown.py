"""Keeps what a user typed from formatting, linking or mentioning."""

import re

_SUSPECT = re.compile(r"[\\*_~`|\[<@/.]")  # most text has none, and this is far quicker to look for
_SPECIAL = re.compile(r"[\\*_~`|\[<@]|:(?=//)|^[-+#>]|(?<=discord)\.", re.IGNORECASE)
_LIST_NUMBER = re.compile(r"\d+(?=[.)](?: |$))")


def escape(text: str) -> str:
    r"""`**x` becomes `\*\*x`, on one line."""
    text = " ".join(text.split())
    if not _SUSPECT.search(text) and text[:1] not in "-+#>0123456789":
        return text
    text = _SPECIAL.sub(_backslashed, text)
    if number := _LIST_NUMBER.match(text):
        return f"{number[0]}\\{text[number.end() :]}"
    return text


def _backslashed(match: re.Match[str]) -> str:
    return "\\" + match[0]


def plain(markdown: str) -> str:
    """For a terminal: no bold or italics, no escapes, and struck dice in brackets."""
    text = re.sub(r"(?<!\\)~~(.+?)~~", r"[\1]", markdown)
    return re.sub(r"\\(.)|\*|`|\u200b", lambda mark: mark[1] or "", text)
