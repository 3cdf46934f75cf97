"""The words by which a sheet's parts are known."""

import re
from collections.abc import Iterable

from rules.datafiles import read_toml
from rules.model import Model
from rules.text.spelling import fold


class Words(Model):
    """The contents of words.toml."""

    races: list[str]
    classes: list[str]
    tongues: list[str]
    shortened: list[str]
    measures: list[str]
    fillers: list[str]
    at_most: list[str]
    at_present: list[str]
    moments: list[str]
    openers: list[str]
    unfinished: list[str]
    vague: list[str]
    debts: list[str]
    links: list[str]
    leads: list[str]
    dividers: list[str]
    remarks: list[str]
    elsewhere: list[str]
    gone: list[str]
    companions: list[str]
    beasts: list[str]
    chatter: list[str]
    count_columns: list[str]
    weight_columns: list[str]
    other_columns: list[str]
    signs: dict[str, list[str]]
    alone: dict[str, str]
    also: dict[str, list[str]]
    verbs: dict[str, list[str]]
    words: dict[str, list[str]]
    numbers: dict[str, list[str]]
    lists: dict[str, list[str]]


WORDS = read_toml("rules.sheets", "words.toml", Words)

_WHEREABOUTS = re.compile(r"(?i)(?:(?:\w+(?:ed|en)|kept|left|back|still) )?(?:at|in|on|under|behind|with) ")
_ABOUT_THE_PERSON = re.compile(
    r"(?i)\b(?:hand|belt|\w*pack|boot|back|sack|bag|satchel|pouch|pocket|person|quiver)s?\W*$"
)


def bare(text: str) -> str:
    """`Max. HP:` and `max_hp` are one label."""
    return " ".join(re.findall(r"[^\W_]+", fold(text).replace("&", " and ")))


def any_of(spellings: Iterable[str]) -> str:
    """A pattern for these, whatever joins their words."""
    phrases = sorted(set(spellings), key=len, reverse=True)
    return "|".join(r"[-_./ '’]{0,2}".join(map(re.escape, bare(phrase).split())) for phrase in phrases)


def mentions(text: str, words: Iterable[str]) -> bool:
    return bool(re.search(rf"(?<![\w'-])(?:{'|'.join(words)})(?![\w-])", fold(text)))


def without_brackets(text: str) -> str:
    return re.sub(r" ?[(\[][^()\[\]]*[)\]]", "", text)


def is_remark(text: str) -> bool:
    """`Owes Mira 20 gp` is no thing, spell or skill, whatever list it stands in. A name has its capitals."""
    said = without_brackets(text).replace("’", "'")
    return mentions(said if said.isupper() else re.sub(r"(?<= )[A-Z][a-z]+", "", said), WORDS.remarks)


def is_a_place(text: str) -> bool:
    """Other than about the character's person."""
    return bool(_WHEREABOUTS.match(text)) and not _ABOUT_THE_PERSON.search(text)


def is_elsewhere(heading: str) -> bool:
    """What stands under `Left at the inn` or `To buy` is not carried."""
    return is_a_place(heading) or mentions(heading, WORDS.elsewhere)


def only_leads(text: str) -> bool:
    """`so she has` says nothing by itself."""
    return all(word in WORDS.leads or word in WORDS.fillers for word in bare(text).split())


def is_about_a_companion(text: str) -> bool:
    return bare(text).partition(" ")[0].removesuffix("s") in WORDS.companions


def is_a_divider(text: str) -> bool:
    words = bare(text).split()
    return bool(words) and all(word in WORDS.dividers for word in words)
