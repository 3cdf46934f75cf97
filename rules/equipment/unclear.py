"""What a list of goods may not say, because it could be read in two ways."""

import re
from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise, takewhile

from rules.equipment.gear import WORDS, Shop, is_a_charm, is_clothing, main_words, one_of, valued
from rules.equipment.items import WORN
from rules.equipment.list_parts import EACH, MONEY, QUOTED, Part, is_money
from rules.equipment.money import COPPER
from rules.equipment.things import LISTS_ARE_PUBLIC, REMARKS, TWO_VALUES, Thing
from rules.model import MAX_NAME_LENGTH
from rules.refusal import Advice, Ambiguous, Refusal, Remedy
from rules.text.names import is_slip
from rules.text.spelling import fold, tidy
from rules.text.wording import quoted, series

# `500 gp in a chest` says where coins lie, while `40 gp in gems` gives a value.
_PLACED_COINS = re.compile(
    rf"(?P<money>{MONEY})(?: (?:each|apiece|in coins?|(?:in|on|at) (?:an?|the|his|her|its|their|my) .+"
    r"|in (?:\w+ )?(?:chest|sack|bag|pouch|purse|box|coffer|urn|pot|jar|barrel|crate|pocket"
    r"|boot|shoe|sock|belt|hat|lining|backpack|pack)(?:e?s)?"
    r"|(?:inside|under|beneath|behind|hidden|buried|each|per|for|from|to) .+))?",
    re.IGNORECASE,
)
_HOLDER_AND_COINS = re.compile(
    r"(?P<name>(?:(?:an?|the|\w+['’]s|small|large|big|old|leather|wooden|iron|locked|belt|coin) )*"
    rf"(?:{'|'.join(WORDS.holders)}))"
    rf"(?::| [-–—=]| -?>)? [(\[]?(?P<money>{MONEY})[)\]]?",
    re.IGNORECASE,
)
_VALUE_WITHOUT_COIN = re.compile(
    rf"(?<=[ (,])(?:(?:worth|valued at|value:?|@) ?|(?=[\d,]+ (?:{EACH})))(?P<number>\d[\d,]*)(?: (?:{EACH}))?(?=$|\))",
    re.IGNORECASE,
)
_NUMBER_LAST = re.compile(r"(?<=[^\W\d])(?::| [-–—])? \(?(?P<number>\d[\d,]+|\d+(?:\.\d)?k)\)?$")
_SENTENCE = re.compile(
    r"^(?:remove|give|sell|sold|buy|bought|ate|drank|lose|drop the) |^(?:everything|the same|(?:half|all) the .+)$"
    r"|^\w+ (?:gets|takes|keeps) "
    r"|^(?:lost|loses|dropped|drops|sold|used|minus) (?:\d|(?:an?|the|my|his|her|one) )|^(?:nothing|none|no .+)$"
    r"|\b(?:has|have|instead of|each of)\b| (?:or|not|but no) "
    r"|\b(?:for|per) (?:\w+ )?(?:people|person|of us|party|every(?:one|body))$",
    re.IGNORECASE,
)
_SOME_OF_THEM = re.compile(
    r"(?i)(?:^|\((?:one|two|three|some|half|\d) )(?:is|are|was|were|being|of (?:them|which|these))\b"
)
_REMARK = re.compile(
    rf"(?i)(?:{'|'.join([*WORDS.begin_remarks, *WORDS.begin_asides])}) .+|un[a-z]+(?:ed|en|wn|ad|it)"
    rf"|(?:[a-z]+ )?[a-z]{{2,}}[^e]ed|{'|'.join(WORDS.remarks)}|[a-z]+ ones?"
)
_UNREAD_FIGURE = re.compile(r"\d ?[gsc]p\b|\b[gsc]p \d|[$£€]\d|\d ?%|\b\d*d\d+\b", re.IGNORECASE)
_LOOSE_METAL = re.compile(r"(?:gold|silver|copper) (?:in|on|from|under|each|apiece)\b", re.IGNORECASE)
UNTOLD = re.compile(
    r"\b(?:secretly|unbeknownst?|unknown to|do(?:es)?n['’]?t (?:know|tell))\b"
    r"|(?:^|[(,] ?|but )(?:actually|really) | \(?\|\|",
    re.IGNORECASE,
)
_TWO_VALUES = re.compile(
    r"(?:^|(?<=[,;] )|(?<= and ))(?P<two>(?:2|two) )?(?P<name>(?:[a-z]+ )?[a-z]+s),? "
    r"(?(two)(?:worth |at )?|(?:worth|at) )"
    r"(?P<first>\d+ ?(?P<coin>[gsc]p)) (?:and|&) (?P<second>\d+ ?(?P=coin))\b",
    re.IGNORECASE,
)
_WITH_GEAR = re.compile(
    r"(?i)(?P<name>[^()]+?) (?:(?:with|containing|holding) (?P<after>[^()]+)|\((?P<inside>[^()]+)\))"
)
_SOME_COIN = re.compile(r"(?:mixed |assorted |loose )?(?:coin|shilling|guilder|penny|gold|glod)")
_COUNT_AMID = re.compile(r"(?<= )(?:[x×]\d+ |\d+ (?P<next>[^\W\d]+))")


def value_or_coins(typed: str, *, name: str, money: str) -> Ambiguous:
    meanings = {f"{name} worth {money}": f"{name} (worth {money})", f"{name} and {money}": f"{name} and {money}"}
    return Ambiguous(f"Is {quoted(name)} worth {money}, or are those coins beside it?", typed, meanings)


def require_plain_coins(part: Part, shop: Shop) -> None:
    """For a part that is more than an amount. `chest: 500 gp` may be what it holds, but `pouch (1 sp)` is a price."""
    if placed := _PLACED_COINS.fullmatch(tidy(REMARKS.sub("", part.name))):
        raise Refusal(f"Give the coins as a part of their own, with no other words: {placed['money']}.")
    if part.quantity in (None, 1) and (found := _HOLDER_AND_COINS.fullmatch(part.name)):
        listing = shop.listed(found["name"])
        if not (listing and fold(found["money"]) == fold(str(shop.in_coins(listing.item.value)))):
            raise value_or_coins(part.typed, name=found["name"], money=found["money"])


def require_a_thing_of_value(thing: Thing) -> None:
    """`reward 200 gp` is no thing of that value, and the note of `gem (10 or 50 gp)` gives it none."""
    if QUOTED.search(thing.typed):
        return
    name, money = thing.item.name, re.search(MONEY, thing.typed, re.IGNORECASE)
    if thing.value is None:
        is_of_value = thing.item.is_treasure or {*main_words(name)[-1:]} & {*WORDS.holders}
        if is_of_value and re.search(r"(?i)\d ?[gsc]p\b", thing.notes):
            raise Refusal("Give a value alone in its brackets, and coins as a part of their own: gem (50 gp), 20 gp.")
    elif money and not re.search(rf"(?i)\b(?:worth|value)|{MONEY} (?:{EACH})\)", thing.typed):
        last = fold(name).split()[-1]
        if (last in WORDS.beside_coins and " of " not in fold(name)) or name.endswith((*"/>=~*",)):
            raise _value_or_only_coins(thing.typed, name=name, money=money[0], is_several=thing.quantity > 1)


def _value_or_only_coins(typed: str, *, name: str, money: str, is_several: bool) -> Ambiguous:
    meanings = {f"{money} in coins": money, f"A thing worth {money}": f'"{name}" ({money})'}
    question = f"Is {quoted(typed)} coins, or a thing of that value? Give coins alone, and a value after “worth”."
    return Ambiguous(question, typed, {} if is_several else meanings)


def require_values_apart(text: str, parts: Sequence[Part], shop: Shop) -> None:
    """In `ring, 50 gp, cup, 20 gp`, the amounts are more likely values than two heaps of one coin."""
    if two := _TWO_VALUES.search(text):
        one, first, second = one_of(two["name"]), two["first"], two["second"]
        things = f"2 {two['name']} ({first} each)" if two["two"] else f"{two['name']} ({first})"
        meanings = {
            "One of each value": f"{one} ({first}), {one} ({second})",
            f"{second} in coins": f"{things}, {second}",
        }
        raise Ambiguous(f"In {quoted(two[0])}, is {second} the second one's value?", two[0], meanings)
    coins = [re.sub(r"[^gsc]", "", fold(part.name))[:1] for part in parts if is_money(part.name)]
    if len(coins) == len(set(coins)):
        return
    for thing, amount in pairwise(parts):
        name = re.split(rf"(?i):?(?:^| )\(?{MONEY}", thing.name)[0][:MAX_NAME_LENGTH]
        pair = f"{thing.typed}, {amount.typed}"
        may_have_a_value = name and fold(name).split()[-1] not in WORDS.holders and is_money(amount.name)
        has_one = re.search(rf"(?i)\({MONEY}(?: each)?\)", thing.typed)
        if (
            may_have_a_value
            and not has_one
            and pair in text
            and valued(shop.item_called(name), Fraction(1)).is_treasure
        ):
            raise value_or_coins(pair, name=thing.typed, money=amount.typed)


def require_no_loose_remark(text: str, parts: Sequence[Part], shop: Shop) -> None:
    """In `sword, glows blue`, the glow is no thing of its own."""
    for thing, remark in pairwise(parts):
        is_loose = remark.quantity is None and _REMARK.fullmatch(remark.typed) and not shop.listed(remark.typed)
        pair = re.search(rf"{re.escape(thing.typed)}(?:,| and) {re.escape(remark.typed)}", text) if is_loose else None
        if pair and not is_money(thing.name):
            meanings = {
                "A note": f"{thing.typed} ({remark.typed})",
                "A thing of its own": f'{thing.typed}, "{remark.typed}"',
            }
            question = f"Is {quoted(remark.typed)} a note on {quoted(thing.typed)}? Brackets make it one."
            raise Ambiguous(question, pair[0], meanings)


def require_each_its_value(text: str, parts: Sequence[Part], shop: Shop) -> None:
    """In `a ring and a bracelet worth 100 gp each`, the value is hardly the bracelet's alone."""
    for first, second in pairwise(parts):
        shared = re.search(rf"(?i){MONEY} (?:{EACH}|together|for both)$", second.typed)
        has_none = not re.search(MONEY, first.typed, re.IGNORECASE) and _may_be_treasure(first.name, shop)
        if shared and has_none and f"{first.typed} and {second.typed}" in text:
            raise Refusal(f"Is {quoted(shared[0])} for both? Put each thing's value in brackets: ring (100 gp).")


def require_spells_on_scrolls(text: str, parts: Sequence[Part], shop: Shop) -> None:
    """In `scroll of web, light`, the light is hardly a thing of its own."""
    for place, scroll in enumerate(parts):
        first = re.fullmatch(r"(?i)scrolls?(?: of|:| -) ([^()]+)", scroll.name)
        first = first if scroll.quantity in (None, 1) else None
        more = list(takewhile(lambda part: fold(part.typed) in shop.spells, parts[place + 1 :])) if first else []
        if first and more and (start := text.find(scroll.name)) >= 0:
            typed = text[start : text.find(more[-1].typed, start + len(scroll.name)) + len(more[-1].typed)]
            spells = [first[1], *(part.typed for part in more)]
            meanings = {
                "One scroll": f"scroll ({', '.join(spells)})",
                "A scroll of each": ", ".join(f"scroll of {spell}" for spell in spells),
                "Things beside it": ", ".join([scroll.name, *(f"1 {part.typed}" for part in more)]),
            }
            raise Ambiguous(f"Is {quoted(typed)} one scroll?", typed, meanings)


def require_a_name(part: Part) -> None:
    """`lost my rope` and `torches for everyone` are no things."""
    if UNTOLD.search(part.name):
        raise Refusal(LISTS_ARE_PUBLIC)
    unquoted = QUOTED.sub("", part.name)
    if _SOME_OF_THEM.search(unquoted):
        raise Refusal(f"List the one that differs apart, as in: 2 swords, silver sword. {LISTS_ARE_PUBLIC}")
    if re.search(r"(?i)\b(?:half[ -]price|discount(?:ed)?|for free)\b|% off\b", unquoted):
        raise Refusal("Give what it costs as an amount, such as 5 sp, and leave the bargain out of its name.")
    if re.fullmatch(rf"(?i)[^\d\"“]+ (?:{EACH})", part.name):
        raise Refusal("A list has one holder, so give how many there are in all, and leave out “each”.")
    if _SENTENCE.search(tidy(REMARKS.sub("", unquoted))):
        raise Refusal("That reads like a sentence. Give just the thing and how many, or put its name in quotes.")


def require_commas(part: Part, shop: Shop) -> None:
    """`3 torches 2 rations` and `rope torch dagger` are no names."""
    name = tidy(REMARKS.sub("", part.name))
    if shop.listed(name) or QUOTED.search(name) or re.search(r"(?i) (?:of|with|for|in) ", name):
        return
    words = shop.run_of(name)
    is_a_run = len(words) > 1
    if len(words) == 2 and "/" not in name and one_of(words[0]) == words[0]:
        is_a_run = not shop.item_called(words[1]).damage  # a `pole axe` is one thing
    if is_a_run or any(not count["next"] or shop.listed(count["next"]) for count in _COUNT_AMID.finditer(name)):
        raise Refusal("Put commas between the things, and each number before its name: 3 torches, 2 rations, rope.")


def require_gear_apart(part: Part, shop: Shop) -> None:
    """The rope of `backpack with rope`, or of `sack (rope, 3 torches)`, is hardly part of a name or a note."""
    found = _WITH_GEAR.fullmatch(part.name)
    if not found or QUOTED.search(part.name) or shop.listed(part.name) or len(part.name) > MAX_NAME_LENGTH:
        return
    is_a_holder = {*main_words(found["name"])[-1:]} & {*WORDS.holders, "backpack", "quiver"}
    gear = found["after"] or (found["inside"] if is_a_holder else "")
    names = [re.sub(r"(?i)^(?:\d+|an?) ", "", name) for name in re.split(r", | and ", gear)]
    if (is_a_holder or shop.item_called(found["name"]).base) and any(map(shop.listed, names)):
        meanings = {"Things apart": f"{found['name']}, {gear}", "One thing": f'"{part.name}"'}
        raise Ambiguous(f"Is {quoted(part.name)} one thing? Commas part things; quotes make one.", part.name, meanings)


def require_one_sort(part: Part) -> None:
    """`2 scrolls (sleep, web)` may be one of each."""
    found = re.fullmatch(r"(?i)(scroll|potion|wand|ring)s \(([a-z ]+(?:(?:,| and|, and) [a-z ]+)+)\)", part.name)
    if found and len(sorts := re.split(", and |, | and ", found[2])) == part.quantity:
        meanings = {
            "One of each": ", ".join(f"{found[1]} of {sort}" for sort in sorts),
            "All alike": f"{part.quantity} {found[1]}s ({') ('.join(sorts)})",
        }
        raise Ambiguous(f"Is {quoted(part.typed)} one of each?", part.typed, meanings)


def require_a_coin(part: Part, shop: Shop) -> None:
    """`pelts 20 each` and `gold ring 200` have a value, though `room key 12` has none."""
    if QUOTED.search(part.name):
        return
    found = _VALUE_WITHOUT_COIN.search(part.name)
    is_no_value = re.search(r"(?i)\b(?:pow|p\d|session|room|level)", part.name)
    bare = None if is_no_value else _NUMBER_LAST.search(part.name)
    if not found and bare and _may_be_treasure(part.name[: bare.start()], shop):
        found = bare
    if found:
        name, rest = part.name[: found.end("number")], part.name[found.end("number") :]
        meanings = {f"{found['number']} {coin}": f"{name} {coin}{rest}" for coin in ("gp", "sp")}
        question = f"Give the value in {quoted(part.typed)} with its coin, such as {found['number']} {shop.coin}."
        raise Ambiguous(question, part.name, meanings)


def _may_be_treasure(name: str, shop: Shop) -> bool:
    item = shop.item_called(name[:MAX_NAME_LENGTH])
    is_fine = is_a_charm(name) or {*main_words(name)} & {*WORDS.precious, "silver"}
    return item.is_treasure or (item.category == "gear" and bool(is_fine))


def is_foreign_coin(thing: Thing) -> bool:
    name = fold(thing.item.name)
    is_misspelt = any(is_slip(name, metal) for metal in ("silver", "copper"))
    return thing.quantity > 1 and thing.value is None and bool(is_misspelt or _SOME_COIN.fullmatch(name))


def require_figures_read(thing: Thing, shop: Shop) -> None:
    """Coins, dice or a chance that are left in a name were meant to count."""
    if QUOTED.search(thing.typed):
        return
    if thing.quantity > 1 and thing.item.is_treasure and re.search(r" \d+(?:[ /]+\d+)*$", thing.item.name):
        raise Refusal(TWO_VALUES)
    scored = re.fullmatch(r"(\D+) (\d)", thing.item.name) or re.fullmatch(r"(\D*[^s\d]) \((\d)\)", thing.typed)
    is_just_one = scored and scored[2] == "1" and (listing := shop.listed(scored[1])) and listing.item.armor
    may_protect = scored and (shop.item_called(scored[1]).kind in WORN or (not shop.priced and is_clothing(scored[1])))
    if scored and may_protect and not is_just_one:
        readings = (f"{scored[1]} (armor +{scored[2]})", f"{scored[2]} × {scored[1]}")
        raise Ambiguous(f"Is that {' or '.join(readings)}?", scored[0], {reading: reading for reading in readings})
    if thing.item.base and re.match(r"(?i)(?:half|(?:a )?(?:quarter|third)) (?:of|an?) (?!dozen)", thing.typed):
        raise Refusal("Give a whole number, and the rest as a note: rope (half left).")
    if (less := re.fullmatch(r"(.+) -\d+", thing.item.name)) and shop.listed(less[1]) and thing.item.kind == "gear":
        raise Refusal("A minus takes nothing away here.", Advice(Remedy.REMOVE_ITEM, "does"))
    if thing.quantity == 1 and (last := re.fullmatch(r"(?i)([a-z]+) ([2-9])", thing.item.name)):
        meanings = {f"{last[2]} × {last[1]}": f"{last[2]} × {last[1]}", "Part of its name": f'"{last[0]}"'}
        raise Ambiguous(f"Is the {last[2]} in {quoted(last[0])} how many there are?", last[0], meanings)
    if is_foreign_coin(thing):
        meanings = {amount: amount for amount in (f"{thing.quantity} {coin}" for coin in COPPER)}
        raise Ambiguous(
            f"Which coins are those: {series(COPPER, 'or')}? Quotes keep them as things.", thing.typed, meanings
        )
    if shop.unit and re.search(r"(?i)\d(?: ?lbs?| st)\b(?!\.? of )", thing.item.name) and not thing.item.weight:
        raise Refusal("Put its weight in brackets: idol (30 lb, 500 gp).")
    if _UNREAD_FIGURE.search(thing.item.name) or (thing.quantity > 1 and _LOOSE_METAL.match(thing.item.name)):
        raise Refusal(
            f"I can't read every figure there. Write it like 2d6x100 {shop.coin}, d4 gems (50 gp each), "
            "or put a name in quotes."
        )


def require_no_slip(thing: Thing, shop: Shop) -> None:
    """A `sheild` would be plain gear, and stop no blow."""
    name = thing.item.name
    meant = [] if QUOTED.search(thing.typed) else shop.slips_from(thing.item)
    if meant and (typed := re.search(rf"(?i)({re.escape(name)}\w*)((?: \([^()]*\))*)", thing.typed)):
        meanings = {**{listed: listed + typed[2] for listed in meant}, f"Keep {name}": f'"{name}"{typed[2]}'}
        raise Ambiguous(
            f"Did you mean {series(meant, 'or')}? Quotes keep {quoted(typed[1])} as it is.", typed[0], meanings
        )


def require_a_count(thing: Thing, shop: Shop) -> None:
    """`necklace (300)` may well be its value."""
    found = re.fullmatch(r"(.*[^s :])(?: ?\(|: )([\d,]{2,})\)?", thing.typed)
    if found and thing.quantity > 1 and re.search(r"(?i) of (?:gold|silver|copper|coins)$", found[1]):
        raise Refusal("Give the coins as a part of their own, with their kind: bag, 200 gp.")
    if found and thing.quantity > 1 and (thing.item.is_treasure or _may_be_treasure(found[1], shop)):
        readings = (f"{found[1]} ({found[2]} {shop.coin})", f"{found[2]} × {found[1]}")
        question = f"Is {quoted(thing.typed)} {' or '.join(readings)}?"
        raise Ambiguous(question, thing.typed, {reading: reading for reading in readings})
