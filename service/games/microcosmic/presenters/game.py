"""The tables of one game: the score, the armies, the command points and the weather."""

from collections.abc import Iterator

from reports.tables_view import Exhibit, TextRow, TextTable
from service.domain.words import counted, figure, spoken
from service.games.microcosmic.rules.climates import EFFECTS
from service.games.microcosmic.rules.game.state import Game
from service.games.microcosmic.rules.game.troops import Fate
from service.games.microcosmic.rules.game.view import (
    ArmyDeployment,
    FieldedFormation,
    command_points,
    deployments,
    weather,
)


def exhibits(game: Game) -> tuple[Exhibit, ...]:
    armies = (_army(game, player, army) for player, army in deployments(game).items())
    return (*_scores(game), *armies, *_command_points(game), *_weather(game))


def _scores(game: Game) -> Iterator[Exhibit]:
    if not game.all_fielded:
        return
    rows = tuple(
        TextRow(
            (
                game.fixture.side_name(side) + " (attacker)" * (side == game.fixture.attacker),
                "–" if score.score is None else figure(score.score),
                str(score.cost_destroyed),
                str(score.cost_routed),
            )
        )
        for side, score in game.scores().items()
    )
    headings = ("Side", game.mission.measure.capitalize(), "Cost destroyed", "Cost routed")
    yield Exhibit(f"Score in round {game.turn}", game.mission.scoring, TextTable(headings, rows))


def _army(game: Game, player: str, army: ArmyDeployment) -> Exhibit:
    def fate(formation: FieldedFormation) -> str:
        if formation.fate is Fate.STEADY:
            return "survived" if not game.in_play else "on the board"
        by = formation.credited_to if len(game.fixture.sides) > 2 else None
        return spoken(formation.fate) + (f" by {game.fixture.side_name(by)}" if by else "")

    rows = tuple(
        TextRow((each.name, str(each.cost), f"{each.stands_left} of {each.stands}", fate(each)))
        for each in army.formations
    )
    facts = [
        *([army.army.label.title()] if army.army else []),
        counted(len(rows), "formation"),
        counted(army.points, "point"),
    ]
    return Exhibit(
        game.fixture.names[player], ", ".join(facts), TextTable(("Formation", "Cost", "Stands", "Fate"), rows)
    )


def _command_points(game: Game) -> Iterator[Exhibit]:
    if (points := command_points(game)) is None:
        return
    balances, rows = dict(points.opening), []

    def row(when: str, what: str) -> None:
        rows.append(TextRow((when, what, *map(str, balances.values()))))

    row("Start", "The difference between the forces" if game.fixture.in_campaign else "Points left unspent")
    for round_, roll in enumerate(points.rolls, 1):
        balances.update({player: balance + roll for player, balance in balances.items()})
        row(f"Round {round_}", f"The D3 shows {roll}")
        for use in (use for use in points.ploys if use.round == round_):
            balances[use.player] -= use.cost
            row(
                f"Activation {use.activation}",
                f"{game.fixture.names[use.player]}: {use.ploy.label}{', cancelled' * use.cancelled}",
            )
    headings = ("When", "What", *(game.fixture.names[player] for player in balances))
    yield Exhibit("Command points", "What each player has left", TextTable(headings, tuple(rows)))


def _weather(game: Game) -> Iterator[Exhibit]:
    if rounds := weather(game):
        rows = tuple(
            TextRow(
                (
                    f"Round {each.round}",
                    f"{spoken(each.weather).capitalize()} (level {each.level})",
                    EFFECTS[each.weather].capitalize(),
                )
            )
            for each in rounds
        )
        yield Exhibit(
            "Weather", f"{game.fixture.climate} climate".capitalize(), TextTable(("When", "Weather", "Effect"), rows)
        )
