"""Treasure, from the hoard to the shares and the XP."""
