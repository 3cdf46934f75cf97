import json

import discord
import pytest


@pytest.fixture
async def npc(club):
    await club.ann.enters()
    return await club.referee("ref npc", name="Innkeeper")


async def test_an_npc_is_unknown_to_players(club, npc):
    ann, referee = club.ann, club.referee
    assert npc.private
    for command, options in [
        ("char edit", {"field": "STR", "value": "3", "character": "Innkeeper"}),
        ("item add", {"name": "Vault key", "to": "Innkeeper"}),
        ("item give", {"name": "Vault key", "from": "Innkeeper", "to": "Brenna"}),
        ("undo", {}),
        ("sheet", {"character": "Innkeeper"}),
        ("inventory", {"holder": "Innkeeper"}),
        ("attack", {"character": "Innkeeper", "weapon": "unarmed"}),
        ("roll", {"dice": "d20+STR", "character": "Innkeeper"}),
    ]:
        assert (await referee(command, **options)).private, command
    call = await referee("call", ability="STR", vs="Innkeeper STR")
    assert (call.private, call.then.private, "vs someone's STR" in call.then) == (True, False, True)
    assert "vs 3" not in call.then
    assert "vs someone's STR" in await ann("save")
    asked = await referee("save", character="Brenna", vs="Innkeeper STR")
    assert "vs someone's STR" in await referee.press(asked, "DEX")
    assert "Did you mean" not in await ann.refused("sheet", character="Inkeeper")
    assert "no character called" in await ann.refused("sheet", character="innkeeper")
    for command, options in [("char list", {"player": referee.actor}), ("log", {}), ("rolls", {})]:
        await ann(command, **options)
    assert "Nobody has" in await ann("party inventory", find="vault")
    assert await ann.autocomplete("sheet", "character") == ["Brenna"]
    assert not await ann.autocomplete("party inventory", "find", "vault")
    assert "Innkeeper" not in club.seen_by(ann)


@pytest.mark.parametrize("how", ["button", "status", "player", "muster"])
async def test_an_npc_is_known_once_shown_mustered_or_handed_over(club, npc, how):
    if how == "button":
        shown = await club.referee.press(npc, "Show to the players")
    elif how == "muster":
        shown = await club.referee.choose(await club.referee("party muster"), "Brenna", "Innkeeper")
    else:
        value = "party" if how == "status" else club.ann.actor.mention
        shown = await club.referee("char edit", field=how, value=value, character="Innkeeper")
    assert not shown.private
    assert "Innkeeper" in await club.bob("sheet", character="Innk")
    assert not (await club.referee("undo")).private
    await club.bob.refused("sheet", character="Innk")


async def test_a_muster_that_leaves_an_npc_out_is_public_and_silent_about_them(club, npc):
    await club.bob.enters("Osric")
    assert not (await club.referee.choose(await club.referee("party muster"), "Brenna")).private
    assert "Innkeeper" not in club.seen_by(club.ann)


async def test_a_player_may_take_a_hidden_npcs_name(club, npc):
    await club.bob("newchar", name="innkeeper", quick=True)
    assert "Innkeeper (NPC 1)" in await club.referee("log")
    assert "NPC" not in await club.bob("log")


async def test_a_removed_referee_loses_their_npcs_and_their_open_lists(club, npc):
    referee = club.referee
    await referee("table save", name="Plots", entries="; ".join(f"plot {'x' * 90} {row}" for row in range(60)))
    listed = await referee("table list", name="Plots")
    await referee.press(listed, "Next ▶")
    await referee("campaign referee", who=club.bob.actor)
    assert "no longer" in await referee.press_refused(listed, "◀ Previous")
    await referee.refused("sheet", character="Innkeeper")
    await referee.press_refused(npc, "Show to the players")
    assert "Innkeeper" not in await referee("char list")
    assert "Innkeeper" not in await referee("log")


async def test_buttons_on_a_private_table_or_wandering_check_roll_in_private(club, dice):
    saved = await club.referee("table save", name="Plots", entries="a betrayal; another betrayal")
    drawn = await club.referee.press(saved, "Roll it")
    dice.load(1)
    checks = (await club.referee("ref time", minutes=15)).then
    assert (await club.referee.press(checks, "Reaction")).private
    await club.ann("rolls")
    assert "betrayal" not in club.seen_by(club.ann)
    await club.referee.press(drawn, "Reveal")
    assert "betrayal" in club.seen_by(club.ann)


async def test_a_referee_can_reveal_a_roll_that_was_for_referees(club):
    notice = (await club.ann("roll", dice="d1+776", secret="referee")).then
    opened = await club.referee.press(notice, "Open (referee)")
    assert "777" not in club.seen_by(club.bob)
    assert "777" in await club.referee.press(opened, "Reveal")
    own = await club.referee("roll", dice="d1+887", secret="referee")
    assert not (await club.referee.press(own, "Reveal")).private


async def test_the_public_half_is_a_plain_message_that_names_who_acted(club):
    await club.ann.enters()
    hidden = await club.referee("call", ability="DEX", hidden=True)
    assert not hidden.result.followups
    assert club.referee.actor.mention in hidden.then
    (posted,) = (request.json for request in club.env.http_requests if request.path.endswith("/messages"))
    assert posted["allowed_mentions"] == {"parse": [], "users": [club.ann.id]}
    shut = discord.PermissionOverwrite(send_messages=False)
    channel = club.guild.create_text_channel("shut", overwrites={club.env.bot.user: shut})
    assert (await club.referee.at(channel)("call", ability="DEX", hidden=True)).result.followups


async def test_an_npc_is_hidden_in_a_version_1_file_too_and_leaves_no_goods_behind(club, npc):
    await club.referee("item add", name="Vault key", to="Innkeeper")
    await club.referee("call", ability="2 in 6")
    data = json.loads(await (await club.referee("campaign export")).file.read())
    for record in (*data["characters"], *data["log"]):
        record.pop("hidden", None)
        record.pop("referees_only", None)
    await club.referee("campaign import", file=("old.json", json.dumps(data | {"version": 1, "name": "Old"}).encode()))
    assert await club.ann.autocomplete("sheet", "character") == ["Brenna"]
    assert "Which save?" in await club.ann("save"), "an imported call has no message, and waits for nobody"
    await club.ann("log")
    await club.referee.press(await club.referee("forget"), "Forget me")
    await club.ann("party inventory")
    assert not any(word in club.seen_by(club.ann) for word in ("Innkeeper", "Vault"))


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("item add", {"name": "flask", "to": "Brenna", "notes": "secret: Zqx"}),
        ("item add", {"name": "flask", "to": "Brenna", "notes": "Zqx, players don't know"}),
        ("char edit", {"field": "notes", "value": "+GM note: Zqx", "character": "Brenna"}),
        ("effect", {"name": "secretly Zqx", "character": "Brenna"}),
        ("call", {"ability": "WIS", "reason": "Zqx (secret)"}),
    ],
)
async def test_text_that_calls_itself_secret_is_posted_only_at_a_press(club, party, command, options):
    asked = await club.referee.refused(command, **options)
    assert "Zqx" not in club.seen_by(club.bob)
    await club.referee.press(asked, "Post it as it is")
    assert "Zqx" in club.seen_by(club.bob)


async def test_a_secret_that_is_typed_as_a_note_is_one_press_from_its_field(club, party):
    asked = await club.referee.refused("char edit", field="notes", value="+secret: Zqx", character="Brenna")
    await club.referee.press(asked, "Keep it secret")
    assert "Zqx" in await club.referee("sheet", character="Brenna", private=True)
    assert "Zqx" not in club.seen_by(club.bob)
