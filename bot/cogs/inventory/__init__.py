"""/item, /coins, /inventory and /party container."""
