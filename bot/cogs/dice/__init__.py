"""/roll and /macro."""
