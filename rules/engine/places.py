"""Where the party is, and what that means for wandering checks, food and light."""

import re
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from rules.dice import Throw
from rules.engine.time import DAY, HOUR, is_night, length_of, read_span
from rules.model import Model
from rules.refusal import Refusal
from rules.text.wording import quoted

Place = Literal["dungeon", "wilderness", "town"]

MAX_SIDES = 100
MAX_INTERVAL_DAYS = 30

_CHANCE = r"(?<![\w.-])(\d{1,3})(?: ?%|(?:[ -]?in[ -]?d?| ?/ ?(?=\d+(?:$|,| every)))(\d{1,3}))(?!\w)(?: chance)?"


class Wandering(Model):
    """How often a place has a wandering check, and how likely it is to bring something."""

    on: bool = True
    chance: Annotated[int, Field(ge=1, le=MAX_SIDES)] = 1
    sides: Annotated[int, Field(ge=1, le=MAX_SIDES)] = 6
    minutes: Annotated[int, Field(ge=1, le=MAX_INTERVAL_DAYS * DAY)] = 12 * HOUR

    @property
    def label(self) -> str:
        """Which `read_wandering` reads back."""
        return f"{self.chance} in {self.sides} every {length_of(self.minutes)}" if self.on else "off"


class Checks(NamedTuple):
    """The wandering checks of one stretch of time."""

    thrown: int
    arrival: int | None  # the minute at which something comes


USUAL_WANDERING: dict[Place, Wandering] = {
    "dungeon": Wandering(minutes=15),
    "wilderness": Wandering(),
    "town": Wandering(on=False),
}
PLACES = tuple(USUAL_WANDERING)


def check_until_arrival(wandering: Wandering, span: range, throw: Throw) -> Checks:
    """Those due after the span's start and up to its stop, as far as the first that brings something."""
    every = wandering.minutes
    due = range((span.start // every + 1) * every, span.stop + 1, every) if wandering.on else range(0)
    for thrown, minute in enumerate(due, 1):
        if throw(1, wandering.sides)[0] <= wandering.chance:
            return Checks(thrown, minute)
    return Checks(len(due), None)


def checks_while_resting(place: Place) -> bool:
    """Anywhere else, sleepers have a door to bar."""
    return place == "wilderness"


def eats_rations(place: Place) -> bool:
    return place != "town"


def is_dark(place: Place, clock: int) -> bool:
    return place == "dungeon" or (place == "wilderness" and is_night(clock))


def read_wandering(typed: str, present: Wandering, *, throw: Throw, turn_minutes: int) -> Wandering:
    """`2 in 6`, `every 3 turns`, both, `on` or `off`. What is left out stays as it is."""
    text = " ".join(typed.lower().split())
    if text in ("off", "no", "none", "never", "false", "0"):
        return present.replace(on=False)
    wandering = present.replace(on=True)
    if text in ("on", "yes", "true"):
        return wandering
    if found := re.search(_CHANCE, text):
        chance, sides = int(found[1]), int(found[2] or 100)
        if not 1 <= chance <= sides <= MAX_SIDES:
            raise Refusal(f"A chance is like 1 in 6, on a die of at most {MAX_SIDES} sides. For no checks, say off.")
        wandering = wandering.replace(chance=chance, sides=sides)
        text = f"{text[: found.start()]} {text[found.end() :]}".strip(" ,;")
        if not text:
            return wandering
    unread = Refusal(f"I can't read {quoted(typed)}. Write it like 2 in 6, every 3 turns, both of those, or off.")
    interval = re.sub("^(every|each|per|once an?|once every) ", "", text)
    interval = {"hourly": "1 hour", "daily": "1 day", "twice a day": "12 hours"}.get(interval, interval)
    if interval.isdecimal():
        raise unread
    try:
        span = read_span(interval, throw, turn_minutes=turn_minutes)
    except Refusal:
        raise unread from None
    if span.dice or span.seconds % 60 or span.minutes > MAX_INTERVAL_DAYS * DAY:
        raise Refusal(f"Checks come at a fixed interval of whole minutes, and of at most {MAX_INTERVAL_DAYS} days.")
    return wandering.replace(minutes=span.minutes)
