"""One character's sheet, and lists of characters."""

from bot.play.characters import Deletion, Roster, SheetView, is_portrait
from bot.play.party import Party
from bot.play.time import time_of
from bot.render import goods, receipts
from bot.render.reply import DOT, Button, Menu, Press, Reply, bold, confirmation, mention, subtext
from bot.store.holders import Listed
from bot.store.records import Character
from rules import light
from rules.creation import Choice
from rules.hero import Section
from rules.markdown import escape
from rules.names import counted

MOST_MENUS = 5


def sheet(view: SheetView, *, private: bool = False) -> Reply:
    character = view.character
    hero = character.hero
    sections = [each for each in hero.sections() if view.secrets or not each.secret]
    sections.append(Section("Notes", [character.notes]))
    if view.referee_notes:
        sections.append(Section("For the referee", hero.sheet.referee_notes))
    lines = [
        DOT.join([escape(hero.summary), *_standing(character)]),
        *_in_pairs([f"**{name}** {value}" for name, value in character.vitals().items()]),
        "",
        *_in_pairs(hero.scores()),
        "",
        *(f"**{title}** {text}" for title, said, _ in sections if (text := "\n".join(map(escape, filter(None, said))))),
        f"**Gear** {DOT.join(goods.carried(hero.pack)) or 'none yet; `/item add` adds some'}",
        goods.purse(hero.pack.purse),
        *(f"⚠️ {escape(warning)}" for warning in hero.warnings()),
    ]
    rows = receipts.offers(view.offers)
    if character.hidden:
        rows.append([Button("Show to the players", Press.SHOW_NPC.id(character.id), "primary")])
    elif rows:
        lines.append(subtext("The table sees what the buttons below do."))
    return Reply(
        lines,
        title=character.name,
        rows=rows,
        private=private or character.hidden,
        footer=_origin(character),
        lead="An NPC whom the players don't know of"
        if character.hidden
        else f"Played by {mention(character.player_id)}",
        portrait=character.portrait if is_portrait(character.portrait) else "",
    )


def roster(player: Roster) -> Reply:
    lines = [
        DOT.join([bold(each.name), escape(each.hero.summary), f"HP {each.hero.health}", *_standing(each)])
        + (f"{DOT}**active**" if player.active and each.id == player.active.id else "")
        for each in player.characters
    ]
    footer = "/char use switches the active one." if len(lines) > 1 else ""
    return Reply(lines or ["None yet. `/newchar` makes one."], "Characters", private=True, footer=footer)


def party(gathered: Party) -> Reply:
    lines = [
        f"{DOT.join([bold(each.name), escape(each.hero.summary), *_standing(each)])}\n"
        + DOT.join(f"{name}\u00a0{value}" for name, value in each.vitals().items())
        for each in gathered.members
    ]
    empty = [goods.EMPTY_PARTY]
    lit = [
        f"{escape(holder.name)}'s {escape(item.name)}, {goods.duration(item.light)} left"
        for holder in gathered.holders
        for item in light.burning(holder.pack)
    ]
    lines = [
        *(lines or empty),
        "",
        f"**Time** {time_of(gathered.campaign.clock)}",
        f"**Light** {'; '.join(lit) or 'none burning'}{DOT}{goods.duration(gathered.minutes_of_light)} in all",
    ]
    return Reply(lines, f"The party: {gathered.campaign.name}", [[Button("Refresh", Press.REFRESH_PARTY.id())]])


def confirm_deletion(question: Deletion) -> Reply:
    character = question.character
    lines = [
        f"Delete {bold(character.name)} for good, with all they carry? This can't be undone.",
        DOT.join(
            [
                escape(character.hero.summary),
                f"{counted(len(character.pack.stacks), 'kind')} of item",
                str(character.pack.purse),
            ]
        ),
        "To keep them on record, `/char edit` their status to retired or dead.",
    ]
    return confirmation(lines, "Delete", Press.DELETE_CHARACTER.id(character.id, question.last_entry_id))


def muster(living: list[Listed]) -> Reply:
    menus = []
    for start in range(0, len(living), receipts.MOST_IN_A_MENU)[-MOST_MENUS:]:
        some = living[start : start + receipts.MOST_IN_A_MENU]
        choices = [
            Choice(str(each.id), "Ticking shows this NPC to the players" if each.hidden else "", each.name)
            for each in some
        ]
        present = [str(each.id) for each in some if each.status == "party"]
        menus.append(Menu("Who is in", Press.MUSTER.id(some[0].id, some[-1].id), choices, (0, len(some)), present))
    return Reply(
        [
            "Tick who is in tonight. The rest are away, and the table sees the result.",
            subtext("Or type names into `who`."),
        ],
        rows=menus,
        private=True,
    )


def _in_pairs(figures: list[str]) -> list[str]:
    """Two to a line is what fits a phone."""
    return [DOT.join(figures[start : start + 2]) for start in range(0, len(figures), 2)]


def _standing(character: Character) -> list[str]:
    status = character.status if character.status != "party" else "" if character.hero.hp else "down"
    return [
        word
        for word in (status, "hireling" if character.hireling else "", "hidden" if character.hidden else "")
        if word
    ]


def _origin(character: Character) -> str:
    sheet = character.hero.sheet
    discarded = f"{DOT}{counted(sheet.discarded, 'set')} thrown away" if sheet.discarded else ""
    return f"Scores {'entered' if sheet.entered else 'rolled'}{discarded}"
