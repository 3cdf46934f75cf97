"""A sentence, or someone's name, typed where a thing's or an effect's name goes."""

import pytest

from tests.support.fights import begin, wounds


@pytest.fixture
async def ann(club):
    await club.bob.enters("Sister Maud")
    await club.ann.enters()
    await begin(club)
    return club.ann


@pytest.mark.parametrize(
    ("typed", "who", "answer"),
    [
        ("bless on maud", "maud", "Sister Maud: bless\n"),
        ("Maud is poisoned, 3 rounds", "Maud", "Sister Maud: poisoned\nLasts: 3 rounds"),
        ("web on the goblins, 3 rounds", "goblins", "Goblin 1 and Goblin 2: web\nLasts: 3 rounds"),
        ("goblin 2 is asleep", "goblin 2", "Goblin 2: asleep"),
    ],
)
async def test_an_effect_that_names_its_bearer_asks(club, ann, typed, who, answer):
    asked = await club.referee.refused("effect", name=typed)
    assert answer in (await club.referee.press(asked, f"For {who}")).then


async def test_a_thing_that_names_its_holder_asks(ann):
    asked = await ann.refused("item add", name="rope to the stash")
    assert "Stash gets Rope" in (await ann.press(asked, "For stash")).then
    asked = await ann.refused("item add", name="letter for Maud")
    assert "Brenna gets letter for Maud" in (await ann.press(asked, "Keep the whole name")).then
    assert "/item give" in await ann.refused("item buy", name="rope for maud")
    assert "Brenna: caught in mud" in await ann("effect", name="caught in mud")


async def test_every_effect_can_be_ended_at_once(ann):
    for name in ("+blessed", "poisoned", "blind"):
        await ann("effect", name=name)
    assert "An end to poisoned" in await ann("effect", name="not poisoned anymore")
    assert "end all" in await ann.refused("effect", name="clear")
    assert "An end to blessed and blind" in await ann("effect", name="end all")
    assert "Effect" not in await ann("sheet")


@pytest.mark.parametrize(
    ("typed", "got"),
    [
        ("found 20 gp", "20 gp"),
        ("picked up a dagger", "Dagger"),
        ("half dozen torches", "6 × Torch"),
        ("ring (protection +1)", "ring of protection +1"),
        ("another rope", "Rope"),
        ("2 more torches", "2 × Torch"),
        ("+2 rations", "2 × Ration"),
        ("+2 arrows", "Arrow +2"),
        ("a lit torch", "Torch (lit, 60 min left)"),
        ("shield, worn", "Shield"),
        ('"He Who Has No Name"', "He Who Has No Name"),
    ],
)
async def test_words_around_a_thing_are_not_its_name(ann, typed, got):
    assert (await ann("item add", name=typed)).text.splitlines()[0] == f"Brenna gets {got}"


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("-rope", "/item remove"),
        ("lost my rope", "sentence"),
        ("torches for everyone", "sentence"),
        ("rations for 4 people", "sentence"),
        ("3 goblins each have d6 sp", "sentence"),
        ("ogre's sack: 200 gp", "coins beside it"),
        ("sword +1 (secretly cursed)", "Players can read"),
        ("1,000-4,000 cp", "every figure"),
        ("25% chance of 1d4 gems", "every figure"),
        ("d4 gems worth 10-60 gp each", "every figure"),
        ("500 silver in 2 sacks", "every figure"),
        ("500 coins", "Which coins"),
        ("ring ||cursed||", "Players can read"),
    ],
)
async def test_what_is_no_name_is_refused(ann, typed, cause):
    assert cause in await ann.refused("item add", name=typed)


async def test_a_count_is_no_name(club, ann):
    assert "one at a time" in await club.referee.refused("ref npc", name="2 porters", employer="Brenna")
    assert "one at a time" in await ann.refused("party container", name="mule x2")
    asked = await club.referee.refused("party xp", amount="6 goblins")
    assert "shares 6 XP (for the goblins)" in (await club.referee.press(asked, "6 XP")).then


async def test_more_foes_join_and_a_minus_adds_none(club, ann):
    assert "Goblin 4" in (await club.referee("fight", foes="2 more goblins")).then
    assert "Ogre 2" in (await club.referee("fight", foes="another ogre")).then
    assert "minus" in await club.referee.refused("fight", foes="-1 goblin")


async def test_a_bonus_in_a_calls_reason_asks(club, ann):
    asked = await club.referee.refused("call", ability="WIS", reason="the gaze, at -2")
    assert "Brenna · 35% chance" in (await club.referee.press(asked, "A bonus of -2")).then
    asked = await club.referee.refused("call", ability="WIS", reason="the sword +1")
    assert "Brenna · 45% chance" in (await club.referee.press(asked, "Only words")).then


@pytest.mark.parametrize("typed", ["rats", "all the rats"])
async def test_a_plural_may_take_in_a_longer_name(club, typed):
    await club.ann.enters()
    await club.referee("fight", foes="rat (HD 1, AC 7, hp 5), 2 giant rats (hp 5)")
    asked = await club.referee.refused("damage", amount="1", character=typed)
    await club.referee.press(asked, "All of them")
    assert wounds(club) == [1, 1, 1]
    await club.referee.press(await club.referee.refused("damage", amount="1", character=typed), "Only Rat")
    assert wounds(club) == [2, 1, 1]
    assert "goblins 1-3" in await club.referee.refused("damage", amount="1", character="giant rats but 2")


@pytest.mark.parametrize("typed", ["hild", "Hild"])
async def test_the_dead_are_told_from_their_namesakes(club, typed):
    await club.ann.enters("Hild")
    await club.ann("coins add", amount="5 gp")
    await club.ann("char edit", field="status", value="dead")
    await club.ann.enters("Hild II")
    asked = await club.ann.refused("coins give", amount="all", to="hild ii", from_=typed)
    assert "Hild gives 5 gp to Hild II" in (await club.ann.press(asked, "Hild, who is dead")).then
    assert "Hild is dead" in await club.ann("item add", name="rope", to="Hild (dead)")


async def test_a_wand_takes_a_list_of_foes_and_all_asks_about_their_chief(club, ann):
    await ann("item add", name="wand of fear (3 charges)")
    assert "on Goblin 1 and Goblin 2" in await ann("item use", name="wand", on="goblins 1 and 2")
    await club.referee("fight", foes="goblin chief (HD 2, AC 5)")
    assert "Goblin Chief too?" in await club.referee.refused("damage", amount="1", character="all goblins")
    assert "as its HP" in await club.referee.refused("fight", foes="ogre (wounded, 8 of 19 hp)")


async def test_no_button_drops_half_of_what_was_typed(club, ann):
    asked = await club.referee.refused("fight", foes="3 orc archers and 2 big wolves")
    assert asked.buttons == ["orc archers, 2 big wolves"]
    assert (await club.referee.refused("fight", foes="3 orcs 2 goblins")).buttons == ["orcs, 2 goblins"]
    assert "Orc × 2" in await club.referee("fight", foes="a couple of orcs")
    assert "- 2 bonus" in (await ann.press(await ann.refused("check", what="strenght -2"), "Strength")).then
    assert "commas" in await ann.refused("item add", name="dagger/sword")
    await ann("spell learn", spell="Sleep, Web")
    assert not (await ann.refused("spell cast", spell="sleep and web")).buttons


@pytest.mark.parametrize("who", ["party, -maud", "party -maud", "everyone minus maud"])
async def test_a_minus_leaves_someone_out(club, ann, who):
    assert "Brenna takes 2" in await club.referee("damage", amount="2", character=who)
    assert "minus" in await club.referee.refused("damage", amount="2", character="brenna, -maud")


async def test_each_sign_in_a_notes_edit_counts(ann):
    await ann("char edit", field="notes", value="Sailing")
    assert "Sailing → Cooking" in await ann("char edit", field="notes", value="+Cooking, -Sailing")
    assert "player" in await ann("char edit", field="player", value="@Bob")


async def test_damage_after_a_wand_asks_whose_it_is(club, ann):
    await ann("item add", name="wand (3 charges), chain, shield")
    await ann("item use", name="wand", on="ogre")
    await ann.press(await ann.refused("damage", amount="3"), "Ogre")
    assert wounds(club) == [0, 0, 3]
    assert "Surrender" in await club.referee.refused("effect", name="surrendered", character="ogre")
    assert not (await ann.refused("item equip", name="chain sheild")).buttons


async def test_an_effect_is_ended_on_those_who_bear_it(club, ann):
    await club.referee("effect", name="asleep", character="goblins")
    assert "Goblin 1: asleep ends.\n⌛ Goblin 2: asleep ends." in await club.referee("effect", name="end asleep")


async def test_wares_are_no_weapons_or_armor(club, ann):
    await club.referee("loot", things="3 bolts of silk (40 gp each)")
    assert "3 × bolt of silk: 120 gp" in await club.referee("party split")
    await ann("item add", name="chain mail, gold chain 30gp")
    assert (await ann.refused("item sell", name="the chain")).buttons == ["Chain Mail", "gold chain"]


async def test_a_potion_does_not_reach_one_who_is_away(club, ann):
    await ann("item add", name="potion of healing")
    await club.bob("damage", amount="1")
    await club.referee("party muster", who="-maud")
    assert "not with the party" in await ann.refused("item use", name="potion", on="maud")


async def test_no_reading_turns_a_not_into_its_opposite(club, ann):
    assert not (await club.referee.refused("damage", amount="1", character="brenna, not maud")).buttons
    assert "goblins 1-3" in await club.referee.refused("damage", amount="1", character="goblins -2")
    assert "minus" in await ann.refused("spell learn", spell="-sleep")
    assert "counts as" not in await ann("item add", name="scroll shield")


@pytest.mark.parametrize(
    ("command", "options", "button", "answer"),
    [
        ("item add", {"name": "red potion character:maud"}, "to: maud", "Maud gets red potion"),
        ("damage", {"amount": "1 target:maud"}, "character: maud", "Maud takes 1 damage"),
        ("effect", {"name": "poisoned who: maud"}, "character: maud", "Maud: poisoned"),
        ("coins add", {"amount": "10 gp for maud"}, "For maud", "Maud gets 10 gp"),
        ("coins add", {"amount": "10 gp for maud"}, "For Tam, as typed", "Tam gets 10 gp for maud"),
        ("effect", {"name": "maud poisoned"}, "For maud", "Maud: poisoned"),
        ("item add", {"name": "potion (Maud)"}, "For Maud", "Maud gets potion"),
        ("char edit", {"field": "notes", "value": "shy who:maud"}, "character: maud", "Maud: notes none → shy"),
        ("spell learn", {"spell": "light for maud"}, "For maud", "Maud learns"),
    ],
)
async def test_whoever_is_named_in_the_text_is_asked_about(club, ann, command, options, button, answer):
    await club.referee.enters("Tam")
    assert answer in (await club.referee.press(await club.referee.refused(command, **options), button)).then


async def test_an_option_in_the_text_of_another_is_refused(ann):
    assert "/item add has name, quantity" in await ann.refused("item add", name="chalk qty:3")
    assert "note to: Ann" in await ann("item add", name="letter (note to: Ann)")


async def test_a_thing_is_used_on_whoever_follows_its_name(club, ann):
    await ann("item add", name="potion of healing")
    await club.bob("damage", amount="3", character="Maud")
    assert "Brenna uses Potion of Healing on Sister Maud" in await ann("item use", name="potion on maud")


async def test_no_button_drops_a_target_or_a_second_name(club, ann):
    await ann("item add", name="potion of healing")
    await ann.enters("Mother Agathe")
    assert not (await ann.refused("item remove", name="potion of healing with pip", from_="Brenna")).buttons
    assert not (await club.referee.refused("sheet", character="agathe brenna")).buttons


async def test_an_unknown_foe_is_no_part_of_the_next_ones_name(club, ann):
    assert "no monster called “gobbos”" in await club.referee.refused(
        "fight", foes="3 gobbos and Bog Troll (HD 6, AC 4)"
    )


@pytest.mark.parametrize(
    ("reason", "button", "answer"),
    [
        ("pit trap dc 15", "Against 15", "DEX save vs 15\npit trap\n"),
        ("pit (2d6 damage)", "Damage of 2d6", "\npit\nDamage: 2d6"),
        ("pit trap dc 15", "Only words", "DEX save vs 10"),
    ],
)
async def test_a_target_or_damage_in_a_calls_reason_asks(club, ann, reason, button, answer):
    asked = await club.referee.refused("call", ability="DEX", reason=reason)
    assert answer in (await club.referee.press(asked, button)).then
