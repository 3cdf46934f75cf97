"""Reads a line of gear as a sheet has it."""

import re

from rules.engine.written import NOTHING, Written, names_in
from rules.equipment.gear import Shop
from rules.equipment.goods_list import Goods, read_goods
from rules.equipment.list_parts import MONEY, split_goods
from rules.refusal import Refusal
from rules.text.spelling import fold

MAX_WORDS_IN_A_NAME = 4
DICE = r"\d?d\d{1,3}(?:[+-]\d{1,3})?"
_TO_HAND = r"(?:on (?:her|him|me|them|hand)|left(?: over)?|remaining|carried)"


def no_dice(_count: int, _sides: int) -> list[int]:
    raise Refusal("A sheet's amounts are numbers, not dice.")


def looks_like_gear(text: str, shop: Shop) -> bool:
    """For a line with no label. `Lost his sword` ends in a listed thing too, so one alone must be just that."""
    try:
        goods = read_goods(_as_a_list(text), shop, no_dice)
    except Refusal:
        return False
    items = [thing.item for thing in goods.things]
    if any(":" in item.name or len(item.name.split()) > MAX_WORDS_IN_A_NAME for item in items):
        return False
    if len(items) < 3:
        return all(shop.listed(re.sub(r" [+-]\d$", "", item.name)) for item in items)
    return 2 * sum(1 for item in items if item.base) >= len(items)


def _as_a_list(text: str) -> str:
    text = re.sub(r"\t\d\d?\.(?: |$)", "\t", text)  # the numbers of a second column
    text = re.sub(r"^([^,\t]*[^\W\d])(?:,? ?\t|, )(\d{1,3})$", r"\1 x\2", text)
    text = re.sub(r', [“"]([^“”"]+)[”"]$', r" (\1)", re.sub(r"\bwk(s?)\b", r"week\1", text))
    text = re.sub(r"(?i) w/ ?(?=\d)", " with ", text).replace(" • ", ", ").replace(" / ", ", ").replace("|", ", ")
    text = re.sub(r"(?i)(?: x?\d+)? \([^()]*, (\d+) left\)", r" (\1)", text)
    text = re.sub(r"(?i), (\d+ (?:days?|weeks?))(?=[,;]|$)| +#(.*)", r" (\1\2)", text)
    text = re.sub(r"(?i)^([a-z ]+), (\w+) (?:vials|flasks|doses)$", r"\2 \1", text)
    text = re.sub(r"(?i)\((\d+) (?:left|vials?|flasks?|doses?|pieces?|sticks?)\)", r"(\1)", text)
    text = re.sub(r"(?<=[^\W\d]) (?:\d+ ?(?:→|->) ?)+(\d+)(?=[,;]|$)", r" x\1", text)  # counted down
    text = re.sub(r"\t(?=[x×(]|\d*d\d)", " ", text).replace("\t", ", ").strip(". ")
    text = re.sub(r"(?i)^(?:\w+) (?:carries|wears) |(?<=and )(?:carries|wears) ", "", text)
    text = re.sub(r"(?i)(?<=[a-z]s)(?: [-–—]|:)? (\d{1,3}) left(?=[,;]|$)", r" x\1", text)
    text = re.sub(rf"(?i),? (?:and )?(?:has|have) (?={MONEY})", ", ", text)
    text = re.sub(rf"(?i)\b({MONEY}) {_TO_HAND}(?=[,;]|$)", r"\1", text)
    text = re.sub(rf"(?i)(?<=[\d ])([gsc]p)(?: ?/ ?| )(?={MONEY})", r"\1, ", text)
    text = re.sub(rf"(?i)\b(pouch|purse) \(({MONEY})\)", r"\1, \2", text)  # what it holds, not its price
    # `Sword d8` has a die for its damage, and not for how many there are.
    return re.sub(rf"(?<=[^\W\d]) ({DICE})(?=[,;]|$)", r" (\1)", text)


def goods_in(text: str, written: Written, shop: Shop) -> list[Goods]:
    """A part that can't be read goes to the notes, and doesn't take the rest with it."""
    text = _as_a_list(text)
    if fold(text).startswith("none yet") or fold(text) in NOTHING:
        return []
    try:
        return [read_goods(text, shop, no_dice)]
    except Refusal:
        parts = split_goods(text, lambda name: bool(shop.listed(name))) if names_in(text) else []
    found = []
    for part in parts:
        try:
            found.append(read_goods(part, shop, no_dice))
        except Refusal as refusal:
            written.set_aside("gear", part, refusal)
    return found
