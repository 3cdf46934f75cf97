"""The gear list. It is OED's, in silver and stone; each game reads it in its own coin and unit."""

import re
from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from math import ceil
from typing import Any, NamedTuple

from rules.datafiles import read_csv, read_toml
from rules.equipment.inventory import Inventory
from rules.equipment.items import WORN, Item, Trait
from rules.equipment.money import COPPER, Purse
from rules.equipment.weight import POUNDS
from rules.model import Model, Ratio
from rules.refusal import Ambiguous, NotHeld
from rules.text.names import clean_name, is_slip, pick
from rules.text.spelling import fold, stem
from rules.text.wording import quoted, series

LEAST_BODY_ARMOR = 2

_BONUS = re.compile(r"(?P<first>[+-]\d) (?P<after>.+)|(?P<before>.+?),?(?: | ?\(|(?=\+))(?P<last>[+-]\d)\)?")
_BONUS_AMID = re.compile(r"(?P<before>[^+]+?),? (?P<plus>[+-]\d),? (?P<after>[^+]+)")
_OWN_NAME = re.compile(r"""(?<=\S) (?:["“'‘].*["”'’]$|(?:called|named) .*)""")
_SAFE_PLURALS = [
    (re.compile(ending), rest)
    for ending, rest in (
        ("knives$", "knife"),
        ("(ch|sh|ss|ox)es$", r"\1"),
        ("(?<=..)([^aeiosu]|[^iosvz]e)s$", r"\1"),
    )
]


class _Words(Model):
    consumable: list[str]
    treasure: list[str]
    things: list[str]
    charms: list[str]
    garments: list[str]
    clothes: list[str]
    wares: list[str]
    of_armor: list[str]
    holders: list[str]
    beside_coins: list[str]
    fittings: list[str]
    precious: list[str]
    pairs: list[str]
    describing: list[str]
    remarks: list[str]
    afterwords: list[str]
    begin_remarks: list[str]
    begin_asides: list[str]
    plurals: list[str]
    headings: list[str]
    shortened: dict[str, str]


WORDS = read_toml("rules.equipment", "words.toml", _Words)
THINGS = set(map(stem, (*WORDS.things, *WORDS.treasure)))
_AFTERWORD = re.compile("|".join([r"[a-z]{3,}[^e]ed", *WORDS.remarks, *WORDS.afterwords]))  # `dagger sheathed`
_HEALING_DRINK = re.compile(r"healing (?:potion|draught|elixir)|(?:potion|draught|elixir|vial|flask) of healing\b")
_OTHER_STRENGTH = re.compile(r"\b(?:great|extra|major|super|full|minor|lesser|fake|false|empty|recipe)")
_SHORTENED = re.compile(rf"\b({'|'.join(WORDS.shortened)})\b\.?", re.IGNORECASE | re.ASCII)


class _Row(Model):
    name: str
    kind: str
    size: str = ""
    price: int
    bundle: int
    stone: Ratio = Fraction(0)
    damage: str = ""
    armor: int = 0
    pierce: int = 0
    pierce_from: int = 0
    capacity: int = 0
    use: str = ""
    light: int = 0
    heals: str = ""
    notes: str = ""
    also: str = ""  # other spellings of the same thing
    traits: str = ""
    like: str = ""  # main words of other things that count as this


class Listing(NamedTuple):
    """An entry of the gear list: the item, and how many are sold together."""

    item: Item
    bundle: int
    capacity: Fraction | None  # a mule or a cart becomes a container

    def price(self, quantity: int) -> int:
        """In copper. Part of a bundle rounds up."""
        return ceil(self.item.value * quantity)


class Shop:
    """A game's listed gear, found by any usual spelling."""

    bonuses_add_damage = True  # a weapon's, and its bearer's

    def __init__(
        self,
        coin: str,
        unit: str,
        adapt: Callable[[Item], Item] = lambda item: item,
        *,
        priced: bool = True,
        weapon_words: Iterable[str] = (),
        spells: Iterable[str] = (),
    ) -> None:
        self.spells = set(map(fold, spells))  # that a scroll may hold
        self.coin, self.unit, self.priced = coin, unit, priced
        self.listings: dict[str, Listing] = {}
        self._by_stem: dict[str, Listing] = {}
        self._by_main_words: dict[str, Listing] = {}
        self._adapt, self._weapon_words = adapt, set(map(stem, weapon_words))
        per_stone = Fraction(POUNDS["st"], POUNDS[unit]) if unit else Fraction(0)
        for row in read_csv("rules.equipment", "gear.csv", _Row):
            fields: dict[str, Any] = row.model_dump(include=set(Item.model_fields))
            fields |= {"base": row.name, "traits": _split(row.traits)}
            if row.capacity:
                fields["kind"] = "gear"
            item = Item(
                **fields,
                weight=row.stone * per_stone / row.bundle,
                value=Fraction(row.price * COPPER[coin], row.bundle),
            )
            listing = Listing(adapt(item), row.bundle, row.capacity * per_stone if row.capacity else None)
            self.listings[row.name] = listing
            self._by_stem |= {stem(name): listing for name in (row.name, *_split(row.also))}
            if not row.capacity:
                self._by_main_words |= {stem(name): listing for name in (row.name, *_split(row.like))}

    def listed(self, name: str) -> Listing | None:
        return self._by_stem.get(stem(name)) or self._by_stem.get(stem(_spelled_out(name)))

    def run_of(self, text: str) -> list[str]:
        """The listed names that `sword chain mail 6 torches` is made of. Empty unless it is nothing but those."""
        words, names = text.replace("/", " ").split(), []
        while words:
            start = int(words[0].isdecimal())
            size = next((start + size for size in (3, 2, 1) if self.listed(" ".join(words[start:][:size]))), 0)
            if not size:
                return []
            names.append(" ".join(words[:size]))
            words = words[size:]
        return names

    def slips_from(self, item: Item) -> list[str]:
        """What an unlisted thing would be called, had a slip of one letter not hidden listed gear."""
        if item.base:
            return []
        name = fold(one_of(item.name))
        meant = [listed for listed in self.listings if is_slip(name, fold(listed))]
        if meant and item.category in ("gear", "armor"):
            return meant
        # With a value or more words, `silver lace` is no lance. Only letters that are swapped or doubled count.
        word = "".join(main_words(item.name)[-1:])
        words = dict.fromkeys(fold(listed).split()[-1] for listed in self.listings)
        meant = [listed for listed in words if {*listed} == {*word} and is_slip(word, listed) and stem(word) != listed]
        return [re.sub(rf"(?i)\b{re.escape(word)}\b", listed, item.name) for listed in meant]

    def lists(self, item: Item) -> bool:
        """Just as it is, as far as players can tell."""
        listing = self.listings.get(item.name)
        return listing is not None and listing.item == item.as_seen

    def item_called(self, typed: str) -> Item:
        """A new item. Its name is looked at once, here, for what it counts as: a `Long sword +1` is a Sword."""
        name = clean_name(typed)
        if listing := self.listed(name):
            return listing.item
        bonus = _BONUS.fullmatch(name)
        if not bonus and (amid := _BONUS_AMID.fullmatch(name)):
            return self._with_bonus_amid(amid)
        bare = (bonus["after"] or bonus["before"]) if bonus else name
        listing = self.listed(bare) if bonus else None
        item = listing.item if listing else self._guessed(bare)
        plus = int(bonus["first"] or bonus["last"]) if bonus else 0
        if bonus and is_a_charm(bare) and re.search(r"prot\b|protection|armou?r|defen[cs]e", fold(bare)):
            return item.replace(name=name, armor=plus)
        if not bonus or not (item.damage or item.kind in (*WORN, "ammunition")):
            # It counts once the thing is struck with, or is made a weapon or armor.
            return item.replace(name=name, bonus=0 if item.traits or is_a_charm(bare) else plus)
        return item.replace(name=f"{item.name} {plus:+}", bonus=plus)

    def _with_bonus_amid(self, name: re.Match[str]) -> Item:
        """`elven +1 dagger`, or `sword +1 Biter`. The name stays as it is."""
        if re.search(r"(?i)\b(?:of|with|for|in|from|to|vs|against)\b", name["before"]):  # `case for a +1 bow`
            return self._guessed(name[0])
        before, after = (self.item_called(f"{name[part]} {name['plus']}") for part in ("before", "after"))
        return (after if after.base and not before.base else before).replace(name=name[0])

    def bracketed(self, line: str) -> str:
        """A line of goods, with brackets round any powers that the game writes after a name."""
        return line

    def with_powers(self, item: Item, remark: str) -> Item | None:
        """None unless the remark gives powers, as the game writes them."""
        return None

    def require_powers_read(self, item: Item) -> None:
        """Refuses a new thing whose powers were left as words."""

    def based_on(self, item: Item, base: str) -> Item:
        """With a listed kind's figures, and its own name, notes, value and magic."""
        own = {name: getattr(item, name) for name in ("name", "bonus", "charges", "notes", "secret")}
        listed = self.pick(base, advice="").item
        figures = {name: getattr(listed, name) for name in Item.model_fields if name not in own}
        return item.replace(**figures | {"value": item.value or listed.value})

    def _guessed(self, name: str) -> Item:
        words = main_words(_spelled_out(name))
        if words[:1] in (["scroll"], ["wand"]) and words[-1] in ("shield", "bolt"):  # a spell's name
            return Item(name=name, traits=traits_suggested_by(words[0]))
        if words[-1:] in (["armor"], ["armour"]) and (suit := self._suit_in(words[:-1])):  # `plate mail armor`
            return suit.replace(name=name)
        if words[-1:] in (["chain"], ["plate"], ["shirt"]) and {*words} & {*WORDS.of_armor}:  # but not a `gold chain`
            words = [*words, "mail"]
        if (drink := _HEALING_DRINK.search(fold(name))) and not _OTHER_STRENGTH.search(fold(name)):
            words = ["potion", "of", "healing"] if {*words[-1:]} & {*drink[0].split()} else words
        main = stem(words[-1]) if words else ""
        is_of_wares = " of " in fold(name) and fold(name).split()[-1] in WORDS.wares
        for listing in self._ending_in(words):
            if not (is_of_wares and listing.item.kind != "gear"):
                # A `30 ft rope` is not the listed 50 feet.
                is_measured = re.search(r"\d", name) and listing.item.notes.endswith(" feet")
                weight = Fraction(0) if main == stem("candle") else listing.item.weight  # it only burns as a torch does
                return listing.item.replace(name=name, notes="" if is_measured else listing.item.notes, weight=weight)
        if main in self._weapon_words or re.search(r"[a-z]{3}(?:axe|sword|spear|knife)$", "".join(words[-1:])):
            return self._adapt(Item(name=name, kind="weapon", damage="d6"))
        return Item(name=name, traits=traits_suggested_by(name))

    def as_held(self, typed: str, inventory: Inventory) -> str:
        """`helm` is the Helmet in the inventory, unless something there is called just that."""
        names = {stem(item.name) for item, _, _ in inventory.stacks}
        if not inventory.could_mean(typed) and inventory.could_mean(_spelled_out(typed)):
            return _spelled_out(typed)
        listing = self.listed(typed)
        fitting = inventory.meant_by(typed) if listing and stem(listing.item.name) not in names else []
        if listing and fitting and all(_is_no(listing.item, item, typed) for item in fitting):
            raise NotHeld(f"There is no {listing.item.name} here, only {fitting[0].name}.", typed)
        if not listing or stem(typed) in names or stem(listing.item.name) not in names:
            return typed
        rivals = [
            label
            for label, (item, _, _) in inventory.labelled.items()
            if not item.base and stem("".join(main_words(item.name)[-1:])) == stem(typed)
        ]
        if rivals:  # `chain`, with a gold chain beside the mail
            meanings = {label: label for label in (listing.item.name, *rivals)}
            raise Ambiguous(f"{quoted(typed)} could be {series(meanings, 'or')}. Which one?", typed, meanings)
        try:
            inventory.find(listing.item.name, "this character")
        except Ambiguous as question:  # asked here, since an answer must replace the words that were typed
            raise Ambiguous(str(question), typed, question.meanings) from None
        return listing.item.name

    def _suit_in(self, words: list[str]) -> Item | None:
        return next((listing.item for listing in self._ending_in(words) if listing.item.kind == "armor"), None)

    def _ending_in(self, words: list[str]) -> Iterator[Listing]:
        """Those that these words end with, the longest first."""
        return filter(None, (self._by_main_words.get(stem(" ".join(words[start:]))) for start in range(len(words))))

    def pick(self, typed: str, advice: str = "Give a price to buy it anyway.") -> Listing:
        return self.listed(typed) or pick(typed, self.listings, "listed gear", advice=advice)

    def in_coins(self, copper: Fraction | int) -> Purse:
        return Purse.of(int(copper), self.coin)

    def outfit(self, inventory: Inventory, wishes: Iterable[str], bearable: Callable[[Inventory], bool]) -> Inventory:
        """Buy a bundle for each wish. `Chain Mail|Leather` takes the first that purse and back allow."""
        for wish in wishes:
            for listing in (self.listings[name] for name in wish.split("|")):
                item, price = listing.item, self.in_coins(listing.price(listing.bundle))
                if price.worth > inventory.purse.worth:
                    continue
                bought = inventory.paying(price).with_items(item, listing.bundle)
                if item.kind in WORN or (item.damage and not any(held.damage for held in inventory.equipped())):
                    bought = bought.equipping(item, on=True)
                if bearable(bought):
                    inventory = bought
                    break
        return inventory


def _is_no(listed: Item, held: Item, typed: str) -> bool:
    """Lantern Oil is no lantern, and a rope ladder no rope."""
    is_called_so = stem("".join(main_words(held.name)[-1:])) == stem(typed.split()[-1])
    return held.base != listed.base and not is_called_so and f"{fold(typed)} " in fold(held.name)


def _spelled_out(name: str) -> str:
    """`hvy xbow`."""
    return _SHORTENED.sub(lambda word: WORDS.shortened[word[1].lower()], name)


def main_words(name: str) -> list[str]:
    """What a thing is comes last, before "of": a `Scroll of Mage Armor` is a scroll, and a `mace "Thumper"` a mace."""
    before = re.split(r"\b(?:of|with|for|in|from|to)\b| (?:on|at|under) |[(,:]", _OWN_NAME.sub("", fold(name)))[0]
    words = re.findall(r"[^\W\d_]+", before)
    while len(words) > 1 and _AFTERWORD.fullmatch(words[-1]):
        words.pop()
    return words


def one_of(name: str) -> str:
    """`scrolls of light` gives `scroll of light`. A plural that can't be undone for certain, as `pixies`, stays."""
    plural = next(reversed(main_words(name)), "")
    if not plural.endswith("s") or plural in WORDS.plurals:
        return name
    one = next((word for word in (*WORDS.treasure, *WORDS.consumable) if stem(word) == stem(plural)), plural)
    if one == plural:
        one = next((ending.sub(rest, plural) for ending, rest in _SAFE_PLURALS if ending.search(plural)), plural)

    def in_its_case(typed: re.Match[str]) -> str:
        return one.upper() if typed[0].isupper() else typed[0][0] + one[1:]

    return re.sub(rf"\b{plural}\b(?!['’])", in_its_case, name, count=1, flags=re.IGNORECASE)


def traits_suggested_by(name: str) -> tuple[Trait, ...]:
    if _is_one_of(name, WORDS.consumable):
        return ("consumable",)
    return ("treasure",) if _is_one_of(name, WORDS.treasure) else ()


def valued(item: Item, copper: Fraction) -> Item:
    """A stated value makes treasure of a jewelled thing, and of an unlisted one that has no other use."""
    plain = item.category == "gear" and not (item.base or item.armor) and item.charges is None
    precious = any(word in WORDS.precious for word in main_words(item.name))
    holds_treasure = item.category == "gear" and any(
        stem(word) in map(stem, WORDS.treasure) for word in item.name.split()
    )
    is_fine_silver = item.category == "gear" and "silver" in main_words(item.name) and copper > 2 * item.value
    item = item.replace(value=copper)
    return item.having("treasure") if copper and (plain or precious or holds_treasure or is_fine_silver) else item


def with_armor(item: Item, armor: int) -> Item:
    """So much makes a suit of it, of which only one is worn at a time. A ring or a cloak adds to that."""
    covers = armor >= LEAST_BODY_ARMOR or (armor > 0 and _is_one_of(item.name, WORDS.garments))
    is_a_suit = item.kind == "gear" and covers and not is_a_charm(item.name)
    return item.replace(armor=armor, kind="armor" if is_a_suit else item.kind)


def is_a_charm(name: str) -> bool:
    return _is_one_of(name, WORDS.charms)


def is_clothing(name: str) -> bool:
    """One coat or cloak, or a pair of bracers."""
    is_several = name.endswith("s") and not name.lower().endswith((*WORDS.plurals, *WORDS.garments))
    return _is_one_of(name, [*WORDS.garments, *WORDS.clothes]) and not is_several


def _is_one_of(name: str, words: list[str]) -> bool:
    return any(stem(main) in map(stem, words) for main in main_words(name)[-1:])


def _split(cell: str) -> list[str]:
    return [part for part in cell.split(";") if part]
