"""The pieces that several kinds of rewrite are made of."""

import re
from collections.abc import Callable

from rules.equipment.gear import WORDS
from rules.equipment.list_parts import NUMBER_WORDS

Rewrite = tuple[str, str | Callable[[re.Match[str]], str]]  # a pattern, and what takes its place

WORD = "|".join(word for word in NUMBER_WORDS if word.isalpha())
ONES = "|".join(word for word, number in NUMBER_WORDS.items() if number < 10 and len(word) > 2)
START = r"(?:^|(?<=[,;] )|(?<= and )|(?<= & ))"
END = r"$|[,;]| and | & "  # of an entry
ENDS = rf"(?= ?\(| ?(?:{END}))"  # or its remarks begin
SHOT = "(?:arrows|bolts|quarrels)"
TREASURE = "|".join(f"{word[:-1]}ies" if word.endswith("y") else f"{word}s" for word in WORDS.treasure)
