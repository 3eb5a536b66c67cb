"""A match as its entries have left it."""

from dataclasses import dataclass, field, replace
from decimal import Decimal
from typing import TypeVar

from service.domain.refusals import Refusal
from service.domain.state import Fixture, MatchState
from service.domain.views import Note
from service.games.odyssey.rules.formats.document import DeploymentRules, ScoringRules
from service.games.odyssey.rules.match.comparing import differences
from service.games.odyssey.rules.match.scores import NOTHING, Decision, Ending, Result, Score
from service.games.odyssey.rules.match.side import ZERO, Side
from service.games.odyssey.rules.scenarios.scenario import Scenario, ScenarioSpec
from service.games.odyssey.rules.settings import HalfPv, Level

S = TypeVar("S", bound=Scenario)


@dataclass(frozen=True, kw_only=True)
class Table(Fixture):
    """Who plays what, and under which settings."""

    round: int
    round_title: str
    number: int
    scenario: ScenarioSpec
    deployment: DeploymentRules
    protomechs: tuple[int, ...]  # how many a deployment may have, or empty for any number
    scoring: ScoringRules
    draws: bool  # never in the cut, whatever `scoring` says
    level: Level
    half_pv: HalfPv

    @property
    def title(self) -> str:
        return f"{self.round_title}, table {self.number}"

    @property
    def scenario_title(self) -> str:
        return self.scenario.title

    def opponent_of(self, player: str) -> str:
        one, other = self.names
        return other if player == one else one


@dataclass(frozen=True)
class Contest:
    seq: int
    result: Result  # as it stood then


@dataclass
class Match(MatchState):
    fixture: Table
    scenario: Scenario = field(init=False)
    sides: dict[str, Side] = field(default_factory=dict)
    turn: int = 1
    ending: Ending | None = None
    decision: Decision | None = None
    destruction_bonus: int = 0  # the winner's
    forfeit_award: Score | None = None  # the winner's
    no_show: bool = False
    ended_by: str | None = None  # the player whose own token ended the log, which is then only their word
    log_was_agreed: bool = False  # so it is not their word alone, though a correction has changed it since
    reports: dict[str, Result] = field(default_factory=dict)  # each player's latest
    agreed: Result | None = None
    slip: Result | None = None
    slip_drops: tuple[str, ...] = ()
    disputed_log: Result | None = None  # what the log said, when a correction took its ending away in a dispute
    ruling: Result | None = None
    ruling_drops: tuple[str, ...] = ()  # of every ruling: a later one brings nobody back
    ruling_settles_bracket: bool = False
    contests: dict[str, Contest] = field(default_factory=dict)  # the open ones, by player
    closed_contests: tuple[Contest, ...] = ()
    notes: list[Note] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.scenario = self.fixture.scenario.begun()

    @property
    def sealed(self) -> bool:
        return len(self.sides) < 2

    @property
    def in_play(self) -> bool:
        return not self.ending and self.takes_reports

    @property
    def takes_reports(self) -> bool:
        return not (self.agreed or self.slip or self.ruling)

    @property
    def declared(self) -> Result | None:
        """What the players say, on paper or else from their phones."""
        return self.slip or self.agreed

    def report(self, player: str, result: Result) -> None:
        theirs = self.reports.get(self.fixture.opponent_of(player))
        self.reports[player] = result
        if theirs and theirs.agrees_with(result):
            self.agreed = result if result.tie_break else theirs

    def note_ending_by(self, player: str | None) -> None:
        self.ended_by = player
        if player and self.takes_reports and (logged := self.logged_result()):
            self.report(player, logged)

    def close_contests(self) -> None:
        self.closed_contests += tuple(self.contests.values())
        self.contests = {}

    def side_of(self, player: str) -> Side:
        if player not in self.sides:
            self.fixture.name_of(player)
        return self.sides[player]

    def facing(self, player: str) -> tuple[Side, Side]:
        """A player's side, and the enemy's."""
        side = self.side_of(player)
        one, other = self.sides.values()
        return side, other if side is one else one

    def both_sides(self) -> tuple[Side, Side]:
        one, other = self.fixture.players
        return self.sides[one], self.sides[other]

    def playing(self, scenario: type[S]) -> S:
        if not isinstance(self.scenario, scenario):
            title = self.fixture.scenario.title
            whose = "the built-in " * (title == scenario.title) + scenario.title
            raise Refusal("wrong_scenario", f"That action belongs to {whose}, and this match is {title}.")
        return self.scenario

    def scores(self) -> dict[str, Score]:
        return {player: self._score(player) for player in self.fixture.names}

    def logged_result(self) -> Result | None:
        """By the logged actions alone, once they give one."""
        if self.decision is None:
            return None
        return Result(self.decision.winner, self.scores(), draw=self.decision.winner is None)

    def finished_log(self) -> Result | None:
        """What a slip is compared with. Where slips score the scenario, that is MOV with no winner. A log that
        a player ended gives way, as their report would, to a slip or to their next report."""
        by_slips = self.ending and not self.decision and self.fixture.scenario.by_slips
        log = Result(None, self.scores()) if by_slips else self.logged_result()
        if self.ended_by and not self.log_was_agreed:
            return None if any(differences(self.declared or self.reports.get(self.ended_by), log)) else log
        return log

    @property
    def awaits_roll_off(self) -> bool:
        return bool(self.ending) and not (self.decision or self.fixture.scenario.by_slips)

    def _score(self, player: str) -> Score:
        won = self.decision is not None and self.decision.winner == player
        if self.forfeit_award:
            award = self.forfeit_award if won else NOTHING
            return replace(award, destruction_bonus=0, pv_destroyed=self._pv_destroyed(player))
        if self.sealed:
            return Score(0, 0, None, ZERO)
        side, enemy = self.facing(player)
        bonus = self.destruction_bonus if won else 0
        return Score(self.scenario.points(side, enemy) + bonus, bonus, enemy.mov_conceded, self._pv_destroyed(player))

    def _pv_destroyed(self, player: str) -> Decimal:
        return ZERO if self.sealed else self.scenario.pv_destroyed(self.facing(player)[1])
