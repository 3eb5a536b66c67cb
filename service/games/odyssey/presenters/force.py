"""A force sheet, for a force in the log or a list that was only checked."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from reports.force_view import FindingLine, Findings, ForceSheet, UnitLine
from reports.text.units import as_unit, joined
from service.domain.words import counted, figure, listed
from service.games.odyssey.rules.forces.check import ForceReport
from service.games.odyssey.rules.forces.verdict import (
    CHECK_SPELLING,
    MEND_THE_LIST,
    NOT_CHECKED,
    Finding,
    Violation,
    subject_of,
)
from service.games.odyssey.rules.formats.document import Format
from service.games.odyssey.rules.formats.wording import title_of
from service.games.odyssey.rules.match.side import labels_of
from service.games.odyssey.rules.settings import HalfPv
from service.games.odyssey.rules.tournament.views import ForceView
from service.games.odyssey.rules.units import Card
from service.games.odyssey.state import OdysseyState
from service.presenters.common import provenance

NOTES = (
    "Card: size · armour/structure · damage. Half PV is what the opponent is credited for a crippled unit. "
    "Off-board artillery cannot be crippled, and always counts toward the opponent's MOV. "
    "A shaded unit is part of a violation.",
)
NOTES_FOR_PLAY = ("ability", "card_differs")  # the others tell how the list was read


def submitted_force_sheet(state: OdysseyState, player: str, force: ForceView) -> ForceSheet:
    tournament = state.tournament
    sheet = force_sheet(force, tournament.name, tournament.format, tournament.settings.half_pv)
    submitted = tournament.occasion.local(force.submitted_at)
    return replace(
        sheet,
        heading=f"Force of {as_unit(tournament.players[player].label)}",
        subtitle=f"{sheet.subtitle} · version {force.version}, submitted {submitted:%Y-%m-%d %H:%M %Z}",
        verdict=sheet.verdict + " The list was submitted late." * force.late,
        provenance=provenance(state),
    )


def sheet_for_the_table(state: OdysseyState, player: str, force: ForceView) -> ForceSheet:
    """With what an opponent needs to know, and none of the advice on getting a list checked."""
    violations = tuple(
        replace(each, detail=each.detail.replace(MEND_THE_LIST, "").replace(CHECK_SPELLING, ""))
        for each in force.violations
    )
    notes = [note for note in force.notes if note.code in NOTES_FOR_PLAY]
    findings = _findings({"Violations": violations, "Notes": notes}, force)
    return replace(submitted_force_sheet(state, player, force), findings=findings)


def force_sheet(report: ForceReport, title: str, format_: Format, half_pv: HalfPv = HalfPv.EXACT) -> ForceSheet:
    flagged = {unit for found in report.violations if not _concerns_all(found, report) for unit in found.units}
    groups: dict[str, Sequence[Finding]] = {
        "Violations": report.violations,
        NOT_CHECKED: report.unchecked,
        "Notes": report.notes,
    }
    labels = labels_of(report.units)
    size = f"{counted(len(report.units), 'unit')}, {report.total_pv} PV"
    return ForceSheet(
        title=title,
        heading="Force check",
        subtitle=joined(size, report.faction, report.era, title_of(format_)),
        verdict=_verdict(report),
        units=tuple(_unit_line(card, labels[card.id], half_pv, flagged=card.id in flagged) for card in report.units),
        total_pv=str(report.total_pv),
        findings=_findings(groups, report),
        notes=NOTES,
        provenance=None,
    )


def _findings(groups: Mapping[str, Sequence[Finding]], report: ForceReport) -> Findings:
    labels = labels_of(report.units)
    return tuple(
        (name, tuple(_line(each, report, labels) for each in found)) for name, found in groups.items() if found
    )


def _verdict(report: ForceReport) -> str:
    if not (report.violations or report.unchecked):
        return "Legal: every rule was checked, and none is broken."
    open_rules = list(dict.fromkeys(_open_rule(finding, report) for finding in report.unchecked))
    which = listed(open_rules, most=len(open_rules))
    caveat = f" {counted(len(open_rules), 'rule')} could not be checked: {which}." if open_rules else ""
    if report.legal:
        return f"No violation found.{caveat}"
    return f"Not legal: {counted(len(report.violations), 'violation')}.{caveat}"


def _open_rule(finding: Finding, report: ForceReport) -> str:
    """One that some units break can be unchecked only for others."""
    is_also_broken = finding.units and any(violation.code == finding.code for violation in report.violations)
    return subject_of(finding.code) + " for some units" * bool(is_also_broken)


def _unit_line(card: Card, label: str, half_pv: HalfPv, *, flagged: bool) -> UnitLine:
    size, armor, structure = ("–" if value is None else value for value in (card.size, card.armor, card.structure))
    has_figures = any(value is not None for value in (card.size, card.armor, card.structure, card.damage))
    return UnitLine(
        id=card.id,
        name=label,
        type=card.type,
        skill=str(card.skill) if card.on_board else "–",
        card=f"{size} · {armor}/{structure} · {card.damage or '–'}" if has_figures else "",
        abilities=", ".join(card.abilities or ()),
        pv=str(card.pv),
        half_pv=figure(half_pv.of(card.pv)) if card.on_board else "–",
        flagged=flagged,
        on_board=card.on_board,
    )


def _line(finding: Finding, report: ForceReport, labels: Mapping[str, str]) -> FindingLine:
    detail = finding.detail
    for card in (card for card in report.units if finding.units == (card.id,)):
        detail = detail.replace(card.label, labels[card.id], 1)
    text = f"{finding.rule} {detail}" if isinstance(finding, Violation) else detail
    units = "all" if _concerns_all(finding, report) else listed(finding.units, most=6)
    subject = subject_of(finding.code)
    return FindingLine(finding.code, subject[0].upper() + subject[1:], text, units)


def _concerns_all(finding: Finding, report: ForceReport) -> bool:
    return len(finding.units) == len(report.units) > 3
