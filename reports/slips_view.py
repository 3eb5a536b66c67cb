"""A round's match slips as finished text: what is printed on them before the players pick up a pen."""

from dataclasses import dataclass

from reports.sheet import Provenance

# Beside each player's name. The desk types the winner as a letter, which the next slip's table number can never be.
LETTERS = ("A", "B")


@dataclass(frozen=True)
class Slip:
    """A spare one has no table and no players."""

    table: str = ""
    players: tuple[str, str] = ("", "")
    link: str = ""  # for a QR code


@dataclass(frozen=True)
class SlipsSheet:
    tournament: str
    round: str  # such as "Round 2", or empty on spare slips for any round
    scenario: str
    scoring: tuple[str, str]  # how the scenario is scored, in two lines
    figures: tuple[str, ...]  # what each player always writes in: ("Objective points", "MOV")
    tie_figures: tuple[str, ...]  # what they write in to break a tie, in the order that these apply
    tie_note: str
    slips: tuple[Slip, ...]  # in table order
    provenance: Provenance
    draws: bool = False
