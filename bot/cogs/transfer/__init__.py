"""Exports and imports, of a character or a campaign."""
