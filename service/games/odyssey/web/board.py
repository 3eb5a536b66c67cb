"""The buttons for what can happen next in a match: at the table, or at a point where a judge inserts it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import singledispatch
from typing import Any

from service.events.encoding import to_json
from service.games.odyssey.rules.match.side import Side
from service.games.odyssey.rules.match.state import Match
from service.games.odyssey.rules.scenarios.bunkers import BUNKERS, Bunkers
from service.games.odyssey.rules.scenarios.capture_the_flag import CaptureTheFlag
from service.games.odyssey.rules.scenarios.defined import SCORED, Defined
from service.games.odyssey.rules.scenarios.domination import MARKERS, Domination
from service.games.odyssey.rules.scenarios.head_hunter import HeadHunter, can_command
from service.games.odyssey.rules.scenarios.king_of_the_hill import KingOfTheHill, describe_sizes
from service.games.odyssey.rules.scenarios.objective_words import worth_of
from service.games.odyssey.rules.scenarios.overrun import Overrun, Zone
from service.games.odyssey.rules.scenarios.point_capture import WORTH, PointCapture
from service.games.odyssey.rules.scenarios.scenario import Scenario
from service.games.odyssey.rules.units import INFANTRY, Card


@dataclass(frozen=True)
class Choice:
    label: str
    json: str
    chosen: bool = False  # a placement's present choice, or a button that cannot be pressed now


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
    status: str = ""
    asks_damage: bool = False
    placements: Sequence[Placement] = ()
    finished: bool = False
    times: int | None = None  # how often each of its buttons can be pressed
    worth: str = ""


def choice(label: str, chosen: bool = False, **fields: Any) -> Choice:
    return Choice(label, to_json(fields).decode(), chosen)


def may_command(scenario: Scenario, card: Card) -> bool:
    return isinstance(scenario, HeadHunter) and can_command(card)


# What is used up is disabled, never left out: an undo on a phone that is offline must be able to bring it back, and a
# double tap must not land on its neighbour. On the scoring page, `static/scoring/objectives.js` keeps them up to date.
@singledispatch
def objectives(scenario: Scenario, match: Match) -> Iterator[Control]:
    yield from ()


def _on_board(match: Match) -> Iterator[tuple[Side, Card]]:
    return ((side, card) for side in match.both_sides() for card in side.cards.values() if card.on_board)


@objectives.register
def _bunkers(scenario: Bunkers, match: Match) -> Iterator[Control]:
    for side, enemy in map(match.facing, match.fixture.players):
        sappers = [card for card in side.cards.values() if card.type in INFANTRY]
        for bunker in BUNKERS:
            title, armor = f"{enemy.name}'s bunker {bunker}", scenario.armor_left(side, bunker)
            target: dict[str, Any] = {"player": side.player, "bunker": bunker}
            buttons = [
                choice("Hit", type="bunker_hit", **target),
                *(
                    choice(f"Demolished by {side.labels[card.id]}", type="bunker_demolished", unit=card.id, **target)
                    for card in sappers
                ),
            ]
            yield Control(title, buttons, f"{armor} armour" if armor else "down", asks_damage=True, finished=not armor)


@objectives.register
def _flags(scenario: CaptureTheFlag, match: Match) -> Iterator[Control]:
    for side in match.both_sides():
        flags = [
            choice(
                f"Flag {flag}", flag in scenario.taken_this_turn, type="flag_captured", player=side.player, flag=flag
            )
            for flag in (1, 2, 3)
        ]
        yield Control(f"{side.name} brings home", flags)


@objectives.register
def _markers(scenario: Domination, match: Match) -> Iterator[Control]:
    names = match.fixture.names
    for marker in range(1, MARKERS + 1):
        claims = [
            choice(f"{name} claims", type="objective_claimed", player=player, marker=marker)
            for player, name in names.items()
        ]
        holder = scenario.claims.get(marker)
        contested = choice("Contested", type="objective_contested", marker=marker)
        yield Control(f"Marker {marker}", [*claims, contested], f"held by {names[holder]}" if holder else "unclaimed")


@objectives.register
def _hill(scenario: KingOfTheHill, match: Match) -> Iterator[Control]:
    on_it = {(ref.owner, ref.unit) for ref in scenario.occupants or ()}
    placements = [
        Placement(side, card, [choice("", (side.player, card.id) in on_it, owner=side.player, unit=card.id)])
        for side, card in _on_board(match)
    ]
    status = "" if scenario.occupants is None else describe_sizes(scenario.sizes(*match.both_sides()))
    record = choice("Record who is on it", type="hill_measured")
    yield Control("The hill", [record], status, placements=placements)


@objectives.register
def _zones(scenario: Overrun, match: Match) -> Iterator[Control]:
    stands = {(position.owner, position.unit): (position.side, position.zone) for position in scenario.positions}

    def zones(side: Side, card: Card) -> list[Choice]:
        here = stands.get((side.player, card.id))
        return [
            choice(
                f"{name}'s {zone} zone", here == (player, zone), owner=side.player, unit=card.id, side=player, zone=zone
            )
            for player, name in match.fixture.names.items()
            for zone in Zone
        ]

    placements = [Placement(side, card, zones(side, card)) for side, card in _on_board(match)]
    yield Control("The zones", [choice("Record where they stand", type="zones_measured")], placements=placements)


@objectives.register
def _commanders(scenario: HeadHunter, match: Match) -> Iterator[Control]:
    for side, enemy in map(match.facing, match.fixture.players):
        markers = [
            choice(
                enemy.labels[unit],
                (side.player, unit) in scenario.retrieved or enemy.holds_ground(enemy.cards[unit]),
                type="marker_retrieved",
                player=side.player,
                commander=unit,
            )
            for unit in enemy.commanders
        ]
        yield Control(f"{side.name} retrieves a marker", markers)


@objectives.register
def _points(scenario: PointCapture, match: Match) -> Iterator[Control]:
    for side in match.both_sides():
        points = [
            choice(
                f"{point.capitalize()} ({worth} OP)",
                (side.player, point) in scenario.captured,
                type="point_captured",
                player=side.player,
                point=point,
            )
            for point, worth in WORTH.items()
        ]
        yield Control(f"{side.name} captures", points)


@objectives.register
def _defined(scenario: Defined, match: Match) -> Iterator[Control]:
    names = match.fixture.names
    seats = ". {} is player A, and {} player B.".format(*names.values())
    for objective in scenario.spec.objectives:
        players = [player for seat, player in enumerate(names) if objective.is_open_to(seat)]
        times = {player: scenario.times[player, objective.id] for player in players}
        is_scored, holder = objective.kind is SCORED, scenario.holders.get(objective.id)
        buttons = [
            choice(
                f"{names[player]} {'scores' if is_scored else 'holds'}",
                times[player] == objective.times or player == holder,
                type="objective_scored",
                player=player,
                objective=objective.id,
            )
            for player in players
        ]
        if is_scored:
            status = ", ".join(f"{names[player]} {times[player]} of {objective.times}" for player in players)
        else:
            status = f"held by {names[holder]}" if holder else "not held"
            buttons.append(choice("Nobody holds", not holder, type="objective_lost", objective=objective.id))
        yield Control(
            objective.name,
            buttons,
            status,
            times=objective.times if is_scored else None,
            worth=worth_of(objective) + seats * bool(objective.only_for),
        )
