"""A campaign's own monsters."""
