"""An entry of a list is read as it is alone, whatever stands beside it."""

from itertools import permutations

import pytest

from rules.equipment.goods_list import read_goods
from rules.games.oed.data import SHOP

ENTRIES = [
    "battle axe",
    "light xbow",
    "sword",
    "scale",
    "lit torch",
    "potion of flying",
    "ring of protection +1",
    "wand of fear (7 charges)",
    "chalk",
    "wine",
    "small idol",
    "6 silver arrows",
    "2 gems (50 gp each)",
]


def things(text):
    return [(thing.item, thing.quantity) for thing in read_goods(text, SHOP, lambda count, _: [1] * count).things]


@pytest.mark.parametrize("joiner", [", ", " and ", " & ", "; ", "\n"])
def test_two_entries_are_each_read_as_alone(joiner):
    alone = {entry: things(entry) for entry in ENTRIES}
    for first, second in permutations(ENTRIES, 2):
        assert things(first + joiner + second) == alone[first] + alone[second], (first, second)


@pytest.mark.parametrize("name", ["ring of fire and water", "pair of hammer and tongs", "scale and weights"])
def test_some_names_have_an_and(name):
    assert [(item.name, quantity) for item, quantity in things(name)] == [(name, 1)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("potion of healing and clothing", [("Potion of Healing", 1), ("clothing", 1)]),
        ("3 man catchers, 2 man tent", [("man catcher", 3), ("2 man tent", 1)]),
        ("pearl and ruby each worth 50 gp", [("pearl", 1), ("ruby", 1)]),
    ],
)
def test_a_word_that_may_be_part_of_a_name_is_not_always(text, expected):
    assert [(item.name, quantity) for item, quantity in things(text)] == expected
