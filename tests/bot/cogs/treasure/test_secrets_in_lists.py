import pytest


@pytest.mark.parametrize("typed", ["ring (secret: cursed)", "rope, cup (50 gp, Hidden: fake)", "axe [GM only: cursed]"])
async def test_a_secret_in_a_list_is_not_posted(club, typed):
    assert "Leave the secret out" in await club.referee.refused("loot", things=typed)
    assert "Leave the secret out" in await club.referee.refused("item add", name=typed, to="stash")


async def test_a_note_may_speak_of_a_secret(club):
    assert "secret door" in await club.referee("loot", things="map (secret door in the crypt)")
