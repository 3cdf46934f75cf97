import pytest


@pytest.mark.parametrize(
    ("more", "defence"), [("INT 8 WIL 9", 15), ("armour 1", 16), ("", 15), ("Defence 17 (Armour 2)", 17)]
)
async def test_a_foe_given_by_scores_owes_nothing_to_a_built_in_namesake(club, more, defence):
    await club.plays("project-odd")
    foes = await club.referee("fight", foes=f"2 bandits STR 12 DEX 15 {more}")
    assert "HP 12, 12" in foes
    assert f"Defence {defence}" in foes


async def test_a_score_or_two_only_add_to_a_built_in_monster(club):
    await club.plays("project-odd")
    assert "HD 6 · STR 18" in await club.referee("fight", foes="bear STR 18")


async def test_where_foes_need_hit_dice_scores_only_add_to_them(club):
    assert "HD 4+1" in await club.referee("fight", foes="ogre STR 18 DEX 8 WIL 3")
