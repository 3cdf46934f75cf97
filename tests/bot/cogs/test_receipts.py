"""A receipt says what happened once, and the log keeps the rest."""


async def test_what_the_summary_implies_is_left_to_the_log(club):
    ann = club.ann
    await ann.enters()
    assert "→" not in await ann("item add", name="Chain Mail")
    assert (await ann("item equip", name="chain")).text == "Brenna wears Chain Mail\nBrenna: AC 11 → 15"
    log = await ann("log")
    assert all(change in log for change in ("Chain Mail 0 → 1", "Load 0 → 28", "Chain Mail put away → equipped"))


async def test_what_is_left_and_what_nobody_was_told_are_shown(club):
    ann = club.ann
    await ann.enters()
    await ann("item add", name="Torch", quantity=3)
    assert (await ann("item remove", name="Torch")).text.endswith("\nBrenna: Torch 3 → 2")
    for armor in ("Chain Mail", "Plate Mail"):
        await ann("item add", name=armor)
        worn = await ann("item equip", name=armor)
    assert "Chain Mail equipped → put away\n↳ AC" in worn
