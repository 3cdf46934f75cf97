"""This feature's commands and component handlers."""

from bot.cogs.fights.cog import panel

__all__ = ["panel"]  # it has no command, so nothing else would register its handlers
