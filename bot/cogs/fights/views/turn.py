"""A character's private message, for another weapon or a spell."""

from collections.abc import Sequence

from bot.cogs.fights.turns import Turn, key_of
from bot.cogs.fights.views.board import foe_choices
from bot.cogs.fights.views.components import Component
from bot.replies.receipts import MAX_MENU_OPTIONS
from bot.replies.reply import DOT, Button, Menu, Reply, Row, bold
from rules.engine.creation import Choice


def turn(shown: Turn, just_done: Sequence[str] = ()) -> Reply:
    fight, character, target = shown.fight, shown.character, shown.target
    ids, aim = (fight.id, character.id), [target.id] if target else []
    lines = [*just_done, ""] if just_done else []
    lines += [f"{bold(character.name)}{DOT}HP {character.stats.health}"]
    rows: list[Row] = []
    if shown.has_acted:
        lines.append("⚠️ Has acted already this round.")
    if target:
        lines.append(f"Target: {bold(target.name)}{' (for a weapon)' if shown.spells else ''}")
        rows.append(Menu("Attack with…", Component.TURN_ATTACK.id(*ids, target.id), _keyed(shown.attacks)))
    else:
        lines.append("No foe is left standing.")
    if shown.spells:
        rows.append(Menu("Cast a spell…", Component.TURN_CAST.id(*ids, *aim), _keyed(shown.spells)))
    if shown.can_turn_undead:
        rows.append([Button("Turn undead", Component.TURN_UNDEAD.id(*ids))])
    if len(fight.standing) > 1:
        rows.append(Menu("Another target…", Component.TURN_TARGET.id(*ids), foe_choices(fight)))
    if shown.others:
        others = [Choice(str(other.id), label=other.name) for other in shown.others[:MAX_MENU_OPTIONS]]
        rows.append(Menu("Another character…", Component.TURN_CHARACTER.id(fight.id, *aim), others))
    return Reply(lines, rows=rows, private=True)


def _keyed(choices: Sequence[Choice]) -> list[Choice]:
    return [Choice(key_of(choice), choice.hint, choice.label or choice.value) for choice in choices[:MAX_MENU_OPTIONS]]
