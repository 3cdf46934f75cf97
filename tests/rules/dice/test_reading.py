import re

import pytest

from rules.dice import DiceError, check, is_name, names_in, roll

NAMES = {
    "str": 2,
    "dex": -1,
    "luck": 3,
    "sword": "d8+1 slashing",
    "attack": "d20+STR >= 14 hit; sword",
    "stats": "3d6x6",
    "hit": "d20 >= 10",
    "ping": "pong+1",
    "pong": "ping",
}
MACRO_NAMES = ["dagger", "damage", "fireball", "x_bow", "xbow", "adv2", "épée", "dfoo", "disarm", "kick", "剣", "भाला"]


@pytest.mark.parametrize(
    "label",
    [
        "dodge",
        "damage",
        "kick",
        "elf",
        "disarm",
        "advance",
        "xp",
        "rest",
        "mind",
        "phase",
        "t-rex",
        "dex save",
        "save vs poison",
        "(stealth)",
        "🔥 Ｈot",
        "orc 2",
        "Attack with my +1 sword",
        "Sneak *now*",
        "dfoo",
        "half-elf",
        "high ground",
        "double doors",
        "save for half",
    ],
)
@pytest.mark.parametrize("text", ["d20", "d20+1", "2d20kh1", "d20 >= 3", "(d20)"])
def test_a_label_is_not_read_as_an_operator(rolled, text, label):
    faces = "7 7" if text[0] == "2" else "7"
    assert rolled(f"{text} {label}", faces) == [rolled(text, faces)[0]._replace(label=label)]


@pytest.mark.parametrize(
    "rest",
    [
        "+",
        "3",
        "d4",
        "2d6",
        "dF",
        "d%",
        "DEX",
        "wisdom",
        "luck",
        "dex +2",
        "dex adv",
        "(d6)",
        ", 6",
        "and d6",
        "^2",
        "!= 5",
        "kz3",
        "k",
        "f1",
        "ir2",
        "keep 3",
        "stats, drop lowest",
        "fire + d6 cold",
        "stealth +5",
        "dodge >= 14",
        "crit x2",
        "attack (adv)",
        "fire halved",
        "fire, min 1",
        "goblins three times",
        "max",
        "in 6",
        ")",
        "[fire",
        ".5",
        "²",
        "٣",
    ],
)
@pytest.mark.parametrize("text", ["d20", "1+d20"])
def test_part_of_a_roll_never_becomes_a_label(text, rest):
    with pytest.raises(DiceError, match="“"):
        check(f"{text} {rest}", NAMES)
    assert roll(f"{text} # {rest}", names=NAMES)[0].label == rest


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("", "nothing to roll"),
        (" ; ", "nothing to roll"),
        ("4d6kz3", "“kz3” after “4d6”"),
        ("4d6+2 k3", "follows its dice"),
        ("4d6 d1", "dl1"),
        ("d6!!", "One !"),
        ("d6!>=STR", "“!>=STR”"),
        ("d20 > 5 > 3", "once and last"),
        ("(d20 > 5)", "go last"),
        ("2d6*1.5", "*3/2"),
        ("(d6*.25)", "*1/4"),
        ("d20 DEX", "+DEX"),
        ("d20+wis", "no “WIS”"),
        ("swrod", "Did you mean “sword”?"),
        ("d20 adv dis", "Keep one"),
        ("d20+d20 adv", "one plain d20"),
        ("2d6kh0", "every die"),
        ("3d6kh2dl2", "every die"),
        ("3d6dl1kh3", "3 of only 2"),
        ("(d6, d8)kh3", "3 of only 2"),
        ("(2d20)kh1", "only one roll"),
        ("5d10t7t8", "two numbers"),
        ("0#d6", "rolls nothing"),
        ("d6!>0", "never end"),
        ("d2rr1rr2", "never end"),
        ("dF!<2", "never end"),
        ("d66rr>10", "never end"),
        ("d1000000e<500000e>=500000", "never end"),
        ("d6%(2-(1,2)kh1)", "divides by zero"),
        ("ping", "“ping” contains itself"),
        ("stats+1", "Use it alone"),
        ("hit+1", "Use it alone"),
        ("hit > 3", "compares twice"),
    ],
)
def test_a_refusal_says_where_and_what_to_do(text, says):
    with pytest.raises(DiceError, match=re.escape(says)):
        check(text, NAMES)


@pytest.mark.parametrize(
    ("most", "too_much", "limit"),
    [
        ("d6 " + "a" * 497, "d6 " + "a" * 498, "500"),
        ("(" * 32 + "d6" + ")" * 32, "(" * 33 + "d6" + ")" * 33, "32"),
        ("100#d6", "100#d6; d6", "100"),
        ("16#stats", "17#stats", "100"),
        (";".join(["d6"] * 100), ";".join(["d6"] * 101), "100"),
        ("10000d6", "10000d6 > d6", "10,000"),
        ("100#100d6", "100#101d6", "10,000"),
        ("5000d66", "5001d66", "10,000"),
        ("d1000000", "d1000001", "1,000,000"),
        ("1000000000000000", "1000000000000001", "1,000,000,000,000,000"),
        ("100000000*10000000", "100000000*100000000/10", "1,000,000,000,000,000"),
    ],
)
def test_limits(most, too_much, limit):
    assert roll(most, names=NAMES)
    with pytest.raises(DiceError, match=limit):
        check(too_much, NAMES)


@pytest.mark.parametrize("text", ["1+" * 249 + "1", "-" * 499 + "1", "d6" + "[a]" * 166, "d6" + "k1" * 249])
def test_long_flat_texts_do_not_nest(text):
    assert roll(text)[0].brief


@pytest.mark.parametrize(
    ("text", "faces", "totals", "detail"),
    [
        ("d20+Str", "9", [11], "d20 (9) + 2 STR"),
        ("d20+DEX", "9", [8], "d20 (9) - 1 DEX"),
        ("d20-ＤＥＸ", "9", [10], "d20 (9) + 1 DEX"),
        ("2xSTR", "", [4], "2 × 2 STR"),
        ("SWORD", "4", [5], "d8 (4) + 1"),
        ("sword*2", "4", [10], "(d8 (4) + 1) × 2"),
        ("sword x2", "4", [10], "(d8 (4) + 1) × 2"),
        ("10-sword", "4", [5], "10 - (d8 (4) + 1)"),
        ("2 sword", "4 5", [5, 6], "d8 (4) + 1"),
        ("2xsword+1", "4 5", [6, 7], "(d8 (4) + 1) + 1"),
        ("5 fire", "", [5], "5"),
        ("2#attack", "9 1 10 2", [11, 2, 12, 3], "d20 (9) + 2 STR"),
        ("attack adv", "9 12 1", [14, 2], "2d20kh1 (~~9~~, 12) + 2 STR"),
    ],
)
def test_names(rolled, text, faces, totals, detail):
    rolls = rolled(text, faces, NAMES)
    assert ([result.total for result in rolls], rolls[0].detail) == (totals, detail)


def test_a_macro_alone_keeps_its_comparison_and_labels(rolled):
    assert [(result.success, result.label) for result in rolled("attack", "12 1", NAMES)] == [
        (True, "hit"),
        (None, "slashing"),
    ]
    assert rolled("sword > 3 goblin", "3", NAMES)[0].label == "goblin"


def test_one_players_names_do_not_reach_the_next(rolled):
    assert [rolled("str", names={"str": value})[0].total for value in (1, 2)] == [1, 2]


@pytest.mark.parametrize("body", ["{0}+{0}+{0}", "{0};{0}", "9#{0}", "(({0}))"])
def test_macros_cannot_blow_up(body):
    names = {f"m_{level}": body.format(f"m_{level + 1}") for level in range(30)} | {"m_30": "1"}
    with pytest.raises(DiceError, match="past"):
        check("m_0", names)


@pytest.mark.parametrize("name", MACRO_NAMES)
@pytest.mark.parametrize("text", ["{}", "0+{}", "{}*1", "({})", "1#{}", "1 {}", "1 x {}"])
def test_a_macros_name_is_not_misread(rolled, text, name):
    assert is_name(name)
    assert names_in(text.format(name.upper())) == {name}
    assert rolled(text.format(name), "3", {name: "d4"})[0].total == 3


@pytest.mark.parametrize(
    "text", ["", "d6", "D20x", "dF", "d", "kh3", "e", "x", "x2", "adv", "vs", "DEX", "wisdom", "2h", "a b", "a" * 81]
)
def test_not_a_name(text):
    assert not is_name(text)


def test_names_in():
    assert names_in("d20+STR+Bless adv >= dc # luck; sword") == {"str", "bless", "dc", "sword"}
    assert names_in("2d6[fire] sword") == frozenset()
    with pytest.raises(DiceError):
        names_in("sword+")
