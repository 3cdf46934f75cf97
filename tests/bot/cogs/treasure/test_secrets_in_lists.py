import pytest


@pytest.mark.parametrize("typed", ["ring (secret: cursed)", "rope, cup (50 gp, Hidden: fake)", "axe [GM only: cursed]"])
async def test_a_secret_in_a_list_is_not_posted(club, typed):
    assert "Leave the secret out" in await club.referee.refused("loot", things=typed)
    assert "Leave the secret out" in await club.referee.refused("item add", name=typed, to="stash")


async def test_a_note_may_speak_of_a_secret(club):
    assert "secret door" in await club.referee("loot", things="map (secret door in the crypt)")


async def test_a_thing_that_is_only_marked_secret_is_not_posted(club):
    assert "Players can read a list" in await club.referee.refused("loot", things="300 sp, dagger -1 (secret)")
