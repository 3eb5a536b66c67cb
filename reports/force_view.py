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


@dataclass(frozen=True)
class FindingLine:
    code: str
    subject: str  # the code in words
    text: str
    units: str


@dataclass(frozen=True)
class ForceSheet:
    title: str
    heading: str
    subtitle: str
    verdict: str
    units: tuple[UnitLine, ...]
    total_pv: str
    findings: tuple[tuple[str, tuple[FindingLine, ...]], ...]  # under their titles, gravest first
    notes: tuple[str, ...]
    provenance: Provenance | None  # a list that was only checked is in no log
