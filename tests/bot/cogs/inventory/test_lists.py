import pytest


@pytest.fixture
async def ann(club):
    await club.bob.enters("Osric")
    await club.ann.enters("Brenna")
    return club.ann


async def test_a_list_has_one_receipt_and_one_undo(ann):
    added = await ann("item add", name="plate, shield, 6 torches, 3 gems (50 gp each) and 20 sp")
    assert "Brenna gets 5 things\nPlate Mail\nShield\n6 × Torch\n3 × gem (50 gp each)\n20 sp" in added
    assert added.buttons == ["Wear Plate Mail", "Wear Shield"]
    await ann("undo")
    assert "Nothing yet" in await ann("inventory")


@pytest.mark.parametrize(
    ("command", "options", "cause"),
    [
        ("item give", {"name": "rope, lute", "to": "Osric"}, "lute"),
        ("item give", {"name": "rope, rope", "to": "Osric"}, "Rope"),
        ("item remove", {"name": "rope, 99 gp"}, "99 gp"),
        ("item remove", {"name": "rope, map", "quantity": 2}, "one kind"),
        ("item sell", {"name": "rope, map"}, "map"),
        ("item sell", {"name": "rope, 2 gp"}, "price"),
        ("item buy", {"name": "rope, zither"}, "zither"),
        ("item buy", {"name": "rope, sword +1"}, "sword +1"),
        ("item buy", {"name": "rope, plate"}, "can't pay"),
        ("item buy", {"price": "5"}, "what to buy"),
        ("item add", {"name": "rope, map", "value": "5"}, "one kind"),
    ],
)
async def test_a_list_is_all_or_nothing(ann, command, options, cause):
    await ann("item add", name="rope, map, 20 gp")
    assert cause in await ann.refused(command, **options)


async def test_treasure_sells_for_its_value_and_gear_for_half(ann):
    await ann("item add", name="Gem", value="500 gp")
    await ann("item add", name='2 gems at 50 gp, sword, "salt and pepper"')
    question = await ann.refused("item sell", name="gem, sword")
    assert "for 505 gp" in (await ann.press(question, "Gem, 500 gp")).then
    sold = await ann("item sell", name="all")
    assert ("for 100 gp" in sold, "Kept, with no value: salt and pepper" in sold) == (True, True)
    await ann("item remove", name="salt and pepper")


async def test_held_labels_and_all(club, ann):
    await ann("item add", name="gem (5 gp), 2 gems (9 gp), 3 torches, sword, 7 gp")
    assert "gives gem (5 gp) to" in await ann("item give", name="gem, 5 gp", to="Osric")
    assert "3 things" in await ann("item give", name="all but the sword", to="Osric")
    assert "for 23 gp" in await club.bob("item sell", name="all gems")
    assert "Coins 30 gp → 0" in await club.bob("item remove", name="all torches and all coins")


async def test_the_start_of_a_listed_name_is_that_gear_even_with_a_price(ann):
    await ann("coins add", amount="500")
    assert "buys Plate Mail for 150 gp" in await ann("item buy", name="plate m", price="150")
    question = await ann.refused("item buy", name="Bell", price="2")
    assert "buys Bell for 2 gp" in (await ann.press(question, "Just “Bell”")).then
    assert "7 × trail rations: 5 gp" in await ann("item buy", name="trail rations, lute (3 gp), mule")


async def test_the_shop_buys_a_bundle_for_each_pick_even_after_a_restart(club):
    ann = club.ann
    introduction = await ann.enters()
    await ann("coins add", amount="10")
    await club.bob.press_refused(introduction, "Buy gear")
    shop = await ann.press(introduction, "Buy gear")
    assert (shop.private, "Coins 10 gp" in shop) == (True, True)
    await club.restart()
    shop = await ann.choose(shop, "6 × Torch · 1 gp", "7 × Ration · 5 gp")
    assert ("Coins 4 gp" in shop, "🚫 7 × Ration · 5 gp" in shop.options) == (True, True)
    assert (shop.then.private, "buys 2 things for 6 gp" in shop.then) == (False, True)
    assert "can't pay" in (await ann.choose(shop, "🚫 7 × Ration · 5 gp")).then
    await ann.press(shop.then, "Undo")
    assert "Coins 10 gp" in await ann("item buy")


async def test_a_game_with_no_prices_has_no_shop(club):
    await club.plays("project-odd")
    assert "Buy gear" not in (await club.ann("newchar", name="Oona", quick=True)).buttons
    assert "no price list" in await club.ann.refused("item buy")


async def test_a_container_is_renamed_emptied_and_sold_with_its_load_kept(ann):
    await ann("item add", name="mule, cart")
    await ann("item add", name="rope, 5 gp", to="Cart")
    assert "is now called Bess the Mule" in await ann("party container", name="mule", rename="Bess the Mule")
    await ann.refused("party container", name="Cart", rename="Osric")
    await ann("party container", name="Cart", empty_to="Bess")
    assert "for 10 gp" in await ann("item sell", name="Bess the Mule", character="stash")
    stash = await ann("inventory", holder="stash")
    assert ("Rope" in stash, "15 gp" in stash) == (True, True)
    await ann("undo")
    question = await ann.refused("party container", name="Bess the Mule", remove=True)
    assert "load goes to Stash" in (await ann.press(question, "Empty it into the stash")).then


async def test_a_slip_in_the_name_of_listed_gear_is_asked_about(club):
    await club.ann.enters()
    question = await club.ann.refused("item add", name="3 ratoins n 2 torches")
    assert "3 × Ration" in (await club.ann.press(question, "Ration")).then
    question = await club.ann.refused("item add", name="2 lanturns")
    assert "2 × lanturn" in (await club.ann.press(question, "Keep lanturn")).then


async def test_a_value_with_no_coin_is_one_press(club):
    await club.ann.enters()
    question = await club.ann.refused("item add", name="rope, necklace worth 400, torch")
    assert "necklace (40 gp)" in (await club.ann.press(question, "400 sp")).then


async def test_a_sword_may_mean_the_magic_one(club):
    await club.ann.enters()
    await club.ann("item add", name="sword, sword +1")
    for label in ("Sword +1", "Sword"):
        question = await club.ann.refused("item equip", name="sword")
        assert f"Brenna wields {label}" in (await club.ann.press(question, label)).then


async def test_a_sword_may_be_the_one_in_hand(club):
    await club.ann.enters()
    await club.ann("item add", name="sword, sword (d12, old)")
    assert (await club.ann.refused("attack")).buttons == ["Sword, old", "Sword"]
    await club.ann.press(await club.ann.refused("item equip", name="sword"), "Sword, old")
    for label, die in (("Sword, old", "d12"), ("Sword", "d8")):
        asked = await club.ann.refused("attack", weapon="sword", vs="2")
        club.dice.load(19)
        assert f"Damage: {die}" in (await club.ann.press(asked, label)).then


async def test_half_of_a_stack_and_a_throw_in_words(club):
    await club.ann.enters()
    await club.ann("item add", name="21 rations, dagger")
    assert "10 × Ration" in await club.ann("item give", name="half my rations", to="stash")
    await club.ann.refused("item give", name="half the dagger", to="stash")
    assert "Dagger (thrown)" in await club.ann("attack", weapon="throw my dagger", vs="12")


async def test_armor_that_is_put_on_at_once_is_told_of(club):
    await club.plays("project-odd")
    await club.ann("newchar", name="Al", quick=True)
    assert "Al puts on Plate Mail." in await club.ann("item add", name="plate (armour 4)")
    assert "puts on" not in await club.ann("item add", name="leather")


async def test_all_of_a_stack_but_a_few(club):
    await club.ann.enters()
    await club.ann("item add", name="12 torches, 10 rations, rope")
    assert "10 × Torch" in await club.ann("item give", name="all torches but two", to="stash")
    await club.ann.refused("item give", name="all torches except 2", to="stash")
    assert not (await club.ann.refused("item give", name="all rations but some", to="stash")).buttons
    question = await club.ann.refused("item remove", name="all but 2 rations")
    assert "loses 8 × Ration\n" in (await club.ann.press(question, "All rations but 2")).then


async def test_a_plural_asks_wherever_it_stands(club):
    await club.ann.enters()
    await club.ann("item add", name="10 arrows +1, 2 potions of healing, 2 scrolls of wonders")
    for name in ("arrows +1", "potions of healing"):
        assert "How many?" in await club.ann.refused("item remove", name=name)
    await club.ann("item remove", name="scroll of wonders")


async def test_a_dead_characters_name_may_mean_their_heir(club):
    await club.ann.enters("Pip")
    await club.ann("char edit", field="status", value="dead")
    await club.ann.enters("Pip II")
    question = await club.referee.refused("item add", name="rope", to="pip")
    assert "Pip II" in question.buttons
    assert "Pip gets Rope" in (await club.referee.press(question, "Pip, who is dead")).then


async def test_a_signed_figure_may_set_or_change(club):
    await club.ann.enters()
    await club.ann("item add", name="sword +1, chain")
    question = await club.ann.refused("item edit", name="sword +1", field="bonus", value="+1")
    assert "bonus 1 → 2" in (await club.ann.press(question, "Make it +2")).then
    question = await club.ann.refused("item edit", name="chain", field="armour score", value="-1")
    assert question.buttons == ["Make it -1", "Make it +3"]
    assert "armor 4 → -1" in (await club.ann.press(question, "Make it -1")).then


async def test_things_are_typed_as_the_bot_shows_them(club):
    await club.ann.enters()
    await club.ann("item add", name="potion (murky)")
    assert "loses potion" in await club.ann("item remove", name="potion (murky)")
    assert "10/10 → 5/10" in await club.ann("char edit", field="hp", value="5/10")
    assert "3/0/1" in await club.ann("char edit", field="spells a day", value="1st 3, 3rd 1")


async def test_a_checklists_boxes_are_bullets(referee):
    assert (await referee("loot", things="☐ rope\n✔️ torch")).options.keys() == {"Rope", "Torch"}


async def test_coins_in_a_boot_are_no_boot(club, referee):
    assert "12gp" in await club.ann.refused("item add", name="12gp in boot")


@pytest.mark.parametrize(
    ("command", "typed", "meant", "told"),
    [
        ("item buy", "sheild 4gp", "shield", "Shield"),
        ("item add", "rope, sheild (dented)", "Shield", "Shield (dented)"),
        ("item add", "sowrd +1", "sword +1", "Sword +1"),
        ("item add", "wooden sheild", "wooden shield", "counts as Shield"),
        ("item add", "silver dager (30 gp)", "silver dagger", "Silver Dagger"),
    ],
)
async def test_a_slip_is_asked_about_whatever_stands_beside_it(club, referee, command, typed, meant, told):
    await club.ann("coins add", amount="10 gp")
    assert told in (await club.ann.press(await club.ann.refused(command, name=typed), meant)).then


@pytest.mark.parametrize("name", ["silver lace", "lace (50 gp)", "ship's spar", "old stuff"])
async def test_another_word_is_no_slip(club, referee, name):
    assert "Brenna gets" in await club.ann("item add", name=name)
