"""How a referee's foes were read. It has their figures, so it is private."""

from bot.cogs.fights.arrival import Arrival, ArrivedGroup
from bot.replies.components import SharedComponent
from bot.replies.reply import DOT, Button, Reply, bold
from rules.engine.checks import signed
from rules.engine.foes import FoeRules
from rules.foes.monster import Monster
from rules.text.markdown import escape


def reading(arrival: Arrival) -> Reply:
    lines = [line for group in arrival.groups for line in ("", *_group(group, arrival.rules))][1:]
    undo = Button("Take them back", SharedComponent.UNDO.id(arrival.entry_id))
    return Reply(lines, "The foes", [[undo]], private=True, footer="Only you see this.")


def figures(monster: Monster, rules: FoeRules) -> list[str]:
    body = [f"HD {monster.hit_dice}"] if monster.hit_dice else []
    body += [f"{ability} {score}" for ability, score in monster.scores.items()]
    lines = [DOT.join([*body, f"{rules.scale.name} {rules.armor(monster)}"])]
    for attack in monster.attacks:
        times = f" × {attack.times}" if attack.times > 1 else ""
        lines.append(f"{attack.name or 'Attack'}{times}: {attack.figures}")
    if any(attack.attack_bonus is None for attack in monster.attacks):
        lines.append(f"To hit {signed(rules.to_hit(monster).value)}")
    lines += filter(None, [monster.move and f"Move {monster.move}", ", ".join(monster.traits)])
    if monster.reminder:
        lines.append(f"Reminder, not enforced: {monster.reminder}")
    return list(map(escape, lines))


def _group(arrived: ArrivedGroup, rules: FoeRules) -> list[str]:
    group, foes = arrived
    heading = bold(foes[0].name if len(foes) == 1 else f"{group.monster.name} × {len(foes)}")
    if group.thrown:
        heading += f"{DOT}{group.thrown.detail}"
    if group.leader:
        heading += f"{DOT}leader"
    return [heading, f"HP {', '.join(str(foe.hp) for foe in foes)}", *figures(group.monster, rules)]
