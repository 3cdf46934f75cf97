"""Goods and coins, named with a verb, a count or a target."""

import pytest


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


async def test_a_mule_is_bought_and_sold_by_her_name(ann):
    await ann("coins add", amount="100 gp")
    assert "Bess the Mule (a container" in await ann("item buy", name="mule named Bess")
    assert "sells Bess the Mule" in await ann("item sell", name="bess")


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


@pytest.mark.parametrize("typed", ["2 rations", "2 holy water", "2 holy water on osric", "holy water twice"])
async def test_a_count_of_things_to_use_is_never_dropped(club, typed):
    await club.plays("oed")
    await club.ann("newchar", name="Wat", quick=True)
    await club.ann("item add", name="17 iron rations, 2 holy water")
    assert "one at a time" in await club.ann.refused("item use", name=typed)
    assert "Holy Water 2 → 1" in await club.ann("item use", name="1 holy water")


async def test_half_a_purse_is_half_of_each_coin(club):
    await club.ann("newchar", name="Wat", scores="10 10 10 10 10 10", quick=True)
    await club.ann("coins add", amount="3 gp 1218 sp")
    assert "gives 1 gp 614 sp" in await club.ann("coins give", amount="half", to="stash")


async def test_a_name_that_only_ends_alike_is_not_offered(ann):
    await ann("item add", name="potion of healing, key")
    assert not (await ann.refused("item equip", name="ring")).buttons
    assert not (await ann.refused("item use", name="murky")).buttons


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


async def test_shorthand_finds_what_is_held(ann):
    assert "3 × Lantern Oil" in await ann("item add", name="light xbow, oil x 3 flasks")
    assert "attacks with Light Crossbow" in await ann("attack", weapon="xbow")


async def test_a_spells_power_is_no_price(club):
    await club.plays("project-odd")
    assert "Teleport 10" in await club.referee("item add", name="Elm Crown (Power 16: Teleport 10)", to="stash")


@pytest.mark.parametrize("typed", ["rubies worth 10sp and 50sp", "rope and two rubies worth 10sp and 50sp"])
async def test_a_second_value_may_be_a_second_gems(ann, typed):
    added = (await ann.press(await ann.refused("item add", name=typed), "One of each value")).then
    assert ("ruby (1 gp)" in added, "ruby (5 gp)" in added, "Coins" in added) == (True, True, False)


async def test_both_is_two_and_no_suggestion_drops_a_word(ann):
    await ann("item add", name="2 daggers")
    assert not (await ann.refused("item remove", name="several daggers")).buttons
    assert "loses 2 × Dagger" in await ann("item remove", name="both my daggers")


@pytest.mark.parametrize(("typed", "left"), [("2 days rations", 8), ("a day's food", 9), ("1 week of rations", 3)])
async def test_rations_are_given_by_the_day(ann, typed, left):
    await ann("item add", name="10 rations")
    assert f"Ration 10 → {left}" in await ann("item give", name=typed, to="Osric")


async def test_a_gift_may_say_where_it_comes_from(ann):
    await ann("item add", name="ring", to="stash")
    assert "Stash gives ring to Brenna" in await ann("item give", name="ring from the stash", to="me")


async def test_a_buyer_is_told_what_their_class_may_not_use(club):
    await club.plays("oed")
    await club.ann("newchar", name="Zed", race="Human", class_="Wizard", quick=True)
    await club.ann("coins add", amount="100 sp")
    assert "not for a Wizard" in await club.ann("item buy", name="short bow")


async def test_a_thing_that_counts_as_another_says_so(ann):
    assert "candle: counts as Torch" in await ann("item add", name="6 candles")


async def test_half_of_one_metal_is_given(ann):
    await ann("coins add", amount="41 sp")
    assert "gives 20 sp" in await ann("coins give", amount="half my silver", to="Osric")


async def test_all_of_a_kind_asks_about_its_kin(ann):
    await ann("item add", name="2 daggers, dagger +1, silver dagger")
    asked = await ann.refused("item give", name="all daggers", to="Osric")
    given = (await ann.press(asked, "All of them")).then
    assert all(name in given for name in ("2 × Dagger", "Dagger +1", "Silver Dagger"))


@pytest.mark.parametrize("typed", ["rope at half price", "rope (10% off)", "sword or axe", "sword not axe"])
async def test_a_bargain_or_a_choice_is_no_name(ann, typed):
    await ann("coins add", amount="50 gp")
    await ann.refused("item buy", name=typed)


@pytest.mark.parametrize("command", ["item remove", "item sell"])
@pytest.mark.parametrize("typed", ["1 charge of wand of fear", "wand charge", "a charge from the wand (7 charges)"])
async def test_a_charge_is_never_the_whole_wand(ann, command, typed):
    await ann("item add", name="wand of fear (7 charges, 50 gp)")
    assert "spends one charge" in await ann.refused(command, name=typed)
    assert "(6 charges)" in await ann("item use", name="1 charge of wand")


async def test_a_price_for_each_asks_how_many(ann):
    await ann("item add", name="2 holy water")
    asked = await ann.refused("item sell", name="holy water for 20gp each")
    assert "for 40 gp" in (await ann.press(asked, "All 2")).then


async def test_a_gift_to_oneself_offers_the_stash(ann):
    await ann("item add", name="ring", to="stash")
    asked = await ann.refused("item give", name="ring", to="me")
    assert "Stash gives ring to Brenna" in (await ann.press(asked, "From the stash")).then


async def test_an_empty_purse_is_not_given(ann):
    await ann("coins add", amount="1 gp")
    await ann("coins spend", amount="all")
    await ann.refused("item give", name="all coins", to="Osric")


async def test_the_split_takes_fine_silver_and_names_dear_gear(club, ann):
    hoard = "silver mirror worth 100 gp, silver dagger worth 80 gp, 6 cups (total 60 gp)"
    await club.referee("loot", things=hoard)
    preview = await club.referee("party split")
    assert "In all 160 gp" in preview
    assert "as it is gear: Silver Dagger." in preview


async def test_a_value_in_the_notes_is_its_value(ann):
    await ann("item add", name="diamond", notes="worth 500gp")
    assert "500 gp" in await ann("item sell", name="diamond")


@pytest.mark.parametrize(("typed", "shown"), [("wine, 2 bottles", "2 × Wine"), ("2 wands 5 charges each", "5 charges")])
async def test_a_measure_after_a_name_is_its_own(ann, typed, shown):
    said = await ann("item add", name=typed)
    assert shown in said
    assert "bottle" not in said
    assert "each" not in said


async def test_gems_at_a_price_are_counted_in_their_pouch(ann):
    assert "3 × ruby (100 gp each)" in await ann("item add", name="pouch with 3 rubies @ 100gp")


@pytest.mark.parametrize(
    ("held", "typed"), [("pair of gold earrings (60 gp)", "one earring"), ("bag of 10 gems (100 gp)", "1 gem")]
)
async def test_one_piece_never_takes_its_whole_set(ann, held, typed):
    await ann("item add", name=held)
    assert "is one thing" in await ann.refused("item sell", name=typed)
    assert "Osric" in await ann("item give", name=f"1 {held.partition(' (')[0]}", to="Osric")


async def test_a_plain_thing_is_not_sold_for_its_magic_namesake_unasked(ann):
    await ann("item add", name="mace, mace +1")
    asked = await ann.refused("item sell", name="mace")
    assert asked.buttons == ["Mace", "Mace +1"]
    assert "sells Mace for" in (await ann.press(asked, "Mace")).then


async def test_a_ring_with_powers_is_not_passed_over_for_a_plain_one(club, ann):
    await club.plays("project-odd")
    await ann("newchar", name="Wren", quick=True)
    await ann("item add", name="Jade ring (Power 4: Light 2), Jade ring")
    assert len((await ann.refused("item remove", name="jade ring")).buttons) == 2


async def test_a_misspelt_shield_with_its_armor_becomes_a_shield(ann):
    assert "Did you mean Shield?" in await ann.refused("item add", name="sheild (armor 2)")
    await ann("item add", name='"sheild" (armor 2), leather')
    await ann("item edit", name="sheild", field="name", value="Shield")
    assert "puts away" not in await ann("item equip", name="leather, shield")


async def test_coins_given_from_the_stash_leave_the_newest_card(club, ann):
    older = await club.referee("loot", things="70 sp")
    card = await club.referee("loot", things="100 sp, rope")
    await club.referee("coins give", amount="60 sp", from_="stash", to="Osric")
    await ann.choose(card, "Rope")
    assert "40 sp" in card
    assert "70 sp" in older


async def test_a_new_name_with_charges_in_it_is_refused(ann):
    await ann("item add", name="wand")
    said = await ann.refused("item edit", name="wand", field="name", value="wand of fire (10 charges)")
    assert "edit the field charges" in said


@pytest.mark.parametrize(("command", "options"), [("item use", {}), ("item remove", {}), ("item give", {"to": "Tam"})])
async def test_oil_is_not_taken_for_a_lantern(ann, command, options):
    await ann("item add", name="2 lantern oil")
    assert "no Lantern here, only Lantern Oil" in await ann.refused(command, name="lantern", **options)


@pytest.mark.parametrize(("answer", "shown"), [("One of each", "scroll of web"), ("All alike", "2 × scroll")])
async def test_as_many_names_as_scrolls_may_be_one_each(club, ann, answer, shown):
    asked = await club.referee.tries("loot", things="2 scrolls (sleep, web), 5 gp")
    assert shown in (await club.referee.press(asked, answer)).then


@pytest.mark.parametrize(
    ("options", "shown"),
    [
        ({"name": "sword for 8"}, "buys Sword (8 gp) for 8 gp"),
        ({"name": "candle", "price": "1cp"}, "buys candle for 1 cp"),
        ({"name": "two man tent", "price": "10"}, "buys two man tent for 10 gp"),
        ({"name": "2x20 arrows"}, "buys 40 × Arrow"),
    ],
)
async def test_a_purchase_is_of_what_was_said_at_what_was_said(ann, options, shown):
    await ann("coins add", amount="50 gp")
    assert shown in await ann("item buy", **options)


async def test_an_amount_after_gear_that_is_sold_may_be_its_price(ann):
    await ann("item add", name="mace")
    asked = await ann.refused("item sell", name="mace 5gp")
    assert "sells Mace for 5 gp" in (await ann.press(asked, "Sell it for 5gp")).then


async def test_a_second_note_on_a_thing_asks_before_it_replaces_the_first(ann):
    await ann("item add", name="mace (glows)")
    asked = await ann.refused("item edit", name="mace", field="notes", value="dented")
    assert "glows; dented" in (await ann.press(asked, "Add it")).then


@pytest.mark.parametrize(("held", "typed"), [("oil painting 200gp", "oil"), ("rope ladder", "rope")])
async def test_listed_gear_is_not_a_thing_that_only_starts_like_it(ann, held, typed):
    await ann("item add", name=held)
    assert "here, only" in await ann.refused("item remove", name=typed)


@pytest.mark.parametrize("name", ["mace (d8)", "Mace +1, +3 vs undead"])
async def test_a_new_name_has_no_figure_that_would_not_count(ann, name):
    await ann("item add", name="mace")
    assert "name" in await ann.refused("item edit", name="mace", field="name", value=name)


async def test_a_new_bonus_shows_in_the_name(ann):
    await ann("item add", name="mace +1")
    assert "Mace +1 → Mace +2" in await ann("item edit", name="mace", field="bonus", value="2")


@pytest.mark.parametrize(
    "scroll", ["scroll of sleep and web", "scroll (sleep, web)", "scroll of 2 spells (web, sleep)"]
)
async def test_one_spell_of_a_scroll_leaves_the_other(ann, scroll):
    await ann("item add", name=scroll)
    read = (await ann.press(await ann.refused("item use", name="scroll"), "sleep")).then
    assert "reads sleep from scroll" in read
    assert "What is left: scroll of web." in read
    assert "→" not in read
    assert read.buttons == ["Make it last"]
    assert "uses scroll of web\nIt is used up" in await ann("item use", name="scroll")


@pytest.mark.parametrize("typed", ["scroll of knock", "knock from the scroll", "read knock scroll"])
async def test_a_scrolls_spell_may_be_named(ann, typed):
    await ann("item add", name="scroll (light, knock, fly)")
    assert "What is left: scroll (light, fly)." in await ann("item use", name=typed)


async def test_of_two_scrolls_one_is_picked_and_then_its_spell(club, ann):
    await ann("item add", name="scroll (light, web); scroll (sleep, web)")
    await club.referee("fight", foes="2 goblins")
    asked = await ann.refused("item use", name="scroll", on="goblins")
    asked = (await ann.press(asked, next(label for label in asked.buttons if "sleep" in label))).then
    read = (await ann.press(asked, "web")).then
    assert "What is left: scroll of sleep." in read
    assert "web on Goblin × 2" in await club.referee.press(read, "Make it last (referee)")


async def test_the_panel_offers_each_spell_of_a_scroll(ann):
    await ann("item add", name="scroll (sleep, web)")
    offers = await ann.press(await ann.press(await ann("sheet"), "Play"), "Use")
    assert "What is left: scroll of sleep." in (await ann.press(offers, "web from scroll")).then


async def test_a_scroll_of_unnamed_spells_counts_them(ann):
    await ann("item add", name="scroll with 2 spells")
    assert "1 use left" in await ann("item use", name="scroll")
    await ann("item use", name="scroll")
    assert "no charges left" in await ann.refused("item use", name="scroll")


@pytest.mark.parametrize("wand", ["wand of fear x8", "wand of fear 8/10", "wand of fear - 8 left"])
async def test_a_wands_number_is_its_charges(ann, wand):
    assert "gets wand of fear (8 charges)" in await ann("item add", name=wand)


@pytest.mark.parametrize(
    ("scroll", "spell", "left"),
    [
        ("cleric scroll (bless, command)", "bless", "cleric scroll of command"),
        ("scroll of protection from evil and light", "protection from evil", "scroll of light"),
        ("scroll (sleep x2, web, torn)", "web", "scroll (sleep, sleep, torn)"),
    ],
)
async def test_any_scroll_keeps_its_other_spells(ann, scroll, spell, left):
    await ann("item add", name=scroll)
    assert f"What is left: {left}." in (await ann.press(await ann.refused("item use", name="scroll"), spell)).then


@pytest.mark.parametrize(
    "scroll",
    [
        "scroll (torn, smells of fish)",
        "scroll of create food and water",
        "scroll of protection from undead and demons",
        "scroll (sleep, wizard only)",
    ],
)
async def test_remarks_and_a_long_name_are_no_more_spells(ann, scroll):
    await ann("item add", name=scroll)
    assert "It is used up" in await ann("item use", name="scroll")
