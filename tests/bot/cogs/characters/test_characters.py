import pytest

from rules.games.registry import GAMES
from tests.support.tour import TOUR


@pytest.fixture
async def ann(club):
    await club.ann.enters("Brenna the Bold")
    return club.ann


async def test_a_new_character_is_active_until_another_is_chosen(ann):
    await ann.enters("Æthelflæd O'Neil")
    assert "Æthelflæd" in await ann("sheet")
    await ann("char use", character="brenna")
    assert "Brenna the Bold · Level 1 Human Fighter · HP 10/10 · active" in await ann("char list")
    await ann("item add", name="Rope")
    assert "to Æthelflæd O'Neil" in await ann("item give", name="rope", to=" aethelflaed o’neil")
    assert await ann.hints("sheet", "character", "neil") == ["Æthelflæd O'Neil"]


@pytest.mark.parametrize(
    ("field", "value", "shown"),
    [
        ("STR", "12", "STR 16 → 12"),
        ("strength", "-1d4", "STR 16 → 13"),
        ("STR", "-99", "STR 16 → 0"),
        ("dex", "+3", "AC 11 → 12"),
        ("hp", "4", "HP 10/10 → 4/10"),
        ("Max HP", "20", "HP 10/10 → 20/20"),
        ("level", "2", "HP 10/10 → 13/13"),
        ("xp", "+1,200", "xp 0 → 1,200"),
        ("attack bonus", "=-1", "attack bonus 0 → -1"),
        ("name", "Bren", "name Brenna the Bold → Bren"),
        ("notes", "Owes 5 gp", "notes none → Owes 5 gp"),
        ("gender", "woman", "gender none → woman"),
        ("status", "away", "status party → away"),
        ("race", "elf", "primaries STR, DEX, CHA → STR, DEX"),
    ],
)
async def test_an_edit_shows_before_and_after(ann, dice, field, value, shown):
    dice.load(3)
    assert shown in await ann("char edit", field=field, value=value)


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("luck", "3"),
        ("STR", "lots"),
        ("xp", "-5"),
        ("level", "0"),
        ("level", "101"),
        ("status", "asleep"),
        ("portrait", "javascript:x"),
        ("notes", "x" * 1001),
        ("player", "Bob"),
        ("primaries", "STR"),
        ("gender", "x" * 81),
    ],
)
async def test_a_bad_edit(ann, field, value):
    await ann.refused("char edit", field=field, value=value)


async def test_a_character_can_change_hands(club, ann):
    await ann("char edit", field="player", value=club.bob.actor.mention)
    assert "Brenna" in await club.bob("sheet")
    await ann.refused("damage", amount="1", character="Brenna")


async def test_anyone_looks_but_only_the_owner_or_a_referee_acts(club, ann):
    assert "STR 16" in await club.bob("sheet", character="Brenna")
    for command, options in [
        ("damage", {"amount": "1"}),
        ("heal", {"amount": "1"}),
        ("save", {"ability": "DEX"}),
        ("char edit", {"field": "STR", "value": "3"}),
        ("char use", {}),
        ("char delete", {}),
    ]:
        assert "another player's" in await club.bob.refused(command, character="Brenna the Bold", **options)
    assert "9/10" in await club.referee("damage", amount="1", character="Brenna")


async def test_deleting_needs_the_whole_name_and_asks_first(ann):
    assert "whole name" in await ann.refused("char delete", character="Brenna")
    await ann.press(await ann("char delete", character="brenna the bold"), "Cancel")
    stale, question = [await ann("char delete", character="Brenna the Bold") for _ in range(2)]
    assert "deleted" in await ann.press(question, "Delete")
    await ann.enters("Brenna the Bold")
    await ann.press_refused(stale, "Delete")


async def test_hit_points_stay_between_0_and_the_maximum(ann):
    assert "HP 10/10 → 0/10" in await ann("damage", amount="25")
    assert "HP 0/10 → 3/10" in await ann("heal", amount="3")
    assert "HP 3/10 → 10/10" in await ann("heal", amount="99")
    for amount in ("-3", "3d6x6", "d6>=3", "ouch"):
        await ann.refused("damage", amount=amount)


async def test_damage_for_several_is_rolled_once(club, ann, dice):
    await club.bob.enters("Osric")
    dice.load(2, 3)
    assert (await club.referee("damage", amount="2d6", character="party")).text.count("→ 5/10") == 2
    assert (await club.referee("heal", amount="1", character="osric, brenna,Osric")).text.count("→ 6/10") == 2
    assert await club.referee.hints("damage", "character", "Osric, b") == ["Osric, Brenna the Bold"]


async def test_saves_and_checks_show_their_work(club, ann, dice):
    await club.bob.enters("Osric")
    dice.load(7, 11, 2)
    assert "d20 (7) + 1 DEX + 6 primary = 14 vs 10 ✅ Success" in await ann("save", ability="dexterity")
    assert "d20 (11) - 2 WIS + 2 bonus = 11 vs 16 ❌ Failure" in await ann("check", what="wis", vs="Osric STR", bonus=2)
    assert "d6 (2) vs 2 in 6 ✅ Success" in await ann("check", what="2 in 6")
    assert "Which save?" in await ann("save")
    await ann.refused("save", ability="DEX", vs="hard")


@pytest.mark.parametrize("game", GAMES)
async def test_help_has_every_command_and_rule(club, ann, game):
    await club.plays(game)
    page = await ann("help")
    assert "/newchar" in page
    read = [(await ann.choose(page, topic)).text for topic in page.options]
    assert all(f"/{command} " in "".join(read) for command, _ in TOUR)
    assert len(set(read)) == len(read) > len(GAMES[game].topics)
    assert "DEX" in await ann("help", topic="abil")
