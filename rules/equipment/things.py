"""Reads one new thing of a list: its name, its value, and what its brackets say of it."""

import re
from fractions import Fraction
from typing import NamedTuple

from rules.dice import Roll, Throw, roll_one
from rules.equipment.figures import with_figure, with_figure_bracketed
from rules.equipment.gear import Listing, Shop, is_a_charm, one_of, valued
from rules.equipment.inventory import Stack
from rules.equipment.items import Item
from rules.equipment.list_parts import (
    EACH,
    MONEY,
    NUMBER_WORDS,
    QUOTED,
    Part,
    is_money,
    number_in,
)
from rules.equipment.money import Purse, read_coins
from rules.equipment.weight import read_weight
from rules.model import MAX_NAME_LENGTH
from rules.refusal import Ambiguous, Refusal
from rules.text.names import clean_name, free_text
from rules.text.spelling import fold, tidy
from rules.text.wording import quoted

_IN_ALL = r"in all|total|in total|together|(?:for )?the (?:lot|pair|set)|for both"
_VALUE = (
    r"(?P<lead>(?:each )?(?:worth|valued at|value:?|at|for|[@=x×]) ?)?(?:(?:about|around|roughly|approx\.?|~) ?)?"
    rf"(?P<money>{MONEY})"
    rf"(?: (?:(?P<each>{EACH})|(?P<all>{_IN_ALL})|value))?"
)
_VALUE_ALONE = re.compile(_VALUE, re.IGNORECASE)
_VALUE_LAST = re.compile(rf"(?P<name>.+?)(?:,| [-–—]|:)? {_VALUE}", re.IGNORECASE)
# `3 gold rings` are three rings, so only gp, sp and cp give a value in front of a name.
_VALUE_FIRST = re.compile(r"(?P<money>[\d,.]+k? ?[gsc]p) (?:(?:worth )?of |in )?(?P<name>.+)", re.IGNORECASE)
_HOLDING_COINS = re.compile(rf"(?P<name>.+) (?:of|with|holding|containing) (?P<money>{MONEY})(?: each)?", re.IGNORECASE)
REMARKS = re.compile(r" ?(?:\(([^()]*)\)|\[([^\[\]]*)\])")
_SPAN = r"(?P<number>\d{1,6}|an?|one) (?P<unit>day|week)s?'?s?(?: worth)?"
_SPAN_FIRST = re.compile(rf"{_SPAN} (?:of )?(?P<name>.+)", re.IGNORECASE)
_BUNDLES = re.compile(r"(?:bundle|(?P<pair>pair))s? of (?P<name>.+)", re.IGNORECASE)
_SOME = re.compile(r"(?:few|several|some|many|(?:lots|loads|bunch|handful) of) (?P<name>.*s)", re.IGNORECASE)
_VESSEL = re.compile(r"(?:flask|vial|pint|coil)s? (?:of )?(?P<name>.+)", re.IGNORECASE)
_LENGTH = re.compile(r"(?P<feet>[1-9]\d{0,5})(?:['’]|[ -]?(?:ft\.?|foot|feet)) (?:of )?(?P<name>.+)", re.IGNORECASE)
_WEIGHT = re.compile(
    r"(?:weighs |weighing |weight:? )?(?P<weight>\d[\d ,./]* ?(?:lbs?|pounds?|st|stones?))\.?(?: each)?"
)
_CHARGES = re.compile(r"(?P<count>\d+|\d*d\d+(?: ?[-+] ?\d+)?) (?:charges?|uses?)(?: left| each)?")
_MEASURED = re.compile(r"(?P<count>[1-9]\d{0,3}) (?:flasks?|vials?|bottles?|doses?|pints?|pieces?)")
_LIGHT = re.compile(
    r"(?P<said>(?:light|burns):? (?:for )?)?"
    r"(?P<number>[1-9]\d{0,5}) ?(?:min(?:utes?)?|(?P<hours>h(?:ou)?rs?))(?: left)?"
)
_SOME_OF_METAL = re.compile(rf"(?P<count>\d{{1,6}}|{'|'.join(NUMBER_WORDS)}) (?P<metal>silver|gold|copper)")
_USED_UP = re.compile(r"(?:\d+|one|two|three) (?:used|spent|burnt|burned|eaten|lost|gone)(?: up)?")
_ARITHMETIC = re.compile(r"(?:[\d\s.,+*×–-]|(?<![a-z])(?:[xd]|[gsc]p)(?![a-z]))*", re.IGNORECASE)
_NAMED = re.compile(r"(?i)(?P<kind>.+?) \(?(?:named|called) (?P<name>.+?)\)?")
_GIVEN_NAME = re.compile(r"[\"“]?([^\W\d]+(?: [^\W\d]+)?)[\"”]?")
_PLUS = re.compile(r"[+-]\d")
SECRET = re.compile(r"(?:secret|hidden|referee|gm|dm)(?: only)? ?[:=]")
MAX_CHARGES = 999_999
MAX_WORDS_IN_A_KIND = 3
COIL = 50  # feet
LISTS_ARE_PUBLIC = (
    "Players can read a list. Leave the secret out, then edit the item's field “secret”. "
    "In /loot, write it as: ring (secret: cursed)."
)
TWO_VALUES = "That gives several values. Give one, or list each thing with its own: gem (10 gp), gem (50 gp)."
_EQUIPPED = ("equipped", "worn", "wielded", "in hand")


class Thing(NamedTuple):
    """So many of one new item."""

    item: Item
    quantity: int
    typed: str = ""
    container: Listing | None = None  # a mule or a cart, which is no item in a pack
    equipped: bool = False
    counted: bool = True  # False where the list gave no number, and a shop would sell a bundle
    value: Fraction | None = None  # of one piece, if the list stated it
    notes: str = ""  # those that the list gave


def listed_backwards(text: str, shop: Shop) -> Listing | None:
    """`Rations, iron` and `Rope, 50'`, as price lists have them. But `oil, lantern` is two things."""
    name, _, sort = text.partition(", ")
    return (
        shop.listed(f"{sort} {name}")
        if sort and "," not in sort and not shop.item_called(sort[:MAX_NAME_LENGTH]).base
        else None
    )


def each_or_in_all(typed: str, money: str) -> Ambiguous:
    meanings = {way: typed.replace(money, way) for way in (f"{money} each", f"{money} in all")}
    return Ambiguous(f"{quoted(typed)}: is that “each”, or “in all”?", typed, meanings)


class ThingReader:
    """Gathers the count, value and dice of one part of a list as it reads it."""

    def __init__(self, part: Part, *, shop: Shop, throw: Throw, on_sheet: bool) -> None:
        self.typed, self.quantity, self.shop, self.throw = part.typed, part.quantity, shop, throw
        self.on_sheet = on_sheet  # where a figure may be a total, with the character's own bonus in it
        self.is_plural = bool(part.roll) or (part.quantity or 1) > 1
        self.rolls: list[Roll] = []
        self.value: Fraction | None = None
        self.is_each = self.equipped = False
        self.notes: list[str] = []

    def coins(self, text: str) -> Purse:
        coins, rolls = read_coins(text, self.shop.coin, self.throw)
        self.rolls += rolls
        return coins

    def read(self, text: str) -> Thing:
        if beast := self._named_beast(text):
            return beast
        text = with_figure_bracketed(text, self.shop)
        name = tidy(REMARKS.sub("", text))
        unquoted = QUOTED.sub("", text)
        if sum(map(unquoted.count, "([")) != sum(map(unquoted.count, ")]")):
            raise Refusal("A bracket is not closed, or is inside another.")
        item = self._named(name or text)
        remarks, notes = list[str](), self.notes
        for brackets in map("".join, REMARKS.findall(text) if name else []):
            priced = _VALUE_LAST.fullmatch(brackets.replace(";", ","))
            if priced and (changed := self.shop.with_powers(item, priced["name"])):
                item = changed
                self._take_value(priced)
            elif changed := self.shop.with_powers(item, brackets):
                item = changed
            elif SECRET.match(fold(brackets)):  # its commas are its own
                remarks.append(brackets)
            else:
                remarks += filter(None, map(str.strip, re.split(r";|,(?!\d{3})", brackets)))
        # These two start the item afresh, so they go before any figure.
        remarks.sort(key=lambda remark: (not _PLUS.fullmatch(remark), not fold(remark).startswith("counts as")))
        for remark in remarks:
            if changed := self._marked(item, remark):
                item = changed
            else:
                notes.append(remark)
        if item.heals and not (item.charges or item.powers or item.damage or is_a_charm(item.name)):
            item = item.having("consumable")
        if self.value is not None and any(note.replace(",", "").isdecimal() for note in notes):
            raise Refusal(TWO_VALUES)
        if self.is_each and self.quantity is None and not self.on_sheet and item.name != item.base:
            raise Refusal("That is a value for each, so put how many there are first: 3 gems (50 gp each).")
        if fold(item.name) == "scroll" and len(notes) == 1 and fold(notes[0]) in self.shop.spells:
            item = item.replace(name=f"{item.name} of {notes.pop()}")
        if notes:
            item = item.replace(notes=free_text(", ".join(notes)))
        if self.value is not None:
            item = valued(item, self.value)
        listing = self.shop.listed(item.name)
        container = listing if listing and listing.capacity is not None else None
        if container and item != container.item:
            raise Refusal(f"A {item.name} is a container, with no value or notes of its own.")
        quantity = 1 if self.quantity is None else self.quantity
        return Thing(
            item,
            quantity,
            self.typed,
            container,
            equipped=self.equipped,
            counted=self.quantity is not None,
            value=self.value,
            notes=item.notes if notes else "",
        )

    def _named_beast(self, text: str) -> Thing | None:
        """A `mule named Bess` is Bess the Mule, so that either word finds her."""
        found = _NAMED.fullmatch(text)
        if not found or not (listing := self.shop.listed(found["kind"])) or listing.capacity is None:
            return None
        if self.is_plural or not (given := _GIVEN_NAME.fullmatch(found["name"])):
            raise Refusal(f"Give one {listing.item.name} a name, with no other words: mule named Bess.")
        name = clean_name(f"{given[1][0].upper()}{given[1][1:]} the {listing.item.name}")
        return Thing(listing.item, 1, self.typed, listing._replace(item=listing.item.replace(name=name)))

    def _named(self, name: str) -> Item:
        if listing := self.shop.listed(name) or listed_backwards(name, self.shop):
            return listing.item
        numbered = re.fullmatch(r"(.+) ([1-9]\d{0,5})", name)
        if (
            numbered
            and self.quantity is None
            and (listing := self.shop.listed(numbered[1]))
            and (listing.bundle > 1 or "consumable" in listing.item.traits or one_of(numbered[1]) != numbered[1])
        ):
            self.quantity = int(numbered[2])
            return listing.item
        if measured := self._measured(name):
            self.quantity = (1 if self.quantity is None else self.quantity) * measured.quantity
            return measured.item
        if (some := _SOME.fullmatch(name)) and self.shop.item_called(some["name"]).base:
            raise Refusal("Say how many there are.")
        if name.endswith(":"):
            raise Refusal("That looks like a heading. Leave it out, and name each thing in full.")
        if holding := _HOLDING_COINS.fullmatch(name):
            apart = f"{holding['name']} and {holding['money']}"
            sentence = (
                f"For {quoted(name)}, give the coins as a part of their own: {holding['name']}, {holding['money']}."
            )
            raise Ambiguous(sentence, name, {} if self.is_plural else {apart: apart})
        if (span := _SPAN_FIRST.fullmatch(name)) and (food := self.shop.item_called(span["name"])).use == "food":
            self._count_days(span)
            return food
        if first := _VALUE_FIRST.fullmatch(name):
            name, self.value = first["name"], Fraction(self.coins(first["money"]).worth)
        elif last := _VALUE_LAST.fullmatch(name):
            name = last["name"]
            self._take_value(last)
        if (first and re.match(r"\d+ ", name)) or (self.value is not None and re.search(r"(?i)\d ?[gsc]p\b", name)):
            raise Refusal("That has several amounts. Put commas between the things, and a value in brackets.")
        if not re.search(r"[^\d\s.,+-]", name) or (_ARITHMETIC.fullmatch(name) and re.search(r"\d ?[x×*]", self.typed)):
            raise Refusal(f"I can't tell what {quoted(self.typed)} is. Give a name, or a coin such as gp.")
        if quotation := QUOTED.fullmatch(name):
            return self.shop.item_called(quotation[1])
        return self.shop.item_called(one_of(name) if self.is_plural else name)

    def _measured(self, name: str) -> Stack | None:
        """Listed gear by the `bundle of torches`, the `pair of daggers` or the `100 feet of rope`."""
        if (bundles := _BUNDLES.fullmatch(name)) and (listing := self.shop.listed(bundles["name"])):
            return Stack(listing.item, 2 if bundles["pair"] else listing.bundle)
        if (vessel := _VESSEL.fullmatch(name)) and (listing := self.shop.listed(vessel["name"])):
            return Stack(listing.item, 1)
        if (length := _LENGTH.fullmatch(name)) and (rope := self.shop.item_called(length["name"])).base == "Rope":
            coils, odd_feet = divmod(int(length["feet"]), COIL)
            return (
                Stack(self.shop.item_called(f"{length['feet']}' {length['name']}"), 1)
                if odd_feet
                else Stack(rope, coils)
            )
        return None

    def _marked(self, item: Item, remark: str) -> Item | None:
        """None if the remark is only a note."""
        said = fold(remark)
        if said in _EQUIPPED:
            self.equipped = True
        elif (
            item.base == item.name
            and not item.bonus
            and (listing := listed_backwards(f"{item.name}, {remark}", self.shop))
        ):
            return listing.item
        elif (
            not self.on_sheet
            and (some := _SOME_OF_METAL.fullmatch(said))
            and number_in(some["count"]) < (self.quantity or 1)
        ):
            raise self._metal_or_price(item, remark, count=number_in(some["count"]), metal=some["metal"])
        elif _SOME_OF_METAL.fullmatch(said) and any(note[:1].isdecimal() for note in self.notes):
            return None  # beside `5 plain`, it is no price
        elif value := _VALUE_ALONE.fullmatch(remark):
            self._take_value(value)
        elif item.use == "food" and (span := re.fullmatch(_SPAN, said)):
            self._count_days(span)
        elif not self.on_sheet and SECRET.fullmatch(f"{said}:"):
            raise Refusal(LISTS_ARE_PUBLIC)
        elif SECRET.match(said):
            if not self.on_sheet:
                raise Refusal(LISTS_ARE_PUBLIC)
            return item.with_secret(free_text(re.split("[:=]", remark, maxsplit=1)[1]))
        elif (doses := re.fullmatch(r"(\d{1,4}) doses", said)) and re.search(MONEY, self.typed, re.IGNORECASE):
            return item.replace(charges=int(doses[1]))  # so that the value is for them all
        elif self.quantity is None and (measured := _MEASURED.fullmatch(said)):
            self.quantity = int(measured["count"])
        elif self.is_plural and not self.on_sheet and _USED_UP.fullmatch(said):
            raise Refusal("Give only the number that is left.")
        elif said.startswith("-") and is_money(said[1:]):
            raise Refusal("A value can't be negative.")
        elif charges := _CHARGES.fullmatch(said):
            return item.replace(charges=self._charges(charges["count"]))
        elif self.shop.unit and (weight := _WEIGHT.fullmatch(said)):
            return item.replace(weight=read_weight(weight["weight"], self.shop.unit))
        elif marked := with_figure(item, said, self.shop, on_sheet=self.on_sheet):
            self.notes += [marked.note] if marked.note else []
            return marked.item
        elif kind := self._kind_of(item, remark):
            return kind.replace(name=item.name, charges=item.charges)
        elif _PLUS.fullmatch(said):
            return self.shop.item_called(f"{item.name} {said}")
        elif item.use in ("torch", "lantern") and said in ("lit", "burning"):
            return item.replace(flame="lit", light=item.light or self.shop.item_called("Lantern Oil").light)
        elif item.use in ("torch", "lantern") and said == "out":
            return item.replace(flame="out") if item.light or "min" in self.typed else None
        elif (left := _LIGHT.fullmatch(said)) and (item.use in ("torch", "lantern") or left["said"]):
            return item.replace(light=int(left["number"]) * (60 if left["hours"] else 1), use=item.use or "torch")
        elif said == "food" and not item.use:
            return item.replace(use="food").having("consumable")
        elif (base := re.fullmatch("counts as (?:an? )?(.+)", said)) and self.shop.listed(base[1]):
            return self.shop.based_on(item, base[1])
        else:
            return None
        return item

    def _kind_of(self, item: Item, remark: str) -> Item | None:
        """That of `Biter (sword +1)`. With no plus it takes quotes, since a `scabbard (sword)` is no sword."""
        if item.kind != "gear" or item.base or item.traits or item.powers or len(remark.split()) > MAX_WORDS_IN_A_KIND:
            return None
        if re.search(r"(?i)book|grimoire|tome", item.name):  # whose Shield is a spell
            return None
        kind = self.shop.item_called(remark[:MAX_NAME_LENGTH]) if re.search(r"[^\W\d]", remark) else item
        return (
            kind
            if kind.kind != "gear" and (kind.bonus or QUOTED.match(self.typed) or fold(remark) == "shield")
            else None
        )

    def _metal_or_price(self, item: Item, remark: str, *, count: int, metal: str) -> Ambiguous:
        """`12 arrows (4 silver)`."""
        price, rest = f"{count} {metal[0]}p each", (self.quantity or 0) - count
        apart = f"{rest} {item.name}, {count} {metal} {item.name}"
        meanings = {f"{count} of {metal}": apart, price: self.typed.replace(remark, price)}
        sentence = f"Is {quoted(self.typed)} {apart}, or is that their price? Write it so, or as ({price})."
        return Ambiguous(sentence, self.typed, meanings)

    def _charges(self, count: str) -> int:
        roll = roll_one(count, self.throw)
        if not count.isdecimal():
            self.rolls.append(roll)
        if roll.total > MAX_CHARGES:
            raise Refusal(f"A thing has at most {MAX_CHARGES:,} charges.")
        return max(0, roll.total)

    def _count_days(self, span: re.Match[str]) -> None:
        number = int(span["number"]) if span["number"].isdecimal() else 1
        days = number * 7 if span["unit"].lower() == "week" else number
        self.quantity = days if self.quantity in (None, days) else days * (self.quantity or 0)

    def _take_value(self, value: re.Match[str]) -> None:
        if self.value is not None:
            raise Refusal(TWO_VALUES)
        pieces = self.quantity or 1
        if fold(value["lead"] or "") == "worth" and pieces > 1 and not value["each"] and not value["all"]:
            raise each_or_in_all(self.typed, value["money"])
        self.is_each = bool(value["each"])
        is_for_all = value["all"] or (fold(value["lead"] or "") == "for" and not self.is_each)
        self.value = Fraction(self.coins(value["money"]).worth, pieces if is_for_all else 1)
