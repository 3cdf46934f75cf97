"""Numbers as they are typed into options."""

import re
import unicodedata

from bot.play.macros import meanings
from bot.play.table import Table
from bot.store import macros
from rules.actions import Dice
from rules.dice import names_in, roll_one
from rules.model import LARGEST_NUMBER
from rules.money import without_thousands
from rules.names import fold, quoted, tidy
from rules.refusal import Refusal
from rules.scores import read_ability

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


def rolled(table: Table, text: str, label: str) -> Dice:
    """The caller's macros work here too. Words after the number are dropped only if they can't change its meaning."""
    text, saved = without_thousands(text), dict[str, str]()
    if wanted := names_in(text):
        saved = meanings(macros.of_user(table.sql, table.seat.user_id))
        if not re.search(r"\d", text) and wanted - saved.keys():
            raise Refusal(f"I can't read {quoted(text)} as a number. Give one such as 5, or dice such as 2d6.")
    result = roll_one(text, table.throw, saved)
    if result.label and "#" not in text:
        names = [fold(each.name).split()[0] for each in table.listed()]
        for word in fold(result.label).split():
            if word in _MEANINGFUL or (len(word) > 2 and any(name.startswith(word) for name in names)):
                raise Refusal(
                    f"I can't tell what {quoted(result.label)} means. Give just the amount; a name has its own option."
                )
    return Dice(label, result.detail, result.total)


def amount(table: Table, text: str, label: str) -> Dice:
    """Dice or a number. Dice that come out below 0 count as 0."""
    if text.strip().startswith(_MINUS):
        raise Refusal(f"{label} can't be negative. Give a number such as 5, or dice such as 2d6.")
    dice = rolled(table, text, label)
    return dice._replace(total=max(0, dice.total))


def new_number(table: Table, text: str, present: int) -> tuple[int, list[Dice]]:
    """`15` sets a number, `+2` and `-1d4` change it, and `=-1` sets it below zero."""
    text = _plain(text)
    if re.fullmatch(r"\d+ ?/ ?\d+", text):
        raise Refusal(f"{quoted(text)} is two numbers. Give one; hp and max hp are separate fields.")
    dice = rolled(table, text.removeprefix("=").removeprefix("+"), "Rolled")
    number = present + dice.total if text.startswith(("+", *_MINUS)) else dice.total
    return number, shown(table, dice)


def shown(table: Table, dice: Dice) -> list[Dice]:
    """A plain number needs no line of its own."""
    return [dice] if table.threw else []


def quantity(number: int) -> int:
    if not 1 <= number <= LARGEST_NUMBER:
        raise Refusal(f"A quantity is at least 1 and at most 10^15, so it can't be {number:,}.")
    return number


def bonus(number: int) -> int:
    if abs(number) > LARGEST_NUMBER:
        raise Refusal("A number is at most 10^15.")
    return number


def target(table: Table, text: str | None) -> int | None:
    """A number, or a character's score: `Kinkru DEX`."""
    typed = _plain(text)
    if not typed:
        return None
    if number := _TARGET.fullmatch(typed):
        return bonus(int(number[1]))
    name, _, ability = typed.rpartition(" ")
    if not name:
        raise Refusal(f"I can't read {quoted(typed)} as a target. Give a number, or a name and an ability: Brenna STR.")
    opponent = table.character(re.sub(r"['’]s$", "", name))
    return int(opponent.hero.sheet.scores[read_ability(ability, table.game.abilities)])


def armor(table: Table, text: str | None) -> int | None:
    """A number, or the name of the character who is attacked."""
    typed = _plain(text)
    return table.character(typed).hero.armor if typed and not _TARGET.fullmatch(typed) else target(table, typed)


def _plain(text: str | None) -> str:
    return tidy(unicodedata.normalize("NFKC", text or "")).replace("−", "-")


def entry_number(text: str | None) -> int | None:
    if not text:
        return None
    if number := re.fullmatch(r"#? ?(\d{1,18})", _plain(text)):
        return int(number[1])
    raise Refusal(f"I can't read {quoted(text)} as an entry. Give its number, as /log shows it.")
