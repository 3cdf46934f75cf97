"""/newchar and /ref npc."""
