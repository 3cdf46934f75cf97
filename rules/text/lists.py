"""Lists as people type them."""

import re

from rules.text.spelling import tidy


def split_list(text: str) -> list[str]:
    return [part for piece in re.split(r"[,;，\n]", text) if (part := tidy(piece))]
