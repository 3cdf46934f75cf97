"""What a module or another game writes like arithmetic, and means otherwise."""


async def test_a_list_of_attacks_is_not_divided(club):
    await club.ann.enters()
    await club.ann("item add", name="sword")
    for dice in ("d4/d4/d8", "1-3/1-3/1-6", "1d4+1 / 1d4+1", "2-7/2-7"):
        assert "between rolls" in await club.referee.refused("ref attack", target="Brenna", damage=dice)
        assert "between rolls" in await club.referee.refused("call", ability="DEX", damage=dice)
    await club.ann.refused("item edit", name="sword", field="damage", value="1-8/1-12")
    for dice, faces in (("d20/(d4)", (12, 4)), ("12/d4", (4,)), ("1-8/2", (6,)), ("1-8/2-1", (8,))):
        club.dice.load(*faces)
        assert "= 3" in await club.ann("roll", dice=dice)


async def test_a_modifier_is_not_a_score_to_roll_under(club):
    await club.ann.enters()
    for command in ("roll", "odds"):
        assert "not the score" in await club.ann.refused(command, dice="d20 <= dex")
    club.dice.load(11)
    assert "Success" in await club.ann("roll", dice="d20 <= 10+DEX")
