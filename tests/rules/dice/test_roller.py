import pytest

from rules.dice import DiceError, entropy, roll, roll_one


@pytest.mark.parametrize(
    ("text", "faces", "total", "detail"),
    [
        ("4d6k3+2", "1 4 5 6", 17, "4d6kh3 (~~1~~, 4, 5, 6) + 2"),
        ("4 D 6 PL", "1 4 5 6", 15, "4d6dl1 (~~1~~, 4, 5, 6)"),
        ("4d6 r1 kh 3", "1 4 5 6 2", 15, "4d6r1kh3 (~~1~~, 4, 5, 6, ~~2~~)"),
        ("3d6kh2dh1", "2 6 4", 4, "3d6kh2dh1 (~~2~~, ~~6~~, 4)"),
        ("3d6kl2kh1", "2 6 4", 4, "3d6kl2kh1 (~~2~~, ~~6~~, 4)"),
        ("3d6dl1dl1", "3 3 3", 3, "3d6dl1dl1 (~~3~~, ~~3~~, 3)"),
        ("2d6!kh1", "6 2 3", 6, "2d6!kh1 (6!, ~~2~~, ~~3~~)"),
        ("2d6kl1!", "6 2", 2, "2d6kl1! (~~6~~, 2)"),
        ("2d6!kh3", "1 2", 3, "2d6!kh3 (1, 2)"),
        ("d6 ie", "6 1", 7, "d6! (6!, 1)"),
        ("d6 ! + 2", "6 1", 9, "d6! (6!, 1) + 2"),
        ("d6e5e6", "6 5 1", 12, "d6e5e6 (6!, 5!, 1)"),
        ("d6!>5", "5", 5, "d6!>5 (5)"),
        ("d6rr1rr2", "2 1 3", 3, "d6rr1rr2 (~~2~~, ~~1~~, 3)"),
        ("d6ro≤2", "2 1", 1, "d6ro<=2 (~~2~~, 1)"),
        ("2d6mi2ma5", "1 6", 7, "2d6mi2ma5 (1→2, 6→5)"),
        ("2d10 t8 ie10", "10 3 8", 2, "2d10t8e10 (10!, 3, 8)"),
        ("3d6t<3", "1 2 3", 2, "3d6t<3 (1, 2, 3)"),
        ("2df!", "3 1 2", 0, "2dF! (1!, -1, 0)"),
        ("2d66kh1", "1 6 2 1", 21, "2d66kh1 (~~16~~, 21)"),
        ("0d6+1", "", 1, "0d6 () + 1"),
        ("2*d6*10", "3", 60, "2 × d6 (3) × 10"),
        ("d6 x 2 ÷ 4", "5", 2, "d6 (5) × 2 / 4"),
        ("10-3-2+d6//2", "3", 6, "10 - 3 - 2 + d6 (3) / 2"),
        ("２Ｄ６＋１–2", "1 2", 2, "2d6 (1, 2) + 1 - 2"),
        ("d6--2", "1", 3, "d6 (1) - -2"),
        ("2x3+1", "", 7, "2 × 3 + 1"),
        ("d4+1d20 Advantage", "1 3 15", 16, "d4 (1) + 2d20kh1 (~~3~~, 15)"),
        ("d20dis+2", "3 15", 5, "2d20kl1 (3, ~~15~~) + 2"),
        ("d20r1 adv", "1 5 9", 9, "2d20r1kh1 (~~1~~, ~~5~~, 9)"),
        ("(2d6kh1, d8)kh", "1 2 7", 7, "(~~2d6kh1 (1, 2)~~, d8 (7))kh1"),
        ("d6[*Hot* @everyone; #1]", "1", 1, r"d6 (1) [\*Hot\* \@everyone; #1]"),
    ],
)
def test_detail_shows_the_reading_and_every_die(rolled, text, faces, total, detail):
    [result] = rolled(text, faces)
    assert (result.total, result.detail, result.label) == (total, detail, "")


def test_brief_leaves_out_the_faces():
    assert roll_one("-(100d6k3[fire], 2)kh*2", entropy).brief == "-(100d6kh3 [fire], 2)kh1 × 2"


@pytest.mark.parametrize(
    ("text", "faces", "success", "comparison"),
    [
        ("d20+5>=14", "9", True, "≥ 14"),
        ("d20*2-1>17", "9", False, "≤ 17"),
        ("5+d20==14", "9", True, "= 14"),
        ("2d20kh1<9", "9 2", False, "≥ 9"),
        ("d20 >= 14 adv", "9 14", True, "≥ 14"),
        ("d20 >= -1", "1", True, "≥ -1"),
        ("d20 <= d6+2", "6 4", True, "≤ 6 (d6 (4) + 2)"),
        ("d20 < 50d6", "1" + " 1" * 50, True, "< 50"),
        ("d20", "1", None, ""),
    ],
)
def test_the_whole_total_is_compared(rolled, text, faces, success, comparison):
    [result] = rolled(text, faces)
    assert (result.success, result.comparison) == (success, comparison)


@pytest.mark.parametrize(
    ("text", "faces", "natural"),
    [
        ("d20+5", "20", 20),
        ("d20+5", "15", None),
        ("d20+30 >= 2", "1", 1),
        ("d20+d4 adv", "1 20 1", 20),
        ("d20 adv", "1 7", None),
        ("2d20", "20 20", None),
        ("d100", "20", None),
        ("d20r1", "1 20", 20),
        ("d20mi10", "1", None),
        ("(d20, d20+1)kl1", "20 1", 1),
        ("d20 > d20", "20 1", 20),
    ],
)
def test_natural(rolled, text, faces, natural):
    assert rolled(text, faces)[0].natural == natural


@pytest.mark.parametrize("text", ["3d6x6", "3D6 × 6 stats", "4d6dl1x6", "4d6 r1 k3 x6", "4d6k3x6 # scores"])
def test_ability_scores_say_so_once(text):
    first, *rest = roll(text)
    assert "six ability scores" in first.note
    assert "*6 multiplies" in first.note
    assert [result.note for result in rest] == [""] * 5


@pytest.mark.parametrize("text", ["3d6*6", "3d6x5", "3d6x60", "4d6x6", "3d8x6", "3d6x6+1", "(3d6)x6", "3d6!x6"])
def test_anything_else_multiplies(text):
    [result] = roll(text)
    assert not result.note


def test_a_groups_first_dice_are_one_throw():
    calls = []
    roll("4d6k3 + d% + 2dF + d66", lambda count, sides: calls.append((count, sides)) or [1] * count)
    assert calls == [(4, 6), (1, 100), (2, 3), (2, 6)]


@pytest.mark.parametrize("text", ["3d6x6", "2#d6", "d6; d6", "d6 > 3"])
def test_an_amount_is_refused_before_any_throw(text):
    with pytest.raises(DiceError, match="one number"):
        roll_one(text, throw=None)


@pytest.mark.parametrize("text", ["d6!", "d6rr6", "5000d6r6; d6", "d6/(d6-6)", "d6*1000000000000000"])
def test_what_only_the_dice_can_show_is_refused_then(text):
    with pytest.raises(DiceError):
        roll(text, lambda count, sides: [sides] * count)
