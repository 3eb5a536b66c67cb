"""The evidence on the audit sheet of one match."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from reports.audit_view import AuditSheet, Chart, Series
from reports.tables_view import Exhibit, TextRow, TextTable
from service.domain.words import counted, figure
from service.games.odyssey.presenters.results import headline, mov_working, standing_of
from service.games.odyssey.rules.match.result import MatchResult, disagreements
from service.games.odyssey.rules.match.scores import Result, Score
from service.games.odyssey.rules.match.side import DeployedUnit, labels_of
from service.games.odyssey.rules.match.state import Match, Table
from service.games.odyssey.rules.match.view import Deployment
from service.games.odyssey.rules.tournament.state import Tournament
from service.presenters.common import exhibit
from service.projections.story import EntryStatus, Story, StoryStep

Names = Mapping[str, str]

FIGURE_WORDS = {"objective_points": "objective points", "mov": "MOV"}


def with_evidence(sheet: AuditSheet, tournament: Tournament, match: Match, story: Story) -> AuditSheet:
    names, standing = match.fixture.names, standing_of(tournament, match)
    charts = () if match.sealed else _charts(story, match.fixture)
    return replace(
        sheet,
        headline=headline(tournament, match),
        comparison=_comparison(match, standing, names),
        rosters=sheet.exhibits,
        exhibits=tuple(mov_working(match)),
        charts=charts,
    )


def _comparison(match: Match, standing: MatchResult, names: Names) -> TextTable | None:
    """The result that stands comes first."""
    log = ("Log", finished) if (finished := match.finished_log()) else ("Log, as it last ended", match.disputed_log)
    reports = (
        [("Players", match.agreed)] if match.agreed else [(f"{names[p]} says", it) for p, it in match.reports.items()]
    )
    given = (log, *reports, ("Slip", match.slip), ("Ruling", match.ruling))
    results = {heading: result for heading, result in given if result}
    if standing.source and not match.fixture.withdrawn:
        heading = standing.source.capitalize()
        stands = results.pop(heading, None) or Result(standing.winner, standing.scores)
        results = {f"{heading} (stands)": stands} | results
    differing = {(difference.figure, difference.player) for difference in disagreements(match)}

    def row(label: str, cell: Callable[[Result], str], key: tuple[str, str | None]) -> TextRow:
        """A log with no outcome is of a scenario that slips score, and has only MOV."""
        cells = (
            "–" if result is log[1] and not (result.is_won_or_drawn or key[0] == "mov") else cell(result)
            for result in results.values()
        )
        return TextRow((label, *cells), flagged=key in differing)

    def figure_row(player: str, name: str, words: str) -> TextRow:
        return row(
            f"{names[player]}: {words}",
            lambda result: figure(getattr(result.scores[player], name) or 0),
            (name, player),
        )

    def winner(result: Result) -> str:
        return names[result.winner] if result.winner else "a draw" if result.draw else "both lose"

    rows = [row("Winner", winner, ("winner", None))]
    rows += [figure_row(player, name, words) for player in names for name, words in FIGURE_WORDS.items()]
    return TextTable(("", *results), tuple(rows)) if results else None


def rosters(match: Match) -> tuple[Exhibit, ...]:
    return () if match.sealed else tuple(_roster(side.name, Deployment.of(side)) for side in match.both_sides())


def _roster(name: str, deployment: Deployment) -> Exhibit:
    labels = labels_of(deployment.units)
    rows = [
        (labels[unit.id] + " (commander)" * (unit.id in deployment.commanders), unit.type, unit.pv, _fate(unit))
        for unit in deployment.units
    ]
    subtitle = f"{counted(len(rows), 'unit')}, {deployment.pv} PV, of a {deployment.force_pv} PV force"
    return replace(exhibit(name, subtitle, ("Unit", "Type", "PV", "Fate"), rows), is_roster=True)


def _fate(unit: DeployedUnit) -> str:
    if not unit.on_board:
        return "off the board"
    return f"{unit.condition}, turn {unit.lost_in_turn}" if unit.lost_in_turn else unit.condition.value


def _charts(story: Story, table: Table) -> tuple[Chart, ...]:
    scored = [line for line in story.lines if line.status is EntryStatus.COUNTS and _has_mov(line)]
    moments = {"Start": scored[0].scores} | {str(line.turn): line.scores for line in scored[1:]}

    def chart(title: str, value: Callable[[Score], float], top: float) -> Chart:
        series = tuple(
            Series(name, tuple(value(scores[p]) for scores in moments.values())) for p, name in table.names.items()
        )
        return Chart(title, tuple(moments), series, top)

    points = chart("Objective points by turn", lambda score: score.objective_points, table.scenario.cap)
    mov = chart("MOV by turn", lambda score: float(score.mov or 0), table.deployment.pv)
    return (mov,) if table.scenario.by_slips else (points, mov)


def _has_mov(line: StoryStep) -> bool:
    return all(score.mov is not None for score in line.scores.values())
