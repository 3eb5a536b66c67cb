"""The form that musters a company. Its platoons and teams are typed by name, one a line."""

from collections.abc import Iterable, Sequence

from service.domain.event import Payload
from service.domain.refusals import Fault, Invalid
from service.domain.words import spelling
from service.games.battalion.rules.forces import CompanyArm
from service.games.battalion.rules.muster import MOST_PLATOONS, MOST_POINTS, MOST_TEAMS, CompanyMustered
from service.games.battalion.rules.places import BattleTable
from service.games.battalion.state import BattleContext
from service.web.forms import NOBODY, Input, Values, as_text
from service.web.fresh_ids import fresh_id, ids_for, renames
from service.web.series_forms import OwnForm, chosen

Options = Sequence[tuple[str, str]]

STARTS = [*((table.value, f"On {table.label}") for table in BattleTable), (NOBODY, "Held back, to reinforce later")]
HINTS = {
    "points": f"At most {MOST_POINTS:,}.",
    "platoons": "The name of each, one a line.",
    "reserves": "A defender's only: those of the platoons that start off the table, one a line.",
    "teams": "Such as observers, one a line. The Company Command and the 2I/C need no listing.",
    "kampfgruppe": "The one of the platoons that the 2I/C commands.",
}


def _inputs(context: BattleContext) -> list[Input]:
    fixture, was = context.state.fixture, _as_typed(context.replacing(CompanyMustered))
    players = fixture.team(fixture.side_of(context.player)).players if context.player else fixture.players
    was["player"] = chosen("player") or was.get("player") or context.player or ""

    def field(name: str, label: str, kind: str, options: Options = (), *, optional: bool = False) -> Input:
        label += " (optional)" * optional
        return Input(name, label, kind, options, was.get(name, ""), HINTS.get(name, ""), required=not optional)

    return [
        field("name", "Name", "text"),
        field("player", "Player", "select", [(each, fixture.names[each]) for each in players]),
        field("arm", "Arm", "select", [(arm.value, arm.capitalize()) for arm in CompanyArm]),
        field("points", "Points", "number"),
        field("table", "Where it starts", "select", STARTS),
        field("platoons", "Platoons", "textarea"),
        field("reserves", "Reserves", "textarea", optional=True),
        field("air_support", "Air support dice", "number", optional=True),
        field("teams", "Independent teams", "textarea", optional=True),
        field("second_in_command", "It has a 2I/C", "select", [("true", "Yes"), ("false", "No")]),
        field("kampfgruppe", "Kampfgruppe", "text", optional=True),
    ]


def _as_typed(muster: CompanyMustered | None) -> dict[str, str]:
    if muster is None:
        return {"second_in_command": "true"}
    names = muster.names_by_platoon
    return {
        "name": muster.name or muster.company,
        "player": muster.player,
        "arm": muster.arm,
        "points": str(muster.points),
        "table": muster.table or NOBODY,
        "platoons": "\n".join(names.values()),
        "reserves": "\n".join(names[each] for each in muster.reserves),
        "air_support": str(muster.air_support or ""),
        "teams": "\n".join(team.name for team in muster.teams),
        "second_in_command": as_text(muster.second_in_command),
        "kampfgruppe": names.get(muster.kampfgruppe or "", ""),
    }


def _complete(posted: Payload, values: Values, context: BattleContext) -> Payload:
    """A replacement keeps the ids by which later entries know the company, its platoons and its teams."""
    was = context.replacing(CompanyMustered)
    names, team_names = _lines(values, "platoons", MOST_PLATOONS), _lines(values, "teams", MOST_TEAMS)
    if missing := [field for field, typed in (("name", posted.get("name")), ("platoons", names)) if not typed]:
        raise Invalid([Fault(f"/{field}", "Fill this in.") for field in missing])
    platoons = dict(zip(ids_for(names, was.names_by_platoon if was else {}), names, strict=True))
    team_ids = ids_for(team_names, {team.id: team.name for team in was.teams} if was else {})
    leads = _among(platoons, values, "kampfgruppe", [was.kampfgruppe] if was else [])
    return posted | {
        "company": was.company if was else fresh_id("company"),
        "platoons": list(platoons),
        "platoon_names": names,
        "reserves": _among(platoons, values, "reserves", was.reserves if was else []),
        "teams": [{"id": team, "name": name} for team, name in zip(team_ids, team_names, strict=True)],
        "kampfgruppe": next(iter(leads), None),
    }


def _lines(values: Values, field: str, most: int) -> list[str]:
    lines = [" ".join(line.split()) for line in values.get(field, "").splitlines() if line.strip()]
    if len(lines) > most:
        raise Invalid([Fault(f"/{field}", f"List at most {most}. There are {len(lines)} lines.")])
    return lines


def _among(platoons: dict[str, str], values: Values, field: str, as_before: Iterable[str | None]) -> list[str]:
    """The ids of the platoons that a field names. Of namesakes, it means those that it meant before, or the last."""
    left = {each: spelling(platoons[each]) for each in (*as_before, *reversed(platoons)) if each in platoons}
    found = []
    for name in _lines(values, field, MOST_PLATOONS):
        platoon = next((each for each in left if left[each] == spelling(name)), None)
        if platoon is None:
            raise Invalid([Fault(f"/{field}", f"“{name}” is not one of the platoons above. Type it as it is there.")])
        found.append(platoon)
        del left[platoon]
    return found


def _names_in(muster: CompanyMustered) -> dict[str, str]:
    return muster.names_by_platoon | {f"team {each.id}": each.name for each in muster.teams}


MUSTER = OwnForm(
    "Muster a company",
    "Both sides can see it. Every company counts towards who defends, even one that is held back.",
    "The company is mustered.",
    _inputs,
    complete=_complete,
    queries=renames(CompanyMustered, _names_in),
    refusals_at={"company_points": "points"},
)
