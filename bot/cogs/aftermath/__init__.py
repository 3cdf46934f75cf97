"""The end of a fight, and what it leaves: XP, ammunition and loot."""
