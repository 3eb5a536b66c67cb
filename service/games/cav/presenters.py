"""The report on a CAV force, as finished text for paper or a terminal."""

from collections.abc import Iterable

from reports.table_sheet_view import TableSheet
from reports.tables_view import Exhibit, TextRow
from service.domain.words import counted, figure, listed, spoken
from service.games.cav import rules as cav
from service.games.cav.rules.costs import CavCost
from service.games.cav.rules.force import CavForce, CavModel
from service.games.cav.rules.gear import carried
from service.games.cav.rules.report import CavChecked, CavReport, CavRule
from service.presenters.common import exhibit

MOST_NAMED = 40  # in one cell; the JSON names them all
NOTES = ("A page is the rulebook's, as the errata cite it. HP: hard points. TVP: threat value points.",)


def force_sheet(force: CavForce, report: CavReport, title: str) -> TableSheet:
    size = f"{counted(len(force.squads), 'squad')}, {counted(len(force.models), 'model')}"
    facts = (
        force.name != title and force.name,
        size,
        force.faction and force.faction.title(),
        force.doctrine and "with a doctrine",
    )
    exhibits = (*_findings(report), _costs(report.costs), _roster(force, report), *_limits(report))
    return TableSheet(
        title=title,
        heading=f"Force check: {cav.NAME}",
        subtitle=" · ".join(fact for fact in facts if isinstance(fact, str)),
        verdict=_verdict(report),
        exhibits=tuple(each for each in exhibits if each.table.rows),
        notes=NOTES,
        provenance=None,
    )


def _verdict(report: CavReport) -> str:
    found = f"{counted(len(report.violations), 'errata violation')} found" if report.violations else report.verdict
    open_rules = len({each.code for each in report.unchecked})
    caveat = f"; {open_rules} could not be checked in full" if open_rules else ""
    return (
        f"{found.capitalize()}. {counted(len(report.checked), 'rule')} checked{caveat}. "
        "The errata are only part of force construction: check the rest against the rulebook."
    )


def _findings(report: CavReport) -> tuple[Exhibit, ...]:
    violations = ((_cited(each), _subjects(each), each.detail, each.remedy) for each in report.violations)
    unchecked = ((_cited(each), _subjects(each), each.detail) for each in report.unchecked)
    checked = ((_cited(each), _subjects(each)) for each in report.checked)
    return (
        exhibit("Violations", "Each breaks the errata", ("Rule", "Where", "Found", "Remedy"), violations),
        exhibit("Not checked", "For want of data, in the force or in the errata", ("Rule", "Where", "Why"), unchecked),
        exhibit("Checked", "Kept, unless listed as a violation", ("Rule", "Against"), checked),
    )


def _limits(report: CavReport) -> tuple[Exhibit, ...]:
    names = [(listed(report.passed_over, most=MOST_NAMED),)] if report.passed_over else []
    idle = [(", ".join(rule.code for rule in report.not_applicable),)] if report.not_applicable else []
    return (
        exhibit("Passed over", "No check turns on these names", ("Equipment",), names),
        exhibit(
            "Not applicable", "Nothing to decide in the force as stated", ("Rules, by their codes in the manual",), idle
        ),
        exhibit("Never covered", "The errata do not say", ("See the rulebook for",), zip(report.not_covered)),
    )


def _costs(costs: Iterable[CavCost]) -> Exhibit:
    rows = (
        (
            *(cost.model, cost.equipment, cost.page, cost.count),
            *("–" if each is None else figure(each) for each in (cost.hard_points, cost.threat)),
        )
        for cost in costs
    )
    headings = ("Model", "Equipment", "Page", "Count", "HP each", "TVP each")
    return exhibit("Costs", "By the errata, with a dash where they give no figure", headings, rows)


def _roster(force: CavForce, report: CavReport) -> Exhibit:
    at_fault = {model for violation in report.violations for model in violation.models}
    rows = tuple(
        TextRow((f"{squad.id} ({squad.type})", *_described(model)), flagged=model.id in at_fault)
        for squad in force.squads
        for model in squad.models
    )
    subtitle = "As stated" + "; a model in bold is named in a violation" * bool(at_fault)
    return exhibit("The force", subtitle, ("Squad", "Model", "Kind", "Equipment"), rows)


def _described(model: CavModel) -> tuple[str, str, str]:
    equipment = (item.name + f" ×{item.count}" * (item.count > 1) for item in carried(model))
    label = f"{model.id} ({model.name})" if model.name else model.id
    return label, spoken(model.kind).replace("cav", "CAV"), listed(equipment)


def _cited(rule: CavRule) -> str:
    return f"{rule.rule.removesuffix('.')} ({rule.page})."


def _subjects(finding: CavChecked) -> str:
    if finding.models:
        return listed(finding.models, most=MOST_NAMED) + f" in {finding.squads[0]}" * (len(finding.squads) == 1)
    if finding.squads:
        return f"{'squad' if len(finding.squads) == 1 else 'squads'} {listed(finding.squads, most=MOST_NAMED)}"
    return "the force"
