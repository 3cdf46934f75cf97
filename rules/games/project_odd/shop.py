"""Project Odd's gear, and Arcana in a list of goods."""

import re

from rules.equipment.gear import Listing, Shop
from rules.equipment.items import Item
from rules.games.project_odd.arcana import as_arcanum
from rules.games.project_odd.data import DATA, SUGGESTED_SPELLS, WEAPON_DAMAGE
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


class _Shop(Shop):
    """A thing that is listed with a Power is an Arcanum."""

    bonuses_add_damage = False

    def listed(self, name: str) -> Listing | None:
        """There are guns here, so plain bullets keep their name."""
        return None if stem(name) == "bullet" else super().listed(name)

    def bracketed(self, line: str) -> str:
        """`Orb, Power 8: Fly 6, Light 2, rope` is two things: the spells end where their Powers do."""
        named = "|".join(re.escape(spell) for spell in SUGGESTED_SPELLS if not self.listed(spell))
        spell = rf"(?!{_SUPPLIES})(?:{_WITH_ITS_POWER}|{named})(?:{_ENDS}|(?= and ))"
        spells = rf"(?::| [-–—]|,(?= (?:{named})\b)) {spell}(?:(?:,| and) {spell})*"
        powers = rf"(?<! of)(?<=[\w)]),? (?P<all>{_POWER}(?:{spells}|{_ENDS}))"
        return _NESTED.sub(r"[\1]", re.sub(powers, _in_brackets, line, flags=re.IGNORECASE))

    def with_powers(self, item: Item, remark: str) -> Item | None:
        found = _POWERS.fullmatch(remark.strip())
        return as_arcanum(item, int(found["power"]), found["spells"] or "") if found else None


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
