"""A game as its entries have left it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Annotated, TypeVar

from service.domain.fields import about
from service.domain.refusals import Refusal
from service.domain.series.state import Meeting, MeetingState
from service.domain.words import listed, spoken
from service.games.microcosmic.rules.armies import Army
from service.games.microcosmic.rules.climates import Climate
from service.games.microcosmic.rules.game.missions.mission import Mission
from service.games.microcosmic.rules.game.purses import Purses
from service.games.microcosmic.rules.game.troops import Fate, Fielded, Troops, cost_of
from service.games.microcosmic.rules.optional_rules import OptionalRule

M = TypeVar("M", bound=Mission)


@dataclass(frozen=True, kw_only=True)
class Terms(Meeting):
    """What the players agreed to play."""

    noun = "game"

    mission: type[Mission]
    attacker: str | None
    limits: Mapping[str, int] | None  # each player's points. A campaign game has none
    command_points: bool
    climate: Climate | None
    mission_roll: tuple[int, ...] = ()
    optional_rules: tuple[OptionalRule, ...] = ()

    @property
    def in_campaign(self) -> bool:
        return self.limits is None

    @property
    def has_draws(self) -> bool:
        return self.mission.has_draws

    @property
    def scenario_id(self) -> str:
        return self.mission.id

    @property
    def scenario_title(self) -> str:
        return self.mission.title


@dataclass(frozen=True)
class GameScore:
    score: Annotated[
        Decimal | None, about("What the mission counts: markers, victory points, or points off the board.")
    ]
    cost_destroyed: int
    cost_routed: int


@dataclass
class Game(MeetingState):
    """Its `turn` is what MicroCosmic calls a round."""

    sealed = False  # nothing is chosen in secret

    fixture: Terms
    mission: Mission = field(init=False)
    armies: dict[str, Army | None] = field(default_factory=dict)  # of those who have fielded
    troops: Troops = field(default_factory=Troops)
    reported_troops: tuple[Fielded, ...] = ()  # by the slip
    reported_scores: dict[str, Decimal] = field(default_factory=dict)  # by side
    notes_assumed_stands: bool = False
    terrain_by: str | None = None  # a side
    last_active_round: int = 0  # the latest in which anything has happened
    purses: Purses = field(default_factory=Purses)
    weather_levels: list[int] = field(default_factory=list)  # by round

    def __post_init__(self) -> None:
        self.mission = self.fixture.mission(self.fixture, self.fixture.attacker)

    @property
    def begun(self) -> bool:
        return bool(self.armies)

    @property
    def all_fielded(self) -> bool:
        return len(self.armies) == len(self.fixture.players)

    def require_all_fielded(self) -> None:
        if not self.all_fielded:
            waiting = listed(name for player, name in self.fixture.names.items() if player not in self.armies)
            raise Refusal("not_fielded", f"Play starts once every army is fielded. Waiting for {waiting}.")

    def points_fielded(self) -> dict[str, int]:
        """By player."""
        return {player: cost_of(self.troops.of_player(player)) for player in self.fixture.players}

    def is_wiped_out(self, side: str) -> bool:
        return all(each.fate is Fate.DESTROYED for each in self.troops.of_side(side))

    def scores(self) -> dict[str, GameScore]:
        troops = self.troops
        return {
            side: GameScore(
                self.mission.score(troops, side),
                cost_of(troops.taken_by(side, Fate.DESTROYED)),
                cost_of(troops.taken_by(side, Fate.ROUTED)),
            )
            for side in self.fixture.sides
        }

    def playing(self, mission: type[M]) -> M:
        if not isinstance(self.mission, mission):
            raise Refusal(
                "wrong_scenario", f"That action belongs to {mission.title}, and this game is {self.mission.title}."
            )
        return self.mission

    def formation(self, owner: str, formation: str) -> Fielded:
        name = self.fixture.name_of(owner)
        if (owner, formation) not in self.troops.by_key:
            others = listed(each.formation.name for each in self.troops.of_player(owner)) or "none so far"
            raise Refusal("formation_not_fielded", f"{name} did not field that formation, but {others}.")
        return self.troops.by_key[owner, formation]

    def on_the_board(self, owner: str, formation: str) -> Fielded:
        fielded = self.formation(owner, formation)
        if fielded.fate not in (Fate.STEADY, Fate.ROUTED):
            raise Refusal(
                "formation_off_board",
                f"Only a formation on the board takes part, and {self.describe(fielded)} is "
                f"{'off it' if fielded.fate is Fate.EXITED else spoken(fielded.fate)}. "
                "If not, mend the earlier entries.",
            )
        return fielded

    def describe(self, fielded: Fielded) -> str:
        return f"{self.fixture.names[fielded.owner]}'s {fielded.formation.name}"
