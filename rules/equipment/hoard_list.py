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

_SECRET_REMARK = re.compile(rf"(?i) ?[(\[](?:(?P<known>[^()\[\]]*?)[,;] ?)?{SECRET.pattern}(?P<secret>[^()\[\]]*)[)\]]")
_ENTRY = re.compile(r"(?:\([^()]*\)|\[[^\[\]]*\]|(?<=\d),(?=\d{3})|[^,;\n])+")


class SecretThing(NamedTuple):
    """One of a hoard's things, and what only referees know of it."""

    thing: Thing
    secret: str


def without_secrets(text: str) -> str:
    return _SECRET_REMARK.sub(lambda remark: f" ({remark['known']})" if remark["known"] else "", text)


def read_hoard(text: str, shop: Shop, throw: Throw) -> tuple[Goods, list[SecretThing]]:
    """The goods are as the table sees them. Their reader is never given a secret, so that it can't repeat one."""
    entries = [entry for entry in _ENTRY.findall(text) if _SECRET_REMARK.search(entry)]
    if not entries:
        return read_goods(text, shop, throw), []
    rest = _ENTRY.sub(lambda entry: "" if entry[0] in entries else entry[0], text)
    rest = re.sub(r"(?m)^[ ,;]+|[,;](?= *(?:[,;]|$))", "", rest)
    coins, things, rolls = read_goods(rest, shop, throw) if rest.strip() else Goods()
    secret_things = []
    for entry in entries:
        seen = re.sub(r"(?i)^\s*(?:and )?", "", without_secrets(entry))
        goods = read_goods(seen, shop, throw) if seen else Goods()
        if len(goods.things) != 1 or goods.coins.worth or goods.things[0].container:
            raise Refusal(f"{quoted(entry.strip())}: A secret is for one item. Put commas around that item.")
        secret = "; ".join(free_text(remark["secret"]) for remark in _SECRET_REMARK.finditer(entry))
        if not secret:
            raise Refusal(f"{quoted(entry.strip())}: Say what the secret is.")
        secret_things.append(SecretThing(goods.things[0], secret))
        things, rolls = things + goods.things, rolls + goods.rolls
    return Goods(coins, things, rolls), secret_things
