import pytest


async def unposted(club, things):
    """Its text is kept for editing, so the database does change."""
    refusal = await club.referee.tries("loot", things=things)
    assert refusal.private
    assert not club.query("SELECT * FROM journal")
    return refusal


@pytest.mark.parametrize("typed", ["ring (secret: cursed)", "rope, cup (50 gp, Hidden: fake)", "axe [GM only: cursed]"])
async def test_a_secret_in_a_list_is_not_posted(club, typed):
    assert "Leave the secret out" in await club.referee.refused("item add", name=typed, to="stash")


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("ring (secret: cursed)", "ring"),
        ("ring (secret - cursed (-1, always)), 5 gp", "ring; 5 gp"),
        ("comb, engraved, d1 gems (secret: cursed)", "comb, engraved, d1 gems"),
        ("rope, cup (50 gp, Hidden: cursed), 1,200 gp", "rope, cup (50 gp), 1,200 gp"),
        ("20 gp\n- axe +1 [GM only: cursed, and it sings]\n- rope", "20 gp, axe +1, rope"),
        (
            "2 gems (secret: cursed) (1,000 gp each); rope, and a harp (secret: hums)",
            "2 gems (1000 gp each), rope, harp",
        ),
    ],
)
async def test_a_hoard_keeps_its_secrets_and_looks_like_any_other(club, typed, plain):
    usual = (await club.referee("loot", things=plain)).text
    await club.referee("undo")
    secrets = await club.referee("loot", things=typed)
    assert secrets.private
    assert "cursed" in secrets
    assert secrets.then.text.splitlines()[1:] == usual.splitlines()
    assert "cursed" in (await club.referee("inventory", holder="stash")).then
    for command in ("log", "party inventory"):
        assert "secret" not in await club.ann(command)
    assert "cursed" not in club.seen_by(club.ann)


@pytest.mark.parametrize(
    "typed",
    [
        "20 gp (secret: fake)",
        "rope and harp (secret: hums)",
        "mule (secret: a prince)",
        "comb (secret: bites), engraved",
    ],
)
async def test_a_secret_is_for_one_item(club, typed):
    assert "A secret is for one item" in await unposted(club, typed)


async def test_a_secret_goes_with_whoever_takes_its_thing_and_back_with_the_hoard(club):
    await club.ann("newchar", name="Pip", quick=True)
    await club.referee("item add", name="harp", to="stash")
    card = (await club.referee("loot", things="d1 harps (secret: sings)")).then
    await club.ann.choose(card, "harp")
    assert "sings" in await club.referee("sheet", character="Pip", private=True)
    await club.referee("undo", entry=str(club.query("SELECT id FROM journal WHERE summary LIKE '%finds%'")[0][0]))
    assert club.query("SELECT quantity FROM items WHERE facts LIKE '%harp%'") == [(1,)]
    assert not club.query("SELECT * FROM items WHERE facts LIKE '%sings%'")
    assert "sings" not in club.seen_by(club.ann)


async def test_a_note_may_speak_of_a_secret(club):
    assert "secret door" in await club.referee("loot", things="map (secret door in the crypt)")


async def test_a_thing_that_is_only_marked_secret_is_not_posted(club):
    assert "Players can read a list" in await unposted(club, "300 sp, dagger -1 (secret)")


async def test_a_hoards_secret_goes_with_it_though_the_stash_has_its_like(club):
    await club.ann("newchar", name="Pip", quick=True)
    await club.referee("item add", name="harp", to="stash")
    card = await club.referee("loot", things="harp")
    await club.referee("item edit", name="harp", field="secret", value="sings", character="stash", quantity=1)
    await club.ann.choose(card, "harp")
    assert "sings" in await club.referee("sheet", character="Pip", private=True)
    assert "sings" not in club.seen_by(club.ann)


@pytest.mark.parametrize(("answer", "secret"), [("Add it", "sings; bites"), ("Replace it", "bites")])
async def test_a_second_secret_asks_whether_it_replaces_the_first(club, answer, secret):
    await club.referee("item add", name="harp", to="stash")
    options = {"name": "harp", "field": "secret", "character": "stash"}
    await club.referee("item edit", value="sings", **options)
    asked = await club.referee.refused("item edit", value="bites", **options)
    assert f"→ {secret}" in (await club.referee.press(asked, answer)).then
    assert "bites" not in club.seen_by(club.ann)


@pytest.mark.parametrize(
    "things", ["potion, actually poison", "idol (really lead)", "amulet (they don't know it bites)"]
)
async def test_what_the_players_do_not_know_is_not_posted(club, things):
    assert "Players can read a list" in await unposted(club, things)


async def test_a_secret_finds_whoever_has_the_thing(club):
    await club.referee("newchar", name="Tam", quick=True)
    await club.referee("loot", things="harp")
    assert "Stash's harp" in await club.referee("item edit", name="harp", field="secret", value="sings")
    await club.referee("item add", name="harp")
    asked = await club.referee.refused("item edit", name="harp", field="secret", value="bites")
    assert asked.buttons == ["Stash", "Tam"]


async def test_a_curse_is_posted_only_once_the_referee_says_so(club):
    asked = await unposted(club, "50 gp, ring (cursed)")
    assert "cursed" not in club.seen_by(club.ann)
    await club.referee.press(asked, "Post it as it is")
    assert "ring (cursed)" in club.seen_by(club.ann)


async def test_a_referees_inventory_has_its_secrets_apart(club):
    await club.referee("loot", things="harp")
    await club.referee("item edit", name="harp", field="secret", value="sings")
    assert "harp: sings" in (await club.referee("inventory", holder="stash")).then
    assert (await club.ann("inventory", holder="stash")).then is None
    assert "sings" not in club.seen_by(club.ann)


async def test_a_refused_hoard_need_not_be_typed_again(club):
    refusal = await unposted(club, "20 gp, ring (secret)")
    assert "20 gp" in await club.referee.fill(refusal, "Edit the list", "20 gp, ring")
    assert not (await club.ann.refused("loot", things="ring (secret: cursed)")).buttons


async def test_the_secret_of_a_potion_outlasts_it_in_the_referees_log(club, referee):
    await club.ann("item add", name="murky potion")
    await referee("item edit", name="murky potion", field="secret", value="poison", character="Brenna")
    assert "poison" not in await club.ann("item use", name="murky")
    assert "Brenna uses murky potion, whose secret is: poison" in await referee("log")
    assert "poison" not in await club.ann("log")
    assert "Undone" in await club.ann("undo")
    assert "poison" not in await referee("item use", name="murky", character="Brenna")
    assert "poison" not in await club.ann("log", character="Brenna")
    assert "poison" not in club.seen_by(club.ann)


@pytest.mark.parametrize(("command", "verb"), [("item sell", "sells"), ("item remove", "loses")])
async def test_so_does_that_of_a_thing_that_is_sold_or_lost(club, referee, command, verb):
    await club.ann.choose((await referee("loot", things="ruby (50 gp, secret: glass)")).then, "ruby")
    await club.ann(command, name="ruby")
    assert f"Brenna {verb} ruby, whose secret is: glass" in await referee("log")
    assert "glass" not in await club.ann("log")
    assert "Undone" in await club.ann("undo")
    assert "glass" not in club.seen_by(club.ann)


async def test_a_split_reminds_the_referee_of_a_secret_that_it_sold(club, referee):
    await referee("loot", things="ruby (50 gp, secret: glass)")
    split = await referee.press(await referee("party split"), "Confirm")
    assert "Stash sells ruby, whose secret is: glass" in split.then
    assert "glass" not in club.seen_by(club.ann)


@pytest.mark.parametrize(
    "things", ["ring - secret: talks", "ring, secret: talks", "ring (secret talks)", "Secret: it talks\nring"]
)
async def test_a_secret_outside_its_brackets_is_not_posted(club, things):
    await unposted(club, things)


async def test_a_question_about_a_thing_keeps_its_secret(club):
    posted = await club.referee.press(await unposted(club, "sheild (secret: sings)"), "Shield")
    assert "Shield: sings" in posted.then
    assert "sings" not in club.seen_by(club.ann)


@pytest.mark.parametrize(("plain", "given", "keeps_it"), [(2, 1, True), (2, 2, True), (1, 1, False)])
async def test_plain_ones_are_given_first_but_for_a_lone_one_in_hand(club, party, plain, given, keeps_it):
    await club.ann("item add", name="dagger", quantity=plain)
    await club.ann("item equip", name="dagger")
    await club.ann.choose((await club.referee("loot", things="dagger (secret: bites)")).then, "Dagger")
    await club.ann("item give", name="dagger", quantity=given, to="Osric")
    assert ("bites" in await club.referee("sheet", character="Brenna", private=True)) == keeps_it
    assert "(equipped)" in await club.ann("inventory")


async def test_the_undo_of_a_hoard_is_the_same_with_a_secret(club, referee):
    plain = [await referee("loot", things="ring; 9 gp"), await referee("undo")][-1].text
    await referee("loot", things="ring (secret: cursed), 9 gp")
    asked = await referee("undo")
    undone = await referee.press(asked, asked.buttons[0])
    assert (undone.private, undone.text) == (False, plain)
    assert not (await referee.press(undone, "Redo")).private
    assert "cursed" in (await referee("inventory", holder="stash")).then
    assert "secret" not in club.seen_by(club.ann) + (await club.ann("log")).text
