"""Text that calls itself secret, typed into an option that the table will read."""

import re

from bot.core.questions import POST_ANYWAY, Options, Question, Reading
from rules.equipment.unclear import UNTOLD
from rules.text.spelling import fold

_PUBLIC = ("item", "char", "effect", "call", "coins", "damage", "heal", "party", "spell", "newchar")
_LISTS = (("item add", "name"), ("item buy", "name"))  # their reader refuses a secret itself
_UNSEEN_FIELDS = ("secret", "alignment")
_LABEL = re.compile(
    r"(?i)[(\[](?:secret|hidden)[)\]]|\b(?:secret|hidden|(?:referee|ref|[gd]m)(?: notes?)?)(?: ?[:=]| [-–—] )"
    r"|\b(?:in secret|(?:referee|ref|[gd]m) only)\b:?"
)


def ask_before_posting(options: Options, *, command: str, answer: str) -> None:
    field = fold(options.get("field") or "")
    is_unseen = field and any(name.startswith(field) for name in _UNSEEN_FIELDS)
    if command.split()[0] not in _PUBLIC or is_unseen or answer == POST_ANYWAY:
        return
    for option, text in options.items():
        if isinstance(text, str) and (command, option) not in _LISTS and (_LABEL.search(text) or UNTOLD.search(text)):
            readings = [Reading(POST_ANYWAY, {})]
            if field and option == "value":
                secret = _LABEL.sub("", text, count=1).strip(" +")
                readings.insert(0, Reading("Keep it secret", {"field": "secret", "value": secret}))
            sentence = "The whole table would read that. The field “secret”, in /char edit or /item edit, hides it."
            raise Question(sentence, readings)
