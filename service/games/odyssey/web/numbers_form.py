"""Changing the common numbers of the format."""

from dataclasses import asdict, replace
from decimal import Decimal

from marshmallow import ValidationError
from werkzeug.datastructures import MultiDict

from service.domain.event import Payload
from service.domain.refusals import Invalid
from service.domain.words import figure
from service.games.odyssey import format_files
from service.games.odyssey.rules.formats.document import Format
from service.games.odyssey.rules.formats.merging import merged
from service.games.odyssey.rules.scenarios.index import BUILT_IN, spec_of
from service.games.odyssey.rules.scenarios.stand_up_fight import StandUpFight
from service.games.odyssey.state import OdysseyContext
from service.games.odyssey.web.format_forms import change_to, format_form
from service.schemas.derived import part_schema
from service.web import forms
from service.web.forms import SHOWN, Input, Values

DRAWS = [("false", "Tie-breakers decide"), ("true", "A draw, except in the cut")]


def _heading(text: str) -> Input:
    return Input("", text, "heading")


def _number(name: str, label: str, value: Decimal | int | None, hint: str = "", kind: str = "number") -> Input:
    shown = None if value is None else figure(value)
    return Input(name, label, kind, value=shown, hint=hint, required=value is not None, is_short=True)


def _before_round_1(format_: Format) -> list[Input]:
    force, deployment, scoring = format_.force, format_.deployment, format_.scoring
    modified, banned = scoring.modified_win, "A unit's name or a chassis on each line."
    return [
        _heading("Lists"),
        _number("force/pv", "PV of a force", force.pv),
        _number("force/units", "Units in a force", force.units),
        Input("banned", "Banned units", "textarea", value="\n".join(force.banned), hint=banned, required=False),
        _heading("A match"),
        _number("deployment/pv", "PV deployed", deployment.pv, "MOV counts down from this."),
        _number("deployment/units", "Units deployed", deployment.units),
        _number("scoring/objective_points", "OP that end a match", scoring.objective_points, "Nobody scores more."),
        _number("scoring/destruction_bonus", "Destruction bonus", scoring.destruction_bonus),
        Input("scoring/draws", "Level objective points", "select", DRAWS, str(scoring.draws).lower()),
        _heading("Standings"),
        *(
            _number(f"scoring/points/{result}", f"Points for a {result}", points, kind="decimal")
            for result, points in asdict(scoring.points).items()
        ),
        _number("scoring/modified_win/objective_points", "OP for a bye", modified.objective_points),
        _number("scoring/modified_win/mov", "MOV for a bye", modified.mov, kind="decimal"),
    ]


def _numbers(context: OdysseyContext) -> list[Input]:
    tournament, format_ = context.tournament, context.tournament.format
    known = [spec_of(format_, name) for name in dict.fromkeys((*format_.scenarios, *format_.scenario, *BUILT_IN))]
    titles = [spec.title for spec in known]
    options = [(s.id, s.title + " (Odyssey's)" * (s.id in BUILT_IN and titles.count(s.title) > 1)) for s in known]
    fight = spec_of(format_, StandUpFight.id)
    thresholds = Input(
        f"scenario/{fight.id}/pv_destroyed",
        f"{fight.title}: 1 OP at each PV destroyed",
        value=" ".join(map(str, fight.pv_destroyed)),
        hint="With spaces between.",
    )
    return [
        Input("name", "Name of these rules", value=format_.name),
        *(() if tournament.rounds else _before_round_1(format_)),
        _heading("The clock"),
        _number("clock/set_up", "Minutes of set-up", format_.clock.set_up),
        _number("clock/play", "Minutes of play", format_.clock.play),
        _heading("Scenarios"),
        Input("scenarios", "Each round plays one of these", "checks", options, format_.scenarios),
        *(() if any(round_.scenario == fight.id for round_ in tournament.rounds) else [thresholds]),
    ]


def _numbers_and_as_shown(context: OdysseyContext) -> list[Input]:
    """The form carries what it first showed, so that it does not undo what was changed elsewhere meanwhile."""
    inputs = _numbers(context)
    shown = {each.name: " ".join(each.value) if each.kind == "checks" else each.value for each in inputs if each.name}
    return [*inputs, *(Input(SHOWN + name, "", "hidden", value=value) for name, value in shown.items())]


def _with_numbers(values: Values, context: OdysseyContext) -> list[Payload]:
    edited = MultiDict(
        (name, text)
        for name, text in values.items()
        if text.strip().splitlines() != values.get(SHOWN + name, "").splitlines()
    )
    ticked, shown = values.getlist("scenarios"), values.get(f"{SHOWN}scenarios", "").split()
    kept = [name for name in context.tournament.format.scenarios if name in ticked or name not in shown]
    if not (pool := list(dict.fromkeys([*kept, *(name for name in ticked if name not in shown)]))):
        raise ValidationError({"scenarios": ["Tick at least one."]})
    typed = forms.members(part_schema(Format)(), edited) | {"scenarios": pool}
    if "banned" in edited:  # by line alone, since a name may have a comma
        typed = merged(typed, {"force": {"banned": [*filter(None, map(str.strip, edited["banned"].splitlines()))]}})
    try:
        return change_to(merged(format_files.as_document(context.tournament.format), typed), values, context)
    except Invalid as refusal:
        moved = (replace(each, pointer=each.pointer.replace("/force/banned", "/banned")) for each in refusal.faults)
        raise Invalid(list(moved)) from None


NUMBERS = format_form(
    "Change the rules",
    "Once round 1 is paired, only the clock and the scenarios can change, for the rounds still to be paired.",
    inputs=_numbers_and_as_shown,
    events=_with_numbers,
)
