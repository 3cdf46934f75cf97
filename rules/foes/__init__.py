"""Monsters, as every game shares them, and reading them. What differs by game is in `Game.foes`."""
