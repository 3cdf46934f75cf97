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


async def test_a_save_against_unlike_foes_of_one_name_asks_which(club, dice):
    await club.plays("project-odd")
    await club.ann.enters("Kin", scores="7 15 11 9")
    await club.referee("fight", foes="Bear (STR 18, DEX 9)")
    await club.referee("fight", foes="Bear (STR 8, DEX 9)")
    for vs in ("bear", "bear's STR"):
        asked = await club.ann.refused("save", ability="STR", vs=vs)
        dice.load(15)
        said = await club.ann.press(asked, "Bear 2")
        assert "Success" in (said.then or said)
    assert "vs Bear's DEX" in await club.ann("save", ability="DEX", vs="bear")


async def test_a_foe_with_only_hit_points_has_average_scores(club):
    await club.plays("project-odd")
    said = await club.referee("fight", foes="2 war dogs hp 4 def 12 bite d4")
    assert all(figure in said for figure in ("STR 10", "DEX 10", "Defence 12", "d4"))
    assert "Rat\nHP 3" in await club.referee("fight", foes="Rat 3hp armour 1 bite d4")


async def test_a_foe_with_all_its_figures_is_no_part_of_a_known_one(club):
    said = await club.referee("fight", foes="4 goblins hp 3 each, goblin boss hd 2 ac 5 hp 9")
    assert "HP 3, 3, 3, 3" in said
    assert "Goblin Boss\nHP 9" in said


@pytest.mark.parametrize(
    "foes",
    ["4 orcs (one is chief, 12 hp)", "5 kobolds (chief: 9 hp)", "3 orcs (leader, 10hp)", "2 bandits (one has AC 15)"],
)
async def test_one_foes_figure_is_not_given_to_all(club, foes):
    assert "List those apart" in await club.referee.refused("fight", foes=foes)


async def test_a_chief_has_the_figures_of_its_kind(club):
    assert "Orc Chief\nHP 12\nHD 1 · AC 13" in await club.referee("fight", foes="3 orcs, orc chief (12 hp)")
