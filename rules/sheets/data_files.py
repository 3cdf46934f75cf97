"""A sheet that a program saved as JSON becomes labelled lines."""

import json
import re
from collections.abc import Iterator

from rules.sheets.vocabulary import WORDS


def as_lines(text: str) -> str:
    """Any other text comes back as it is."""
    try:
        saved = json.loads(text.strip().removeprefix("```json").strip("`"), parse_int=str, parse_float=str)
        return "\n".join(_lines("", saved)) if isinstance(saved, dict) else text
    except (ValueError, RecursionError):
        return text


def _lines(key: str, value: object) -> Iterator[str]:
    label = re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", key)
    if isinstance(value, dict) and (count := next((value[key] for key in WORDS.count_columns if key in value), None)):
        yield f"- {next(iter(value.values()))} x{count}"
    elif isinstance(value, dict):
        yield from [f"{label}:"] if label else []
        for inner, part in value.items():
            yield from _lines(inner, part)
    elif isinstance(value, list) and any(isinstance(part, dict | list) for part in value):
        yield f"{label}:"
        for part in value:
            yield from _lines("", part) if isinstance(part, dict | list) else [f"- {part}"]
    elif value is not None:
        yield f"{label}: {', '.join(map(str, value)) if isinstance(value, list) else value}"
