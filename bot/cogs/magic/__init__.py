"""/spell."""
