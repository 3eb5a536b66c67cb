"""How a match ends: in an End Phase, by a roll-off, or by forfeit."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from service.domain.event import Explanation, Metadata, Step, TableEvent, explained
from service.domain.fields import Id, about
from service.domain.players import PlayersOwn
from service.domain.refusals import Refusal
from service.domain.words import counted, figure, listed
from service.games.odyssey.rules.match.action import MatchAction, Player, refuse_after_the_end
from service.games.odyssey.rules.match.scores import Decision, Ending, Score, modified_win
from service.games.odyssey.rules.match.side import Side
from service.games.odyssey.rules.match.state import Match
from service.games.odyssey.rules.match.tie_breakers import first_to_separate, measured

WINNER_RULE = (
    "Most objective points wins; then the scenario's tie-breakers, PV destroyed, the smaller deployment and force."
)
DRAW_RULE = "Most objective points wins, and level objective points are a draw."
SLIP_RULE = "This scenario is scored by the slip. The log gives only MOV."


@dataclass(frozen=True)
class TurnEnded(MatchAction):
    """The End Phase. Fire is simultaneous, so only here can a match end."""

    kind = "turn_ended"

    def play(self, match: Match) -> Explanation:
        return _end_phase(match, "End Phase.", time_is_up=False)


@dataclass(frozen=True)
class TimeExpired(MatchAction):
    """The End Phase of the last turn. It may also come right after a `turn_ended`."""

    kind = "time_expired"

    def play(self, match: Match) -> Explanation:
        return _end_phase(match, "Time is up.", time_is_up=True)


def _end_phase(match: Match, opening: str, *, time_is_up: bool) -> Explanation:
    one, other = match.both_sides()
    settled = match.scenario.end_phase(one, other)
    ending = _find_ending(match, one, other, time_is_up=time_is_up)

    def words() -> Step:
        rule, text, _ = explained(ending)
        if settled:
            return Step(f"{match.scenario.scoring} {rule}", f"{opening} {settled()} {text}")
        return Step(rule, f"{opening} {text}")

    return words


def _find_ending(match: Match, one: Side, other: Side, *, time_is_up: bool) -> Explanation:
    table, one_is_gone = match.fixture, one.wiped_out
    cap = table.scenario.cap
    if table.scenario.by_slips:
        return _find_ending_without_a_result(match, one, other, time_is_up=time_is_up)
    if one_is_gone != other.wiped_out:
        return _complete_destruction(match, *((other, one) if one_is_gone else (one, other)))
    points = match.scenario.points(one, other), match.scenario.points(other, one)
    if one_is_gone:
        match.ending, cause = Ending.COMPLETE_DESTRUCTION, "Neither has a unit left, so there is no bonus and play ends"
    elif cap in points:
        leaders = [side.name for side, earned in zip((one, other), points, strict=True) if earned == max(points)]
        match.ending, cause = Ending.OBJECTIVES, f"With {listed(leaders)} on {_points(cap)}, play ends"
    elif time_is_up:
        match.ending, cause = Ending.TIME, "Play ends"
    else:
        match.turn += 1
        cause = "Play goes on"
    if match.ending and table.draws and points[0] == points[1]:
        match.decision = Decision(None, None, f"level on {_points(points[0])}")
    elif match.ending:
        match.decision = first_to_separate(one.player, other.player, measured(one, other, match.scenario.deciders()))

    def words() -> Step:
        ends = f"A match ends in an End Phase, at {_points(cap)} or complete destruction."
        rule = ends if not match.ending else DRAW_RULE if table.draws else WINNER_RULE
        return Step(rule, f"{cause}: {one.name} {points[0]}, {other.name} {points[1]}.")

    return words


def _find_ending_without_a_result(match: Match, one: Side, other: Side, *, time_is_up: bool) -> Step:
    if gone := [side.name for side in (one, other) if side.wiped_out]:
        match.ending = Ending.COMPLETE_DESTRUCTION
        return Step(SLIP_RULE, f"No unit of {listed(gone, 'or')} is left on the board, so play ends.")
    if time_is_up:
        match.ending = Ending.TIME
        return Step(SLIP_RULE, "Play ends.")
    match.turn += 1
    return Step(SLIP_RULE, "Play goes on.")


def _points(number: int) -> str:
    return counted(number, "objective point")


def _complete_destruction(match: Match, survivor: Side, destroyed: Side) -> Step:
    earned, spec = match.scenario.points(survivor, destroyed), match.fixture.scenario
    match.ending = Ending.COMPLETE_DESTRUCTION
    match.destruction_bonus = min(spec.destruction_bonus, spec.cap - earned)
    match.decision = Decision(survivor.player, "complete_destruction", "by complete destruction")
    rule = "The only player with units on the board wins, even from behind"
    text = f"{destroyed.name} has no unit left on the board."
    if not spec.destruction_bonus:
        return Step(f"{rule}.", text)
    if match.destruction_bonus:
        bonus = f"gains the destruction bonus: {earned} → {earned + match.destruction_bonus} objective points"
    else:
        bonus = f"is at the cap of {_points(spec.cap)}, so the destruction bonus adds nothing"
    return Step(
        f"{rule}, and gains {_points(spec.destruction_bonus)}, up to {spec.cap}.", f"{text} {survivor.name} {bonus}."
    )


@dataclass(frozen=True)
class RollOffWon(TableEvent[Match]):
    """The 2D6 roll that decides a match which is level on every tie-breaker."""

    kind = "roll_off_won"
    example = {"player": "ada"}

    player: Player

    def is_open_to(self, player: str) -> bool:
        return True

    def apply(self, match: Match, meta: Metadata) -> Step:
        name = match.fixture.name_of(self.player)
        if not match.awaits_roll_off:
            raise Refusal("no_roll_off", "A roll-off is only for a match that has ended level on every tie-breaker.")
        match.decision = Decision(self.player, "roll_off", "on the roll-off, being level on every tie-breaker")
        match.note_ending_by(meta.actor.player or match.ended_by)
        return Step("Where there are no draws, players level on every tie-breaker roll 2D6.", f"{name} rolls higher.")


class ForfeitCause(StrEnum):
    LEFT_TABLE = "left_table"
    NO_SHOW = "no_show"


@dataclass(frozen=True)
class MatchForfeited(PlayersOwn, TableEvent[Match]):
    """A player leaves, concedes or never comes. It needs no deployment."""

    kind = "match_forfeited"
    example = {"player": "bo", "cause": "no_show"}

    player: Annotated[Id, about("Who forfeits.")]
    cause: Annotated[ForfeitCause, about("`left_table` also stands for conceding.")]

    def apply(self, match: Match, meta: Metadata) -> Step:
        table, name = match.fixture, match.fixture.name_of(self.player)
        refuse_after_the_end(match)
        if self.cause is ForfeitCause.NO_SHOW:
            # It would halve the opponent's win, on the loser's word alone.
            if meta.actor.player and (self.player in match.sides or match.reports):
                raise Refusal("did_show", f"{name} has been at the table. Concede instead, or call a judge.")
            award, win, deed = modified_win(table.scoring), "a modified win", "does not show"
        else:
            award = Score.declared(table.scenario.cap, table.deployment.pv)
            win, deed = "a full win", "leaves the table or concedes"
        match.ending, match.forfeit_award, match.no_show = Ending.FORFEIT, award, self.cause is ForfeitCause.NO_SHOW
        match.reports = match.reports if match.agreed else {}  # a concession ends their argument
        match.decision = Decision(match.fixture.opponent_of(self.player), "forfeit", f"by forfeit, which is {win}")
        return Step(
            f"When a player {deed}, the opponent gets {win}: "
            f"{_points(award.objective_points)} and {figure(award.mov or 0)} MOV.",
            f"{name} {deed}, and scores nothing.",
        )
