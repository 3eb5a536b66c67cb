"""Adding a scenario to the format, or changing one that it defines."""

import re
from collections.abc import Container, Iterator
from itertools import chain, count
from typing import Any

from flask import request
from marshmallow import ValidationError

from service.domain.event import Payload
from service.domain.refusals import Fault, Invalid
from service.domain.words import normalised, spelling
from service.games.odyssey.format_files import as_document
from service.games.odyssey.rules.formats.document import (
    MOST_OBJECTIVES,
    DefinedObjective,
    Format,
    ObjectiveKind,
    ScenarioRules,
)
from service.games.odyssey.rules.scenarios.index import ALIASES, BUILT_IN, pool_of
from service.games.odyssey.rules.scenarios.scenario import ScenarioSpec
from service.games.odyssey.rules.tournament.state import Tournament
from service.games.odyssey.state import OdysseyContext
from service.games.odyssey.web.format_forms import change_to, format_form
from service.schemas.derived import part_schema
from service.web import forms
from service.web.forms import Input, Values

ROWS = 5
SPARE_ROWS = 2
KINDS = [
    (ObjectiveKind.SCORED, "Scored for good"),
    (ObjectiveKind.HELD, "Counts while held"),
    (ObjectiveKind.EACH_TURN, "Pays its holder each turn"),
]


def editable(tournament: Tournament) -> list[ScenarioSpec]:
    played = {round_.scenario for round_ in tournament.rounds}
    return [spec for spec in pool_of(tournament.format) if spec.id not in (*BUILT_IN, *played)]


def _edited(format_: Format) -> tuple[str, ScenarioRules]:
    """Its id, which is empty for a new one."""
    name = request.values.get("edit", "")
    return (name, format_.scenario[name]) if name in format_.scenario.keys() - BUILT_IN else ("", ScenarioRules())


def _rows(rules: ScenarioRules) -> range:
    return range(min(MOST_OBJECTIVES, max(ROWS, len(rules.objectives) + SPARE_ROWS)))


def _inputs(context: OdysseyContext) -> list[Input]:
    name, rules = _edited(context.tournament.format)
    thresholds = " ".join(map(str, rules.pv_destroyed))
    return [
        Input("edit", "", "hidden", value=name),
        Input("title", "Title", value=rules.title),
        Input(
            "scoring",
            "How it scores, for the slip (optional)",
            value=rules.scoring and " ".join(rules.scoring.split()),
            hint="Left empty, it is written from the objectives.",
            required=False,
        ),
        Input(
            "pv_destroyed",
            "1 OP at each PV destroyed (optional)",
            value=thresholds,
            hint="Such as: 100 180. Cripples count half.",
            required=False,
        ),
        *(each for row in _rows(rules) for each in _objective_inputs(row, *rules.objectives[row : row + 1])),
    ]


def _objective_inputs(row: int, known: DefinedObjective | None = None) -> Iterator[Input]:
    at = f"objectives/{row}"
    whose = f", for player {known.only_for} only" if known and known.only_for else ""
    times = known.times if known and known.times > 1 else None
    yield Input("", f"Objective {row + 1}{whose}", "heading")
    yield Input(f"{at}/name", "Name", value=known and known.name, required=False)
    yield Input(f"{at}/kind", "It is", "select", KINDS, known.kind if known else KINDS[0][0])
    yield Input(f"{at}/points", "OP", "number", value=known and known.points, required=False, is_short=True)
    once = "For each player, if it is scored for good. Once, if empty."
    yield Input(f"{at}/times", "How many times", "number", value=times, hint=once, required=False, is_short=True)


def _events(values: Values, context: OdysseyContext) -> list[Payload]:
    format_ = context.tournament.format
    name, before = _edited(format_)
    typed = forms.members(part_schema(ScenarioRules)(), values)
    if any(spec.id != name and spelling(spec.title) == spelling(typed.get("title", "")) for spec in pool_of(format_)):
        raise ValidationError({"title": ["Another scenario has this title. Choose one that players can tell apart."]})
    name = name or _unused_id(typed.get("title", ""), "scenario", {*BUILT_IN, *ALIASES, *format_.scenario})
    objectives = _objectives(values, before)
    document = as_document(format_)
    document["scenario"][name] = {"pv_destroyed": [], **typed, "objectives": list(objectives.values())}
    document["scenarios"] = list(dict.fromkeys((*format_.scenarios, name)))
    try:
        return change_to(document, values, context)
    except Invalid as refusal:
        raise Invalid([_at_its_input(fault, name, list(objectives)) for fault in refusal.faults]) from None


def _objectives(values: Values, before: ScenarioRules) -> dict[int, dict[str, Any]]:
    """By row, less those left blank. A row keeps its id, and whom it is open to."""
    objectives: dict[int, dict[str, Any]] = {}
    taken = {objective.id for objective in before.objectives}
    for row in _rows(before):
        typed = forms.members(part_schema(DefinedObjective)(), values, f"objectives/{row}/")
        if typed.keys() - {"kind"}:
            known = before.objectives[row : row + 1]
            name = known[0].id if known else _unused_id(typed.get("name", ""), "objective", taken)
            objectives[row] = typed | {"id": name, "only_for": known[0].only_for if known else None}
            taken.add(name)
    return objectives


def _unused_id(title: str, otherwise: str, taken: Container[str]) -> str:
    """Tools send it, so it is made to be read."""
    plain = normalised("NFKD", title[:200]).encode("ascii", "ignore").decode().lower()
    stem = "_".join(re.findall("[a-z0-9]+", plain))[:40] or otherwise
    return next(
        name for name in chain([stem], (f"{stem}_{n}" for n in count(2))) if name not in taken and name != "import"
    )


def _at_its_input(fault: Fault, scenario: str, rows: list[int]) -> Fault:
    pointer = fault.pointer.removeprefix(f"/scenario/{scenario}")
    return Fault(re.sub(r"^/objectives/(\d+)", lambda at: f"/objectives/{rows[int(at[1])]}", pointer), fault.detail)


SCENARIO = format_form(
    "Define a scenario",
    "Fill in as many objectives as it has. With none, and no PV destroyed, it is scored by slips alone. "
    "For more rows, save it and then change it.",
    inputs=_inputs,
    events=_events,
)
