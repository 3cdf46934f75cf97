"""Project Odd's gear, and Arcana in a list of goods."""

import re

from rules.equipment.gear import Listing, Shop
from rules.equipment.items import Item
from rules.equipment.list_parts import MONEY
from rules.games.project_odd.arcana import as_arcanum
from rules.games.project_odd.data import DATA, SUGGESTED_SPELLS, WEAPON_DAMAGE
from rules.refusal import Refusal
from rules.text.spelling import stem

_POWER = r"(?:(?:power|pow|pwr):? ?|(?-i:P))(?P<power>\d{1,9})"
_POWERS = re.compile(
    rf"(?:(?:an )?arcanum(?:[,:]| of| [-–—])? )?{_POWER}(?:(?:[:,;]| [-–—]) ?(?P<spells>.+))?", re.IGNORECASE
)
# Round brackets don't nest in a list, so those round `Fly (on self) 6` become square.
_NESTED = re.compile(
    rf"\(((?:(?:an )?arcanum(?:[,:]| of| [-–—])? )?{_POWER}[^()]*(?:\([^()]*\)[^()]*)+)\)", re.IGNORECASE
)
_WITH_ITS_POWER = r"[^\W\d][^\d,;()]{0,60}(?:\([a-z ]+\))? \d{1,4}"
_SUPPLIES = r"(?:torches|rations|arrows|bolts|spikes|candles) \d"
_ENDS = r"(?=[,;.]|$)"
_A_POWER = r"(?:(?:power|pow|pwr):? ?|(?-i:P))\d{1,9}"
# Each of these turns a way of writing an Arcanum into `Orb, Power 8: Fly 6`, or the same in brackets.
_SPELLINGS = [
    (re.compile(pattern, re.IGNORECASE), plain)
    for pattern, plain in (
        (rf"(?:^|(?<=, ))arcanum: (?=[^,;]+{_A_POWER})|(?: [-–—]|,) (?:an )?arcanum(?=,? {_A_POWER})", ""),
        (r"(?<=\()arcanum (?=\d)", "power "),
        (rf" \(({_A_POWER})\)(?::| [-–—]| with)? (?={_WITH_ITS_POWER}(?:[,;]| and |$))(?!and |worth |x )", r" \1: "),
        (rf"(?<=[a-z]),? ({_A_POWER}) \(({_WITH_ITS_POWER}(?:, {_WITH_ITS_POWER})*)\)", r" (\1: \2)"),
        (rf"\b({_A_POWER}) with (?={_WITH_ITS_POWER})", r"\1: "),
        (rf"\(({MONEY}), ({_A_POWER}[^()]*)\)", r"(\2) (\1)"),
    )
]
_UNREAD_POWER = re.compile(rf"\b{_A_POWER}\b|\barcanum\b.*\d|^\d+: \D+ \d", re.IGNORECASE)


class _Shop(Shop):
    """A thing that is listed with a Power is an Arcanum."""

    bonuses_add_damage = False

    def listed(self, name: str) -> Listing | None:
        """There are guns here, so plain bullets keep their name."""
        return None if stem(name) == "bullet" else super().listed(name)

    def bracketed(self, line: str) -> str:
        """`Orb, Power 8: Fly 6, Light 2, rope` is two things: the spells end where their Powers do."""
        for pattern, plain in _SPELLINGS:
            line = pattern.sub(plain, line)
        named = "|".join(re.escape(spell) for spell in SUGGESTED_SPELLS if not self.listed(spell))
        spell = rf"(?!{_SUPPLIES})(?:{_WITH_ITS_POWER}|{named})(?:{_ENDS}|(?= and ))"
        spells = rf"(?::| [-–—]|,(?= (?:{named})\b)) {spell}(?:(?:,| and) {spell})*"
        powers = rf"(?<! of)(?<=[\w)]),? (?P<all>{_POWER}(?:{spells}|{_ENDS}))"
        return _NESTED.sub(_squared, re.sub(powers, _in_brackets, line, flags=re.IGNORECASE))

    def require_powers_read(self, item: Item) -> None:
        if any(map(_UNREAD_POWER.search, (item.name, item.notes))):
            raise Refusal("I can't read that as an Arcanum. Write it like Orb (Power 8: Fly 6, Light 2).")

    def with_powers(self, item: Item, remark: str) -> Item | None:
        found = _POWERS.fullmatch(remark.strip())
        return as_arcanum(item, int(found["power"]), found["spells"] or "") if found else None


def _squared(powers: re.Match[str]) -> str:
    """Within them, `Web (4)` is no count."""
    return "[" + re.sub(r"\((\d+)\)", r"\1", powers[1]) + "]"


def _in_brackets(powers: re.Match[str]) -> str:
    """Unless they are in some already."""
    before = powers.string[: powers.start()]
    is_inside = sum(map(before.count, "([")) > sum(map(before.count, ")]"))
    return powers[0] if is_inside else f" [{powers['all']}]"


def _without_figures(item: Item) -> Item:
    """Nothing has a price here, every weapon does the same, and only a shield has listed armour."""
    armor = DATA.shield if item.kind == "shield" else 0
    damage = WEAPON_DAMAGE if item.damage else ""
    return item.replace(
        value=0, size="", damage=damage, armor=armor, pierce=0, pierce_from=0, notes="" if damage else item.notes
    )


SHOP = _Shop(
    coin="gp", unit="", adapt=_without_figures, priced=False, weapon_words=DATA.weapons, spells=SUGGESTED_SPELLS
)
