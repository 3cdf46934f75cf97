"""The examples of cases.tsv and of docs/dice.md."""

import re
from pathlib import Path

import pytest

from rules.dice import DiceError, check

ROWS = [row.split("\t") for row in Path(__file__).with_name("cases.tsv").read_text("utf-8").splitlines()[1:]]
PAGE = (Path(__file__).parents[3] / "docs" / "dice.md").read_text("utf-8")
PAGE_NAMES = {"str": 2, "sword": "d8+1"}
VERDICTS = {None: "", True: " Success", False: " Failure"}


def table(heading):
    section = PAGE.split(f"## {heading}\n")[1].split("\n## ")[0]
    rows = [line[2:-2].split(" | ") for line in section.splitlines() if line.startswith("| ")][1:]
    assert rows
    return rows


def results(rolls):
    return [f"{result.total}{VERDICTS[result.success]}" for result in rolls]


@pytest.mark.parametrize(("text", "faces", "expected"), ROWS, ids=[row[0] for row in ROWS])
def test_case(rolled, text, faces, expected):
    if expected == "refused":
        with pytest.raises(DiceError, match=r"“.+”"):
            rolled(text)
    else:
        assert " ".join(results(rolled(text, faces))) == expected


@pytest.mark.parametrize(("text", "faces", "expected"), [row[:3] for row in table("Notation")])
def test_documented_example(rolled, text, faces, expected):
    assert ", ".join(results(rolled(text.strip("`"), faces, PAGE_NAMES))) == expected


@pytest.mark.parametrize("text", [text for row in table("Refusals") for text in re.findall(r"`(.+?)`", row[0])])
def test_documented_refusal(text):
    with pytest.raises(DiceError):
        check(text, PAGE_NAMES)


@pytest.mark.parametrize("advice", [row[2] for row in table("Coming from another roller") if "write " in row[2]])
def test_documented_advice(advice):
    for text in re.findall(r"`(.+?)`", advice.split("write ")[1]):
        check("3d6" + text if text[0] in "!r" else text)
