"""A battle that was fought on paper, entered in one piece."""

from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta

from service.domain.event import Admission, Metadata, Step
from service.domain.fields import Malformed, about
from service.domain.refusals import Refusal
from service.domain.series.events import REPORT_RULE, PlayersReport
from service.domain.series.state import MeetingDecision
from service.domain.words import counted
from service.games.battalion.rules.action import CompanyId, PlatoonId
from service.games.battalion.rules.endings import BattleEnding
from service.games.battalion.rules.muster import MOST_COMPANIES, MOST_PLATOONS
from service.games.battalion.rules.places import PlatoonEnd
from service.games.battalion.rules.state import Battle
from service.games.battalion.rules.turns import FIRST_TURN_TO_HOLD_OUT

LAST_TURN = 99
HOW_IT_ENDED = {
    BattleEnding.OBJECTIVES: "the attacker held an objective in each zone",
    BattleEnding.HELD_OUT: "the defender held out",
    BattleEnding.WITHDRAWAL: "a commander-in-chief withdrew",
    BattleEnding.TIME: "time was called",
    BattleEnding.CONCESSION: "a side conceded",
}
WON_ONLY_BY = {BattleEnding.OBJECTIVES: "attacker", BattleEnding.HELD_OUT: "defender", BattleEnding.TIME: "defender"}
FIRST_TURN_FOR = {BattleEnding.OBJECTIVES: 2, BattleEnding.HELD_OUT: FIRST_TURN_TO_HOLD_OUT}


@dataclass(frozen=True)
class ReportedPlatoon:
    company: CompanyId
    platoon: PlatoonId
    end: PlatoonEnd


@dataclass(frozen=True)
class BattleReported(PlayersReport[Battle]):
    """The result from paper, which needs no other entry. A battle has one: void it to replace it."""

    kind = "battle_reported"
    example = {"winner": "red", "ending": "objectives", "turn": 6}

    ending: Annotated[BattleEnding | None, about("How play ended.")] = None
    turn: Annotated[Annotated[int, Meta(ge=1, le=LAST_TURN)] | None, about("The turn in which it did.")] = None
    platoons: Annotated[
        tuple[ReportedPlatoon, ...],
        Meta(max_length=2 * MOST_COMPANIES * MOST_PLATOONS),
        about("Where any of the mustered platoons ended. The report has the others where the log left them."),
    ] = ()

    def __post_init__(self) -> None:
        super().__post_init__()
        if len(self.ends) < len(self.platoons):
            raise Malformed("platoons", "A platoon is listed twice. List each once.")

    @property
    def ends(self) -> dict[tuple[str, str], PlatoonEnd]:
        return {(each.company, each.platoon): each.end for each in self.platoons}

    def admit(self, battle: Battle, admission: Admission) -> "BattleReported":
        """The particulars are checked only here, so that correcting the muster never takes away the result."""
        [winner] = self.top(battle.fixture)
        for each in self.platoons:
            battle.platoon(each.company, each.platoon)
        if self.ending:
            _require_possible(battle, self.ending, winner, self.turn)
        return self

    def apply(self, battle: Battle, meta: Metadata) -> Step:
        [winner] = top = self.top(battle.fixture)
        self.require_no_other(battle, meta)
        when = f", in turn {self.turn}" if self.turn else ""
        how = f": {HOW_IT_ENDED[self.ending]}" if self.ending else ""
        battle.slip = MeetingDecision(top, "report", f"by the players' report{when}{how}")
        battle.reported = self.ends
        ends = f" It says where {counted(len(self.platoons), 'platoon')} ended." if self.platoons else ""
        return Step(
            REPORT_RULE,
            f"The battle is reported: a win for {battle.fixture.side_name(winner)}{when}{how}.{ends}",
        )


def _require_possible(battle: Battle, ending: BattleEnding, winner: str, turn: int | None) -> None:
    role, how = battle.role_of(winner), HOW_IT_ENDED[ending]
    if battle.defender and WON_ONLY_BY.get(ending, role) != role:
        raise Refusal(
            "wrong_ending",
            f"If {how}, the {WON_ONLY_BY[ending]} won, and {battle.fixture.side_name(winner)} is the {role}. "
            "Check the winner, or how it ended.",
        )
    if turn and turn < (first := FIRST_TURN_FOR.get(ending, 1)):
        sooner = " If play stopped sooner, time was called." * (ending is BattleEnding.HELD_OUT)
        raise Refusal(
            "wrong_ending",
            f"If {how}, it was turn {first} or later, and not turn {turn}. Check the turn, or how it ended.{sooner}",
        )
