"""What time uses up: light and food."""

from collections import Counter

from bot.core.results import CharacterSuggestion
from bot.core.unit_of_work import UnitOfWork
from bot.store import holders
from bot.store.records import Character, Holder
from rules.engine import places
from rules.engine.actions import Light, SuggestedAction
from rules.equipment import light
from rules.equipment.items import Item
from rules.text.wording import counted


def burn_lights(work: UnitOfWork, minutes: int) -> tuple[list[str], list[CharacterSuggestion]]:
    """Once the campaign has its new time."""
    party, campaign = work.party(), work.campaign
    present = [*party, *work.common_holders(), *work.known(holders.dead_with_lights(work.sql, campaign))]
    lines, failing, any_light = [], set(), False
    for holder in present:
        if not light.burning(holder.inventory):
            continue
        inventory, spent = light.burn(holder.inventory, minutes)
        work.save(holder.with_inventory(inventory))
        low = light.running_low(inventory, minutes)
        lines += [f"🌑 {holder.name}'s {item.name} goes out." for item in spent]
        lines += [f"⚠️ {holder.name}'s {item.name} has {counted(item.light, 'minute')} left." for item in low]
        any_light = any_light or bool(light.burning(inventory))
        if spent or low:
            failing.add(holder.id)
    if not party or not places.is_dark(campaign.settings.place, campaign.clock):
        return lines, []
    offers = _offers_of_light(work, [member for member in party if member.id in failing])
    if not offers and (failing or not any_light):
        offers = _offers_of_light(work, party)
    if not any_light:
        lines.append("The party has no light burning.")
    return lines, offers


def eat(work: UnitOfWork, days: int) -> list[str]:
    """Each eats their own rations, and then what the party holds in common."""
    if not days or not (party := work.party()):
        return []
    had = _rations(work)
    hungry_days = {member.name: days - _take_food(work, member, days) for member in party}
    # Day by day, so that the common store is shared evenly when it runs out.
    meals = [name for day in range(days, 0, -1) for name, hungry in hungry_days.items() if hungry >= day]
    for larder in work.common_holders():
        meals = meals[_take_food(work, larder, len(meals)) :]
    eaten = days * len(party) - len(meals)
    lines = [f"🍞 The party eats {counted(eaten, 'ration')}."] if eaten else []
    left = _rations(work)
    lines += [
        f"⚠️ {name}'s last {'ration is' if count == 1 else f'{count:,} rations are'} eaten."
        for name, count in had.items()
        if count and not left[name]
    ]
    return lines + [f"{name} is {counted(short, 'ration')} short." for name, short in Counter(meals).items()]


def _rations(work: UnitOfWork) -> dict[str, int]:
    return {larder.name: larder.inventory.rations for larder in (*work.party(), *work.common_holders())}


def _take_food(work: UnitOfWork, larder: Holder, wanted: int) -> int:
    """The cheapest first, since iron rations keep. Gives how many there were to take."""
    inventory, taken = larder.inventory, 0
    for item, quantity, _ in sorted(larder.inventory.stacks, key=lambda stack: stack.item.value):
        if item.is_ration and (eaten := min(wanted - taken, quantity)):
            inventory = inventory.without(item, eaten)
            taken += eaten
    if taken:
        work.save(larder.with_inventory(inventory))
    return taken


def _offers_of_light(work: UnitOfWork, members: list[Character]) -> list[CharacterSuggestion]:
    return [
        CharacterSuggestion(member.id, member.name, _lighting(spare))
        for member in members
        if member.stats.hp and (spare := light.spare(work.holder(member.id).inventory))
    ]


def _lighting(spare: Item) -> SuggestedAction:
    return SuggestedAction("Fill the lantern" if spare.use == "oil" else f"Light {spare.name}", Light(spare.label))
