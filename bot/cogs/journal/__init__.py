"""/log and /undo."""
