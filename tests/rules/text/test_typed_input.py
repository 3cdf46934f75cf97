from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.engine.scores import read_changes, read_scores
from rules.equipment.money import Purse, read_coins
from rules.equipment.weight import figure, read_weight
from rules.games.odd.sheet import OddSheet
from rules.refusal import Refusal
from rules.text.names import pick_name
from rules.text.spelling import fold, stem
from tests.support.loaded_dice import LoadedDice

ABILITIES = OddSheet.abilities
purses = st.builds(Purse, *[st.integers(0, 300)] * 3)


@pytest.mark.parametrize(
    ("text", "coins"),
    [
        ("12gp 5sp", (12, 5, 0)),
        ("12gp5sp3cp", (12, 5, 3)),
        ("12 GP, 5 SP and 3 CP", (12, 5, 3)),
        ("1,200 gp", (1200, 0, 0)),
        ("3d6x10 sp", (0, 60, 0)),
        ("3d6*10gp + 4 silver pieces", (60, 4, 0)),
        (" 7 ", (0, 7, 0)),
        ("50g", (50, 0, 0)),
        ("2.5 gold", (2, 5, 0)),
        ("１２gp", (12, 0, 0)),
    ],
)
def test_coins(text, coins):
    assert read_coins(text, "sp", LoadedDice(1, 2, 3))[0] == coins


@pytest.mark.parametrize(
    "text",
    [
        "",
        "gp",
        "-5gp",
        "12gp 5",
        "1,20 gp",
        "1.200 gp",
        "1 20 gp",
        "5 pp",
        "5ep",
        "5 gems",
        "0.5cp",
        "3d6x6 gp",
        "2 d6 3gp",
        "5m",
    ],
)
def test_unclear_coins_are_refused(text):
    with pytest.raises(Refusal):
        read_coins(text, "gp", LoadedDice())


@given(purses, purses)
def test_paying_makes_exact_change_or_is_refused(purse, price):
    if price.worth > purse.worth:
        with pytest.raises(Refusal):
            purse.less(price)
    else:
        assert purse.less(price).worth == purse.worth - price.worth
        assert min(purse.less(price)) >= 0


def test_change_breaks_as_few_coins_as_it_can():
    assert Purse(3, 0, 0).less(Purse(0, 0, 1)) == (2, 9, 9)
    assert Purse(1, 25, 0).less(Purse(2)) == (0, 15, 0)


@pytest.mark.parametrize(
    "text",
    [
        "13 9 15 8 11 10",
        "13,9,15,8,11,10",
        "13/9/15/8/11/10",
        "cha 10, STR 13, Dex: 9; con=15 INT8 wisdom 11",
        "13 STR 9 DEX 15 CON 8 INT 11 WIS 10 CHA",
    ],
)
def test_scores(text):
    assert list(read_scores(text, ABILITIES).values()) == [13, 9, 15, 8, 11, 10]


@pytest.mark.parametrize(
    "text",
    [
        "13 9 15 8 11",
        "STR 13 9 15 8 11 10",
        "13 9 15 8 11 1.5",
        "13 9 15 8 11 -1",
        "13 9 15 8 11 100",
        "STR 1 STR 2 CON 3 INT 4 WIS 5 CHA 6",
    ],
)
def test_unclear_scores_are_refused(text):
    with pytest.raises(Refusal):
        read_scores(text, ABILITIES)


@pytest.mark.parametrize("text", ["+1 CON, -1 CHA", "con+1 cha−1", "CON + 1 and Charisma - 1"])
def test_adjustments(text):
    assert read_changes(text, ABILITIES) == {"CON": 1, "CHA": -1}


@pytest.mark.parametrize(
    ("text", "stone"),
    [("2", 2), ("1/3", Fraction(1, 3)), ("1 1/3 st", Fraction(4, 3)), ("1½", 1.5), (".5", 0.5), ("7 lbs", 0.5)],
)
def test_weights(text, stone):
    assert read_weight(text, "st") == stone


def test_a_load_just_over_its_limit_never_shows_as_the_limit():
    assert [figure(weight, "lb") for weight in (Fraction(160), Fraction(160001, 1000), Fraction(0))] == [
        "160",
        "160.1",
        "0",
    ]


@pytest.mark.parametrize(
    "names",
    [
        "Torch torches TORCH",
        "Knife knives",
        "Staff staves",
        "Ruby rubies",
        "Axe axes",
        "Glass glasses",
        "Rope ropes",
        "Key keys",
        "Pie pies",
    ],
)
def test_singular_and_plural_are_one_item(names):
    assert len({stem(name) for name in names.split()}) == 1


@pytest.mark.parametrize("names", ["Cap Cape", "Pin Pine", "Robe Rob", "Can Cane", "Plan Plane", "Ale Al"])
def test_different_words_are_different_items(names):
    assert len({stem(name) for name in names.split()}) == 2


def test_names_forgive_form_but_are_never_guessed():
    names = ["Æthelflæd O'Neil", "Bren", "Brenna", "Brendan"]
    assert fold("  aethelflaed  O’NEIL ") == fold(names[0])
    assert [pick_name(typed, names, "character") for typed in ("æth", "bren", "brenn")] == names[:3]
    with pytest.raises(Refusal, match="could be Bren, Brenna or Brendan"):
        pick_name("bre", names, "character")
    with pytest.raises(Refusal, match="Did you mean Brenna"):
        pick_name("Brennna", names, "character")
