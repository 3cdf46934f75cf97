"""How statistics are printed: their labels, their dice and their brackets."""

import re
import unicodedata
from collections.abc import Iterator

from rules.dice import range_dice
from rules.refusal import Refusal
from rules.text.spelling import tidy
from rules.text.wording import quoted

DICE = r"\d{0,3}d\d{1,3}(?:[+-]\d{0,3}d\d{1,3})*(?:[+-]\d{1,3})?"
RANGE = r"\d{1,3}-\d{1,3}(?:\+\d{1,2})?"
NUMBER_WORDS = {
    word: number
    for number, word in enumerate(
        [
            "one",
            "two",
            "three",
            "four",
            "five",
            "six",
            "seven",
            "eight",
            "nine",
            "ten",
            "eleven",
            "twelve",
            "thirteen",
            "fourteen",
            "fifteen",
            "sixteen",
            "seventeen",
            "eighteen",
            "nineteen",
            "twenty",
        ],
        1,
    )
}
SCORES = {
    "STR": "strength",
    "DEX": "dexterity",
    "CON": "constitution",
    "INT": "intelligence",
    "WIS": "wisdom",
    "CHA": "charisma",
    "WIL": "will(?:power)?",
}

# Each figure's labels, and what its value starts with. After a colon, a value may start with anything.
_NUMBER = r"[+<-]?\.?\d"
_FIGURES = {
    "special": (r"special(?: (?:attacks?|defen[cs]es?|abilities))?|(?-i:S[ADPQ])|notes?|reminder|traits?", r"\S"),
    "hit dice": (r"hd|hit[ _]?di(?:ce|e)", r"\S"),
    "hit points": (r"hps?|hit[ _]?points?|hits(?= ?:? ?\d)", rf"d?{_NUMBER}"),
    "ascending armor class": (r"aac|ascending ac|defen[cs]e|def", _NUMBER),
    "descending armor class": (r"dac|descending ac", _NUMBER),
    "armor class": (r"ac|armou?r[ _]?class", r"\S"),
    "armour": (r"armou?r(?: score)?", r"\+?\d"),
    "attack bonus": (r"b?ab|bth|(?:attack|atk|hit)[ _]bonus|to[ -]hit", _NUMBER),
    "THAC0": (r"thac[0o]", _NUMBER),
    "damage": (
        r"damage(?: ?/ ?attacks?| per attack)?|dmg|dam|dg|(?-i:D(?=:| \d*[d-]\d| \d+(?: ?[,;/+]|$)| [a-z]))",
        r"d?\d|by |as |weapon|special|none|nil|poison|paraly|(?:(?<=dmg )|(?<=dam ))\S",
    ),
    "attacks": (
        r"(?:# ?|no\.? (?:of )?|number of )(?:attacks?|at[tk]?s?)|at[tk]s?|(?-i:AT)|attacks?(?= ?[:=]| [+d]?\d|$)",
        r"\S",
    ),
    "move": (r"mv|move(?:ment)?(?: rate)?|speed", r"\d|near|far|close"),
    "threat": (r"threat|ehd", r"\d"),
    **{short: (f"{short}|{full}", r"\d") for short, full in SCORES.items()},
    "other": (
        r"ml|morale|sv|saves?(?: as)?|saving throws?|(?-i:AL|NA|TT|CL(?:/XP)?|SZ|MR|LV|ST)|xp|act|init"
        r"|alignment|size|frequency"
        r"|(?:no\.?|number|#) ?(?:app(?:earing)?|enc(?:ountered)?)|treasure(?: type)?|% in lair|hoard class"
        r"|challenge level(?:/xp)?|magic resistance",
        r"\d|(?-i:[A-Z])",
    ),
}
_KINDS = list(_FIGURES)
_LABEL = re.compile(
    r"(?<![\w/#'-])(?<!\bas )(?<!\bof )(?<!\bto )(?<!\bper )(?:"
    + "|".join(rf"((?:{labels})(?![a-z])\.? ?(?:[:=] ?|(?={value})))" for labels, value in _FIGURES.values())
    + ")",
    re.IGNORECASE,
)
_HEADINGS = {kind: re.compile(labels, re.IGNORECASE) for kind, (labels, _) in _FIGURES.items()}
_SIGNS = str.maketrans(
    {"−": "-", "–": "-", "‑": "-", "—": "-", "⁄": "/", "×": "x", "’": "'", "′": "'", "|": ";", "☐": "", "□": ""}
)
_EMPHASIS = re.compile(
    r"(?<![\w*])(\*{1,3}|_{1,2})(?=[^\s*_])([^*_\n]{1,200})\1|^ *(?:#{1,6} |>+ |```\w*)", re.MULTILINE
)
_SPACED_BONUS = re.compile(r"(?<=\d) ?([+-]) ?(?=\d+(?!\d| ?x| [a-z]+ \(?\d*d\d| to hit))", re.IGNORECASE)
_NUMBER_FIRST = re.compile(
    rf"(^|[,;:(] ?)([+-]?\d[\d+/d-]*) ?(hd|hit dice|hp|hit points|ac|armou?r|damage|dmg|to hit|{'|'.join(SCORES)})"
    r"(?: each)?(?= ?(?:[,;.)]|$))",
    re.IGNORECASE,
)
_COUNTED_ATTACKS = re.compile(rf"(^|[,;:(] ?)(\d+|{'|'.join(NUMBER_WORDS)}) (?:attacks?|at[tk]s?)\b:?", re.IGNORECASE)
_HOW_OFTEN = {"once": 1, "twice": 2, "thrice": 3} | {
    f"{written} times": number for word, number in NUMBER_WORDS.items() for written in (word, number)
}
_ATTACKS_SO_OFTEN = re.compile(
    rf"\b(?:(?:it|they|he|she|each|and) )?(?:attack|hit|strike)s? ({'|'.join(_HOW_OFTEN)})(?: (?:a|per|each) round)?"
    rf"(?: with(?: (?:an?|its|their|his|her))?)?(?= (?:[a-z]+ ){{0,2}}(?:for |\()?(?:{DICE}|{RANGE}))",
    re.IGNORECASE,
)
_TWICE = [
    (re.compile(pattern, re.IGNORECASE | re.MULTILINE), plainer)
    for pattern, plainer in (
        (rf"({DICE}) twice(?: (?:a|per) round)?(?= ?(?:[,;.)]|$))", r"\1 x2"),
        (rf"({DICE}) \((\d) attacks\)", r"\1 x\2"),
        (r"(?<=[,;] )attacks twice(?: (?:a|per) round)?(?= ?(?:[,;.)]|$))", "Att 2"),
        (rf"(?<=[,;] )([a-z]{{1,20}}) \((\d)\)(?= (?:{DICE}))", r"\2 \1"),
        (rf"(?<=[,;] )(?:both|twin) (?=[a-z]{{1,20}}s \(?(?:{DICE}))", "2 "),
    )
]
_SLASHED_ATTACKS = re.compile(
    rf"(?<![\w/])([a-z]{{1,20}}(?:/[a-z]{{1,20}}){{1,9}}):? (\()?((?:{DICE}|{RANGE})(?:/(?:{DICE}|{RANGE}))+)(?(2)\))",
    re.IGNORECASE,
)
_TRAIT = "(?:undead|fearless|giant)"
_TRAIT_AFTER_A_FIGURE = re.compile(  # but not the giant of `and 1 giant`
    rf"((?<=[a-z])(?<!and)(?<!with)(?<!by)(?<!plus) [\dd+/-]{{0,40}}\d|\)) +(?={_TRAIT}(?: +{_TRAIT})* *(?:[,;.)]|$))",
    re.IGNORECASE | re.MULTILINE,
)
_PLUS_IN_BRACKETS = re.compile(rf"(?<=[a-z]) \((?:([+-]\d), ({DICE})|({DICE}), ([+-]\d))\)")
_ARMOR_IN_BRACKETS = re.compile(r"(?<=[,;] )([a-z][a-z -]{0,30}) \(([Aa]rmou?r \d)\)")
_ARMOR_CLASSES = {"unarmored": 9, "unarmoured": 9, "leather": 7, "chain": 5, "plate": 3}  # descending
_ARMOR_BY_NAME = re.compile(
    rf"\b(?:armou?r(?: class)?|ac):? (?:as|like) ({'|'.join(_ARMOR_CLASSES)})(?: ?mail| armou?r)?"
    r"((?:,| and| with| plus| ?[+&]) ?(?:a )?shield)?\b(?! ?[+-] ?\d)",
    re.IGNORECASE,
)


def plain(text: str) -> str:
    """With one spelling of each sign, and no markdown. Lines stay apart."""
    text = unicodedata.normalize("NFKC", re.sub(r"(?<=\d)(?=[½⅓¼])", " ", text).replace("″", '"')).translate(_SIGNS)
    text = "\n".join(map(tidy, text.splitlines()))
    text = re.sub(r"\b([AH])\.([CDP])\b\.?", r"\1\2", text)
    text = re.sub(rf"(?i)\b(?:{'|'.join(NUMBER_WORDS)}) \((\d+)\)", r"\1", text)  # as in "Twelve (12) orcs"
    text = re.sub(
        rf"(?<=[a-z]), ({DICE}|{RANGE}|\d{{1,3}}) (?=\([^()]*\b(?:HD|AC)\b)", r" x\1 ", text
    )  # "Orcs, 6 (HD 1"
    text = _EMPHASIS.sub(lambda marked: marked[2] or "", text)
    text = _ATTACKS_SO_OFTEN.sub(lambda told: f"Att {_HOW_OFTEN[told[1].lower()]}", text)
    for pattern, plainer in _TWICE:
        text = pattern.sub(plainer, text)
    text = "\n".join(map(_with_its_bonus_apart, text.splitlines()))
    text = _TRAIT_AFTER_A_FIGURE.sub(r"\1; ", text)
    text = _PLUS_IN_BRACKETS.sub(lambda blow: f" {blow[1] or blow[4]} ({blow[2] or blow[3]})", text)
    text = _SLASHED_ATTACKS.sub(_paired, text)
    text = _ARMOR_IN_BRACKETS.sub(r"\2, \1", text)
    text = _ARMOR_BY_NAME.sub(_as_armor_class, text)
    return "\n".join(_SPACED_BONUS.sub(_closed_up, tidy(line)) for line in text.splitlines()).strip()


def _with_its_bonus_apart(line: str) -> str:
    """`d8 +3 to hit` and `axe +3 to hit, d8`, where the line has no other such bonus."""
    if line.lower().count("to hit") != 1:
        return line
    line = re.sub(rf"(?i)\b({DICE}) ([+-]\d\d? to hit)(?=$|[,;)])", r"\1, \2", line)
    return re.sub(rf"(?i)(?<=[,;.] )([a-z]+) ([+-]\d\d? to hit), (?={DICE})", r"\2, \1 ", line)


def _paired(attacks: re.Match[str]) -> str:
    """`claw/bite 1d4/1d8`."""
    names, damages = attacks[1].split("/"), attacks[3].split("/")
    if len(names) != len(damages) or any(labels_in(f"{names[0]}: ")):
        return attacks[0]
    return " and ".join(f"{name} ({damage})" for name, damage in zip(names, damages, strict=True))


def _as_armor_class(worn: re.Match[str]) -> str:
    """`Armor as chain` is AC 5, and AC 4 with a shield."""
    return f"AC {_ARMOR_CLASSES[worn[1].lower()] - (1 if worn[2] else 0)}"


def _closed_up(sign: re.Match[str]) -> str:
    """`3 + 1` is a sum, but in `Att 1 +3` the bonus stands alone."""
    stands_alone = sign[0] == f" {sign[1]}" and not re.search(r"(?i)(?:d|hd:? ?)\d+$", sign.string[: sign.start()][-8:])
    return sign[0] if stands_alone else sign[1]


def label_first(text: str) -> str:
    """`4 HP, 2 attacks` becomes `HP 4, Att 2`."""
    return _COUNTED_ATTACKS.sub(r"\1Att \2", _NUMBER_FIRST.sub(r"\1\3 \2", text))


def labels_in(text: str) -> Iterator[tuple[str, re.Match[str]]]:
    """Each figure that is labelled outside brackets."""
    for label in _LABEL.finditer(masked(text)):
        yield _KINDS[(label.lastindex or 1) - 1], label


def figure_headed(heading: str) -> str:
    """The figure in a spreadsheet's column."""
    words = re.sub(r" ?[(\[].*|[.:]$", "", heading)
    return next((kind for kind, labels in _HEADINGS.items() if labels.fullmatch(words)), "other")


def masked(text: str) -> str:
    """The same length, with all that is inside brackets blanked out."""
    kept, depth = [], 0
    for piece in re.split(r"([()\[\]])", text):
        if piece in (")", "]"):
            depth = max(0, depth - 1)
        kept.append("\0" * len(piece) if depth else piece)
        if piece in ("(", "["):
            depth += 1
    return "".join(kept)


def split_outside(text: str, separator: str) -> list[str]:
    """The parts between the separators that are outside brackets."""
    cuts = [place for cut in re.finditer(separator, masked(text), re.IGNORECASE) for place in cut.span()]
    ends = [0, *cuts, len(text)]
    return [part for start, end in zip(ends[::2], ends[1::2], strict=True) if (part := text[start:end].strip())]


def as_dice(printed: str) -> str:
    """`2-5` is 1d4+1, and `D6` is 1d6."""
    dice = printed.lower()
    if span := re.fullmatch(r"(\d+)-(\d+)(?:\+(\d+))?", dice):
        bonus = int(span[3] or 0)
        dice = range_dice(int(span[1]) + bonus, int(span[2]) + bonus) or ""
        if not dice:
            raise Refusal(f"No dice give {quoted(printed)}.")
    return f"1{dice}" if dice.startswith("d") else dice


def unreadable(what: str, printed: str, example: str) -> Refusal:
    return Refusal(f"I can't read {quoted(printed)} as {what}. Write it like {example}.")
