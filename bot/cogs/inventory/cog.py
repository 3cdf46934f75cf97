"""/item, /coins, /inventory and /party container."""

from typing import ClassVar, TypeAlias

from discord.app_commands import Transform

from bot.cogs.inventory import actions, autocomplete, coins, containers, editing, trade, using, views
from bot.cogs.secrets.views import edited
from bot.core import game_actions
from bot.interactions.autocomplete import AnyCharacter, AnyHolder, Autocompleted, OwnCharacter, OwnHolder
from bot.interactions.client import Interaction, caller_of
from bot.interactions.commands import Category, Cog, command
from bot.interactions.responding import reply
from bot.replies.receipts import receipt
from rules.engine.actions import Equip
from rules.refusal import Refusal

Listed: TypeAlias = Transform[str, Autocompleted(autocomplete.listed_gear)]
ForSale: TypeAlias = Transform[str, Autocompleted(autocomplete.for_sale)]
Held: TypeAlias = Transform[str, Autocompleted(autocomplete.held_item)]
Field: TypeAlias = Transform[str, Autocompleted(autocomplete.item_field)]
Value: TypeAlias = Transform[str, Autocompleted(autocomplete.item_value)]

ITEM = "Which item"
AMOUNT = "Such as 12gp 5sp, 1,200 gp or 3d6x10 sp"
TO_ME = "Who gets it: a character, stash or a container; your active character if left out"


class InventoryCog(Cog):
    """Items, coins and containers."""

    category = Category.GOODS
    groups: ClassVar = {"item": "Things that you carry", "coins": "Money"}

    @command("inventory", holder="A character, stash or a container; your active character if left out")
    async def inventory(self, interaction: Interaction, holder: AnyHolder | None = None) -> None:
        """Show someone's items, coins and load."""
        await reply(interaction, views.inventory(*await actions.look(caller_of(interaction), holder)))

    @command(
        "item add",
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
        await reply(
            interaction,
            receipt(
                await actions.add(caller_of(interaction), to, name=name, quantity=quantity, weight=weight, notes=notes)
            ),
        )

    @command("item remove", name=ITEM)
    async def remove(
        self, interaction: Interaction, name: Held, quantity: int | None = None, source: OwnHolder | None = None
    ) -> None:
        """Drop, lose or use up an item."""
        await reply(
            interaction, receipt(await actions.remove(caller_of(interaction), source, name=name, quantity=quantity))
        )

    @command("item give", name=ITEM)
    async def give(
        self,
        interaction: Interaction,
        name: Held,
        to: AnyHolder,
        quantity: int | None = None,
        source: OwnHolder | None = None,
    ) -> None:
        """Hand an item to someone, or to or from the stash."""
        await reply(
            interaction,
            receipt(await actions.give(caller_of(interaction), source, to=to, name=name, quantity=quantity)),
        )

    @command(
        "item buy",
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
        await reply(
            interaction,
            receipt(await trade.buy(caller_of(interaction), character, name=name, quantity=quantity, price=price)),
        )

    @command("item sell", name=ITEM, price="For the lot; half its value if left out")
    async def sell(
        self,
        interaction: Interaction,
        name: Held,
        quantity: int | None = None,
        price: str | None = None,
        character: OwnHolder | None = None,
    ) -> None:
        """Sell an item."""
        await reply(
            interaction,
            receipt(await trade.sell(caller_of(interaction), character, name=name, quantity=quantity, price=price)),
        )

    @command("item use", name=ITEM, on="Who it is used on, if not its bearer")
    async def use(
        self,
        interaction: Interaction,
        name: Held,
        character: OwnCharacter | None = None,
        on: AnyCharacter | None = None,
    ) -> None:
        """Light a torch, drink a potion, or spend a charge."""
        await reply(interaction, receipt(await using.use(caller_of(interaction), character, name=name, on=on)))

    @command("item equip", name=ITEM)
    async def equip(self, interaction: Interaction, name: Held, character: OwnCharacter | None = None) -> None:
        """Wear or wield an item, or put it away again."""
        await reply(interaction, receipt(await game_actions.perform(caller_of(interaction), character, Equip(name))))

    @command(
        "item edit",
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

    @command("coins add", amount=AMOUNT, to=TO_ME)
    async def add_coins(self, interaction: Interaction, amount: str, to: OwnHolder | None = None) -> None:
        """Add coins."""
        await reply(interaction, receipt(await coins.add(caller_of(interaction), to, amount)))

    @command("coins spend", amount=AMOUNT)
    async def spend(self, interaction: Interaction, amount: str, source: OwnHolder | None = None) -> None:
        """Spend coins, making change."""
        await reply(interaction, receipt(await coins.spend(caller_of(interaction), source, amount)))

    @command("coins give", amount=AMOUNT)
    async def give_coins(
        self, interaction: Interaction, amount: str, to: AnyHolder, source: OwnHolder | None = None
    ) -> None:
        """Hand coins to someone, or to or from the stash."""
        await reply(interaction, receipt(await coins.give(caller_of(interaction), source, to=to, amount=amount)))

    @command(
        "party container",
        category=Category.PARTY,
        name="Such as Mule, Cart or Chest",
        capacity="What it can carry: 20 stone, 300 lb",
        remove="Take it away, if it is empty",
    )
    async def container(
        self, interaction: Interaction, name: str, capacity: str | None = None, remove: bool = False
    ) -> None:
        """Add a mule, cart or chest, or take an empty one away."""
        if remove and capacity:
            raise Refusal("That both removes it and sets its capacity. Give only one of them.")
        caller = caller_of(interaction)
        result = await (containers.remove(caller, name) if remove else containers.put(caller, name, capacity))
        await reply(interaction, receipt(result))
