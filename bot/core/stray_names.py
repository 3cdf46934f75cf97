"""Someone's name, typed into the option for something else: `rope for Maud`, `bless on the goblins`."""

import re
from collections.abc import Callable
from typing import NamedTuple

from rapidfuzz.distance import OSA

from bot.core.lookup import Lookup, Who
from bot.core.names import ME
from bot.core.questions import Question, Reading
from rules.text.spelling import fold, tidy
from rules.text.wording import quoted

MAX_WORDS_IN_A_NAME = 7  # or in a few names

# As the first word of a name, these are as likely to describe a thing.
_NO_FIRST_NAMES = ("old", "young", "big", "little", "long", "black", "red", "white", "grey", "mad", "sir", "the")
_NAME_LAST = re.compile(r"(?i)(?P<rest>.+) (?:on|to|for|into|in) (?P<who>[^(),;\"“”]{1,40})(?P<more>, .+)?")
_TAKEN_FROM = re.compile(r"(?i)(?P<rest>.+) (?:from|out of) (?:the )?(?P<who>.+)")
_A_STATE = r"(?i)[a-z]+(?:ed|ing)|asleep|prone|blind|down|held|unconscious|invisible"  # but not `ogre's curse`
_NAME_FIRST = re.compile(r"(?i)(?P<who>[^(),;\"“”]{1,40}?) (?:is|are|gets|get|has) (?P<rest>.+)")


class StrayName(NamedTuple):
    """A name, and the text without it."""

    who: str
    rest: str

    def question(self, work: Lookup, option: str, *, typed_in: str = "name") -> Question:
        """For a command whose `option` for a holder was left out."""
        readings = [Reading(f"For {self.who}", {typed_in: self.rest, option: self.who})]
        if active := work.active():
            label = "Keep the whole name" if typed_in == "name" else f"For {active.name}, as typed"
            readings.append(Reading(label, {option: active.name}))
        return Question(f"Is {quoted(self.rest)} for {self.who}?", readings)


def stray_name(work: Lookup, text: str, is_another: Callable[[str], bool] = lambda _: False) -> StrayName | None:
    for found in filter(None, (pattern.fullmatch(tidy(text)) for pattern in (_NAME_LAST, _NAME_FIRST))):
        who = re.sub("(?i)^the ", "", found["who"])
        if is_a_holder(work, who) or is_another(who):
            return StrayName(who, found["rest"] + (found.groupdict().get("more") or ""))
        if meant := _nearly_called(work, who):
            return StrayName(meant, found["rest"] + (found.groupdict().get("more") or ""))
    return None if work.named(text) else _bare_name(work, tidy(text))


def with_source(work: Lookup, text: str, source: Who) -> tuple[str, Who]:
    """`rope from the mule`, where the option for that was left out."""
    if source is None and (taken := _TAKEN_FROM.fullmatch(text.strip())) and is_a_holder(work, taken["who"]):
        is_a_name = _is_held(work, text)  # a `letter from Maud`
        return (text, None) if is_a_name else (taken["rest"], taken["who"])
    return text, source


def stray_at_an_end(text: str, is_someone: Callable[[str], bool]) -> StrayName | None:
    """`goblin 2 asleep, 3 rounds`, or `asleep goblin 2`. But not `fear of goblins`. The longest name wins."""
    first, comma, more = tidy(text).partition(",")
    words = first.replace(":", "").split()
    for size in range(min(len(words) - (not more), MAX_WORDS_IN_A_NAME), 0, -1):
        for name, rest in ((words[:size], words[size:]), (words[-size:], words[:-size])):
            who = re.sub(r"['’]s$", "", " ".join(name))
            is_a_possessive = who != " ".join(name) and not re.fullmatch(_A_STATE, " ".join(rest))
            if not is_a_possessive and is_someone(who) and not {*rest[-1:]} & {"of", "from", "by", "vs", "against"}:
                return StrayName(who, f"{' '.join(rest)}{comma}{more}".strip(", "))
    return None


def misspelt_name(work: Lookup, text: str) -> StrayName | None:
    """That of `2 agnis`, or of `blessed agnis, 1 hour`. But not `2 from agnis`."""
    found = re.fullmatch(r"(?i)(?P<rest>[^,]+?)(?: on| for)? (?P<who>[^\W\d]+)(?P<more>,.*)?", tidy(text))
    if not found or re.search(r"(?i)\b(?:of|from|by|vs|against)\b", found["rest"]):
        return None
    meant = _nearly_called(work, found["who"])
    return StrayName(meant, found["rest"] + (found["more"] or "")) if meant else None


def _nearly_called(work: Lookup, typed: str) -> str:
    """The party's member who has a word in their name that is at most a slip away."""
    word = fold(typed)
    for member in work.listed():
        words = fold(member.name.partition(" the ")[0]).split() if member.status == "party" else ()
        if len(word) > 2 and any(own[0] == word[0] and OSA.distance(own, word) <= 1 + len(own) // 7 for own in words):
            return member.name
    played = work.played_by(typed, work.listed()) if len(word) > 2 and word not in ME else None
    return played.name if played else ""


def is_just_names(work: Lookup, text: str) -> bool:
    """`Pip and Wren`, or `everyone but Pip`, however they are spelled."""
    listed = re.sub(r"(?i)^(?:every(?:one|body)|all) (?:but|except) ", "", tidy(text))
    return all(
        name and (is_a_holder(work, name) or (" " not in name and _nearly_called(work, name)))
        for name in re.split(r", | and | & ", listed)
    )


def _bare_name(work: Lookup, text: str) -> StrayName | None:
    """`Maud poisoned`, or `potion (Maud)`. Of Old Maud the Bold, only Maud is likely to mean her."""
    living = [one for one in work.listed() if one.player_id and not one.hidden and one.status != "dead"]
    names = [listed.name.partition(" the ")[0] for listed in living]
    first_names = [name.split()[0] for name in names if fold(name.split()[0]) not in _NO_FIRST_NAMES]
    if in_the_stash := re.fullmatch(r"(?i)(.+?),? (stash)", text):
        return StrayName(in_the_stash[2], in_the_stash[1])
    for name in dict.fromkeys([*names, *(name.split()[-1] for name in names), *first_names]):
        if len(name) > 2 and name.lower() in text.lower():
            who = rf"@?(?P<who>{re.escape(name)})"
            for pattern in (rf"{who}[,:]? (?P<rest>.+)", rf"(?P<rest>.+?)(?<! of)(?<! from),? \(?{who}\)?"):
                if (found := re.fullmatch(pattern, text, re.IGNORECASE)) and not _is_held(work, text):
                    return StrayName(found["who"], found["rest"])
    return None


def _is_held(work: Lookup, text: str) -> bool:
    """Whoever has a `silver thimble` doesn't mean Tom Thimble by it."""
    active = work.active()
    return bool(active and work.character(active.id).inventory.stacks_named(text))


def is_a_holder(work: Lookup, who: str) -> bool:
    """By a whole word of their name, as anything may start like one."""
    names = [fold(listed.name) for listed in work.listed() if not listed.hidden]
    return fold(who) in (*ME, *names, *(word for name in names for word in name.split() if len(word) > 2))
