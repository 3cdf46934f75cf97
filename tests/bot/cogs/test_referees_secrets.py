"""A secret on an item or a character."""

import json

import pytest


@pytest.fixture
async def ann(club):
    await club.ann.enters()
    await club.bob.enters("Osric")
    await club.ann("item add", name="Dagger", quantity=3)
    return club.ann


async def curse(club):
    question = await club.referee.tries("item edit", name="dagger", field="secret", value="cursed", character="Brenna")
    answer = await club.referee.press(question, "Just one")
    return answer.then or answer


async def bite(club):
    return await club.referee("char edit", field="secret", value="werewolf", character="Brenna")


async def export(person, **options):
    return await (await person("char export", **options)).file.read()


async def opened(person, holder):
    return (await person.choose(await person("party inventory"), holder)).then


async def all_that_she_can_see(ann):
    views = [await ann("sheet", private=True), await ann("inventory"), await opened(ann, "Brenna")]
    views += [await ann("party inventory"), await ann("party inventory", find="dagger"), await ann("log")]
    views += [await ann.tries("attack"), await ann("char delete", character="Brenna")]
    return [
        [(view.text, view.components) for view in views],
        await ann.autocomplete("item give", "name"),
        json.loads(await export(ann))["character"],
    ]


async def test_nothing_that_a_player_sees_changes(club, ann):
    club.dice.load(*[1] * 8)
    before = await all_that_she_can_see(ann)
    assert (await curse(club)).private
    assert (await bite(club)).private
    undone = await club.referee("undo")
    assert undone.private
    assert (await club.referee.press(undone, "Redo")).private
    assert await all_that_she_can_see(ann) == before
    assert "secret" not in club.seen_by(ann).lower().replace("it holds any secrets", "")


@pytest.mark.parametrize("game", ["odd", "project-odd", "oed"])
async def test_a_secret_on_all_that_is_held_changes_no_answer(club, game):
    async def answers():
        club.dice.load(*[3] * 12)
        views = [await club.ann(command) for command in ("sheet", "inventory", "party inventory", "party show")]
        panel = await club.ann.press(views[0], "Play")
        views += [panel, await club.ann.press(panel, "Equip"), await club.ann.tries("item buy")]
        return [(view.text, view.components) for view in views], await club.ann.autocomplete("item use", "name")

    await club.plays(game)
    await club.ann("newchar", name="Brenna", scores="9 9 9 9" if game == "project-odd" else "9 9 9 9 9 9", quick=True)
    names = ["Battle Axe", "Shield", "Torch", "Ration", "Potion of Healing", "Gem", "Sword +1"]
    await club.ann("item add", name=", ".join(names))
    await club.ann("item equip", name="Battle Axe")
    before = await answers()
    for name in names:
        await club.referee("item edit", name=name, field="secret", value="cursed", character="Brenna")
    assert await answers() == before


async def test_only_a_referee_keeps_or_reveals_one(club, ann):
    assert "Only a referee" in await ann.refused("char edit", field="secret", value="none")
    assert "Only a referee" in await ann.refused("item edit", name="dagger", field="secret", value="x")
    assert "secret" not in await ann.autocomplete("item edit", "field", "sec")
    await curse(club)
    assert "cursed" not in await club.referee("inventory", holder="Brenna")
    assert "cursed" not in await club.referee("sheet", character="Brenna")


async def test_revealing_tells_the_table_and_makes_a_note(club, ann):
    answer = await curse(club)
    await bite(club)
    revealed = await club.referee.press(answer, "Reveal")
    assert (revealed.private, "cursed" in revealed) == (False, True)
    await club.referee.press_refused(answer, "Reveal")
    assert await ann.autocomplete("item give", "name") == ["Dagger, throwable", "Dagger, throwable; cursed"]
    await club.referee.press(await club.referee("sheet", character="Brenna", private=True), "Reveal: Brenna")
    assert "Notes werewolf" in await ann("sheet")


async def test_it_outlasts_an_edit_and_travels_with_the_item(club, ann):
    await curse(club)
    await ann("item edit", name="dagger", field="name", value="Knife", quantity=3)
    await ann("item equip", name="knife")
    await ann("item give", name="knife", quantity=3, to="Osric")
    assert "Knife, 1 of 3: cursed" in await opened(club.referee, "Osric")
    await club.referee("item edit", name="knife", field="secret", value="none", character="Osric")
    assert "cursed" not in await opened(club.referee, "Osric")


async def test_a_players_import_neither_shows_nor_wipes_it(club, ann):
    await curse(club)
    await bite(club)
    question = await ann("char import", file=("brenna.json", await export(ann)))
    assert "holds the same" in question
    assert "secret" not in question
    await ann.press(question, "Replace")
    theirs = await export(club.referee, character="Brenna")
    assert all(secret in theirs for secret in (b"cursed", b"werewolf"))


@pytest.mark.parametrize(
    ("command", "options", "holder", "keeper"),
    [
        ("item add", {"name": "Mace"}, "Brenna", None),
        ("item give", {"name": "Wand", "to": "Osric"}, "Osric", "Brenna"),
        ("item equip", {"name": "Wand"}, "Brenna", "Brenna"),
        ("item use", {"name": "Wand"}, "Brenna", "Brenna"),
        ("item edit", {"name": "Wand", "field": "name", "value": "Mace"}, "Brenna", "Brenna"),
    ],
)
async def test_a_later_secret_stops_no_undo_and_follows_its_piece(club, ann, command, options, holder, keeper):
    async def who_has_it():
        sheets = {name: await club.referee("sheet", character=name, private=True) for name in ("Brenna", "Osric")}
        return next((name for name, sheet in sheets.items() if "cursed" in sheet), None)

    await ann("item add", name="Wand (3 charges)")
    await ann(command, **options)
    without_a_secret = (await ann("undo")).text
    await ann(command, **options)
    name = "Mace" if "Mace" in options.values() else "Wand"
    await club.referee("item edit", name=name, field="secret", value="cursed", character=holder)
    undone = await ann("undo")
    assert undone.text == without_a_secret
    assert await who_has_it() == keeper
    await ann.press(undone, "Redo")
    assert await who_has_it() == holder
