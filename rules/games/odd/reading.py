"""ODD's spells a day, spell levels and named checks, as they are typed."""

import re
from collections.abc import Iterable

from rules.engine.scores import Abilities, read_ability
from rules.games.odd.data import DATA
from rules.refusal import Refusal
from rules.text.names import clean_name, is_slip, listed_or_free
from rules.text.spelling import fold, tidy
from rules.text.wording import quoted

MAX_SPELL_LEVEL = 9
TURN_UNDEAD = "turn undead"

_LEVELLED = re.compile(r"(?i)(.+?) ?\((?:level |lvl ?|l)?([1-9])(?:st|nd|rd|th)?(?: level)?\)")
_LEVEL = r"(?:(?:level|lvl|lv)\.? ?([1-9])|([1-9])(?:st|nd|rd|th)(?:[ -](?:level|lvl))?)"
_LEVEL_IN_WORDS = re.compile(rf"(?i)^{_LEVEL}(?:$|:? (?!sight\b|wind\b|eye\b))|(?:,| [-–—]|:)? {_LEVEL}$")
_COUNT_AT_LEVEL = re.compile(r"(?i)\b([1-9])(?:st|nd|rd|th)(?: level)?(?::? | ?[=x] ?)(\d{1,6})\b")
_ON_ABILITY = re.compile(r"(?i)(.+?)(?: ?[(:=] ?| - | )(?:on )?([a-z]+)\)?")


def read_race(text: str) -> str:
    return _one_fact(listed_or_free(text, DATA.races), "race")


def read_class(text: str) -> str:
    """A magic-user is a Wizard and a priest a Cleric, or they would lack their extra spells. Quotes keep any name."""
    if kept := re.fullmatch(r'["“](.+)["”]', tidy(text)):
        return clean_name(kept[1])
    if fold(text) not in DATA.like:
        text = next((name for name in DATA.like if is_slip(fold(text), name)), text)
    like = DATA.like.get(fold(text).replace(" ", "-"), "")
    if like:
        return like if DATA.classes[like].casts_with else tidy(text).capitalize()
    return _one_fact(listed_or_free(text, DATA.classes), "class")


def _one_fact(name: str, fact: str) -> str:
    """Any name will do for either, but a `dwarf fighter 3` would be a first-level human with no Fighter's die."""
    first, _, rest = fold(name).partition(" ")
    has_both = first in map(fold, DATA.races) and rest in map(fold, DATA.classes)
    if has_both or re.search(r"\d", name):
        raise Refusal(f"{quoted(name)} is more than a {fact}. Give the race, the class and the level each by itself.")
    return name


def read_spells_a_day(text: str) -> tuple[int, ...]:
    """`3`, or `4/3/2` from the first spell level up."""
    if (by_level := _COUNT_AT_LEVEL.findall(text)) and not _COUNT_AT_LEVEL.sub("", text).strip(" ,;/"):
        counts = {int(level): int(count) for level, count in by_level}
        if len(counts) == len(by_level):
            return tuple(counts.get(level, 0) for level in range(1, max(counts) + 1))
    parts = re.split(r" ?[/,;] ?| |(?<=\d)-(?=\d)", tidy(text) or "0")
    if len(parts) > MAX_SPELL_LEVEL or not all(re.fullmatch(r"[0-9]{1,6}|[-–—]?", part) for part in parts):
        raise Refusal(
            f"I can't read {quoted(text)} as spells a day. "
            f"Give one number, or one for each spell level from 1 to {MAX_SPELL_LEVEL} at most: 4/3/2."
        )
    return tuple(int(part) if part.isdecimal() else 0 for part in parts)


def checked_spell_level(level: int) -> int:
    if not 1 <= level <= MAX_SPELL_LEVEL:
        raise Refusal(f"A spell's level is 1 to {MAX_SPELL_LEVEL}. Leave it out for a spell that has none.")
    return level


def read_spell(typed: str) -> tuple[str, int | None]:
    """`Web`, or with its level: `Web (2)`, `Web lvl 2`, `2nd level Web`."""
    if found := _LEVELLED.fullmatch(tidy(typed)):
        return clean_name(found[1]), int(found[2])
    if level := _LEVEL_IN_WORDS.search(tidy(typed)):
        if level[0] == tidy(typed):
            raise Refusal(f"Give {quoted(typed)} with its spell, as in Web (2).")
        return clean_name(tidy(typed).replace(level[0], "")), int(next(filter(None, level.groups())))
    return clean_name(typed), None


def read_named_checks(entries: Iterable[str], abilities: Abilities) -> dict[str, str]:
    """`open locks (DEX)`, `open locks: dex` or `open locks, on DEX`. Of two of one name, the later holds."""
    words = {fold(word) for pair in abilities.items() for word in pair}
    joined: list[str] = []
    for entry in map(tidy, entries):
        if joined and fold(entry).removeprefix("on ") in words:  # a comma cut it from its name
            joined[-1] += f" {entry}"
        else:
            joined.append(entry)
    checks = {}
    for entry in joined:
        found = _ON_ABILITY.fullmatch(entry)
        if not found or fold(found[2]) not in words:
            raise Refusal(f"{quoted(entry)} needs its ability, as in open locks (DEX).")
        name = clean_name(found[1])
        if fold(name).removesuffix(" check").removesuffix(" save") in {*words, TURN_UNDEAD} or name[0].isdecimal():
            raise Refusal(f"{quoted(name)} would be taken for one of the game's own checks. Give it another name.")
        checks[fold(name)] = (name, read_ability(found[2], abilities))
    return dict(checks.values())
