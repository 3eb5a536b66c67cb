"""A game's table, as its scoring page shows it."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from flask import url_for

from service.domain.words import counted, figure
from service.games.microcosmic.presenters.game import weather_now
from service.games.microcosmic.rules.game.endings import GameConceded, RoundEnded
from service.games.microcosmic.rules.game.fielding import ArmyFielded, RosterFielded
from service.games.microcosmic.rules.game.missions.core import ResultDeclared
from service.games.microcosmic.rules.game.ploys import CommandPointsRolled, PloyPlayed
from service.games.microcosmic.rules.game.preparing import FormationsCombined, TerrainAssigned, who_decides_the_terrain
from service.games.microcosmic.rules.game.purses import ARMY_PLOYS
from service.games.microcosmic.rules.game.slips import GameReported
from service.games.microcosmic.rules.game.state import Game
from service.games.microcosmic.rules.game.weather import WeatherRolled
from service.games.microcosmic.rules.optional_rules import in_words
from service.games.microcosmic.state import GameContext
from service.games.microcosmic.web import formation_panels
from service.web.boards import Board, Button, Buttons, Forecast, Panel, Row, ShownScore
from service.web.forms import Input


def board(context: GameContext, buttons: Buttons) -> Board:
    game = context.state
    players = sorted(game.fixture.players, key=lambda player: player != context.player)
    if game.all_fielded:
        panels = [
            *formation_panels.stands(game, buttons, players, after_the_game=True),
            Panel("This round", [] if game.decision else list(_round(game, buttons)), is_urgent=True),
            *formation_panels.markers(game, buttons),
            *formation_panels.armies(game, buttons, players),
            *_ploys(game, buttons, players),
            *formation_panels.stands(game, buttons, players, after_the_game=False),
        ]
    else:
        panels = [Panel("The armies", _fielding(game, buttons, players) if game.in_play else [], is_urgent=True)]
    links = {
        "Firepower": url_for("firepower.look_up"),
        "Print a slip": url_for("MicroCosmic.print_slip", match=game.fixture.id),
    }
    stage = f"Round {game.turn}" if game.all_fielded and game.in_play else ""
    return Board([*panels, _endings(buttons), _terms(game)], stage, list(_scores(game)), links)


def _scores(game: Game) -> Iterator[ShownScore]:
    logged = {side: each.score for side, each in game.scores().items()} if game.all_fielded and not game.slip else {}
    for side, score in (game.reported_scores or logged).items():
        if score is not None:
            yield ShownScore(game.fixture.side_name(side), figure(score), game.mission.measure)


def _fielding(game: Game, buttons: Buttons, players: list[str]) -> list[Row]:
    rows = []
    for player in players:
        offered = buttons.of(ArmyFielded, RosterFielded, player=player)
        if player in game.armies:
            status = f"has fielded {counted(game.points_fielded()[player], 'point')}"
        else:
            status = next((each.refusal.detail for each in offered if each.refusal), "has not fielded an army yet")
        fielding = [replace(each, label="Field the army", is_primary=True) for each in offered]
        rows.append(Row(game.fixture.names[player], status, fielding))
    return rows


def _round(game: Game, buttons: Buttons) -> Iterator[Row]:
    terms = game.fixture
    if not (game.terrain_by or game.last_active_round):
        yield Row("The terrain", who_decides_the_terrain(game), buttons.of(TerrainAssigned))
    for player, name in terms.names.items():
        yield Row(name, buttons=buttons.of(FormationsCombined, owner=player))
    if terms.climate:
        faces, is_due = 3 if game.weather_levels else 6, len(game.weather_levels) < game.turn
        dice = _dice(each for each in buttons.of(WeatherRolled) if each.event.roll <= faces)
        yield Row("The weather", f"Roll a D{faces}" if is_due else weather_now(game), dice)
    if terms.command_points:
        rolls = game.purses.rolls
        status = "Roll a D3" if len(rolls) < game.turn else f"The D3 showed {rolls[-1]}"
        yield Row("Command points", status, _dice(buttons.of(CommandPointsRolled)))
    yield _end_of_round(game, buttons)
    yield Row(buttons=buttons.of(ResultDeclared))


def _dice(buttons: Iterable[Button[WeatherRolled | CommandPointsRolled]]) -> list[Button]:
    return [replace(each, label=str(each.event.roll)) for each in buttons]


def _end_of_round(game: Game, buttons: Buttons) -> Row:
    """It takes markers even before they count, since a phone with no connection may play on until they do."""
    terms, mission = game.fixture, game.mission
    is_needed, counts = mission.counts_markers_after(game.turn), [(n, str(n)) for n in range(mission.markers + 1)]
    markers = [
        Input(
            f"markers/{side}",
            f"Markers of {name}{'' if is_needed else ', from round 3'}",
            "select",
            counts,
            required=is_needed,
        )
        for side, name in terms.side_names.items()
    ]
    waits = Forecast(after=(WeatherRolled, CommandPointsRolled), until=(RoundEnded,))
    forecast = waits if terms.climate or terms.command_points else Forecast()
    endings = [
        replace(each, forecast=forecast, asks=bool(mission.markers), is_primary=True) for each in buttons.of(RoundEnded)
    ]
    return Row(buttons=endings, inputs=markers)


def _ploys(game: Game, buttons: Buttons, players: list[str]) -> Iterator[Panel]:
    if not game.fixture.command_points or game.decision:
        return
    names, rows = game.fixture.names, []
    for player in players:
        army = game.armies[player]
        ploys = [
            replace(each, label=each.label.removeprefix("Plays "))
            for each in buttons.of(PloyPlayed, player=player)
            if ARMY_PLOYS.get(each.event.ploy, army) is army
        ]
        rows.append(Row(names[player], counted(game.purses.balance(player), "command point"), ploys, is_folded=True))
    played = (use for use in game.purses.uses if use.round == game.turn)
    hint = " ".join(f"Activation {use.activation}: {names[use.player]}, {use.ploy.label}." for use in played)
    yield Panel("Ploys", rows, hint)


def _endings(buttons: Buttons) -> Panel:
    concessions = [
        replace(each, label=f"Concede for {each.candidate.about}", question="Concede, and end the game?")
        for each in buttons.of(GameConceded)
    ]
    reports = [replace(each, label="Report it from paper") for each in buttons.of(GameReported)]
    return Panel("Other ways to end it", [Row(buttons=concessions), Row(buttons=reports)])


def _terms(game: Game) -> Panel:
    terms = game.fixture
    sentences = [game.mission.scoring]
    sentences += [f"{terms.side_name(terms.attacker)} attacks."] if terms.attacker else []
    sentences += [f"The terrain is laid out by {terms.side_name(game.terrain_by)}."] if game.terrain_by else []
    sentences += [in_words(terms.optional_rules)] if terms.optional_rules else []
    return Panel(terms.scenario_title, [], " ".join(sentences))
