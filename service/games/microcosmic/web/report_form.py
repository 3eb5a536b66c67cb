"""The form of a game's report: the winner, the score, and in a campaign what is left of each formation."""

from collections.abc import Iterator

from service.domain.event import Payload
from service.domain.words import counted, figure
from service.games.microcosmic.rules.armies import Formation
from service.games.microcosmic.rules.club.books import Results, books_of
from service.games.microcosmic.rules.club.state import Club
from service.games.microcosmic.rules.game.result import troops_that_stand
from service.games.microcosmic.rules.game.slips import GameReported
from service.games.microcosmic.rules.game.state import Game
from service.games.microcosmic.rules.game.troops import Fate, Fielded
from service.games.microcosmic.state import GameContext
from service.web.event_forms import EventForm, void_from
from service.web.forms import Input, Values, payload_of
from service.web.series_forms import winner_inputs

LEFT = "left/"  # leads the name of a formation's input
NOT_FIELDED, NEVER_ARRIVED = "absent", "late"


def report_inputs(club: Club, results: Results, game: Game) -> list[Input]:
    """They start from an earlier report, or else from the log. What nobody has counted is left to be chosen."""
    terms, decision = game.fixture, game.slip or game.decision
    logged = {side: each.score for side, each in game.scores().items()} if game.decision and not game.slip else {}
    scores = [
        Input(
            f"scores/{side}",
            f"{game.mission.measure.capitalize()} of {terms.side_name(side)} (optional)",
            "decimal",
            value="" if (score := game.reported_scores.get(side, logged.get(side))) is None else figure(score),
            required=False,
        )
        for side in terms.sides
    ]
    formations = _formation_inputs(club, results, game) if terms.in_campaign else ()
    return [*winner_inputs(terms, decision.top if decision else ()), *scores, *formations]


def _formation_inputs(club: Club, results: Results, game: Game) -> Iterator[Input]:
    accounts, troops = books_of(club, results, before=game.fixture).accounts, troops_that_stand(game)
    for player, name in game.fixture.names.items():
        army = [each for each in troops if each.owner == player]
        known = {each.formation.id: each for each in army if not each.parts}
        combined = {part.id for each in army for part in each.parts}
        yield Input("", f"What is left of {name}'s formations", "heading")
        for id_, veteran in accounts[player].veterans.items():
            if id_ in known or not veteran.misses_next_game:
                absent = NOT_FIELDED if army and id_ not in combined else ""
                start = _choice(known[id_]) if id_ in known else absent
                options = _options(veteran.formation, has_reserves=game.mission.has_reserves)
                yield Input(f"{LEFT}{player}/{id_}", veteran.formation.name, "select", options, start, is_short=True)


def _options(formation: Formation, *, has_reserves: bool) -> list[tuple[int | str, str]]:
    full = counted(formation.stands, "stand")
    left = [(stands, f"{stands} of {full}") for stands in range(formation.stands, 0, -1)]
    return [*left, (0, "Destroyed"), *[(NEVER_ARRIVED, "Never arrived")] * has_reserves, (NOT_FIELDED, "Not fielded")]


def _choice(fielded: Fielded) -> str:
    if fielded.fate is Fate.IN_RESERVE:
        return NEVER_ARRIVED
    return str(fielded.stands) if fielded.is_counted or fielded.fate is Fate.DESTROYED else ""


def reported(values: Values, game: Game) -> Payload:
    posted, terms = payload_of(GameReported, values), game.fixture
    if not terms.in_campaign:
        return posted
    chosen = {player: _chosen(values, f"{LEFT}{player}/") for player in terms.players}
    return posted | {
        "stands": {
            player: {id_: 0 if it == NEVER_ARRIVED else _number(it) for id_, it in each.items() if it != NOT_FIELDED}
            for player, each in chosen.items()
        },
        "never_arrived": {
            player: [id_ for id_ in each if each[id_] == NEVER_ARRIVED] for player, each in chosen.items()
        },
    }


def _chosen(values: Values, prefix: str) -> dict[str, str]:
    return {name.removeprefix(prefix): values[name] for name in values if name.startswith(prefix)}


def _number(choice: str) -> int | str:
    """What is not one is left for the schema to refuse."""
    return int(choice) if choice.isascii() and choice.isdigit() and len(choice) < 4 else choice


def _events(values: Values, context: GameContext) -> list[Payload]:
    voids = [void_from(values, target=seq) for seq in context.counted(GameReported)]
    return [*voids, reported(values, context.state)]


FORM = EventForm[GameContext](
    "Report the game",
    "The report is a full result. If a finished log has another winner, a judge is asked to settle it.",
    "The game is recorded.",
    lambda context: report_inputs(context.tournament, context.results, context.state),
    is_long=True,
    events=_events,
    is_for_players=True,
)
