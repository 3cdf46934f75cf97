"""What an evening costs its players, counted in typed commands."""

import pytest

from tests.support.club import Person

MAX_TYPED = 25
HEROES = {"Brenna": "Fighter", "Dagr": "Fighter", "Wat": "Thief", "Ysolde": "Wizard", "Hild": "Fighter"}


@pytest.fixture
def typed(monkeypatch):
    commands, send = [], Person.tries

    async def counted(person, command, **options):
        commands.append(command)
        return await send(person, command, **options)

    monkeypatch.setattr(Person, "tries", counted)
    return commands


async def panel_of(player):
    return await player.press(await player("sheet"), "Play")


async def test_an_oed_evening_for_five_takes_few_commands_and_no_paper(club, dice, typed):
    referee = club.referee
    players = dict(zip(HEROES, (club.ann, club.bob, club.cy, club.join("Di"), club.join("Ed")), strict=True))
    await club.plays("oed")
    for name, player in players.items():
        await player("newchar", name=name, class_=HEROES[name], race="Human", quick=True)
    await referee("table save", name="wandering dungeon", entries="3 goblins; d6 giant rats")

    clock = await referee("ref time", place="town")
    await club.ann.choose(await club.ann("item buy"), "6 × Torch · 1 sp")
    spells = await panel_of(players["Ysolde"])
    await players["Ysolde"].choose(spells, next(label for label in spells.options if "Sleep" in label))
    await referee.press(clock, "Until dawn")

    road = (await referee.choose(clock, "Wilderness")).then
    dice.load(6, 6)
    road = await referee.press(road, "+1 day")
    assert "The party eats 5 rations" in road

    depths = (await referee.choose(road, "Dungeon")).then
    assert "Torch" in await club.ann.press(depths, "Brenna: Light Torch")
    trap = await referee("call", ability="Breath", damage="d2", reason="A gout of flame")
    for player in players.values():
        await player.press(trap, "Roll")
    assert "5 of 5 rolled" in trap

    dice.load(1, 1)
    encounter = (await referee.press(depths, "+1 hour")).then
    board = (await referee.press(encounter, "Fight")).then
    dice.load(1, 1, 1)
    await referee.press(board, "Foes attack")
    for player in (club.ann, club.bob, club.cy):
        dice.load(19, 6)
        await player.choose(board, next(iter(board.options)))
    end = await referee.press(board, "End")
    await referee.press(end, "Award 300 XP")
    hoard = await referee.fill(end, "Loot", "9000 sp, 3 gems (100 gp each), potion of healing")
    await club.bob.choose(hoard, "Potion of Healing")

    road = (await referee.choose(depths, "Wilderness")).then
    dice.load(6, 6)
    await referee.choose(await referee.press(road, "+1 day"), "Town")
    shares = await referee.press(await referee("party split"), "Confirm")
    award = await referee.press(shares, "Award 12,000 XP")
    assert "Brenna: XP 60 → 2,460" in award
    for name, player in players.items():
        if name != "Ysolde":
            await player.press(award, f"{name}: Rise to {HEROES[name]} 2")
    await referee("rest", character="party")

    # All that paper would have held is in the bot.
    assert "day 4" in await referee("party show")
    sheet = await club.bob("sheet")
    for fact in ("Fighter 2", "2,460", "Potion of Healing", "Ration × 5"):
        assert fact in sheet
    assert len(typed) <= MAX_TYPED, typed
