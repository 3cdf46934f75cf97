"""Coins, kept as coins: 1 gp = 10 sp = 100 cp."""

import re
from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from rules.dice import Roll, Throw, roll_one
from rules.dice.ranges import with_sums_bracketed
from rules.model import MAX_NUMBER
from rules.refusal import Advice, Refusal, Remedy
from rules.text.numbers import plain_numbers
from rules.text.wording import quoted

COPPER = {"gp": 100, "sp": 10, "cp": 1}

_COIN = re.compile(r"(?<![a-z])(gold|silver|copper|[gsc]p?)s?(?: ?(?:pieces?|coins?|penny|pennies))?(?![a-z])\.?")
_OTHER_COIN = re.compile(r"(?<![a-z])(platinum|electrum|[pe]p)(?![a-z])")
_DECIMAL = re.compile(r"\d{0,15}\.\d{1,2}")
_MAX_AMOUNT_LENGTH = 500


class Purse(NamedTuple):
    """So many coins of each kind: a holder's money, or a price."""

    gp: int = 0
    sp: int = 0
    cp: int = 0

    @classmethod
    def of(cls, copper: int, largest: str = "gp") -> "Purse":
        """So much copper, in the fewest coins up to the `largest`."""
        gp, copper = divmod(copper, 100) if largest == "gp" else (0, copper)
        return cls(gp, *divmod(copper, 10))

    @property
    def worth(self) -> int:
        return self.gp * 100 + self.sp * 10 + self.cp

    def plus(self, coins: "Purse") -> "Purse":
        purse = Purse(self.gp + coins.gp, self.sp + coins.sp, self.cp + coins.cp)
        if max(purse) > MAX_NUMBER:
            raise Refusal("A purse holds at most 10^15 of each coin.")
        return purse

    def less(self, price: "Purse") -> "Purse":
        """Pay in the coins named where there are enough, and make change for the rest."""
        if price.worth > self.worth:
            advice = [] if self.worth else [Advice(Remedy.ADD_COINS, "fills it")]  # a paper character starts so
            raise Refusal(f"That takes {price}, and the purse holds {self}.", *advice)
        left = [max(0, held - asked) for held, asked in zip(self, price, strict=True)]
        owed = Purse(*left).worth - (self.worth - price.worth)
        values = list(COPPER.values())
        for place, value in enumerate(values):
            paid = min(left[place], owed // value)
            left[place] -= paid
            owed -= paid * value
        if not owed:
            return Purse(*left)
        smallest = max(place for place, held in enumerate(left) if held)
        left[smallest] -= 1
        return Purse(*left).plus(Purse.of(values[smallest] - owed))

    def __str__(self) -> str:
        return " ".join(f"{count:,} {coin}" for coin, count in zip(COPPER, self, strict=True) if count) or "no coins"


def total_of(purses: Iterable[Purse]) -> Purse:
    return Purse(*map(sum, zip(*purses, strict=True)))


def read_coins(text: str, main_coin: str, throw: Throw) -> tuple[Purse, list[Roll]]:
    """`12gp 5sp`, `1,200 gold`, `3d6x10 sp`, or a bare number of the main coin. Also gives the dice thrown."""
    if len(text) > _MAX_AMOUNT_LENGTH:
        raise Refusal(f"An amount has at most {_MAX_AMOUNT_LENGTH} characters.")
    unclear = Refusal(f"I can't read {quoted(text)} as coins. Write it like 12gp 5sp, 1,200 gp or 3d6x10 sp.")
    plain = plain_numbers(text).lower()
    if other := _OTHER_COIN.search(plain):
        metal = "platinum" if other[1].startswith("p") else "electrum"
        raise Refusal(
            f"These games have no {metal}, only gp, sp and cp. Give its worth in those, or keep it as an item."
        )
    *parts, rest = _COIN.split(plain)
    if parts and rest.strip(" ,"):
        raise unclear
    parts = parts or [rest, main_coin]
    purse, rolls = Purse(), []
    for typed, word in zip(parts[::2], parts[1::2], strict=True):
        amount = re.sub(r"^(?:[\s,+&]|and\b)+", "", typed).strip()
        coin = word[0] + "p"
        if _DECIMAL.fullmatch(amount) and (copper := Fraction(amount) * COPPER[coin]).denominator == 1:
            purse = purse.plus(Purse.of(int(copper), coin))
            continue
        # Other letters or a space between digits would be read as a label or a repeat.
        if not re.search(r"\d", amount) or re.search(r"[.,#;/]|\d\s+\d|\s[a-z]{2}|^\d+ ?m$", amount):
            raise unclear
        rolled = roll_one(with_sums_bracketed(amount), throw)
        if rolled.label:
            raise unclear
        if rolled.total < 0:
            raise Refusal(
                "An amount of coins can't be negative.",
                Advice(Remedy.ADD_COINS, "brings coins in"),
                Advice(Remedy.SPEND_COINS, "takes them out"),
            )
        purse = purse.plus(Purse(**{coin: rolled.total}))
        if not amount.isdecimal():
            rolls.append(rolled)
    return purse, rolls


def names_a_coin(text: str) -> bool:
    plain = plain_numbers(text).lower()
    return bool(_COIN.search(plain) or _OTHER_COIN.search(plain))
