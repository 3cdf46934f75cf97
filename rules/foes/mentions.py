"""The foes in a line of prose, such as a random table's entry."""

import re
from contextlib import suppress

from rules.dice import Throw
from rules.foes.bestiary import KnownMonsters, monster_key
from rules.foes.entries import MAX_NAME_WORDS
from rules.foes.headings import NUMBER
from rules.foes.monster import MAX_FOES, FoeGroup
from rules.foes.printed import DICE, labels_in, masked, plain
from rules.foes.reading import read_foes
from rules.refusal import Refusal

_WORD = re.compile(r"[^\W\d](?:[\w-]|'(?=\w))*")
_NUMBER_BEFORE = re.compile(
    rf"(?<![\w,.+-])({NUMBER})(?: ?x)? (?:(?!(?:of|and|with|on|in|by|from|[cegps]p)\b)[a-z-]+,? ){{0,2}}$",
    re.IGNORECASE,
)
_BRACKETS = re.compile(rf"(?: ?\(\0*\))+| x ?(?:{DICE}|\d+)")
_NUMBER_AFTER = re.compile(rf":? ({DICE}|\d{{1,3}})(?=$|[,;.](?!\d)| and )")
_NEW_SUBJECT = re.compile(r"(?:[,;:.)]|\b(?:and|with|by|of)\b) *", re.IGNORECASE)
_GONE = re.compile(r"\b(?:dead|slain|no|(?:statue|tracks|bones|corpse|signs?|remains)s? of(?: \w+)?) $", re.IGNORECASE)
_A_TRACE = re.compile(
    r" (?:tracks?|pelts?|skulls?|bones|corpses?|statues?|droppings|traps?|key|eggs?|hides?)\b", re.IGNORECASE
)


def _lowest(count: int, _sides: int) -> list[int]:
    return [1] * count


def foes_named_in(text: str, known: KnownMonsters, throw: Throw = _lowest) -> list[FoeGroup]:
    """Never refuses: what is no foe is passed over. Dice still in the text need a `throw`, or show their least."""
    text = " ".join(plain(text).split())
    if any(labels_in(text)):
        with suppress(Refusal):
            return read_foes(text, known, throw)
    groups: list[FoeGroup] = []
    hidden, done = masked(text), 0
    words = list(_WORD.finditer(hidden))
    for place, word in enumerate(words):
        if word.start() < done:
            continue
        for last in reversed(words[place : place + MAX_NAME_WORDS]):
            name, before = text[word.start() : last.end()], text[done : word.start()]
            brackets = _BRACKETS.match(hidden, last.end())
            after = text[last.end() : brackets.end()] if brackets else ""
            if not (monster_key(name) in known or (after and _is_whole_name(name))):
                continue
            if _GONE.search(before) or _A_TRACE.match(text, last.end()):
                done = last.end()
                break
            number = _NUMBER_BEFORE.search(before) or _NUMBER_AFTER.match(text, last.end())
            if found := _read(f"{number[1]} {name}" if number else name, after, known=known, throw=throw):
                groups.append(found._replace(leader=found.leader or "led by" in before.lower()))
                done = last.end() + len(after)
                break
    room, kept = MAX_FOES, []
    for group in groups:
        if group.number <= room:
            kept.append(group)
            room -= group.number
    return kept


def _is_whole_name(words: str) -> bool:
    return not _NEW_SUBJECT.search(words) and not re.search(rf"(?i)(?:^| ){NUMBER} ", words)


def _read(heading: str, brackets: str, *, known: KnownMonsters, throw: Throw) -> FoeGroup | None:
    """A known monster counts even where its brackets can't be read."""
    for text in dict.fromkeys((heading + brackets, heading)):
        with suppress(Refusal):
            group = read_foes(text, known, throw)[0]
            if text != heading or monster_key(heading).endswith(monster_key(group.monster.name)):
                return group
    return None
