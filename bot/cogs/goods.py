"""/item, /coins and /inventory."""

from typing import TypeAlias

from discord.app_commands import Group, Transform

from bot.cogs.plumbing.answer import reply
from bot.cogs.plumbing.client import Interaction, seat
from bot.cogs.plumbing.options import AnyHolder, Cog, Hinted, OwnCharacter, OwnHolder, command
from bot.play import coins, deeds, hints, items, party, trade
from bot.render import goods as render
from bot.render.receipts import receipt
from rules.actions import Order, Verb

Listed: TypeAlias = Transform[str, Hinted(hints.listed_gear)]
ForSale: TypeAlias = Transform[str, Hinted(hints.for_sale)]
Held: TypeAlias = Transform[str, Hinted(hints.held_item)]
Field: TypeAlias = Transform[str, Hinted(hints.item_field)]

ITEM = "Which item"
AMOUNT = "Such as 12gp 5sp, 1,200 gp or 3d6x10 sp"
TO_ME = "Who gets it: a character, stash or a container; your active character if left out"


class Goods(Cog):
    """Goods"""

    item = Group(name="item", description="Things that you carry")
    purse = Group(name="coins", description="Money")

    @command(holder="A character, stash or a container; your active character if left out")
    async def inventory(self, interaction: Interaction, holder: AnyHolder | None = None) -> None:
        """Show someone's items, coins and load."""
        await reply(interaction, render.inventory(*await party.inventory(seat(interaction), holder)))

    @command(
        item,
        name="Listed gear, or anything else",
        weight="Of one piece: 2, 1/3, 7 lb",
        to=TO_ME,
        notes="Anything worth remembering",
    )
    async def add(
        self,
        interaction: Interaction,
        name: Listed,
        quantity: int | None = None,
        weight: str | None = None,
        to: OwnHolder | None = None,
        notes: str | None = None,
    ) -> None:
        """Add an item, free of charge."""
        await reply(interaction, receipt(await items.add(seat(interaction), to, name, quantity, weight, notes)))

    @command(item, name=ITEM)
    async def remove(
        self, interaction: Interaction, name: Held, quantity: int | None = None, source: OwnHolder | None = None
    ) -> None:
        """Drop, lose or use up an item."""
        await reply(interaction, receipt(await items.remove(seat(interaction), source, name, quantity)))

    @command(item, name=ITEM)
    async def give(
        self,
        interaction: Interaction,
        name: Held,
        to: AnyHolder,
        quantity: int | None = None,
        source: OwnHolder | None = None,
    ) -> None:
        """Hand an item to someone, or to or from the stash."""
        await reply(interaction, receipt(await items.give(seat(interaction), source, to, name, quantity)))

    @command(
        item,
        name="Listed gear, or anything else if you give a price",
        quantity="How many pieces; one bundle if left out",
        price="For the lot; the list price if left out",
    )
    async def buy(
        self,
        interaction: Interaction,
        name: ForSale,
        quantity: int | None = None,
        price: str | None = None,
        character: OwnHolder | None = None,
    ) -> None:
        """Buy gear, making change."""
        await reply(interaction, receipt(await trade.buy(seat(interaction), character, name, quantity, price)))

    @command(item, name=ITEM, price="For the lot; half its value if left out")
    async def sell(
        self,
        interaction: Interaction,
        name: Held,
        quantity: int | None = None,
        price: str | None = None,
        character: OwnHolder | None = None,
    ) -> None:
        """Sell an item."""
        await reply(interaction, receipt(await trade.sell(seat(interaction), character, name, quantity, price)))

    @command(item, name=ITEM)
    async def use(self, interaction: Interaction, name: Held, character: OwnCharacter | None = None) -> None:
        """Light a torch, drink a potion, or spend a charge."""
        await reply(interaction, receipt(await deeds.perform(seat(interaction), character, Verb.USE, Order(name))))

    @command(item, name=ITEM)
    async def equip(self, interaction: Interaction, name: Held, character: OwnCharacter | None = None) -> None:
        """Wear or wield an item, or put it away again."""
        await reply(interaction, receipt(await deeds.perform(seat(interaction), character, Verb.EQUIP, Order(name))))

    @command(
        item, name=ITEM, field="Such as weight, value, charges, damage, armor, bonus or notes", value="For one piece"
    )
    async def edit(
        self, interaction: Interaction, name: Held, field: Field, value: str, character: OwnHolder | None = None
    ) -> None:
        """Change an item."""
        await reply(interaction, receipt(await items.edit(seat(interaction), character, name, field, value)))

    @command(purse, "add", amount=AMOUNT, to=TO_ME)
    async def add_coins(self, interaction: Interaction, amount: str, to: OwnHolder | None = None) -> None:
        """Add coins."""
        await reply(interaction, receipt(await coins.add(seat(interaction), to, amount)))

    @command(purse, amount=AMOUNT)
    async def spend(self, interaction: Interaction, amount: str, source: OwnHolder | None = None) -> None:
        """Spend coins, making change."""
        await reply(interaction, receipt(await coins.spend(seat(interaction), source, amount)))

    @command(purse, "give", amount=AMOUNT)
    async def give_coins(
        self, interaction: Interaction, amount: str, to: AnyHolder, source: OwnHolder | None = None
    ) -> None:
        """Hand coins to someone, or to or from the stash."""
        await reply(interaction, receipt(await coins.give(seat(interaction), source, to, amount)))
