import pytest

from rules.equipment.gear import Shop, valued
from rules.equipment.renaming import renamed

SHOP = Shop("sp", "st")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("sheild", "shield"),
        ("ratoin", "Ration"),
        ("red potion", "Potion of Healing"),
        ("Sword", "Sword +1"),
        ("Sword", "Mace"),
        ("odd parcel", "elven dagger"),
    ],
)
def test_a_thing_is_what_its_new_name_says(old, new):
    item = SHOP.item_called(old).replace(secret="cursed")
    assert renamed(item, new, SHOP) == SHOP.item_called(new).replace(secret="cursed")


@pytest.mark.parametrize("name", ["Biter", "Old Spike", "glowing sword"])
def test_a_weapon_with_a_name_of_its_own_is_the_same_weapon(name):
    sword = SHOP.item_called("Sword +1")
    assert renamed(sword, name, SHOP) == sword.replace(name=name)


def test_figures_that_were_set_stay():
    helm = renamed(valued(SHOP.item_called("idol"), 500).replace(weight=3, notes="dented"), "golden helmet", SHOP)
    assert (helm.kind, helm.value, helm.is_treasure, helm.weight, helm.notes) == ("helmet", 500, True, 3, "dented")
