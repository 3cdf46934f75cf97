"""Answers that say what happened once, and offer only what can be done."""


async def test_a_ring_of_protection_protects_beside_armor(club):
    await club.ann.enters()
    await club.ann("item add", name="ring of protection +1")
    assert "AC 11 → 12" in await club.ann("item equip", name="ring")


async def test_the_goods_of_the_dead_are_listed_once(club):
    await club.ann.enters()
    await club.ann("item add", name="rope, 3 torches")
    death = await club.ann("char edit", field="status", value="dead")
    moved = await club.ann.press(death, "Goods to the stash")
    assert (moved.text.count("Rope"), moved.text.count("Torch × 3")) == (1, 1)


async def test_those_who_are_down_are_not_asked_for_light(club):
    await club.ann.enters()
    await club.bob.enters("Osric")
    await club.ann("item add", name="torch")
    await club.bob("item add", name="lantern, lantern oil")
    await club.ann("damage", amount="99")
    offers = (await club.referee("ref time")).buttons
    assert "Osric: Fill the lantern" in offers
    assert not any("Torch" in offer for offer in offers)


async def test_an_attack_on_a_character_says_that_it_deals_nothing(club):
    await club.ann.enters()
    await club.bob.enters("Osric")
    await club.ann("item add", name="sword")
    assert "against Osric, who loses no HP" in await club.ann("attack", vs="Osric")
    assert "loses no HP" not in await club.ann("attack", vs="12")
