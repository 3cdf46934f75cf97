"""/item, /coins, /inventory and /party container."""

from dataclasses import replace
from typing import ClassVar, TypeAlias

from discord.app_commands import Transform

from bot.cogs.inventory import actions, autocomplete, coins, containers, editing, trade, using, views
from bot.cogs.secrets.views import edited
from bot.core import game_actions
from bot.interactions.autocomplete import AnyCharacter, AnyHolder, Autocompleted, OwnCharacter, OwnHolder
from bot.interactions.client import Interaction, caller_of
from bot.interactions.commands import Category, Cog, command
from bot.interactions.responding import reply, update
from bot.interactions.routing import on, picked
from bot.replies.receipts import receipt
from rules.engine.actions import Equip
from rules.refusal import Refusal

Listed: TypeAlias = Transform[str, Autocompleted(autocomplete.listed_gear)]
ForSale: TypeAlias = Transform[str, Autocompleted(autocomplete.for_sale)]
Held: TypeAlias = Transform[str, Autocompleted(autocomplete.held_item)]
Field: TypeAlias = Transform[str, Autocompleted(autocomplete.item_field)]
Value: TypeAlias = Transform[str, Autocompleted(autocomplete.item_value)]

ITEM = "Which item"
ITEMS = "An item, a list such as 2 torches, rope, or all"
AMOUNT = "Such as 12gp 5sp, 1,200 gp or 3d6x10 sp"
TO_ME = "Who gets it: a character, stash or a container; your active character if left out"


class InventoryCog(Cog):
    """Items, coins and containers."""

    category = Category.GOODS
    groups: ClassVar = {"item": "Things that you carry", "coins": "Money"}

    @command(
        "inventory",
        example="holder:stash",
        keywords="gear equipment encumbrance",
        holder="A character, stash or a container; your active character if left out",
    )
    async def inventory(self, interaction: Interaction, holder: AnyHolder | None = None) -> None:
        """Show someone's items, coins and load."""
        await reply(interaction, views.inventory(*await actions.look(caller_of(interaction), holder)))

    @command(
        "item add",
        example="name:rope, 6 torches",
        name="Anything, or a list: plate, 6 torches, gem (50 gp), 20 sp",
        weight="Of one piece: 2, 1/3, 7 lb",
        to=TO_ME,
        notes="Anything worth remembering",
        value="Of one piece, such as 50 gp",
    )
    async def add(
        self,
        interaction: Interaction,
        name: Listed,
        quantity: int | None = None,
        weight: str | None = None,
        to: OwnHolder | None = None,
        notes: str | None = None,
        value: str | None = None,
    ) -> None:
        """Add items, free of charge."""
        result = await actions.add(
            caller_of(interaction), to, name=name, quantity=quantity, weight=weight, notes=notes, value=value
        )
        await reply(interaction, receipt(result))

    @command("item remove", example="name:2 torches", name=ITEMS)
    async def remove(
        self, interaction: Interaction, name: Held, quantity: int | None = None, source: OwnHolder | None = None
    ) -> None:
        """Drop, lose or use up items."""
        await reply(
            interaction, receipt(await actions.remove(caller_of(interaction), source, name=name, quantity=quantity))
        )

    @command("item give", example="name:rope to:Osric", name=ITEMS)
    async def give(
        self,
        interaction: Interaction,
        name: Held,
        to: AnyHolder,
        quantity: int | None = None,
        source: OwnHolder | None = None,
    ) -> None:
        """Hand items to someone, or to or from the stash."""
        await reply(
            interaction,
            receipt(await actions.give(caller_of(interaction), source, to=to, name=name, quantity=quantity)),
        )

    @command(
        "item buy",
        example="name:lute price:5 sp",
        keywords="shop",
        if_bare="To buy by name, pick the option name.",
        name="Listed gear or a list, or anything if you give a price; the shop opens if left out",
        quantity="How many pieces; one bundle if left out",
        price="For the lot; the list price if left out",
    )
    async def buy(
        self,
        interaction: Interaction,
        name: ForSale | None = None,
        quantity: int | None = None,
        price: str | None = None,
        character: OwnHolder | None = None,
    ) -> None:
        """Buy gear, making change, or open the shop."""
        if name is None:
            if quantity is not None or price:
                raise Refusal("Say what to buy, in the option name. Without a quantity or a price, the shop opens.")
            await reply(interaction, views.shop(*await trade.browse(caller_of(interaction), character)))
            return
        await reply(
            interaction,
            receipt(await trade.buy(caller_of(interaction), character, name=name, quantity=quantity, price=price)),
        )

    @command(
        "item sell",
        example="name:lute price:3 sp",
        name=ITEMS,
        price="For the lot; if left out, treasure fetches its value and gear half",
    )
    async def sell(
        self,
        interaction: Interaction,
        name: Held,
        quantity: int | None = None,
        price: str | None = None,
        character: OwnHolder | None = None,
    ) -> None:
        """Sell items, or a container."""
        await reply(
            interaction,
            receipt(await trade.sell(caller_of(interaction), character, name=name, quantity=quantity, price=price)),
        )

    @command("item use", example="name:torch", name=ITEM, on="Who it is used on, if not its bearer")
    async def use(
        self,
        interaction: Interaction,
        name: Held,
        character: OwnCharacter | None = None,
        on: AnyCharacter | None = None,
    ) -> None:
        """Light a torch, drink a potion, or spend a charge."""
        await reply(interaction, receipt(await using.use(caller_of(interaction), character, name=name, on=on)))

    @command("item equip", example="name:dagger", name="The item, or a list: plate, shield, sword")
    async def equip(self, interaction: Interaction, name: Held, character: OwnCharacter | None = None) -> None:
        """Wear or wield an item, or put it away again."""
        await reply(interaction, receipt(await game_actions.perform(caller_of(interaction), character, Equip(name))))

    @command(
        "item edit",
        example="name:dagger field:bonus value:1",
        keywords="secret cursed",
        name=ITEM,
        field="Such as value, charges, bonus, notes, base (what it counts as) or traits",
        value="For one piece",
        quantity="How many pieces change; it asks if that matters",
    )
    async def edit(
        self,
        interaction: Interaction,
        name: Held,
        field: Field,
        value: Value,
        character: OwnHolder | None = None,
        quantity: int | None = None,
    ) -> None:
        """Change an item."""
        result = await editing.edit(
            caller_of(interaction), character, name=name, field=field, value=value, quantity=quantity
        )
        await reply(interaction, edited(result))

    @command("coins add", example="amount:3d6x10 sp", keywords="money gold silver", amount=AMOUNT, to=TO_ME)
    async def add_coins(self, interaction: Interaction, amount: str, to: OwnHolder | None = None) -> None:
        """Add coins."""
        await reply(interaction, receipt(await coins.add(caller_of(interaction), to, amount)))

    @command("coins spend", example="amount:5 sp", keywords="money gold silver pay", amount=AMOUNT)
    async def spend(self, interaction: Interaction, amount: str, source: OwnHolder | None = None) -> None:
        """Spend coins, making change."""
        await reply(interaction, receipt(await coins.spend(caller_of(interaction), source, amount)))

    @command("coins give", example="amount:10 sp to:Osric", amount=AMOUNT)
    async def give_coins(
        self, interaction: Interaction, amount: str, to: AnyHolder, source: OwnHolder | None = None
    ) -> None:
        """Hand coins to someone, or to or from the stash."""
        await reply(interaction, receipt(await coins.give(caller_of(interaction), source, to=to, amount=amount)))

    @command(
        "party container",
        example="name:Chest",
        category=Category.PARTY,
        name="Such as Mule, Cart or Chest",
        capacity="What it can carry: 20 stone, 300 lb",
        remove="Take it away",
        rename="Its new name",
        empty_to="Who gets all that it holds: a character, stash or a container",
    )
    async def container(
        self,
        interaction: Interaction,
        name: str,
        capacity: str | None = None,
        remove: bool = False,
        rename: str | None = None,
        empty_to: AnyHolder | None = None,
    ) -> None:
        """Add a mule, cart or chest, or rename, empty or remove one."""
        if remove and (capacity or rename):
            raise Refusal("That both removes it and changes it. Give only one of them.")
        caller = caller_of(interaction)
        if remove:
            result = await containers.remove(caller, name, empty_to)
        elif rename or empty_to:
            result = await containers.change(caller, name, rename=rename, capacity=capacity, empty_to=empty_to)
        else:
            result = await containers.put(caller, name, capacity)
        await reply(interaction, receipt(result))


@on(views.Component.OPEN)
async def open_shop(interaction: Interaction, buyer_id: int) -> None:
    await reply(interaction, views.shop(*await trade.browse(caller_of(interaction), buyer_id)))


@on(views.Component.BUY)
async def buy_picked(interaction: Interaction, buyer_id: int, _shelf: int) -> None:
    caller = caller_of(interaction)
    try:
        result = await trade.buy_bundles(caller, buyer_id, picked(interaction))
    except Refusal:  # the menu is reset all the same, or the picks would stay ticked
        await update(interaction, views.shop(*await trade.browse(caller, buyer_id)))
        raise
    shop = views.shop(*await trade.browse(caller, buyer_id))
    await update(interaction, replace(shop, then=views.bought(result)))
