"""A player, as pairing sees them."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Contender:
    id: str
    rank: int
    score: int  # wins, or match points in their smallest unit
    byes: int
    met: frozenset[str]
    lot: bytes
    club: str | None = None  # only while clubmates are kept apart

    def is_clubmate_of(self, other: "Contender | None") -> bool:
        return self.club is not None and other is not None and self.club == other.club
