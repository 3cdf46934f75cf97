"""What the host runs, and what the bot does between commands."""
