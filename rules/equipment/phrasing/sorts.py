"""Several things of one name that differ."""

import re

from rules.equipment.gear import one_of
from rules.equipment.list_parts import MONEY, number_in
from rules.equipment.phrasing.patterns import END, ONES, SHOT, START, TREASURE, Rewrite


def _some_lit(torches: re.Match[str]) -> str:
    """`3 torches (1 lit)`."""
    count, lit = number_in(torches[1] or torches[2]), number_in(torches[3])
    return f"{count - lit} torches, {lit} torches (lit)" if count > lit else f"{count} torches (lit)"


def _by_sort(found: re.Match[str]) -> str:
    """`5 gems (2 at 50 gp, 3 at 10 gp)`, or `2 potions (1 healing, 1 blue)`."""
    sorts = [entry.split(" ", 1) for entry in found[3].split(", ")]
    if sum(int(count) for count, _ in sorts) != int(found[1]):
        return found[0]
    things = []
    for count, sort in sorts:
        value = re.fullmatch(rf"(?i)(?:at|@|worth|x) ?({MONEY})(?: each)?", sort)
        if not (value or re.fullmatch(r"(?i)(?!(?:un)?lit|left|used|spent|lost|gone|[gsc]p)[a-z]+", sort)):
            return found[0]
        name = one_of(found[2]) if count == "1" else found[2]
        things.append(f"{count} {name} ({value[1]} each)" if value else f"{count} {sort} {name}")
    return ", ".join(things)


def _one_of_each_value(found: re.Match[str]) -> str:
    """`3 gems worth 10 gp, 50 gp and 100 gp`, or `2 gems (10/100 gp)`."""
    values = re.split(r",? and |, | & | ?/ ?", found[3])
    values = [f"{value} {found[3][-2:]}" if value.isdecimal() else value for value in values]
    return ", ".join(f"{one_of(found[2])} ({value})" for value in values) if len(values) == int(found[1]) else found[0]


def _as_many_as_values(found: re.Match[str]) -> str:
    """`gems: 50 gp, 100 gp`."""
    return f"{(found[1] or '').strip() or len(re.split(', | and ', found[3]))} {found[2]} ({found[3]})"


REWRITES: list[Rewrite] = [
    (rf"{START}([2-9] )?({TREASURE}): ((?:\d+(?: ?[gsc]p)?(?:, |,? and )){{1,8}}\d+ ?[gsc]p)$", _as_many_as_values),
    (rf"{START}(\d\d?) ([a-z]+s) \(((?:\d\d? [^,()]+, ){{1,5}}\d\d? [^,()]+)\)(?={END})", _by_sort),
    (
        rf"{START}([3-9]) ([a-z ]+s),? (?:worth|at) ((?:\d+ ?[gsc]p(?:, |,? and )){{2,8}}\d+ ?[gsc]p)\b",
        _one_of_each_value,
    ),
    # 2 gems (10/100 gp)
    (
        rf"{START}([2-9]) ([a-z ]+s) \(((?:\d+(?: ?[gsc]p)?(?:, |,? and | & | ?/ ?)){{1,8}}\d+ ?[gsc]p)\)(?={END})",
        _one_of_each_value,
    ),
    # 2 swords, one is silver
    (
        rf"\b([2-9]) (daggers|swords|spears|axes|maces), (?:1|one)(?: is)? silver(?:ed)?(?={END})",
        lambda some: f"{int(some[1]) - 1} {some[2]}, silver {one_of(some[2])}",
    ),
    (rf"{START}(\d+ )({SHOT}|daggers?) (silver)(?={END})", r"\1\3 \2"),  # 6 arrows silver
    (rf"\b({SHOT})((?:,| and) \d+ [a-z]+) ones\b", r"\1\2 \1"),  # 10 arrows, 4 silver ones
    (
        rf"\b(?:(\d\d?|{ONES}) torches|torch(?:es)?[ :x×(]+(\d\d?)\)?)"
        r"[ ,(–-]+(\d|one|two) (?:is |are )?(?:lit|burning)\)?",
        _some_lit,
    ),
]
