"""Lists as people type them."""

import re
from collections.abc import Iterable, Sequence

from rules.model import MAX_NOTE_LENGTH
from rules.refusal import Ambiguous, Refusal
from rules.text.names import free_text, pick_name
from rules.text.spelling import fold, tidy
from rules.text.wording import quoted

_SIGNS = "+-− "
_AND = re.compile(r" (?:and|&|n) (?![^()]*\))", re.IGNORECASE)
_BEFORE_A_RADIUS = re.compile(r"(?i),(?= \d\d ?(?:['’]|ft\.?|foot)? r(?:adius|\.)?(?![^\W\d]))")  # in a spell's name
_LEADING_AND = re.compile(r"^(?:and|&) ", re.IGNORECASE)
_ADDING = re.compile(r"^(?:add|also|plus):? (?=\w)", re.IGNORECASE)
_REMOVING = re.compile(r"(?:remove|delete|drop|forget|lose|minus):? (?P<name>\w[^,;]*)", re.IGNORECASE)
_TONGUE = re.compile(
    r"(?i)common|(?:el[fv]|dwar[fv]|orc|gnom|goblin|troll)(?:e|s|es|en|ish)?|hobgoblin|halfling|kobold|giant|gnoll"
    r"|ogre|dragon|draconic|sylvan|infernal|abyssal|celestial|latin|lawful|neutral|chaotic"
)
_IN_QUOTES = re.compile(r'([-+−]?) ?["“]([^"“”]+)["”](.*)')


def split_list(text: str) -> list[str]:
    return [part for piece in re.split(r"[,;，\n]", text) if (part := tidy(piece))]


def split_names(text: str, known: Iterable[str] = ()) -> list[str]:
    """At "and" too. A name that is known, or in quotes, stays whole, and one that may be either is a question."""
    folded = set(map(_bare, known))
    names: list[str] = []
    for typed in split_list(_BEFORE_A_RADIUS.sub("", text)):
        entry = _LEADING_AND.sub("", typed)
        parts = _AND.split(entry)
        if whole := _IN_QUOTES.fullmatch(entry):
            names.append("".join(whole.groups()))
        elif len(parts) == 1 or _bare(entry) in folded:
            names.append(entry)
        elif any(_bare(part) in folded for part in parts) or all(map(_stands_alone, parts)):
            names += parts
        else:
            name = entry.lstrip(_SIGNS)
            meanings = {f"{len(parts)} names": ", ".join(_AND.split(name)), "One name": f'"{name}"'}
            advice = "Put commas between names, or quotes round one."
            raise Ambiguous(f"Is {quoted(name)} one name, or {len(parts)}? {advice}", name, meanings)
    return names


def tongues_apart(names: Iterable[str]) -> list[str]:
    """`orc goblin` is two languages, where `old elvish` is one."""
    return [
        tongue for name in names for tongue in (name.split() if all(map(_TONGUE.fullmatch, name.split())) else [name])
    ]


def split_among(text: str, known: Iterable[str]) -> list[str]:
    """Names of what exists already, so "and" separates them unless it is in one."""
    joined = [name for name in map(fold, known) if _AND.search(name)]
    names: list[str] = []
    for entry in split_list(text):
        is_one = _AND.search(entry) and any(fold(entry) in name for name in joined)
        names += [entry] if is_one else _AND.split(_LEADING_AND.sub("", entry))
    return names


def _stands_alone(part: str) -> bool:
    return " " not in _bare(part) or part.endswith(")")


def _bare(entry: str) -> str:
    return fold(entry.lstrip(_SIGNS).partition("(")[0])


def edited_list(present: Sequence[str], text: str, choices: Iterable[str] = ()) -> list[str]:
    """`+Orc` adds a name, `-Orc` takes one away, and anything else is the whole new list."""
    if re.fullmatch(r"[-+−\d/, ]*\d", text):
        raise Refusal("That is a list of names, not a number. +Name adds one, and -Name takes one away.")
    text = _with_signs(text, present)
    entries = split_names(text, [*present, *choices])
    if not text.startswith(("+", "-", "−")):
        return entries
    names, adding = list(present), True
    for entry in entries:
        if entry.startswith(("+", "-", "−")):  # a sign holds until the next one
            adding = entry.startswith("+")
        name = entry.lstrip(_SIGNS)
        if not adding:
            names.remove(pick_name(name, names, "entry"))
        elif fold(name) not in map(fold, names):
            names.append(name)
    return names


def _with_signs(text: str, present: Sequence[str]) -> str:
    """`add Orc` is `+Orc`, and `remove Orc` is `-Orc`. But Remove Curse is a name, unless Curse is in the list."""
    text = _ADDING.sub("+", text)
    removing = _REMOVING.match(text)
    if removing and any(_bare(name).startswith(fold(removing["name"])) for name in present):
        text = f"-{text[removing.start('name') :]}"
    return re.sub(r"(?<=[\w)]) (?=[-+−][^\W\d])", ", ", text) if text.startswith(("+", "-", "−")) else text


def is_an_edit(text: str) -> bool:
    """Whether it adds or takes away, and is no whole new value."""
    return text.lstrip().startswith(("+", "-", "−")) or bool(_ADDING.match(text) or _REMOVING.match(text))


def is_removing(text: str) -> bool:
    """Whether the last entry of an edit takes a name away."""
    signs = [entry[0] for entry in split_list(text) if entry.startswith(("+", "-", "−"))]
    return bool(signs) and signs[-1] != "+"


def edited_text(present: str, text: str) -> str:
    """`+words` adds to a text, `-words` takes back what was added so, and anything else is the whole new text."""
    text = re.sub(r"(?i)^(?:add|also):? (?=\w)", "+ ", free_text(text))
    if not text.startswith(("+", "-", "−")):
        return text
    first, *later = re.split(r"[,;] ?(?=[-+−][^\W\d])", text, maxsplit=1)
    if later:
        return edited_text(edited_text(present, first), later[0])
    words = text[1:].strip()
    if not words:
        raise Refusal("Put the words to add after the +.")
    if text[1].isdecimal():  # the sign of `+1 against orcs` is part of what it says
        return _joined(present, text)
    if text.startswith("+"):
        return _joined(present, words)
    parts = present.split("; ")
    kept = [part for part in parts if fold(part) != fold(words)]
    if kept == parts:
        raise Refusal("To take a part away, give all its words, from one semicolon to the next.")
    return "; ".join(kept)


def _joined(present: str, more: str) -> str:
    text = f"{present}; {more}" if present else more
    if len(text) > MAX_NOTE_LENGTH:
        raise Refusal(f"A note has at most {MAX_NOTE_LENGTH:,} characters, and that would make {len(text):,}.")
    return text
