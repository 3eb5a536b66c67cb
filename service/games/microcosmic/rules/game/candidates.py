"""All that might happen next in a game."""

from collections.abc import Iterator
from itertools import pairwise, product

from service.domain.candidates import Ask, Candidate, choice_of
from service.domain.series.candidates import challenges, naming_the_winner, ruling
from service.games.microcosmic.rules.armies import Army, Formation
from service.games.microcosmic.rules.club.books import Results
from service.games.microcosmic.rules.club.calling_up import fit_to_fight
from service.games.microcosmic.rules.club.state import Club
from service.games.microcosmic.rules.game.endings import GameConceded, RoundEnded
from service.games.microcosmic.rules.game.fielding import ArmyFielded, RosterFielded
from service.games.microcosmic.rules.game.losses import (
    FormationDestroyed,
    FormationRallied,
    FormationRouted,
    StandsCounted,
)
from service.games.microcosmic.rules.game.mega_battles import is_mega_battle
from service.games.microcosmic.rules.game.ploys import CommandPointsRolled, PloyPlayed
from service.games.microcosmic.rules.game.preparing import FormationsCombined, TerrainAssigned
from service.games.microcosmic.rules.game.purses import COSTS, Ploy
from service.games.microcosmic.rules.game.rerolls import RerollUsed
from service.games.microcosmic.rules.game.slips import GameReported
from service.games.microcosmic.rules.game.state import Game
from service.games.microcosmic.rules.game.troops import Fielded
from service.games.microcosmic.rules.game.weather import WeatherRolled
from service.games.microcosmic.rules.optional_rules import OptionalRule


def candidates(club: Club, results: Results, game: Game) -> Iterator[Candidate]:
    terms, fit = game.fixture, _fit_to_fight(club, results, game)
    for player in terms.players:
        yield _fielding(game, player, fit.get(player, []))
    yield from _preparing(game)
    yield from (Candidate("The weather", f"Rolled {roll}", WeatherRolled(roll)) for roll in range(1, 7))
    yield from (Candidate("Command points", f"Rolled {roll}", CommandPointsRolled(roll)) for roll in range(1, 4))
    yield from _ploys(game)
    for fielded in game.troops:
        yield from _losses(game, fielded)
        yield from game.mission.candidates_for(fielded, game.describe(fielded))
    yield from game.mission.candidates()
    if game.mission.counts_markers_after(game.turn):
        markers = [Ask("markers", "The markers that each side controls")]
        yield Candidate("", "End the round", RoundEnded(dict.fromkeys(terms.sides, 0)), markers)
    else:
        yield Candidate("", "End the round", RoundEnded())
    yield from (Candidate(name, "Concedes", GameConceded(side)) for side, name in terms.side_names.items())
    stands = {player: {each.id: each.stands for each in formations} for player, formations in fit.items()}
    asks = [naming_the_winner(terms), *[Ask("stands", "The stands that each formation has left")] * terms.in_campaign]
    yield Candidate("", "Report the game", GameReported(terms.sides[0], stands or None), asks)
    yield from challenges(terms)
    yield ruling(terms)


def _fit_to_fight(club: Club, results: Results, game: Game) -> dict[str, list[Formation]]:
    """By player, in a campaign."""
    terms = game.fixture
    players = terms.players if terms.in_campaign and not terms.withdrawn else ()
    return {player: [each.formation for each in fit_to_fight(club, results, terms, player)] for player in players}


def _preparing(game: Game) -> Iterator[Candidate]:
    terms = game.fixture
    for side, name in terms.side_names.items():
        yield Candidate("The terrain", f"Laid out by {name}", TerrainAssigned(side))
    for player, name in terms.names.items():
        troops = game.troops.of_player(player)
        choices = choice_of("formations", "Formations", ((each.formation.id, each.formation.name) for each in troops))
        alike = sorted(troops, key=lambda each: (each.formation.aircraft, each.fate))
        for one, other in pairwise(alike) if is_mega_battle(game) and not game.last_active_round else ():
            example = FormationsCombined(player, (one.formation.id, other.formation.id), one.formation.name)
            yield Candidate(name, "Combine formations", example, [choices, Ask("name", "Their new name")])


def _fielding(game: Game, player: str, fit: list[Formation]) -> Candidate:
    name, has_reserves = game.fixture.names[player], game.mission.has_reserves
    if game.fixture.in_campaign:
        options, ids = [(each.id, each.name) for each in fit], tuple(each.id for each in fit)
        asks = [choice_of("formations", "Formations", options), choice_of("reserves", "In reserve", options)]
        fielded = RosterFielded(player, ids, ids * has_reserves)
        return Candidate(name, "Fields a roster", fielded, asks[: 1 + has_reserves])
    scouts = Formation(id="scouts", name="Scouts", cost=1, stands=1)
    asks = [
        choice_of("army", "Which army, for its own ploy", [*((each, each.label) for each in Army), (None, "another")]),
        Ask("formations", "Each formation's id, name, cost and stands"),
        Ask("reserves", "The ids in reserve"),
    ]
    army = ArmyFielded(player, (scouts,), reserves=(scouts.id,) * has_reserves)
    return Candidate(name, "Fields an army", army, asks[: 2 + has_reserves])


def _ploys(game: Game) -> Iterator[Candidate]:
    """The examples are the latest activation with a ploy, which can be jammed, and the first that is surely free."""
    latest = max((use.activation for use in game.purses.uses if use.round == game.turn), default=0)
    asks, names = [Ask("activation", "Activation in this round")], game.fixture.names
    for player, ploy, activation in product(names, Ploy, filter(None, (min(latest + 2, 999), latest))):
        played = PloyPlayed(player, ploy, activation)
        yield Candidate(names[player], f"Plays {ploy.label} ({COSTS[ploy]} CP)", played, asks)
    for player, other in product(names, names) if len(names) > 2 and latest else ():
        jammed = PloyPlayed(player, Ploy.SIGNAL_JAMMER, latest, other)
        yield Candidate(names[player], f"Jams {names[other]}'s ploy", jammed, asks)


def _losses(game: Game, fielded: Fielded) -> Iterator[Candidate]:
    about, enemies = game.describe(fielded), game.fixture.others(fielded.side)
    counted = StandsCounted(*fielded.key, max(fielded.stands, 1))
    yield Candidate(about, "Count its stands", counted, [Ask("stands", "Stands left")])
    yield Candidate(about, "Uses a reroll", RerollUsed(*fielded.key))
    yield Candidate(about, "Rallies", FormationRallied(*fielded.key))
    for enemy in enemies if len(enemies) > 1 else [None]:
        name = enemy and game.fixture.side_name(enemy)
        by, from_ = (f" by {name}", f" from {name}") if name else ("", "")
        yield Candidate(about, f"Routed{by}", FormationRouted(*fielded.key, enemy))
        yield Candidate(about, f"Destroyed{by}", FormationDestroyed(*fielded.key, enemy))
        if OptionalRule.BREAK_AND_FLEE in game.fixture.optional_rules:
            yield Candidate(about, f"Flees{from_}", FormationDestroyed(*fielded.key, enemy, fled=True))
