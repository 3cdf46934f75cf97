"""A share is worth the same, whatever coins the hoard is in."""

import random
from types import SimpleNamespace

import pytest

from bot.cogs.treasure.splitting import shares_of
from rules.equipment.money import COPPER, Purse


@pytest.mark.parametrize("previewed", [True, False])
async def test_a_hireling_gets_half_a_share_of_mixed_coins(club, previewed):
    await club.plays("oed")
    for person, name in ((club.ann, "Brenna"), (club.bob, "Osric"), (club.cy, "Tam")):
        await person("newchar", name=name, quick=True)
    await club.referee("ref npc", name="Pell", employer="Brenna")
    await club.referee("loot", things="4 gp, 30 sp")
    if previewed:
        split = await club.referee.press(await club.referee("party split"), "Confirm")
        split = split.then or split
    else:
        split = await club.referee("party split", amount="4 gp 30 sp", from_="party")
    assert "A share is 1 gp 10 sp.\n↳ worth 20 sp\nA hireling's is 10 sp.\nSome coins are changed" in split
    assert "Award 70 XP" in split.buttons


@pytest.mark.parametrize("main_coin", ["gp", "sp"])
def test_no_share_is_short_by_a_whole_coin_and_nothing_is_lost(main_coin):
    chance = random.Random(1)
    for _ in range(500):
        coins = Purse(*(chance.choice([0, chance.randrange(12), chance.randrange(3000)]) for _ in COPPER))
        halves = chance.choices([1, 2], k=chance.randint(1, 7))
        shares = shares_of(coins, [SimpleNamespace(hireling=half == 1) for half in halves], main_coin=main_coin)
        smallest = 1 if coins.cp else 10 if coins.sp else COPPER[main_coin]
        for half, (_, share) in zip(halves, shares.portions, strict=True):
            assert 0 <= coins.worth * half / sum(halves) - share.worth < smallest
        assert shares.odd.worth + sum(share.worth for _, share in shares.portions) == coins.worth
