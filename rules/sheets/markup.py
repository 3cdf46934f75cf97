"""Takes away what only dresses a line: markdown, forum tags, emoji, ruling and a form's boxes."""

import re
import unicodedata

from rules.equipment.phrasing.patterns import Rewrite
from rules.sheets import descriptions
from rules.sheets.labels import Labels
from rules.sheets.vocabulary import WORDS, mentions
from rules.text.spelling import tidy

BULLET = "• "
GAP = "  "

_COLOUR = re.compile(r"\x1b\[[\d;:]*[A-Za-z]")
_MARKDOWN = re.compile(r"\\(\W|_)|\*\*|__|'''|```\w*$|`|^\s*(?:-#|#+|>+) ")
_ABILITY = r"(?:str|dex|con|int|wis|cha)[a-z]*(?=[\s._:]+\d)"
_BULLET = re.compile(
    r"(?:(?:[-*+–—>]{1,2}|\d{1,2}[.)]|[a-zA-Z]\)|[A-Ha-h]\.|[IVXivx]{1,4}\.|o(?=\s+[A-Z]|\t))(?:\s+|(?<=[.)])$)"
    r"|(?:[•·◦▪●○■➤►▸→↳✅✔☑☐§]|[|`├└][-─]+|\[\*\])\s*|-(?=[^\W\d]))(?:\[[ xX]?\] )?"
    r"|\[[ xX]?\] +"
)
_TICKED_ABILITY = re.compile(rf"(?i)(?:\[[ x]\]|[☑☐]) {_ABILITY}")
_BLANK = re.compile(r"(?<![^\W_])_+|_+(?![^\W_])")
_STRESSED = re.compile(r"(?:\*\*|__|\[[bu]\]){1,3}([^*_\[\]]{1,40}?):?(?:\*\*|__|\[/[bu]\]){1,3}:?")
_STRESS_KEY = re.compile(r"(?i)\bprim\w+ (?:are |in )*(bold|underlined)")
_STRUCK_FIGURE = re.compile(r"~~x?\d[\d,/]*(?: ?[a-z]{2})?~~ ?")
_STRUCK_WORDS = re.compile(r"~~([\w*_].*?)~~(?: \([^()]*\))?")
_SECRET = re.compile(r"(?i)\((?:secrets?|referee)\W*:[^()]*\)|(?:\|\||\b(?:secrets?|referee)\W*:).*")
_WHAT_BECAME_OF_IT = re.compile(r"(~~\w[^~]*)~~( [a-z][^,;~]*)")
_CHOICE = rf"(?i:{descriptions.ANY_RACE}|{descriptions.ANY_CLASS}|lawful|neutral|chaotic|male|female)\b"


_PICTURES: list[Rewrite] = [
    (rf"[{pictures}] ?:? ?(?=\d)(?![\d/ ]+(?i:{label})\b)", f"{GAP}{label}: ")
    for pictures, label in (("❤♥💔", "HP"), ("🛡", "AC"), ("💰🪙", "Money"))
]
_PICTURES += [(r"🎒 ?(?=[^:]*[,/•])", f"{GAP}Gear: "), (r"^\$+ ?:", "Money:")]
_PICTURES += [(r"(?<=[^\W\d]) ?[❌✗✘](?=$|[,;])", " (used)")]
_TAGS: list[Rewrite] = [
    (r"(?<=\S)\[\*\]", ", "),
    (r"(?<![\w*])\*([^\s*=,](?:[^*]*[^\s*(])?)\*(?!\w)", r"\1"),
    (r"\|\|(\S[^|]*)\|\|", r"\1"),
    (r"(?i)\[spoiler=\"?([\w &]+)\"?\]", r"\1: "),
    (r"(?i)^\[quote[^\]]*\]", "Notes: "),
    (r"(?i)\[/t[dh]\]\s*\[t[dh]\]|</t[dh]>\s*<t[dh]>", "\t"),
    (r"(?i)\[/?(?:[biu]|list|size|colou?r|code|quote|center|font|spoiler|table|t[dhr]|hr)(?:=[^\]]*)?\]", ""),
    (r"(?i)</?(?:[biup]|ul|ol|li|br|h\d|strong|em|div|span|table|t[dhr])\b[^>]*>", ""),
    (r"\[\[|\]\]|\{\{\w*|\}\}| \(edited\)$", ""),
]
_PRIMARIES: list[Rewrite] = [
    (r"(?i)\(?(?<!\w)(?:[★*†⭐xp✓]|\[x\]) ?= ?prim\w*(?: \w+)?\)?|\([★*†] ?prim\w*\)", ""),  # the key to the marks
    (r"(?i)\bprim(?:e|ary)[?:]? ?\[ ?\]|(?:☐|\[ \]) prim(?:e|ary)$", ""),
    (r"(?i)(?<=[\d\])])\s{1,40}prim(?:e|ary)[?:]? ?\[[x✓✔]\]|(?<=\d)\s{1,40}# prim\w+", "★"),
    (r"(?<=[\w)]) ?[⭐🌟☆†](?! ?\d)|(?<=[\d)])\s{1,40}\[[xX✓✔]\](?!\s*[A-Za-z])", "★"),
    (rf"(?i)(?:\[[x✓]\]|(?<!\S)[☒☑★*†]) ?({_ABILITY})", r"\1★"),
    (rf"(?i)(?:\[ ?\]|☐) (?={_ABILITY})", ""),
]
_FORMS: list[Rewrite] = [
    (rf"(?<=\S)\s+(?:\( \)|\[ \]|☐) {_CHOICE}", ""),
    (rf"(?<=\S)\s+(?:\([xX•*o]\)|\[[xX]\]|[☒☑]) (?={_CHOICE})", " "),
    (r"(?<=\S)\s+(?:\[[ xX]\]|[☐☒☑]) (?=[A-Z])", GAP),
    (r"\[( [^\[\]]*)\]", r" \1 "),
    (_BLANK.pattern, lambda blank: GAP[: len(blank[0])]),
    (r"\.{2,}|…+| \. |={2,}|-{3,}|~[~*]+~?|\*{3,}| // |[\u2500-\u259f]+", lambda rule: GAP.ljust(len(rule[0]))),
    (r"(?<=\s\s)\d{1,2}[.)](?=\s|$)", GAP),  # the numbers of a second column
    (r"^\s*\( ?(\d+)\) ", r"\1 "),
    (r"(?i)^(shield|helmet|helm)\??: ?(?:yes|y)\s*$|^(shield): ?\+1\s*$", r"Worn: \1\2"),  # any shield gives that
    (r"(?i)^(shield|helmet|helm): ?(\+\d|wood(?:en)?|steel|iron|small|large|round)\s*$", r"Worn: \2 \1"),
    (r"^([^|]*\w) +(\|{2,9})\s*$", lambda tally: f"{tally[1]} x{len(tally[2])}"),
]
_PROGRAMS: list[Rewrite] = [
    (r'^\W*\w+"?(?:": | ?[:=] (?:[\[{] ?)?"| = \{).*', lambda code: re.sub(r'["{}\[\]]|,\s*$', "", code[0])),
    (r"\b(max|cur|current|hp|hit)(?=[Hh][Pp]|Max|Cur|Points)", r"\1 "),
    (r"^(\s*[\w ]{1,40}[:=] ?)[\[{]([^\[\]{}]{2,})[\]}],?\s*$", r"\1\2"),
    (r"(?<=\w)::", ":"),
    (r"(?<=[^\s|])\s{1,40}# ([^|]*)$", r" (\1)"),
]
_PUNCTUATION: list[Rewrite] = [
    (r"(?i)^(armou?r) (?=(?:\+\d )?(?:leather|chain|plate|scale))", r"\1: "),
    (r"(?i)^(arcanum) (?=gold|silver|copper)", r"\1: "),  # which would pass for a part of the label
    (r" (?:::|>>|[⋆»]) ", GAP),
    (r"(?i)\((played by [^()]*)\)", rf"{GAP}\1{GAP}"),
    (r"(?i)(?<![^\W\d])(?<!\.)([gschx])\.(p)\.|\b(a)\.(c)\.", r"\1\2\3\4"),
]
_REWRITES = [
    (re.compile(pattern), plain)
    for pattern, plain in (*_PICTURES, *_TAGS, *_PRIMARIES, *_FORMS, *_PROGRAMS, *_PUNCTUATION)
]


def without_colours(text: str) -> str:
    """A terminal's codes, as in Discord's `ansi` blocks, have digits that would pass for figures."""
    return _COLOUR.sub("", text)


def without_markdown(line: str) -> str:
    return _MARKDOWN.sub(lambda mark: mark[1] or "", line)


def with_primaries_starred(text: str, labels: Labels) -> str:
    """Where the sheet says that they are bold, or underlined."""
    key = _STRESS_KEY.search(text)
    if not key:
        return text
    stress = r"\[b\]|\*\*" if key[1].lower() == "bold" else r"\[u\]|__"
    return re.sub(rf"(?i)((?:{stress})(?:{labels.ability}))\b", r"\1★", text)


def without_struck(line: str) -> tuple[str, list[str]]:
    """What is left of the line, and what was struck out. A line that starts struck out is so to its end."""
    line = _STRUCK_FIGURE.sub("", re.sub(r"(?i)\[/?s\]", "~~", line))
    line = _WHAT_BECAME_OF_IT.sub(lambda both: both[0] if _replaces(both[2]) else f"{both[1]}{both[2]}~~", line)
    secrets = [range(*secret.span()) for secret in _SECRET.finditer(line)]  # and the notes are public
    struck = [words for words in _STRUCK_WORDS.finditer(line) if not any(words.start() in span for span in secrets)]
    if not struck:
        return line, []
    if re.search(r"[^\W\d]{2}", line[: struck[0].start()]) or _replaces(line[struck[0].end() :]):
        starts = [words.start() for words in struck]
        rest = _STRUCK_WORDS.sub(lambda words: "" if words.start() in starts else words[0], line)
        return rest, [tidy(words[0].replace("~~", "")) for words in struck]
    return "", [tidy(without_markdown(line[struck[0].start() :].replace("~~", "")))]


def _replaces(words: str) -> bool:
    """After `~~chain~~`, `plate` does, and `split by a troll` says what became of it."""
    is_short = bool(re.fullmatch(r"(?: [\w'’+-]+){1,3} ?", words))
    return is_short and not mentions(
        words, [*WORDS.gone, *WORDS.remarks, "by", "in", "to", "the", "[a-z]+ed", "[a-z]+en"]
    )


def undressed(line: str, labels: Labels) -> str:
    """With its indent and its gaps. Any bullet or number in front becomes `BULLET`."""
    if "___" in line:  # a form's blanks, and not markdown
        line = _BLANK.sub(GAP, line)
    line = _STRESSED.sub(lambda stressed: _as_label(stressed, labels), line.replace("\ufe0f", ""))
    line = re.sub(r"^(\s*)(?:>>> |> (?=[*`_#-])|\[list\])", r"\1", line)
    margin, words = line[: len(line) - len(line.lstrip())], line.lstrip()
    bullet = None if _TICKED_ABILITY.match(words) else _BULLET.match(words)
    margin, line = (margin + BULLET, words[bullet.end() :]) if bullet else ("", line)
    line = without_markdown(line)
    for pattern, plain in _REWRITES:
        line = pattern.sub(plain, line)
    return margin + "".join(" " if _is_picture(letter) else letter for letter in line)


def _as_label(stressed: re.Match[str], labels: Labels) -> str:
    """`**Kit** rope` is `Kit: rope`."""
    has_value = stressed.string[stressed.end() :].strip()[:1].isalnum()
    return f"{stressed[1]}:" if has_value and labels.named(stressed[1]) not in ("", *labels.abilities) else stressed[0]


def _is_picture(letter: str) -> bool:
    return (unicodedata.category(letter) == "So" and letter not in "★✓✔°") or letter == "\u200d"
