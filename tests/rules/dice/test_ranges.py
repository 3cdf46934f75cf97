import pytest

from rules.dice import odds, range_dice


@pytest.mark.parametrize(
    ("lowest", "highest", "dice"),
    [
        (2, 8, "2d4"),
        (1, 6, "d6"),
        (2, 7, "d6+1"),
        (3, 18, "3d6"),
        (3, 13, "2d6+1"),
        (0, 5, "d6-1"),
        (1, 7, "d7"),
        (100, 600, "d6*100"),
        (30, 300, "3d10*10"),
        (20, 50, "(d4+1)*10"),
        (10, 3, None),
        (1, 1, None),
        (1, 66, None),
    ],
)
def test_a_printed_range_is_its_usual_dice(lowest, highest, dice):
    assert range_dice(lowest, highest) == dice


def test_the_dice_reach_both_ends_and_no_further():
    for lowest in range(22):
        for highest in range(lowest + 1, 41):
            chances = odds(range_dice(lowest, highest))
            assert (chances.lowest, chances.highest) == (lowest, highest)
