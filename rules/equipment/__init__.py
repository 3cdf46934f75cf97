"""Items, the gear list, money, weight and light."""
