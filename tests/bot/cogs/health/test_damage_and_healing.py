import pytest


@pytest.fixture
async def ann(club):
    await club.ann.enters("Brenna the Bold")
    return club.ann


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
    assert await club.referee.autocomplete("damage", "character", "Osric, b") == ["Osric, Brenna the Bold"]
