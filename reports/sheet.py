"""What every sheet has, whatever it reports: a paper size and a place in the log."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"


@dataclass(frozen=True)
class Provenance:
    """The event that a sheet comes from, and the last entry that it reflects, so it can be checked against the log."""

    seq: int
    head: str  # the entry's hash, 64 hex digits
    recorded_at: datetime  # aware, in the event's time zone
    key: str | None = None  # the thumbprint of the key that signs receipts, if a service printed the sheet
    occasion: str = ""  # the event's date and venue
