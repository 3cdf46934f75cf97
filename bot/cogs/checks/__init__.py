"""/save, /check and /call."""
