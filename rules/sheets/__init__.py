"""Reads character sheets as people write them, for any game."""
