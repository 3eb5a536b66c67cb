"""All that the standings and the rosters need of a game."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from service.domain.series.ruleset import MeetingResult, meeting_result
from service.games.microcosmic.rules.game.state import Game
from service.games.microcosmic.rules.game.troops import Fate, Fielded


class Showing(StrEnum):
    OVER_HALF = "over_half"
    SURVIVED = "survived"
    DESTROYED = "destroyed"
    NEVER_ARRIVED = "never_arrived"


@dataclass(frozen=True)
class Outing:
    """One formation's part in one game."""

    owner: str
    formation: str
    name: str
    cost: int
    showing: Showing


@dataclass(frozen=True)
class GameResult(MeetingResult):
    outings: tuple[Outing, ...] = ()  # in a campaign game that has a result
    assumes_stands: bool = False


NOT_BEGUN = GameResult()  # a game with no entries has no stored result


def troops_that_stand(game: Game) -> Sequence[Fielded]:
    return game.reported_troops or list(game.troops)


def _for_the_rosters(game: Game) -> Sequence[Fielded]:
    return troops_that_stand(game) if game.fixture.in_campaign and not game.in_play else ()


def with_assumed_stands(game: Game) -> list[Fielded]:
    """Those that gain experience only because nobody has counted them."""
    return [each for each in _for_the_rosters(game) if each.has_survived and not each.is_counted]


def _showing(fielded: Fielded) -> Showing:
    if fielded.fate is Fate.IN_RESERVE:
        return Showing.NEVER_ARRIVED
    if fielded.fate is Fate.DESTROYED:
        return Showing.DESTROYED
    return Showing.OVER_HALF if 2 * fielded.stands > fielded.formation.stands else Showing.SURVIVED


def game_result(game: Game) -> GameResult:
    result = meeting_result(game)
    outings = (
        Outing(each.owner, part.id, part.name, part.cost, _showing(each))
        for each in _for_the_rosters(game)
        for part in each.as_recruited
    )
    return GameResult(**vars(result), outings=tuple(outings), assumes_stands=bool(with_assumed_stands(game)))
