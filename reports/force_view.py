"""A force and its verdict as finished text."""

from dataclasses import dataclass

from reports.sheet import Provenance


@dataclass(frozen=True)
class UnitLine:
    id: str
    name: str
    type: str
    skill: str
    card: str  # size, armour and structure, and damage
    abilities: str
    pv: str
    half_pv: str
    flagged: bool
    on_board: bool  # or it can be neither crippled nor destroyed


@dataclass(frozen=True)
class FindingLine:
    code: str
    subject: str  # the code in words
    text: str
    units: str  # their ids


Findings = tuple[tuple[str, tuple[FindingLine, ...]], ...]  # under their titles, gravest first


@dataclass(frozen=True)
class ForceSheet:
    title: str
    heading: str
    subtitle: str
    verdict: str
    units: tuple[UnitLine, ...]
    total_pv: str
    findings: Findings
    notes: tuple[str, ...]
    provenance: Provenance | None  # a list that was only checked is in no log
