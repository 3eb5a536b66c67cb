"""The buttons of a scenario's objectives: at the table, or at a point where a judge inserts an action.

What is used up is disabled, never left out: an undo on a phone that is offline must be able to bring it back, and a
double tap must not land on its neighbour.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from operator import attrgetter

from service.commands.actions import fixed_part
from service.domain.candidates import Candidate
from service.events.encoding import to_json
from service.games.odyssey.rules.match.action import UnitRef
from service.games.odyssey.rules.match.side import Side
from service.games.odyssey.rules.match.state import Match
from service.games.odyssey.rules.scenarios.defined import SCORED
from service.games.odyssey.rules.scenarios.head_hunter import HeadHunter, can_command
from service.games.odyssey.rules.scenarios.objective_words import worth_of
from service.games.odyssey.rules.scenarios.overrun import UnitInZone
from service.games.odyssey.rules.scenarios.scenario import Scenario
from service.games.odyssey.rules.units import Card
from service.games.odyssey.web.forecasts import Forecaster


@dataclass(frozen=True)
class Choice:
    label: str
    json: str
    chosen: bool = False  # a placement's present choice, or a button that cannot be pressed now
    forecast: str | None = None  # as JSON, for `static/scoring/objectives.js`


@dataclass(frozen=True)
class Placement:
    """Where one unit stands: a tick box if there is one choice, else a list."""

    side: Side
    card: Card
    choices: Sequence[Choice]


@dataclass(frozen=True)
class Control:
    title: str
    buttons: Sequence[Choice]
    status: str
    asks_damage: bool
    placements: Sequence[Placement]
    times: int | None  # how often each of its buttons can be pressed
    worth: str


def choice(label: str, chosen: bool = False, **fields: object) -> Choice:
    return Choice(label, to_json(fields).decode(), chosen)


def may_command(scenario: Scenario, card: Card) -> bool:
    return isinstance(scenario, HeadHunter) and can_command(card)


def controls(match: Match) -> Iterator[Control]:
    scenario, forecaster = match.scenario, Forecaster(match)
    statuses = {objective.name: objective.status for objective in scenario.objectives(*match.both_sides())}
    seats = ". {} is player A, and {} player B.".format(*match.fixture.names.values())
    for (title, defined_id), grouped in groupby(scenario.candidates(*match.both_sides()), _objective_of):
        first, *_ = group = list(grouped)
        defined = scenario.spec.objective(defined_id)
        yield Control(
            title,
            [_button(candidate, forecaster) for candidate in group],
            statuses.get(title, ""),
            any(ask.name == "damage" for ask in first.asks),
            list(_placements(match, first)),
            defined.times if defined and defined.kind is SCORED else None,
            worth_of(defined) + seats * bool(defined.only_for) if defined else "",
        )


def _objective_of(candidate: Candidate) -> tuple[str, str]:
    """Two that a format defines may have one name."""
    return candidate.about, getattr(candidate.event, "objective", "")


def _button(candidate: Candidate, forecaster: Forecaster) -> Choice:
    forecast = forecaster.of(candidate)
    return Choice(
        candidate.label, to_json(fixed_part(candidate)).decode(), not forecast.now, to_json(forecast).decode()
    )


def _placements(match: Match, measurement: Candidate) -> Iterator[Placement]:
    places: list[UnitRef] = [option.value for ask in measurement.asks for option in ask.options]
    present = getattr(measurement.event, "units", ())
    for (owner, unit), options in groupby(places, attrgetter("owner", "unit")):
        side = match.sides[owner]
        choices = [choice(_zone(match, place), place in present, **vars(place)) for place in options]
        yield Placement(side, side.cards[unit], choices)


def _zone(match: Match, place: UnitRef) -> str:
    return f"{match.fixture.names[place.side]}'s {place.zone} zone" if isinstance(place, UnitInZone) else ""
