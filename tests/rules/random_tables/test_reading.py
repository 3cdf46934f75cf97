import pytest

from rules.random_tables.reading import read_table
from rules.random_tables.table import with_dice_rolled
from rules.refusal import Refusal
from tests.support.loaded_dice import LoadedDice

ENTRIES = ["2d6 goblins", "3 rats", "An ogre"]


def rows(pasted):
    return [(row.span, row.text) for row in read_table("Cave", pasted).rows]


@pytest.mark.parametrize(
    "pasted",
    [
        "2d6 goblins; 3 rats; An ogre",
        "2d6 goblins;3 rats;;An ogre;",
        "\ufeff2d6 goblins\r\n3 rats\r\nAn ogre\r\n\r\n",
        "2d6 goblins\n\n3 rats\n\nAn ogre",
        "- 2d6 goblins\n- 3 rats\n- An ogre",
        "1. 2d6 goblins\n2. 3 rats\n3. An ogre",
        "1) 2d6 goblins; 2) 3 rats; 3) An ogre",
        "1. 2d6 goblins 2. 3 rats 3. An ogre",
        "1 2d6 goblins\n2 3 rats\n3 An ogre",
        "1\t2d6 goblins\n2\t3 rats\n3\tAn ogre",
        "1,2d6 goblins\n2,3 rats\n3,An ogre".replace(",", ", "),
        "1 - 2d6 goblins\n2 - 3 rats\n3 - An ogre",
        "3: An ogre\n1: 2d6 goblins\n2: 3 rats",
        "Monsters\n1. 2d6 goblins\n2. 3 rats\n3. An ogre",
        "Monsters (d3)\n2d6 goblins\n3 rats\nAn ogre",
        "Monsters:\n2d6 goblins\n3 rats\nAn ogre",
        "Monsters\n\n2d6 goblins\n3 rats\nAn ogre",
        "Monsters: 2d6 goblins; 3 rats; An ogre",
        "cave\n2d6 goblins\n3 rats\nAn ogre",
        "# Monsters\n| d3 | what |\n|---|---|\n| 1 | 2d6 goblins |\n| 2 | 3 rats |\n| 3 | An ogre |",
    ],
)
def test_every_usual_form_reads_alike(pasted):
    assert rows(pasted) == list(zip("123", ENTRIES, strict=True))


@pytest.mark.parametrize(
    ("pasted", "dice", "spans"),
    [
        ("1-3 a; 4–5 b; 6 c", "d6", ["1-3", "4-5", "6"]),
        ("01-50: a\n51 - 99: b\n00: c", "d100", ["1-50", "51-99", "100"]),
        ("2-6. a\n7. b\n8-12. c", "2d6", ["2-6", "7", "8-12"]),
        ("d1２: 1-6. a; 7-12. b", "d12", ["1-6", "7-12"]),
        ("11-36. a\n41-66. b", "d66", ["11-36", "41-66"]),
    ],
)
def test_ranges_choose_the_dice(pasted, dice, spans):
    table = read_table("t", pasted)
    assert (table.dice, [row.span for row in table.rows]) == (dice, spans)


def test_every_row_of_66_can_come_up():
    table = read_table("t", ";".join(f"thing {n}" for n in range(1, 67)))
    assert [table.draw(LoadedDice(face)).text for face in (1, 10, 66)] == ["thing 1", "thing 10", "thing 66"]


def test_counts_and_semicolons_inside_entries_stay_text():
    assert rows("5 rats; 2 orcs; 9 bats") == [("1", "5 rats"), ("2", "2 orcs"), ("3", "9 bats")]
    assert rows("Rats; hungry\nBats") == [("1", "Rats; hungry"), ("2", "Bats")]


@pytest.mark.parametrize(
    ("pasted", "cause"),
    [
        ("1-3 a; 5-6 b", r"Row 2 \(5-6, b\) leaves a gap: nothing has 4\."),
        ("1-3 a; 3-6 b", "Row 2 .* overlaps"),
        ("2. a; 3. b", "Row 1 .* nothing has 1"),
        ("1. a; 4-2. b", "Row 2 .* backwards"),
        ("d6 Things\n1. a\n2-5. b", "Row 2 .* goes up to 6"),
        ("1. a\nb\n3. c", "Row 2 .* no number"),
        ("a; 2d0 orcs", "Row 2: "),
        ("a; 5000d6 ants", "Row 2: .*1,000 dice"),
        ("goblins, orcs, rats", "fewer than two"),
        ("\n;\n", "fewer than two"),
        ("x;" * 1001, "1,000 rows"),
    ],
)
def test_faults_are_refused_by_row(pasted, cause):
    with pytest.raises(Refusal, match=cause):
        read_table("t", pasted)


@pytest.mark.parametrize(
    ("entry", "drawn"),
    [
        ("2d6 goblins and d4+1 wolves", "4 goblins and 3 wolves"),
        ("3D6x6 gp, or d6 × 1,000 sp", "36 gp, or 2,000 sp"),
        ("Rats (2d4)!", "Rats (4)!"),
        ("Take 2d6!", "Take 4!"),
        ("3d6gp", "6gp"),
        ("An odd2 druid, 3rd level, HD2", "An odd2 druid, 3rd level, HD2"),
    ],
)
def test_dice_in_an_entry_are_rolled(entry, drawn):
    assert with_dice_rolled(entry, lambda count, _: [2] * count).text == drawn
