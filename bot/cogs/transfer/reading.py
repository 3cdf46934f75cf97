"""Turns an uploaded file into a checked value, or says what is wrong with it."""

import json
from typing import Any

from pydantic import ValidationError

from bot.cogs.transfer.checking import check_campaign
from bot.cogs.transfer.format import VERSION, CampaignFile, CharacterFile, EntryRecord, for_game
from bot.cogs.transfer.packing import unpacked
from rules.engine.game import Game
from rules.equipment.upgrading import upgraded
from rules.games.registry import GAMES
from rules.model import first_error
from rules.refusal import Refusal
from rules.text.wording import quoted

_COMMANDS = {"oddkeeper-character": "/char import", "oddkeeper-campaign": "/campaign import"}


def read_file(kind: str, content: bytes | str) -> tuple[Any, str]:
    """The file, and its text."""
    text = content if isinstance(content, str) else unpacked(kind, content)
    try:
        data = json.loads(text, object_pairs_hook=_each_key_once)
    except json.JSONDecodeError as error:
        raise Refusal(
            f"That file is not valid JSON: {error.msg}, at line {error.lineno}, column {error.colno}."
        ) from None
    except (ValueError, RecursionError):
        raise Refusal("That file has a number that is too long, or is nested too deeply.") from None
    _check_heading(kind, data)
    game = GAMES[data["game"]]
    if kind == "character":
        file = _validated(for_game(CharacterFile, game), data)
        if file.version == 1:
            _upgrade_items([file.character], game)
        return file, text
    # Pydantic holds the GIL for a whole call, so a long log is checked an entry at a time.
    entries = []
    if isinstance(data.get("log"), list):
        entries, data["log"] = data["log"], []
    file = _validated(for_game(CampaignFile, game), data)
    file.log.extend(_validated(EntryRecord, entry, f"log.{index}.") for index, entry in enumerate(entries))
    check_campaign(file, game)
    if file.version == 1:
        _hide_npcs(file)
        _upgrade_items([*file.characters, *file.containers], game)
    return file, text


def _upgrade_items(holders: list[Any], game: Game) -> None:
    for holder in holders:
        holder.items[:] = [upgraded(record, game.shop) for record in holder.items]


def _hide_npcs(file: CampaignFile[Any, Any]) -> None:
    """Version 1 has no mark for them but the secret entry of their making."""
    made = {
        about
        for entry in file.log
        if entry.secret and entry.summary.endswith(" appears, an NPC")
        for about in entry.about
    }
    hidden = set()
    for place, character in enumerate(file.characters):
        in_play = character.status == "party" or character.hireling or character.chosen
        if (character.name, character.player) in made and not in_play:
            file.characters[place] = character.model_copy(update={"hidden": True})
            hidden.add(character.name)
    for place, entry in enumerate(file.log):
        if any(name in hidden for name, _ in entry.about):
            file.log[place] = entry.model_copy(update={"referees_only": True})


def _validated(shape: Any, data: Any, place: str = "") -> Any:
    try:
        return shape.model_validate_json(json.dumps(data), strict=True)
    except ValidationError as error:
        raise Refusal(f"That file can't be imported: {place}{first_error(error)}.") from None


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


def _each_key_once(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise Refusal(f"That file has the field {quoted(key)} twice in one place. Keep one.")
        found[key] = value
    return found
