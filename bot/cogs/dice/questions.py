"""What `/roll 20` and `/roll dex save` may have meant, since neither names a die."""

import re

from bot.core.questions import Options, Question, Reading
from bot.core.stray_names import is_a_holder
from bot.core.transactions import reads
from bot.core.unit_of_work import UnitOfWork
from rules.dice import Roll
from rules.dice.limits import SIDES
from rules.dice.tree import Number
from rules.text.spelling import fold, tidy
from rules.text.wording import quoted

_FIRST_WORD = re.compile(r"(\w*)(.*)", re.DOTALL)
_SECRETLY = re.compile(
    r"(?i)(?:^|,? +)[(\[]?(?:in )?(?P<word>secretly|privately|(?:[gd]m|ref(?:eree)?)(?:['’]?s eyes)? only"
    r"|(?:secret(?! (?:door|passage|panel|compartment))|hidden|private|whisper(?:ed)?|behind (?:the )?screen)"
    r"(?: roll)?)\b[)\]:]?"
)
_OPTION_OF = {"save": "ability", "check": "what"}


def ask_if_secret(text: str) -> None:
    """As a label, the word would be shown to the table, and the roll with it."""
    typed, mark, label = text.partition("#")
    if found := _SECRETLY.search(typed):
        dice = f"{_SECRETLY.sub('', typed)}{mark}{label}".strip()
        readings = [
            Reading("Only I see it", {"dice": dice, "secret": "me"}),
            Reading("Only a referee sees it", {"dice": dice, "secret": "referee"}),
        ]
        if found.start() and not mark:
            readings.append(
                Reading("Everyone sees it", {"dice": f"{typed[: found.start()]} #{typed[found.start() :]}"})
            )
        raise Question(f"Is this a secret roll? For {quoted(found['word'])} as a label, put # before it.", readings)


@reads
def ask_which_die(work: UnitOfWork, text: str, first: Roll, *, options: Options) -> None:
    """Plain arithmetic raises nothing. `options` go with the question to /save or /check."""
    word, rest = _FIRST_WORD.findall(tidy(text))[0]
    if word.isdecimal() and isinstance(first.expression, Number) and first.success is None:
        readings = _of_number(first.total, rest)
    else:
        readings = _of_ability(work, word, rest=rest, options=options)
    if readings:
        raise Question(f"{quoted(text)} has no die in it. Which did you mean?", readings)


@reads
def ask_whose_modifiers(work: UnitOfWork, text: str, *, label: str, active_id: int) -> None:
    """As a label, the name in `d20+DEX Mira` would leave the roll with another's DEX."""
    name = re.sub("(?i)^for ", "", label)
    if is_a_holder(work, name) and fold(name) not in fold(work.character(active_id).name):
        dice = text[: text.rfind(label)].strip()
        readings = [
            Reading(f"For {name}", {"dice": dice, "character": name}),
            Reading("Only a label", {"dice": f"{dice} # {label}"}),
        ]
        raise Question(f"Are the modifiers {name}'s?", readings)


def _of_number(number: int, rest: str) -> list[Reading]:
    label = "" if rest.startswith(",") else rest  # the rest of 1,000 is no label
    dice = [f"d{number}"] if 1 < number <= SIDES else []
    return [Reading(meant, {"dice": meant + label}) for meant in (*dice, f"d20+{number}")]


def _of_ability(work: UnitOfWork, word: str, *, rest: str, options: Options) -> list[Reading]:
    game = work.game_or_default
    ability = next((short for short, full in game.abilities.items() if fold(word) in (fold(short), fold(full))), None)
    if ability is None or re.match(r"\s*[*/×]|\s*x\s*\d", rest):
        return []
    tests = [
        Reading(test.title, {**options, _OPTION_OF[test.kind]: ability}, test.kind)
        for test in (*game.saves, *game.checks)
        if test.name == ability and fold(rest).strip() in ("", "roll", "test", test.kind, f"{test.kind[:-1]}ing throw")
    ]
    free = f"d20+{ability}{rest}"
    return [*tests, Reading(free, {"dice": free})]
