"""Ability scores, as they are typed."""

import re
from collections.abc import Mapping

from rules.refusal import Refusal
from rules.text.names import pick
from rules.text.spelling import fold
from rules.text.wording import quoted, series

Abilities = Mapping[str, str]  # "STR": "Strength", in the game's order
Scores = dict[str, int]

MAX_ENTERED = 30
_MODIFIER = re.compile(r"(?<=\d) ?[(\[] ?(?:[-+−–] ?\d\d?|0) ?[)\]]")
_NOTHING = ("", "none", "no", "0", "-")


def read_ability(typed: str, abilities: Abilities) -> str:
    names = {short: short for short in abilities}
    key = fold(typed)
    by_full_name = [short for short, full in abilities.items() if len(key) > 2 and fold(full).startswith(key)]
    return by_full_name[0] if len(by_full_name) == 1 else pick(typed, names, "ability")


def read_abilities(text: str, abilities: Abilities) -> list[str]:
    """`str, Dexterity and CHA`."""
    words = [word for word in re.split(r"[\s,;/&+]+", fold(text)) if word not in ("", "and")]
    return _once_each([read_ability(word, abilities) for word in words])


def read_scores(text: str, abilities: Abilities) -> Scores:
    """`13 9 15 8 11 10` in the game's order, or `STR 13, DEX 9, ...` in any. `STR 7 (-3)` is 7."""
    words, numbers = _words_and_numbers(_MODIFIER.sub("", text), abilities)
    if len(numbers) != len(abilities) or len(words) not in (0, len(numbers)):
        raise Refusal(
            f"I need {len(abilities)} scores, and found {len(numbers)}. Give them in the order "
            f"{' '.join(abilities)}, or name every one, as in {next(iter(abilities))} 13."
        )
    if wrong := [number for number in numbers if not 1 <= number <= MAX_ENTERED]:
        raise Refusal(f"A new character's scores are 1 to {MAX_ENTERED}, so {wrong[0]} can't be one.")
    scores = dict(zip(words or abilities, numbers, strict=True))
    return {ability: scores[ability] for ability in abilities}


def read_changes(text: str, abilities: Abilities) -> Scores:
    """`+1 CON, -1 CHA`, or `none`."""
    if fold(text) in _NOTHING:
        return {}
    words, numbers = _words_and_numbers(text, abilities)
    if len(words) != len(numbers):
        raise Refusal(f"Give each ability a number, as in +1 {series(list(abilities)[:2], 'and +1')}.")
    return dict(zip(words, numbers, strict=True))


def show_scores(scores: Mapping[str, int]) -> str:
    return ", ".join(f"{ability} {score}" for ability, score in scores.items())


def _words_and_numbers(text: str, abilities: Abilities) -> tuple[list[str], list[int]]:
    plain = re.sub(r"([+-]) ", r"\1", re.sub("[−–—]", "-", fold(text)))
    tokens = [
        token for token in re.findall(r"[a-z]+|[+-]?\d{1,6}(?!\d)|\d+|[^\s,;:=/|]", plain) if token not in ("and", "to")
    ]
    if strays := [token for token in tokens if not re.fullmatch(r"[a-z]+|[+-]?\d{1,6}", token)]:
        raise Refusal(f"I can't read {quoted(strays[0])} in {quoted(text)}. Use abilities and whole numbers.")
    words = [read_ability(token, abilities) for token in tokens if token.isalpha()]
    return _once_each(words), [int(token) for token in tokens if not token.isalpha()]


def _once_each(abilities: list[str]) -> list[str]:
    if twice := [ability for ability in set(abilities) if abilities.count(ability) > 1]:
        raise Refusal(f"{min(twice)} is named twice.")
    return abilities
