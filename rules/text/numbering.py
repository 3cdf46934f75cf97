"""Telling things of one name apart by a number."""

from collections.abc import Callable


def first_free_name(name: str, is_taken: Callable[[str], object]) -> str:
    """The first of "Mule", "Mule 2", "Mule 3"... that is not taken."""
    candidate, number = name, 1
    while is_taken(candidate):
        number += 1
        candidate = f"{name} {number}"
    return candidate
