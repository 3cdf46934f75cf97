from contextlib import suppress

import pytest

from rules.equipment.figures import unused_figures
from rules.equipment.gear import Shop
from rules.equipment.goods_list import Goods, read_goods
from rules.equipment.money import Purse
from rules.games.registry import GAMES
from rules.refusal import Ambiguous, Refusal

SHOP = Shop("sp", "st")


def read(text: str) -> Goods:
    return read_goods(text, SHOP, lambda count, _: [3] * count)


def told(text: str) -> str:
    goods = read(text)
    things = [
        f"{thing.quantity} {thing.item.label}" + (f" @{thing.item.value}" if thing.item.is_treasure else "")
        for thing in goods.things
    ]
    return "|".join([*things, str(goods.coins)] if goods.coins.worth else things)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Bone comb, 40 sp; ivory dice, 15 sp; 300 sp", "1 Bone comb @400|1 ivory dice @150|300 sp"),
        ("torches (3 left), rations (5 days left), oil x2 flasks", "3 Torch|5 Ration|2 Lantern Oil"),
        ("crossbow with 12 bolts, 20 arrows in a quiver", "1 crossbow|12 Quarrel|20 Arrow|1 Quiver"),
        ("bandolier of 6 throwing knives", "1 bandolier|6 throwing knife"),
        ("box of 3 gems (50 gp each), bag of 5 pearls worth 10 sp each", "1 box|3 gem @5000|1 bag|5 pearl @100"),
        ("set of 6 gold goblets (25 sp each)", "6 gold goblet @250"),
        ("pair of silver candlesticks (30 sp each)", "2 silver candlestick @300"),
        ("pouch with three garnets, 20 sp each", "1 pouch|3 garnet @200"),
        ("a coffer holding d4 opals at 10 gp each", "1 coffer|3 opal @1000"),
        ("4 bottles of wine (5 gp a bottle), 6 furs at 10 sp per fur", "4 bottle of wine @500|6 fur @100"),
        ("3 ingots, 100 sp per; 2 opals (5gp/opal)", "3 ingot @1000|2 opal @500"),
        ("2 scrolls: sleep, web, 40 sp", "1 scroll of sleep|1 scroll of web|40 sp"),
        ("rope; potions: healing and flying", "1 Rope|1 Potion of Healing|1 potion of flying"),
        ("tapestry - 200sp - heavy", "1 tapestry @2000"),
        ("pouch of 4 rubies (100 sp)", "1 pouch of 4 rubies @1000"),
        ("quiver of 12 arrows (fletched red), quiver of 5 arrows +1", "1 Quiver|12 Arrow|1 Quiver|5 Arrow +1"),
        ("case of 30 quarrels (barbed), bundle of 6 torches (damp)", "1 case|30 Quarrel|6 Torch"),
        ("30 silver pennies, 20 arrows +1", "20 Arrow +1|30 sp"),
        ("plate, shield, 6 torches and a rope", "1 Plate Mail|1 Shield|6 Torch|1 Rope"),
        ("stakes and mallet and flint and steel.", "1 Stakes and Mallet|1 flint and steel"),
        ("Wand of Smoke and Mirrors, black and gold cloak", "1 Wand of Smoke and Mirrors|1 black and gold cloak"),
        ("potion of healing & rope, map, and a key", "1 Potion of Healing|1 Rope|1 map|1 key"),
        ("torches x6; Arrows (20); 50' rope; oil flask ×3", "6 Torch|20 Arrow|1 Rope|3 Lantern Oil"),
        ("1,200 sp, 3 gems (50 gp each), pearl worth 500 sp", "3 gem @5000|1 pearl @5000|1,200 sp"),
        ("100 gp earrings, 4 50 gp gems, 3 gold rings", "1 earrings @10000|4 gem @5000|3 gold ring"),
        ("Sword +1 (glows, hums), wand of fear (7 charges)", "1 Sword +1|1 wand of fear (7 charges)"),
        ("long sword, trail rations (1 week), chainmail", "1 long sword|7 trail rations|1 Chain Mail"),
        ("2 weeks of iron rations, a dozen spikes, 10 foot pole", "14 Iron Ration|12 Iron Spike|1 Pole"),
        ("2d6x100 sp, d4 garnets at 25 gp", "3 garnet @2500|600 sp"),
        ("\ufeff- rope\r\n\r\n2. 3 torches\n• 12gp 5sp", "1 Rope|3 Torch|12 gp 5 sp"),
        (
            "Torch\u00a0×\u00a06\nGem, 500 gp × 2\nTorch (lit, 20 min left)",
            "6 Torch|2 Gem @50000|1 Torch (lit, 20 min left)",
        ),
        ("Rations, iron; rope (50'), oil, lantern", "1 Iron Ration|1 Rope|1 Lantern Oil|1 Lantern"),
        ('torches 6, Gold: 50, "salt, fine"', "6 Torch|1 salt, fine|50 gp"),
        ("2 Rubies, 3 scrolls of light, 2 knives, 2 BOXES", "2 Ruby @0|3 scroll of light|2 knife|2 BOX"),
        ('2 boots, 2 pixies, 2 atlases, 2 "Eyes", maps', "2 boots|2 pixies|2 atlases|2 Eyes|1 maps"),
        ("1 200 gp, sp 50", "1,200 gp 50 sp"),
        ("100 feet of rope, 3 bundles of torches, a pair of daggers", "2 Rope|18 Torch|2 Dagger"),
        (
            "quiver of 20 arrows, box with 5 keys, 2 vials of holy water",
            "1 Quiver|20 Arrow|1 box|5 key|2 Holy Water",
        ),
        ("quiver of arrows, 2 backpacks with torches", "1 Quiver|20 Arrow|2 Backpack|12 Torch"),
        ("sack of 7 rations, statue with 2 swords", "1 sack|7 Ration|1 statue with 2 swords"),
        ("two quivers of 10 arrows, shield of leather", "2 Quiver|20 Arrow|1 shield of leather"),
        ("Treasure:\nCoins: 300 gp\nGear: rope", "1 Rope|300 gp"),
        ("Rope. Torch. St. Elmo's cup. 10 GP.", "1 Rope|1 Torch|1 St. Elmo's cup|10 gp"),
        ("wand (d6+1 charges), 2-8 gems", "1 wand (4 charges)|6 gem @0"),
        ("Gem, 500 gp\nrope", "1 Gem @50000|1 Rope"),
        ("rope, 500 gp", "1 Rope|500 gp"),
        ("Gem (1,500 gp), comb, worth 5 gp", "1 Gem @150000|1 comb @500"),
        ("jewelled dagger worth 200 gp, dagger worth 9 gp", "1 jewelled dagger @20000|1 Dagger"),
        ("3 furs worth 30 gp in all, 50 gold and sword, +1", "3 fur @1000|1 Sword +1|50 gp"),
    ],
)
def test_a_list_is_read_as_meant(typed: str, meant: str) -> None:
    assert told(typed) == meant


def test_remarks_containers_and_dice_are_kept() -> None:
    goods = read("Sword +1 (glows, hums) (equipped), mule, 2d6 gp")
    sword, mule = goods.things
    assert (sword.item.base, sword.item.bonus, sword.item.notes, sword.equipped) == ("Sword", 1, "glows, hums", True)
    assert mule.container == SHOP.listed("Mule")
    assert (goods.coins, [(roll.label, roll.total) for roll in goods.rolls]) == (Purse(gp=6), [("2d6 gp", 6)])


@pytest.mark.parametrize(
    "part", ["0 torches", "20 pp", "3 gems worth 150 gp", "250", "skull with 50 gp", "5 gp gem (6 gp)"]
)
def test_a_refusal_names_the_part(part: str) -> None:
    with pytest.raises(Refusal, match=part.partition(" (")[0]):
        read(f"rope, {part}")


@pytest.mark.parametrize(
    "part",
    [
        *("2.5 torches", "1/2 gp", "8-2 gems", "2 gems x3", "3d0 gems", "Gems:"),
        *(
            "sword (d6/d10)",
            "500 gp in chest",
            "500 gp in a chest",
            "2d6 gp in the pouch",
            "200 gp (in a coffer)",
            "30 gp under the bed",
        ),
        *("idol (200 gp", "4 gems (10, 50, 100 gp)", "gem (-5 gp)", "wand (9999999 charges)"),
    ],
)
def test_a_figure_that_is_unclear_does_not_become_a_name_or_a_note(part: str) -> None:
    with pytest.raises(Refusal) as refused:
        read(f"rope, {part}")
    assert f"“{part}”" in str(refused.value)


def test_a_weight_in_brackets_is_the_weight() -> None:
    (idol,) = read("idol (28 lb, 200 gp)").things
    assert (idol.item.weight, idol.item.value, idol.item.notes) == (2, 20000, "")


@pytest.mark.parametrize(("dice", "damage"), [("1d6+1", "d6+1"), ("2d4", "2d4"), ("d8 - 1 damage", "d8-1")])
def test_dice_in_brackets_are_a_weapons_damage(dice, damage):
    (mace,) = read(f"mace ({dice})").things
    assert (mace.item.damage, mace.notes) == (damage, "")


def test_brackets_give_a_count_and_hours_of_light():
    oil, torch = read("oil (2 flasks), torch (2 hours)").things
    assert (oil.quantity, oil.notes, torch.item.light, torch.notes) == (2, "", 120, "")


@pytest.mark.parametrize("text", ["Idol (Power 5: Light 2; 100 gp)", "Idol (100 gp) Power 5: Light 2"])
def test_an_arcanum_has_its_value_on_either_side(text):
    (idol,) = read_goods(text, GAMES["project-odd"].shop, lambda *_: []).things
    assert (idol.item.name, idol.item.potency, idol.item.value) == ("Idol", "Power 5", 10000)


def test_amounts_with_no_commas_make_no_name():
    with pytest.raises(Refusal, match="several amounts"):
        read("200sp 30gp a ruby 500sp")


def test_a_named_mule_is_not_taken_for_a_thing_in_a_pack():
    for typed in ("mule named daisy", "a mule called Daisy", "mule (named Daisy)"):
        assert read(typed).things[0].container.item.name == "Daisy the Mule"
    with pytest.raises(Refusal, match="Give one Mule a name"):
        read("2 mules named Daisy")


@pytest.mark.parametrize("typed", ["gems (50 gp each)", "necklace of 5 pearls (10 gp each)", "rack of furs, 5 gp each"])
def test_a_value_for_each_needs_a_number(typed):
    with pytest.raises(Refusal, match="how many"):
        read(typed)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("2 skulls of 100 gp each", "coins as a part of their own"),
        ("two gems worth 50 and 100 gp", "with its coin"),
        ("ruby worth 500", "with its coin, such as 500 sp"),
    ],
)
def test_no_amount_is_left_in_a_name(typed, cause):
    with pytest.raises(Refusal, match=cause):
        read(typed)


@pytest.mark.parametrize("joiner", [" ", ", ", ": ", " - ", " with ", " w/ "])
@pytest.mark.parametrize(
    ("name", "figure"),
    [
        ("wand of cold", "9 charges"),
        ("wand of cold", "d6 charges"),
        ("boarding axe", "d8+1"),
        ("dagger +1", "+2 vs goblins"),
        ("green salve", "heals d4"),
        ("fur coat", "armor +1"),
    ],
)
def test_a_figure_after_a_name_is_as_one_in_brackets(name, joiner, figure):
    typed, clean = (read(f"rope, {text}, sack").things for text in (name + joiner + figure, f"{name} ({figure})"))
    assert [(thing.item, thing.quantity) for thing in typed] == [(thing.item, thing.quantity) for thing in clean]


@pytest.mark.parametrize(
    ("typed", "days"),
    [
        ("2 wks rations", 14),
        ("iron rations 2 weeks", 14),
        ("rations, 5 days", 5),
        ("salt pork (4 days)", 4),
        ("hard tack x 5 days", 5),
        ("3 days of dried fish", 3),
    ],
)
def test_food_is_counted_in_days(typed, days):
    assert [(thing.item.use, thing.quantity) for thing in read(typed).things] == [("food", days)]


def test_a_number_after_a_staff_is_its_charges():
    assert [(thing.item.charges, thing.quantity) for thing in read("staff of healing [5]").things] == [(5, 1)]


def test_one_treasure_and_an_amount_is_asked_about():
    with pytest.raises(Ambiguous) as asked:
        read("gold crown, 500 sp")
    assert list(map(told, asked.value.meanings.values())) == ["1 gold crown @5000", "1 gold crown @0|500 sp"]


@pytest.mark.parametrize("weight", [", 28 lbs", " 2 stone", " - 28lb", ", weighs 2 st", " weighing 28 pounds"])
@pytest.mark.parametrize("name", ["bronze bell", "idol worth 120gp", "idol 200gp", "idol (200 gp)"])
def test_a_weight_after_a_name_is_its_weight(name, weight):
    assert read(name + weight).things[0].item == read(f"{name} (2 st)").things[0].item
    assert len(read(name + weight).things) == 1


def test_those_used_up_are_not_counted_in():
    with pytest.raises(Refusal, match="number that is left"):
        read("5 torches (1 used)")


@pytest.mark.parametrize(
    "typed",
    [
        "3 torches 2 rations",
        "torch 3 rope 1",
        "rope torch dagger",
        "10 spikes hammer",
        "sword shield",
        "100 gp 3 gems",
        "pearl 10gp ring 20gp",
        "20gp 3 torches",
    ],
)
def test_things_with_no_commas_are_not_one_name(typed):
    with pytest.raises(Refusal, match="Put commas"):
        read(typed)


@pytest.mark.parametrize("typed", ["gold ring, 50gp, silver cup, 20gp", "furs: 10gp, 50gp, 100gp"])
def test_values_after_commas_are_not_added_up_as_coins(typed):
    with pytest.raises(Refusal, match="or are those coins"):
        read(typed)


@pytest.mark.parametrize("typed", ["chest: 500 gp", "chest 500 gp", "chest (500 gp)"])
def test_what_a_chest_holds_is_not_taken_for_its_value(typed):
    with pytest.raises(Ambiguous) as asked:
        read(f"{typed}, rope")
    assert list(map(told, asked.value.meanings.values())) == ["1 chest @50000", "1 chest|500 gp"]


@pytest.mark.parametrize(
    "value", ["~200gp", "(about 200 gp)", "approx 200gp", "= 200gp", "worth around 200 gp", "worth two hundred gp"]
)
def test_a_value_said_loosely(value):
    assert told(f"ring {value}") == "1 ring @20000"


def test_counts_and_amounts_said_loosely():
    assert told("fifty gp, healing potion 2") == told("50 gp, 2 potions healing") == "2 Potion of Healing|50 gp"
    assert told("a thousand two hundred and twenty-five gold, pole axe") == "1 pole axe|1,225 gp"


@pytest.mark.parametrize("typed", ["potion (healing)", "potion: healing", "2 potions (healing, flying)"])
def test_a_potion_that_is_said_to_heal_heals(typed):
    assert read(typed).things[0].item == read("potion of healing").things[0].item


@pytest.mark.parametrize("typed", ["coif +1 armour", "coif, 1 armor"])
def test_armor_after_its_number(typed):
    assert [thing.item.armor for thing in read(typed).things] == [1]


@pytest.mark.parametrize("charges", ["(7 chgs)", "7ch", "(charges: 7)", "(7/10 charges)"])
def test_charges_in_short(charges):
    assert told(f"wand of fear {charges}") == "1 wand of fear (7 charges)"


@pytest.mark.parametrize("arcanum", ["Arcanum Power 8", "an Arcanum of Power 8", "Arcanum: pow 8"])
def test_an_arcanum_that_is_called_one(arcanum):
    (horn,) = read_goods(f"Horn ({arcanum}: Sleep 4)", GAMES["project-odd"].shop, None).things
    assert horn.item.powers == "Power 8: Sleep 4"


def test_any_number_in_a_note_is_pointed_out_but_a_length():
    items = [thing.item for thing in read("orb (3 zaps), chain (10 ft), rope").things]
    assert unused_figures(items) == ["Some figures of orb are only words, which no roll uses."]


@pytest.mark.parametrize("game", GAMES.values())
def test_no_listed_gear_is_pointed_out(game):
    assert not unused_figures(listing.item for listing in game.shop.listings.values())


@pytest.mark.parametrize(
    "typed", ["900 sp, chest, 200 sp", "900 sp, idol, 200 sp", "idol, 900 sp, bag (200 sp)", "900 sp, chest: 200 sp"]
)
def test_every_answer_leads_to_a_reading(typed):
    for _ in range(3):
        with suppress(Ambiguous):
            assert read(typed).coins.sp == 1100
            return
        with pytest.raises(Ambiguous) as asked:
            read(typed)
        typed = typed.replace(asked.value.typed, list(asked.value.meanings.values())[-1])
    pytest.fail(f"still asking about {typed}")


def test_a_bare_number_after_a_treasure_is_asked_about():
    with pytest.raises(Ambiguous) as asked:
        read("gold ring 200")
    assert told(asked.value.meanings["200 sp"]) == "1 gold ring @2000"
    assert told("room key 12") == "1 room key 12"


def test_shortened_names():
    bases = [thing.item.base for thing in read("hvy xbow, comp. bow, gt axe, 2h axe, lg sack").things]
    assert bases == ["Heavy Crossbow", "Composite Bow", "Battle Axe", "Battle Axe", "Large Sack"]


@pytest.mark.parametrize("typed", ["torches 6x", "6xtorch", "6torches", "torches-6"])
def test_a_count_with_no_space(typed):
    assert told(typed) == "6 Torch"


def test_table_talk_for_listed_gear():
    assert told("week of rations, 2 iron rats, two hander, 2h sword, health potion") == (
        "7 Ration|2 Iron Ration|1 Two-Handed Sword|1 Two-Handed Sword|1 Potion of Healing"
    )


def test_a_word_that_only_describes_is_a_note():
    lines = "comb, engraved, cracked, 30 gp\nnecklace, gold, worth 300 gp\ncloak, elven\nscroll: sleep, web\nrope, seed"
    assert told(lines) == "1 comb @3000|1 necklace @30000|1 cloak|1 scroll|1 Rope|1 seed"
    assert [thing.notes for thing in read(lines).things[:4]] == ["engraved, cracked", "gold", "elven", "sleep, web"]
    assert "consumable" in read("scroll: sleep").things[0].item.traits


@pytest.mark.parametrize("value", ["250 each", "250 ea", "(250 each)", "worth 250 each", "@ 250", "(worth 250 each)"])
def test_a_value_with_no_coin_is_asked_about(value):
    with pytest.raises(Ambiguous, match="2 pelts") as asked:
        read(f"2 pelts {value}")
    assert told(f"2 {asked.value.meanings['250 sp']}") == "2 pelt @2500"


@pytest.mark.parametrize("typed", ["gold ring (75)", "ruby: 75", "ruby - 75", "2 rubies (75)", "2 rubies, 75 each"])
def test_a_number_after_a_treasure_may_be_its_value(typed):
    with pytest.raises(Ambiguous, match="75 sp"):
        read(typed)
    assert told("silver arrow (12)") == "12 Silver Arrow"


@pytest.mark.parametrize("joiner", [" n ", " 'n' ", " also a ", " then ", " and also ", ", also ", ", n "])
def test_other_words_for_and(joiner):
    assert told(f"pole{joiner}lantern, flint n steel") == "1 Pole|1 Lantern|1 flint n steel"


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("long bow (20), sling (10)", "1 Long Bow|20 Arrow|1 Sling|10 Sling Bullet"),
        ("2 spikes+hammer", "2 Iron Spike|1 Hammer"),
        ("crossbow, heavy, 30 bolts, sack, large", "1 Heavy Crossbow|30 Quarrel|1 Large Sack"),
        ("sword, short, holy symbol, silver", "1 short sword|1 Silver Holy Symbol"),
        ("20 arrows and 5 silver ones", "20 Arrow|5 Silver Arrow"),
        ("2 torches lit, lamp oil 3 pints, two coppers", "2 Torch (lit, 60 min left)|3 Lantern Oil|2 cp"),
        ("100' silk rope, 150 feet of hemp rope", "2 silk rope|3 hemp rope"),
        ("torch (4x), 4 of daggers, (2) spears", "4 Torch|4 Dagger|2 Spear"),
        ("mirrors 2, darts 12, pearls 5 (1 sp each)", "2 mirror|12 dart|5 pearl @10"),
        ("mule w/ saddlebags", "1 Mule|1 Saddlebags"),
    ],
)
def test_a_count_or_a_sort_goes_to_the_thing_that_it_fits(typed, meant):
    assert told(typed) == meant


@pytest.mark.parametrize("typed", ["4 gems 10 50 50 100 sp", "2 gems 50/100", "2 jades 10sp and 50sp"])
def test_several_values_are_never_taken_for_one(typed):
    with pytest.raises(Refusal, match="value"):
        read(typed)


def test_a_number_after_one_thing_is_asked_about():
    with pytest.raises(Ambiguous, match="how many"):
        read("chalk 3")


@pytest.mark.parametrize(
    ("typed", "base"),
    [
        ("chain mail on", "Chain Mail"),
        ("dagger at belt", "Dagger"),
        ("2 daggers sheathed", "Dagger"),
        ("shield slung", "Shield"),
        ("leather armour dented", "Leather"),
        ("red potion of healing", "Potion of Healing"),
        ("healing draught", "Potion of Healing"),
        ("potion of greater healing", ""),
        ("case for a healing potion", ""),
        ("torch seed", ""),
    ],
)
def test_words_that_describe_a_thing_leave_it_what_it_is(typed, base):
    assert read(typed).things[0].item.base == base


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("5 gems (2 at 50gp, 3 at 10gp)", "2 gems (50 gp each), 3 gems (10 gp each)"),
        ("2 potions (1 healing, 1 blue)", "potion of healing, blue potion"),
        ("rations (iron) 4 days", "4 iron rations"),
        ("oil (lamp) 3 flasks", "3 oil (lamp)"),
        ("3 gems worth 10gp, 50gp and 100gp", "gem (10 gp), gem (50 gp), gem (100 gp)"),
        ("2 daggers, 1 silver", "dagger, silver dagger"),
        ("lantern lit, torch (burning)", "lantern (lit, 240 min left), torch (lit)"),
    ],
)
def test_some_of_several_may_differ(typed, plain):
    assert [thing[:2] for thing in read(typed).things] == [thing[:2] for thing in read(plain).things]


@pytest.mark.parametrize("typed", ["1.5 weeks rations", "no shield"])
def test_what_is_no_whole_thing_is_refused(typed):
    with pytest.raises(Refusal):
        read(typed)


@pytest.mark.parametrize("typed", ["gold idol 30 lb 500gp", "gold idol 500gp 30lb", "30 lb gold idol (500 gp)"])
def test_a_weight_beside_a_value_is_read(typed):
    assert read(typed).things[0][:2] == read("gold idol (30 lb, 500 gp)").things[0][:2]


@pytest.mark.parametrize("typed", ["reward 200 gp", "200 gp total", "orc had 200 gp", "about 200 gp", "chest [200 gp]"])
def test_an_amount_beside_no_thing_of_value_may_be_coins(typed):
    with pytest.raises(Ambiguous) as asked:
        read(typed)
    assert {read(meant).coins.gp for meant in asked.value.meanings.values()} == {0, 200}


def test_a_value_is_never_left_in_a_treasures_note():
    with pytest.raises(Refusal, match="value alone"):
        read("gem (10 or 50 gp)")


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        *((typed, "sword +1") for typed in ("sword plus 1", "sword plus one", "plus one sword")),
        *(
            (typed, "3 gems (50 gp each)")
            for typed in ("gem(50gp)x3", "gems x3 50gp", "gems 3 @ 50gp", "3 gems of 50 gp", "3 gems 50gp/ea")
        ),
        ("gems: 50gp, 100gp", "gem (50 gp), gem (100 gp)"),
        ("200 gold pcs, ruby~500gp", "200 gp, ruby (500 gp)"),
        ("200gp/50sp", "200 gp, 50 sp"),
        ("week rations, 2 heal pots", "7 rations, 2 potions of healing"),
        ("3 days of food & water", "3 rations, water"),
        ("sling w/ 20 stones, lantern w/ oil", "sling, 20 sling stones, lantern, oil"),
        ("500 s.p., 20 GP's", "500 sp, 20 gp"),
        ("leather +1 armor, 6 arrows silver, wine 3 bottles", "leather +1, 6 silver arrows, 3 wine"),
        ("potions of healing and flying", "potion of healing, potion of flying"),
        ("scroll w/ sleep and web", "scroll (sleep, web)"),
        ("wand of fear 7 charges, 500 sp", "wand of fear (7 charges) and 500 sp"),
        ("2 swords, one is silver", "sword, silver sword"),
        ("3 gems: 10, 50, 500 sp", "gem (10 sp), gem (50 sp), gem (500 sp)"),
        ("3 sacks of 500cp each", "3 sacks, 1500 cp"),
        *((f"sack {holds} 200 gp", "sack, 200 gp") for holds in ("w/", "w", "with", "contains", "full of")),
        ("old wallet (20 gp inside), rope", "old wallet, 20 gp, rope"),
        ("box w/ 2 potions of healing", "box, 2 potions of healing"),
        ("gem wrth 50 gp, ring maybe 5 gp", "gem (50 gp), ring (5 gp)"),
        *((f"2 gems ({values})", "gem (10 gp), gem (100 gp)") for values in ("10gp and 100gp", "10/100 gp")),
        ("shortbow w/ quiver of 20", "shortbow, quiver, 20 arrows"),
    ],
)
def test_a_phones_shorthand_reads_as_the_plain_form(typed, plain):
    assert told(typed) == told(plain)


@pytest.mark.parametrize("typed", ["backpack with rope", "sack (rope, 3 torches)", "shield with a lantern"])
def test_gear_is_never_lost_in_another_things_name_or_note(typed):
    with pytest.raises(Ambiguous) as asked:
        read(typed)
    assert len(read(asked.value.meanings["Things apart"]).things) > 1
    assert len(read(asked.value.meanings["One thing"]).things) == 1


@pytest.mark.parametrize(
    "typed",
    [
        "bag of gold (200)",
        "bunch of torches",
        "ruby 1.5k",
        "half a gp",
        "500 sliver",
        "$500",
        "3 rations each",
        "half a ration",
        "3 oil, one is empty",
        "2 potions (one is poison)",
        "3 keys, two of them bent",
        "90 mixed coins",
    ],
)
def test_an_amount_that_is_left_open_is_refused(typed):
    with pytest.raises(Refusal):
        read(typed)


@pytest.mark.parametrize("game", ["odd", "oed"])
@pytest.mark.parametrize("on_sheet", [False, True])
@pytest.mark.parametrize(
    ("typed", "armor"),
    [
        ("leather armor +1", 3),
        ("plate +2 armour (worn)", 8),
        ("elven chain armor +1", 5),
        ("cloak armor +1", 1),
        ("plate mail armor +1", 7),
        ("chainmail armor", 4),
        ("bracers of armor +2", 2),
    ],
)
def test_a_plus_after_a_suit_of_armor_adds_to_it(game, on_sheet, typed, armor):
    item = read_goods(typed, GAMES[game].shop, None, on_sheet=on_sheet).things[0].item
    assert item.armor + item.bonus == armor


def test_a_lone_figure_after_one_shield_may_be_its_armor():
    with pytest.raises(Ambiguous, match="armor"):
        read("big shield (3)")


def test_listed_names_with_no_commas_are_never_one_thing():
    with pytest.raises(Refusal, match="Put commas"):
        read("sword chain mail rope")
    things = read_goods("sword chain mail rope", SHOP, None, on_sheet=True).things
    assert [thing.item.name for thing in things] == ["Sword", "Chain Mail", "Rope"]


@pytest.mark.parametrize("remark", ["both silver", "glows blue", "from the ogre", "unread", "fur lined", "not worn"])
def test_a_remark_after_a_comma_is_no_thing_unless_that_is_meant(remark):
    with pytest.raises(Ambiguous) as asked:
        read(f"rope, 2 swords, {remark}, 5 sp")
    assert read(asked.value.meanings["A note"]).things[0].notes == remark
    assert len(read(asked.value.meanings["A thing of its own"]).things) == 2


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("5 gems totalling 500 gp", "5 gems (100 gp each)"),
        ("3 potions: healing, speed, flying", "potion of healing, potion of speed, potion of flying"),
        ("potions of healing, flying and speed", "potion of healing, potion of flying, potion of speed"),
        ("2 potions of healing, rope and torch", "2 potions of healing; rope; torch"),
        ("potion of healing and invisibility", "potion of healing, potion of invisibility"),
        ("2 potions of healing and 1 of flying", "2 potions of healing, potion of flying"),
        ("a large, flawless diamond (1000 gp)", "large flawless diamond (1000 gp)"),
        ("diamond and ruby ring 900gp", '"diamond and ruby ring" (900 gp)'),
        ("elixir (4 doses) 100gp", "elixir (4 charges, 100 gp)"),
        ("2 rope 50ft", "2 ropes"),
        ("400 gp; Gems: opal (100 gp)", "400 gp, opal (100 gp)"),
    ],
)
def test_a_referees_hoard_reads_as_its_plain_form(typed, plain):
    def in_brief(text):
        return [(thing.item, thing.quantity) for thing in read(text).things]

    assert in_brief(typed) == in_brief(plain)


@pytest.mark.parametrize(
    "typed", ["ring, 200gp", "a ring and a bracelet worth 100gp each", "scrolls of sleep, web and light"]
)
def test_a_hoard_with_two_readings_is_not_guessed(typed):
    with pytest.raises(Refusal):
        read_goods(typed, GAMES["odd"].shop, None)


def test_a_book_with_the_spell_shield_is_no_shield():
    (book,) = read_goods("spellbook (sleep, shield)", GAMES["odd"].shop, None).things
    assert (book.item.kind, book.notes) == ("gear", "sleep, shield")
