"""A verb or a target, typed with the name that an option asks for."""

import pytest

from tests.support.fights import begin


@pytest.fixture
async def ann(club, party):
    return club.ann


@pytest.mark.parametrize("typed", ["put out torch", "torch out", "put the torch out", "douse my torch"])
async def test_putting_out_means_the_light_that_burns(ann, typed):
    await ann("item add", name="3 torches")
    assert "not burning" in await ann.refused("item use", name=typed)
    assert "lights Torch" in await ann("item use", name="light a torch")
    assert "puts out Torch" in await ann("item use", name=typed)


async def test_lighting_never_puts_out_or_uses_up(ann):
    await ann("item add", name="lantern, lantern oil, holy water")
    await ann("item use", name="light the lantern")
    assert "burning already" in await ann.refused("item use", name="light the lantern")
    assert "no torch or lantern" in await ann.refused("item use", name="light holy water")


async def test_a_potion_is_drunk(ann):
    await ann("item add", name="potion of healing")
    await ann("damage", amount="1")
    assert "Brenna uses Potion of Healing" in await ann("item use", name="drink potion")


@pytest.mark.parametrize("typed", ["4 gp to osric", "4gp to Osr for the rope", "4 gp to pay Osric"])
async def test_coins_spent_on_a_friend_may_be_a_gift(ann, typed):
    await ann("coins add", amount="10 gp")
    asked = await ann.refused("coins spend", amount=typed)
    assert "Brenna gives 4 gp to Osric" in (await ann.press(asked, "Give to Osric")).then
    assert "spends 1 gp to the ferryman" in await ann("coins spend", amount="1 gp to the ferryman")


async def test_a_weapon_is_aimed_at_whoever_follows_its_name(club, ann):
    await ann("item add", name="dagger")
    await begin(club)
    assert "Goblin 2" in await ann("attack", weapon="dagger at goblin 2")


async def test_a_foes_save_points_to_the_call(club, ann):
    await begin(club)
    assert "/call, with who, rolls for Goblin 1" in await club.referee.refused("save", character="goblin 1")
    assert "/call" in await club.referee.refused("check", what="DEX", character="goblins")


async def test_a_spell_on_tom_is_not_on_old_tom(club):
    await club.plays("project-odd")
    for person, name in ((club.bob, "Tom"), (club.ann, "Old Tom")):
        await person("newchar", name=name, quick=True)
    await club.ann("spell arcanum", name="Rattle", power=4, spells="Darkness 4")
    for target, is_on_self in (("tom", False), ("old tom", True), ("old", True)):
        club.dice.load(20)
        assert ("(on self)" in await club.ann("spell cast", spell=f"darkness on {target}")) == is_on_self


async def test_a_mule_is_bought_and_sold_by_her_name(ann):
    await ann("coins add", amount="100 gp")
    assert "Bess the Mule (a container" in await ann("item buy", name="mule named Bess")
    assert "sells Bess the Mule" in await ann("item sell", name="bess")


async def test_a_plus_after_each_parts_two_attacks(club):
    said = await club.referee("monster save", text="Crypt Ghoul: AC 6, HD 2, 2 claws 1d3 each + bite 1d4, undead")
    assert "claws" in said
    assert "bite" in said


async def test_what_a_sack_holds_is_counted_apart(ann):
    await ann("item add", name="sack with 3 candles, chest with 3 locks, crown with 3 rubies")
    assert "candle 3 → 2" in await ann("item remove", name="1 candle")
    assert "crown with 3 rubies" in await ann.refused("item remove", name="1 ruby")
    assert "loses chest with 3 locks" in await ann("item remove", name="chest")


async def test_the_arrows_equipped_last_are_shot(club, ann):
    await ann("item add", name="short bow, 3 silver arrows, 3 arrows +1, 3 quarrels")
    await ann("item equip", name="silver arrows, quarrels")
    assert "equips Arrow +1, and puts away Silver Arrow" in await ann("item equip", name="arrow +1")
    assert "Arrow +1: 2 left" in await ann("attack", weapon="bow")
    assert "/item equip" in await ann.refused("attack", weapon="bow with silver arrow")


async def test_a_misspelt_thief_has_a_thiefs_hit_die(club):
    assert "Hit die d6" in await club.ann("newchar", name="Fingers", class_="theif", quick=True)


@pytest.mark.parametrize("typed", ["scroll of web", "web from the scroll", "web scroll"])
async def test_a_spell_is_learned_from_its_scroll(ann, typed):
    assert "Brenna learns web\n" in await ann("spell learn", spell=typed)


async def test_damage_goes_to_whoever_follows_the_amount(club, ann):
    await begin(club)
    assert "Goblin 2 takes 2 damage" in await ann("damage", amount="2 to goblin 2")
    assert "Osric" in await ann("heal", amount="2 to osric")


@pytest.mark.parametrize("typed", ["2 rations", "2 holy water", "2 holy water on osric", "holy water twice"])
async def test_a_count_of_things_to_use_is_never_dropped(club, typed):
    await club.plays("oed")
    await club.ann("newchar", name="Wat", quick=True)
    await club.ann("item add", name="17 iron rations, 2 holy water")
    assert "one at a time" in await club.ann.refused("item use", name=typed)
    assert "Holy Water 2 → 1" in await club.ann("item use", name="1 holy water")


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


async def test_half_a_purse_is_half_of_each_coin(club):
    await club.ann("newchar", name="Wat", scores="10 10 10 10 10 10", quick=True)
    await club.ann("coins add", amount="3 gp 1218 sp")
    assert "gives 1 gp 614 sp" in await club.ann("coins give", amount="half", to="stash")


async def test_a_name_that_only_ends_alike_is_not_offered(ann):
    await ann("item add", name="potion of healing, key")
    assert not (await ann.refused("item equip", name="ring")).buttons
    assert not (await ann.refused("item use", name="murky")).buttons


@pytest.mark.parametrize(
    ("reason", "button", "answer"),
    [("half damage on a save", "Half on a success", "half"), ("dart, only osric", "Only Osric", "0 of 1 rolled")],
)
async def test_a_reason_that_would_change_a_call_asks(club, ann, reason, button, answer):
    asked = await club.referee.refused("call", ability="DEX", damage="4", reason=reason)
    assert answer in (await club.referee.press(asked, button)).then.text.replace(reason, "")


async def test_a_minus_after_listed_gear_adds_nothing(ann):
    assert "/item remove" in await ann.refused("item add", name="torch -2")
    assert "Sword -1" in await ann("item add", name="sword -1")


@pytest.mark.parametrize(
    ("typed", "left"), [("all torches but 2", 2), ("all torches but 1", 1), ("half my torches", 3)]
)
async def test_a_lit_torch_counts_among_the_torches(club, typed, left):
    await club.ann("newchar", name="Wat", scores="10 10 10 10 10 10", quick=True)
    await club.ann("item add", name="6 torches")
    for _ in range(2):
        await club.ann("item use", name="light a torch")
    assert f"Torch 6 → {left}" in await club.ann("item remove", name=typed)


async def test_a_bare_rest_asks_if_the_active_character_is_away(club, ann):
    await ann.enters("Maud")
    await club.referee("party muster", who="maud stays home")
    await ann("char use", character="Maud")
    asked = await ann.refused("rest")
    assert asked.buttons == ["Brenna", "Maud"]
    assert "Maud rests" in (await ann.press(asked, "Maud")).then


async def test_a_muster_may_say_who_stays_or_comes(club, ann):
    assert "The party is Brenna and Tam" in await club.referee("party muster", who="osric stays home")
    assert "The party is Brenna, Osric and Tam" in await club.referee("party muster", who="osric is back")
    assert not (await club.referee.refused("party muster", who="osric has flu")).buttons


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


async def test_half_of_a_roll_and_a_week_of_rest_are_read(club, ann):
    club.dice.load(3, 4)
    assert "takes 4 damage" in await ann("damage", amount="half of 2d6+1")
    assert "rest for a week" in await club.referee("rest", character="party for a week")
