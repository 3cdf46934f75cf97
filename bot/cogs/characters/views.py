"""A character's sheet, and a player's list of characters."""

from bot.cogs.characters.actions import Deletion, Roster, SheetView, is_portrait
from bot.cogs.effects import views as effect_views
from bot.cogs.inventory import views as inventory_views
from bot.cogs.secrets import actions as secret_actions
from bot.cogs.secrets import views as secret_views
from bot.core.death import fate
from bot.replies import receipts
from bot.replies.components import ComponentId
from bot.replies.reply import ASKING_AGAIN, DOT, Button, Reply, bold, confirmation, mention, subtext
from bot.store.records import Character
from rules.engine.character import AnyStats, Section
from rules.text.markdown import escape
from rules.text.wording import counted

HP_BAR_LENGTH = 10


class Component(ComponentId):
    """This feature's buttons, menus and forms."""

    ASK_TO_DELETE_CHARACTER = "delete"
    DELETE_CHARACTER = "delete-them"
    SHOW_NPC = "show"
    PLAY = "play"


def sheet(view: SheetView, *, private: bool = False) -> Reply:
    character = view.character
    stats = character.stats
    sections = [section for section in stats.sections() if view.secrets or not section.secret]
    sections.append(Section("Notes", [character.notes]))
    if view.referee_notes:
        sections.append(Section("For the referee", stats.sheet.referee_notes))
    lines = [
        DOT.join([escape(stats.summary), *standing(character)]),
        *vitals(character),
        *effect_views.lines(character, view.now),
        *due(character),
        "",
        *_score_lines(stats),
        "",
        *_section_lines(sections),
        *_gear_lines(view),
        inventory_views.purse(stats.inventory.purse),
        *(f"⚠️ {escape(warning)}" for warning in stats.warnings()),
    ]
    rows = receipts.suggestion_rows(view.suggestions)
    buttons = [] if character.status == "dead" else [Button("Play", Component.PLAY.id(character.id), "success")]
    if character.hidden:
        buttons.append(Button("Show to the players", Component.SHOW_NPC.id(character.id), "primary"))
    elif rows:
        lines.append(subtext("The table sees what you choose below."))
    if buttons:
        rows.append(buttons)
    secrets = secret_actions.of_holder(character) if view.referee_notes else []
    return Reply(
        [*lines, *secret_views.lines(secrets)],
        title=character.name,
        rows=[*rows, *secret_views.rows(secrets)],
        private=private or character.hidden,
        footer=_origin(character),
        lead="An NPC whom the players don't know of"
        if character.hidden
        else f"Played by {mention(character.player_id)}",
        portrait=character.portrait if is_portrait(character.portrait) else "",
    )


def roster(player: Roster) -> Reply:
    lines = []
    for character in player.characters:
        stats = character.stats
        parts = [bold(character.name), escape(stats.summary), f"HP {stats.health}", *standing(character)]
        if player.active and character.id == player.active.id:
            parts.append("**active**")
        lines.append(DOT.join(parts))
    footer = "/char use switches the active one." if len(lines) > 1 else ""
    return Reply(lines or ["None yet. `/newchar` makes one."], "Characters", private=True, footer=footer)


def confirm_deletion(question: Deletion, *, again: bool = False) -> Reply:
    character = question.character
    lines = [
        *([ASKING_AGAIN] if again else []),
        f"Delete {bold(character.name)} for good, with all they carry? This can't be undone.",
        DOT.join(
            [
                escape(character.stats.summary),
                f"{counted(len(character.inventory.apparent), 'kind')} of item",
                str(character.inventory.purse),
            ]
        ),
        "To keep them on record, `/char edit` their status to retired or dead.",
    ]
    return confirmation(lines, "Delete", Component.DELETE_CHARACTER.id(character.id, question.last_entry_id))


def _section_lines(sections: list[Section]) -> list[str]:
    lines = []
    for title, parts, _ in sections:
        if text := "\n".join(escape(part) for part in parts if part):
            lines.append(f"**{title}** {text}")
    return [*lines, ""] if lines else []


def vitals(character: Character) -> list[str]:
    figures = character.vitals()
    figures["HP"] += f" {_hp_bar(character.stats)}"
    return [f"**{name}** {value}" for name, value in figures.items()]


def due(character: Character) -> list[str]:
    """What waits for the player."""
    if character.status == "dead":
        return []
    steps = [f"⏳ **Due** {escape(step)}" for step in character.stats.due()]
    return [*(f"⚠️ {escape(line)}" for line in fate(character)), *steps]


def _hp_bar(stats: AnyStats) -> str:
    """It is full only when unhurt, and empty only at 0 HP."""
    filled = max(1, HP_BAR_LENGTH * stats.hp // stats.max_hp) if stats.hp else 0
    return "▰" * filled + "▱" * (HP_BAR_LENGTH - filled)


def _score_lines(stats: AnyStats) -> list[str]:
    """Two to a line, in code type, which is the only one whose columns line up."""
    scores = [score.split(" ", 2) for score in stats.scores()]
    digits = max(len(number) for _, number, _ in scores)
    cells = [f"{ability} {number:>{digits}} {rest}" for ability, number, rest in scores]
    width = max(map(len, cells))
    boxes = [f"`{cell:<{width}}`".replace(" ", "\u00a0") for cell in cells]  # plain spaces would close up
    return [" ".join(boxes[start : start + 2]) for start in range(0, len(boxes), 2)]


def _gear_lines(view: SheetView) -> list[str]:
    gear = inventory_views.by_category(view.character.inventory, view.game, brief=True)
    return ["**Gear**", *gear] if gear else ["**Gear** none yet; `/item add` adds some"]


def standing(character: Character) -> list[str]:
    words: list[str] = []
    if character.status != "party":
        words.append(character.status)
    elif not character.stats.hp:
        words.append(character.stats.plight)
    if character.hireling:
        words.append("hireling")
    if character.hidden:
        words.append("hidden")
    return words


def _origin(character: Character) -> str:
    sheet = character.stats.sheet
    discarded = f"{DOT}{counted(sheet.discarded, 'set')} thrown away" if sheet.discarded else ""
    return f"Scores {'entered' if sheet.entered else 'rolled'}{discarded}"
