import pytest


@pytest.fixture
async def ann(club):
    await club.ann.enters("Brenna the Bold")
    return club.ann


async def test_saves_and_checks_show_their_work(club, ann, dice):
    await club.bob.enters("Osric")
    dice.load(7, 11, 2)
    assert "d20 (7) + 1 DEX + 6 primary = 14 vs 10 ✅ Success" in await ann("save", ability="dexterity")
    assert "d20 (11) - 2 WIS + 2 bonus = 11 vs 16 ❌ Failure" in await ann("check", what="wis", vs="Osric STR", bonus=2)
    assert "d6 (2) vs 2 in 6 ✅ Success" in await ann("check", what="2 in 6")
    assert "Which save?" in await ann("save")
    await ann.refused("save", ability="DEX", vs="hard")


@pytest.mark.parametrize(("command", "option"), [("save", "ability"), ("check", "what")])
async def test_a_bonus_and_a_target_may_follow_the_ability(club, command, option):
    await club.ann.enters()
    club.dice.load(9)
    assert "- 2 WIS - 3 bonus = 4 vs 15" in await club.ann(command, **{option: "wis -3 vs 15"})
    await club.ann.refused(command, vs="12", **{option: "wis vs 15"})


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("pick the lock", "Open Locks check"),
        ("listen at the door", "listen check"),
        ("kick a door", "force a door check"),
        ("force the door", "force a door check"),
        ("climb a rope", "climb (rope) check"),
        ("vs poison", "poison save"),
        ("dragon breath", "Breath save"),
    ],
)
async def test_a_check_is_known_by_what_players_call_it(club, typed, name):
    await club.plays("oed")
    await club.ann("newchar", name="Pip", class_="Thief", race="Human", quick=True)
    assert f"Pip: {name}" in await club.ann("check", what=typed)


async def test_a_word_that_starts_two_tasks_asks_which(club):
    await club.plays("oed")
    await club.ann("newchar", name="Pip", class_="Thief", race="Human", quick=True)
    assert (await club.ann.refused("check", what="pick")).buttons == ["Pick Pockets", "Open Locks"]
