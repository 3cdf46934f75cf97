"""Words after a name that say how it is held, or what it is like."""

import re

from rules.equipment.gear import WORDS
from rules.equipment.phrasing.patterns import END, ENDS, START, Rewrite

_REMARK = rf"(?!padded|banded)(?:[a-z]{{3,}}[^\We]ed|worn|{'|'.join([*WORDS.remarks, *WORDS.describing])})"


def _as_a_note(remarks: re.Match[str]) -> str:
    """`comb, engraved`. In `2 potions: red, blue`, each is a thing."""
    return remarks[0] if ":" in remarks.string[: remarks.start()] else f" ({remarks[1].replace(', ', ') (')})"


REWRITES: list[Rewrite] = [
    (rf"\b(an? (?:{_REMARK}|huge|tiny|long)), (?=[a-z]+ [a-z])", r"\1 "),  # an old, rusty key
    # shield worn
    (rf"(?<=[a-z\d])(?<!well)(?<!not)(?<!never) (in hand|worn|wielded|equipped)(?={END})(?![^()]*\))", r" (\1)"),
    (rf"{START}(?:wearing|wears|wielding|wields) ([^,;()]+?)(?={END})", r"\1 (equipped)"),  # wearing chain
    (r"(?<=shield) on (?:my |his |her )?arm\b", " (equipped)"),  # shield on arm
    (rf"{START}(?:an? )?(?:lit|burning) (torch|lantern){ENDS}", r"\1 (lit)"),  # lit torch
    (r"(?:(?<=torch)|(?<=torches)|(?<=lantern)) (lit|burning)\b", r" (\1)"),  # torch burning
    (rf"(?<=skins) (full|empty)(?={END})", r" (\1)"),  # waterskins full
    # wine, half full
    (rf"(?<=[a-z]), (half(?: an?)?[ -](?:bottle|flask|skin|jar|full|empty|used|gone))(?={END})", r" (\1)"),
    (rf"(?<=[a-z)])(?<![\d ][gsc]p), ({_REMARK}(?:, {_REMARK})*)(?=[,;]|$)(?![^()]*\))", _as_a_note),
]
