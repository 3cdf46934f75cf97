import pytest


@pytest.fixture
async def ann(club):
    await club.bob.enters("Osric")
    await club.ann.enters("Brenna")
    return club.ann


async def test_party_show_refreshes(club, ann):
    shown = await ann("party show")
    await club.bob("damage", amount="4")
    await club.cy.press(shown, "Refresh")
    assert "HP 6/10 · AC 11" in shown
