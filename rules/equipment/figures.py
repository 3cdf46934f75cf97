"""A new thing's damage, healing and armor, as its brackets or the end of its name give them."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from rules.equipment.gear import Shop, is_a_charm, with_armor
from rules.equipment.items import Item
from rules.refusal import Ambiguous, Refusal
from rules.text.wording import series

MAX_NAMED = 10

_DIE = r"d(?:[23468]|1[02]|20)\b"
_DAMAGE = re.compile(
    rf"(?P<said>(?:damage|dmg):? )?(?:1|(?P<count>[2-9]))?(?P<die>{_DIE})(?P<plus> ?[-+] ?\d\d?)?"
    r"(?P<said_after> damage| dmg)?(?: each)?(?P<sort> (?!(?:if|vs|against|when|on|per|each)\b)[a-z]+)?"
)
_NO_DAMAGE = re.compile(r"(?:charge|use|dose|round|turn|minute|hour|day|week|hp|[gsc]p|left)s?")
_HEALING = re.compile(
    r"(?P<verb>(?:heal|restore|cure)s?:? )?(?P<dice>(?:[1-9]\d?)?d[1-9]\d?(?: ?\+ ?\d\d?)?)"
    r"(?P<unit> hp| healing| hit points)?(?: each)?"
)
_CURES = re.compile(r"\b(?:heal(?:ing)?|cur(?:e|ing))\b", re.IGNORECASE)
_ARMOR_SCORE = r"(?:armou?r(?: score)?|as):? \d|\d armou?r"
DEFENCE = r"ac|def(?:en[cs]e)?"
_ARMOR_BONUS = rf"(?:armou?r|{DEFENCE}):? \+\d|\+\d (?:to )?(?:armou?r|{DEFENCE})"
FIGURE = (
    rf"(?:heals )?\d?{_DIE}(?:\+\d)?(?: damage| dmg| hp)?|(?:\d{{1,3}}|\d?{_DIE}) (?:charge|use)s?(?: left| each)?"
    r"|armou?r(?: score)? \+?\d|(?-i:AS) \d|\+?\d armou?r"
    rf"|(?:{DEFENCE}) \+\d|\+\d (?:{DEFENCE}|to hit|(?:vs\.?|against) [a-z ]+)"
    r"|(?:weighs |weighing |weight:? )?(?:\d+ )?\d[\d./]{0,6} ?(?:lbs?\.?|pounds?|st|stone)(?: each)?"
)
_ENDS_IN_A_FIGURE = re.compile(
    rf"(?P<name>[^(\[\"“]*?[^\W\d](?: ?[+-]\d)?)(?:[,:]| [-–—]| with| w/)? (?P<figure>{FIGURE})(?P<rest> [(\[].*)?",
    re.IGNORECASE,
)
_MAGIC_ARMOR = re.compile(
    r"(?i)(?P<name>[a-z][a-z -]{0,60}[a-z]) (?:armou?r (?P<after>\+\d)|(?P<before>\+\d) armou?r)(?P<rest> [(\[].*)?"
)
_FIGURE_AFTER_BRACKETS = re.compile(rf"(?<=[)\]])(?:[,:]| [-–—])? ({FIGURE})$", re.IGNORECASE)
_ANY_FIGURE = re.compile(
    r"(?<![^\W\d])\d*d\d|(?<![\w-])[+-]\d|\b(?:ac|armou?r|defen[cs]e):? \d|\d ?[gsc]p\b|\bworth \d",
    re.IGNORECASE,
)
_ANY_NUMBER = re.compile(r"(?i)\d(?!\d*(?:st|nd|rd|th|['’\"]|[ -]?(?:f(?:oo|ee)?t|inch|yard|mile|metre|meter)))")


class Marked(NamedTuple):
    """An item with a remark's figure, and what else the remark said."""

    item: Item
    note: str = ""


def with_figure_bracketed(text: str, shop: Shop) -> str:
    """`boarding axe d8` is `boarding axe (d8)`. But `leather armor +1` is magic, where leather has a figure already."""
    if (magic := _MAGIC_ARMOR.fullmatch(text)) and _is_a_suit(magic["name"], shop):
        return f"{magic['name']} armor {magic['before'] or magic['after']}{magic['rest'] or ''}"
    text = re.sub(r"(?<=\+\d) ?/ ?(\+\d (?:vs|against)\b[^()]*)$", r" (\1)", text)
    text = _FIGURE_AFTER_BRACKETS.sub(r" (\1)", text)
    found = _ENDS_IN_A_FIGURE.fullmatch(text)
    if not found or found["name"].lower().endswith(" of"):  # `bracers of armor +2`
        return text
    return f"{found['name']} ({found['figure']}){found['rest'] or ''}"


def _is_a_suit(name: str, shop: Shop) -> bool:
    item = shop.item_called(name)
    return item.kind == "armor" and item.armor > 0


def with_figure(item: Item, said: str, shop: Shop, *, on_sheet: bool) -> Marked | None:
    """None if the remark gives none of these. On a sheet, a figure may have the character's own bonus in it."""
    healing = _HEALING.fullmatch(said)
    if healing and (item.heals or healing["verb"] or healing["unit"] or _CURES.search(item.name)):
        return Marked(item.replace(heals=healing["dice"].replace(" ", "")))
    if (dice := _DAMAGE.fullmatch(said)) and not _NO_DAMAGE.fullmatch((dice["sort"] or "").strip()):
        return _with_damage(item, dice, shop, on_sheet=on_sheet)
    if (to_hit := re.fullmatch(r"([+-]\d) to hit", said)) and not (shop.bonuses_add_damage or on_sheet or item.bonus):
        return Marked(item.replace(bonus=int(to_hit[1])))
    if item.damage and not on_sheet and re.fullmatch(r"\d?d\d+ ?/ ?\d?d\d+", said):
        raise Refusal("A weapon has one roll for damage. Give one, and the other in words: (d6, d10 if large).")
    if not re.fullmatch(f"{_ARMOR_SCORE}|{_ARMOR_BONUS}", said) or (item.armor and item.bonus):
        return None
    armor = int(re.sub(r"\D", "", said))
    if item.kind == "armor" and item.armor not in (0, armor) and "+" not in said:  # it may be an armor class
        if on_sheet:
            return None
        sentence = f"{item.name} has armor {item.armor:+}. For another, write (armor +{armor})."
        raise Ambiguous(sentence, said, {f"Armor +{armor}": f"armor +{armor}"})
    return Marked(with_armor(item, armor))


def unused_figures(items: Iterable[Item], *, advised: bool = False) -> list[str]:
    """A warning of those such as `+2 to hit` or `AC 13`, which look as if they counted."""
    names = list(dict.fromkeys(item.name for item in items if _has_an_unused_figure(item)))
    advice = " /item edit sets those that count." if advised else ""
    return [f"Some figures of {series(names[:MAX_NAMED])} are only words, which no roll uses.{advice}"] if names else []


def _has_an_unused_figure(item: Item) -> bool:
    name = re.sub(rf"{re.escape(f'{item.bonus or item.armor:+}')}(?!\S)", "", item.name, count=1)
    return bool(_ANY_FIGURE.search(f"{name} {item.notes}") or _ANY_NUMBER.search(item.notes))


def _with_damage(item: Item, dice: re.Match[str], shop: Shop, *, on_sheet: bool) -> Marked | None:
    if not item.damage:
        is_said = dice["said"] or dice["said_after"]
        if item.kind != "gear" or not (is_said or _may_be_a_weapon(item, dice)):
            return None
        item = item.replace(kind="weapon")
    plus = int((dice["plus"] or "0").replace(" ", ""))
    note = (dice["sort"] or "").strip()
    if shop.bonuses_add_damage and plus == item.bonus:  # the +1 of `axe +1 (d8+1)` is added anyway
        plus = 0
    elif shop.bonuses_add_damage and plus and on_sheet:
        plus, note = 0, dice[0]
    return Marked(item.replace(damage=f"{dice['count'] or ''}{dice['die']}{f'{plus:+}' if plus else ''}"), note)


def _may_be_a_weapon(item: Item, dice: re.Match[str]) -> bool:
    """A `gaff (d8)` is one, though the gear list doesn't know it. A `salve (d4)` or a `wand (3d6)` is not."""
    has_other_use = item.traits or item.use or item.powers or is_a_charm(item.name)
    return not (has_other_use or dice["count"] or re.search(r"(?i)\b(?:die|dice)\b", item.name))
