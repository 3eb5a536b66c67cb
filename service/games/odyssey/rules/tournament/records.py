"""Each player's results, round by round, and their totals."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from decimal import Decimal
from enum import StrEnum
from fractions import Fraction
from operator import attrgetter
from typing import Annotated

from service.domain.fields import about
from service.domain.lots import lot
from service.domain.ranking import Metric, ranked
from service.domain.views import Status
from service.games.odyssey.rules.formats.document import PointsTable
from service.games.odyssey.rules.match.result import MatchResult
from service.games.odyssey.rules.match.scores import NOTHING, Score, modified_win
from service.games.odyssey.rules.match.side import ZERO
from service.games.odyssey.rules.settings import RankBy
from service.games.odyssey.rules.tournament.entrants import Entrant
from service.games.odyssey.rules.tournament.results import Results, standing_result
from service.games.odyssey.rules.tournament.schedule import Pairing, Round, Stage
from service.games.odyssey.rules.tournament.state import Tournament


class Outcome(StrEnum):
    WIN = "win"
    LOSS = "loss"
    BYE = "bye"
    DRAW = "draw"


@dataclass(frozen=True, slots=True)
class RoundResult:
    round: int
    stage: Stage
    match: str | None
    opponent: str | None
    result: Annotated[Outcome, about("A bye is a win.")]
    objective_points: int
    mov: Decimal
    modified_win: bool
    disputed: bool


@dataclass
class PlayerRecord:
    """Totals count Swiss rounds only."""

    entrant: Entrant
    rounds: list[RoundResult] = field(default_factory=list)
    opponents: list[str] = field(default_factory=list)
    wins: int = 0
    losses: int = 0
    draws: int = 0
    points: Decimal = ZERO
    byes: int = 0
    modified_wins: int = 0
    objective_points: int = 0
    mov: Decimal = ZERO
    strength_of_schedule: Fraction = Fraction(0)

    def add(self, result: RoundResult, points: PointsTable) -> None:
        self.rounds.append(result)
        if result.stage is not Stage.SWISS:
            return
        if result.opponent:
            self.opponents.append(result.opponent)
        if result.result is Outcome.LOSS:
            self.losses, self.points = self.losses + 1, self.points + points.loss
        elif result.result is Outcome.DRAW:
            self.draws, self.points = self.draws + 1, self.points + points.draw
        else:
            self.wins, self.points = self.wins + 1, self.points + points.win
        self.byes += result.result is Outcome.BYE
        self.modified_wins += result.modified_win
        self.objective_points += result.objective_points
        self.mov += result.mov

    def share_of(self, points: PointsTable) -> Fraction:
        """Of what winning every round would have given. Points are in halves, so both figures are whole."""
        return Fraction(int(2 * self.points), int(2 * points.win) * (self.wins + self.draws + self.losses))


def records_of(tournament: Tournament, results: Results) -> dict[str, PlayerRecord]:
    records = {player: PlayerRecord(tournament.players[player]) for player in tournament.participants()}
    points, award = tournament.format.scoring.points, modified_win(tournament.format.scoring)
    for round_ in tournament.rounds:
        for pairing in round_.matches:
            for player, result in _played(round_, pairing, standing_result(tournament, results, pairing.id)):
                records[player].add(result, points)
        for player in round_.byes:
            records[player].add(_bye(round_, records[player].entrant, award), points)

    shares = {player: record.share_of(points) for player, record in records.items() if record.opponents}
    for record in records.values():
        if record.opponents:
            record.strength_of_schedule = sum(map(shares.__getitem__, record.opponents), Fraction(0)) / len(
                record.opponents
            )
    return records


def _played(round_: Round, pairing: Pairing, match_result: MatchResult) -> Iterator[tuple[str, RoundResult]]:
    if match_result.source is None:
        return
    for player, opponent in (pairing.players, pairing.players[::-1]):
        won, score = match_result.winner == player, match_result.scores[player]
        result = RoundResult(
            round=round_.number,
            stage=round_.stage,
            match=pairing.id,
            opponent=opponent,
            result=Outcome.WIN if won else Outcome.DRAW if match_result.draw else Outcome.LOSS,
            objective_points=score.objective_points,
            mov=score.mov or ZERO,
            modified_win=won and match_result.modified_win,
            disputed=match_result.status is Status.DISPUTED,
        )
        yield player, result


def _bye(round_: Round, entrant: Entrant, award: Score) -> RoundResult:
    stands = not entrant.has_tampered
    score = award if stands else NOTHING
    return RoundResult(
        round=round_.number,
        stage=round_.stage,
        match=None,
        opponent=None,
        result=Outcome.BYE if stands else Outcome.LOSS,
        objective_points=score.objective_points,
        mov=score.mov or ZERO,
        modified_win=stands,
        disputed=False,
    )


def swiss_metrics(tournament: Tournament) -> list[Metric[PlayerRecord]]:
    """The metric `wins` counts match points, which are the wins unless the format says otherwise."""
    seed = tournament.settings.seed
    return [
        *(
            Metric(by.value, attrgetter("points" if by is RankBy.WINS else by.value))
            for by in tournament.settings.ranking
        ),
        Metric("lot", lambda record: lot(seed, record.entrant.id), higher_is_better=False),
    ]


def swiss_order(tournament: Tournament, results: Results) -> list[PlayerRecord]:
    return ranked(records_of(tournament, results).values(), swiss_metrics(tournament))
