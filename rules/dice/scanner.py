"""The words of the notation, as patterns over folded text. What a word means depends on where it stands."""

import re
from string import ascii_lowercase, ascii_uppercase

from rules.dice.tree import Operator, Relation

ABILITIES = frozenset(
    {"str", "dex", "con", "int", "wis", "cha", "wil"}
    | {"strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma", "will", "willpower"}
)
OPERATORS: dict[str, Operator] = {"+": "+", "-": "-", "*": "×", "x": "×", "×": "×", "/": "/", "//": "/", "%": "%"}
OPERATORS |= {"plus": "+", "minus": "-", "times": "×", "multiplied by": "×", "divided by": "/"}
RELATIONS: dict[str, Relation] = {">=": "≥", "≥": "≥", ">": ">", "<=": "≤", "≤": "≤", "<": "<", "=": "=", "==": "="}

_FOLDS = str.maketrans(
    {chr(code + 0xFEE0): chr(code).lower() for code in range(0x21, 0x7F)}  # full-width forms
    | dict(zip(ascii_uppercase, ascii_lowercase, strict=True))
    | dict.fromkeys("−‐‑‒–—―﹣➖", "-")
    | dict.fromkeys("✕✖⨯", "×")
    | dict.fromkeys("∗·⋅", "*")
    | dict.fromkeys("÷∕⁄➗", "/")
    | dict.fromkeys("\u200b\u200e\u200f\u2060\ufe0f\ufeff", " ")  # invisible, and often pasted
    | {"➕": "+", "≧": "≥", "⩾": "≥", "≦": "≤", "⩽": "≤"}
)


def fold(text: str) -> str:
    """`２D6−1` becomes `2d6-1`. The length never changes, so a place in one is the same place in the other."""
    return text.lower() if text.isascii() else text.translate(_FOLDS)


_N = r"[0-9]++"
_WHOLE = rf"[1-9][0-9]{{0,2}}+(?:,[0-9]{{3}}(?![0-9]))++|{_N}"  # 1,000 too
_IN_WORD = r"[\w\u0300-\u036f\u0900-\u0e4e]"  # \w leaves out accents and vowel signs
_NAME = rf"[^\W\d]{_IN_WORD}*+"
RELATION_SIGN = r"(?:[<>=]=?+|[≥≤])"
_EDGE = rf"(?:adv(?:antaged?)?|dis(?:advantaged?)?)(?!{_IN_WORD}|['’])"
_WORD_END = rf"(?:(?!{_IN_WORD}|['’])|(?=x[\s0-9(]|{_EDGE}))"

_SELECT = rf"[kdp][hl](?:\s*+{_N})?+|[kd]\s*+{_N}"
_MODIFIER = (
    rf"{_SELECT}|m[ia]\s*+{_N}|(?:r[ro]?|t){RELATION_SIGN}?\s*+{_N}"
    rf"|i?e(?:{RELATION_SIGN}?\s*+{_N}|(?!{RELATION_SIGN}))|!(?:{RELATION_SIGN}\s*+{_N}|{_N}|(?!!|{RELATION_SIGN}))"
)
_ONLY_ARITHMETIC = rf"(?:\s*+(?:[-+*/%x×]|{RELATION_SIGN})\s*+[0-9]*+d?[0-9]*+(?<=[0-9])!?)++\s*+(?:[;#]|$)"
_BANG_LABEL = rf"!(?!{_ONLY_ARITHMETIC})\s++[^\s;),]"


def _run_of(modifier: str) -> str:
    """Modifiers that touch, then whole words of them. After a space, `d4`, `!=` and `! why` are something else."""
    return rf"(?:{modifier})*+(?:\s++(?!d\s*+[0-9]|!=|{_BANG_LABEL})(?:{modifier})++{_WORD_END})*+"


_SIDES = rf"{_N}|%|f(?=(?:{_MODIFIER})*+{_WORD_END})"
DICE = rf"(?:{_N}\s*+)?d\s*+(?:{_SIDES})"
_OPERATOR = (
    rf"//|[-+*/%×]|(?<!\s)x(?!p\b)|x(?![^\W\d])|x(?={DICE})"  # after a space, `xp` is a word
    rf"|(?:plus|minus)\b|(?:times|(?:multipli|divid)ed by)(?=\s++(?!{DICE})[0-9])"  # `3 times d6` may be a repeat
)

TERM = re.compile(
    rf"([-+\s]*+)(?:(?:({_N})\s*+)?d\s*+({_SIDES})({_run_of(_MODIFIER)})|({_WHOLE})"
    rf"|(max|min)\s*+\(|({_NAME})|\()"
)  # signs, then: count, sides and modifiers; a number; a function; a name; or a bracket
_SAID_EDGE = rf"(?:,\s*+)?(?:(?:with|at|w/)\s*+)?{_EDGE}"
_ANY_EDGE = rf"{_SAID_EDGE}|[(\[]\s*+{_SAID_EDGE}\s*+[)\]]"
AFTER_TERM = re.compile(rf"\s*+(?:({_OPERATOR})|({_ANY_EDGE})|\[([^\[\]]*+)\])")  # an operator, advantage or a tag
RANGE_END = re.compile(rf"(?:\s*+-|\s++to\s)\s*+(?!{DICE})((?>{_WHOLE}))(?!\.[0-9])")
_BONUS = rf"[-+]\s*+(?!{DICE})(?:{_N}|(?:{'|'.join(sorted(ABILITIES))})\b)"
IMPLIES_D20 = re.compile(
    rf"\s*+(?:{_EDGE}(?!\s*+{DICE})|(?:{_BONUS}\s*+(?:\[[^\[\]]*+\]\s*+)*+)++(?!{_OPERATOR}|[.,][0-9]))"
)  # `adv`, `dis+5` and `+5`, but not `-5/2` or `-1+d6`
PLAIN_START = re.compile(r"\(*+[0-9]*+d[0-9]")  # most rolls: dice at once, so no count, chance, bonus or macro
NEXT_ROLL = re.compile(rf",\s*+(?={DICE})")
END_OF_WORDS = re.compile(rf"[;#]|\s!\s|{NEXT_ROLL.pattern}")
UNIT = re.compile(r"(?:[cseg]p|pp|xp|hp|ft)\b")
AFTER_ITEM = re.compile(rf"\s*+(?:,|\)({_run_of(_SELECT)}))")
MODIFIER = re.compile(rf"(?={_MODIFIER})([kdp][hl]|r[ro]|m[ia]|ie|.)({RELATION_SIGN})?\s*+({_N})?")
REPEAT = re.compile(rf"({_N})(?:(#)|\s*+[x×](?![^\W\d])|x(?!p\b)|\s*+[x×#]\s*+(?={DICE}|\()|\s*+×|\s++(?=[0-9(]))")
COUNT_OF_NAME = re.compile(rf"({_N})\s++(?!{DICE}|{_OPERATOR})(?=({_NAME}))")
NAME_ALONE = re.compile(rf"\s*+(?!{DICE}|m(?:ax|in)\s*+\()({_NAME})(?!(?:\s*+(?:{_ANY_EDGE}))?\s*+(?:{_OPERATOR}|\[))")
SCORES = re.compile(r"[x×]\s*+0*+[46](?![0-9])")
EDGE = re.compile(rf"\s*+({_ANY_EDGE})")
EDGE_WORD = re.compile(rf"(?<!\w){_EDGE}")
RELATION = re.compile(rf"\s*+({RELATION_SIGN})")
LABEL_MARK = re.compile(r"\s*+(?:#|!(?=\s))")
DECIMAL = re.compile(r"[0-9]*\.[0-9]+")
NAME = re.compile(rf"(?!{DICE}){_NAME}")
OPERATOR_WORD = re.compile(rf"(?:{_MODIFIER})++|{_EDGE}|x[0-9]*|x{DICE}|d|plus|minus|times|vs")
MODIFIER_WORD = re.compile(rf"(?:{_MODIFIER})++{_WORD_END}")
