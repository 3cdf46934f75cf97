"""Starting points that several features' tests share."""

from tests.support.club import Person


async def three_oed_fighters(club):
    """Osric, Tam and Ann's Brenna, who has 30 gp."""
    await club.plays("oed")
    for person, name in ((club.bob, "Osric"), (club.cy, "Tam"), (club.ann, "Brenna")):
        await person.enters(name, 8, scores="12 10 10 10 10 10", class_="Fighter")
    await club.ann("coins add", amount="30gp")


async def abroad(club, person):
    """The same user, in a new server that they own."""
    guild = club.env.create_guild("Elsewhere", owner=person.actor.user)
    channel = guild.create_text_channel("table")
    await club.env.settle()
    return Person(club, guild.add_member(person.actor.user), channel)
