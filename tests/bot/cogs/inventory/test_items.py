"""What an item is: its base and traits decide its rules, and its name and notes never do."""

import pytest

from rules.equipment.items import Item
from rules.equipment.upgrading import upgraded
from rules.games.registry import GAMES


@pytest.fixture
async def ann(club):
    await club.ann.enters()
    return club.ann


@pytest.mark.parametrize(
    ("game", "typed", "name", "base", "category"),
    [
        ("oed", "Long sword", "Long sword", "Sword", "weapons"),
        ("oed", "+1 dagger", "Dagger +1", "Dagger", "weapons"),
        ("oed", "elven longsword (+2)", "elven longsword +2", "Sword", "weapons"),
        ("oed", "Trail rations", "Trail rations", "Ration", "food"),
        ("oed", "Candle", "Candle", "Torch", "light"),
        ("oed", "studded leather", "studded leather", "Leather", "armor"),
        ("oed", "gold chain", "gold chain", "", "gear"),
        ("oed", "Potion of Flying", "Potion of Flying", "", "supplies"),
        ("oed", "black pearls", "black pearls", "", "treasure"),
        ("project-odd", "Rainbow", "Rainbow", "", "gear"),
        ("project-odd", "Scroll of Mage Armor", "Scroll of Mage Armor", "", "supplies"),
        ("project-odd", "Brass pistol", "Brass pistol", "", "weapons"),
    ],
)
def test_a_name_is_read_once_for_what_the_item_counts_as(game, typed, name, base, category):
    item = GAMES[game].shop.item_called(typed)
    assert (item.name, item.base, item.category) == (name, base, category)


@pytest.mark.parametrize("game", GAMES)
def test_listed_gear_from_an_earlier_release_stacks_with_new(game):
    shop = GAMES[game].shop
    for listing in shop.listings.values():
        assert listing.capacity is not None or upgraded(listing.item.replace(base="", traits=()), shop) == listing.item


def test_an_old_items_notes_become_its_traits():
    shop = GAMES["oed"].shop
    made = Item(name="Chakram", kind="weapon", damage="d6", notes="Throwable, 3 charges")
    assert upgraded(made, shop).traits == ("throwable",)
    assert upgraded(Item(name="Long sword"), shop) == Item(name="Long sword")


async def test_like_named_things_keep_their_own_values_and_an_unclear_name_asks(club, ann):
    for value in ("1,000 gp", "50 gp"):
        await ann("item add", name="Gem")
        await ann("item edit", name="Gem, no value" if value == "50 gp" else "Gem", field="value", value=value)
    question = await ann.refused("item remove", name="gem")
    assert sorted(question.buttons) == ["Gem, 1,000 gp", "Gem, 50 gp"]
    await ann.press(question, "Gem, 50 gp")
    assert "1,000 gp" in await ann("inventory")
    await ann("item remove", name="1000 gp gem")


async def test_one_of_a_stack_can_be_changed(club, ann):
    await ann("item add", name="Dagger", quantity=3)
    question = await ann.refused("item edit", name="dagger", field="bonus", value="+1")
    assert "Dagger, 1 of 3: bonus 0 → 1" in (await ann.press(question, "Just one")).then
    assert await ann.autocomplete("item give", "name") == ["Dagger (+1)", "Dagger"]
    await ann("item edit", name="dagger", field="notes", value="rusty", quantity=2)
    assert "Dagger × 2" in await ann("inventory")


async def test_notes_decide_no_rule(club):
    ann = club.ann
    await club.plays("oed")
    await ann.enters("Mage", 4, scores="9 9 9 9 9 9", class_="Wizard")
    for name, notes in (("Dagger +1", None), ("Sword", "3 charges"), ("Hand Axe", "my father's")):
        await ann("item add", name=name, **{"notes": notes} if notes else {})
    assert "not for a Wizard" not in await ann("attack", weapon="dagger")
    await ann.refused("attack", weapon="Sword (charge)")
    assert "(thrown)" in await ann("attack", weapon="Hand Axe (thrown)")


async def test_every_fact_can_be_edited(club, ann):
    await ann("item add", name="Glamdring")
    assert "damage none → d8" in await ann("item edit", name="Glamdring", field="counts as", value="sword")
    await ann("item edit", name="Glamdring", field="traits", value="+throwable")
    await ann("attack", weapon="Glamdring (thrown)")
    await ann("item add", name="Glowworm")
    await ann("item edit", name="Glowworm", field="use", value="torch")
    assert "lights Glowworm" in await ann("item use", name="glowworm")


async def test_home_made_armor_takes_the_place_of_listed_armor_and_a_ring_does_not(club, ann):
    await ann.press(await ann("item add", name="Chain Mail"), "Wear Chain Mail")
    for name in ("Beetle carapace", "Iron ring"):
        await ann("item add", name=name)
        await ann("item edit", name=name, field="armor", value="3")
        await ann("item equip", name=name)
    assert "AC 17" in await ann("sheet")


@pytest.mark.parametrize(
    ("name", "stays"), [("Rope", True), ("Backpack", True), ("Wand", True), ("Potion of Flying", False)]
)
async def test_only_what_is_consumable_is_used_up(ann, name, stays):
    await ann("item add", name=name)
    await ann("item use", name=name)
    assert (name in await ann("inventory")) == stays


async def test_a_sign_changes_a_value_or_dice_and_does_not_replace_them(ann):
    await ann("item add", name="idol (100 gp), club (d8)")
    assert "100 gp → 150 gp" in await ann("item edit", name="idol", field="value", value="+50 gp")
    assert "150 gp → 130 gp" in await ann("item edit", name="idol", field="value", value="-20 gp")
    assert "can't be negative" in await ann.refused("item edit", name="idol", field="value", value="-200 gp")
    assert "d8 → d8+1" in await ann("item edit", name="club", field="damage", value="+1")


async def test_a_list_is_equipped_at_once_and_then_put_away(club):
    await club.ann.enters("Wat")
    await club.ann("item add", name="plate, shield, sword, leather")
    await club.ann("item equip", name="shield")
    assert "wears Plate Mail and Shield, and wields Sword" in await club.ann("item equip", name="plate, shield & sword")
    assert "can't be used together" in await club.ann.refused("item equip", name="leather, plate")
    assert "anvil" in await club.ann.refused("item equip", name="leather, anvil")
    asked = await club.ann.tries("item equip", name="plate, sword")
    assert "puts away Plate Mail and Sword" in (await club.ann.press(asked, "Put it away")).then


async def test_a_potion_heals_by_the_dice_in_its_brackets(club):
    await club.ann.enters()
    await club.ann("item add", name="potion of healing (2d4+2), salve (heals d4)")
    await club.ann("char edit", field="max hp", value="40")
    await club.ann("damage", amount="30")
    assert "Healing: 2d4" in await club.ann("item use", name="potion")
    assert "Healing: d4" in await club.ann("item use", name="salve")


async def test_which_one_has_buttons_when_gear_is_called_by_another_name(club):
    await club.ann.enters()
    await club.ann("item add", name="potion of healing (red), potion of healing (blue)")
    await club.ann("damage", amount="1")
    for command, options in (("item give", {"to": "stash"}), ("item use", {})):
        question = await club.ann.refused(command, name="healing potion", **options)
        assert list(question.buttons) == ["Potion of Healing, blue", "Potion of Healing, red"]
    await club.ann.press(question, "Potion of Healing, red")
    left = await club.ann("inventory")
    assert "blue" in left
    assert "red" not in left


@pytest.mark.parametrize("command", ["item use", "item equip", "item remove", "item sell"])
async def test_a_missing_thing_is_traced_to_whoever_has_it(club, ann, command):
    await club.referee("ref npc", name="Spy")
    await club.referee("item add", name="lodestone", to="Spy")
    assert "/item add adds one" in await ann.refused(command, name="lodestone")
    await ann("item add", name="lodestone", to="stash")
    assert "Stash has that. /item give" in await ann.refused(command, name="lodestone")


async def test_a_helmet_with_no_listed_armour_says_so(club):
    await club.plays("project-odd")
    await club.ann("newchar", name="Kinkru", scores="7 15 11 9", quick=True)
    assert "Helmet gives no Armour" in await club.ann("item add", name="helmet")


async def test_a_verb_says_which_way_a_thing_is_equipped(club):
    await club.ann.enters()
    await club.ann("item add", name="shield")
    for typed, done in (("put on shield", "wears Shield"), ("shield off", "puts away Shield")):
        assert done in await club.ann("item equip", name=typed)
        assert "already" in await club.ann.refused("item equip", name=typed)


async def test_bullets_are_not_a_slings_where_there_are_guns(club):
    await club.plays("project-odd")
    await club.ann("newchar", name="Kinkru", scores="7 15 11 9", quick=True)
    assert "Sling" not in await club.ann("item add", name="musket, 10 bullets")


async def test_a_count_beside_a_held_thing(ann):
    await ann("item add", name="5 rations")
    assert "one at a time" in await ann.refused("item use", name="2 rations")
    assert "/item add" not in await ann.refused("item equip", name="ration for 2")
    assert "Ration 5 → 3" in await ann("item remove", name="rations 2")


async def test_a_missing_thing_is_not_traced_to_a_part_of_another_name(club, ann):
    await club.bob.enters("Osric")
    await club.bob("item add", name="lantern oil")
    await ann("item add", name="lantern", to="stash")
    assert " Stash has that." in await ann.refused("item use", name="lantern")


async def test_another_players_thing_is_for_them_to_give(club, party):
    await club.bob("item add", name="lodestone")
    assert "if their player or a referee types that" in await club.ann.refused("item use", name="lodestone")


async def test_coins_come_from_the_holder_that_is_named_after_them(club, party):
    await club.ann("coins add", amount="9 sp", to="stash")
    assert "Stash gives 5 sp to Brenna" in await club.ann("coins give", amount="5 sp from the stash", to="Brenna")


async def test_a_word_of_its_name_says_which_holder_gives(club, party):
    await club.ann("item add", name="mule named Turnip, letter from Osric")
    await club.ann("item add", name="3 pearls", to="Turnip")
    assert "Turnip the Mule gives pearl" in await club.ann("item give", name="a pearl from turnip", to="me")
    assert "Brenna gives letter from Osric" in await club.ann("item give", name="letter from Osric", to="Tam")


async def test_a_friends_salve_is_no_silver_ring(club, party):
    await club.ann("item add", name="silver ring")
    await club.bob("item add", name="salve (heals d4)")
    assert "Osric has that" in await club.ann.refused("item use", name="salve", on="Osric")


@pytest.mark.parametrize("whose", [{"character": "Osric"}, {"on": "Osric"}, {"character": "Osric", "on": "Osric"}])
async def test_the_fallen_are_given_their_own_potion_however_that_is_said(club, party, whose):
    await club.bob("item add", name="2 potions of healing")
    await club.referee("fight", foes="ogre")
    await club.bob("damage", amount="99")
    assert "Osric is given their own Potion of Healing" in await club.ann("item use", name="potion", **whose)
    assert "acted already" not in await club.bob("attack")
    await club.ann.refused("item use", name="potion", **whose)


async def test_a_named_mule_is_sold_as_a_mule(club, referee):
    await club.ann("item add", name="mule named Turnip")
    assert "Brenna sells" in await club.ann("item sell", name="mule")


async def test_things_to_equip_with_no_commas_get_a_button(club, referee):
    await club.ann("item add", name="chain, shield, mace")
    asked = await club.ann.refused("item equip", name="chain shield mace")
    assert "wields Mace" in (await club.ann.press(asked, "chain, shield, mace")).then


async def test_an_unlisted_beast_points_to_containers(club, referee):
    assert "/party container" in await club.ann("item add", name="donkey named Bishop")


async def test_a_fallen_friends_potion_is_pointed_to(club, party):
    await club.bob("item add", name="potion of healing")
    await club.bob("damage", amount="99")
    assert "gives them their own, with on:Osric" in await club.ann.refused("item use", name="potion")
