"""Finds the name, race and class in the lines that open a sheet, where they have no labels."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from rules.engine.written import Written
from rules.model import MAX_NAME_LENGTH
from rules.sheets import descriptions
from rules.sheets.descriptions import Trait
from rules.sheets.labels import Labels
from rules.sheets.vocabulary import WORDS, bare, is_a_divider, is_remark, mentions, without_brackets

MAX_WORDS_IN_A_NAME = 7
MAX_WORDS_WITH_NO_CAPITAL = 4
_PARTICLES = {"the", "of", "son", "daughter", "de", "da", "di", "du", "del", "dos", "la", "le", "van", "von", "der"}
_PARTICLES |= {"den", "ter", "zu", "af", "ap", "mac", "nic", "ní", "o'", "o’", "al", "el", "ibn", "bin", "bint", "ben"}
_EPITHET = re.compile(r"(?i:the|of|[a-z]+ of) (?:the )?[A-Z]|[JS]r\b")
_CUT = re.compile(
    r"(\s[-–—/~]+\s|(?<!\d),|,(?!\d{3})|[—–;:|·•\t()\[\]]|\. "
    r"|\s(?:(?:is|was|and s?he(?:['’]s| is)) )?an?(?:\s|$)|\s(?:is|aka)(?:\s|$))"
)
_NOTATION = re.compile(r"[\[\]{}:=|<>→/?@#]|\d|^[^\w\"'“‘]|[!.]$|^[\"“][^\"”]*[\"”]$")
_SHORTENED = re.compile(rf"[A-Z]|(?i:{'|'.join(WORDS.shortened)})")
_PRONOUNS = re.compile(r"(?i)\(?\b(?:he|she|they) ?/ ?(?:him|her|them)\b\)?")


def name_and_rest(text: str) -> tuple[str, str]:
    """A name runs to the first mark of punctuation. A nickname in brackets, or an epithet, stays with it."""
    name, *rest = _CUT.split(text.strip(), maxsplit=1)
    if rest and rest[0] == "(" and re.fullmatch(r"(?:the [A-Z]|[\"“])[^\d()]*\)", rest[1]):
        return text.strip(), ""
    if rest and rest[0] == "," and _EPITHET.match(rest[1].strip()):  # `Odo, Son of Tam`
        epithet, *tail = _CUT.split(rest[1].strip(), maxsplit=1)
        if not descriptions.description(epithet)[0]:
            return f"{name}, {epithet}", "".join(tail[1:])
    if rest and rest[0] == ". " and _SHORTENED.fullmatch(name.rpartition(" ")[2]):
        more, after = name_and_rest(rest[1])
        return f"{name}. {more}", after
    return re.sub(r"(?<![JS]r)\.$", "", name.strip()), "".join(rest[1:])


class _Candidate(NamedTuple):
    name: str
    is_introduced: bool  # a race or class stands beside it, or right under it


def settle_who(written: Written, opening: Sequence[str], labels: Labels) -> None:
    """`opening` is the unlabelled text above the figures. What is no use here goes to the notes."""
    opening = [*opening, *_trim_labelled_name(written, labels)]
    given = set(written.values)
    candidates: list[_Candidate] = []
    for text in map(descriptions.levels_in_figures, opening):
        name, rest = ("", text) if "name" in given else _name_in(_PRONOUNS.sub("", text), labels)
        was_described = _is_described(written)
        left = _take_description(written, rest, given=given) if labels.has_classes else rest
        is_introduction = _is_described(written) and not was_described
        is_a_label = re.match(rf"{re.escape(name)}[:\t] ?[^\s(]", text)  # `Subject: my new one`
        if name and (is_introduction or not (is_a_label or _is_a_phrase(name))):
            candidates.append(_Candidate(name, is_introduction))
            written.notes += [pronouns.strip("()") for pronouns in _PRONOUNS.findall(text)]
        elif name or left == rest:
            left = text
        elif is_introduction and candidates:
            above = candidates[-1].name
            has_rival = not _is_capitalized(above) and any(_is_capitalized(other) for other, _ in candidates)
            candidates[-1] = _Candidate(above, is_introduced=not has_rival)
        if bare(left) and not is_a_divider(left):
            written.leave(left.removeprefix(", ") if left == text else left.strip(" ,()"))
    likeliest = _likeliest(candidates)
    for name, _ in candidates:
        if name in likeliest:
            written.add("name", name)
        else:
            written.leave(name)


def _trim_labelled_name(written: Written, labels: Labels) -> list[str]:
    """Gives what stood after it: `(she/her)`, `, a dwarf thief`."""
    names, trimmed = written.values.get("name", []), []
    if len(names) != 1:
        return []
    if aside := re.search(r" \((?!the )(?:[a-z].*|.*['’]s.*)\)$", names[0]):
        names[0], trimmed = names[0][: aside.start()], [f", {aside[0]}"]
    name, rest = name_and_rest(descriptions.levels_in_figures(names[0]))
    if (labels.has_classes and descriptions.leading_description(rest)[0]) or re.search(r", (?:an? |who)", names[0]):
        names[0], trimmed = name, [*trimmed, f", {rest}"]
    if re.search(r"[:{}<>\\=|]", names[0]) or (names[0][:1].islower() and _is_a_phrase(names[0])):
        written.doubts.append(("name", names[0]))
    return trimmed


def _likeliest(candidates: Sequence[_Candidate]) -> list[str]:
    """If that is several, the player is asked."""
    names = [name for name, _ in candidates]
    capitalized = [name for name in names if _is_capitalized(name)]
    introduced = next((name for name, is_introduced in candidates if is_introduced), None)
    if introduced:
        return [next((fuller for fuller in capitalized if introduced.lower() in fuller.lower()), introduced)]
    return capitalized or names


def _is_described(written: Written) -> bool:
    return "class" in written.values or "race" in written.values


def _name_in(text: str, labels: Labels) -> tuple[str, str]:
    if titled := re.fullmatch(r"(?i)(?:[\w ]+ )?(?:sheet|record) ?(?::|[-–—]| for) (.+)", text):
        text = titled[1]
    name, rest = name_and_rest(text)
    may_hold_a_class = name.isupper() or not descriptions.description(rest)[0]
    if labels.has_classes and may_hold_a_class and not descriptions.is_description(name):
        for space in re.finditer(" ", name[:MAX_NAME_LENGTH]):  # `Brom Dwarf Fighter 3`
            traits, others = descriptions.description(name[space.end() :])
            if not others and len(traits) > 1:
                name, rest = name[: space.start()], f"{name[space.end() :]}, {rest}"
                break
    return ("", text) if _is_unlike_a_name(name, labels) else (name, rest)


def _is_unlike_a_name(text: str, labels: Labels) -> bool:
    words = text.split()
    most = MAX_WORDS_IN_A_NAME if _is_capitalized(text) else MAX_WORDS_WITH_NO_CAPITAL
    if len(text) < 2 or not 0 < len(words) <= most or _NOTATION.search(re.sub(r"[JS]r\.$", "", text)):
        return True
    if mentions(text, WORDS.chatter) or is_remark(text) or is_a_divider(text):
        return True
    if bare(words[0]) in WORDS.leads and not (len(words) == 2 and text.istitle()):  # So Yeon is a name
        return True
    traits = descriptions.leading_description(text)[0] if labels.has_classes else []
    if len(traits) > 1 or (traits and not _is_capitalized(text)):
        return True
    return descriptions.is_description(text) or bool(labels.named(without_brackets(text)))


def _is_capitalized(name: str) -> bool:
    """`Odo of the Marsh` is, and `Replacement for Odo` is not."""
    return all(not word.islower() or word.lstrip("\"“'‘") in _PARTICLES for word in name.split()) and not name.islower()


def _is_a_phrase(text: str) -> bool:
    """A name has all its capitals, or none."""
    return not _is_capitalized(text) and not text.islower()


def _take_description(written: Written, text: str, *, given: set[str]) -> str:
    """Gives what is left of the text. A label that is `given` outranks what is said here."""
    plain = re.sub(r"\b([MF]) (?=[A-Za-z]{3})", r"\1, ", text)
    if posing := re.search(r"(?i)chaotic[ ,(]+[^()]*(?:lawful|neutral)\)?", plain):
        written.add("alignment", posing[0])
        plain = plain.replace(posing[0], "")
    cut = [plain] if descriptions.is_description(plain) else _CUT.split(plain)[::2]
    pieces = [re.sub(r"(?i)^sorry,? ", "", piece.strip()) for piece in cut if bare(piece)]
    left, had_class = [], "class" in written.values
    for piece in pieces:
        traits, rest = _traits_in(piece, written, has_level=bool(re.search(r"\d", text)))
        labels = [label for label, _ in traits]
        is_second_class = labels == ["class", "level"] and not had_class
        if rest and written.values.keys() & labels and not is_second_class:  # `a wizard sank her ferry`
            traits, rest = [], piece
        for label, value in traits:
            if label not in given or (label == "level" and not rest):
                written.add(label, value)
        left.append(rest)
    return text if left == pieces and not posing else ", ".join(filter(None, left))


def _traits_in(piece: str, written: Written, *, has_level: bool) -> tuple[list[Trait], str]:
    """And the rest of the piece. A lone letter or number means something only after a class."""
    has_class = "class" in written.values
    if not has_class and has_level and (unlisted := descriptions.unlisted_description(piece)):
        return unlisted, ""
    if piece in ("M", "F"):
        return [Trait("gender", piece)], ""
    if has_class and re.fullmatch("(?:AL )?[LNC]", piece):
        return [Trait("alignment", piece[-1])], ""
    traits, others = descriptions.description(piece)
    is_a_level = re.search(r"(?i)l|\d[snrt]", piece) or (
        has_class and "level" not in written.values and piece.isdecimal()
    )
    return (traits, "") if not others and is_a_level else descriptions.leading_description(piece)
