"""Who a character is, in a sheet's own words: `Halfling Thief 4 (Neutral)`."""

import re
from typing import NamedTuple

from rules.equipment.phrasing import BOOK, books_in_words
from rules.sheets.vocabulary import WORDS, any_of, bare
from rules.text.numbers import ORDINALS

_SPELLINGS = {
    bare(spelling).replace(" ", ""): name
    for name in (*WORDS.races, *WORDS.classes)
    for spelling in (name, *WORDS.also.get(name, ()))
}
MIN_LETTERS = 3
_INITIALS = {"F": "Fighter", "T": "Thief", "W": "Wizard", "C": "Cleric"}
_CARDINALS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_LEVEL_IN_WORDS = re.compile(
    rf"(?i)\b({'|'.join(ORDINALS)})[ -](?:level|circle)\b(?!{BOOK})|\blevel ({'|'.join(_CARDINALS)})\b"
)
_LEANING = r"(?:lawful|neutral|chaotic|law|chaos|neut)(?: (?:good|neutral|evil))?"
_POSING = rf"[ ,(]+(?:but )?(?:pass|pos|pretend|appear|seem|tell|claim|act)[\w '’]{{0,30}}? {_LEANING}\)?"
_LINKS = {"a", "an", "the", "and", "is", "of", "just", "hit", "now", "also"}


def _one_of(names: list[str]) -> str:
    return any_of(spelling for name in names for spelling in (name, *WORDS.also.get(name, ())))


ANY_RACE = _one_of(WORDS.races)
ANY_CLASS = _one_of(WORDS.classes)
_PART = re.compile(
    rf"(?<![\w'])(?:(?P<race>{ANY_RACE})|(?P<class>{ANY_CLASS})(?=\d|\b)"
    rf"|(?P<alignment>(?:true )?{_LEANING}(?:{_POSING})?|(?-i:[LC][GNE]|N[GE]))"
    r"|(?P<gender>male|female)|(?P<initial>(?-i:[FTWC]))(?=\d))(?![^\W\d])(?!['’])"
    r"|\(?\b(?:hd |hit die )?(?P<die>d(?:[468]|1[02]))\b(?: hd| hit die)?\)?"
    r"|(?:\b(?:level|lvl|lv|l)\.? ?)?(?<!\bd)(?<![\d,:])(?P<level>\d{1,2})(?:st|nd|rd|th)?\b(?![,:]\d)"
    r"(?:[ -](?:level|lvl)\b)?",
    re.IGNORECASE,
)


class Trait(NamedTuple):
    """One thing that a description says, by its label."""

    label: str
    value: str


def levels_in_figures(text: str) -> str:
    """`third-level` is `level 3`. A book's level is put in words, so that it is not taken for its owner's."""
    text = books_in_words(text)
    return _LEVEL_IN_WORDS.sub(
        lambda level: f"level {(ORDINALS if level[1] else _CARDINALS).index((level[1] or level[2]).lower()) + 1}", text
    )


def description(text: str) -> tuple[list[Trait], str]:
    """The race, classes, levels, alignment and gender in a text, and the words that are none of them."""
    traits, text = [], re.sub(r"[^\W\d]{5,}", _untangled, text)
    for part in _PART.finditer(text):
        label = str(part.lastgroup)
        if label == "initial":
            traits.append(Trait("class", _INITIALS[part[label]]))
        elif label == "die":
            traits.append(Trait("hit die", part[label]))
        else:
            traits.append(Trait(label, _SPELLINGS.get(bare(part[label]).replace(" ", ""), part[label])))
    others = [word for word in re.findall(r"\w[\w'’-]*", _PART.sub(" ", text)) if word.lower() not in _LINKS]
    return traits, " ".join(others)


def _untangled(word: re.Match[str]) -> str:
    """`theif` and `Rouge`: two letters have changed places."""
    typed = word[0].lower()
    swaps = (typed[:at] + typed[at + 1] + typed[at] + typed[at + 2 :] for at in range(1, len(typed) - 1))
    return next((swap for swap in swaps if swap in _SPELLINGS), word[0])


def is_description(text: str) -> bool:
    traits, others = description(text)
    return not others and any(label != "level" for label, _ in traits)


def class_named(text: str) -> str:
    name = _SPELLINGS.get(bare(text).replace(" ", ""), "")
    return name if name in WORDS.classes else ""


def with_classes_spelled_out(text: str) -> str:
    return re.sub(rf"(?i)\b(?:{ANY_CLASS})\b", lambda spelling: class_named(spelling[0]), text)


def leading_description(text: str) -> tuple[list[Trait], str]:
    """`a halfling rogue who left home` starts with one. Also gives the rest."""
    words = text.split()
    for count in range(min(len(words), 12), 0, -1):
        if is_description(" ".join(words[:count])) and bare(words[count - 1]) not in _LINKS:
            return description(" ".join(words[:count]))[0], " ".join(words[count:])
    return [], text


def unlisted_description(text: str) -> list[Trait]:
    """`Kobold Fighter`, `Human Beastmaster` or `Kobold Beastmaster`, beside a level."""
    traits, others = description(text)
    labels, words = {label for label, _ in traits}, others.split()
    if not others.istitle() or len(words) > 2 or min(map(len, words)) < MIN_LETTERS:
        return []
    if "race" in labels and "class" not in labels:
        return [*traits, Trait("class", others)]
    if "class" in labels and "race" not in labels and re.sub(r"(?i)^level \d+ ", "", text).startswith(others):
        return [*traits, Trait("race", others)]
    if len(words) == 2 and not labels & {"race", "class"}:
        return [*traits, Trait("race", words[0]), Trait("class", words[1])]
    return []
