"""Cuts a sheet's text into lines and cells, and joins up the lines that were only wrapped."""

import html
import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from rules.equipment.phrasing import TALLY
from rules.refusal import Refusal
from rules.sheets import markup, secrecy
from rules.sheets.labels import Labels
from rules.sheets.vocabulary import WORDS, bare
from rules.text.spelling import tidy
from rules.text.wording import quoted

MIN_FIELDS_ON_A_LINE = 4
MAX_LINE_LENGTH = 1500
MAX_DIGITS = 30
MIN_WRAPPED_LENGTH = 30

_CLOCK = r"\d\d?:\d\d(?::\d\d)?(?:\s?[AP]M)?"
_SPEAKER = re.compile(rf"(?im)^\[[\d/., -]*{_CLOCK}\] ?<?([^:>\n]{{1,32}})[:>] ")
_FRAME = re.compile(  # of a chat, an email, a forum's post or a page
    rf"(?i)^[^\t,;|]{{1,32}} [—–-] (?:today|yesterday|[\d/.]+),? (?:at )?{_CLOCK}$"
    r"|^\W*(?:re|from|to|subject|date|sent): |» \w{3} \w{3} \d|^page \d+(?: of \d+)?$"
)
_BEASTS_LOAD = re.compile(  # which is not the character's to wear
    r"(?i)\W*(?:(?:on|in) )?(?:the |my )?(?:mule|horse|pony|donkey|cart|wagon)(?::| carries| has) [^|]*,[^|]*$"
)
_HEADING = re.compile(
    r"\s*(?:#+ |\[spoiler=|(?:[=~─═-]{2,} ?[^\W\d].*[=~─═-]{2}|\[(?![biu]\])[\w ]+\]"
    r"|(?:__|\*\*|\[[bu]\])[\w &]+(?:__|\*\*|\[/[bu]\]))\s*$)"
)
_BETWEEN_FIELDS = re.compile(r" [-–—|] (?![^(]*\))")
_HAS_HIT_POINTS = re.compile(r"(?i)\b(?:hp|hits):? ?\d|\d ?hp\b")
_TICK = re.compile(r"\[[xX]\]|[✅☑☒✔✓]")
_EMPTY_ENTRY = re.compile(r"(?i)\s*(?:\[list[^\]]*\]|<[uo]l>|\w{1,3}\W*_*)")
_FRAMED_WORDS = re.compile(r"^ *(?:[.~*=<-]+ ([^\W\d][^:]*?) [.~*=>-]+|\[([^\[\]]*)\]) *$")
_CELL = re.compile(r"\S+(?: \S+)*")
_GOES_ON = re.compile(rf"(?i).{{12}}(?:,|\b(?:{'|'.join(WORDS.unfinished)})|['’]s)$")
_PROSE = re.compile(r"(?=.{55}).*\b(?:is|are|has|s?he|his|her|which|and)\b")
_SHORT_SCORES = re.compile(r"(?:\b(?![A-Za-z][Pp]|AC|ac)[A-Za-z]{1,2}(?::| =)?\s?\d\d?\b(?:[★*]| \([^()]*\))?\s*)+")


class Line(NamedTuple):
    """One line, cut where tabs, bars or wide gaps cut it. A blank one has no cells."""

    cells: Sequence[str] = ()  # with the empty ones
    starts: Sequence[int] = ()  # of the cells, where only spaces line them up
    indent: int = 0
    has_bullet: bool = False
    is_heading: bool = False  # by its markup
    is_ticked: bool = False
    is_aside: bool = False  # struck out, a spoiler, or a forum's header: it gives no field

    @property
    def text(self) -> str:
        return "\t".join(filter(None, self.cells))


def plain_lines(text: str, labels: Labels) -> list[Line]:
    text = secrecy.with_spoilers_joined(_without_speaker(text), labels)
    text = markup.with_primaries_starred(text, labels)
    is_one_line = len(text.strip().splitlines()) == 1 and not secrecy.has_any(text)  # a secret runs to its line's end
    typed = _fields_of(text.strip(), labels) if is_one_line else text.splitlines()
    lines = [line for one in typed for line in _read(_with_counts_left(one, labels), labels)]
    return [line for _, run in groupby(lines, lambda line: bool(line.cells)) for line in _unwrapped(list(run))]


def _fields_of(line: str, labels: Labels) -> list[str]:
    """A sheet on one line, `Bo - HP 5 - AC 3 - 12 gp - rope`, is read as if each dash or bar began a line."""
    if len(line) > MAX_LINE_LENGTH or line.lstrip().startswith("|") or not _HAS_HIT_POINTS.search(line):
        return [line]
    pieces = _BETWEEN_FIELDS.split(line)
    labelled = [piece for piece in pieces if re.search(r"\d", piece) and re.search(r"[^\W\d]", piece)]
    if len(labelled) < max(MIN_FIELDS_ON_A_LINE, len(pieces) / 2):
        return [line]
    fields = pieces[:1]
    for piece in pieces[1:]:
        if labels.named(fields[-1]) and not re.search(r"[\d:]", fields[-1]):  # `Gear - rope`
            fields[-1] += f": {piece}"
        elif re.search(r"(?i)\bpower \d+$", fields[-1]):
            fields[-1] += f" - {piece}"
        else:
            fields.append(piece)
    return fields


def _with_counts_left(line: str, labels: Labels) -> str:
    """`rations 5/7` is five, but where things are weighed in stone, `torches 1/3` is a weight."""
    weights = ("1/3", "2/3", "1/2", "1/6", "1/12") if labels.weighs_in_stone else ()
    return TALLY.sub(lambda tally: tally[0] if f"{tally[2]}/{tally[3]}" in weights else f"{tally[1]} x{tally[2]}", line)


def _without_speaker(text: str) -> str:
    """One person's messages, copied from a chat, are a sheet. Several people's are not."""
    speakers = _SPEAKER.findall(text)
    return _SPEAKER.sub("", text) if len(speakers) > 1 and len(set(speakers)) == 1 else text


def _read(typed: str, labels: Labels) -> Iterator[Line]:
    if len(typed) > MAX_LINE_LENGTH:
        raise Refusal(f"A line has at most {MAX_LINE_LENGTH:,} characters, and {quoted(typed)} has more.")
    if number := re.search(rf"\d{{{MAX_DIGITS + 1}}}", typed):
        raise Refusal(f"A number has at most {MAX_DIGITS} digits, and {quoted(number[0])} has more.")
    typed = html.unescape(typed).replace("\xa0", " ").replace("−", "-")
    if _FRAME.search(typed) or _BEASTS_LOAD.match(typed):
        yield Line([tidy(typed)], is_aside=True)
        return
    text, hidden = secrecy.without_spoilers(typed.replace("🔒", "Secret:"), labels)
    text, struck = markup.without_struck(text)
    line = _laid_out(markup.undressed(text, labels))
    if line.cells or not (struck or hidden or _EMPTY_ENTRY.fullmatch(typed)):  # none of which ends a list
        yield line._replace(is_heading=bool(_HEADING.match(typed)), is_ticked=bool(_TICK.search(typed)))
    yield from (Line([f"struck out: {words}"], is_aside=True) for words in struck)
    yield from (Line([f"Secret: {words}"], is_aside=True) for words in hidden)


def _laid_out(text: str) -> Line:
    if not bare(text):
        return Line()
    if text.lstrip().startswith("|"):
        text = text.strip().removeprefix("|").removesuffix("|")
    indent = len(text[: len(text) - len(text.lstrip())].expandtabs(4))
    if has_bullet := text.lstrip().startswith(markup.BULLET):
        text = text.lstrip().removeprefix(markup.BULLET).lstrip()
    text = _FRAMED_WORDS.sub(r"\1\2", text)
    if "\t" in text or "|" in text:
        cells = text.split("\t" if "\t" in text else "|")
        return Line(["\t".join(filter(None, map(tidy, _CELL.findall(cell)))) for cell in cells], (), indent, has_bullet)
    found = list(_CELL.finditer(text))
    return Line([tidy(cell[0]) for cell in found], [cell.start() for cell in found], indent, has_bullet)


def _unwrapped(paragraph: list[Line]) -> list[Line]:
    lines = paragraph[:1]
    for line in paragraph[1:]:
        above = lines[-1]
        if len(above.text) > MAX_LINE_LENGTH:
            lines.append(line)
        elif _SHORT_SCORES.fullmatch(above.text) and _SHORT_SCORES.fullmatch(line.text):  # known only as a set
            lines[-1] = Line([*above.cells, *line.cells])
        elif _is_wrapped(above, line, is_prose=paragraph[-1].text.endswith(".")):
            lines[-1] = above._replace(cells=[*above.cells[:-1], f"{above.cells[-1]} {line.text}"])
        else:
            lines.append(line)
    return lines


def _is_wrapped(above: Line, line: Line, *, is_prose: bool) -> bool:
    before, text = above.text, line.text
    has_a_label = re.match(r"[^\d,.]{1,25}[:=]", text)
    if not before or len(line.cells) != 1 or line.has_bullet or above.is_aside or line.is_aside or has_a_label:
        return False
    if _GOES_ON.search(before[-40:]) or before.count("“") > before.count("”"):
        return True
    is_long = len(before) >= MIN_WRAPPED_LENGTH and before[0].isupper() and "\t" not in before
    goes_on = (is_prose and text[:1].islower()) or ("." in text and _PROSE.match(before))
    return is_long and bool(goes_on) and not before.endswith((".", "!", "?", ":"))
