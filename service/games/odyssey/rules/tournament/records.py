"""Each player's results, round by round, and their totals."""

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
from service.games.odyssey.rules.match.result import MatchResult
from service.games.odyssey.rules.match.scores import MODIFIED_WIN, NOTHING
from service.games.odyssey.rules.match.side import ZERO
from service.games.odyssey.rules.tournament.entrants import Entrant
from service.games.odyssey.rules.tournament.results import Results, standing_result
from service.games.odyssey.rules.tournament.schedule import Pairing, Round, Stage
from service.games.odyssey.rules.tournament.state import Tournament


class Outcome(StrEnum):
    WIN = "win"
    LOSS = "loss"
    BYE = "bye"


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
class Record:
    """Totals count Swiss rounds only."""

    entrant: Entrant
    rounds: list[RoundResult] = field(default_factory=list)
    opponents: list[str] = field(default_factory=list)
    wins: int = 0
    losses: int = 0
    byes: int = 0
    modified_wins: int = 0
    objective_points: int = 0
    mov: Decimal = ZERO
    strength_of_schedule: Fraction = Fraction(0)

    def add(self, result: RoundResult) -> None:
        self.rounds.append(result)
        if result.stage is not Stage.SWISS:
            return
        if result.opponent:
            self.opponents.append(result.opponent)
        self.wins += result.result is not Outcome.LOSS
        self.losses += result.result is Outcome.LOSS
        self.byes += result.result is Outcome.BYE
        self.modified_wins += result.modified_win
        self.objective_points += result.objective_points
        self.mov += result.mov


def records_of(tournament: Tournament, results: Results) -> dict[str, Record]:
    records = {player: Record(entrant) for player, entrant in tournament.players.items()}
    for round_ in tournament.rounds:
        for pairing in round_.matches:
            _add_match(records, round_, pairing, standing_result(tournament, results, pairing.id))
        for player in round_.byes:
            records[player].add(_bye(round_, records[player].entrant))

    win_rates = {player: Fraction(r.wins, r.wins + r.losses) for player, r in records.items() if r.opponents}
    for record in records.values():
        if record.opponents:
            record.strength_of_schedule = sum(map(win_rates.__getitem__, record.opponents), Fraction(0)) / len(
                record.opponents
            )
    return records


def _add_match(records: dict[str, Record], round_: Round, pairing: Pairing, match_result: MatchResult) -> None:
    if match_result.source is None:
        return
    for player, opponent in (pairing.players, pairing.players[::-1]):
        won, score = match_result.winner == player, match_result.scores[player]
        result = RoundResult(
            round=round_.number,
            stage=round_.stage,
            match=pairing.id,
            opponent=opponent,
            result=Outcome.WIN if won else Outcome.LOSS,
            objective_points=score.objective_points,
            mov=score.mov or ZERO,
            modified_win=won and match_result.modified_win,
            disputed=match_result.status is Status.DISPUTED,
        )
        records[player].add(result)


def _bye(round_: Round, entrant: Entrant) -> RoundResult:
    stands = not entrant.has_tampered
    score = MODIFIED_WIN if stands else NOTHING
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


def swiss_metrics(tournament: Tournament) -> list[Metric[Record]]:
    seed = tournament.settings.seed
    return [
        *(Metric(by.value, attrgetter(by.value)) for by in tournament.settings.ranking),
        Metric("lot", lambda record: lot(seed, record.entrant.id), higher_is_better=False),
    ]


def swiss_order(tournament: Tournament, results: Results) -> list[Record]:
    return ranked(records_of(tournament, results).values(), swiss_metrics(tournament))
