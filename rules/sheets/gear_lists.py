"""Reads a line of gear as a sheet has it."""

import re

from rules.engine.written import NOTHING, Written, names_in
from rules.equipment.figures import DEFENCE
from rules.equipment.gear import THINGS, Shop, is_clothing, main_words
from rules.equipment.gear import WORDS as GEAR_WORDS
from rules.equipment.goods_list import Goods, read_goods
from rules.equipment.items import WORN
from rules.equipment.list_parts import MONEY, is_money, number_in, split_goods
from rules.equipment.phrasing.patterns import Rewrite
from rules.model import MAX_NAME_LENGTH
from rules.refusal import Refusal
from rules.sheets.vocabulary import WORDS, is_elsewhere, is_remark, without_brackets
from rules.text.spelling import fold, stem

MAX_WORDS_IN_A_NAME = 5
DICE = r"\d?d\d{1,3}(?:[+-]\d{1,3})?"

_NUMBER = r"(?:\d{1,3}|two|three|four|five|six|seven|eight|nine|ten|twelve)"
_MEASURE = rf"(?:{'|'.join(WORDS.measures)})s?"
_ENDS = r"(?=\s?[;(]|,(?!\d)|$)"
_WEIGHT = r"(?:\d+ )?\d+(?:[./]\d+)? ?(?:st|stone|lbs?|pounds?)\b\.?|\d/\d|negligible"
_PARTICIPLE = r"(?:[a-z]+ed|worn|broken|gone|lost|empty|full|taken|found|made|stolen|given|bought|won)"
_TO_HAND = (
    r"on (?:her|him|me|them|hand)|left(?: over)?(?: after \w+)?|remaining|carried|to \w+ name|now"
    r"|in (?:\w+ )?(?:pouch|purse|pocket|boot)"
)
_SOMEWHERE = r"(?:left )?(?:on|in|at) (?:the|my|his|her) \w+|on back|on mule|at home"
_OUTSIDE = r"(?![^(\[]*[)\]])"  # of brackets
_NAME = r"(^|[,;] )([^\d,;()]+?)"
_AFTER_A_NAME = r"(?:,| [-–—]|:)"
_FIGURE_LAST = re.compile(r"(?i)([^,;()\[\]\d]{0,80}[^\W\dx])(?:(?<!armor)(?<!armour)|:| [-–—]) (\d)(?=[,;]|$| [(\[])")
_PREPOSITIONS = "".join(
    f"(?<!{word} )" for word in ("of", "and", "with", "half", "for", "in", "on", "from", "by", "to")
)


def _as_a_pair(words: re.Match[str]) -> str:
    """`flint & steel` is one thing."""
    pair = f"{words[1]} and {words[2]}"
    return pair if fold(pair) in GEAR_WORDS.pairs else words[0]


def _some_silver(entry: re.Match[str]) -> str:
    """`12 arrows (4 silver)`."""
    whole, silver = number_in(entry[1]), number_in(entry[3])
    return f"{whole - silver} {entry[2]}, {silver} silver {entry[2]}" if silver < whole else entry[0]


def _as_a_count(number: re.Match[str]) -> str:
    """That of `opal 50` may be its value, and `key to room 12` is one key."""
    word = fold(number.string[: number.start()][-20:]).rpartition(" ")[2]
    is_a_value = len(number[1]) > 1 and word in GEAR_WORDS.treasure
    return number[0] if is_a_value or word in ("room", "level", "cell", "door", "range") else f" x{number[1]}"


# Each of these turns a way of writing an entry into the one that a list of goods has.
_SPELLINGS: list[Rewrite] = [
    (r" (?:lol|haha)$|(?<=, )containing |(?<=,) ,", ""),
    (r"\bwk(s?)\b", r"week\1"),
    (r"\b(\w+) [&+n] (\w+)\b", _as_a_pair),
    (r"\b(scroll|potion|wand): (?=[^\W\d])", r"\1 of "),
    (rf"\bquiver (?:of|with|w/) ?(\d+){_ENDS}", r"quiver (\1)"),
    (rf"(?<=[a-z]) plus (\d){_ENDS}", r" +\1"),
    (r"\bten[ -]foot\b", "10-foot"),
    (r"(?<=[^\W\d])\*(?=\d)", " x"),
    (rf"(?:\t| [-–—] |: | )(?:{_WEIGHT}){_ENDS}|\t[-–—]$", ""),  # the bot has its own weights
]
_COLUMNS: list[Rewrite] = [
    (r"^([^\d,;()\t]+)\s[x×] ?(\d+)(?=(?:\s[-–—])?\s(?:\d+ ?[gsc]p$|[+-]\d))", r"\2 \1"),
    (r"^(\d{1,3})\t(?=\D)", r"\1 "),
    (r"\s([+-]\d\d?)\t(\d*d\d\S*)$", r" (\1 to hit, \2)"),
    (r"\t(?=[x×(]|\d*d\d|\d{1,3}(?:$|\t))", " "),
    (r"^([^,\t]*)\t(?=\d+ ?[gsc]p$)", r"\1 "),  # its price
]
_SEPARATORS: list[Rewrite] = [
    (r"^[^,]+(?: - [^,]+){3,}$", lambda line: line[0].replace(" - ", ", ")),
    (rf"(?: [•·/|+&n] |\t|\|){_OUTSIDE}(?!\d$)|,? (?:along with|as well as|together with) |, plus ", ", "),
    (rf"(?<=[^\W\d]{{3}}|..\))/(?=[^\W\d]{{3}}){_OUTSIDE}", ", "),
    (r" w/? ?(?=\d)| w/ ", " with "),
    (r"(?<=lantern)(?: with |, | \()(\d+) (?:oils?|flasks?(?: (?:of )?oil)?)\)?(?=[,;]|$)", r", \1 oil"),
    (r"\b((?:back)?pack|sack|bag|satchel|quiver)(?::| [-–—]) (?=\d+ [a-z]{3})", r"\1, "),
    (
        r"\b((?:back)?pack|sack|satchel) (?:with|containing) "
        r"(?=(?:an? |\d+ )?(?:rope|lantern|tinderbox|waterskin|candles)\b)",
        r"\1, ",
    ),
    (r"(s \(\d\d?\)) (?=(?:lantern|rope|tinderbox|oil|rations|torches|waterskin|backpack)\b)", r"\1, "),
    (r" =$", ""),  # before the armor class that it comes to
    (
        r"\b((?:back)?pack|sack|bag|satchel) [(\[]((?=[^()\[\]]*(?:\d [a-z]|rope))[^()\[\]]+,[^()\[\]]+)[)\]]",
        r"\1, \2",
    ),
    (rf"\b(pouch|purse|sack|bag(?: of holding)?|satchel) \(({MONEY}, [^()]+)\)", r"\1, \2"),
    (r" with (?=\d+ (?:\w+ )?(?:arrows|bolts|quarrels|bullets|stones)\b)", ", "),
    (r" \((?:(\d+ (?:arrows|bolts|quarrels|bullets|stones))|(arrows|bolts|quarrels): (\d+))\)", r", \1\3 \2"),
    (rf"(?<=\w) {_PREPOSITIONS}(?=an? (?!dozen|couple|few|pair|week|day)){_OUTSIDE}", ", "),
    (rf"(?:(?<![^\W\d] )|(?<=and ))\b(?:his|her|my|their|some) (?!\w+['’]s){_OUTSIDE}", ""),
]
_STATISTICS: list[Rewrite] = [
    (rf"(?<=[a-z]) (?:dmg|damage):? ({DICE}){_ENDS}{_OUTSIDE}", r" (dmg \1)"),
    (rf"(?<=[a-z]) (range \d+(?: ?ft|')?){_ENDS}{_OUTSIDE}", r" (\1)"),
    (rf"(?<=[a-z] )({DICE}) (?=(?:[a-z]+ ){{1,2}}{DICE}(?:$|[ ,;]))(?!or |vs |and ){_OUTSIDE}", r"\1, "),
    (rf"(?<=[a-z]) ({DICE}) (bulky|heavy|light|ranged|thrown|reach|two[ -]handed){_ENDS}{_OUTSIDE}", r" (\1) (\2)"),
    (rf"(?<=[\w)]), ([+-]\d\d? to hit|(?:(?:dmg|damage) )?{DICE}(?: (?:dmg|damage))?)(?=[,;]|$){_OUTSIDE}", r" (\1)"),
    (rf"(?<=[^\W_]) ({DICE}){_ENDS}{_OUTSIDE}", r" (\1)"),  # its damage, and not how many there are
    (r"\(arm (\d)\)|\((\d) armou?r\)", r"(armour \1\2)"),
    (rf",? ((?:armou?r(?: score)?|(?-i:AS)) \d)(?!\w|,\d{{3}}| [gsc]p\b){_OUTSIDE}", r" (\1)"),
]
_COUNTS: list[Rewrite] = [
    (r"(?:^|(?<=, ))(?:about |~ ?)(?=\d)|(?<=\d)ish\b|(?<=s )~(?=\d)", ""),
    (r"(?<![\d/])(\d{1,3})(?: of \d{1,3}|(?<=\d\d)/\d\d)(?= [a-z]+s\b|\)|,|$)", r"\1"),  # what is left
    (rf"\ba (?:couple|brace) of ([^,;(]+?)(?: \(2\))?{_ENDS}", r"2 \1"),
    (r"(?: x?\d+)?, (?:used|burnt|burned|ate|lost) \d+, (\d+ left)", r", \1"),
    (r"(^|, )\d+ ([a-z ]+s) \((\d+) (?:left|remaining)\)", r"\1\3 \2"),
    (r"(?: x?\d+)? \([^()]*, (\d+) left\)", r" (\1)"),
    (r" \((?:was|had|of|out of|from|started with) \d+\)", ""),
    (rf"{_AFTER_A_NAME} (\d+ (?:days?|weeks?)(?:['’]? worth)?){_ENDS}", r" (\1)"),
    (rf"{_NAME}(?<=s)(?:{_AFTER_A_NAME} | \()({_NUMBER})(?<!\d)\)?(?=[,;]|$)", r"\1\3 \2"),  # `Hand axes, two`
    (rf"^([^\d,;()]+), ({_NUMBER}) {_MEASURE}$", r"\2 \1"),  # in a longer list, the vials may be a thing too
    (
        rf"{_NAME}(?: [-–—]|:|,(?= \w+ (?:left|rem)))? \(?({_NUMBER}) (?:{_MEASURE}|left|remaining)\)?{_ENDS}",
        r"\1\3 \2",
    ),
    (rf"(?<=[^\W\d])(?<!\sx)(?<!qty){_AFTER_A_NAME}? (\d{{1,3}}){_ENDS}{_OUTSIDE}", _as_a_count),
]
_COINS: list[Rewrite] = [
    (r"\b(dagger|arrow|bolt|quarrel|bullet)s? x(\d+)(?= \(\w+ silver)", r"\2 \1s"),
    (
        rf"\b({_NUMBER}) (dagger|arrow|bolt|quarrel|bullet)s \(({_NUMBER}|one) (?:are |is )?silver(?:ed)?\)",
        _some_silver,
    ),
    (r"\b(\d+ (?:copper|silver))s\b", r"\1"),
    (rf"(?:^(?:left(?: over)?:?|with|has|only|just|purse)|\bpurse (?:with|of|holding)) (?={MONEY})", ""),
    (rf"\b({MONEY}) (?:{_TO_HAND}){_ENDS}", r"\1"),
    (rf"(?<=[\d ])([gsc]p)(?: ?/ ?| )(?={MONEY})", r"\1, "),
    # What a pouch holds is not its price.
    (rf"\b(pouch|purse)(?: \(({MONEY}(?:, {MONEY}){{0,2}})\)| (?:with|of|holding) ({MONEY}))", r"\1, \2\3"),
    (rf"(?:^|(?<=, ))(sack|bag) (?:with|holding) ({MONEY}){_ENDS}", r"\1, \2"),
]
_REMARKS: list[Rewrite] = [
    (
        rf"(?<=[a-z]{{3}})(?<!gold)(?<!silver) ({_SOMEWHERE})(?=[,;]|$){_OUTSIDE}",
        r" (\1)",
    ),
    (rf"(?<=[\w)])(?:, | \(| [-–—] )secretly ([^,;()]+)\)?{_OUTSIDE}", r" (secret: \1)"),
    (
        rf"(?<=[a-z)])(?<![\d ][gsc]p), ((?:{'|'.join(GEAR_WORDS.begin_remarks)}) [^,;()]+)(?=[,;]|$){_OUTSIDE}",
        r" (\1)",
    ),
    (r", ((?:his|her|my) \w+['’]s)(?=[,;]|$)", r" (\1)"),
    (r', [“"]([^“”"]+)[”"]$', r" (\1)"),
    (r"^([^,;]*[\w)]) [-–—] ([^\W\d][^;()]*)$", r"\1 (\2)"),
    (r"(?<=[\w)]) [-–—] ([^\W\d][^,;()]*)", r" (\1)"),
    (rf"(?<=[\w)]), ({_PARTICIPLE}(?: (?:with|by|in|on|to|from|at)\b[^,;()]*)?)(?=[,;]|$){_OUTSIDE}", r" (\1)"),
]
_PLAINER = [
    (re.compile(pattern, re.IGNORECASE), plain)
    for pattern, plain in (*_SPELLINGS, *_COLUMNS, *_SEPARATORS, *_STATISTICS, *_COUNTS, *_COINS, *_REMARKS)
]


def no_dice(_count: int, _sides: int) -> list[int]:
    raise Refusal("A sheet's amounts are numbers, not dice.")


def names_a_thing(text: str, shop: Shop) -> bool:
    """Whether its main word is one that gear has: `3 rat traps`, `Sword +1`."""
    text = re.sub(rf"(?i) \+\d (?:{DEFENCE}|to hit)$", "", text)
    words = [word for word in main_words(without_brackets(text)) if word != "x"]
    if not 0 < len(words) <= MAX_WORDS_IN_A_NAME or is_remark(text) or max(map(len, words)) > 20:
        return False
    if len(words) > 3 and {*words[1:]} & {"the", "a", "an"}:  # a clause
        return False
    name = " ".join(words)
    return stem(words[-1]) in THINGS or bool(shop.listed(name) or shop.item_called(name[-MAX_NAME_LENGTH:]).base)


def looks_like_gear(text: str, shop: Shop) -> bool:
    """For a line with no label: at least half of it is things or coins."""
    try:
        entries = split_goods(_as_a_list(text), lambda name: bool(shop.listed(name)))
    except Refusal:
        return False
    heading = re.match(r"([^\d:(]+):", text)
    if heading and (is_elsewhere(heading[1]) or not names_a_thing(heading[1].rpartition(",")[2], shop)):
        return False
    if len(shop.run_of(text)) > 2:
        return True
    if any(re.search(r":(?! ?\d)", without_brackets(entry)) for entry in entries) or is_remark(entries[0]):
        return False
    return 2 * sum(is_money(entry) or names_a_thing(entry, shop) for entry in entries) >= len(entries)


def _as_a_list(text: str, *, with_weights: bool = False) -> str:
    text = text.strip(". ")
    if with_weights:
        text = re.sub(r"(?<![,xX×])(?:\s|\s[-–—]\s)\d+(?:\.\d+)?$", "", text)
    for pattern, plain in _PLAINER:
        text = pattern.sub(plain, text)
    return text


def _with_its_armor(entry: re.Match[str], shop: Shop) -> str:
    """`Breastplate (3)` or `breastplate 3` is one breastplate."""
    name, armored = entry[1].strip()[-MAX_NAME_LENGTH:], f"{entry[1]} (armour {entry[2]})"
    if is_clothing(name) and not shop.priced:  # where armor is priced, it is listed, and a cloak is a cloak
        return armored
    if not names_a_thing(name, shop) or name.endswith("s"):
        return entry[0]
    item = shop.item_called(name)
    is_its_count = entry[2] == "1" and item.armor and item.name == item.base
    return armored if item.kind in WORN and not is_its_count else entry[0]


def goods_in(text: str, written: Written, shop: Shop) -> list[Goods]:
    """A part that can't be read goes to the notes, and doesn't take the rest with it."""
    if not written.is_printed:
        if (scroll := re.fullmatch(r"(?i)scroll: (.+,.+)", text)) and {*map(fold, names_in(scroll[1]))} <= shop.spells:
            text = f"scroll ({scroll[1]})"
        if not written.gives_weights:
            text = _FIGURE_LAST.sub(lambda entry: _with_its_armor(entry, shop), text)
        text = _as_a_list(text, with_weights=written.gives_weights)
        text = re.sub(r"([^,;()\[\]]+) [(\[](\d)[)\]]", lambda entry: _with_its_armor(entry, shop), text)
    if fold(text).startswith("none yet") or fold(text) in NOTHING:
        return []
    try:
        return [read_goods(text, shop, no_dice, on_sheet=True)]
    except Refusal:
        parts = split_goods(text, lambda name: bool(shop.listed(name))) if names_in(text) else []
    found = []
    for part in parts:
        try:
            found.append(read_goods(part, shop, no_dice, on_sheet=True))
        except Refusal as refusal:
            written.set_aside("gear", part, refusal)
    return found
