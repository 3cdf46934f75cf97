"""The campaign's clock, which counts minutes, and spans of time as people write them."""

import re
from fractions import Fraction
from math import ceil
from typing import NamedTuple

from rules.dice import Throw, roll_one
from rules.dice.ranges import range_dice
from rules.engine.checks import DiceResult
from rules.refusal import Ambiguous, Refusal
from rules.text.numbers import plain_numbers
from rules.text.wording import counted, quoted

HOUR = 60
DAY = 24 * HOUR
DAWN, NOON, DUSK = 6 * HOUR, 12 * HOUR, 18 * HOUR
SLEEP_MINUTES = 8 * HOUR
LATEST_WAKING = 10 * HOUR
ROUND_SECONDS = 10
ROUNDS_A_MINUTE = 60 // ROUND_SECONDS
MAX_SPAN_YEARS = 100

_SPELLINGS = {
    "second": "seconds?|secs?|s",
    "round": "rounds?|rnds?|rds?|r",
    "minute": "minutes?|mins?|m",
    "turn": "turns?|t",
    "hour": "hours?|hrs?|h",
    "day": "days?|d",
    "week": "weeks?|wks?|w",
    "month": "months?",
    "year": "years?|yrs?",
}
_MINUTES = {"minute": 1, "hour": HOUR, "day": DAY, "week": 7 * DAY, "month": 30 * DAY, "year": 365 * DAY}
_COUNTING = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_IN_WORDS = {word: str(number) for number, word in enumerate(_COUNTING, 1)} | {"a": "1", "an": "1", "half": "1/2"}
NAMED_HOURS = {
    **dict.fromkeys(("dawn", "sunrise", "daybreak", "morning"), DAWN),
    **dict.fromkeys(("noon", "midday", "12 noon"), NOON),
    **dict.fromkeys(("dusk", "sunset", "sundown", "nightfall", "evening", "night"), DUSK),
    **dict.fromkeys(("midnight", "12 midnight"), 0),
    "24:00": DAY,
}

_DICE = r"\d{0,3}d\d{1,3}(?: ?[-+x*×] ?\d{1,4})?(?![\dhm])"
_RANGE = r"\d{1,3}[-–]\d{1,3}"
_NUMBER = r"\d{1,3}/[1-9]\d?|\d{0,9}\.\d{1,3}|\d{1,9}"
_AMOUNT = rf"{_DICE}|{_RANGE}|{_NUMBER}|(?:half(?: an?)?|{'|'.join(_IN_WORDS)})(?= )"
_UNIT = rf"(?:{'|'.join(_SPELLINGS.values())})(?![a-z])(?!(?<= d)\d)\.?"  # `+2 d4` is no two days
_JOINER = r",? ?(?:and )?"
_PART = re.compile(rf"({_AMOUNT}) ?({_UNIT}){_JOINER}")
# Finds a span among other words, in lower case.
SPAN = rf"(?:\d{{1,3}}(?:h ?|:)[0-5]\d(?!\w| {_UNIT})|(?:{_AMOUNT}) ?{_UNIT}(?:{_JOINER}(?:{_AMOUNT}) ?{_UNIT})*)"


class Span(NamedTuple):
    """A length of time. A round or a minute that is begun counts whole."""

    seconds: int
    in_rounds: bool = False  # it was given in rounds or seconds
    dice: tuple[DiceResult, ...] = ()

    @property
    def rounds(self) -> int:
        return ceil(Fraction(self.seconds, ROUND_SECONDS))

    @property
    def minutes(self) -> int:
        return ceil(Fraction(self.seconds, 60))


class Moment(NamedTuple):
    """A time of day, a day, or both."""

    minute: int | None  # after midnight
    day: int | None = None  # the first is 1

    def on_day_of(self, clock: int) -> int:
        """What it leaves out is as the clock has it. After noon, midnight is the one to come."""
        minute = clock % DAY if self.minute is None else self.minute
        if self.day:
            return (self.day - 1) * DAY + minute
        if minute == 0 and clock % DAY >= NOON:
            minute = DAY
        return clock // DAY * DAY + minute

    def next_after(self, clock: int) -> int:
        minute = self.on_day_of(clock)
        if minute > clock:
            return minute
        if self.day:
            raise Refusal(f"The clock is past that already: it is {time_of(clock)}.")
        return minute + DAY


def read_moment(typed: str) -> Moment:
    """`dawn`, `14:30`, `2pm`, `day 12`, or a day with any of them."""
    text, day = re.sub("^(until|till) ", "", " ".join(typed.lower().split())), None
    dated = r"(?:on )?day ?([1-9]\d{0,5})"
    if found := re.search(rf"^{dated}(?:[,:.]? |,|\.?$)|[, ](?:of )?{dated}\.?$", text):
        day, text = int(found[1] or found[2]), text.replace(found[0], "", 1)
        if not text:
            return Moment(None, day)
    text = re.sub("^(at|until) | ?o['’]?clock", "", text.strip(" ,."))
    text = re.sub(" in the (afternoon|evening)$", "pm", text.replace(" in the morning", "am"))
    if text in NAMED_HOURS:
        return Moment(NAMED_HOURS[text], day)
    if found := re.fullmatch(r"(\d{1,2})(?:[:.h]?([0-5]\d)|h)? ?(?:([ap])\.?m\.?)?", text):
        hour, minute, half = int(found[1]), int(found[2] or 0), found[3]
        if half and 1 <= hour <= 12:
            return Moment((hour % 12 + (12 if half == "p" else 0)) * HOUR + minute, day)
        if not half and hour < 24:
            return Moment(hour * HOUR + minute, day)
    raise Refusal(f"I can't read {quoted(typed)} as a time of day. Write it like 14:30, 2pm, dawn, or day 12, 8:00.")


def require_a_plain_hour(typed: str, clock: int) -> None:
    """At two in the afternoon, `4` is hardly the next morning, and `2h` is hardly an hour of the day."""
    if re.fullmatch(r"\d ?h", typed.strip().lower()):
        raise Refusal("That looks like a span, which goes in the option hours. Write a time of day like 14:00 or 2pm.")
    if bare := re.fullmatch(r"(?:[1-9]|1[01])(?::[0-5]\d)?", typed.strip()):
        morning, afternoon = f"{bare[0]} am", f"{bare[0]} pm"
        if read_moment(afternoon).next_after(clock) < read_moment(morning).next_after(clock):
            raise Ambiguous(f"Is that {afternoon}, or {morning}?", typed, {afternoon: afternoon, morning: morning})


def dawns_between(start: int, end: int) -> range:
    """After the start, and up to the end."""
    return range(Moment(DAWN).next_after(start), end + 1, DAY)


def is_night(clock: int) -> bool:
    return not DAWN <= clock % DAY < DUSK


def morning_after(bedtime: int) -> int:
    """When a night's rest ends: at dawn, or somewhat later for those who were up late."""
    dawn = Moment(DAWN).next_after(bedtime)
    return max(dawn, min(bedtime + SLEEP_MINUTES, Moment(LATEST_WAKING).on_day_of(dawn)))


def time_of(clock: int) -> str:
    return f"day {clock // DAY + 1}, {clock % DAY // 60}:{clock % 60:02}"


def length_of(minutes: int) -> str:
    """`1 hour 30 minutes`, which `read_span` reads back."""
    parts = {"day": minutes // DAY, "hour": minutes % DAY // HOUR, "minute": minutes % HOUR}
    return " ".join(counted(count, unit) for unit, count in parts.items() if count) or "0 minutes"


def read_span(typed: str, throw: Throw, *, turn_minutes: int, bare_unit: str = "minute") -> Span:
    """`3 rounds`, `an hour`, `2 turns`, `d6 days` or `1h30`. A number alone counts `bare_unit`."""
    seconds_in = {unit: minutes * 60 for unit, minutes in (_MINUTES | {"turn": turn_minutes}).items()}
    seconds_in |= {"second": 1, "round": ROUND_SECONDS}
    parts, seconds, dice = _parts(typed, bare_unit), Fraction(0), []
    for amount, unit in parts:
        if expression := _dice_of(amount):
            rolled = roll_one(expression, throw)
            dice.append(DiceResult(f"{unit.capitalize()}s", rolled.detail, max(1, rolled.total)))
            seconds += dice[-1].total * seconds_in[unit]
        else:
            seconds += Fraction(_IN_WORDS.get(amount.split()[0], amount)) * seconds_in[unit]
    if not 0 < seconds <= MAX_SPAN_YEARS * seconds_in["year"]:
        raise Refusal(f"A span of time is more than nothing, and at most {MAX_SPAN_YEARS} years.")
    return Span(ceil(seconds), any(unit in ("round", "second") for _, unit in parts), tuple(dice))


def _dice_of(amount: str) -> str | None:
    """`2d4`, or `2-8` as a module prints it. None for a plain number."""
    if not re.fullmatch(_RANGE, amount):
        return re.sub("[x×]", "*", amount) if re.fullmatch(_DICE, amount) else None
    if dice := range_dice(*map(int, re.split("[-–]", amount))):
        return dice
    raise Refusal(f"No dice give {amount}. Write the dice, or the lower number first.")


def _parts(typed: str, bare_unit: str) -> list[tuple[str, str]]:
    """Each amount, and its unit."""
    text = plain_numbers(typed).lower().removeprefix("for ").removeprefix("+")
    text = re.sub(r"(\d)(?:h ?|:)([0-5]\d)$", r"\1h \2m", text)
    if re.fullmatch(f"{_DICE}|{_NUMBER}", text):
        return [(text, bare_unit)]
    if len(text) > 2 and re.fullmatch(_UNIT, text):
        text = f"1 {text}"
    if not text or _PART.sub("", text):
        raise Refusal(f"I can't read {quoted(typed)} as a span of time. Write it like 3 rounds, 10 min or d6 days.")
    return [(amount, _unit_of(unit)) for amount, unit in _PART.findall(text)]


def _unit_of(word: str) -> str:
    return next(unit for unit, spellings in _SPELLINGS.items() if re.fullmatch(spellings, word.removesuffix(".")))
