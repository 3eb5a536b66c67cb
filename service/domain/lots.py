"""Chance that can be repeated: every draw is a hash of the tournament's seed."""

from hashlib import sha256


def lot(seed: int, *what: object) -> bytes:
    """SHA-256 of `seed:what:…`. The lowest lot comes first, and no late entry or upgrade can reshuffle the others."""
    return sha256(":".join(map(str, (seed, *what))).encode()).digest()
