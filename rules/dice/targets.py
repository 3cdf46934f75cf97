"""A target in words: `DC 15`, `vs AC 14`, `7+`, `8 or less`."""

import re

from rules.dice import limits
from rules.dice.errors import DiceError, quote
from rules.dice.scanner import EDGE_WORD
from rules.dice.tree import Chain, Comparison, Dice, Group, Negate, Node, Number, Tagged

UNARMORED = 10  # a lower AC is probably one that counts down

_VS = r"(?:vs\.?|versus|against|target|tn|need(?:s|ing)?)"
_UNCLEAR = r"(?:under|over|below|above|(?:to\s++)?beats?)"
TARGET = re.compile(
    r"(?:,?\s*+(?P<bracket>\()|,\s*+|\s++)"
    rf"(?:(?P<vs>{_VS})\s*+(?:an?\s++)?|(?P<unclear>{_UNCLEAR})\s++)?"
    r"(?:(?P<kind>dc|ac)[\s:]*+)?(?P<number>[0-9]++)"
    r"(?:(?P<up>\+(?!\s*+[0-9(]|\w)|\s++or\s++(?:more|higher|better|over|above))"
    r"|(?P<down>\s++or\s++(?:less|lower|under|below)))?"
    r"(?(bracket)\s*+\))(?![\w%]|[.,][0-9])"
)


def find(text: str, roll: Node | None) -> re.Match[str] | None:
    """The target in `text`, which follows `roll`. None stands for a roll whose names are not yet known."""
    on_d20 = roll is None or _has_d20(roll)  # on other dice, low may be good, or the DC is that of the victim's save
    for found in TARGET.finditer(text):
        is_last = not EDGE_WORD.sub("", text[found.end() :]).strip()  # `vs 3 goblins` is no target
        if found["unclear"]:
            if is_last:
                raise DiceError(
                    f"{quote(found[0])} doesn't say whether {found['number']} itself succeeds. "
                    "Compare with >=, >, <= or <, or put # before a label."
                )
        elif found["up"] or found["down"]:
            if is_last or not found.start():
                return found
        elif on_d20 and (found["kind"] or (found["vs"] and is_last)):
            return found
    return None


def comparison(found: re.Match[str]) -> Comparison:
    number = limits.number(found["number"])
    if found["kind"] == "ac" and number < UNARMORED:
        raise DiceError(f"{quote(found[0])} may be an AC that counts down. Give the total that hits, as in d20 >= 14.")
    return Comparison("≤" if found["down"] else "≥", Number(number, found["number"]))


def _has_d20(node: Node) -> bool:
    if isinstance(node, Chain):
        return _has_d20(node.first) or any(_has_d20(term) for _, term in node.rest)
    if isinstance(node, Group):
        return any(map(_has_d20, node.items))
    if isinstance(node, Negate | Tagged):
        return _has_d20(node.operand)
    return isinstance(node, Dice) and node.die.sides == 20
