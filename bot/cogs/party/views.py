"""The party at a glance, and what it carries."""

from bot.cogs.characters.views import standing
from bot.cogs.checks import views as call_views
from bot.cogs.checks.open_calls import OpenCalls
from bot.cogs.effects import views as effect_views
from bot.cogs.inventory.views import by_category, load_figures, purse, stack_line
from bot.cogs.party.actions import Party
from bot.cogs.party.searching import Find
from bot.replies import receipts
from bot.replies.components import ComponentId
from bot.replies.reply import DOT, Button, Menu, Reply, bold, bullet, subtext
from bot.store.holders import Listed
from bot.store.records import Character, Holder
from rules.engine.creation import Choice
from rules.engine.time import time_of
from rules.equipment import light
from rules.equipment.money import total_of
from rules.text.markdown import escape
from rules.text.wording import counted, quoted, series

EMPTY_PARTY = "Nobody is in the party yet. `/newchar` makes a character."
MAX_MENUS = 5
MAX_CALLS_SHOWN = 4


class Component(ComponentId):
    """This feature's buttons, menus and forms."""

    REFRESH_PARTY = "party"
    REFRESH_REFEREES_PARTY = "party-for-referee"
    MUSTER = "muster"
    OPEN_HOLDER = "open-holder"
    CLOSE_CALL = "party-close-call"


def duration(minutes: int) -> str:
    hours, rest = divmod(minutes, 60)
    parts = []
    if hours:
        parts.append(f"{hours:,} h")
    if rest:
        parts.append(f"{rest} min")
    return " ".join(parts) or "none"


def party_inventory(party: Party) -> Reply:
    lines = []
    for holder in party.holders:
        goods = by_category(holder.inventory)
        if holder.inventory.purse.worth:
            goods.append(f"*Coins* {holder.inventory.purse}")
        lines += ["", bold(holder.name), *_load_note(holder), *(goods or ["nothing"])]
    if not party.members:
        lines += ["", EMPTY_PARTY]
    choices = [Choice(str(holder.id), "", holder.name) for holder in party.holders]
    menus = [
        Menu("Open one", Component.OPEN_HOLDER.id(start), choices[start : start + receipts.MAX_MENU_OPTIONS])
        for start in range(0, len(choices), receipts.MAX_MENU_OPTIONS)[: MAX_MENUS - 1]  # pages need a row
    ]
    return Reply([*_totals(party), *lines], title="What the party has", rows=menus)


def found(typed: str, finds: list[Find], near_misses: list[str]) -> Reply:
    if not finds:
        advice = f"Did you mean {series(near_misses, 'or')}?" if near_misses else "/party inventory lists everything."
        return Reply([escape(f"Nobody has {quoted(typed)}. {advice}")])
    lines = [bold(f"Who has {quoted(typed)}")]
    for holder, stacks, coins in finds:
        absent = f" ({holder.status})" if isinstance(holder, Character) and holder.status != "party" else ""
        held = [stack_line(label, stack.quantity, equipped=stack.equipped) for label, stack in stacks.items()]
        if coins and holder.inventory.purse.worth:
            held.append(str(holder.inventory.purse))
        if len(held) > 1:
            lines += [f"{escape(holder.name)}{absent}:", *(bullet(thing) for thing in held)]
        else:
            lines.append(f"{escape(holder.name)}{absent}: {held[0] if held else 'nothing'}")
    return Reply(lines)


def _totals(party: Party) -> list[str]:
    coins = total_of(holder.inventory.purse for holder in party.holders)
    goods = party.campaign.game.shop.in_coins(sum(holder.inventory.worth for holder in party.holders))
    in_all = party.campaign.game.shop.in_coins(goods.worth + coins.worth)
    mouths, rations = len(party.members), party.rations
    days = f"{counted(rations // mouths, 'day')} for {mouths} ({counted(rations, 'ration')})" if mouths else rations
    lines = [
        f"**Food** {days if rations else 'none'}",
        f"**Light** {duration(party.minutes_of_light)}",
        f"**Rope** {party.ropes or 'none'}",
        purse(coins),
    ]
    if goods.worth:
        lines.append(f"**Worth** {in_all} with the gear")
    if slowest := party.slowest:
        lines.append(
            f"**Slowest** {', '.join(escape(member.name) for member in slowest)}, at {slowest[0].vitals()['Move']}"
        )
    if overloaded := [escape(holder.name) for holder in party.holders if holder.load and holder.load.overloaded]:
        lines.append(f"⚠️ **Overloaded** {', '.join(overloaded)}")
    return lines


def _load_note(holder: Holder) -> list[str]:
    load = holder.load
    if not load or (load.limit is None and not load.carried):
        return []
    return [subtext(DOT.join(f"{name} {value}" for name, value in load_figures(holder).items()))]


def _effect_lines(character: Character, now: int) -> str:
    return "".join(f"\n↳ {escape(effect.label(now))}" for effect in character.stats.sheet.effects)


def party(gathered: Party, open_calls: OpenCalls) -> Reply:
    lines = [
        f"{DOT.join([bold(member.name), escape(member.stats.summary), *standing(member)])}\n"
        + DOT.join(f"{name}\u00a0{value}" for name, value in member.vitals().items())
        + _effect_lines(member, gathered.campaign.clock)
        for member in gathered.members
    ]
    absent = [
        DOT.join([bold(character.name), *standing(character)]) + _effect_lines(character, gathered.campaign.clock)
        for character in gathered.busy_elsewhere
    ]
    lit = [
        f"{escape(holder.name)}'s {escape(item.name)}, {duration(item.light)} left"
        for holder in (*gathered.holders, *gathered.dead_with_lights)
        for item in light.burning(holder.inventory)
    ]
    fuel = f"{duration(gathered.minutes_of_light)} in all" if gathered.minutes_of_light or lit else "nothing to light"
    lines = [
        *(lines or [EMPTY_PARTY]),
        *absent,
        "",
        f"**Time** {time_of(gathered.campaign.clock)}",
        f"**Place** {gathered.campaign.settings.place}",
        f"**Light** {'; '.join(lit) or 'none burning'}{DOT}{fuel}",
    ]
    refresh = Component.REFRESH_REFEREES_PARTY if open_calls.for_referee else Component.REFRESH_PARTY
    buttons = [Button("Refresh", refresh.id()), *effect_views.end_buttons(gathered.members)]
    return Reply(
        [*lines, *_call_lines(open_calls)], f"The party: {gathered.campaign.name}", [buttons, _call_buttons(open_calls)]
    )


def _call_lines(found: OpenCalls) -> list[str]:
    lines = []
    for number, call in enumerate(found.calls[:MAX_CALLS_SHOWN], 1):
        heading, *rest = call_views.waiting_lines(found, call)
        lines += ["", f"({number}) {heading}" if len(found.calls) > 1 else heading, *rest]
    if older := found.calls[MAX_CALLS_SHOWN:]:
        lines += ["", f"And {counted(len(older), 'older call')}."]
    return lines


def _call_buttons(found: OpenCalls) -> list[Button]:
    if not found.for_referee:
        return []
    buttons = []
    for number, call in enumerate(found.calls[:MAX_CALLS_SHOWN], 1):
        which = f" {number}" if len(found.calls) > 1 else ""
        buttons += [
            Button(f"Nudge{which}", call_views.Component.CALL_NUDGE.id(call.id)),
            Button(f"Close{which}", Component.CLOSE_CALL.id(call.id)),
        ]
    return buttons


def muster(living: list[Listed]) -> Reply:
    menus = []
    for start in range(0, len(living), receipts.MAX_MENU_OPTIONS)[-MAX_MENUS:]:
        some = living[start : start + receipts.MAX_MENU_OPTIONS]
        choices = [
            Choice(str(listed.id), "Ticking shows this NPC to the players" if listed.hidden else "", listed.name)
            for listed in some
        ]
        present = [str(listed.id) for listed in some if listed.status == "party"]
        menus.append(
            Menu(
                "Who is in", Component.MUSTER.id(some[0].id, some[-1].id), choices, picks=(0, len(some)), picked=present
            )
        )
    return Reply(
        [
            "Tick who is in tonight. The rest are away, and the table sees the result.",
            subtext("Or type names into `who`."),
        ],
        rows=menus,
        private=True,
    )
