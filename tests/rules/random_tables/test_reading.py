import pytest

from rules.random_tables.entries import with_dice_rolled
from rules.random_tables.reading import as_text, read_table
from rules.refusal import Refusal
from tests.support.loaded_dice import LoadedDice

ENTRIES = ["2d6 goblins", "3 rats", "An ogre"]


def rows(pasted):
    return [(row.span, row.text) for row in read_table("Cave", pasted).table.rows]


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
        "1\n\n2d6 goblins\n\n2\n\n3 rats\n\n3\n\nAn ogre",
        "100 Monsters\n1 2d6 goblins\n2 3 rats\n3 An ogre",
        "**1.** 2d6 goblins\n**2.** 3 rats\n**3.** An ogre",
        'Roll,Result\n1,"2d6 goblins"\n2,3 rats\n3,An ogre',
        "1;2d6 goblins\n2;3 rats\n3;An ogre",
        "sep=;\r\nMonsters;;\r\n;;\r\n;d3;Result\r\n;1;2d6 goblins\r\n;;\r\n;2.0;3 rats\r\n;3;An ogre",
        "Result,Roll\n2d6 goblins,1\n3 rats,2\nAn ogre,3",
        "Min,Max,Result\n1,1,2d6 goblins\n2,2,3 rats\n3,3,An ogre",
        "1,2d6 goblins,3,An ogre\n2,3 rats,,",
        '"2d6 goblins"\n"3 rats"\n"An ogre"',
        "Result,\n2d6 goblins,\n3 rats,\nAn ogre,",
        "```\nMonsters\nResult\n2d6 goblins\n3 rats\nAn ogre\n```",
        "d3\n1 2d6 goblins\n2 3 rats\n3 An ogre",
        "Made by,Ann\nMonster,Notes\n2d6 goblins,\n3 rats,\nAn ogre,",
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
        ("01–40\n\nRats\n\n41–90\n\n3 bats\n\n91–00\n\nOgre", "d100", ["1-40", "41-90", "91-100"]),
        ("Forest (d8 + d12)\n2-10 a\n11-20 b", "d8+d12", ["2-10", "11-20"]),
        ("d8+d12,Result\n2-10,a\n11-20,b", "d8+d12", ["2-10", "11-20"]),
        ("00-49 a\n50-99 b", "d100-1", ["0-49", "50-99"]),
        ("1-9 a\n0 b", "d10", ["1-9", "10"]),
        ("11-36. a\n41-66. b", "d66", ["11-36", "41-66"]),
    ],
)
def test_ranges_choose_the_dice(pasted, dice, spans):
    table = read_table("t", pasted).table
    assert (table.dice, [row.span for row in table.rows]) == (dice, spans)
    assert read_table("t", as_text(table)).table.dice == dice


def test_every_row_of_66_can_come_up():
    table = read_table("t", ";".join(f"thing {n}" for n in range(1, 67))).table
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
        ("1. a\nb\n3. c", "Row 2 .* nothing has 2"),
        ("3-Jan,Rats\n4,Bats", "made a date"),
        ('1,Rats\n2,"Bats\n3,Ogre', "never closed"),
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
        ("2d4 goblins (HD 1-1, AC 6, dmg 1d6) with d6 gp", "4 goblins (HD 1-1, AC 6, dmg 1d6) with 2 gp"),
        ("Orcs (2d4, bite 1d6 (or 1d8), HD 1)", "Orcs (4, bite 1d6 (or 1d8), HD 1)"),
        ("d4 orcs: AC 6, spear 1d6, NA 2d4. 2d6 sp", "2 orcs: AC 6, spear 1d6, NA 4. 4 sp"),
        ("Rats (3-18), 2–8 skeletons, 100-600 gp", "Rats (6), 4 skeletons, 200 gp"),
        ("Stairs to levels 2-3, 1-2 in 6 trapped", "Stairs to levels 2-3, 1-2 in 6 trapped"),
        ("Ogre (1-3 asleep, 4-6 awake)", "Ogre (1-3 asleep, 4-6 awake)"),
        ("3d6gp", "6gp"),
        ("An odd2 druid, 3rd level, HD2", "An odd2 druid, 3rd level, HD2"),
    ],
)
def test_dice_in_an_entry_are_rolled(entry, drawn):
    assert with_dice_rolled(entry, lambda count, _: [2] * count).text == drawn


@pytest.mark.parametrize(
    ("pasted", "entries"),
    [
        ('Roll,Result\n1,"Rats, 2d4 of them"\n2,"A ""key"""', ["Rats, 2d4 of them", 'A "key"']),
        ("d2,Monster,HD\n1,Orc,1\n2,Ogre,4+1", ["Orc, HD 1", "Ogre, HD 4+1"]),
        ("HD,Monster\n4,Ogre\n1,Orc", ["Ogre, HD 4", "Orc, HD 1"]),
        ("1;Goblins 2;Orcs", ["Goblins", "Orcs"]),
        ("1,200 sp\n2,500 cp", ["1,200 sp", "2,500 cp"]),
        ("Rats, hungry\nBats, asleep", ["Rats, hungry", "Bats, asleep"]),
        ("d4 giant rats\na\nb\nc\nd", ["d4 giant rats", *"abcd"]),
        ("**Goblins** 2d6\n**Orcs** d4\nOgre", ["**Goblins** 2d6", "**Orcs** d4", "Ogre"]),
        ("2-8 skeletons\nRats (3-18)\n1-6 orcs", ["2-8 skeletons", "Rats (3-18)", "1-6 orcs"]),
        ("1. Trap: 1. pit; 2. dart\n2. Ogre", ["Trap: 1. pit; 2. dart", "Ogre"]),
    ],
)
def test_clear_readings_raise_no_doubt(pasted, entries):
    table, doubts = read_table("t", pasted)
    assert ([row.text for row in table.rows], doubts) == (entries, [])
    assert read_table("t", as_text(table)) == (table, [])


@pytest.mark.parametrize(
    ("pasted", "entries"),
    [
        (
            "The Crypt\nd4 Find\n1 A skull with\nno jaw\n2 A pit, hidden\n3 feet behind\nthe door\n"
            "3 A key\n4 Bats,\n5 in all",
            ["A skull with no jaw", "A pit, hidden 3 feet behind the door", "A key", "Bats, 5 in all"],
        ),
        ("1. A pit that lies\n10 feet on\n2. A key", ["A pit that lies 10 feet on", "A key"]),
        ("1 Rats 4 Bats\n2 Bandits 5 Ghoul\n3 Ogre 6 Slime", ["Rats", "Bandits", "Ogre", "Bats", "Ghoul", "Slime"]),
        ("1 a 3 c 5 e\n2 b 4 d 6 f", [*"abcdef"]),
        ("1 a 2 b\n3 c 4 d", [*"abcd"]),
        ("1 a 2 b 3 c", [*"abc"]),
        ("1. a\n2. b\nA troll", ["a", "b", "A troll"]),
        ("Caves (d2)\n1. a\n2. b\n3. c", [*"abc"]),
        ("d2 Goblins\na\nb", ["a", "b"]),
        ("2-8 orcs\n3-18 rats", ["2-8 orcs", "3-18 rats"]),
    ],
)
def test_a_guess_comes_with_its_doubt(pasted, entries):
    table, doubts = read_table("t", pasted)
    assert [row.text for row in table.rows] == entries
    assert doubts


@pytest.mark.parametrize(
    "pasted",
    [
        "Item\tValue\nRuby\t100\nOpal\t50\nTotal\t150",
        "Item,Value\r\nRuby,100\r\nOpal,50\r\nTOTAL:,150\r\n,\r\n",
        "Roll,Item\n1,Ruby\n2,Opal\n,Total",
        "Ruby\nOpal\nTotal\n",
    ],
)
def test_a_sum_is_left_out_and_said_to_be(pasted):
    table, doubts = read_table("Gems", pasted)
    assert [row.text[:4] for row in table.rows] == ["Ruby", "Opal"]
    assert "as a sum" in doubts[-1]


@pytest.mark.parametrize("pasted", ["Sun\nFog\nTotal eclipse", "1. Sun\n2. Fog\n3. Total"])
def test_a_row_may_start_like_a_sum(pasted):
    assert len(rows(pasted)) == 3
