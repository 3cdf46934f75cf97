import pytest

from rules.dice import DiceError, expanded, roll

NAMES = {
    "str": 2,
    "dex": -1,
    "sword": "d8[a_b]+STR slashing",
    "hit": "d20+DEX adv >= 12; 2#sword",
    "big": "d6+" * 99 + "1",
}


def highest(count, sides):
    return [sides] * count


@pytest.mark.parametrize("text", ["sword", "sword*2 ouch", "10-sword", "hit", "DEX+sword", "2 sword"])
def test_a_text_written_out_rolls_the_same_with_no_names(text):
    with_names, without = roll(text, highest, NAMES), roll(expanded(text, NAMES), highest)
    assert [result[:3] for result in without] == [result[:3] for result in with_names]


def test_a_text_with_no_macro_is_left_as_typed():
    assert expanded("2D6 + 1 fire", NAMES) == "2D6 + 1 fire"


def test_a_text_that_grows_too_long_is_refused():
    with pytest.raises(DiceError, match="500"):
        expanded("big+big", NAMES)
