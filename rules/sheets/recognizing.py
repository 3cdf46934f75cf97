"""Which field a text with no label belongs to, where its own words show that."""

import re
from collections.abc import Collection

from rules.engine.written import NOTHING, names_in
from rules.equipment.gear import Shop
from rules.equipment.list_parts import MONEY
from rules.model import MAX_NAME_LENGTH
from rules.sheets import gear_lists
from rules.sheets.labels import Labels
from rules.sheets.vocabulary import WORDS, is_remark, mentions
from rules.text.spelling import fold

_ONLY_COINS = re.compile(
    rf"(?i)(?:left(?: over)?:? )?(?:{MONEY}(?:[\s,/]| and )*){{1,4}}(?:left(?: over)?|remaining)?\.?"
)
_HERE_AND_THERE = re.compile(
    rf"(?i){MONEY}(?: (?:in|on) (?:\w+ )?(?:purse|pouch|pocket|me|hand))?, {MONEY} (?:in|at) \D+"
)
_COINS_LAST = re.compile(rf"(?i), {MONEY} ?[+(][^,]*$")  # `, 50 sp + 20 in the bank` says nothing of the gear before it
_ASIDE_IN_A_LIST = re.compile(r"(?i), (?:no|hates|likes|fears|afraid|scared|owes) [^,]*")  # nor does one of these
_BESIDE_A_NAME = re.compile(r"^\w*\s?\d\w*(?: level)?\W+(?=\D)|\W+(?i:p|power )?\d.*| ?\(.*| [-–—] .*")


class Recognizer:
    """Knows one game's gear, spells and the like by name."""

    def __init__(self, labels: Labels, shop: Shop) -> None:
        self.labels, self.shop = labels, shop
        known: dict[str, Collection[str]] = {"languages": WORDS.tongues, **labels.known}
        self._known = {label: set(map(fold, names)) for label, names in known.items()}

    def label_of(self, text: str) -> str:
        if self.labels.is_scores(text):
            return "scores"
        if len(self.labels.holder_sign.findall(text)) > 1 and not mentions(text, [*WORDS.gone, "saw", "wants?"]):
            return self.labels.holder
        if _HERE_AND_THERE.fullmatch(text):
            return "coins"
        if fold(text) in NOTHING or is_remark(_ASIDE_IN_A_LIST.sub("", _COINS_LAST.sub("", text))):
            return ""
        if self.has_power(text):
            return self.labels.holder
        if _ONLY_COINS.fullmatch(text):
            return "coins"
        if self.is_mostly("languages", text) and "common" in fold(text):
            return "languages"
        if self.is_gear(text):
            return "gear"
        lists = [label for label in self.labels.known if label in self.labels.fields]
        return next((label for label in lists if self.is_mostly(label, text)), "")

    def is_mostly(self, label: str, text: str) -> bool:
        """Whether over half of a list's names are known ones."""
        names = [fold(_BESIDE_A_NAME.sub("", name[:MAX_NAME_LENGTH])) for name in names_in(text)]
        return 2 * sum(name in self._known.get(label, ()) for name in names) > len(names)

    def has_power(self, text: str) -> bool:
        """Whether it gives the figure that only a thing with spells, or one of its spells, has."""
        return bool(self.labels.holder_sign.search(text))

    def is_held_spell(self, text: str) -> bool:
        """`Shield 2` may be one, and `Shield` is a shield."""
        text = re.sub(r"(?<=\d) \([^()]*\)$", "", text)
        return bool(re.search(r"\d\W*$", text)) and self.is_mostly("spells", text)

    def is_gear(self, text: str) -> bool:
        return gear_lists.looks_like_gear(text, self.shop)

    def is_thing(self, text: str) -> bool:
        return gear_lists.names_a_thing(text, self.shop)
