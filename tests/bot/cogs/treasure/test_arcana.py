import pytest


@pytest.fixture
async def ann(club):
    await club.plays("project-odd")
    await club.ann("newchar", name="Kinkru", scores="7 15 11 9", quick=True)
    return club.ann


@pytest.mark.parametrize(
    "typed",
    [
        "Glass Eye (Power 9: Light 2, Web 4), rope",
        "Glass Eye, Power 9: Light 2, Web 4, rope",
        "Glass Eye - arcanum, power 9: light 2, web 4, rope",
        "arcanum: Glass Eye (power 9) light 2, web 4, rope",
        "Glass Eye (power 9): light 2, web 4, rope",
        "Glass Eye (arcanum 9: light 2, web 4), rope",
        "Glass Eye P9 (light 2, web 4), rope",
        "Glass Eye power 9 with light 2 and web 4, rope",
        "Glass Eye (Power 9: light (2), web (4)), rope",
        "rope\nGlass Eye, power 9: light, web",
        "Glass Eye [Arcanum, Power 9: Light 2, Web 4] and a rope",
    ],
)
async def test_an_arcanum_in_a_hoard_brings_its_spells(club, ann, typed):
    card = await club.referee("loot", things=typed)
    assert "Glass Eye (Power 9: Light 2, Web 4)" in card
    assert len(card.options) == 2
    await ann.choose(card, "Glass Eye")
    assert "Glass Eye, Power 9: Light 2, Web 4" in await ann("spell list")
    assert "/spell cast" in await ann.refused("item use", name="glass eye")


async def test_an_arcanum_is_added_or_bought_like_any_item(ann):
    await ann("item add", name="Orb, Power 8: Fly 6, 20 gp, Horn, Power 3, shield")
    await ann("item buy", name="Ring (Power 2: Message 1)", price="5 gp")
    spells = await ann("spell list")
    assert spells.text.splitlines()[1:] == [
        "Horn, Power 3: no spells",
        "Orb, Power 8: Fly 6",
        "Ring, Power 2: Message 1",
    ]
    assert "add up to 6" in await ann.refused("item add", name="Rod (Power 2: Fly 6)")


@pytest.mark.parametrize("typed", ["fly", "Fly (on self)"])
async def test_a_spell_recorded_as_on_self_always_backfires_for_damage(club, ann, typed):
    await ann("spell arcanum", name="Orb", power=8, spells="Fly (on self) 6")
    assert await ann.autocomplete("spell cast", "spell") == ["Fly (on self)"]
    club.dice.load(1, 2, 3)
    assert "HP 7/7 → 2/7" in await ann("spell cast", spell=typed)


@pytest.mark.parametrize("typed", ["Eye, Power 9: Fly (on self) 6, Web 2", "Eye (Power 9: Fly (on self) 6, Web 2)"])
async def test_a_spell_in_a_list_may_be_on_self(ann, typed):
    await ann("item add", name=typed)
    assert "Eye, Power 9: Fly (on self) 6, Web 2" in await ann("spell list")


async def test_the_sample_character_is_pasted_as_the_game_prints_him(club):
    await club.plays("project-odd")
    sheet = (
        "Kinkru the Swift. STR 7 (-3), DEX 15 (+5), INT 11 (+1), WIL 9 (-1). Defence 17 (Armour 2), 7 HP.\n"
        "Expertise: Lockpicking. Longsword, Shield, Adventurer's Kit. Silver Gauntlet, Power 13: Arrow Protection 4, "
        "Darkness 4, Disguise Self 2, Reduce Person 2, Message 1."
    )
    preview = await club.ann("char import", file=("kinkru.txt", sheet.encode()))
    assert "Confirm" in preview.buttons
    assert "Arcana Silver Gauntlet, Power 13: Arrow Protection 4" in preview


async def test_armour_and_a_die_in_brackets_count(club, ann):
    await ann.choose(await club.referee("loot", things="plate (armour 3)"), "Plate Mail")
    assert "→ 19 (Armour 4)" in await ann("item add", name="helmet (Armour 1), spear (d8)")
    assert "Damage: d8" in await ann("attack", weapon="spear")


async def test_two_arcana_of_one_name_are_told_apart_by_power(club, ann):
    await ann("item add", name="Ring (Power 6: Sleep 2), Ring (Power 8: Web 4)")
    await club.referee("item edit", name="Ring, Power 8", field="secret", value="cursed", character="Kinkru")
    await ann.refused("item remove", name="ring")
    asked = await ann.refused("spell arcanum", name="ring", power=9, spells="Knock 4")
    assert "It was Ring, Power 8: Web 4" in (await ann.press(asked, "Ring, Power 8")).then
    assert sorted((await ann("spell list")).text.splitlines()[1:]) == [
        "Ring, Power 6: Sleep 2",
        "Ring, Power 9: Knock 4",
    ]
    assert "cursed" in await club.referee("sheet", character="Kinkru", private=True)


@pytest.mark.parametrize("typed", ["Zap level 2", "Zap (level 2)", "Zap, lvl 2", "Zap (2nd level)", "Zap 2nd-level"])
async def test_a_spell_given_by_its_level_has_twice_that_power(ann, typed):
    said = await ann("spell arcanum", name="Orb", power=9, spells=f"{typed}, Spark (cantrip), Glow level 0 Web 3")
    assert "Power 9: Zap 4, Spark 1, Glow 1, Web 3" in said


@pytest.mark.parametrize(
    "typed", ["(on self) (level 1)", "(on self, level 1)", "(level 1, on self)", "(level 1) (on self)", "2 (on self)"]
)
async def test_a_spells_aim_and_its_level_come_in_either_order(club, ann, typed):
    recorded = await ann("spell arcanum", name="Orb", power=9, spells=f"Shield {typed}, Web 4")
    assert "Orb, Power 9: Shield (on self) 2, Web 4" in recorded
    club.dice.load(1, 1, 2)
    assert "HP 7/7 → 4/7" in await ann("spell cast", spell="Shield")


@pytest.mark.parametrize(("typed", "cause"), [("Sleep (level 1) 4", "not both"), ("Web (mass 4", "can't read")])
async def test_a_power_is_never_left_in_a_spells_name(ann, typed, cause):
    assert cause in await ann.refused("spell arcanum", name="Orb", power=9, spells=typed)


async def test_a_pasted_spell_may_have_its_aim_after_its_power(club, ann):
    sheet = b"Vex. STR 7, DEX 15, INT 11, WIL 9.\nArcana: Orb, Power 13: Ward 4 (on self), Darkness 4"
    preview = await ann("char import", file=("vex.txt", sheet))
    assert "Orb, Power 13: Ward (on self) 4, Darkness 4" in preview


async def test_a_spell_may_name_its_target(club):
    await club.plays("project-odd")
    await club.ann("newchar", name="Old Tom", scores="12 10 10 10", quick=True)
    await club.ann("spell arcanum", name="Orb", power=12, spells="Sleep 4, Walk on Water 4, Shield (on self) 2")
    assert "no other target" in await club.ann.refused("spell cast", spell="shield on the mule")
    club.dice.load(19, 19, 1, 1, 1)
    assert "casts Sleep on the goblins" in await club.ann("spell cast", spell="sleep on the goblins")
    assert "casts Walk on Water\n" in await club.ann("spell cast", spell="walk on w")
    assert "Backfire" in await club.ann("spell cast", spell="sleep on tom")


async def test_one_spell_of_an_arcanum_is_changed(club):
    await club.plays("project-odd")
    await club.ann("newchar", name="Tom", quick=True)
    await club.ann.refused("spell arcanum", name="Tin Cup", power=30, spells="+Doom 20")
    await club.ann("spell arcanum", name="Tin Cup", power=30, spells="Doom 20")
    for typed, spells in (
        ("+Web 4, light", "Doom 20, Web 4, Light 2"),
        ("-doom", "Web 4, Light 2"),
        ("+web 6", "Web 6, Light 2"),
    ):
        said = await club.ann("spell arcanum", name="cup", power=30, spells=typed)
        assert f"\nTin Cup, Power 30: {spells}\n" in said


@pytest.mark.parametrize(("answer", "keeps_the_first"), [("A second one", True), ("Replace its spells", False)])
async def test_an_arcanum_of_the_same_name_with_other_spells_is_asked_about(ann, answer, keeps_the_first):
    await ann("spell arcanum", name="Glass Eye", power=9, spells="Light 2, Web 4")
    await ann.press(await ann.refused("spell arcanum", name="glass eye", power=6, spells="Fly 6"), answer)
    spells = await ann("spell list")
    assert "Glass Eye, Power 6: Fly 6" in spells
    assert ("Glass Eye, Power 9: Light 2, Web 4" in spells) == keeps_the_first


async def test_choices_that_have_commas_are_kept_apart(ann):
    await ann("item add", name="Eye (Power 9: Light 2), Eye (Power 6: Fly 6), rope")
    assert "Eye, Power 6; Eye, Power 9 or Rope" in await ann.refused("item use", name="mirror")


async def test_an_arcanum_is_found_and_is_named_before_it_is_sold(club):
    await club.plays("project-odd")
    await club.ann("newchar", name="Oona", quick=True)
    await club.referee("loot", things="Jade Skull (Power 8: Fear 4, 200 gp)")
    for sought in ("arcana", "fear"):
        assert "Jade Skull" in await club.ann("party inventory", find=sought)
    assert "Jade Skull (Power 8): 200 gp" in await club.referee("party split")


async def test_a_spell_for_its_caster_takes_no_other_target(ann):
    await ann("spell arcanum", name="Crown", power=9, spells="Invisibility 4 (self)")
    assert "no other target" in await ann.refused("spell cast", spell="invisibility on pip")
    assert "Treasure" not in await ann("inventory")


@pytest.mark.parametrize("label", ["arcanum power", "arcanum, power", "Power"])
async def test_brackets_within_an_arcanums_own(ann, label):
    await ann("item add", name=f"Jade Idol ({label} 8: Web 4, Fly (on self) 4), rope")
    assert "Jade Idol, Power 8: Web 4, Fly (on self) 4" in await ann("spell list")
    assert "bracket" in await ann.refused("item add", name="box (oak (old), brass), rope")


@pytest.mark.parametrize("typed", ["Eye (arcanum: web 4)", "Eye (9: web 4)", "Eye (glows, power 9: web 4)"])
async def test_spells_are_never_left_as_words(ann, typed):
    assert "Write it like Orb" in await ann.refused("item add", name=typed)


@pytest.mark.parametrize("typed", ["Ward (level 2) on self, Web 4", "Web 4, Ward (4), on self"])
async def test_on_self_may_follow_a_bracket(ann, typed):
    assert "Ward (on self) 4" in await ann("spell arcanum", name="Orb", power=9, spells=typed)
    assert "Ward (on self) 4" in await ann.paste(f"Wen\nSTR 10 DEX 12 INT 14 WIL 9\nArcanum: Bone (power 9) - {typed}")


async def test_holy_water_is_spent_though_anything_hits(ann):
    await ann("item add", name="2 holy water")
    assert "Holy Water: 1 left" in await ann("attack", weapon="holy water")
