"""Reads the host's settings, and refuses whatever would be ignored or misread. No message shows a value."""

import os
import re
from difflib import get_close_matches
from pathlib import Path

from dotenv.parser import parse_stream
from pydantic import ValidationError

from bot.settings import Settings
from rules.model import first_error
from rules.refusal import Refusal

ENV_FILE = Path(".env")
PREFIX = "ODDKEEPER_"
TOKEN = "DISCORD_TOKEN"
NAMES = {field: TOKEN if field == "token" else PREFIX + field.upper() for field in Settings.model_fields}
MIN_LIKENESS = 0.88  # about two slips in a name
QUOTES = tuple("\"'“”‘’")


def read_settings() -> Settings:
    try:
        in_file = _in_file()
    except UnicodeError:
        raise Refusal(".env is not saved as UTF-8. Open it, and save it again with that encoding.") from None
    except OSError as error:
        raise Refusal(f".env can't be read: {error.strerror}.") from None
    given = in_file | {name.upper(): value for name, value in os.environ.items() if value}
    for name, value in given.items():
        if name in NAMES.values() or name == f"{PREFIX}TOKEN":
            _require_unquoted(name, value)
        else:
            _require_unrelated(name, given, is_in_file=name in in_file)
    try:
        settings = Settings(_env_file=ENV_FILE)
    except ValidationError as error:
        problem = re.sub(r"^\w+", lambda field: NAMES.get(field[0], field[0]), first_error(error))
        raise Refusal(f"A setting is wrong: {problem}. See .env.example.") from None
    if not settings.token and Path(".env.txt").exists():
        raise Refusal("The settings were saved as .env.txt, which is not read. Rename it to .env.")
    return settings


def _in_file() -> dict[str, str]:
    """pydantic skips a line that it can't read, and takes the last of two that disagree."""
    found: dict[str, str] = {}
    if not ENV_FILE.is_file():
        return found
    with ENV_FILE.open(encoding="utf-8-sig") as file:
        lines = list(parse_stream(file))
    for line in lines:
        name = (line.key or "").upper()
        if line.value is not None:
            if name in NAMES.values() and found.get(name) not in (None, "", line.value):
                raise Refusal(f".env sets {name} twice. Keep one line.")
            found[name] = line.value
        elif (line.error or name) and (ours := re.search(rf"{PREFIX}[A-Z_]+|{TOKEN}", line.original.string.upper())):
            raise Refusal(
                f"The line with {ours[0]} in .env can't be read. Write it as {ours[0]}=value, with no quotes."
            )
    return {name: value for name, value in found.items() if value}


def _require_unquoted(name: str, value: str) -> None:
    if value.strip().startswith(QUOTES):
        raise Refusal(
            f"{name} has quotes as part of its value, as Docker's --env-file and Windows' set leave them. "
            f"Write it as {name}=value, with no quotes."
        )


def _require_unrelated(name: str, given: dict[str, str], *, is_in_file: bool) -> None:
    """Other programs' settings may be here too, so a name without our prefix must be much like one that is unset."""
    if name.startswith(PREFIX):
        endings = [known.removeprefix(PREFIX) for known in NAMES.values()]
        likely = get_close_matches(name.removeprefix(PREFIX), endings, n=1)
        meant = [known for known in NAMES.values() if known.removeprefix(PREFIX) in likely]
    else:
        unset = [known for known in NAMES.values() if known not in given]
        meant = get_close_matches(name, unset, n=1, cutoff=MIN_LIKENESS)
        if is_in_file and PREFIX + name in unset:
            meant = [PREFIX + name]
        if not meant:
            return
    advice = f"Did you mean {meant[0]}?" if meant else f"The settings are {', '.join(NAMES.values())}."
    raise Refusal(f"There is no setting called {name}. {advice}")
