"""A player's round on the standings sheet, and the marks that explain it."""

from collections.abc import Iterable, Mapping

from reports.standings_view import Mark, RoundCell, StandingsLine
from service.domain.words import figure
from service.games.odyssey.rules.tournament.records import Outcome, RoundResult
from service.games.odyssey.rules.tournament.schedule import Stage
from service.games.odyssey.rules.tournament.state import Tournament

UNRANKED = "–"
RESULTS = {Outcome.WIN: "W", Outcome.DRAW: "D", Outcome.LOSS: "L", Outcome.BYE: "Bye"}
ROUND = Mark("Each round", "the result, the opponent's rank, and OP / MOV")
MODIFIED = Mark("M", "modified win: a bye, a no-show, or a win that a penalty gave or raised")
PENALISED = Mark("P", "lost by a penalty")
DISPUTED = Mark("?", "disputed: it stands for now")
DISQUALIFIED = Mark(f"v {UNRANKED}", "against a player who is disqualified, and so has no rank")


def round_cell(tournament: Tournament, player: str, result: RoundResult, ranks: Mapping[str, str]) -> RoundCell:
    if result.stage is Stage.CUT and result.result is Outcome.BYE:
        return RoundCell("W", "", "walkover", won=True)
    is_penalised = result.result is Outcome.LOSS and _is_penalised(tournament, player, result.match)
    return RoundCell(
        result=RESULTS[result.result],
        opponent=f"v {ranks[result.opponent]}" if result.opponent else "",
        figures=f"{result.objective_points} / {figure(result.mov)}",
        marks=MODIFIED.symbol * result.modified_win
        + PENALISED.symbol * is_penalised
        + DISPUTED.symbol * result.disputed,
        won=result.result in (Outcome.WIN, Outcome.BYE),
        disputed=result.disputed,
    )


def _is_penalised(tournament: Tournament, player: str, match: str | None) -> bool:
    """Only a penalty can lose a bye."""
    sanctions = tournament.sanctions.get(match or "", ())
    return match is None or any(each.player == player and not each.is_walkover for each in sanctions)


def marks_of(tournament: Tournament, lines: Iterable[StandingsLine]) -> tuple[Mark, ...]:
    """The rarer ones only if they are used."""
    modified = tournament.format.scoring.modified_win
    bye = f"no opponent: a modified win of {modified.objective_points} OP and {figure(modified.mov)} MOV"
    used = {symbol for line in lines for cell in line.rounds if cell for symbol in (cell.opponent, *cell.marks)}
    rarer = (mark for mark in (PENALISED, DISPUTED, DISQUALIFIED) if mark.symbol in used)
    return Mark(RESULTS[Outcome.BYE], bye), MODIFIED, *rarer
