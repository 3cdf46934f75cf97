"""Foes and their numbers, typed into an option for something else."""

import pytest

from tests.support.fights import begin


@pytest.fixture
async def ann(club, party):
    return club.ann


async def test_a_weapon_is_aimed_at_whoever_follows_its_name(club, ann):
    await ann("item add", name="dagger")
    await begin(club)
    assert "Goblin 2" in await ann("attack", weapon="dagger at goblin 2")


async def test_a_foes_save_points_to_the_call(club, ann):
    await begin(club)
    assert "/call, with who, rolls for Goblin 1" in await club.referee.refused("save", character="goblin 1")
    assert "/call" in await club.referee.refused("check", what="DEX", character="goblins")


async def test_a_plus_after_each_parts_two_attacks(club):
    said = await club.referee("monster save", text="Crypt Ghoul: AC 6, HD 2, 2 claws 1d3 each + bite 1d4, undead")
    assert "claws" in said
    assert "bite" in said


async def test_damage_goes_to_whoever_follows_the_amount(club, ann):
    await begin(club)
    assert "Goblin 2 takes 2 damage" in await ann("damage", amount="2 to goblin 2")
    assert "Osric" in await ann("heal", amount="2 to osric")


@pytest.mark.parametrize(
    ("typed", "who", "answer"),
    [
        ("goblin 2 asleep for 3 rds", "goblin 2", "Goblin 2: asleep"),
        ("Ogre blinded, 2 rounds, -4 attacks", "Ogre", "Ogre: blinded"),
        ("ogre: slowed", "ogre", "Ogre: slowed"),
        ("webbed goblins, 2 rounds", "goblins", "Goblin 1 and Goblin 2: webbed"),
        ("ogre, asleep, 2 rounds", "ogre", "Ogre: asleep"),
        ("party blessed, 2 rounds", "party", "blessed"),
    ],
)
async def test_an_effect_with_a_foes_name_beside_it_asks(club, ann, typed, who, answer):
    await begin(club)
    asked = await club.referee.refused("effect", name=typed)
    assert answer in (await club.referee.press(asked, f"For {who}")).then


async def test_more_may_follow_foes_who_came_with_their_figures(club):
    await begin(club, "2 cultists (hd 1, hp 6, ac 7, knife d6)")
    assert "Cultist 4" in await begin(club, "2 more cultists")


async def test_minutes_given_in_a_fight_go_by_the_clock_after_it(club, ann):
    board = await begin(club)
    assert "12 rounds" in await ann("effect", name="hasted 2 minutes")
    assert "hasted ends" not in await club.referee.press(board, "End")
    assert "hasted (1 minute)" in await ann("sheet")
    assert "hasted ends" in await club.referee.press(await begin(club), "End")


async def test_a_bare_number_may_be_a_foes(club, ann):
    await begin(club)
    club.dice.load(1)
    assert "misses Goblin 2" in (await ann.press(await ann.refused("attack", vs="2"), "Goblin 2")).then
    assert "vs 2" in (await ann.press(await ann.refused("attack", vs="2"), "Against AC 2")).then
    assert "Goblin 1 and Goblin 2" in await club.referee("effect", name="webbed", character="both goblins")


async def test_a_foes_number_is_no_armor_class_unasked(ann):
    asked = await ann.refused("attack", vs="bandit 2")
    assert "vs 2" in (await ann.press(asked, "Against 2")).then
    assert "vs 14" in await ann("attack", vs="ogre 14")


async def test_foes_who_come_asleep_do_not_attack(club, ann):
    board = await begin(club, "2 orcs (asleep), goblin", hit_dice=(4, 4, 4))
    assert "Orc 1 · unhurt · asleep" in board
    await club.referee.press(board, "Foes attack")
    assert ("Goblin →" in board, "Orc 1 →" in board) == (True, False)


async def test_a_character_saves_though_a_foe_has_their_name(club):
    await club.ann.enters("Wolf")
    await club.bob.enters("Old Hob")
    await begin(club, "wolf, hobgoblin", hit_dice=(4, 4, 4))
    assert "Wolf: DEX" in await club.ann("save", ability="DEX", character="wolf")
    assert "Old Hob: DEX" in await club.bob("save", ability="DEX", character="hob")


async def test_a_foes_button_lapses_with_the_fight(club, ann):
    board = await begin(club)
    asked = await ann.refused("attack")
    await club.referee.press(board, "End")
    assert "fight is over" in (await ann.press(asked, "Ogre")).then


async def test_more_of_a_listed_kind_are_like_those_in_the_fight(club):
    await begin(club, "bandit leader (HD 3, AC 5), 2 bandits (AC 4, hp 1, club d4)", hit_dice=(4, 4, 4))
    club.dice.load(5)
    assert "HP 5\nHD 1 · AC 15\nclub: 1d4" in await club.referee("fight", foes="another bandit")


async def test_a_wand_that_stands_in_for_a_spell_keeps_its_target(club, ann):
    await begin(club)
    await ann("item add", name="wand of fear (6 charges)")
    asked = await ann.refused("spell cast", spell="fear at goblin 2")
    assert "uses wand of fear on Goblin 2" in (await ann.press(asked, asked.buttons[0])).then


async def test_a_foe_may_have_a_name_of_its_own(club, ann):
    assert "Grub the Ogre" in await begin(club, "ogre named grub", hit_dice=(4, 4, 4, 4))
    assert "Grub the Ogre" in await club.referee("damage", amount="1", character="ogre")


@pytest.mark.parametrize("typed", ["4 orcs ambush", "ogre sleeping", "bandit 2 flees"])
async def test_a_suggested_foe_never_drops_a_word(club, ann, typed):
    assert not (await club.referee.refused("fight", foes=typed)).buttons


async def test_the_board_says_who_leads(club, ann):
    assert "Bandit 3 · leader · unhurt" in await begin(club, "2 bandits, bandit leader", hit_dice=(4, 4, 4))


async def test_a_verb_may_stand_before_a_weapon(club, ann):
    await ann("item add", name="dagger")
    await begin(club)
    assert "Goblin 2" in await ann("attack", weapon="stab with my dagger at goblin 2")


async def test_more_foes_may_be_named_after_others(club, ann):
    await begin(club)
    assert "Orc × 2" in await club.referee("fight", foes="an ogre and 2 more orcs")


async def test_a_webbed_foe_makes_no_attacks(club, ann):
    await begin(club)
    assert "No attacks" in await club.referee("effect", name="webbed, 2 rounds", character="goblin 1")


@pytest.mark.parametrize("typed", ["Ghoul Priest (HD 3, AC 14)", "2 skeleton archers"])
async def test_one_of_an_undead_kind_is_undead(club, ann, typed):
    assert "undead" in await club.referee("fight", foes=typed)


@pytest.mark.parametrize("typed", ["throw dagger at goblin 2", "dagger thrown at goblin 2"])
async def test_a_weapon_is_thrown_in_so_many_words(club, ann, typed):
    await ann("item add", name="dagger")
    await begin(club)
    said = await ann("attack", weapon=typed)
    assert "(thrown)" in said
    assert "stays on the sheet" in said


async def test_a_penalty_after_a_weapon_counts(club, ann):
    await ann("item add", name="dagger")
    assert "- 2 bonus" in await ann("attack", weapon="dagger -2", vs="12")


async def test_the_end_of_a_fight_says_why_an_effect_outlasts_the_minute(club, ann):
    board = await begin(club)
    await ann("effect", name="shield, 3 rounds")
    ended = await club.referee.press(board, "End")
    assert "they count the rounds fought" in ended


@pytest.mark.parametrize("typed", ["asleep until woken", "held by the vines", "stunned 2 more rounds"])
async def test_more_words_leave_a_foe_helpless(club, ann, typed):
    await begin(club)
    assert "No attacks" in await club.referee("effect", name=typed, character="goblin 1")


async def test_a_spell_or_a_burn_may_run_on_into_its_target(club, ann):
    await ann("char edit", field="spells a day", value="2")
    await ann("spell learn", spell="Sleep")
    await begin(club)
    assert "casts Sleep on goblin 2" in await ann("spell cast", spell="sleep goblin 2")
    assert "Goblin 1 and Goblin 2 take 1 damage (fire)" in await ann("damage", amount="1 fire on goblin 1 and 2")


async def test_a_misspelt_foe_after_the_damage_hurts_nobody_unasked(club, ann):
    await begin(club)
    assert "Who takes the damage?" in await ann.refused("damage", amount="2 gobln")
    assert "Brenna takes 2 damage" in await ann("damage", amount="2 from the fire")


@pytest.mark.parametrize(("condition", "relief"), [("asleep", "wakes up"), ("webbed", "freed")])
async def test_a_condition_ends_with_its_relief(club, ann, condition, relief):
    await begin(club)
    await club.referee("effect", name=condition, character="goblins")
    assert f"An end to {condition}" in await club.referee("effect", name=relief, character="goblin 1")


async def test_an_axes_bonus_is_shown_whatever_the_foe_wears(club, ann):
    await ann("item add", name="battle axe")
    await begin(club)
    assert "(+2 if well armored)" in await ann("attack", weapon="battle axe", vs="goblin 1")


async def test_a_foe_with_a_penalty_to_attacks_still_attacks(club, ann):
    await begin(club)
    assert "No attacks" not in await club.referee("effect", name="webbed, -4 attacks", character="goblin 1")


async def test_a_crypt_ghoul_is_undead(club, ann):
    assert "undead" in await club.referee("fight", foes="2 crypt ghouls (HD 2, AC 6)")


async def test_turning_says_so_when_no_foe_is_undead(club, ann):
    await begin(club)
    assert "turns no foe on the board" in await ann("check", what="turn undead")
