import pytest


@pytest.fixture
async def ann(club):
    await club.ann.enters("Brenna the Bold")
    return club.ann


async def test_a_new_character_is_active_until_another_is_chosen(ann):
    await ann.enters("Æthelflæd O'Neil")
    assert "Æthelflæd" in await ann("sheet")
    await ann("char use", character="brenna")
    assert "Brenna the Bold · Level 1 Human Fighter · HP 10/10 · active" in await ann("char list")
    await ann("item add", name="Rope")
    assert "to Æthelflæd O'Neil" in await ann("item give", name="rope", to=" aethelflaed o’neil")
    assert await ann.autocomplete("sheet", "character", "neil") == ["Æthelflæd O'Neil"]


@pytest.mark.parametrize(
    ("field", "value", "shown"),
    [
        ("STR", "12", "STR 16 → 12"),
        ("strength", "-1d4", "STR 16 → 13"),
        ("STR", "-99", "STR 16 → 0"),
        ("dex", "+3", "AC 11 → 12"),
        ("hp", "4", "HP 10/10 → 4/10"),
        ("Max HP", "20", "HP 10/10 → 20/20"),
        ("level", "2", "HP 10/10 → 13/13"),
        ("xp", "+1,200", "XP 0 → 1,200"),
        ("attack bonus", "=-1", "attack bonus 0 → -1"),
        ("name", "Bren", "name Brenna the Bold → Bren"),
        ("notes", "Owes 5 gp", "notes none → Owes 5 gp"),
        ("gender", "woman", "gender none → woman"),
        ("status", "away", "status party → away"),
        ("race", "elf", "primaries STR, DEX, CHA → STR, DEX"),
    ],
)
async def test_an_edit_shows_before_and_after(ann, dice, field, value, shown):
    dice.load(3)
    assert shown in await ann("char edit", field=field, value=value)


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("luck", "3"),
        ("STR", "lots"),
        ("xp", "-5"),
        ("level", "0"),
        ("level", "101"),
        ("status", "asleep"),
        ("portrait", "javascript:x"),
        ("notes", "x" * 1001),
        ("player", "Bob"),
        ("primaries", "STR"),
        ("gender", "x" * 81),
    ],
)
async def test_a_bad_edit(ann, field, value):
    await ann.refused("char edit", field=field, value=value)


async def test_a_character_can_change_hands(club, ann):
    await ann("char edit", field="player", value=club.bob.actor.mention)
    assert "Brenna" in await club.bob("sheet")
    await ann.refused("damage", amount="1", character="Brenna")


async def test_deleting_needs_the_whole_name_and_asks_first(ann):
    assert "whole name" in await ann.refused("char delete", character="Brenna")
    await ann.press(await ann("char delete", character="brenna the bold"), "Cancel")
    stale, question = [await ann("char delete", character="Brenna the Bold") for _ in range(2)]
    assert "deleted" in await ann.press(question, "Delete")
    await ann.enters("Brenna the Bold")
    await ann.press_refused(stale, "Delete")


async def test_lists_are_added_to_and_taken_from(ann):
    assert "Common → Common, Orcish, Elvish" in await ann("char edit", field="languages", value="+Orcish, Elvish")
    assert "→ Common, Elvish, Giant" in await ann("char edit", field="languages", value="-orc, +Giant")


async def test_a_character_who_has_changed_since_is_asked_about_again(club):
    await club.ann.enters()
    question = await club.ann("char delete", character="Brenna")
    await club.ann("coins add", amount="500")
    assert "500 gp" in await club.ann.press(question, "Delete")
    assert "is deleted" in await club.ann.press(question, "Delete")


@pytest.mark.parametrize(
    "link",
    ["https://foo.123/x", "https://-a.com/x", "https://a.com:99999/x", "https://a.com/%zz", "https://a.b/x"],
)
async def test_a_portrait_that_discord_may_refuse_is_neither_taken_nor_sent(club, link):
    await club.ann.enters()
    await club.ann.refused("char edit", field="portrait", value=link)
    club.query("UPDATE characters SET portrait = ?", link)
    assert not (await club.ann("sheet")).message.embeds[0].thumbnail.url


async def test_the_sheet_has_a_bar_scores_in_columns_and_gear_by_category(ann):
    await ann("damage", amount="3")
    await ann("item add", name="dagger, gem worth 50 gp")
    sheet = await ann("sheet")
    assert "HP 7/10 ▰▰▰▰▰▰▰▱▱▱" in sheet
    assert len({len(line) for line in sheet.raw.splitlines() if line.startswith("`")}) == 1
    assert "*Weapons*\n• Dagger\n*Treasure*\n• gem\n*↳ " in sheet
    assert "worth 50 gp" in sheet


async def test_the_sheet_says_what_is_due(club):
    await club.plays("oed")
    await club.ann("newchar", name="Mage", scores="10 18 10 10 10 10", class_="Wizard", quick=True)
    await club.referee("party xp", amount="3000")
    await club.ann("damage", amount="99")
    sheet = await club.ann("sheet")
    assert sheet.text.count("save at 0 HP") == 1
    assert "Due a rise to Wizard 2" in sheet
