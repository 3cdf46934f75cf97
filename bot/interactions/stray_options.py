"""Another command's option, such as `character:Osric`, which Discord leaves in the text of the one before it."""

import re
from collections.abc import Mapping

from bot.core.questions import Options, Question, Reading
from rules.text.wording import series

_FOR_SOMEONE = ("character", "char", "who", "target", "holder", "to", "from", "on", "for")
_FOR_THE_THING = ("name", "item", "spell", "weapon", "effect", "ability", "what")
_OTHERS = (
    "ability|amount|amt|bonus|charges|cost|count|days|duration|effect|field|hidden|hours|item|lasts|length|level"
    "|minutes|name|player|price|qty|quantity|reason|rounds|secret|spell|time|turns|value|vs|weapon|what|worth|x"
)
# With a space after its colon, most of these are only words: `note to: Ann`.
_OPTION = re.compile(rf"(?<!\S)(?:character: |target: |who: |(?:{'|'.join(_FOR_SOMEONE)}|{_OTHERS}):)(?=\S)")
_SOMEONE = re.compile(rf"(?<!\S)(?:{'|'.join(_FOR_SOMEONE)}):(?=\S)")
_BRACKETS_AND_QUOTES = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|[\"“][^\"“”]*[\"”]")
_WITH_FIGURES = re.compile(
    r"(?i)((?:(?! (?:and|or) )[a-z ])+?)(?: ?(?P<bonus>[+-]\d\d?))?(?: (?:vs\.?|dc|against)[: ]*(?P<vs>\d\d?))?"
)
_AT_WITH_FIGURES = re.compile(r"(?i)(.+?)(?P<bonus> [+-]\d\d?)?(?P<vs> (?:vs\.?|dc|against)[: ]*\d\d?)?")
_PROSE = ("value", "notes", "reason")
_PASTED = ("foes", "text", "entries")  # these have labels of their own


def with_figures_moved(options: Options, *, shown_as: Mapping[str, str]) -> Options:
    """`STR +2 vs 15`, as the name of a save or a check, can mean only one thing."""
    if (place := _AT_WITH_FIGURES.fullmatch(options.get("at") or "")) and (place["bonus"] or place["vs"]):
        options = {**options, "at": place[1], "what": options["what"] + place[0].removeprefix(place[1])}
    for option in ("ability", "what"):
        if not (typed := options.get(option)):
            continue
        if "who" in shown_as:  # in a call, a bare number can't be the roller's score
            typed = re.sub(r"(?i)^([a-z]+) (\d\d?)$", r"\1 vs \2", typed)
        found = _WITH_FIGURES.fullmatch(typed)
        given = {name: text for name, text in found.groupdict().items() if text} if found else {}
        if found and all(name in shown_as and not options.get(name) for name in given):
            return {
                **options,
                option: found[1],
                **given,
                **({"bonus": int(given["bonus"])} if "bonus" in given else {}),
            }
    return options


def require_none(options: Options, *, command: str, shown_as: Mapping[str, str]) -> None:
    """`shown_as` has each of the command's options, and what a user knows it as."""
    for option, text in options.items():
        if not isinstance(text, str) or ":" not in text or option in _PASTED:
            continue
        pattern = _SOMEONE if option in _PROSE else _OPTION
        found = pattern.search(_BRACKETS_AND_QUOTES.sub(lambda aside: "_" * len(aside[0]), text))
        if not found:
            continue
        rest, name, value = text[: found.start()].strip(), found[0].rstrip(": "), text[found.end() :]
        fitting = ("vs",) if command == "attack" and name in ("target", "on", "to") else _FOR_SOMEONE
        readings = [
            Reading(f"{shown}: {value}", {option: rest, other: value})
            for other, shown in shown_as.items()
            if name in _FOR_SOMEONE and shown in fitting and (not options.get(other) if rest else other == option)
        ]
        if not rest and name in _FOR_THE_THING:
            readings = [Reading(f"{shown_as[option]}: {value}", {option: value})]
        sentence = f"“{name}:” is inside the text of {shown_as[option]}, so it is no option."
        raise Question(f"{sentence} /{command} has {series(shown_as.values())}.", readings)
