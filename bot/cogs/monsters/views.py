"""Monsters' figures. Only referees read them, so these are private."""

from bot.cogs.monsters.actions import MAX_UNCONFIRMED, Draft, Preview, Reading, Refused
from bot.core.lengths import MAX_FORM_LENGTH, length
from bot.replies.components import ComponentId, SharedComponent
from bot.replies.reply import DOT, Button, Reply, bold, subtext
from rules.engine.checks import signed
from rules.engine.game import Game
from rules.engine.scores import show_scores
from rules.foes.monster import ARMOR_SUM, Monster, MonsterAttack
from rules.text.markdown import escape
from rules.text.wording import counted, series

EXAMPLE = "Cultist: HD 1, AC 7, dagger d4\nTomb guard: HD 2, AC 5, undead"
MAX_NAMES = 5
CREDIT = "The built-in figures are from Daniel R. Collins's OED monster database."


class Component(ComponentId):
    """This feature's buttons and forms."""

    MONSTER_FORM = "monster-form"
    MEND_MONSTERS = "monster-mend"
    MONSTERS_TYPED = "monster-typed"
    CONFIRM_MONSTERS = "monster-confirm"


def monster_lines(monster: Monster, game: Game) -> list[str]:
    """How a monster was read, for the referee."""
    vitals = [f"HD {monster.hit_dice}"] if monster.hit_dice else []
    if monster.hp:
        vitals.append(f"HP {monster.hp}")
    vitals.append(_armor(monster, game))
    lines = [bold(monster.name), DOT.join(vitals), show_scores(monster.scores)]
    lines += [_attack(attack) for attack in monster.attacks] or ["No attack"]
    extras = []
    if monster.attacks and all(attack.attack_bonus is None for attack in monster.attacks):
        extras.append(f"{signed(game.foes.to_hit(monster).value)} to hit")
    elif any(attack.attack_bonus is None for attack in monster.attacks):
        extras.append(f"else {signed(game.foes.to_hit(monster).value)} to hit")
    if monster.move:
        extras.append(f"Move {escape(monster.move)}")
    if xp := game.foes.xp([monster]):
        extras.append(f"{xp:,} XP")
    elif monster.threat is not None:
        extras.append(f"Threat {monster.threat}")
    lines += [DOT.join(extras), ", ".join(monster.traits).capitalize()]
    if monster.reminder:
        lines.append(subtext(f"Reminder, not enforced: {escape(monster.reminder)}"))
    return [line for line in lines if line]


def _armor(monster: Monster, game: Game) -> str:
    """With the other scale beside it, so that a misreading shows."""
    rules = game.foes
    if monster.by_scores and not rules.takes_scores:
        return "No hit dice"
    armor = rules.armor(monster)
    if monster.armor_class is None:
        return f"{rules.scale.name} {armor} (Armour {monster.worn_armor})"
    return f"{rules.scale.name} {armor} ({ARMOR_SUM - armor} {'ascending' if rules.scale.descends else 'descending'})"


def _attack(attack: MonsterAttack) -> str:
    what = f"{attack.times} × {escape(attack.name)}" if attack.name else counted(attack.times, "attack")
    return f"{what}: {escape(attack.figures)}"


def outcome(result: Reading | Preview | Refused) -> Reply:
    if isinstance(result, Refused):
        return Reply([escape(result.problem)], rows=[_mend(result.draft)], private=True)
    return _preview(result) if isinstance(result, Preview) else _saved(result)


def _preview(preview: Preview) -> Reply:
    reading, draft = preview
    found, problems = reading.collection
    lines = ["Not saved yet. Is this right?", *_takeovers(reading)]
    if problems:
        lines += [f"Confirm leaves out {len(problems):,}:", *(f"⚠️ {escape(problem)}" for problem in problems)]
    buttons = [
        Button("Confirm", Component.CONFIRM_MONSTERS.id(draft.payload_id), "primary"),
        *_mend(draft),
        Button("Cancel", SharedComponent.CANCEL.id()),
    ]
    return Reply([*lines, *_blocks(reading)], counted(len(found), "monster"), [buttons], private=True)


def _saved(reading: Reading) -> Reply:
    found, problems = reading.collection
    lines = [f"Saved {counted(len(found), 'monster')}.", *_takeovers(reading)]
    if problems:
        lines.append(f"Left out: {len(problems):,}.")
    if len(found) <= MAX_UNCONFIRMED:
        lines += _blocks(reading)
    return Reply(lines, "Monsters", private=True, footer="/undo takes this back.")


def _blocks(reading: Reading) -> list[str]:
    return [line for monster in reading.collection.monsters for line in ("", *monster_lines(monster, reading.game))]


def _takeovers(reading: Reading) -> list[str]:
    lines = []
    for whose, names in (("your earlier", reading.replaced), ("the built-in", reading.stand_ins)):
        if len(names) > MAX_NAMES:
            names = [*names[: MAX_NAMES - 1], f"{len(names) - MAX_NAMES + 1:,} more"]
        if names:
            lines.append(f"In place of {whose} {escape(series(names))}.")
    return [*lines, "Any figures that you left out are the old one's."] if lines else []


def _mend(draft: Draft) -> list[Button]:
    fits = length(draft.text) <= MAX_FORM_LENGTH
    return [Button("Mend it", Component.MEND_MONSTERS.id(draft.payload_id))] if fits else []


def one(monster: Monster, game: Game) -> Reply:
    return Reply(monster_lines(monster, game), private=True)


def listed(own: list[Monster], built_in: list[Monster]) -> Reply:
    lines = [bold("Your own"), *map(_in_brief, own)] if own else ["`/monster save` adds your own."]
    if built_in:
        lines += ["", bold("Built in"), *map(_in_brief, built_in), subtext(CREDIT)]
    return Reply(lines, "Monsters", private=True, footer="/monster list with a name shows its figures.")


def _in_brief(monster: Monster) -> str:
    return escape(monster.name) + (f"{DOT}HD {monster.hit_dice}" if monster.hit_dice else "")
