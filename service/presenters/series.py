"""The standings of a series, which have columns of figures and no rounds."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from reports.standings_view import Column, StandingsLine, StandingsSheet
from service.domain.views import Status
from service.domain.words import counted, figure, spoken
from service.presenters.common import final_status, provenance
from service.presenters.presenter import Cell, Presenter
from service.projections.state import TournamentState


def series_standings(
    state: TournamentState,
    noun: str,
    columns: Mapping[str, Column],
    notes: Sequence[str],
    remark: Callable[[Any], str] = lambda _: "",
) -> StandingsSheet:
    """`columns` is by the field of a row, and `remark` gives what to print under a row's name."""
    rows = state.standings().rows
    statuses = [match.status for match in state.ruleset.match_summaries(state.tournament, state.results())]
    played = statuses.count(Status.FINISHED)
    still_open = f", with {len(statuses) - played} unfinished" if played < len(statuses) else ""
    return StandingsSheet(
        tournament=state.tournament.name,
        subtitle=f"{state.ruleset.name} · {counted(len(rows), 'player')}",
        status=final_status(state) or f"Provisional, after {counted(played, noun)}{still_open}",
        columns=tuple(columns.values()),
        round_headings=(),
        lines=tuple(
            StandingsLine(
                str(row.rank),
                row.label,
                remark(row),
                tuple(figure(getattr(row, name)).replace("-", "−") for name in columns),
                None,
                (),
                state.tournament.players[row.player].club or "",
            )
            for row in rows
        ),
        marks=(),
        notes=tuple(notes),
        provenance=provenance(state),
    )


def series_spreadsheet(state: TournamentState) -> list[list[Cell]]:
    fields = ["rank", "player", "name", *state.ruleset.figures, "label"]
    rows, players = state.standings().rows, state.tournament.players
    return [[*fields, "club"], *([*(getattr(row, name) for name in fields), players[row.player].club] for row in rows)]


def _plain_standings(state: TournamentState) -> StandingsSheet:
    columns = {name: Column(heading, spoken(name)) for name, heading in state.ruleset.headline.items()}
    return series_standings(state, "result", columns, ["Players who are level share a rank."])


PLAIN_PRESENTER = Presenter(_plain_standings, series_spreadsheet, exhibits=lambda _: ())
