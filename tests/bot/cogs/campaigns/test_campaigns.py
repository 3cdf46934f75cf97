from tests.support.club import Person


async def test_one_user_in_two_servers_and_two_campaigns(club):
    other = club.env.create_guild("Elsewhere")
    abroad = Person(club, other.add_member(club.ann.actor.user), other.create_text_channel("table"))
    await club.env.settle()
    side = club.guild.create_text_channel("side")
    await club.referee.at(side)("campaign start", name="Side", game="ODD")
    places = {"Home": club.ann, "Abroad": abroad, "Aside": club.ann.at(side)}
    for name, ann in places.items():
        await ann.enters(name)
    for name, ann in places.items():
        assert f"{name} takes 1" in await ann("damage", amount="1")
        assert await ann.autocomplete("sheet", "character") == [name]
    await abroad.refused("sheet", character="Home")


async def test_an_admin_is_referee_only_until_one_is_named(club):
    await club.ann.enters()
    await club.ann.refused("campaign referee", who=club.ann.actor)
    await club.referee("campaign referee", who=club.bob.actor)
    await club.referee.refused("call", ability="DEX")
    await club.bob("call", ability="DEX")
    assert "removed" in await club.referee("campaign referee", who=club.bob.actor)
    await club.bob.refused("call", ability="DEX")


async def test_a_role_can_be_referee(club):
    role = club.guild.create_role("Judges")
    await club.referee("campaign referee", who=role)
    await club.join("Judge", roles=[role])("campaign set", setting="target", value="12")
    await club.ann.refused("campaign set", setting="target", value="12")


async def test_who_may_switch_campaigns(club):
    await club.ann.refused("campaign start", name="Mine", game="odd")
    await club.referee("campaign start", name="Second", game="odd")
    await club.referee("campaign referee", who=club.ann.actor)
    await club.ann.refused("campaign use", name="Main")
    await club.ann.refused("campaign start", name="Mine", game="odd", everywhere=True)
    await club.ann.refused("campaign start", name="second", game="odd")
    await club.ann("campaign start", name="Mine", game="odd")
    await club.referee("campaign use", name="sec", everywhere=True)
    for channel in (club.channel, club.guild.create_text_channel("new")):
        assert (await club.bob.at(channel)("campaign show")).text.startswith("Second")


async def test_settings_change_saves(club):
    await club.ann.enters()
    await club.referee("campaign set", setting="classic", value="ON")
    assert "+ 1 level" in await club.ann("save", ability="DEX")
    assert "vs 18" in await club.ann("save", ability="DEX")
    assert "target default → 12" in await club.referee("campaign set", setting="target", value="12")
    assert "vs 12" in await club.ann("check", what="DEX")
    for setting, value in (("target", "0"), ("classic", "maybe"), ("burden", "on")):
        await club.referee.refused("campaign set", setting=setting, value=value)
