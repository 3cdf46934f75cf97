"""Reads a referee's list of new things, in which some may have a secret: `ring (50 gp, secret: cursed)`."""

import re
from typing import NamedTuple

from rules.dice import Throw
from rules.equipment.gear import Shop
from rules.equipment.goods_list import Goods, read_goods
from rules.equipment.things import SECRET, Thing
from rules.refusal import Refusal
from rules.text.names import free_text
from rules.text.wording import quoted

_LABEL = rf"(?:{SECRET.pattern}|secret [-–—] )"
_SECRET_REMARK = re.compile(
    rf"(?i) ?[(\[](?:(?P<known>[^()\[\]]*?)[,;] ?)?{_LABEL}(?P<secret>(?:[^()\[\]]|\([^()]*\))*)[)\]]"
    r"(?P<comma>,(?= \d))?"
)
_ENTRY = re.compile(r"(?:\((?:[^()]|\([^()]*\))*\)|\[[^\[\]]*\]|(?<=\d),(?=\d{3})|[^,;\n])+")


class SecretThing(NamedTuple):
    """One of a hoard's things, and what only referees know of it."""

    thing: Thing
    secret: str


def without_secrets(text: str) -> str:
    def in_its_place(remark: re.Match[str]) -> str:
        known = f" ({remark['known']})" if remark["known"] else ""
        return f"{known};" if remark["comma"] else known  # so that an amount after it is no value

    return _SECRET_REMARK.sub(in_its_place, text)


def read_hoard(text: str, shop: Shop, throw: Throw) -> tuple[Goods, list[SecretThing]]:
    """The goods are as the table sees them. Their reader is never given a secret, so that it can't repeat one."""
    goods = read_goods(without_secrets(text), shop, throw)
    plain, secret_things = list(goods.things), []
    for entry in filter(_SECRET_REMARK.search, map(str.strip, _ENTRY.findall(text))):
        typed = _the_one_item(without_secrets(entry).removeprefix("and "), shop)
        if not (thing := next((thing for thing in plain if thing.typed == typed), None)):
            raise Refusal(
                f"{quoted(entry)}: A secret is for one item. Put a comma before that item, and the secret last."
            )
        if not (secret := "; ".join(free_text(remark["secret"]) for remark in _SECRET_REMARK.finditer(entry))):
            raise Refusal(f"{quoted(entry)}: Say what the secret is.")
        plain.remove(thing)
        secret_things.append(SecretThing(thing, secret))
    return goods, secret_things


def _the_one_item(entry: str, shop: Shop) -> str | None:
    """As its `Thing` has it typed. No dice are thrown for this."""
    coins, things, _ = read_goods(entry, shop, lambda count, sides: [sides] * count) if entry else Goods()
    return things[0].typed if len(things) == 1 and not coins.worth and not things[0].container else None
