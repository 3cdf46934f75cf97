"""Reads a list of things that are held: to give, remove or sell."""

import re

from rules.dice import Throw
from rules.equipment.gear import Shop, main_words
from rules.equipment.goods_list import Goods
from rules.equipment.inventory import Inventory, Stack
from rules.equipment.items import CATEGORIES
from rules.equipment.labels import words
from rules.equipment.list_parts import NUMBER_WORDS, Part, counted_part, is_money, number_in, split_goods, with_quantity
from rules.equipment.money import Purse, read_coins
from rules.equipment.things import Thing
from rules.refusal import Advice, Ambiguous, Refusal, Remedy
from rules.text.spelling import fold, stem, tidy
from rules.text.wording import quoted, series

_EVERYTHING = re.compile(r"(?:all|everything)(?:,? (?:but|except)(?: for)? (?P<kept>.+))?", re.IGNORECASE)
_ALL_OF = re.compile(r"(?:all|every) (?:of )?(?P<name>.+)", re.IGNORECASE)
_COUNT = rf"\d{{1,9}}|{'|'.join(word for word in NUMBER_WORDS if len(word) > 2)}"
_BUT_SOME = re.compile(rf"(?P<name>.+) (?:but|except)(?: for)? (?P<kept>{_COUNT})", re.IGNORECASE)
_SOME = re.compile(rf"(?P<count>{_COUNT}) (?P<name>(?:(?! and )[^,;])+)", re.IGNORECASE)
_COUNT_LAST = re.compile(r"^(\D+s) (\d{1,3})$")
_DAYS_OF_FOOD = re.compile(
    rf"(?:(?P<count>{_COUNT})|a) (?P<span>day|week)['’s]{{0,2}} (?:worth )?(?:of )?(?P<kind>iron )?(?:rations?|food)",
    re.IGNORECASE,
)
_HALF = re.compile(r"half (?:of )?(?P<name>.+)", re.IGNORECASE)
_DETERMINER = re.compile(r"^(?:of )?(?:the|my|his|her|their|our) ", re.IGNORECASE)
_A_METAL = re.compile(r"(?:half (?:of )?(?:my )?)?(?:gold|silver|copper)", re.IGNORECASE)
_A_CHARGE = re.compile(r"(?<!\d)(?<!\d )\bcharges?\b", re.IGNORECASE)  # but not the label of `wand (7 charges)`
_A_SET = re.compile(r"(?i)(?:(?:pair|set) of|.+ (?:of|with)(?= \d)) (?:\d+ )?(?P<pieces>.+s)")
_THE_PURSE = ("coins", "money", "purse")


class HeldGoods:
    """One holder's inventory, from which a list is picked."""

    def __init__(self, inventory: Inventory, owner: str, *, shop: Shop, throw: Throw) -> None:
        self.inventory, self.owner, self.shop, self.throw = inventory, owner, shop, throw
        self._names = {stem(label) for label in inventory.labelled} | {
            stem(stack.item.name) for stack in inventory.stacks
        }

    def holds(self, name: str) -> bool:
        return stem(name) in self._names

    def means_everything(self, text: str) -> bool:
        return not self.holds(text) and bool(_EVERYTHING.fullmatch(tidy(text)))

    def parts(self, text: str) -> list[Part]:
        typed = [tidy(text)] if self.holds(text) else split_goods(text, self._is_one_thing)
        typed = [part if self.inventory.could_mean(part) else _count_first(part) for part in typed]
        return [counted_part(part, self._is_one_thing, self.throw) for part in typed]

    def read(self, text: str, quantity: int | None = None) -> Goods:
        """`2 torches, all gems, 50 gp`, `all`, or `all but sword`."""
        if self.holds(text) or not (everything := _EVERYTHING.fullmatch(tidy(text))):
            return self.picked(with_quantity(self.parts(text), quantity))
        if quantity is not None:
            raise Refusal("That says both all and a quantity. Give only one of them.")
        self._require_everything_meant(text, kept=everything["kept"] or "")
        kept = self.picked(self.parts(everything["kept"]), whole_stacks=True) if everything["kept"] else Goods()
        rest = without_goods(self.inventory, kept)
        if rest.is_empty:
            raise Refusal(f"{self.owner} has nothing{' else' if everything['kept'] else ''}.")
        return Goods(rest.purse, tuple(Thing(item, count, item.label) for item, count, _ in rest.apparent), kept.rolls)

    def picked(self, parts: list[Part], *, whole_stacks: bool = False) -> Goods:
        coins, things, rolls = Purse(), [], []
        for part in parts:
            thrown = [part.roll] if part.roll else []
            all_of = None if self.holds(part.name) else _ALL_OF.fullmatch(part.name)
            name = all_of["name"] if all_of else part.name
            name = name if self.holds(name) else _DETERMINER.sub("", name)
            if _A_METAL.fullmatch(name) and not self.inventory.could_mean(name):
                raise Refusal("For coins, give an amount such as 20 gp, or all coins. /coins give takes half, too.")
            if not self.holds(name) and (is_money(name) or fold(name) in _THE_PURSE):
                if part.quantity is not None or (all_of and is_money(name)):
                    raise Refusal(f"{quoted(part.typed)}: give the coins as one amount, such as 20 gp, or all coins.")
                amount, thrown = (
                    read_coins(name, self.shop.coin, self.throw) if is_money(name) else (self.inventory.purse, [])
                )
                if not amount.worth and not thrown and len(parts) == 1 and not whole_stacks:
                    raise Refusal(f"That is none of {self.owner}'s coins, so nothing is done.")
                coins = coins.plus(amount)
            elif part.quantity is None and all_of and (but := _BUT_SOME.fullmatch(name)):
                things += self._all_but(but["name"], kept=number_in(but["kept"]), typed=part.typed)
            elif part.quantity is None and (all_of or whole_stacks):
                things += [Thing(item, count, part.typed) for item, count, _ in self._every(name, typed=part.typed)]
            elif part.quantity is None and not self.inventory.could_mean(name) and (half := _HALF.fullmatch(name)):
                things += self._half_of(half["name"], typed=part.typed)
            elif part.quantity != 0:
                if part.quantity:
                    self._require_no_piece_of_a_set(name)
                stack = self.find(name)
                if part.quantity is None:
                    self.inventory.ask_if_there_is_another(name, stack.item)
                    self._require_one_meant(stack, name, typed=part.typed)
                things.append(Thing(stack.item, part.quantity or 1, part.typed))
            rolls += [roll._replace(label=part.typed) for roll in thrown]
        return Goods(coins, tuple(things), tuple(rolls))

    def find(self, name: str) -> Stack:
        if not self.holds(name) and _A_CHARGE.search(name):
            raise Refusal(
                "That is a part of a thing.",
                Advice(Remedy.USE_ITEM, "spends one charge"),
                Advice(Remedy.EDIT_ITEM, "takes several, in the field charges"),
            )
        return self.inventory.find(self.shop.as_held(name, self.inventory), self.owner)

    def _require_no_piece_of_a_set(self, name: str) -> None:
        """`1 earring` is not the `pair of earrings`."""
        sets = {item.name: found for item, _, _ in self.inventory.stacks if (found := _A_SET.fullmatch(item.name))}
        if any(item.name not in sets for item in self.inventory.meant_by(name)):
            return
        for whole, parts in sets.items():
            if words(name) <= words(parts["pieces"]):
                advice = Advice(Remedy.REMOVE_ITEM, "takes it away, and then its pieces can be added one by one")
                raise Refusal(f"{quoted(whole)} is one thing.", advice)

    def _require_everything_meant(self, text: str, *, kept: str) -> None:
        """`all but 2 rations` may be only of the rations."""
        some = _SOME.fullmatch(kept)
        if some and fold(text).startswith("all") and not is_money(kept):
            readings = (f"all {some['name']} but {some['count']}", f"everything but {kept}")
            meanings = {reading.capitalize(): reading for reading in readings}
            raise Ambiguous(f"Is that {' or '.join(readings)}?", text, meanings)

    def _all_but(self, name: str, *, kept: int, typed: str) -> list[Thing]:
        stacks = self._fresh_and_used(name)
        count = sum(stack.quantity for stack in stacks)
        if count <= kept:
            raise Refusal(f"{self.owner} has only {count:,} of {stacks[0].item.label}.")
        return _first_pieces(stacks, count - kept, typed=typed)

    def _half_of(self, name: str, *, typed: str) -> list[Thing]:
        """Rounded down."""
        stacks = self._fresh_and_used(_DETERMINER.sub("", name))
        count = sum(stack.quantity for stack in stacks)
        if count < 2:
            raise Refusal(f"{self.owner} has only one {stacks[0].item.label}, which can't be halved.")
        return _first_pieces(stacks, count // 2, typed=typed)

    def _fresh_and_used(self, name: str) -> list[Stack]:
        """A lit torch counts among the torches, and is the last to go."""
        found = self.find(name)
        used = [stack for stack in self.inventory.apparent if stack.item.flame and stack.item.name == found.item.name]
        return [found] if found.item.flame else [found, *sorted(used, key=lambda stack: stack.item.flame == "lit")]

    def _require_one_meant(self, stack: Stack, name: str, *, typed: str) -> None:
        """`arrows`, of twenty, is hardly one arrow, and may not be all of them."""
        own = re.findall(r"\w+", fold(stack.item.label))
        plurals = [word for word in re.findall(r"\w+", fold(name)) if word.endswith("s") and word != stem(word)]
        is_plural = any(not any(word.startswith(plural) for word in own) for plural in plurals)
        if is_plural and stack.quantity > 1:
            meanings = {f"All {stack.quantity:,}": f"{stack.quantity} {name}", "Just one": f"1 {name}"}
            raise Ambiguous(f"{self.owner} has {stack.quantity:,} of {stack.item.label}. How many?", typed, meanings)

    def _require_no_kin(self, named: list[Stack], *, typed: str) -> None:
        """`all daggers` may or may not take in a Dagger +1."""
        name = named[0].item.name
        labels = {
            label: stack for label, stack in self.inventory.labelled.items() if name.lower() in main_words(label)[-1:]
        }
        if kin := [label for label, stack in labels.items() if stack not in named]:
            lists = {label: f"{stack.quantity} {label}" for label, stack in labels.items()}
            meanings = {
                "All of them": "; ".join(lists.values()),
                f"Only {name}": "; ".join(text for label, text in lists.items() if label not in kin),
            }
            raise Ambiguous(f"Does {quoted(typed)} take in {series(kin)} too?", typed, meanings)

    def _is_one_thing(self, name: str) -> bool:
        return self.holds(name) or bool(self.shop.listed(name))

    def _every(self, name: str, *, typed: str) -> list[Stack]:
        """All of that name, whatever their values, or all of a category."""
        stacks = self.inventory.apparent
        if named := [stack for stack in stacks if stem(stack.item.name) == stem(name)]:
            self._require_no_kin(named, typed=typed)
            return named
        category = next((category for category in CATEGORIES if stem(category) == stem(name)), None)
        return [stack for stack in stacks if stack.item.category == category] or [self.find(name)]


def _count_first(typed: str) -> str:
    """`torches 3`, `both daggers`, or `2 days of rations`."""
    if food := _DAYS_OF_FOOD.fullmatch(typed):
        days = number_in(food["count"] or "1") * (7 if fold(food["span"]) == "week" else 1)
        return f"{days} {food['kind'] or ''}rations"
    return re.sub(r"(?i)^both (?:of )?(?=.*s\b)", "2 ", _COUNT_LAST.sub(r"\2 \1", typed))


def _first_pieces(stacks: list[Stack], count: int, *, typed: str) -> list[Thing]:
    things = []
    for item, quantity, _ in stacks:
        if taken := min(quantity, count):
            things.append(Thing(item, taken, typed))
            count -= taken
    return things


def as_stored(inventory: Inventory, goods: Goods) -> Goods:
    """The very pieces that would leave, each with its own secret."""
    things = []
    for thing in goods.things:
        things += [Thing(piece.item, piece.quantity) for piece in inventory.pieces(thing.item, thing.quantity)]
        inventory = inventory.without(thing.item, thing.quantity)
    return goods._replace(things=tuple(things))


def without_goods(inventory: Inventory, goods: Goods) -> Inventory:
    for thing in goods.things:
        was_in_use = any(stack.equipped for stack in inventory.stacks_like(thing.item))
        inventory = inventory.without(thing.item, thing.quantity)
        if was_in_use and (left := inventory.stacks_like(thing.item)):  # as it would be, had none of them a secret
            inventory = inventory.equipping(left[0].item, on=True)
    return inventory.paying(goods.coins)
