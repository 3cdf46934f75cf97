"""What this feature's options suggest."""

from bot.core.autocomplete import Options, among, holder_names
from bot.core.unit_of_work import UnitOfWork
from rules.engine.actions import SufferAttack
from rules.engine.creation import Choice


def victim(work: UnitOfWork, typed: str, _: Options) -> list[Choice]:
    """Each of the party, and again under each scene that would change their armor."""
    scenes = work.game.rule_for(SufferAttack).menu
    staged = [f"{member.name} ({scene.value})" for member in work.party() for scene in scenes(member.stats)]
    return among(typed, holder_names(work, lambda holder: holder.status in ("party", "away")) + staged)
