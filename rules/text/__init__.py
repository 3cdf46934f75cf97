"""Matching names, reading lists, and wording."""
