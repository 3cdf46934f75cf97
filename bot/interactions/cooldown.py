"""Limits how often one user may ask for costly things."""

from time import monotonic

from bot.interactions.client import MINUTE, Interaction
from rules.refusal import Refusal

MAX_USES_A_MINUTE = 20


def require_cooldown(interaction: Interaction) -> None:
    costly, now = interaction.client.costly, monotonic()
    recent = [moment for moment in costly.get(interaction.user.id, ()) if now - moment < MINUTE]
    if len(recent) >= MAX_USES_A_MINUTE:
        wait = int(recent[0] + MINUTE - now) + 1
        raise Refusal(
            f"Odds, charts, imports and exports are limited to {MAX_USES_A_MINUTE} a minute. Try again in {wait} s."
        )
    costly[interaction.user.id] = [*recent, now]
