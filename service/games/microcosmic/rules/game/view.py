"""A game as its readers see it."""

from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal
from typing import Annotated, Any, Literal

from service.domain.fields import about
from service.domain.series.ruleset import meeting_result
from service.domain.views import MatchOutline, one_of_these_deciders
from service.games.microcosmic.rules.armies import Army, Formation
from service.games.microcosmic.rules.climates import Climate, Weather, weather_at
from service.games.microcosmic.rules.game.notes import notes_on
from service.games.microcosmic.rules.game.purses import COSTS, PloyUse
from service.games.microcosmic.rules.game.result import troops_that_stand
from service.games.microcosmic.rules.game.state import Game, GameScore
from service.games.microcosmic.rules.game.troops import Fate, Fielded, cost_of
from service.games.microcosmic.rules.optional_rules import OptionalRule


@dataclass(frozen=True, kw_only=True)
class FieldedFormation(Formation):
    fate: Fate
    stands_left: int
    credited_to: Annotated[str | None, about("The side that routed or destroyed it.")]
    stands_counted: Annotated[bool, about("If not, `stands_left` of a survivor is assumed.")]
    rerolls: Annotated[int, about("Its XP as the game began.")]
    rerolls_used: int
    combines: Annotated[tuple[str, ...], about("The ids of the formations that it is made of, if several.")]


@dataclass(frozen=True)
class ArmyDeployment:
    army: Army | None
    points: int
    formations: tuple[FieldedFormation, ...]


@dataclass(frozen=True)
class PlayedPloy(PloyUse):
    cost: int
    cancelled: bool


@dataclass(frozen=True)
class CommandPoints:
    """A balance is the opening points and every roll, less the player's ploys."""

    balances: Mapping[str, int]
    opening: Mapping[str, int]
    rolls: Annotated[tuple[int, ...], about("By round.")]
    ploys: tuple[PlayedPloy, ...]


@dataclass(frozen=True)
class RoundWeather:
    round: int
    level: int
    weather: Weather


DECIDERS = ("victory_points", "markers", "markers_carried", "objectives", "breakthrough", "declaration", "concession")


@dataclass(frozen=True, kw_only=True)
class GameView(MatchOutline):
    """A MicroCosmic game. `turn` is its round."""

    decided_by: Annotated[str | None, one_of_these_deciders(DECIDERS)]
    number: int
    in_campaign: bool
    attacker: str | None
    ending: Annotated[Literal["mission", "concession"] | None, about("How play ended, by the log.")]
    drawn_by: Annotated[tuple[str, ...], about("In a draw: the sides level at the top. Any others lose.")]
    scores: Annotated[Mapping[str, GameScore], about("By side, from the logged actions.")]
    deployments: Annotated[Mapping[str, ArmyDeployment], about("By player: as reported, or else as logged.")]
    command_points: CommandPoints | None
    climate: Climate | None
    weather: tuple[RoundWeather, ...]
    reported_scores: Annotated[Mapping[str, Decimal], about("By side, if the report gives them.")]
    mission_roll: tuple[int, ...]
    terrain_by: Annotated[str | None, about("The side that laid it out, if that was recorded.")]
    optional_rules: tuple[OptionalRule, ...]


def game_view(game: Game, outline: Mapping[str, Any]) -> GameView:
    terms, decision, top = game.fixture, game.decision, meeting_result(game).top
    return GameView(
        **{**outline, "notes": tuple(notes_on(game))},
        number=terms.number,
        in_campaign=terms.in_campaign,
        attacker=terms.attacker,
        ending=None if decision is None else "concession" if decision.decided_by == "concession" else "mission",
        drawn_by=top if len(top) > 1 else (),
        scores=game.scores(),
        deployments=deployments(game),
        command_points=command_points(game),
        climate=terms.climate,
        weather=weather(game),
        reported_scores=dict(game.reported_scores),
        mission_roll=terms.mission_roll,
        terrain_by=game.terrain_by,
        optional_rules=terms.optional_rules,
    )


def deployments(game: Game) -> dict[str, ArmyDeployment]:
    troops = troops_that_stand(game)
    armies = {player: [each for each in troops if each.owner == player] for player in game.fixture.players}
    return {
        player: ArmyDeployment(game.armies.get(player), cost_of(army), tuple(map(_formation, army)))
        for player, army in armies.items()
        if army or player in game.armies
    }


def _formation(fielded: Fielded) -> FieldedFormation:
    return FieldedFormation(
        **vars(fielded.formation),
        fate=fielded.fate,
        stands_left=fielded.stands,
        credited_to=fielded.credited_to,
        stands_counted=fielded.is_counted,
        rerolls=fielded.rerolls,
        rerolls_used=fielded.rerolls_used,
        combines=tuple(part.id for part in fielded.parts),
    )


def command_points(game: Game) -> CommandPoints | None:
    purses = game.purses
    if not purses.opening:
        return None
    ploys = (PlayedPloy(**vars(use), cost=COSTS[use.ploy], cancelled=purses.is_cancelled(use)) for use in purses.uses)
    balances = {player: purses.balance(player) for player in game.fixture.players}
    return CommandPoints(balances, dict(purses.opening), tuple(purses.rolls), tuple(ploys))


def weather(game: Game) -> tuple[RoundWeather, ...]:
    climate, levels = game.fixture.climate, enumerate(game.weather_levels, 1)
    return tuple(RoundWeather(round_, level, weather_at(climate, level)) for round_, level in levels) if climate else ()
