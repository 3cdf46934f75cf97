"""Plain words that change a roll: `drop lowest`, `min 1`, `halved`, `six times`, `2 in 6`."""

import re

from rules.dice import limits
from rules.dice.errors import DiceError, quote
from rules.dice.modifiers import plain_dice
from rules.dice.scanner import DICE, RELATION_SIGN
from rules.dice.tree import Chain, Comparison, Group, Line, Node, Number, Operator, Select

_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_COUNTS = {word: count for count, word in enumerate(_WORDS, 1)} | {"twice": 2, "thrice": 3}
_COUNT = rf"(?:[0-9]++|(?:{'|'.join(_WORDS)})\b)"
_HIGH = r"(?:high(?:est|er)?|best|better|top|largest)"
_END = rf"(?:{_HIGH}|low(?:est|er)?|worst|worse|bottom|smallest)"
_LAST = r"(?=\s*+(?:$|[;,#)]|damage\b|dmg\b))"  # `half` and `double` also start labels: half plate, double doors
# Before any other word, `exploding` and `twice` may describe it: exploding barrel, twice cursed.
_NO_NOUN = (
    r"(?!\s++(?!(?:damage|dmg|dice|die|on|keep|take|drop|re-?roll|min|max|halved?|doubled|tripled|twice|thrice"
    rf"|plus|minus|times|divided|adv|dis|with|x[0-9]*)\b|{_END}\b|{_COUNT})[^\W\d])"
)


def _phrase(words: str) -> re.Pattern[str]:
    """The words after a space or a comma, or in brackets."""
    return re.compile(rf"(?:\s*+(?P<bracket>[(\[])|\s*+,|\s)\s*+(?:{words})(?![\w'’]|-[^\W\d])(?(bracket)\s*+[)\]])")


# An end or a count alone could start a label (high ground), so it takes two of the three: verb, end and count.
_SELECT = (
    rf"(?:(?P<verb>keep|take|use|drop|discard)(?:ing|ping)?\s++(?:the\s++)?)?"
    rf"(?:(?P<before>{_COUNT})\s++(?={_END}))?"
    rf"(?:(?P<end>{_END})(?:\s*+(?P<after>{_COUNT})(?!\s*+times)|(?(verb)|(?(before)|{_LAST})))"
    rf"|(?(verb)(?P<only>{_COUNT})|(?!)))"
    r"(?:\s++(?:dice|die))?"
)
_EXPLODE = (
    rf"(?P<explode>exploding{_NO_NOUN}|explodes?)(?:\s++on\s++(?:an?\s++)?(?P<on>[0-9]++)s?(?P<up>\+(?!\s*+[\w(]))?)?"
)
_REROLL = (
    r"re-?roll(?:ing)?\s++(?:(?:all|any)\s++)?"
    r"(?P<faces>(?:[0-9]++(?:['’]?s)?|ones|twos)(?:\s*+(?:and|or|&)\s*+(?:[0-9]++(?:['’]?s)?|twos))*+)(?:\s++once)?"
)
ON_DICE = _phrase(f"{_SELECT}|{_EXPLODE}|{_REROLL}")
ON_TOTAL = _phrase(
    r"(?:(?P<floor>min(?:imum)?|at\s++least(?=\s++[01]\b))|max(?:imum)?)(?:\s++of|[.:])?\s*+(?P<bound>-?[0-9]++)"
    rf"|(?P<half>halved?|half(?={_LAST}|,?\s*+\(?round))"
    r"(?:,?\s*+(?P<inner>\()?round(?:ed|ing)?\s++(?P<way>up|down)(?(inner)\)))?"
    rf"|(?P<double>doubled|double{_LAST})|tripled|triple{_LAST}"
)
REPEATS = _phrase(rf"(?P<count>{_COUNT})\s*+times|(?P<word>twice|thrice){_NO_NOUN}")
CHANCE = re.compile(
    r"\s*+(?:1\s*+-\s*+)?(?P<chance>[0-9]++)(?:"
    r"[-\s]*+(?:in|out\s++of|on(?=\s++(?:an?\s++)?1?d))[-\s]*+(?:an?\s++)?(?:1?d)?(?P<sides>[0-9]++)"
    rf"|\s*+(?:%|per\s?cent\b)(?=\s*+(?:$|[;,#]|{RELATION_SIGN})|\s++(?!{DICE})(?:[^\W\d]|[0-9]++\s*+times)))"
)
CHANGES_A_ROLL = re.compile(
    r"\b(?:halved?|doubled|tripled|explod(?:ing|es?)|re-?roll\w*|twice|thrice|round(?:ed|ing)?\s++(?:up|down)"
    rf"|(?:keep|take|use|drop|discard)\w*\s++(?:the\s++)?(?:{_COUNT}\s++)?{_END}|{_END}\s++(?:of\s++)?{_COUNT}"
    rf"|(?:min|max)(?:imum)?(?:\s++of|[.:])?\s*+[0-9]+|at\s++(?:least|most)\s++[0-9]+|{_COUNT}\s*+times"
    r"|divided\s++by|multiplied\s++by)\b"
    r"|^\W*+(?:in\s++[0-9]+|(?:half|double|triple|max(?:imum|imi[sz]ed)?)(?:\s++(?:damage|dmg))?\W*$)"
    r"|(?<!for\s)\b(?:half|double|triple)\W*$"
)


def as_modifiers(phrase: re.Match[str]) -> str:
    """The notation for a match of ON_DICE: `drop lowest` is `dl1`."""
    if phrase["explode"]:
        return f"e{'>=' if phrase['up'] else ''}{phrase['on'] or ''}"
    if faces := phrase["faces"]:
        return "".join(f"r{_count(face)}" for face in re.findall("[0-9]+|one|two", faces))
    if phrase["before"] and phrase["after"]:
        raise DiceError(f"{quote(phrase[0])} has two counts. Give one, as in 4d6 best 3.")
    drops = phrase["verb"] in ("drop", "discard")
    highest = bool(re.fullmatch(_HIGH, phrase["end"])) if phrase["end"] else not drops
    count = _count(phrase["before"] or phrase["after"] or phrase["only"] or "1")
    return f"{'d' if drops else 'k'}{'h' if highest else 'l'}{count}"


def changed_total(total: Node, phrase: re.Match[str]) -> Node:
    """`total` under a match of ON_TOTAL."""
    if bound := phrase["bound"]:
        return extreme("max" if phrase["floor"] else "min", (total, Number(int(bound), bound)))
    if not phrase["half"]:
        return _worked(total, "×", 2 if phrase["double"] else 3)
    return _worked(_worked(total, "+", 1) if phrase["way"] == "up" else total, "/", 2)


def extreme(function: str, items: tuple[Node, ...]) -> Group:
    """`max(1, d6-4)` keeps the highest of its items, and `min` the lowest."""
    return Group(items, (Select(keep=True, highest=function == "max", count=1),), function)


def times(phrase: re.Match[str]) -> int:
    """The count in a match of REPEATS."""
    return _count(phrase["count"] or phrase["word"])


def chance(phrase: re.Match[str]) -> Line:
    """The roll for a match of CHANCE."""
    wanted, dice = limits.number(phrase["chance"]), plain_dice(int(phrase["sides"] or 100))
    if wanted > dice.die.sides:
        raise DiceError(f"{quote(phrase[0])} is more than certain. Write a chance like 2 in 6 or 35%.")
    name = f"{wanted} in {dice.die.sides}" if phrase["sides"] else f"{wanted}%"
    note = f"{name}: {wanted} or less succeeds."
    return Line(dice, phrase[0], comparison=Comparison("≤", Number(wanted, str(wanted))), note=note)


def _count(word: str) -> int:
    return _COUNTS.get(word) or limits.number(word)


def _worked(total: Node, operator: Operator, number: int) -> Chain:
    first = Group((total,)) if isinstance(total, Chain) and operator != "+" else total
    return Chain(first, ((operator, Number(number, str(number))),))
