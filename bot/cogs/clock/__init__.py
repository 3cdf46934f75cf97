"""/ref time and /rest."""
