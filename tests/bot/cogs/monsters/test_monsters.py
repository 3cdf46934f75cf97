import json

from tests.support.files import exported, upload

CULTIST = "Cultist (HD 1, AC 7, dagger d4, ML 9)"


def spreadsheet(number, *more):
    rows = ["Name,HD,AC,Atk,Dmg", *(f"Beast {index},2,7,1,1d8" for index in range(number)), *more]
    return "beasts.csv", "\n".join(rows).encode()


async def test_a_monster_is_saved_shown_deleted_and_brought_back(club):
    referee = club.referee
    said = await referee("monster save", text=CULTIST)
    assert said.private
    assert "Cultist\nHD 1 · AC 12 (7 descending)\n1 × dagger: 1d4\n+1 to hit\n*Reminder, not enforced: ML 9*" in said
    assert (await referee("monster delete", name="cultists")).private
    assert "no monster called" in await referee.refused("monster list", name="cultist")
    assert (await referee("undo")).private
    assert "Cultist · HD 1" in await referee("monster list")


async def test_ones_own_stands_in_for_the_built_in(club):
    await club.plays("oed")
    assert "built in" in await club.referee.refused("monster delete", name="ogre")
    assert "In place of the built-in Ogre" in await club.referee("monster save", text="ogre AC 2")
    assert "HD 4+1 · AC 2" in await club.referee("monster list", name="ogre")
    assert "built-in one is back" in await club.referee("monster delete", name="ogre")
    assert "HD 4+1 · AC 5" in await club.referee("monster list", name="ogre")


async def test_players_learn_nothing(club):
    await club.referee("monster save", text=CULTIST)
    for command, options in (("save", {}), ("save", {"text": CULTIST}), ("list", {}), ("delete", {"name": "Cultist"})):
        assert "Only a referee" in await club.ann.refused(f"monster {command}", **options)
    assert await club.referee.autocomplete("monster list", "name", "cul") == ["Cultist"]
    assert not await club.ann.autocomplete("monster list", "name", "cul")
    assert "Cultist" not in await club.ann("log")


async def test_a_spreadsheet_is_previewed_and_confirmed_once(club):
    preview = await club.referee("monster save", file=spreadsheet(300, "Eel,,7,1,1d4"))
    assert "“Eel”: I need its hit dice" in preview
    assert not club.query("SELECT * FROM monsters")
    await club.restart()
    assert "Saved 300 monsters" in await club.referee.press(preview, "Confirm")
    assert "would make 1,001" in await club.referee.refused(
        "monster save", file=("more.csv", spreadsheet(701)[1].replace(b"Beast", b"Brute"))
    )
    await club.referee("undo")
    assert not club.query("SELECT * FROM monsters")


async def test_a_refused_form_can_be_mended(club):
    referee = club.referee
    form = await referee.actor.slash(referee.channel, "monster save")
    said = await referee._answer(referee.actor.submit_modal(form, {"text": "Cultist: HD 1"}))
    assert "I need its armor class" in said
    assert "Saved 1 monster" in await referee.fill(said, "Mend it", CULTIST)


async def test_scores_alone_are_for_project_odd(club):
    ape = "Brass Ape: STR 17, DEX 12, INT 4, WIL 8, Armour 2, fists d8"
    await club.plays("oed")
    assert "needs hit dice" in await club.referee.refused("monster save", text=ape)
    await club.plays("project-odd")
    assert "Defence 14 (Armour 2)" in await club.referee("monster save", text=ape)


async def test_monsters_go_with_the_campaigns_file(club):
    await club.referee("monster save", text=CULTIST)
    file = json.loads(await exported(club.referee, "campaign export"))
    twice = file | {"name": "Twice", "monsters": [*file["monsters"], file["monsters"][0] | {"name": "Cultists"}]}
    assert "twice" in await club.referee.refused("campaign import", file=upload(twice))
    await club.referee("monster delete", name="Cultist")
    asked = await club.referee("campaign import", file=upload(file))
    await club.referee.press(asked, next(label for label in asked.buttons if label.startswith("Replace")))
    assert "1 × dagger: 1d4" in await club.referee("monster list", name="Cultist")
