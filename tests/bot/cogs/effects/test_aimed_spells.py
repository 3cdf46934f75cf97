"""A spell's typed target, and Make it last."""

import pytest

from tests.support.fights import begin


@pytest.fixture
async def ilse(club):
    await club.plays("oed")
    await club.bob("newchar", name="Osric", quick=True)
    await club.ann("newchar", name="Ilse", class_="wizard", race="human", scores="9 16 10 10 10 9", quick=True)
    await club.ann("char edit", field="memorized", value="Sleep")
    await begin(club)
    return club.ann


@pytest.mark.parametrize(
    ("aim", "bearer"),
    [
        ("on the ogre", "Ogre"),
        ("at goblins", "Goblin × 2"),
        ("on goblin 2", "Goblin 2"),
        ("on osric", "Osric"),
        ("on everyone", "The party"),
        ("on me", "Ilse"),
        ("on goblin 1 and the ogre", "Goblin 1 and Ogre"),
    ],
)
async def test_it_lasts_on_its_target(club, ilse, aim, bearer):
    cast = await ilse("spell cast", spell=f"sleep {aim}")
    offer = await club.referee.press(
        cast, "Make it last (referee)" if "Goblin" in bearer or "Ogre" in bearer else "Make it last"
    )
    assert f"Sleep on {bearer}\n" in offer
    named = {"Goblin × 2": "Goblin 1 and Goblin 2", "The party": "Osric and Ilse"}.get(bearer, bearer)
    assert f"{named}: Sleep" in (await club.referee.press(offer, "This fight")).then


@pytest.mark.parametrize("typed", ["sleep", "sleep on the guard dog"])
async def test_a_target_that_is_not_known_is_asked_for(club, ilse, typed):
    offer = await club.referee.press(await ilse("spell cast", spell=typed), "Make it last")
    assert not offer.buttons
    offer = await club.referee.choose(offer, "Ogre")
    assert "Ogre: Sleep" in (await club.referee.press(offer, "This fight")).then


async def test_a_spell_at_a_foe_is_not_offered_for_its_caster(ilse):
    offer = await ilse.press(await ilse("spell cast", spell="sleep on ogre"), "Make it last (referee)")
    assert "a referee presses" in offer
    assert not offer.buttons


async def test_a_count_of_foes_asks_which(club, ilse):
    asked = await club.referee.refused("effect", name="asleep", character="1 goblin")
    assert "Goblin 1: asleep" in (await club.referee.press(asked, "Goblin 1")).then
    assert "Goblin 1 and Goblin 2: held" in await club.referee("effect", name="held", character="2 goblins")
    assert "more than are standing" in await club.referee.refused("effect", name="held", character="3 goblins")


@pytest.mark.parametrize("typed", ["-poisoned", "− poisoned", "poison cured"])
async def test_other_ways_to_end_an_effect(ilse, typed):
    await ilse("effect", name="poisoned, 1 hour, -2 saves")
    assert "An end to poisoned" in await ilse("effect", name=typed)
    await ilse.refused("effect", name=typed)


@pytest.mark.parametrize(("typed", "cause"), [("lame, -2 dex saves", "every save"), ("shield, AC 2", "+2 armor")])
async def test_a_bonus_that_an_effect_cannot_give_is_named(ilse, typed, cause):
    assert cause in await ilse.refused("effect", name=typed)


async def test_a_refused_form_says_what_to_type_and_keeps_its_text(club, ilse):
    offer = await ilse.press(await ilse("spell cast", spell="sleep on me"), "Make it last")
    label = "Another span, or a bonus"
    assert "AC 2 better: type “+2 armor”" in await ilse.fill(offer, label, "1 hour, -2 AC")
    assert "1 hour, -2 AC" in str((await ilse.actor.click(offer.message, label=label)).modal)


async def test_a_rate_is_no_span(ilse):
    assert "bleeding 1 hp per round\nLasts: until ended" in await ilse("effect", name="bleeding 1 hp a round")
    assert "Lasts: 5 days" in await ilse("effect", name="rotting d4 damage a day", lasts="5 days")


async def test_a_scrolls_spell_is_offered_from_the_scroll(club):
    await club.ann.enters()
    await club.ann("item add", name="scroll of web")
    asked = await club.ann.refused("spell cast", spell="web")
    assert "uses scroll of web" in (await club.ann.press(asked, "Use scroll of web")).then
    assert "throws none" in await club.ann.refused("spell cast", spell="cure on Brenna d6+1")


async def test_the_board_says_who_makes_a_sleep_count_and_follows_its_undo(club, ilse):
    board = await club.referee("fight")
    await ilse("spell cast", spell="sleep on ogre")
    assert "the referee presses Make it last" in board
    await ilse("undo")
    assert "Sleep" not in board
