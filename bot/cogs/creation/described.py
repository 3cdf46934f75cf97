"""A new character's race, class or level, typed as part of the name: `Wim elf wizard level 2`."""

import re
from collections.abc import Collection, Mapping

from bot.core.questions import Question, Reading
from bot.core.unit_of_work import UnitOfWork
from rules.text.spelling import tidy
from rules.text.wording import quoted, series

WHOLE_NAME = "All of it is the name"
_OTHER_CLASSES = ("magic-user", "magic user", "mage", "thief")  # the games know them by these too
_OPTIONS = ("level", "race", "class", "quick")
_PARAMETERS = {"class": "class_name"}


def ask_if_described(work: UnitOfWork, given: Mapping[str, str], *, has_options: Collection[str] = _OPTIONS) -> None:
    """Or the dice would settle what the player has said. An epithet, as in `Bram the Dwarf`, stays in the name."""
    name, options = tidy(given.get("name", "")), work.game.creation_options
    patterns = {
        "level": r"(?:level|lvl|lv)\.? ?(\d\d?)",
        "race": f"({'|'.join(map(re.escape, options.get('race', ())))})",
        "class": f"({'|'.join(map(re.escape, (*options.get('class', ()), *_OTHER_CLASSES)))})(?: (?P<level>\\d\\d?))?",
        "quick": "(quick)(?<!the quick)",
    }
    told: dict[str, str] = {}
    for key, pattern in patterns.items():
        is_open = key in has_options and key in (*options, "quick") and key not in given
        if is_open and (found := re.search(rf"(?i) {pattern}(?!\S)", name)):
            told |= {key: found[1]} | {more: text for more, text in found.groupdict().items() if text}
            if not name[: found.start()].lower().endswith(" the"):
                name = name[: found.start()] + name[found.end() :]
    if told and work.caller.premises.answer != WHOLE_NAME:
        values = {"level": int(told.get("level", 0)), "quick": True}
        meant = {_PARAMETERS.get(key, key): values.get(key, text) for key, text in told.items()}
        facts = series(key if key == "quick" else f"{key} {text}" for key, text in told.items())
        readings = [Reading("Yes", {"name": name, **meant}), Reading(WHOLE_NAME, {})]
        raise Question(f"Is that {quoted(name)}, with {facts}?", readings)
