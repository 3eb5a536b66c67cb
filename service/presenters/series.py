"""The standings of a series, which have columns of figures and no rounds."""

from collections.abc import Mapping, Sequence
from typing import cast

from reports.standings_view import Column, StandingsLine, StandingsSheet
from reports.tables_view import Exhibit
from service.domain.series.ruleset import MeetingSummary
from service.domain.series.state import AnySeries, Meeting, MeetingState
from service.domain.views import Source, Status
from service.domain.words import counted, figure, listed, spoken
from service.presenters.common import exhibit, provenance, status_of
from service.presenters.honours import with_honours
from service.presenters.presenter import Cell, Presenter
from service.projections.state import TournamentState

SeriesState = TournamentState[AnySeries, MeetingState]


def meetings_of(state: SeriesState) -> list[tuple[Meeting, MeetingSummary]]:
    summaries = cast(Sequence[MeetingSummary], state.ruleset.match_summaries(state.tournament, state.results()))
    return [(state.tournament.fixtures[summary.id], summary) for summary in summaries]


def series_standings(
    state: SeriesState,
    noun: str,
    columns: Mapping[str, Column],
    notes: Sequence[str],
    remarks: Mapping[str, str] | None = None,
    merits: Sequence[str] = ("wins", "draws"),
) -> StandingsSheet:
    """`columns` is by the field of a row, and `remarks`, by player, go under their names. A place on the
    podium takes something under one of the `merits`."""
    rows, meetings = state.standings().rows, meetings_of(state)
    statuses = [summary.status for _, summary in meetings]
    disputed = statuses.count(Status.DISPUTED)
    played = statuses.count(Status.FINISHED) + disputed
    counts = {"disputed": disputed, "unfinished": len(statuses) - played}
    still_open = listed(f"{count} {what}" for what, count in counts.items() if count)
    sheet = StandingsSheet(
        tournament=state.tournament.name,
        subtitle=f"{state.ruleset.name} · {counted(len(rows), 'player')}",
        status=status_of(state, f"after {counted(played, noun)}" + f", with {still_open}" * bool(still_open)),
        columns=tuple(columns.values()),
        round_headings=(),
        lines=tuple(
            StandingsLine(
                str(row.rank),
                row.label,
                (remarks or {}).get(row.player, ""),
                tuple(figure(getattr(row, name)).replace("-", "−") for name in columns),
                None,
                (),
                state.tournament.players[row.player].club or "",
                player=row.player,
                has_scored=any(getattr(row, name, 0) > 0 for name in merits),
            )
            for row in rows
        ),
        marks=(),
        notes=tuple(notes),
        provenance=provenance(state),
        exhibits=(_matches(meetings, noun),) if meetings else (),
    )
    return with_honours(sheet, state.tournament)


def _result(meeting: Meeting, summary: MeetingSummary) -> str:
    words = [f"won by {meeting.side_name(summary.winner)}" if summary.winner else "drawn"] if summary.source else []
    if summary.source is Source.RULING:
        words.append("by ruling")
    if summary.status is not Status.FINISHED:
        words.append(spoken(summary.status))
    return ", ".join(words)


def _matches(meetings: Sequence[tuple[Meeting, MeetingSummary]], noun: str) -> Exhibit:
    rows = ((each.number, each.billing, each.scenario_title, _result(each, summary)) for each, summary in meetings)
    return exhibit(
        counted(len(meetings), noun), "In the order they were arranged", ("No.", "Who", "What", "Result"), rows
    )


def series_spreadsheet(state: TournamentState) -> list[list[Cell]]:
    fields = ["rank", "player", "name", *state.ruleset.figures, "label"]
    rows, players = state.standings().rows, state.tournament.players
    return [[*fields, "club"], *([*(getattr(row, name) for name in fields), players[row.player].club] for row in rows)]


def _plain_standings(state: SeriesState) -> StandingsSheet:
    columns = {name: Column(heading, spoken(name)) for name, heading in state.ruleset.headline.items()}
    return series_standings(state, "result", columns, ["Players who are level share a rank."], merits=list(columns))


PLAIN_PRESENTER = Presenter(_plain_standings, series_spreadsheet, exhibits=lambda _: ())
