from tests.support.files import on_disk


async def test_deleting_a_campaign_really_deletes(club):
    await club.referee("campaign start", name="Zzyzx", game="odd", everywhere=True)
    await club.ann.enters("Zzyzx the First")
    await club.ann("roll", dice="d6 # Zzyzx")
    await club.ann.refused("campaign delete", name="Zzyzx")
    await club.referee.refused("campaign delete", name="Zzy")
    await club.referee.press(await club.referee("campaign delete", name="zzyzx"), "Delete")
    assert b"zzyzx" not in on_disk(club).lower()
    assert "ODD" in await club.ann("campaign show")


async def test_deleting_a_campaign_asks_again_about_a_character_made_since(club):
    question = await club.referee("campaign delete", name="Main")
    await club.ann.enters()
    assert "1 character," in await club.referee.press(question, "Delete")
    assert "Main is deleted" in await club.referee.press(question, "Delete")
