"""When foes check their morale."""

from rules.foes.monster import Monster

# The keys are stored with a fight.
CAUSES = {"third": "a third are lost", "leader": "their leader has fallen", "alone": "one is left alone"}


def can_break(monster: Monster) -> bool:
    return "fearless" not in monster.traits


def causes(*, total: int, standing: int, leader_fell: bool) -> list[str]:
    holds = {"third": (total - standing) * 3 >= total, "leader": leader_fell, "alone": standing == 1 and total > 1}
    return [cause for cause in CAUSES if holds[cause]]
