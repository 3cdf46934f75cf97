"""Numbers as they are typed into options."""

import re
import unicodedata

from bot.core.macros import meanings
from bot.core.unit_of_work import UnitOfWork
from bot.store import macros
from rules.dice import names_in, roll_one
from rules.engine.checks import DiceResult
from rules.engine.scores import read_ability
from rules.model import MAX_NUMBER
from rules.refusal import Refusal
from rules.text.numbers import without_thousands
from rules.text.spelling import fold, tidy
from rules.text.wording import quoted

_TARGET = re.compile(r"(?:(?:vs|dc|ac)\.? ?)?([+-]?\d{1,16})", re.IGNORECASE)
_MEANINGFUL = {
    "each",
    "per",
    "apiece",
    "to",
    "all",
    "everyone",
    "party",
    "half",
    "halved",
    "double",
    "twice",
    "k",
    "thousand",
}
_MINUS = ("-", "−", "–", "—")


def rolled(work: UnitOfWork, text: str, label: str) -> DiceResult:
    """The caller's macros work here too. Words after the number are dropped only if they can't change its meaning."""
    text, saved = without_thousands(text), dict[str, str]()
    if wanted := names_in(text):
        saved = meanings(macros.of_user(work.sql, work.caller.user_id))
        if not re.search(r"\d", text) and wanted - saved.keys():
            raise Refusal(f"I can't read {quoted(text)} as a number. Give one such as 5, or dice such as 2d6.")
    result = roll_one(text, work.throw, saved)
    if result.label and "#" not in text:
        names = [fold(holder.name).split()[0] for holder in work.listed()]
        for word in fold(result.label).split():
            if word in _MEANINGFUL or (len(word) > 2 and any(name.startswith(word) for name in names)):
                raise Refusal(
                    f"I can't tell what {quoted(result.label)} means. Give just the amount; a name has its own option."
                )
    return DiceResult(label, result.detail, result.total)


def amount(work: UnitOfWork, text: str, label: str) -> DiceResult:
    """Dice or a number. Dice that come out below 0 count as 0."""
    if text.strip().startswith(_MINUS):
        raise Refusal(f"{label} can't be negative. Give a number such as 5, or dice such as 2d6.")
    dice = rolled(work, text, label)
    return dice._replace(total=max(0, dice.total))


def new_number(work: UnitOfWork, text: str, present: int) -> tuple[int, list[DiceResult]]:
    """`15` sets a number, `+2` and `-1d4` change it, and `=-1` sets it below zero."""
    text = _plain(text)
    if re.fullmatch(r"\d+ ?/ ?\d+", text):
        raise Refusal(f"{quoted(text)} is two numbers. Give one; hp and max hp are separate fields.")
    dice = rolled(work, text.removeprefix("=").removeprefix("+"), "Rolled")
    number = present + dice.total if text.startswith(("+", *_MINUS)) else dice.total
    return number, shown(work, dice)


def shown(work: UnitOfWork, dice: DiceResult) -> list[DiceResult]:
    """A plain number needs no line of its own."""
    return [dice] if work.threw else []


def quantity(number: int) -> int:
    if not 1 <= number <= MAX_NUMBER:
        raise Refusal(f"A quantity is at least 1 and at most 10^15, so it can't be {number:,}.")
    return number


def bonus(number: int) -> int:
    if abs(number) > MAX_NUMBER:
        raise Refusal("A number is at most 10^15.")
    return number


def target(work: UnitOfWork, text: str | None) -> int | None:
    """A number, or a character's score: `Kinkru DEX`."""
    typed = _plain(text)
    if not typed:
        return None
    if number := _TARGET.fullmatch(typed):
        return bonus(int(number[1]))
    name, _, ability = typed.rpartition(" ")
    if not name:
        raise Refusal(f"I can't read {quoted(typed)} as a target. Give a number, or a name and an ability: Brenna STR.")
    opponent = work.character(re.sub(r"['’]s$", "", name))
    return int(opponent.stats.sheet.scores[read_ability(ability, work.game.abilities)])


def armor(work: UnitOfWork, text: str | None) -> int | None:
    """A number, or the name of the character who is attacked."""
    typed = _plain(text)
    return work.character(typed).stats.armor if typed and not _TARGET.fullmatch(typed) else target(work, typed)


def _plain(text: str | None) -> str:
    return tidy(unicodedata.normalize("NFKC", text or "")).replace("−", "-")


def entry_number(text: str | None) -> int | None:
    if not text:
        return None
    if number := re.fullmatch(r"#? ?(\d{1,18})", _plain(text)):
        return int(number[1])
    raise Refusal(f"I can't read {quoted(text)} as an entry. Give its number, as /log shows it.")
