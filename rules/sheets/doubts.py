"""The reader's check on itself. If text that it couldn't place speaks of a field, that field is asked about."""

import re
from collections.abc import Iterable, Iterator, Mapping

from rules.engine.creation import Step, Unanswered
from rules.engine.written import Written, names_in, spells_by_level
from rules.equipment.gear import Shop
from rules.equipment.list_parts import MONEY, is_money
from rules.sheets.labels import Labels
from rules.sheets.vocabulary import WORDS, bare, is_remark, without_brackets
from rules.text.spelling import fold, stem
from rules.text.wording import quoted

AS_READ = "✓"  # the answer that keeps what was read
NAME = Step("name", "What is the character's name?", "", example="Brenna the Bold")
MAX_WORDS_IN_A_SPELL = 6
MAX_SHOWN = 30
MAX_WORDS_IN_A_LABEL = 4

Values = Mapping[str, list[str]]

_QUESTIONS = {
    NAME.key: (NAME.prompt, NAME.example),
    "hp": ("What are the hit points?", "11/16"),
    "xp": ("How much XP is there?", "2,500"),
    "level": ("What is the level?", "3"),
    "coins": ("What coins are carried?", "4 gp, 212 sp"),
    "languages": ("Which languages?", "Common, Elvish"),
    "feats": ("Which feats?", "Iron Will"),
    "spells": ("Which spells?", "Sleep, Light"),
    "expertise": ("What is the Expertise?", "Herbs"),
    "arcana": ("Which Arcana?", "Bone Flute, Power 9: Sleep 2, Web 4"),
}
_KIN = {"hp": ("current hp", "hp", "max hp"), "spells": ("spells", "spellbook", "memorized", "arcana")}
_FIGURES = ("hp", "xp", "level")
_PLAIN_WORDS = re.compile(r"\"?[^\W\d_]+(?:[ /'’,&.-]+[^\W\d_]+)*[.\"]?")
_LARGE_NUMBER = re.compile(r"(?<![\d/:,])(?!20[0-3]\d\b)\d[\d, ]+\d{2}(?![\d/:])")
_WORD = re.compile(r"[^\W\d_]{3,20}")
_MORE_THAN_A_NAME = re.compile(r"(?i)[*=]| [-–—] |\dd\d|[a-z]{3} \d$|^(?:none|all) |^spells\b")
_HP_NOW = re.compile(r"(?i)\d ?hp now|hp now \d|now (?:on|at) \d+ ?(?:hp|hit)")
_SOME_XP = re.compile(r"(?i)\d (?:xp|exp)")
_HAS_NONE = re.compile(r"(?i)\b(?:no|roll|rolled|didn.?t)\b(?!.*(?:pow\w*|\bp) ?\d)")
_NO_FIGURE = re.compile(r"\d*d\d+(?:[+-]\d+)?|\d+%")


def ask_about_doubts(written: Written, as_read: Values, *, labels: Labels, shop: Shop) -> None:
    """For when the game has taken all that it can. `as_read` are the values that it was given."""
    spoken_of = [*_spoken_of(written, as_read), *_named(written, as_read, labels), *_garbled(as_read, shop)]
    for label, text in (*written.doubts, *spoken_of):
        if label in labels.fields and label in _QUESTIONS:
            confirm(written, label, read=_shown(as_read, label), because=text)


def confirm(written: Written, label: str, *, read: str, because: str) -> None:
    """One press keeps what was read."""
    if label not in (*written.answers, *written.kept) and not written.is_printed:
        prompt, example = _QUESTIONS[label]
        keep = f"Keep {read if len(read) <= MAX_SHOWN else 'what was read'}" if read else "Leave it out"
        problem = f"I'm not sure of {quoted(because)}."
        raise Unanswered(Step(label, prompt, AS_READ, accept=keep, example=example, problem=problem))


def speaks_of(label: str, text: str) -> bool:
    return bool(re.search(rf"(?<!no )(?<![a-z])(?:{'|'.join(WORDS.signs[label])})(?![a-z])", bare(text)))


def _shown(as_read: Values, label: str) -> str:
    values = [value for kin in _KIN.get(label, [label]) for value in as_read.get(kin, [])]
    return ("/" if label in _FIGURES else ", ").join(values)


def _spoken_of(written: Written, as_read: Values) -> Iterator[tuple[str, str]]:
    """`Down 5 hp` may change a figure that was read. `She knows Elvish` matters only if no languages were."""
    missing = {label for label in WORDS.signs if not _shown(as_read, label)}
    missing -= {label.rpartition(" ")[2] for label in as_read}  # a class's XP is XP
    for text in written.notes:  # even a log or a life's story
        if _HP_NOW.search(text):
            yield "hp", text
        if "xp" in missing and _SOME_XP.search(text):
            yield "xp", text
    for text in written.still_unread():
        has_figure = bool(re.search(r"\d", _NO_FIGURE.sub("", text)))
        if "xp" in missing and _LARGE_NUMBER.search(re.sub(f"(?i){MONEY}", "", text)):
            yield "xp", text
        for label in WORDS.signs:
            if label in _FIGURES:
                matters = has_figure or (label in missing and len(text.split()) < MAX_WORDS_IN_A_LABEL)
            else:
                matters = (label in missing or (label == "arcana" and has_figure)) and not _HAS_NONE.search(text)
            if matters and speaks_of(label, text):
                yield label, text


def _named(written: Written, as_read: Values, labels: Labels) -> Iterator[tuple[str, str]]:
    """A listed spell or feat that stands in unread text, and isn't among those that were read."""
    for label, names in labels.known.items():
        absent = {fold(name) for name in names if fold(name) not in fold(_shown(as_read, label))}
        for text in written.still_unread():
            entries = {entry.strip() for entry in re.split(r"[,;:.(\d]| and ", fold(text))}
            entries -= {"shield"} if re.match(r"(?i)shield \(", text) else set()  # one that is kept elsewhere
            if entries & absent and not is_remark(text):
                yield (label if label in labels.fields else labels.holder), text


def _garbled(as_read: Values, shop: Shop) -> Iterator[tuple[str, str]]:
    """These may be anything that a player says, so only their shape shows that a list ran on."""
    for label in ("spells", "languages"):
        for name in names_in(", ".join(as_read.get(label, []))):
            is_gear = is_money(name) or (shop.listed(name) and bare(name) != "shield")
            if is_gear or is_remark(name) or len(without_brackets(name).split()) > MAX_WORDS_IN_A_SPELL:
                yield label, name
    for text in as_read.get("spells", []):
        for name, _ in spells_by_level(text):
            if _MORE_THAN_A_NAME.search(without_brackets(name)):
                yield "spells", name
    texts = as_read.get("expertise", [])
    if len(texts) > 1 or not all(map(_PLAIN_WORDS.fullmatch, texts)):
        yield "expertise", ", ".join(texts)


def drop_unsure_scores(written: Written, labels: Labels) -> None:
    """Scores are asked for anyway if they are missing."""
    named_after = re.findall(r"\b\d\d? (?=(\w+)(?: (\w+))?)", " ; ".join(written.notes))
    missing = set(labels.abilities) - written.values.keys()
    # If a missing score stands before its name, the others may have taken their neighbours'.
    if any(labels.named(word) in missing for words in named_after for word in words):
        for ability in labels.abilities:
            written.values.pop(ability, None)
    for text in written.still_unread():  # `sorry, CON is 13`
        for said, score in re.findall(rf"(?i)\b({labels.ability}) (?:is|should be|was) (?:now )?(\d\d?)\b", text):
            if not written.values.get(labels.named(said), [score])[0].startswith(score):
                del written.values[labels.named(said)]
    # Where one ability has only `+1`, another's `0` is a modifier too.
    given = {ability: written.values.get(ability, [""])[0] for ability in labels.abilities}
    if any(re.fullmatch(r"[+-]\d", text) for text in given.values()):
        for ability, text in given.items():
            if re.match(r"0\b", text):
                written.values[ability] = [f"+{text}"]


def things_gone_astray(written: Written, outcome: Iterable[str], shop: Shop) -> list[str]:
    """Listed gear that the sheet names, and that is nowhere in what was made of it."""
    made = set(map(stem, _WORD.findall(fold(" ".join(outcome)))))
    astray = [word for word in dict.fromkeys(_WORD.findall(fold(" ".join(written.typed)))) if stem(word) not in made]
    listings = {word: listing for word in astray if (listing := shop.listed(word)) and word not in WORDS.lists["gear"]}
    return [word for word, listing in listings.items() if stem(fold(listing.item.name).split()[-1]) not in made]
