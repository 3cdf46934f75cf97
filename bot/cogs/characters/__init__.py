"""/sheet, /char and /levelup."""
