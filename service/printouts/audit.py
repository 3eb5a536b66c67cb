"""The audit sheet of one match."""

from collections.abc import Callable, Iterator, Mapping

from reports.audit_view import AuditSheet, Chart, Roster, Row, Series, StoryLine, Table
from service.printouts.common import provenance
from service.projections.ledger import Ledger
from service.projections.story import Story, StoryStep, Weight, story_of
from service.rules.odyssey.match.results import DEPLOYMENT_PV, MAX_OBJECTIVE_POINTS, Result, Score
from service.rules.odyssey.match.slips import ResultRuled
from service.rules.odyssey.match.state import Match
from service.rules.odyssey.match.view import DeployedUnit, Deployment, MatchView
from service.rules.roles import Actor
from service.rules.words import counted, figure, spoken

Names = Mapping[str, str]

FIGURE_WORDS = {"objective_points": "objective points", "mov": "MOV"}


def audit_sheet(ledger: Ledger, match_id: str, story: Story | None = None) -> AuditSheet:
    """Give the `story` if it is at hand: telling it folds the match again."""
    match: Match = ledger.match(match_id).state
    view: MatchView = ledger.match_view(match_id)
    table, names, story = match.fixture, match.fixture.names, story or story_of(ledger, match_id)
    return AuditSheet(
        tournament=ledger.tournament.name,
        heading=f"Audit of round {table.round}, table {table.number}",
        subtitle=" · ".join(
            [" against ".join(names.values()), table.scenario.title, spoken(view.status), f"match {match_id}"]
        ),
        verdict=story.verdict or "There is no result yet.",
        comparison=_comparison(view, names),
        rulings=tuple(
            f"Ruling by {_who(line.actor)}, entry {line.seq}: {line.reason}"
            for line in story.lines
            if line.type == ResultRuled.kind and line.status is Weight.COUNTS
        ),
        rosters=rosters(match),
        charts=() if match.sealed else _charts(story, names),
        story=tuple(story_lines(story)),
        signatories=(*names.values(), "Judge"),
        provenance=provenance(ledger),
    )


def story_lines(story: Story) -> Iterator[StoryLine]:
    cited: set[str] = set()
    for line in story.lines:
        details = [f"{'Inserted' if line.before else 'Entered'} by {_who(line.actor)} at {line.recorded_at:%H:%M} UTC"]
        details[0] += f": {line.reason}" if line.reason else "."
        for correction in line.corrections:
            deed = "Restored" if correction.restores else "Voided"
            details.append(f"{deed} by {_who(correction.actor)}, entry {correction.seq}: {correction.reason}")
        if line.status is Weight.IGNORED:
            details.append(f"Ignored since a correction: {line.rule}")
        elif line.status is Weight.COUNTS and line.rule not in cited:  # each rule once, where it first applies
            cited.add(line.rule)
            details.append(f"Rule: {line.rule}")
        yield StoryLine(line.seq, line.text, " · ".join(details), struck=line.status is not Weight.COUNTS)


def _who(actor: Actor) -> str:
    return actor.name if actor.name.lower() == actor.role else f"{actor.name} ({actor.role})"


def _comparison(view: MatchView, names: Names) -> Table | None:
    given = (("Log", view.logged), ("Slip", view.slip), ("Ruling", view.ruling))
    results = {heading: result for heading, result in given if result}
    differing = {(difference.figure, difference.player) for difference in view.disagreements}

    def row(label: str, cell: Callable[[Result], str], key: tuple[str, str | None]) -> Row:
        return Row((label, *map(cell, results.values())), flagged=key in differing)

    def figure_row(player: str, name: str, words: str) -> Row:
        return row(
            f"{names[player]}: {words}", lambda result: figure(getattr(result.scores[player], name)), (name, player)
        )

    rows = [row("Winner", lambda result: names[result.winner] if result.winner else "both lose", ("winner", None))]
    rows += [figure_row(player, name, words) for player in names for name, words in FIGURE_WORDS.items()]
    return Table(("", *results), tuple(rows)) if results else None


def rosters(match: Match) -> tuple[Roster, ...]:
    return () if match.sealed else tuple(_roster(side.name, Deployment.of(side)) for side in match.both_sides())


def _roster(name: str, deployment: Deployment) -> Roster:
    rows = tuple(
        Row((unit.label + " (commander)" * (unit.id in deployment.commanders), unit.type, str(unit.pv), _fate(unit)))
        for unit in deployment.units
    )
    subtitle = f"{counted(len(rows), 'unit')}, {deployment.pv} PV, of a {deployment.force_pv} PV force"
    return Roster(name, subtitle, Table(("Unit", "Type", "PV", "Fate"), rows))


def _fate(unit: DeployedUnit) -> str:
    if not unit.on_board:
        return "off the board"
    return f"{unit.condition}, turn {unit.lost_in_turn}" if unit.lost_in_turn else unit.condition.value


def _charts(story: Story, names: Names) -> tuple[Chart, ...]:
    scored = [line for line in story.lines if line.status is Weight.COUNTS and _has_mov(line)]
    moments = {"Start": scored[0].scores} | {str(line.turn): line.scores for line in scored[1:]}

    def chart(title: str, value: Callable[[Score], float], top: float) -> Chart:
        series = tuple(
            Series(name, tuple(value(scores[p]) for scores in moments.values())) for p, name in names.items()
        )
        return Chart(title, tuple(moments), series, top)

    return (
        chart("Objective points by turn", lambda score: score.objective_points, MAX_OBJECTIVE_POINTS),
        chart("MOV by turn", lambda score: float(score.mov or 0), DEPLOYMENT_PV),
    )


def _has_mov(line: StoryStep) -> bool:
    return all(score.mov is not None for score in line.scores.values())
