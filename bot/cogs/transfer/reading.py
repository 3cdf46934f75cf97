"""Turns an uploaded file into a checked value, or says what is wrong with it."""

import json
from collections.abc import Callable, Collection, Iterator
from typing import Any, get_args

from pydantic import ValidationError

from bot.cogs.transfer.checking import CampaignCheck
from bot.cogs.transfer.format import (
    HOLDER_LISTS,
    INNER_LISTS,
    OTHER_LISTS,
    VERSION,
    CampaignFile,
    CharacterFile,
    for_game,
)
from bot.cogs.transfer.json_stream import JsonStream
from bot.cogs.transfer.packing import opened, require_sound
from rules.engine.game import Game
from rules.equipment.upgrading import upgraded
from rules.games.registry import GAMES
from rules.model import first_error
from rules.refusal import Refusal
from rules.text.wording import quoted

MAX_RECORDS = 3_000_000  # in one list; more than the largest file has room for
MAX_INNER_RECORDS = 50_000  # a stash's kinds of item, or a fight's blows

_COMMANDS = {"oddkeeper-character": "/char import", "oddkeeper-campaign": "/campaign import"}
_LISTS = (*HOLDER_LISTS, *OTHER_LISTS)


def read_character(content: bytes) -> CharacterFile[Any, Any]:
    data = _outline("character", content)
    game = GAMES[data["game"]]
    file: CharacterFile[Any, Any] = _validated(for_game(CharacterFile, game), data)
    if file.version == 1:
        _upgrade_items(file.character, game)
    return file


class CampaignReader:
    """A campaign's file. Its lists are empty in `outline`, and come from `records`."""

    def __init__(self, content: bytes) -> None:
        self._content = content
        data = _outline("campaign", content)
        self.game = GAMES[data["game"]]
        self.outline: CampaignFile[Any, Any] = _validated(for_game(CampaignFile, self.game), data)
        self._check = CampaignCheck(self.outline, self.game)

    def records(self) -> Iterator[tuple[str, int, Any]]:
        """Each with its list and its place, once it is checked. The holders come first, since the rest name them."""
        for name, place, record in self._upgraded() if self.outline.version == 1 else self._in_order():
            self._check.take(name, place, record)
            yield name, place, record
        self._check.finish()

    def _in_order(self) -> Iterator[tuple[str, int, Any]]:
        yield from self._from(HOLDER_LISTS)
        yield from self._from(OTHER_LISTS)

    def _from(self, wanted: Collection[str]) -> Iterator[tuple[str, int, Any]]:
        stream = JsonStream(opened(self._content))
        for name in stream.fields():
            if name in wanted:
                shape = _shape_in(type(self.outline), name)
                for place in stream.places():
                    yield name, place, _record(stream, shape, inner=INNER_LISTS.get(name), place=f"{name}.{place}.")
            else:
                _without_records(stream, name)

    def _upgraded(self) -> Iterator[tuple[str, int, Any]]:
        """Version 1 has no mark for a hidden NPC but the secret entry of their making."""
        made = {
            about
            for _, _, entry in self._from(["log"])
            if entry.secret and entry.summary.endswith(" appears, an NPC")
            for about in entry.about
        }
        hidden = set()
        for name, place, record in self._in_order():
            marks = {}
            if name in HOLDER_LISTS:
                _upgrade_items(record, self.game)
            if name == "characters":
                in_play = record.status == "party" or record.hireling or record.chosen
                if (record.name, record.player) in made and not in_play:
                    marks["hidden"] = True
                    hidden.add(record.name)
            elif name == "log" and any(holder in hidden for holder, _ in record.about):
                marks["referees_only"] = True
            yield name, place, record.model_copy(update=marks)


def _outline(kind: str, content: bytes) -> Any:
    """The whole file's syntax is checked on the way."""
    require_sound(kind, content)
    stream = JsonStream(opened(content))
    if stream.peek() == "{":
        data = {name: _without_records(stream, name) for name in stream.fields()}
    else:
        data = stream.value()
    stream.require_end()
    _check_heading(kind, data)
    return data


def _without_records(stream: JsonStream, name: str) -> Any:
    if name not in _LISTS or stream.peek() != "[":
        value = stream.value()
        return value if name in CampaignFile.model_fields or name in CharacterFile.model_fields else None
    for place in stream.places():
        if place == MAX_RECORDS:
            raise Refusal(f"That file can't be imported: {name} has more records than any export.")
        _data(stream, INNER_LISTS.get(name), take=lambda _data, _place: None)
    return []


def _record(stream: JsonStream, shape: Any, *, inner: str | None, place: str) -> Any:
    """Pydantic holds the GIL for a whole call, so a long list within the record is checked piece by piece."""
    if inner is None:
        return _validated(shape, stream.value(), place)
    inner_shape, pieces = _shape_in(shape, inner), []

    def take(data: Any, number: int) -> None:
        pieces.append(_validated(inner_shape, data, f"{place}{inner}.{number}."))

    record = _validated(shape, _data(stream, inner, take=take), place)
    try:
        return shape.model_validate(vars(record) | {inner: pieces})
    except ValidationError as error:
        raise _invalid(error, place) from None


def _data(stream: JsonStream, inner: str | None, *, take: Callable[[Any, int], None]) -> Any:
    """A record, whose inner list is left empty: its pieces go to `take`."""
    if inner is None or stream.peek() != "{":
        return stream.value()
    data: dict[str, Any] = {}
    for name in stream.fields():
        if name == inner and stream.peek() == "[":
            data[name] = []
            for place in stream.places():
                if place == MAX_INNER_RECORDS:
                    raise Refusal(f"That file can't be imported: it has over {place:,} {inner} in one place.")
                take(stream.value(), place)
        else:
            data[name] = stream.value()
    return data


def _shape_in(shape: Any, list_name: str) -> Any:
    return get_args(shape.model_fields[list_name].annotation)[0]


def _upgrade_items(holder: Any, game: Game) -> None:
    holder.items[:] = [upgraded(record, game.shop) for record in holder.items]


def _validated(shape: Any, data: Any, place: str = "") -> Any:
    try:
        return shape.model_validate_json(json.dumps(data), strict=True)
    except ValidationError as error:
        raise _invalid(error, place) from None


def _invalid(error: ValidationError, place: str) -> Refusal:
    problem = first_error(error)
    where = place if error.errors()[0]["loc"] else f"{place.removesuffix('.')} ".lstrip()
    return Refusal(f"That file can't be imported: {where}{problem}.")


def _check_heading(kind: str, data: Any) -> None:
    name = data.get("format") if isinstance(data, dict) else None
    if not isinstance(name, str) or name not in _COMMANDS:
        raise Refusal("That is not a file that Oddkeeper exported: its format field is missing or wrong.")
    if name != f"oddkeeper-{kind}":
        raise Refusal(f"That is a {name.removeprefix('oddkeeper-')}'s file. {_COMMANDS[name]} takes it.")
    if isinstance(version := data.get("version"), int) and version > VERSION:
        raise Refusal(
            f"That file's version is from a newer Oddkeeper; this one reads {VERSION}. Ask its host to upgrade."
        )
    if not isinstance(game := data.get("game"), str) or game not in GAMES:
        raise Refusal(f"That file's game is {quoted(str(game))}, which this Oddkeeper doesn't play.")
