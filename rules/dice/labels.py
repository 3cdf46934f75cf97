"""Decides whether the words after a roll are a label. Anything that could be more of the roll is refused."""

import re
from collections.abc import Mapping
from fractions import Fraction

from rules.dice.errors import DiceError, quote, quote_end
from rules.dice.phrases import CHANGES_A_ROLL
from rules.dice.scanner import ABILITIES, DECIMAL, DICE, EDGE, MODIFIER_WORD, UNIT, fold

_OR_LABEL = "or put # before a label."
_ABILITY = re.compile(r"(\w+)\W*?(?:$|[-+*/×<>=≥≤0-9\s]*[0-9]\s*$|[+*<>=≥≤]|\s(?:adv|dis)(?:advantage|antage)?\b)")
_STARTS = (
    (r"[<>=≥≤≠]|!=", f"Compare once and last, with >=, >, <=, < or =, {_OR_LABEL}"),
    (r"[)\]]", "It closes a bracket that was never opened, so remove it or add the other one."),
    (r"\[", "A tag goes right after its term and ends with ], as in 2d6[fire]."),
    (r",", "A comma separates dice, as in d20, d8. Use ; before anything else."),
    (r"!", "One ! explodes the dice it touches, as in d6! or d6!>=5, and a label goes after #."),
    (r"[-+*/%×^]", f"Do the arithmetic before adv or dis and a comparison, with + - * / or %, {_OR_LABEL}"),
    (r"(?:plus|minus)\b", f"Do the arithmetic before adv or dis and a comparison, {_OR_LABEL}"),
    (r"exploding\s", f"Write ! to explode the dice, as in 2d6! fire, {_OR_LABEL}"),
    (r"(?:twice|thrice)\s", f"Put a count in front to repeat the roll, as in 2x d6 fire, {_OR_LABEL}"),
    (r"at\s+(?:least|most)\s+[0-9]", f"Write >= or <= to compare, min or max to limit the total, {_OR_LABEL}"),
    (r"times\b", f"Write * to multiply, {_OR_LABEL}"),
    (r"(?:vs|versus)(?![^\W\d])", f"Write >= or <= to compare, as in d20 >= 14, {_OR_LABEL}"),
    (r"(?:keep|drop|reroll)\s*(?:the )?(?:\d|high|low|best|worst)", f"Put it right after its dice, {_OR_LABEL}"),
    (r"d\s*[0-9]+$", f"Write + to add a die, dl1 to drop one, ; to start another roll, {_OR_LABEL}"),
    (rf"\W*+(?:\d|[²³¹¼½¾]|(?:and )?{DICE})", f"Join it on with + or *, start another roll with ; {_OR_LABEL}"),
    (
        rf"{MODIFIER_WORD.pattern}|(?:k[a-z]?|r[aro]?|ir|m[ia]|c[sf]|i?e|[dfpt])(?:\s*[<>=≥≤]|[0-9]+\b|$)",
        f"A modifier follows its dice and has its number, as in 4d6kh3+2 or d6rr<3. Fix it, {_OR_LABEL}",
    ),
)
_START = re.compile("|".join(f"({pattern})" for pattern, _ in _STARTS))
_ROLL_INSIDE = re.compile(rf"(?:[+*×<>=≥≤]=?|\s[-/x]|\bplus\s|\bminus\s)\s*+(?:{DICE}|[0-9]++$)|(?<=\s)[0-9]*d[0-9]+\b")


def refuse_leftover(before: str, rest: str) -> None:
    """Refuses `rest`, which follows the roll `before` without a `#`, unless it can only be a label."""
    words = fold(rest).strip()
    if DECIMAL.match(words):
        raise decimal(before, rest)
    if start := _START.match(words):
        fix = next(fix for (_, fix), found in zip(_STARTS, start.groups(), strict=True) if found)
        raise DiceError(f"I can't read {quote(rest)} after {quote_end(before)}. {fix}")
    if not fold(rest[0]).isspace() and not UNIT.match(words):
        raise DiceError(
            f"I can't read {quote(rest)} after {quote_end(before)}. "
            "Use a modifier such as kh3, dl1, r1 or !, or put a space before a label."
        )
    if EDGE.match(words):
        raise DiceError(f"{quote(rest)} comes after another adv or dis. Keep one, {_OR_LABEL}")
    if inside := _ROLL_INSIDE.search(words):
        raise DiceError(
            f"{quote(inside[0])} looks like part of the roll, but it comes after the label. "
            f"Move the words to the end or into a tag such as [fire], {_OR_LABEL}"
        )
    if phrase := CHANGES_A_ROLL.search(words):
        raise DiceError(
            f"{quote(phrase[0])} would change the roll, and I can't apply it there. Put it right after what it "
            f"changes, as in 4d6 drop lowest + 1 or 2d6+1 halved fire, {_OR_LABEL}"
        )
    refuse_ability(rest, {})


def refuse_ability(label: str, names: Mapping[str, int | str]) -> None:
    """`d20 DEX` surely meant `d20+DEX`, though `d20+3 DEX save` is a label."""
    if found := _ABILITY.match(fold(label).strip()):
        word = found[1].casefold()
        if word in ABILITIES or isinstance(names.get(word), int):
            raise DiceError(f"{quote(label)} is not joined to the roll. Write +{word.upper()} to add it, {_OR_LABEL}")


def decimal(before: str, rest: str) -> DiceError:
    """The refusal of a decimal whose point is the first thing in `rest`."""
    whole = fold(before)[len(fold(before).rstrip("0123456789")) :]
    found = DECIMAL.match(whole + fold(rest).strip())
    typed = found[0] if found and len(found[0]) < 12 else "1.5"
    value = Fraction(typed)
    return DiceError(
        f"{quote(found[0] if found else rest)} is a decimal, and dice use whole numbers. "
        f"For *{typed} write *{value.numerator}/{value.denominator}."
    )
