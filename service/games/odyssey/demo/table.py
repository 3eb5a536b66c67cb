"""Two players who decide everything by dice."""

from collections.abc import Callable, Iterator
from decimal import Decimal
from random import Random

from service.commands.writer import Writer
from service.domain.event import Event
from service.events.entry import Submission
from service.games.odyssey.rules.match.action import UnitRef
from service.games.odyssey.rules.match.deployment import DeploymentDeclared
from service.games.odyssey.rules.match.endings import RollOffWon, TimeExpired, TurnEnded
from service.games.odyssey.rules.match.losses import UnitCrippled, UnitDamaged, UnitDestroyed
from service.games.odyssey.rules.match.scores import Result
from service.games.odyssey.rules.match.side import ZERO, Condition, DeployedUnit, Side
from service.games.odyssey.rules.match.slip_scores import SlipScore
from service.games.odyssey.rules.match.slips import SlipSubmitted
from service.games.odyssey.rules.match.state import Match
from service.games.odyssey.rules.ruleset import ODYSSEY
from service.games.odyssey.rules.scenarios.bunkers import BUNKERS, BunkerHit, Bunkers
from service.games.odyssey.rules.scenarios.capture_the_flag import CaptureTheFlag, FlagCaptured
from service.games.odyssey.rules.scenarios.domination import Domination, ObjectiveClaimed, ObjectiveContested
from service.games.odyssey.rules.scenarios.head_hunter import COMMANDERS, HeadHunter, MarkerRetrieved
from service.games.odyssey.rules.scenarios.king_of_the_hill import HillMeasured, KingOfTheHill
from service.games.odyssey.rules.scenarios.overrun import Overrun, UnitInZone, Zone, ZonesMeasured
from service.games.odyssey.rules.scenarios.point_capture import Point, PointCapture, PointCaptured
from service.games.odyssey.rules.scenarios.scenario import Scenario
from service.games.odyssey.rules.tournament.state import Tournament
from service.games.odyssey.rules.units import INFANTRY, Card
from service.games.odyssey.state import OdysseyState

Events = Iterator[Event[Match]]


def play(writer: Writer, match_id: str, dice: Random, turns: int) -> Result:
    """Logs a whole match."""
    state = writer.state.of(ODYSSEY)
    for event in moves(state, match_id, dice, turns):
        writer.submit(Submission(event), match_id)
    result = state.match(match_id).logged_result()
    assert result is not None
    return result


def slip_for(result: Result) -> SlipSubmitted:
    """What careful players would write down."""
    scores = {player: SlipScore(score.objective_points, score.mov or ZERO) for player, score in result.scores.items()}
    return SlipSubmitted(result.winner, scores, draw=result.draw)


def paper_only_slip(players: tuple[str, str], dice: Random) -> SlipSubmitted:
    winner, loser = dice.sample(players, 2)
    won = dice.randint(2, 4)
    return SlipSubmitted(
        winner,
        {
            winner: SlipScore(won, Decimal(dice.randint(160, 440)) / 2),
            loser: SlipScore(dice.randrange(won), Decimal(dice.randint(40, 280)) / 2),
        },
    )


def moves(state: OdysseyState, match_id: str, dice: Random, turns: int) -> Events:
    """Each must be in `state` before the next is asked for."""
    match = state.match(match_id)
    for player in match.fixture.players:
        yield _deployment(state.tournament, match, player, dice)
    while (match := state.match(match_id)).ending is None:
        for side in match.both_sides():
            yield from _take_fire(side, dice)
        if objectives := _OBJECTIVES.get(type(match.scenario)):
            yield from objectives(state.match(match_id), dice)
        yield TimeExpired() if match.turn >= turns else TurnEnded()
    if match.decision is None:
        yield RollOffWon(dice.choice(match.fixture.players))


def _deployment(tournament: Tournament, match: Match, player: str, dice: Random) -> DeploymentDeclared:
    force = tournament.player(player).force
    assert force is not None
    chosen: list[Card] = []
    limits = match.fixture.deployment
    for card in dice.sample(force.units, len(force.units)):
        if len(chosen) < limits.units and sum(unit.pv for unit in chosen) + card.pv <= limits.pv:
            chosen.append(card)
    leaders = [card.id for card in chosen if card.type not in INFANTRY][:COMMANDERS]
    commanders = tuple(leaders) if isinstance(match.scenario, HeadHunter) else ()
    return DeploymentDeclared(player, tuple(card.id for card in chosen), commanders)


def _standing(side: Side) -> list[DeployedUnit]:
    return [card for card in side.cards.values() if side.holds_ground(card)]


def _take_fire(side: Side, dice: Random) -> Events:
    for card in _standing(side):
        roll = dice.randint(1, 6) + dice.randint(1, 6)
        armor = (card.marks or card).armor or 0
        if roll >= (10 if armor else 8):
            yield UnitDestroyed(side.player, card.id)
        elif roll == 2 and card.condition is Condition.WHOLE:
            yield UnitCrippled(side.player, card.id)
        elif roll >= 7 and armor:
            yield UnitDamaged(side.player, card.id, armor=max(0, armor - dice.randint(2, 5)))


def _shell_bunkers(match: Match, dice: Random) -> Events:
    bunkers = match.playing(Bunkers)
    for side in match.both_sides():
        for bunker in dice.sample(BUNKERS, 2):
            if bunkers.armor_left(side, bunker) and dice.random() < 0.6:
                yield BunkerHit(side.player, bunker, dice.randint(2, 9))


def _carry_flags(match: Match, dice: Random) -> Events:
    for flag in (1, 2, 3):
        if match.turn > 1 and dice.random() < 0.3:
            yield FlagCaptured(dice.choice(match.fixture.players), flag)


def _claim_markers(match: Match, dice: Random) -> Events:
    for marker in dice.sample(range(1, 6), 2):
        yield (
            ObjectiveClaimed(dice.choice(match.fixture.players), marker)
            if dice.random() < 0.8
            else ObjectiveContested(marker)
        )


def _climb_the_hill(match: Match, dice: Random) -> Events:
    climbers = (UnitRef(side.player, card.id) for side in match.both_sides() for card in _standing(side))
    yield HillMeasured(tuple(unit for unit in climbers if dice.random() < 0.3))


def _advance_through_zones(match: Match, dice: Random) -> Events:
    positions = []
    for side, enemy in map(match.facing, match.fixture.players):
        route = [
            (side.player, Zone.HOME),
            (side.player, Zone.BATTLE),
            (enemy.player, Zone.BATTLE),
            (enemy.player, Zone.HOME),
        ]
        positions += [
            UnitInZone(side.player, card.id, *dice.choice(route[: match.turn + 1])) for card in _standing(side)
        ]
    yield ZonesMeasured(tuple(positions))


def _retrieve_markers(match: Match, dice: Random) -> Events:
    hunt = match.playing(HeadHunter)
    for side, enemy in map(match.facing, match.fixture.players):
        for unit in enemy.commanders:
            dropped = enemy.cards[unit].condition is Condition.DESTROYED and (side.player, unit) not in hunt.retrieved
            if dropped and dice.random() < 0.4:
                yield MarkerRetrieved(side.player, unit)


def _capture_points(match: Match, dice: Random) -> Events:
    for player in match.fixture.players:
        point = dice.choice(list(Point))
        if match.turn > 1 and (player, point) not in match.playing(PointCapture).captured and dice.random() < 0.5:
            yield PointCaptured(player, point)


_OBJECTIVES: dict[type[Scenario], Callable[[Match, Random], Events]] = {
    Bunkers: _shell_bunkers,
    CaptureTheFlag: _carry_flags,
    Domination: _claim_markers,
    KingOfTheHill: _climb_the_hill,
    Overrun: _advance_through_zones,
    HeadHunter: _retrieve_markers,
    PointCapture: _capture_points,
}
