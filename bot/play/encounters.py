"""The referee's rolls in an encounter."""

import re

from bot.play import amounts
from bot.play.death import require_living
from bot.play.deeds import told
from bot.play.receipts import Receipt
from bot.play.running import reads, writes
from bot.play.table import Table, Who
from bot.store.records import Character
from rules.actions import Order, Verb
from rules.procedures import Encounter, Member, Phase


@reads
def run(
    table: Table, phase: Phase, who: Who, bonus: int, vs: str | None, number: int, *, secret: bool
) -> tuple[Receipt, Character | None]:
    """`number` counts the rounds."""
    table.require_referee(f"roll {phase}")
    named = table.character(who) if who else None
    require_living([named] if named else [])

    def party() -> list[Member]:
        return [Member(each.name, each.hero) for each in table.party() if each.hero.hp]

    encounter = Encounter(
        party, Member(named.name, named.hero) if named else None, amounts.bonus(bonus), amounts.target(table, vs)
    )
    verdict, lines, about = table.game.procedure(phase)(encounter, table.throw)
    summary = f"{f'Round {number}' if phase is Phase.INITIATIVE else phase.capitalize()}: {verdict}"
    if not secret and table.threw:
        table.seat.remember(summary)
    return Receipt(summary, lines), table.character(about.name) if about else None


@writes
def attack(
    table: Table, target: Who, scene: str, bonus: int, damage: str, *, secret: bool
) -> tuple[Receipt, Character, str]:
    """A monster attacks a character's real armor, and a hit is applied."""
    table.require_referee("attack with a monster")
    if isinstance(target, str) and not table.named(target):
        staged = re.fullmatch(r"(.+?) ?\((\w{1,20})\)", target.strip())
        target, scene = staged.groups() if staged else (target, scene)
    victim = table.character(target)
    receipt = told(table, victim, Verb.SUFFER_ATTACK, Order(scene.lower(), damage, bonus=bonus))
    if not secret:
        table.seat.remember(receipt.summary, victim)
    return receipt, victim, scene
