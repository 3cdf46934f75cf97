"""Lets a button carry what its question was about, so that it can tell when that has changed."""

from hashlib import blake2b

from pydantic_core import to_json


def fingerprint(*values: object) -> int:
    return int.from_bytes(blake2b(to_json(values), digest_size=7).digest())
