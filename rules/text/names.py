"""Names as people type them: forgiving about form, never guessing."""

import re
from collections.abc import Collection, Iterable, Mapping
from itertools import product
from typing import TypeVar

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from rules.model import MAX_NAME_LENGTH, MAX_NOTE_LENGTH
from rules.refusal import Advice, Ambiguous, Refusal
from rules.text.spelling import fold, stem, tidy
from rules.text.wording import quoted, series

T = TypeVar("T")

MIN_WORD_LENGTH = 3
MAX_CANDIDATES = 30

_MORE_THAN_A_NAME = re.compile(
    r" (?:and|&|\+|/|on|at|to|for|from|with|vs|then) |, |(?<![^\W\dx])\d+|\b(?:not|but|except|without)\b"
)


def clean_name(text: str) -> str:
    name = tidy(text)
    if not fold(name):
        raise Refusal("A name can't be empty.")
    if len(name) > MAX_NAME_LENGTH:
        raise Refusal(f"A name has at most {MAX_NAME_LENGTH} characters, and that one has {len(name):,}.")
    return name


def require_only_one(name: str) -> None:
    """`2 porters` is no name."""
    if re.fullmatch(r"(?i)(?:\d+|two|three|four|five|six) ?x? [^\d]+(?:s|men)|.+ [x×] ?\d+", tidy(name)):
        raise Refusal(f"{quoted(name)} sounds like several. This makes one at a time, so give one name.")


def free_text(text: str) -> str:
    """An option can't be empty, so `none` clears."""
    text = tidy(text)
    if len(text) > MAX_NOTE_LENGTH:
        raise Refusal(f"A note has at most {MAX_NOTE_LENGTH:,} characters, and that has {len(text):,}.")
    return "" if fold(text) in ("none", "-") else text


def as_listed(text: str, known: Iterable[str]) -> str:
    """Free text, in the spelling of the known name that it matches, if any."""
    name = clean_name(text)
    return next((listed for listed in known if stem(listed) == stem(name)), name)


def listed_or_free(text: str, known: Collection[str]) -> str:
    """Like `as_listed`, but the start of a known name means that name, as does one slip: `wiz`, `wizzard`."""
    name = as_listed(text, known)
    if name not in known and len(meant := [listed for listed in known if is_slip(fold(name), fold(listed))]) == 1:
        return meant[0]
    abbreviates = name not in known and len(name) > 2 and any(fold(listed).startswith(fold(name)) for listed in known)
    return pick_name(name, known, "name") if abbreviates else name


def pick(
    typed: str, choices: Mapping[str, T], what: str, *, whole: bool = False, advice: Advice | str = "", where: str = ""
) -> T:
    """The choice with this name, or the only one that starts with it, unless the `whole` name is wanted."""
    if typed in choices:
        return choices[typed]
    key = fold(typed)
    starting = [name for name in choices if key and fold(name).startswith(key)]
    found = [name for name in starting if fold(name) == key]
    if not found and not whole:
        found = starting or [name for name in choices if stem(name) == stem(key)]  # "dwarves"
        found = found or [name for name in choices if fold(name).replace("(", "").replace(")", "") == key]
    if found and all(choices[name] == choices[found[0]] for name in found):
        return choices[found[0]]
    if found:
        raise which(typed, found)
    if starting:
        raise Refusal(f"This needs the whole name: {_some(starting)}.")
    missing = f"There is no {what} called {quoted(typed)}{where}."
    if (close := _resembling(key, choices)) and would_drop_something(key, close, choices):
        raise Refusal(f"{missing} Give one name and nothing else, such as {close[0]}.")
    if close:
        otherwise = f" {advice}" if advice and isinstance(advice, str) else ""
        raise Ambiguous(f"{missing} Did you mean {_some(close)}?{otherwise}", typed, {name: name for name in close})
    if 0 < len(choices) <= 2 * MAX_CANDIDATES:  # or the few that are shown would be no help
        missing += f" Choose from {_some(list(choices))}."
    if isinstance(advice, Advice):
        raise Refusal(missing, advice)
    raise Refusal(f"{missing} {advice}".strip())


def by_later_word(typed: str, names: Iterable[str]) -> str | None:
    """`Hob` is Old Hob, unless it may as well be Hobb, and `Hobs` is any of them. None leaves it to `pick`."""
    key = fold(typed)
    folded = {name: fold(name) for name in names}
    word = re.compile(rf"\W{re.escape(key)}(?!\w)")
    if len(key) < 2 or key in (*folded.values(), "the", "and", "of"):
        return None
    kin = [name for name in folded if key.endswith("s") and key[:-1] in folded[name].split()]
    if len(kin) > 1:
        raise which(typed, kin)
    later = [name for name in folded if word.search(folded[name])]
    found = [name for name in folded if name in later or folded[name].startswith(key)]
    if later and len(found) > 1:
        raise which(typed, found)
    return later[0] if later else None


def pick_name(typed: str, names: Iterable[str], what: str, advice: Advice | str = "") -> str:
    return pick(typed, {name: name for name in names}, what, advice=advice)


def ranked(typed: str, names: Iterable[str]) -> list[str]:
    """For autocomplete: names that start with the text, then those that hold it, else near misses."""
    key = fold(typed)
    folded = {name: fold(name) for name in names}
    holding = [name for name in folded if key in folded[name]]
    return sorted(holding, key=lambda name: not folded[name].startswith(key)) or _resembling(key, folded)


def is_slip(typed: str, name: str) -> bool:
    """In a short word, or at the start of any, one letter makes another word: Elk, Lizard."""
    return len(name) > 4 and typed[:1] == name[0] and OSA.distance(typed, name) == 1


def would_drop_something(typed: str, close: list[str], names: Iterable[str]) -> bool:
    """A button that put one name in its place would lose the rest of a list, a number, a target, or a "not"."""
    if any(part not in fold(close[0]) for part in _MORE_THAN_A_NAME.findall(typed)):
        return True
    words, nearest = set(typed.split()), set(fold(close[0]).split())
    others = {word for name in names for word in fold(name).split() if len(word) >= MIN_WORD_LENGTH} - nearest
    if nearest < words and words & others:  # `agathe kinkru`
        return True
    if len(words) == len(nearest) > 1 and fuzz.ratio(typed, fold(close[0])) >= 85:  # `cure lite wounds`
        return False
    telling = words - {"the", "my", "a", "an", "of"}
    if len(telling) > 1 and any(not _shares_a_word(word, fold(" ".join(close))) for word in telling):  # `both daggers`
        return True
    starts = [fold(name).split()[0] for name in close]  # in `chain sheild`, each word starts a name
    return len(words) > 1 and all(any(word == start or is_slip(word, start) for start in starts) for word in words)


def _resembling(key: str, names: Iterable[str]) -> list[str]:
    folded = {name: fold(name) for name in names}
    matches = process.extract(key[:MAX_NAME_LENGTH], folded, scorer=fuzz.WRatio, score_cutoff=70, limit=5)
    return [name for text, _, name in matches if _shares_a_word(key, text)]


def _shares_a_word(typed: str, name: str) -> bool:
    """The end of Healing is like `ring`, but no word of it is."""
    pairs = [(typed, name), *product(typed[:MAX_NAME_LENGTH].split(), name.split())]
    return any(one in other or other.startswith(one[:3]) or fuzz.ratio(one, other) >= 75 for one, other in pairs)


def which(typed: str, names: list[str]) -> Ambiguous:
    return Ambiguous(f"{quoted(typed)} could be {_some(names)}. Which one?", typed, {name: name for name in names})


def _some(names: list[str]) -> str:
    more = len(names) - MAX_CANDIDATES
    if more > 0:
        names = [*names[:MAX_CANDIDATES], f"{more:,} more"]
    return series(names, "or")
