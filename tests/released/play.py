"""A campaign with something in every table."""

GUILD = 4242 << 22
HERO = "Æthelflæd O'Neil"
OWN_WAYS = {
    "odd": [("spell learn", {"spell": "Bless"}), ("levelup", {})],
    "project-odd": [("spell arcanum", {"name": "Ring", "power": 9, "spells": "Sleep, Zap 3"})],
    "oed": [
        ("char edit", {"field": "alignment", "value": "Chaotic"}),
        ("char edit", {"field": "fighter level", "value": "4"}),
        ("char edit", {"field": "wizard level", "value": "4"}),
        ("char edit", {"field": "feats", "value": "Berserking"}),
        ("coins add", {"amount": "100"}),
        ("spell craft", {"spell": "Healing"}),
        ("spell learn", {"spell": "Web"}),
    ],
}


async def lived_in(club, game):
    ann, referee = club.ann, club.referee
    await referee("campaign start", name="Tales", game=game, everywhere=True)
    await ann("newchar", name=HERO, quick=True, **({"race": "Elf", "class": "Fighter"} if game == "oed" else {}))
    await club.bob("newchar", quick=True)
    await club.cy("newchar")
    for command, options in [
        *OWN_WAYS[game],
        ("macro save", {"name": "sword", "dice": "d8+STR"}),
        ("roll", {"dice": "sword"}),
        ("roll", {"dice": "d20", "secret": "referee"}),
        ("damage", {"amount": "1"}),
        ("char edit", {"field": "notes", "value": "Owes 5 gp 🗡"}),
        ("char edit", {"field": "portrait", "value": "https://example.com/a.png"}),
        ("item add", {"name": "Wand", "notes": "of frost"}),
        ("item edit", {"name": "Wand", "field": "charges", "value": "0"}),
        ("item add", {"name": "Torch"}),
        ("item use", {"name": "Torch"}),
        ("item add", {"name": "Mule"}),
        ("item add", {"name": "Rope", "to": "Mule"}),
        ("coins add", {"amount": "1gp 20sp 3cp", "to": "stash"}),
    ]:
        await ann(command, **options)
    await referee("table save", name="wandering", entries="1-2 2d6 goblins; 3 an ogre")
    await referee("ref npc", employer=HERO)
    await referee("ref npc", name="The Stranger")
    await ann.press(await referee("call", ability="DEX", damage="1", half=True), "Roll")
    await referee("ref time", minutes=5)
    await referee("call", ability="STR, DEX", damage="0, 1 STR", effect="dazed, 1 hour")
    await referee("monster save", text="Cultist (HD 1, AC 7, dagger d4)")
    await referee("fight", foes="2 cultists, ogre")
    await referee("effect", name="slowed, 3 rounds, -2 attacks", character=f"ogre, {HERO}")
    await ann("attack", vs="ogre")
    await referee("campaign set", setting="target", value="13")
    await ann("item give", name="Wand", to="stash")
