"""What only referees know of an item or a character."""
