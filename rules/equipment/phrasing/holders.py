"""A holder and what it holds, or a weapon and its shot, are things apart."""

import re

from rules.equipment.gear import WORDS
from rules.equipment.list_parts import MONEY
from rules.equipment.phrasing.patterns import END, SHOT, START, Rewrite

_HOLDER = f"(?:{'|'.join(WORDS.holders)})"
_HOLDS = "with|of|holding|holds|containing|contains|has|full of|filled with"


def _with_its_shot(found: re.Match[str]) -> str:
    """Nobody has twenty bows."""
    shot = {"crossbow": "quarrels", "sling": "sling bullets"}.get(found[1].lower(), "arrows")
    return f"{found[1]}, {found[2]} {shot}"


def _with_all_their_coins(found: re.Match[str]) -> str:
    """`3 sacks of 500 cp each`."""
    return f"{found[1]} {found[2]} and {int(found[1]) * int(found[3].replace(',', ''))} {found[4]}"


REWRITES: list[Rewrite] = [
    (
        rf"{START}(\d\d?) ({_HOLDER}e?s) (?:{_HOLDS}) (\d[\d,]{{0,9}}) ?([gsc]p) (?:in )?each(?={END})",
        _with_all_their_coins,
    ),
    # sack with 200 gp
    (
        rf"{START}((?:an? )?(?:[a-z'’]+ ){{0,2}}{_HOLDER}) "
        rf"(?:(?:{_HOLDS}) ({MONEY})(?: in(?:side| it))?|\((?:{_HOLDS}) ({MONEY})\)|\(({MONEY}) in(?:side| it)\))"
        rf"(?={END})",
        r"\1 and \2\3\4",
    ),
    # quiver (18 arrows, 2 silver)
    (rf"\b(quiver|case) \((\d+ ({SHOT}))(?:,| and| \+) (\d+ silver)(?: ones| \3)?\)", r"\1, \2, \4 \3"),
    (rf"(?<=bow) with (?:a )?quiver of (\d\d?)(?={END})", r", quiver, \1 arrows"),  # bow with a quiver of 20
    # lantern with oil
    (
        rf"(bow|sling|lantern) with (?=(?:\d+ )?(?:sling )?(?:{SHOT}|stones|bullets|oil)(?:$|[,;]))",
        r"\1, ",
    ),
    (rf"(bow(?: \([^()]*\))?) (?=\d+ {SHOT}(?:$|[,;]))", r"\1, "),  # bow 18 arrows
    (rf"(?<=bow) with (?=\d+ (?:silver )?{SHOT})", ", "),  # bow with 5 silver arrows
    (r"\b((?:long|short|cross)?bow|sling) ?\((\d\d|[5-9])\)", _with_its_shot),
    (rf"(\d {SHOT}) in (?:a )?(quiver|case)\b", r"\1, \2"),  # 20 arrows in a quiver
    # quiver (20)
    (r"\bquiver \((\d+)(?: (arrows|bolts|quarrels))?\)", lambda found: f"quiver, {found[1]} {found[2] or 'arrows'}"),
    (r"(?<=bandolier) (?:of|with) (?=\d)", ", "),  # bandolier of 6 knives
    (r"\b(mule|horse|pony|donkey|cart) with (?=(?:a )?saddle)", r"\1, "),  # mule with saddlebags
]
