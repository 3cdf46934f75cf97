"""Fights on a board, /attack, and the referee's rolls in an encounter."""
