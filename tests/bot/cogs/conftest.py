import pytest


@pytest.fixture
async def party(club):
    """Ann, Bob and Cy, with a character each."""
    for person, name in ((club.ann, "Brenna"), (club.bob, "Osric"), (club.cy, "Tam")):
        await person.enters(name)


@pytest.fixture
async def referee(club):
    """The referee, once Ann has made Brenna."""
    await club.ann.enters()
    return club.referee
