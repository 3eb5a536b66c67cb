"""All that might happen next in a match."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import product

from service.domain.candidates import REASON, Ask, Candidate, choice_of
from service.games.odyssey.rules.match.cards import unmarked
from service.games.odyssey.rules.match.contests import ContestDismissed, ResultContested
from service.games.odyssey.rules.match.deployment import DeploymentDeclared
from service.games.odyssey.rules.match.endings import ForfeitCause, MatchForfeited, RollOffWon, TimeExpired, TurnEnded
from service.games.odyssey.rules.match.losses import UnitCrippled, UnitDamaged, UnitDestroyed
from service.games.odyssey.rules.match.reports import ResultReported
from service.games.odyssey.rules.match.scores import Result
from service.games.odyssey.rules.match.side import Side, labels_of
from service.games.odyssey.rules.match.slip_scores import SlipScore, figures_of
from service.games.odyssey.rules.match.slips import ResultRuled, SlipSubmitted
from service.games.odyssey.rules.match.state import Match
from service.games.odyssey.rules.scenarios.head_hunter import COMMANDERS, HeadHunter, can_command
from service.games.odyssey.rules.tournament.state import Tournament
from service.games.odyssey.rules.units import PROTOMECH, Card

Example = tuple[str | None, dict[str, SlipScore], bool]  # the winner, the scores, and whether it is a draw


def candidates(tournament: Tournament, match: Match) -> Iterator[Candidate]:
    names = match.fixture.names
    if match.sealed:
        for player, name in names.items():
            force = tournament.players[player].force if player in tournament.players else None
            if player not in match.sides:
                yield from _deployments(match, player, name, force.units if force else ())
    else:
        yield from in_a_turn(match)
    for player, name in names.items():
        yield Candidate(name, "Rolls higher", RollOffWon(player))
        yield Candidate(name, "Concedes or leaves", MatchForfeited(player, ForfeitCause.LEFT_TABLE))
        yield Candidate(name, "Does not show", MatchForfeited(player, ForfeitCause.NO_SHOW))
    yield from _results(match)


def in_a_turn(match: Match) -> Iterator[Candidate]:
    yield from match.scenario.candidates(*match.both_sides())
    for side in match.both_sides():
        yield from _losses(side)
    yield Candidate("", "End turn", TurnEnded())
    yield Candidate("", "Time is up", TimeExpired())


def _losses(side: Side) -> Iterator[Candidate]:
    for unit, label in side.labels.items():
        about, card = f"{side.name}'s {label}", side.cards[unit]
        yield Candidate(about, "Crippled", UnitCrippled(side.player, unit))
        yield Candidate(about, "Destroyed", UnitDestroyed(side.player, unit))
        marks = card.marks or unmarked(card)
        if marks.armor is not None and marks.structure is not None:
            asks = [Ask("armor", "Armour left"), Ask("structure", "Structure left")]
            yield Candidate(about, "Damaged", UnitDamaged(side.player, unit, marks.armor, marks.structure), asks)
        if marks.medium is not None and marks.long is not None:
            asks = [Ask("medium", "Damage left at medium range"), Ask("long", "Damage left at long range")]
            hit = UnitDamaged(side.player, unit, medium=marks.medium, long=marks.long)
            yield Candidate(about, "Weapon hit", hit, asks)
        if not marks.immobilized:
            yield Candidate(about, "Immobilised", UnitDamaged(side.player, unit, immobilized=True))


def _deployments(match: Match, player: str, name: str, force: Sequence[Card]) -> Iterator[Candidate]:
    """The examples are the smallest deployments, with and without ProtoMechs. A flagged force takes a reason."""
    labels, needs_commanders = labels_of(force), isinstance(match.scenario, HeadHunter)
    asks = [choice_of("units", "Units", ((card.id, f"{labels[card.id]} ({card.pv} PV)") for card in force))]
    if needs_commanders:
        asks.append(choice_of("commanders", "Two commanders", ((c.id, labels[c.id]) for c in force if can_command(c))))
    by_price = sorted((card for card in force if card.on_board), key=lambda card: (not can_command(card), card.pv))
    protomechs = [card for card in by_price if card.type == PROTOMECH]
    others = [card for card in by_price if card.type != PROTOMECH]
    for reason, count, more in product(([], [REASON]), match.fixture.protomechs or (0, 1, 2), range(COMMANDERS + 1)):
        units = tuple(card.id for card in (*others[:more], *protomechs[:count]))
        commanders = units[:COMMANDERS] if needs_commanders else ()
        if units or not by_price:
            deployment = DeploymentDeclared(player, units, commanders)
            yield Candidate(name, "Deploys", deployment, [*asks, *reason], is_awaited=match.in_play)


def _results(match: Match) -> Iterator[Candidate]:
    table = match.fixture
    winners = [*table.names.items(), *[(None, "Nobody: a draw")] * table.draws]
    asks = [choice_of("winner", "Winner", winners), Ask("scores", "Each player's objective points and MOV")]
    asks += [choice_of("draw", "A draw", [(False, "No"), (True, "Yes")])] * table.draws
    examples = list(_example_results(match))
    for winner, scores, draw in examples:
        yield Candidate("", "Hand in the slip", SlipSubmitted(winner, scores, draw=draw), asks)
    for player, name in table.names.items():
        if theirs := match.reports.get(table.opponent_of(player)):
            yield Candidate(name, "Confirms the result", ResultReported(player, *_as_example(theirs)))
        for example in examples:
            yield Candidate(name, "Reports the result", ResultReported(player, *example), asks)
        yield Candidate(name, "Contests the result", ResultContested(player))
    yield Candidate("", "Close the contest", ContestDismissed())
    for winner, scores, draw in examples:
        yield Candidate("", "Rule on the result", ResultRuled(winner, scores, draw=draw), asks)


def _example_results(match: Match) -> Iterator[Example]:
    """First what the match says already, so that posting the example disputes nothing."""
    if known := match.declared or match.logged_result():
        yield _as_example(known)
    table = match.fixture
    winner, loser = table.players
    full_win = SlipScore(table.scenario.cap, Decimal(table.deployment.pv))
    yield winner, {winner: full_win, loser: SlipScore(0, Decimal(0))}, False


def _as_example(result: Result) -> Example:
    return result.winner, figures_of(result.scores), result.draw
