"""The tables of one game: the score, the armies, the command points and the weather."""

from collections.abc import Iterator

from reports.tables_view import Exhibit
from service.domain.words import counted, figure, listed, spoken
from service.games.microcosmic.rules.climates import EFFECTS
from service.games.microcosmic.rules.game.result import with_assumed_stands
from service.games.microcosmic.rules.game.state import Game
from service.games.microcosmic.rules.game.troops import Fate
from service.games.microcosmic.rules.game.view import (
    ArmyDeployment,
    FieldedFormation,
    command_points,
    deployments,
    weather,
)
from service.presenters.common import exhibit


def exhibits(game: Game) -> tuple[Exhibit, ...]:
    armies = (_army(game, player, army) for player, army in deployments(game).items())
    return (*_scores(game), *armies, *_command_points(game), *_weather(game), *_set_up(game))


def _scores(game: Game) -> Iterator[Exhibit]:
    if not game.all_fielded:
        return
    rows = (
        (
            game.fixture.side_name(side) + " (attacker)" * (side == game.fixture.attacker),
            "–" if score.score is None else figure(score.score),
            score.cost_destroyed,
            score.cost_routed,
        )
        for side, score in game.scores().items()
    )
    headings = ("Side", game.mission.measure.capitalize(), "Cost destroyed", "Cost routed")
    yield exhibit(f"Score in round {game.turn}", game.mission.scoring, headings, rows)


def _army(game: Game, player: str, army: ArmyDeployment) -> Exhibit:
    def fate(formation: FieldedFormation) -> str:
        if formation.fate is Fate.STEADY:
            return "on the board" if game.in_play else "survived"
        by = formation.credited_to if len(game.fixture.sides) > 2 else None
        return spoken(formation.fate) + (f" by {game.fixture.side_name(by)}" if by else "")

    def remarks(formation: FieldedFormation) -> str:
        used = f", {counted(formation.rerolls_used, 'reroll')} used" if formation.rerolls_used else ""
        return ", stands not counted" * ((player, formation.id) in assumed) + used

    assumed = {each.key for each in with_assumed_stands(game)}
    rows = [(it.name, it.cost, f"{it.stands_left} of {it.stands}", fate(it) + remarks(it)) for it in army.formations]
    facts = [army.army.label.title()] if army.army else []
    facts += [counted(len(rows), "formation"), counted(army.points, "point")]
    return exhibit(game.fixture.names[player], ", ".join(facts), ("Formation", "Cost", "Stands", "Fate"), rows)


def _command_points(game: Game) -> Iterator[Exhibit]:
    if (points := command_points(game)) is None:
        return
    names, balances = game.fixture.names, dict(points.opening)
    opening = "The difference between the forces" if game.fixture.in_campaign else "Points left unspent"
    rows = [("Start", opening, *balances.values())]
    for round_, roll in enumerate(points.rolls, 1):
        balances = {player: balance + roll for player, balance in balances.items()}
        rows.append((f"Round {round_}", f"The D3 shows {roll}", *balances.values()))
        for use in (use for use in points.ploys if use.round == round_):
            balances[use.player] -= use.cost
            what = f"{names[use.player]}: {use.ploy.label}{', cancelled' * use.cancelled}"
            rows.append((f"Activation {use.activation}", what, *balances.values()))
    headings = ("When", "What", *(names[player] for player in balances))
    yield exhibit("Command points", "What each player has left", headings, rows)


def _weather(game: Game) -> Iterator[Exhibit]:
    rows = [
        (f"Round {it.round}", f"{spoken(it.weather).capitalize()} (level {it.level})", EFFECTS[it.weather].capitalize())
        for it in weather(game)
    ]
    if rows:
        yield exhibit("Weather", f"{game.fixture.climate} climate".capitalize(), ("When", "Weather", "Effect"), rows)


def weather_now(game: Game) -> str:
    now = weather(game)[-1].weather
    return f"{spoken(now).capitalize()}: {EFFECTS[now]}"


def _set_up(game: Game) -> Iterator[Exhibit]:
    terms = game.fixture
    facts = {
        "Mission roll": listed(terms.mission_roll),
        "Terrain laid out by": game.terrain_by and terms.side_name(game.terrain_by),
        "Optional rules": listed(rule.label for rule in terms.optional_rules),
    }
    if rows := [(name, value) for name, value in facts.items() if value]:
        yield exhibit("Set-up", terms.scenario_title, ("What", "As agreed"), rows)
