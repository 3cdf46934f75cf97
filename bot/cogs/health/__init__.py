"""/damage and /heal, and what follows a fall to 0 HP."""
