"""Takes away what only dresses a sheet: markdown, forum tags, emoji, ruling and form boxes."""

import re
import unicodedata

from rules.refusal import Refusal
from rules.sheets.labels import WORDS, bare
from rules.text.spelling import tidy
from rules.text.wording import quoted

MAX_LINE_LENGTH = 1500
NESTED = "↳"  # starts a line that belongs to the one above
STRUCK = "Notes: struck out: "
BULLET = re.compile(r"(?:[-*+–—]\s|[•·◦▪]\s?|\d{1,2}[.)]\s)(?:\[[ x]?\] )?")

_MARKDOWN = re.compile(r"\\(\W|_)|\*\*|__|```\w*$|`|^\s*(?:-#|#+|>+) ")
_STRUCK_WORDS = re.compile(r"~~(?!\d[\d,/]*~~ ?\d)(\w.*?)~~")
_SPEAKER = re.compile(r"(?im)^\[\d\d?:\d\d(?:\s?[AP]M)?\] ?([^:\n]{1,32}): ")
_COLOUR = re.compile(r"\x1b\[[\d;:]*[A-Za-z]")
_RULING = re.compile(r"[\u2500-\u25a1\u25b0\u25b1]+")
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
_ORDINAL_LEVEL = re.compile(
    rf"(?i)\b({'|'.join(_ORDINALS)})[ -]level(?=:| (?:{'|'.join([*WORDS.races, *WORDS.classes])})\b)"
)
_REWRITES = [
    (re.compile(pattern), plain)
    for pattern, plain in (
        (r"^\s*\|\|(.+)\|\|\s*$", r"Secret: \1"),
        (r"(?:~~\d[\d,/]*~~ ?){1,9}(?=\d)", ""),  # a figure that has been corrected
        (r"^(\W*[^\W\d][^\d:→]{1,30}?)(?: ?→ ?| ~ )(?=\w)", r"\1: "),
        (r"^\s*[❤♥]\ufe0f?\s*(?=\d+(?: ?/ ?\d+)?(?:\s*$|\s\s|\s?\|))", "HP "),
        (r"^\W*(?:\d{1,2}[.)] )?~~(?=\w)(.+?)~~", rf"{STRUCK}\1"),
        (r"(?i)^(?:(?:his|her|their|my) )?name(?:['’]s| is) (?=[^,.]+$)", "Name: "),
        (r"(?i)\b(?:his|her|my) name is ([^,.]+?)(?:,| and s?he(?:['’]s| is)) (?:an? )?", r"\tName: \1\t"),
        (r"^[.~*=<-]{2,} ([^\W\d][^:]*?) [.~*=>-]{2,}\s*$", r"\1"),
        (r"(?i)^I(?:['’]m| am) playing ", ""),
        (r"(?i)^\[spoiler=([\w ]+)\]", r"\1: "),
        (r"(?i)^\[quote[^\]]*\]", "Notes: "),
        (r"(?i)\[/?(?:[biu]|list|size|colou?r|code|quote|center|font)(?:=[^\]]*)?\]|\[/spoiler\]|\[\[|\]\]", ""),
        (r"^(\s*)(?:\[\*\]|[●○◦▪■➤►▸→✅✔☑])\s*", r"\1- "),
        (r"(?i)(?<=[\d\])])\s{1,40}prim(?:e|ary)[?:]? ?\[[x✓✔]\]", "★"),
        (r"(?i)\bprim(?:e|ary)[?:]? ?\[ ?\]|^\s*\d{1,2}[.)]\s*_+\s*$", ""),  # left blank
        (r"[⭐🌟☆]|(?<=\d)\s{1,40}\[[xX✓✔]\]", "★"),
        (r"\[ {1,6}((?:[^\[\]\s]+)?) {0,6}\]", r" \1 "),
        (r"(?i)^(?:hp|stats|abilities|scores): \{([^{}]*)\}", r"\1"),
        (r"(?<=\w)::", ":"),
        (r"\( \) [\w-]+\s*|\([xX]\) (?=[A-Z])", ""),  # a form's choices
        (r"(?i)\b(\d+) of (?:his|her|my|their) (\d+)", r"\1 of \2"),
        (r" \(edited\)$", ""),
        (r"^\s*-- ([^-]+) --(?=\s|$)", r"\1"),
        (r"(?i)^(\W*)\[x\] (?=(?:str|dex|con|int|wis|cha)[a-z]*[\s.]+\d)(\w+[\s.]+\d+)", r"\1\2★"),
        (r"^(\W*)\[ \] (?=[A-Z]{3,}[\s.]+\d)", r"\1"),
        (r"(?i)^(?:\d+[.)] )?what (?:are you carrying|did you buy)\?:?", "Gear:"),
        (r"(?i)^(?:\d+[.)] )?what is your (expertise|race|class|alignment)\?:?", r"\1"),
        (r"^\s+[o§]\s+(?=[A-Z])", "  - "),
        (r"^([\w ]+: ?)\[([^\[\]]{2,})\]\s*$", r"\1\2"),  # `items: [rope, sword]`
        (r"\.{2,}| \. |_{2,}|={2,}|-{3,}|~{2,}| // ", "\t"),
        (r"(?<![\w\\])_|(?<!\\)_(?!\w)", ""),  # what is left of a blank that was filled in
        (r"(?i)\((played by [^()]*)\)", r"\t\1\t"),
        (r"^\$+ ?:", "Money:"),
        (r"(?i)(?<=\d) ?([gsc])\.p\.", r" \1p"),
        (r"(?i)\b(primes|primaries) are\b", r"\1:"),
    )
]


def without_colours(text: str) -> str:
    """A terminal's codes, as in Discord's `ansi` blocks, have digits that would pass for figures."""
    return _COLOUR.sub("", text)


def plain_lines(text: str, *, printed: bool) -> list[str]:
    """A wide gap becomes one tab. What the bot `printed` has only its markdown and its bar to lose."""
    lines, outer_indent = [], None
    for typed in _without_speaker(text).splitlines():
        if len(typed) > MAX_LINE_LENGTH:
            raise Refusal(f"A line has at most {MAX_LINE_LENGTH:,} characters, and {quoted(typed)} has more.")
        line, struck = (typed, []) if printed else _without_struck(re.sub(r"(?i)\[/?s\]", "~~", typed))
        line = _plain(line if printed else _undressed(line))
        indent, bullet = len(typed) - len(typed.lstrip()), BULLET.match(line)
        if bullet and outer_indent is not None and indent > outer_indent:
            line = f"{NESTED} {line[bullet.end() :]}"
        else:
            outer_indent = indent if bullet else None
        if line or not re.fullmatch(r"(?i)\s*\[list[^\]]*\]\s*", typed):
            lines.append(line)
        lines += [STRUCK + _plain(words) for words in struck]
    return lines


def _without_speaker(text: str) -> str:
    """One person's messages, copied from a chat, are a sheet. Several people's are not."""
    speakers = _SPEAKER.findall(text)
    return _SPEAKER.sub("", text) if len(speakers) > 1 and len(set(speakers)) == 1 else text


def _without_struck(line: str) -> tuple[str, list[str]]:
    """`Gear: sword, ~~rope~~` keeps its sword. A line that starts struck out is so to its end."""
    first = _STRUCK_WORDS.search(line)
    is_secret = re.search(r"(?i)\|\||\b(?:secrets?|referee)\W*:", line)  # and the notes are public
    if not first or is_secret or not re.search(r"[^\W\d]", line[: first.start()]):
        return line, []
    return _STRUCK_WORDS.sub("", line), _STRUCK_WORDS.findall(line)


def _undressed(line: str) -> str:
    line = line.replace("−", "-")
    for pattern, plain in _REWRITES:
        line = pattern.sub(plain, line)
    line = _ORDINAL_LEVEL.sub(lambda level: f"level {_ORDINALS.index(level[1].lower()) + 1}", line)
    return "".join(letter for letter in line if not _is_picture(letter))


def _is_picture(letter: str) -> bool:
    is_symbol = unicodedata.category(letter) == "So" and letter not in "★↳⚠⏳°" and not _RULING.match(letter)
    return is_symbol or letter in "\ufe0f\u200d"


def _plain(line: str) -> str:
    line = _RULING.sub("\t", _MARKDOWN.sub(lambda mark: mark[1] or "", line.strip()))
    line = "\t".join(filter(None, map(tidy, re.split(r"\t|\s{2,}|\|", line))))
    line = re.sub(r"(?<!\S)\*([^\s*][^*]*)\*(?= )", r"\1", line)
    line = re.sub(r"^([*_])(\S.*)\1$|^\[([^\[\]]*)\]$", lambda marked: marked[2] or marked[3] or "", line)
    return line if bare(line) else ""
