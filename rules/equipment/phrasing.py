"""Turns the other ways of saying how many there are into those that a list of goods has."""

import re
from collections.abc import Callable

from rules.equipment.gear import WORDS, one_of
from rules.equipment.list_parts import MONEY, NUMBER_WORDS, QUOTED, number_in
from rules.text.numbers import ORDINALS
from rules.text.spelling import fold, stem

_WORD = "|".join(word for word in NUMBER_WORDS if word.isalpha())
_TENS = "|".join(word for word, number in NUMBER_WORDS.items() if number >= 20 and number % 10 == 0)
_ONES = "|".join(word for word, number in NUMBER_WORDS.items() if number < 10 and len(word) > 2)
_START = r"(?:^|(?<=[,;] )|(?<= and ))"
_ENDS = r"(?= ?(?:[,;(]|$))"
_COIN = r"(?:[gsc]p\b|(?:gold|silver|copper)(?: pieces| coins|$|[,;]))"
_LOTS = "(?:hundred|thousand)"
_REMARK = rf"(?!padded|banded)(?:[a-z]{{3,}}[^\We]ed|worn|{'|'.join([*WORDS.remarks, *WORDS.describing])})"
_FOOD = r"(?:iron |trail )?(?:rations?|food|provisions)"
_FARE = r"(?:pork|beef|meat|jerky|fish|sausages?|bread|biscuits?|hard ?tack|cheese|oats|fruit)"
_SHOT = "(?:arrows|bolts|quarrels)"
_SUPPLIES = (
    r"(?:torch(?:es)?|(?:iron |trail )?rations?|ropes?|(?:iron )?spikes?|candles?|oil|flasks?|potions?)"  # never +1
)
TALLY = re.compile(  # what is left, and out of how many
    rf"(?i)\b({_SHOT}|torches|rations|spikes|candles|oil|flasks|potions|bullets|stones|shot):?\s+"
    r"\(?([1-9]\d?)/([1-9]\d?)\)?(?=\s*(?:[,;.]|$))"
)
_SORTED = "sword|crossbow|bow|sack|holy symbol|mirror|axe|dagger|arrows?"
_SORT = "short|long|light|heavy|large|small|silver|wooden|steel|hand|battle|composite"
_HOLDER = f"(?:{'|'.join(WORDS.holders)})"
_TREASURE = "|".join(f"{word[:-1]}ies" if word.endswith("y") else f"{word}s" for word in WORDS.treasure)
_HOLDS = "with|of|holding|holds|containing|contains|has|full of|filled with"
_POUNDS = r"\d+(?:\.\d+)? ?(?:lbs?|pounds?)\b"
_FEET = r"(\d{2,4}) ?(?:['’]|ft\.?|feet|foot)"
BOOK = r" (?:spell ?)?book(?=s?\b(?! ?[:(]))s?"
_BOOKS_BY_LEVEL = re.compile(
    rf"(?i)\b((?:[1-6](?:st|nd|rd|th)?(?:, | and | & |/))*[1-6](?:st|nd|rd|th))[ -](?:level|lvl){BOOK}"
)


def _priced_each(found: re.Match[str]) -> str:
    """`6 furs at 10 sp a fur`, but not `a guide at 1 sp a day`."""
    words = ["piece", "one", "item", *re.findall(r"[a-z]+", fold(found.string[: found.start()]))]
    return f"{found[1]} each" if stem(found[2] or "one") in map(stem, words) else found[0]


def _in_figures(amount: re.Match[str]) -> str:
    """`two hundred and fifty`."""
    thousands = rest = 0
    for word in re.split(r"(?: and)?[ -]", fold(amount[0])):
        if word == "thousand":
            thousands, rest = rest * 1000, 0
        else:
            rest = rest * 100 if word == "hundred" else rest + number_in(word)
    return str(thousands + rest)


def _counted_last(found: re.Match[str]) -> str:
    """`candles 5`. But `pearls 50` may be a value, `bracers 2` armor, and a spell's number is its Power."""
    is_a_value = len(found[2]) > 1 and stem(found[1]) in map(stem, WORDS.treasure)
    is_a_spell = re.search(r"(?i)\b(?:pow|p\d|arcanum)", found.string[: found.start()])
    return found[0] if is_a_value or is_a_spell or fold(found[1]) in WORDS.plurals else f"{found[1]} x{found[2]}"


def _with_its_shot(found: re.Match[str]) -> str:
    """Nobody has twenty bows."""
    shot = {"crossbow": "quarrels", "sling": "sling bullets"}.get(found[1].lower(), "arrows")
    return f"{found[1]}, {found[2]} {shot}"


def _some_lit(torches: re.Match[str]) -> str:
    """`3 torches (1 lit)`."""
    count, lit = number_in(torches[1] or torches[2]), number_in(torches[3])
    return f"{count - lit} torches, {lit} torches (lit)" if count > lit else f"{count} torches (lit)"


def _by_sort(found: re.Match[str]) -> str:
    """`5 gems (2 at 50 gp, 3 at 10 gp)`, or `2 potions (1 healing, 1 blue)`."""
    sorts = [entry.split(" ", 1) for entry in found[3].split(", ")]
    if sum(int(count) for count, _ in sorts) != int(found[1]):
        return found[0]
    things = []
    for count, sort in sorts:
        value = re.fullmatch(rf"(?i)(?:at|@|worth|x) ?({MONEY})(?: each)?", sort)
        if not (value or re.fullmatch(r"(?i)(?!(?:un)?lit|left|used|spent|lost|gone|[gsc]p)[a-z]+", sort)):
            return found[0]
        name = one_of(found[2]) if count == "1" else found[2]
        things.append(f"{count} {name} ({value[1]} each)" if value else f"{count} {sort} {name}")
    return ", ".join(things)


def _one_of_each_value(found: re.Match[str]) -> str:
    """`3 gems worth 10 gp, 50 gp and 100 gp`, or `2 gems (10/100 gp)`."""
    values = re.split(r",? and |, | & | ?/ ?", found[3])
    values = [f"{value} {found[3][-2:]}" if value.isdecimal() else value for value in values]
    return ", ".join(f"{one_of(found[2])} ({value})" for value in values) if len(values) == int(found[1]) else found[0]


def _as_many_as_values(found: re.Match[str]) -> str:
    """`gems: 50 gp, 100 gp`."""
    return f"{(found[1] or '').strip() or len(re.split(', | and ', found[3]))} {found[2]} ({found[3]})"


def _with_all_their_coins(found: re.Match[str]) -> str:
    """`3 sacks of 500 cp each`."""
    return f"{found[1]} {found[2]} and {int(found[1]) * int(found[3].replace(',', ''))} {found[4]}"


def _as_a_note(remarks: re.Match[str]) -> str:
    """`comb, engraved`. In `2 potions: red, blue`, each is a thing."""
    return remarks[0] if ":" in remarks.string[: remarks.start()] else f" ({remarks[1].replace(', ', ') (')})"


def _one_of_each(found: re.Match[str]) -> str:
    """`2 scrolls: sleep, web` is a scroll of sleep and a scroll of web."""
    names = re.split(r", (?:and )?(?![^()]*\))| and ", found["names"])
    count = number_in(found["count"]) if found["count"] else len(names)
    if count > len(names) or any(name[:1].isdigit() for name in names[:count]):
        return found[0]
    return ", ".join([*(f"{found['kind']} of {name}" for name in names[:count]), *names[count:]])


_REWRITES: list[tuple[str, str | Callable[[re.Match[str]], str]]] = [
    (r"(?<=[a-z)]) (?:c/w |w/(?!o\b|out\b) ?|w (?=\d))", " with "),
    (rf"(?<=[a-z]) (?:wrth|woth|wort|wroth|val\.?|valued)(?= {MONEY})", " worth"),
    (
        r"(?<=[a-z]) plus (\d|one|two|three)(?=$|[,;])|^plus (\d|one|two|three)(?= [a-z ]*[^s]$)",
        lambda plus: f"{' ' if plus[1] else ''}+{number_in(plus[1] or plus[2])}",
    ),
    (
        rf"{_START}(\d\d?) ({_HOLDER}e?s) (?:{_HOLDS}) (\d[\d,]{{0,9}}) ?([gsc]p) (?:in )?each(?=$|[,;])",
        _with_all_their_coins,
    ),
    (r"(?<=[)\]])[x×] ?(?=\d)", " x"),
    (r"(?<=[a-z]) ?~ ?(?=\d)| à (?=\d)", " at "),
    (r"(?<=\d)( ?[gsc]p)/(?=\d+ ?[gsc]p)(?![^()]*\))", r"\1, "),
    (r"(?<=\d)( ?[gsc]p) ?/ ?(?:ea|each)\b", r"\1 each"),
    (r"(?<=\d )(gold|silver|copper) pcs\b\.?", r"\1"),
    (rf"{_START}([a-z][a-z ]*?)(?: x|(?<=s) )(\d\d?) (?:(?:@|at) ?)?({MONEY}(?: each)?)(?=$|[,;])", r"\2 \1 (\3)"),
    (rf"{_START}(\d\d? (?:{_TREASURE})) of ({MONEY}(?: each)?)(?=$|[,;])", r"\1 (\2)"),
    (rf"{_START}([2-9] )?({_TREASURE}): ((?:\d+(?: ?[gsc]p)?(?:, |,? and )){{1,8}}\d+ ?[gsc]p)$", _as_many_as_values),
    (r"(?<=of food) (?:and|&|\+) (?=water)", ", "),
    (r"(?<=\d)( ?[gsc])\.p\b\.?|(?<=\d)( ?[gsc])p['’]s\b", r"\1\2p"),
    (rf"{_START}(\d+ )({_SHOT}|daggers?) (silver)(?=$|[,;])", r"\1\3 \2"),
    (r"\b(holy symbol) \((silver|wooden)\)", r"\2 \1"),
    (rf"{_START}([a-z][a-z ]*?) (?:x ?)?(\d\d?) (?:bottle|flask|vial|dose|pint)s(?=$|[,;])", r"\1 x\2"),
    (r"\b(scroll|spell ?book) with ([a-z ]+ and [a-z ]+)(?=$|[,;])", r"\1 (\2)"),
    (
        rf"{_START}(?:(?:2|two) )?potions of ([a-z ]+) and (?:of )?([a-z]+(?:ing|ity|ion))(?=$|[,;])",
        r"potion of \1, potion of \2",
    ),
    (r"\b(potion|scroll) of ([a-z ]+) and (?:one )?of ", r"\1 of \2, \1 of "),
    (rf"{_START}week(?:['’]?s)? (?={_FOOD}\b)", "1 week "),
    (r"(?<=rations )\(week\)", "(1 week)"),
    (r"(?<=skins) (full|empty)(?=$|[,;])", r" (\1)"),
    (r"\bheal (?=pot(?:ion)?s?\b)", "healing "),
    (rf"\b(quiver|case) \((\d+ ({_SHOT}))(?:,| and| \+) (\d+ silver)(?: ones| \3)?\)", r"\1, \2, \4 \3"),
    (r"(?<=bow) with (?:a )?quiver of (\d\d?)(?=$|[,;])", r", quiver, \1 arrows"),
    (
        rf"(bow|sling|lantern) with (?=(?:\d+ )?(?:sling )?(?:{_SHOT}|stones|bullets|oil)(?:$|[,;]))",
        r"\1, ",
    ),
    (rf"(?<=[a-z]) (?:maybe|perhaps)(?= {MONEY})", " about"),
    (
        rf"{_START}((?:an? )?(?:[a-z'’]+ ){{0,2}}{_HOLDER}) "
        rf"(?:(?:{_HOLDS}) ({MONEY})(?: in(?:side| it))?|\((?:{_HOLDS}) ({MONEY})\)|\(({MONEY}) in(?:side| it)\))"
        r"(?=$|[,;]| and )",
        r"\1 and \2\3\4",
    ),
    (rf"{_START}(?:finds|found|gets|got|pick(?:s|ed) up|takes|took|looted|add) (?:the |(?=\d|(?:{_WORD}) ))", ""),
    (r"(?<=[a-z\d])(?<!well)(?<!not)(?<!never) (in hand|worn|wielded|equipped)(?=$|[,;])(?![^()]*\))", r" (\1)"),
    (rf"{_START}(?:carrying|carries|holding) (?!(?:case|bag|strap|pole|frame|basket)s?\b)", ""),
    (rf"{_START}(?:wearing|wears|wielding|wields) ([^,;()]+?)(?=$|[,;]| and )", r"\1 (equipped)"),
    (r"(?<=[a-z]), (half(?: an?)?[ -](?:bottle|flask|skin|jar|full|empty|used|gone))(?=$|[,;])", r" (\1)"),
    (rf"{_START}(\d\d?) ([a-z]+s) \(((?:\d\d? [^,()]+, ){{1,5}}\d\d? [^,()]+)\)(?=$|[,;])", _by_sort),
    (
        r"\b([2-9]) (daggers|swords|spears|axes|maces), (?:1|one)(?: is)? silver(?:ed)?(?=$|[,;])",
        lambda some: f"{int(some[1]) - 1} {some[2]}, silver {one_of(some[2])}",
    ),
    (rf"(?<=[a-z]) ({_POUNDS}|\d+ (?:st|charges))\.?(?: |, (?=worth ))(?=(?:worth )?{MONEY})(?![^()]*\))", r" (\1) "),
    (rf"{_START}(?:an? )?({_POUNDS})\.? (?!of\b)([a-z][a-z ]*[a-z])(?=$|[,;]| [(\d])", r"\2 (\1)"),
    (r"(?<=[a-z]) (\([a-z ]+\)) (\d+ ?(?:days?|weeks?|wks?|ft|feet|['’]|flasks?|pints?))(?=$|[,;])", r" \2 \1"),
    (
        rf"{_START}([3-9]) ([a-z ]+s),? (?:worth|at) ((?:\d+ ?[gsc]p(?:, |,? and )){{2,8}}\d+ ?[gsc]p)\b",
        _one_of_each_value,
    ),
    (
        rf"{_START}([2-9]) ([a-z ]+s) \(((?:\d+(?: ?[gsc]p)?(?:, |,? and | & | ?/ ?)){{1,8}}\d+ ?[gsc]p)\)(?=$|[,;])",
        _one_of_each_value,
    ),
    (r"(?<=shield) on (?:my |his |her )?arm\b", " (equipped)"),
    (
        rf"\b(?:(\d\d?|{_ONES}) torches|torch(?:es)?[ :x×(]+(\d\d?)\)?)"
        r"[ ,(–-]+(\d|one|two) (?:is |are )?(?:lit|burning)\)?",
        _some_lit,
    ),
    (rf"{_START}(?:an? )?(?:lit|burning) (torch|lantern){_ENDS}", r"\1 (lit)"),
    (
        rf"\b(?:{_WORD})(?:[ -](?:{_ONES})| {_LOTS}(?:(?: and)? (?:{_WORD}))?){{0,4}}(?= {_COIN})",
        _in_figures,
    ),
    (rf"{_START}({_TENS})[- ]({_ONES})\b(?!-)", lambda words: str(number_in(words[1]) + number_in(words[2]))),
    (rf"(?:{_START}|(?<=\())(?!an? )({_WORD})(?=[ -](?:days|weeks|feet|foot)\b)", lambda word: str(number_in(word[1]))),
    (r"\b(potions?)(?:(?::| -)? healing| \(healing\))(?= x ?\d| ?(?:[,;(]|$))", r"\1 of healing"),
    (
        rf"{_START}((?:2|two) (?:scroll|potion)s) "
        r"\(((?:healing(?:,| and) [a-z ]+|[a-z ]+(?:,| and) healing))\)(?=$|[,;])",
        r"\1: \2",
    ),
    (rf"{_START}([a-z][a-z ]*) x ?(\d+) (?=(?:for|at) {MONEY})", r"\2 \1 "),
    (r"\bpot(s?)(?= of (?:healing|mithridate))|(?<=healing )pot(s?)\b", r"potion\1\2"),
    (rf"{_START}(?:a )?half[ -]dozen ", "6 "),
    (rf"{_START}\((\d{{1,3}})\) (?=[a-z])|{_START}(\d{{1,3}}) of (?!the\b|each\b)(?=[a-z]+s\b)", r"\1\2 "),
    (rf"(?<=[a-z]) \((?:(\d{{1,3}})x|qty:? (\d{{1,3}}))\)|(?<=[a-z]),? qty:? (\d{{1,3}}){_ENDS}", r" x\1\2\3"),
    (rf"(?<=[a-z]s) \(({_ONES}|ten|twelve)\)", lambda count: f" x{number_in(count[1])}"),
    (rf"(?<=[a-z]{{3}})(?<![aeiou])x(\d{{1,3}}){_ENDS}|(?<=[a-z]) - x(\d{{1,3}}){_ENDS}", r" x\1\2"),
    (r"\b([a-z]{2,}[^\Ws]s) (\d\d?)(?=$|[,;]| \()(?![^(\[]*[)\]])", _counted_last),
    (rf"{_START}couple (?:of )?(?=[a-z ]+s\b)", "2 "),
    (r"\b(ring|cloak|amulet) \((protection \+\d)\)", r"\1 of \2"),
    (r"\bscroll (?:with|of) (\w+ spells): ([^;()]+)$", r"scroll of \1 (\2)"),
    (rf"{_START}(?:another|one more) (?=[a-z])", "1 "),
    (rf"{_START}\+?(\d+|{_WORD}) (?:more|extra) (?=[a-z])", r"\1 "),
    (rf"{_START}\+(\d+) (?={_SUPPLIES}\b)", r"\1 "),
    (rf"{_START}(?:some more|some|more) (?=(?:{_SUPPLIES}|{_SHOT})\b)", ""),
    (rf"{_START}(\d{{1,4}}) ?[x×] ?(\d[\d,]* ?[gsc]p) ([a-z][a-z ]*s){_ENDS}", r"\1 \3 (\2 each)"),
    (rf"{_START}([a-z][a-z ]*s):? \(?(\d{{1,4}}) ?[x×] ?(\d[\d,]* ?[gsc]p)\)?{_ENDS}", r"\2 \1 (\3 each)"),
    (r"(?<=\d) ?(?:chgs?|chrgs?|chs?)\b\.?", " charges"),
    (r"\b(?:charges|chgs?):? (\d{1,3})\b(?! ?[a-z/])|\b(\d{1,3})(?:/| of )\d{1,3} charges", r"\1\2 charges"),
    (rf"{_START}(\d{{1,4}})(?:x(?!bow))?(?!st|nd|rd|th)(?=[a-z]{{4}})", r"\1 "),
    (rf"(?<=[a-z]) (\d{{1,4}})x{_ENDS}|(?<=[a-z]{{3}}s)-(\d{{1,3}}){_ENDS}", r" x\1\2"),
    (rf"{_START}(?=(?:day|week)(?:['’]s)? of {_FOOD})", "1 "),
    (rf"{_START}(?:a )?two hander\b", "two-hander"),
    (rf"\b({_SORTED}), ({_SORT})(?=[,;]|$| [(x])", r"\2 \1"),  # as a price list has it
    (rf"\b({_SHOT})((?:,| and) \d+ [a-z]+) ones\b", r"\1\2 \1"),
    (r"(?:(?<=torch)|(?<=torches)|(?<=lantern)) (lit|burning)\b", r" (\1)"),
    (rf"(?<=oil),? (\d+) (?:pints|flasks){_ENDS}", r" x\1"),
    (rf"\b((?:\d+|{_WORD}) (?:copper|silver))s{_ENDS}", r"\1"),
    (r"\b(mule|horse|pony|donkey|cart) with (?=(?:a )?saddle)", r"\1, "),
    (rf"(?<=[a-z)])(?<![\d ][gsc]p), ({_REMARK}(?:, {_REMARK})*)(?=[,;]|$)(?![^()]*\))", _as_a_note),
    (r"(?<=\d) ?wks?\b\.?", " weeks"),
    (rf"\b({_FOOD}|{_FARE})(?: x| -|,|:)? ?(\d+ (?:day|week)s?){_ENDS}", r"\1 (\2)"),
    (rf"{_START}(\d+ (?:day|week)s?) (?:of )?((?:[a-z]+ )?{_FARE}){_ENDS}", r"\2 (\1)"),
    (rf"\b({_FARE}) \((?=\d+ (?:day|week)s?\))", r"\1 (food, "),
    (rf"{_START}(?:both|an? brace of|brace of) (?=[a-z ]+s\b)", "2 "),
    (rf"{_START}(\d+) ?(?:pcs|pints)\.? (?:of )?", r"\1 "),
    (r"(?<=[a-z]s) ?= ?(\d+)\b(?! ?[gsc]p)", r" x\1"),
    (r"(?<=s) \((\d{1,4}) (?:left|remaining)\)", r" x\1"),
    (r"(?<=\()(\d{1,3} (?:day|week)s?) (?:left|remaining)(?=\))", r"\1"),
    (rf"(?<= x) ?(\d+) (?:flask|vial|pint)s?{_ENDS}", r"\1"),
    (r"\b((?:long|short|cross)?bow|sling) ?\((\d\d|[5-9])\)", _with_its_shot),
    (r"(?<=[a-z]{3})\+(?=[a-z]{4})(?![^()]*\))", ", "),
    (rf"(?<=bow) with (?=\d+ (?:silver )?{_SHOT})", ", "),
    (rf"(\d {_SHOT}) in (?:a )?(quiver|case)\b", r"\1, \2"),
    (r"(?<=bandolier) (?:of|with) (?=\d)", ", "),
    (r"(?<=s) \((?:a )?pair\)", " x2"),
    (r"(?<=[a-z]) \((\d{1,3}), (?=[a-z][^\d()]*\))", r" x\1 ("),
    (rf"{_START}(?:a )?bundle of (?=\d)", ""),
    (r"\bbundles (?=[a-z]+s\b)", "bundles of "),
    (rf"{_START}([a-z ]+s) \((\d+) (?:quiver|bundle|case)s?\)", r"\2 bundles of \1"),
    (r"\bquiver \((\d+)(?: (arrows|bolts|quarrels))?\)", lambda found: f"quiver, {found[1]} {found[2] or 'arrows'}"),
    (
        rf"\b({_FOOD}) for (\d+|{_WORD}) (day|week)s?{_ENDS}",
        lambda span: f"{span[1]} ({number_in(span[2])} {span[3]}s)",
    ),
    (rf"{_START}(?:a )?fortnight(?:['’]s| of) ({_FOOD})", r"14 \1"),
    (rf"{_START}rope(?: x?|, ){_FEET}{_ENDS}|{_START}rope \({_FEET}\)", lambda rope: f"{rope[1] or rope[2]}' rope"),
    (rf"({MONEY})(?: per|(?: per | an? | ?/ ?)([a-z]+))(?=$|[,;)])", _priced_each),
    (rf"{_START}(?:(?P<count>\d\d?|{_WORD}) )?(?P<kind>scroll|potion)s: (?P<names>[^;]+)", _one_of_each),
    (rf"(?<=[a-z]) [-–—] ({MONEY}(?: each)?) [-–—] ([a-z][a-z ]*)(?=$|[,;])", r" (\1, \2)"),
    (r"(\b(?:wand|rod of|staff of)\b[^,;()\[]{0,60})[(\[](\d{1,3})[)\]]", r"\1(\2 charges)"),
]
_COMPILED = [(re.compile(pattern, re.IGNORECASE), plain) for pattern, plain in _REWRITES]
_SLING_STONES = re.compile(
    r"(?<=\d )(?=stones\b(?! *[()]))|(?:(?<=, )|(?<=and ))(?=stones(?: x ?\d|,|$))", re.IGNORECASE
)


def plainly(lines: list[str]) -> list[str]:
    """A line with a name in quotes is left as it is."""
    if any(re.search(r"(?i)\bsling\b", line) for line in lines):
        lines = [_SLING_STONES.sub("sling ", line) for line in lines]
    if len(lines) > 1:  # where each thing has its line
        lines = [re.sub(r"(?i)^(scroll): ([a-z ,]+)$", r"\1 (\2)", line) for line in lines]
    return [line if QUOTED.search(line) else _rewritten(line) for line in lines]


def books_in_words(text: str) -> str:
    """`1st and 2nd level books` is `first-level spellbook, second-level spellbook`."""
    return _BOOKS_BY_LEVEL.sub(
        lambda books: ", ".join(f"{ORDINALS[int(level) - 1]}-level spellbook" for level in re.findall(r"\d", books[1])),
        text,
    )


def _rewritten(line: str) -> str:
    line = TALLY.sub(r"\1 x\2", books_in_words(line))
    for pattern, plain in _COMPILED:
        line = pattern.sub(plain, line)
    return line
