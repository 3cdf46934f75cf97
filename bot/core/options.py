"""Options, each read by what it means. Every word is used, or the input is refused."""

import re
from collections.abc import Collection
from typing import NamedTuple

from bot.core.macros import meanings
from bot.core.names import ME, THE_PARTY
from bot.core.results import Event
from bot.core.unit_of_work import UnitOfWork
from bot.store import macros
from bot.store.records import Character
from rules.dice import expanded, names_in, roll_one
from rules.engine.checks import DiceResult
from rules.engine.scores import read_ability
from rules.engine.written import with_plain_thousands
from rules.equipment.money import names_a_coin, read_coins
from rules.model import MAX_NUMBER
from rules.refusal import Ambiguous, Refusal
from rules.text.numbers import plain_numbers
from rules.text.spelling import fold
from rules.text.wording import quoted

_TARGET = re.compile(r"(?:(?:vs|dc|ac)\.? ?)?([+-]?\d{1,16})\+?", re.IGNORECASE)
_NAMED_TARGET = re.compile(r"(?P<name>[^\W\d][^\d+]*?) \(?(?P<number>\d{1,16}|(?<=ac )-\d)\)?", re.IGNORECASE)
_SEVERAL_NUMBERS = re.compile(r"\d+(?: ?/ ?\d+)+")
_FRACTION = re.compile(r"(\d{1,16}) ?/ ?(\d{1,16})\b")
_HIT_POINTS = re.compile(r"\bhit ?points?\b", re.IGNORECASE)
_ORDINAL = re.compile(r"(?<=\d)(?:st|nd|rd|th)\b", re.IGNORECASE)
_XP = re.compile(r"(?<!\S)(?P<xp>\d+) ?(?:xp|exp|experience)\b", re.IGNORECASE)
# These would change an amount or who gets it, so they are never a mere label.
_MEANINGFUL = {
    "max",
    "maximum",
    "temp",
    "temporary",
    "each",
    "per",
    "apiece",
    "to",
    "half",
    "double",
    "twice",
    "million",
    "m",
    "hundred",
    "dozen",
    "percent",
}
_NOT_HIT_POINTS = {  # words, and where they belong
    r"levels?|lvls?|xp|exp|experience|hd|permanent|ability|stat|left|remaining": "/char edit sets other figures.",
    r"(?:round|turn|minute|hour|day|week|year)s?|ac|armou?r": "An effect has a span, or a bonus.",
    r"[gsc]p|coins?|rations?|potions|charges?": "/item and /coins change what is carried.",
    r"split|shared|between|among|divided": "Everyone who is named gets the whole amount, so give each one's part.",
    r"prone|die|dies|asleep|unconscious|(?:paraly[sz]|poison|stunn|blind|petrifi|entangl)ed": (
        "A condition goes in a call's option effect, or in /effect."
    ),
    r"succe\w+|pass(?:es|ed)?|saves?|saved|either|regardless": "A call's damage is for a failure, and may be halved.",
}
FOR_THE_WHOLE_PARTY = "This XP is for the whole party. For one character, /char edit their xp, as in +100."
_MINUS = ("-", "–", "—")


class Amount(NamedTuple):
    """A number that was typed or thrown, and any words that came with it."""

    dice: DiceResult
    label: str

    @property
    def total(self) -> int:
        return self.dice.total

    @property
    def remark(self) -> str:
        if self.label.startswith("(") and self.label.endswith(")"):
            return f" {self.label}"
        return f" ({self.label})" if self.label else ""


def amount(work: UnitOfWork, text: str, what: str, *, units: Collection[str] = ()) -> Amount:
    """Dice or a number, and perhaps a label: `2d6 fire`. Dice that come out below 0 count as 0."""
    text = re.sub(r"(?i)^half (?:of )?(\d*d?\d+(?: ?[+-] ?\d+)?)", r"(\1)/2", plain_numbers(text))
    if text.startswith(_MINUS):
        raise Refusal(f"{what} can't be negative. Give a number such as 5, or dice such as 2d6.")
    if (part := _FRACTION.match(text)) and int(part[1]) < int(part[2]):
        raise Refusal(f"{quoted(part[0])} is less than 1. Give a whole number such as 5, or dice such as 2d6.")
    dice, label = _rolled(work, _HIT_POINTS.sub("hp", text) if "hp" in units else text, what)
    words = [word for word in label.split() if fold(word) not in units]
    return Amount(dice._replace(total=max(0, dice.total)), " ".join(words))


def require_hit_points(work: UnitOfWork, amount: str) -> None:
    """`2 DEX` is meant for the score."""
    found = re.fullmatch(r"(.*?\d) (.+)", fold(amount))
    number, words = found.groups() if found else ("", "")
    for ability, name in work.game.abilities.items():
        if {*words.split()} & {fold(ability), fold(name)}:
            raise Refusal(
                f"This changes HP. For {ability}, use /char edit, with a value such as -{number} or +{number}."
            )


def experience(work: UnitOfWork, text: str) -> tuple[Amount, list[Event]]:
    """XP, or treasure where the game has a rate for it, or both: `500 xp, 85 gp`. Also gives how it was read."""
    text = plain_numbers(with_plain_thousands(text))
    if not names_a_coin(text):
        xp = amount(work, text, "XP", units=("xp", "exp", "experience"))
        return xp, [*shown(xp.dice)]
    if not (copper_a_point := work.game.copper_an_xp):
        raise Refusal(
            f"{work.game.title} gives no XP for coins. Give the XP as a number, or share the coins with /party split."
        )
    beside = _XP.search(text)
    coins, rolls = read_coins(
        text.replace(beside[0], "", 1).strip(" ,+").removesuffix(" and") if beside else text, work.game.coin, work.throw
    )
    points = coins.worth // copper_a_point
    events: list[Event] = [DiceResult("Coins", roll.detail, roll.total) for roll in rolls]
    events.append(f"{coins} is worth {points:,} XP.")
    if beside:
        points += amount(work, beside["xp"], "XP").dice.total
    return Amount(DiceResult("XP", str(points), points), ""), events


def dice_to_keep(work: UnitOfWork, text: str) -> str:
    """Dice that are thrown later, such as a weapon's, with the caller's macros written out."""
    text = plain_numbers(text)
    if saved := _macros_in(work, text):
        text = expanded(text, saved)
    if label := roll_one(text, lambda count, _: [1] * count).label:
        raise Refusal(f"I can't use {quoted(label)} there. Give just the dice, such as d8+1.")
    return text


def new_number(work: UnitOfWork, text: str, present: int, *, unit: str = "") -> tuple[int, list[DiceResult]]:
    """`15` sets a number, `+2` and `-1d4` change it, and `=-1` sets it below zero."""
    if change := re.fullmatch(r"(?i)(?:from )?\d+ to (\d+)", text.strip()):  # which dice would take for a range
        raise Ambiguous(f"Is the new figure {change[1]}?", text, {f"Set it to {change[1]}": change[1]})
    text = plain_numbers(text)
    if fold(unit) == "level":
        text = _ORDINAL.sub("", text)
    if _SEVERAL_NUMBERS.fullmatch(text):
        advice = ", or both in the field hp, as in 7/12" if "hp" in unit else ""
        raise Refusal(f"{quoted(text)} is more than one number. Give one{advice}.")
    dice, label = _rolled(work, text.removeprefix("=").removeprefix("+"), "Rolled")
    if label and fold(label) not in (fold(unit), *fold(unit).split()):
        raise Refusal(f"I can't tell what {quoted(label)} means. Give just the number, such as 15, +2 or -1d4.")
    number = present + dice.total if text.startswith(("+", *_MINUS)) else dice.total
    return number, shown(dice)


def shown(dice: DiceResult) -> list[DiceResult]:
    """A plain number needs no line of its own. Dice and arithmetic do, to show how they were read."""
    return [] if re.fullmatch(r"-?\d+", dice.detail) else [dice]


def _rolled(work: UnitOfWork, text: str, what: str) -> tuple[DiceResult, str]:
    saved = _macros_in(work, text)
    if not re.search(r"\d", text) and names_in(text) - saved.keys():
        raise Refusal(f"I can't read {quoted(text)} as a number. Give one such as 5, or dice such as 2d6.")
    result = roll_one(text, work.throw, saved)
    if result.label and "#" not in text:
        _require_mere_label(work, result.label, what)
    return DiceResult(what, result.detail, result.total), result.label


def _macros_in(work: UnitOfWork, text: str) -> dict[str, str]:
    return meanings(macros.of_user(work.sql, work.caller.user_id)) if names_in(text) else {}


def _require_mere_label(work: UnitOfWork, label: str, what: str) -> None:
    first_names = [fold(holder.name).split()[0] for holder in work.listed()]
    for word in fold(label).split():
        names_someone = word.startswith(("@", "<@")) or (
            len(word) > 2 and any(name.startswith(word) for name in first_names)
        )
        if what in ("Damage", "Healing"):
            _require_a_kind_of_harm(word)
        if what == "XP" and word in ("lost", "loss", "penalty", "drain", "drained", "level", "levels"):
            raise Refusal("This gives XP. To take some away, or to set a level, use /char edit.")
        if what == "XP" and (names_someone or word in (*ME, "except", "but", "only")):
            raise Refusal(FOR_THE_WHOLE_PARTY)
        if names_someone or (what != "XP" and word in (*ME, *THE_PARTY)):
            raise Refusal(f"I can't tell what {quoted(label)} means. Give just the amount; a name has its own option.")
    if any(word in _MEANINGFUL or re.search(r"\d", word) for word in fold(label).split()):
        raise Refusal(f"I can't tell what {quoted(label)} means. Give just the amount.")


def quantity(number: int) -> int:
    if not 1 <= number <= MAX_NUMBER:
        raise Refusal(f"A quantity is at least 1 and at most 10^15, so it can't be {number:,}.")
    return number


def bonus(number: int) -> int:
    if abs(number) > MAX_NUMBER:
        raise Refusal("A number is at most 10^15.")
    return number


def target(work: UnitOfWork, text: str | None) -> int | None:
    """A number, perhaps after what it stands for: `ogre 14`. Or a character's score: `Kinkru DEX`."""
    typed = plain_numbers(text or "")
    if not typed:
        return None
    if number := _TARGET.fullmatch(typed):
        return bonus(int(number[1]))
    if named := _NAMED_TARGET.fullmatch(typed):
        if len(number_alone := named["number"]) == 1:  # as likely the second bandit as an armor class of 2
            question = (
                f"No foe called {quoted(typed)} is in a fight here. Is {number_alone} the figure to roll against?"
            )
            raise Ambiguous(question, text or "", {f"Against {number_alone}": number_alone})
        work.caller.footnote = f"{quoted(typed)} is taken as just {named['number']}."
        return bonus(int(named["number"]))
    if not (score := named_score(work, typed)):
        raise Refusal(f"I can't read {quoted(typed)} as a target. Give a number, or a name and an ability: Brenna STR.")
    opponent, ability = score
    return int(opponent.stats.sheet.scores[ability])


def named_score(work: UnitOfWork, text: str) -> tuple[Character, str] | None:
    """The character and the ability of `Kinkru DEX`."""
    typed = plain_numbers(text)
    name, _, ability = typed.rpartition(" ")
    if not name or _TARGET.fullmatch(typed) or _NAMED_TARGET.fullmatch(typed):
        return None
    return work.character(re.sub(r"['’]s$", "", name)), read_ability(ability, work.game.abilities)


def armor(work: UnitOfWork, text: str | None) -> int | None:
    """A number, or the name of the character who is attacked."""
    typed = plain_numbers(text or "")
    if not typed or is_number(typed) or (_NAMED_TARGET.fullmatch(typed) and not work.named(typed)):
        return target(work, typed)
    return work.character(typed).stats.armor


def is_number(text: str) -> bool:
    """`14` or `AC 14`, with no name."""
    return bool(_TARGET.fullmatch(plain_numbers(text)))


def entry_number(text: str | None) -> int | None:
    if not text:
        return None
    if number := re.fullmatch(r"#? ?(\d{1,18})", plain_numbers(text)):
        return int(number[1])
    raise Refusal(f"I can't read {quoted(text)} as an entry. Give its number, as /log shows it.")


def _require_a_kind_of_harm(word: str) -> None:
    for pattern, advice in _NOT_HIT_POINTS.items():
        if re.fullmatch(pattern, word):
            raise Refusal(f"This changes HP, so I can't use {quoted(word)}. {advice}")
