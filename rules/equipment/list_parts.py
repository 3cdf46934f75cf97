"""Cuts a list of goods into its parts, and finds how many each part asks for."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from rules.dice import Roll, Throw, roll_one
from rules.dice.ranges import range_dice, with_sums_bracketed
from rules.equipment.figures import FIGURE
from rules.equipment.gear import THINGS, WORDS
from rules.model import MAX_NUMBER
from rules.refusal import Refusal
from rules.text.numbers import plain_numbers, without_thousands
from rules.text.spelling import fold, stem, tidy
from rules.text.wording import quoted

MAX_LIST_LENGTH = 6000
MAX_PARTS = 100
MAX_PART_LENGTH = 300
MAX_PIECES_IN_A_NAME = 4

_NUMBER = r"\d+(?:,\d{3})*"
_DICE = rf"\d*d(?:\d+|%)(?: ?[-+x×*] ?(?:\d*d)?{_NUMBER}\b)*"
_COIN = r"(?:[gscpe]ps?|[gsc]|(?:gold|silver|copper)(?: pieces?| coins?| penny| pennies)?)\b\.?"
_SCALED = rf"(?:\(\d*d\d+(?: ?[-+] ?\d+)?\)|\d+[-–]\d+) ?[x×*] ?{_NUMBER}"
_AMOUNT = rf"(?:{_SCALED}|\d*d(?:\d+|%)(?: ?[-+x×*] ?(?:\d*d)?{_NUMBER})*|{_NUMBER}(?:\.\d+)?k?)"
MONEY = rf"{_AMOUNT} ?{_COIN}(?: ?{_AMOUNT} ?{_COIN}){{0,3}}"
EACH = r"each|ea\.?|apiece"
NUMBER_WORDS = {
    "a": 1,
    "an": 1,
    "one": 1,
    "two": 2,
    "three": 3,
    "four": 4,
    "five": 5,
    "six": 6,
    "seven": 7,
    "eight": 8,
    "nine": 9,
    "ten": 10,
    "eleven": 11,
    "twelve": 12,
    "thirteen": 13,
    "fourteen": 14,
    "fifteen": 15,
    "sixteen": 16,
    "seventeen": 17,
    "eighteen": 18,
    "nineteen": 19,
    "twenty": 20,
    "thirty": 30,
    "forty": 40,
    "fifty": 50,
    "sixty": 60,
    "seventy": 70,
    "eighty": 80,
    "ninety": 90,
    "half a dozen": 6,
    "dozen": 12,
    "a dozen": 12,
}
_WORD = "|".join(sorted(NUMBER_WORDS, key=len, reverse=True))

_BULLET = re.compile(r"^(?:[-*–—+] |[-•·◦▪] ?(?!\d)|[•·◦▪☐☑✅✔]\ufe0f? ?|\d{1,3}[.)] )(?:\[[ x]?\] )?")
QUOTED = re.compile(r'(?<!\S)["“]([^"“”]+)["”]')  # one name, whatever is in it
_BRACKETS = rf"\([^()]*\)|\[[^\[\]]*\]|{QUOTED.pattern}"
# But not that of `St. Elmo` or `10 ft. pole`.
_FULL_STOP = r"(?:(?<=[^\W\d_]{3})(?<![Cc]apt|[Mm]isc|[Cc]omp)(?<![Hh]vy|doz|lbs|pcs|Mrs)|(?<=\)))\. "
_HEADING = re.compile(rf"^[#* ]*(?:{'|'.join(WORDS.headings)})\**:\** ?", re.IGNORECASE)
_HOLDING = re.compile(r"(?P<holder>.+?) (?:with|of|holding|containing) (?P<held>(?:\d|d\d).+|.+s)", re.IGNORECASE)
_PARTICULARS = re.compile(
    rf"(?:(?: [+-]\d)? ?[(\[]|,? (?:worth|valued|at|@) |,? {MONEY} (?:{EACH})| [+-]\d$).*", re.IGNORECASE
)
_GROUP = re.compile(
    rf"(?:an? )?(?:(?:set|string|pile|stack|heap) of (?P<held>(?:\d|(?:{_WORD}) ).+)|pair of (?P<pair>.+))",
    re.IGNORECASE,
)
_UNCLEAR_COUNT = re.compile(r"\d*[./]\d+ (?P<name>.+)")
_RANGE_FIRST = re.compile(r"(?P<lowest>\d{1,6}) ?[-–] ?(?P<highest>\d{1,6}) (?P<name>.+)")
_COIN_FIRST = re.compile(rf"(?P<coin>[gsc]p):? ?(?P<amount>{_AMOUNT})", re.IGNORECASE)
_SEPARATOR = re.compile(rf"{_BRACKETS}|(?<![\d,])\d{{1,3}}(?:,\d{{3}})+(?!\d)|(?P<cut>[,;，·]|{_FULL_STOP})")
_AND = re.compile(
    rf"{_BRACKETS}|(?P<cut> (?:and(?: also| then)?|also|then|&|plus|(?-i:n)|['’]n['’]?|\+(?! \d+(?:$| ?\())) )",
    re.IGNORECASE,
)
_CONTINUES = re.compile(
    rf"(?:[+-]\d|{FIGURE})$|(?:each )?(?:worth|valued?) |(?:{MONEY}|{_NUMBER}) (?:{EACH})$|[x×] ?\d+$", re.IGNORECASE
)
_COUNT_FIRST = re.compile(
    rf"(?P<count>{_DICE}|-?{_NUMBER}|{_WORD})(?: ?× ?| ?x | )(?P<name>.+)|[x×](?P<times>\d+) (?P<named>.+)",
    re.IGNORECASE,
)
_LOTS = {"couple": 2, "dozen": 12, "doz": 12, "score": 20, "hundred": 100, "thousand": 1000}
_IN_LOTS = re.compile(
    rf"(?P<lots>\d*d\d+|\d{{1,6}}|{_WORD}) (?P<lot>{'|'.join(_LOTS)})\.?s? (?:of )?(?!cards?\b|books?\b)", re.IGNORECASE
)
_COUNT_LAST = re.compile(
    rf"(?P<name>.+?)(?:,? [x×*] ?|×|: )(?P<count>{_DICE}|{_NUMBER})(?P<rest> \(.*\))?", re.IGNORECASE
)
_COUNT_IN_BRACKETS = re.compile(rf"(?P<name>.+?) ?[(\[][x×]? ?(?P<count>{_NUMBER})[)\]](?P<rest>.*)", re.IGNORECASE)
_MEASURE = re.compile(
    r"(f(oo|ee)t|ft|inch|inche|yard|mile|league|lb|pound|gallon|pint|day|week|hour|handed|[gsc]p)s?\b|['\"’]"
    r"|(man|person|leaf)\b(?! [a-z]+s\b)",  # a `2 man tent`, but `3 man catchers`
    re.IGNORECASE,
)
_SPAN = re.compile(r"(?:day|week)s?\b", re.IGNORECASE)

IsOneThing = Callable[[str], bool]


class Part(NamedTuple):
    """One entry of a list: a name, and how many if it says."""

    typed: str
    name: str
    quantity: int | None = None
    roll: Roll | None = None


def is_money(text: str) -> bool:
    return bool(re.fullmatch(MONEY, text, re.IGNORECASE))


def number_in(text: str) -> int:
    """`4` or `four`."""
    return int(text) if text.isdecimal() else NUMBER_WORDS[fold(text)]


def lines_of(text: str) -> list[str]:
    """Without their bullets, numbers and headings."""
    if len(text) > MAX_LIST_LENGTH:
        raise Refusal(f"A list has at most {MAX_LIST_LENGTH:,} characters.")
    return [line for typed in text.splitlines() if (line := _HEADING.sub("", _BULLET.sub("", tidy(typed))))]


def split_goods(text: str, is_one_thing: IsOneThing) -> list[str]:
    """At line ends, commas, semicolons and "and", but never inside brackets or a name that is known."""
    parts: list[str] = []
    for line in lines_of(text):
        pieces = [piece for piece in _cut(line, _SEPARATOR)[::2] if piece]
        if len(parts) + len(pieces) > MAX_PARTS:
            raise Refusal(f"A list has at most {MAX_PARTS} things.")
        for piece in _rejoined(pieces, is_one_thing):
            if len(piece) > MAX_PART_LENGTH:
                raise Refusal(
                    f"{quoted(piece)} is too long for one thing, which has at most {MAX_PART_LENGTH} characters."
                )
            for part in _split_at_and(piece, is_one_thing):
                parts += _unpacked(part, is_one_thing)
    if not parts:
        raise Refusal("That names nothing. Write it like rope, 6 torches, 20 gp.")
    if len(parts) > MAX_PARTS:
        raise Refusal(f"A list has at most {MAX_PARTS} things.")
    return parts


def counted_part(typed: str, is_one_thing: IsOneThing, throw: Throw) -> Part:
    """`3 torches`, `torch x3` and `Torches (3)` are three. A `10 foot pole` is one."""
    name, count = (typed, "") if is_one_thing(typed) else _name_and_count(_multiplied(typed))
    if not is_one_thing(name):
        _require_one_count(typed, name, counted=bool(count))
    if not count:
        return Part(typed, name)
    if fold(count) in NUMBER_WORDS:
        return Part(typed, name, NUMBER_WORDS[fold(count)])
    count = without_thousands(count)
    if "d" in count.lower():
        try:
            roll = roll_one(with_sums_bracketed(count), throw)
        except Refusal as refusal:
            raise refusal.after(f"{quoted(typed)}:") from None
        return Part(typed, name, max(0, roll.total), roll)
    if not count.lstrip("-").isdecimal() or not 1 <= int(count) <= MAX_NUMBER:
        raise Refusal(f"{quoted(typed)}: a quantity is at least 1 and at most 10^15.")
    return Part(typed, name, int(count))


def with_quantity(parts: list[Part], quantity: int | None) -> list[Part]:
    """A quantity that is given beside the list."""
    if quantity is None:
        return parts
    part, *others = parts
    if others:
        raise Refusal("A quantity is for one kind of item. In a list, put each number before its name: 6 torches.")
    if part.quantity not in (None, quantity):
        raise Refusal(f"The name says {part.quantity:,} and the quantity says {quantity:,}. Give only one of them.")
    return [part._replace(quantity=quantity)]


def _multiplied(typed: str) -> str:
    """`2 dozen arrows` is `24 arrows`."""
    if not (found := _IN_LOTS.match(typed)):
        return typed
    lots, size, rest = found["lots"], _LOTS[fold(found["lot"])], typed[found.end() :]
    return f"{lots}*{size} {rest}" if re.search(r"(?i)d\d", lots) else f"{number_in(lots) * size} {rest}"


def _require_one_count(typed: str, name: str, *, counted: bool) -> None:
    """Or the rest of it would end up in the name."""
    if is_money(name):
        return
    part = _UNCLEAR_COUNT.fullmatch(name)
    if part and (is_money(f"1 {part['name']}") or not _MEASURE.match(part["name"]) or _SPAN.match(part["name"])):
        raise Refusal(f"{quoted(typed)}: give a whole number.")
    if not counted and _RANGE_FIRST.fullmatch(typed):
        raise Refusal(f"{quoted(typed)}: give a number, or dice such as 2d4.")
    if counted and re.search(r" [x×] ?\d+$", name):
        raise Refusal(f"{quoted(typed)} gives two quantities. Give one.")


def _unpacked(part: str, is_one_thing: IsOneThing) -> list[str]:
    """A `quiver of 20 arrows` is two things, but a `necklace with 5 rubies` is one. Uncounted, each holds a bundle.

    Things that have a value `each` are always counted, be they in a box or a set.
    """
    if _names_one_thing(part, is_one_thing):
        return [part]
    is_each = bool(re.search(rf"{MONEY} (?:{EACH})(?!\w)|@ ?{MONEY}", part, re.IGNORECASE))
    if is_each and (group := _GROUP.fullmatch(part)):
        return [group["held"] or f"2 {group['pair']}"]
    found = _HOLDING.fullmatch(_PARTICULARS.sub("", part))
    if not found or not part.startswith(found[0]):
        return [part]
    holder, held, particulars = found["holder"], found["held"], part[found.end() :]
    holders, (name, count) = _name_and_count(holder)[1], _name_and_count(held)
    is_a_bag = stem(holder.split()[-1]) in map(stem, WORDS.holders)
    is_a_holder = is_a_bag or _names_one_thing(holder, is_one_thing)
    is_loose = is_each or (is_a_bag and fold(name).split()[-1] not in WORDS.fittings)
    is_priced_whole = not is_each and re.search(MONEY, particulars, re.IGNORECASE)
    if not is_a_holder or is_priced_whole or not ((is_loose and count) or _names_one_thing(held, is_one_thing)):
        return [part]
    times = int(holders) if holders.isdecimal() else NUMBER_WORDS.get(fold(holders), 1)
    if not count:
        return [holder, f"{times} bundles of {held}{particulars}"]
    return [holder, (f"{times * int(count)} {name}" if times > 1 and count.isdecimal() else held) + particulars]


def _name_and_count(typed: str) -> tuple[str, str]:
    if is_money(typed):
        return typed, ""
    if is_money(amount := plain_numbers(typed)):  # `1 200 gp`
        return amount, ""
    if coins := _COIN_FIRST.fullmatch(typed):
        return f"{coins['amount']} {coins['coin']}", ""
    span = _RANGE_FIRST.fullmatch(typed)
    if span and not _MEASURE.match(span["name"]) and (dice := range_dice(int(span["lowest"]), int(span["highest"]))):
        return span["name"], dice
    first = _COUNT_FIRST.fullmatch(typed)
    if first and first["times"]:
        return first["named"], first["times"]
    if first and (QUOTED.match(first["name"]) or not _MEASURE.match(first["name"])):
        return first["name"], first["count"]
    if last := _COUNT_LAST.fullmatch(typed) or _COUNT_IN_BRACKETS.fullmatch(typed):
        return last["name"] + (last["rest"] or ""), last["count"]
    return typed, ""


def _names_one_thing(text: str, is_one_thing: IsOneThing) -> bool:
    return len(text) <= MAX_PART_LENGTH and (is_one_thing(text) or is_one_thing(_name_and_count(text)[0]))


def _cut(text: str, pattern: re.Pattern[str]) -> list[str]:
    """Pieces, with the separators between them."""
    pieces, start = [], 0
    for found in pattern.finditer(text):
        if found["cut"]:
            pieces += [text[start : found.start()].strip(), found["cut"]]
            start = found.end()
    return [*pieces, text[start:].strip()]


def _rejoined(pieces: list[str], is_one_thing: IsOneThing) -> Iterator[str]:
    """`Gem, 500 gp` may be one label, and `pearl, worth 50 gp` is one thing."""
    while pieces:
        sizes = range(min(len(pieces), MAX_PIECES_IN_A_NAME), 1, -1)
        size = next((size for size in sizes if _names_one_thing(", ".join(pieces[:size]), is_one_thing)), 1)
        while size < len(pieces) and _CONTINUES.match(pieces[size]):
            size += 1
        yield ", ".join(pieces[:size])
        pieces = pieces[size:]


def _split_at_and(piece: str, is_one_thing: IsOneThing) -> list[str]:
    if _names_one_thing(piece, is_one_thing):
        return [piece]
    first, *rest = _cut(re.sub(r"(?i)^(?:and(?: also)?|also|then|&|plus|n) |(?<=[\w)])\.$", "", piece), _AND)
    parts = [first]
    for joiner, after in zip(rest[::2], rest[1::2], strict=True):
        whole = parts[-1] + joiner + after
        if _names_one_thing(whole, is_one_thing) or _belong_together(parts[-1], after, is_one_thing):
            parts[-1] = whole
        else:
            parts.append(after)
    return parts


def _belong_together(before: str, after: str, is_one_thing: IsOneThing) -> bool:
    """`flint and steel`, `black and gold cloak`, `Wand of Smoke and Mirrors`."""
    if not before or not after or re.match(rf"\d|(?:{_WORD}|{_DICE}) ", after, re.IGNORECASE) or is_money(before):
        return False
    last, following = fold(before).rpartition(" ")[2], fold(after).partition(" ")[0]
    if f"{last} and {following}" in WORDS.pairs or last in WORDS.describing:
        return True
    if before in WORDS.treasure and following in WORDS.treasure and re.match(r"\S+ [a-z]{3}", after):
        return not after.split()[1].startswith(("worth", "valued", "each"))  # `diamond and ruby ring`
    unknown = not _names_one_thing(before, is_one_thing) and not _names_one_thing(after, is_one_thing)
    is_a_title = after.istitle() and last.title() in before  # `Wand of Smoke and Mirrors`
    is_a_thing = stem(after) in THINGS or re.search(r"(?:bow|sword|axe|hammer|leather|mail|pick)s?$", fold(after))
    is_another = not before[-1].isalpha() or (is_a_thing and not is_a_title)
    return unknown and " of " in fold(before) and " " not in after and not is_another
