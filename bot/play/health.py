"""Damage and healing."""

from bot.play import amounts
from bot.play.death import offers_for, require_living
from bot.play.receipts import Receipt
from bot.play.running import writes
from bot.play.table import Table
from bot.store.records import Character
from rules.names import fold, series


@writes
def damage(table: Table, who: str | None, amount: str) -> Receipt:
    victims = table.several(who)
    require_living(victims)
    dice = amounts.amount(table, amount, "Damage")
    hurt = [table.save(each.becoming(each.hero.hurt(dice.total))) for each in victims]
    down = [f"{each.name} is down." for each in hurt if not each.hero.hp]
    summary = f"{subject(hurt, 'take')} {dice.total:,} damage"
    return table.record(summary, [*amounts.shown(table, dice), *down], offers_for(table, hurt))


@writes
def heal(table: Table, who: str | None, amount: str) -> Receipt:
    patients = table.several(who)
    require_living(patients)
    if fold(amount) in ("all", "full", "max"):
        amount = str(max(each.hero.max_hp - each.hero.hp for each in patients))
    dice = amounts.amount(table, amount, "Healing")
    for each in patients:
        table.save(each.becoming(each.hero.healed(dice.total)))
    capped = any(each.hero.hp + dice.total > each.hero.max_hp for each in patients)
    notes = [f"{each.name} was at full HP already." for each in patients if each.hero.hp == each.hero.max_hp]
    return table.record(
        f"{subject(patients, 'heal')} {'up to ' * capped}{dice.total:,} HP", [*amounts.shown(table, dice), *notes]
    )


def subject(characters: list[Character], verb: str) -> str:
    return f"{series(each.name for each in characters)} {verb}{'s' if len(characters) == 1 else ''}"
