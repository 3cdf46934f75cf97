"""Who a character is, in a sheet's own words: `Marrow Finch - Halfling Thief 4 (Neutral)`."""

import re

from rules.sheets.labels import WORDS, Found, any_of, bare

_SPELLINGS = {
    bare(spelling).replace(" ", ""): name
    for name in (*WORDS.races, *WORDS.classes)
    for spelling in (name, *WORDS.also.get(name, ()))
}
MAX_WORDS_IN_A_NAME = 7
_INITIALS = {"F": "Fighter", "T": "Thief", "W": "Wizard", "C": "Cleric"}
_LEANING = r"(?:lawful|neutral|chaotic)(?: (?:good|neutral|evil))?"
_POSING = r"[ ,(]+(?:but )?(?:pass(?:es|ing)|pos(?:es|ing)|pretends|pretending|appears|seems)(?: as| to be)?"


def _one_of(names: list[str]) -> str:
    return any_of(bare(spelling) for name in names for spelling in (name, *WORDS.also.get(name, ())))


_PART = re.compile(
    rf"(?<![\w'])(?:(?P<race>{_one_of(WORDS.races)})|(?P<class>{_one_of(WORDS.classes)})(?=\d|\b)"
    rf"|(?P<alignment>(?:true )?{_LEANING}(?:{_POSING} {_LEANING})?|(?-i:[LC][GNE]|N[GE]))"
    r"|(?P<gender>male|female)|(?P<initial>(?-i:[FTWC]))(?=\d))(?![^\W\d])(?!')"
    r"|(?:\b(?:level|lvl|lv|l)\.? ?)?(?<!\bd)(?<!\d)(?P<level>\d{1,3})(?:st|nd|rd|th)?\b(?:[ -](?:level|lvl)\b)?",
    re.IGNORECASE,
)
_LINKS = {"a", "an", "the", "and", "is", "of"}
_PARTICLES = {"the", "of", "de", "van", "von", "son", "ap", "ibn", "al"}
_EPITHET = re.compile(r"(?i:the|of|[a-z]+ of) (?:the )?[A-Z]|[JS]r\b")
_CUT = re.compile(r"(\s[-–—/]+\s|[—–,;:|·\t()\[\]]|\. |\s(?:is )?an?(?:\s|$))")


def description(text: str) -> tuple[list[Found], str]:
    """The race, classes, levels, alignment and gender in a text, and the words that are none of them."""
    found, text = [], re.sub(r"[^\W\d]{5,}", _untangled, text)
    for part in _PART.finditer(text):
        label = str(part.lastgroup)
        if label == "initial":
            found.append(Found("class", _INITIALS[part[label]]))
        else:
            found.append(Found(label, _SPELLINGS.get(bare(part[label]).replace(" ", ""), part[label])))
    others = [word for word in re.findall(r"\w[\w'’-]*", _PART.sub(" ", text)) if word.lower() not in _LINKS]
    return found, " ".join(others)


def _untangled(word: re.Match[str]) -> str:
    """`theif` and `Rouge`: two letters have changed places."""
    typed = word[0].lower()
    swaps = (typed[:at] + typed[at + 1] + typed[at] + typed[at + 2 :] for at in range(1, len(typed) - 1))
    return next((swap for swap in swaps if swap in _SPELLINGS), word[0])


def could_be_a_name(text: str) -> bool:
    name = without_chatter(text)[1]
    return bool(re.match(r"[\"“]?[^\W\d]", name)) and len(name.split()) <= MAX_WORDS_IN_A_NAME and name[:2] != "a "


def without_chatter(text: str) -> tuple[str, str]:
    """`ok so Grukka`: the name starts at its capital."""
    found = re.fullmatch(r"((?:[a-z']+ ){2,})([A-Z].*)", text)
    return (found[1].strip(), found[2]) if found else ("", text)


def is_description(text: str) -> bool:
    found, others = description(text)
    return not others and any(label != "level" for label, _ in found)


def name_and_rest(text: str) -> tuple[str, str]:
    """A name runs to the first mark of punctuation. A nickname in brackets, or an epithet, stays with it."""
    name, *rest = _CUT.split(text.strip(), maxsplit=1)
    if rest and rest[0] == "(" and rest[1].endswith(")") and not description(rest[1])[0]:
        return text.strip(), ""
    if rest and rest[0] == "," and _EPITHET.match(rest[1].strip()):  # `Odo, Son of Tam`
        epithet, *tail = _CUT.split(rest[1].strip(), maxsplit=1)
        if not description(epithet)[0]:
            return f"{name}, {epithet}", "".join(tail[1:])
    if rest and rest[0] == ". " and len(name) <= 3:  # `St. Odo`
        more, after = name_and_rest(rest[1])
        return f"{name}. {more}", after
    return re.sub(r"(?<=[A-Za-z][a-z])(?<![JS]r)\.$", "", name.strip()), "".join(rest[1:])


def pieces(text: str) -> list[str]:
    return [text] if is_description(text) else [piece.strip() for piece in _CUT.split(text)[::2] if bare(piece)]


def without_description(name: str) -> tuple[str, list[Found]]:
    """`Brom the Dwarf Fighter 3`, where nothing else on the sheet gives a class."""
    for space in re.finditer(" ", name):
        if is_description(name[space.end() :]):
            return name[: space.start()], description(name[space.end() :])[0]
    return name, []


def unlisted_description(text: str) -> list[Found]:
    """`Kobold Fighter`, `Human Beastmaster` or `Kobold Beastmaster`, beside a level."""
    found, others = description(text)
    labels, words = {label for label, _ in found}, others.split()
    if not others.istitle() or len(words) > 2:
        return []
    if "race" in labels and "class" not in labels:
        return [*found, Found("class", others)]
    if "class" in labels and "race" not in labels and text.startswith(others):
        return [*found, Found("race", others)]
    if len(words) == 2 and not labels & {"race", "class"}:
        return [*found, Found("race", words[0]), Found("class", words[1])]
    return []


def is_capitalized(name: str) -> bool:
    """`Odo of the Marsh` is, and `Replacement for Odo` is not."""
    return all(not word.islower() or word in _PARTICLES for word in name.split())
