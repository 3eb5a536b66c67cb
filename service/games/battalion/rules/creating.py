"""Creating a series of battles, and arranging one."""

from dataclasses import dataclass, field
from typing import Annotated, Final, Literal

from msgspec import Meta

from service.domain.event import Event, Metadata, Step
from service.domain.fields import Id, Malformed, Name, Whole, about, recorded
from service.domain.refusals import Refusal
from service.domain.ruleset import Creation
from service.domain.series.state import Meeting, Series, Team
from service.domain.series.venue import Venue
from service.domain.tournament import Player
from service.domain.words import listed

RULESET: Final = "battalion-battle"
FEWEST_PLAYERS, MOST_PLAYERS = 6, 12
SIDES_RULE = f"A battle has {FEWEST_PLAYERS} to {MOST_PLAYERS} players in two sides, each with a commander-in-chief."


@dataclass(frozen=True, kw_only=True)
class BattleSide(Team):
    commander: Annotated[Id, about("The commander-in-chief: one of `players`, who need not field a company.")]

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.commander not in self.players:
            raise Malformed("commander", "The commander-in-chief is one of the side's players. Name one of them.")


@dataclass(frozen=True, kw_only=True)
class BattleFixture(Meeting):
    noun = "battle"
    scenario_id = "battalion_battle"
    scenario_title = "Battalion battle"
    has_draws = False

    commanders: tuple[str, ...]  # in the order of the sides

    def commander_of(self, side: str) -> str:
        return self.commanders[self.sides.index(side)]

    def commander_name(self, side: str) -> str:
        return self.name_of(self.commander_of(side))

    def enemy_of(self, side: str) -> str:
        return self.others(side)[0]


BattleSeries = Series[BattleFixture, Player]


@dataclass(frozen=True)
class BattalionSettingsChoice(Venue):
    private: Annotated[bool, about("Whether reading anything takes a token.")] = False


@dataclass(frozen=True, kw_only=True)
class BattalionCreated(Creation[BattleSeries]):
    """A series of one or more multi-player battalion battles."""

    example = {"id": "big-push", "name": "The Big Push", "ruleset": RULESET}

    name: Name
    ruleset: Literal["battalion-battle"]
    settings: BattalionSettingsChoice = field(default_factory=BattalionSettingsChoice)
    rulings: Whole = recorded(1)  # their edition, so that a later one can leave this log as it was scored

    def apply(self, series: BattleSeries, meta: Metadata) -> Step:
        series.name, series.is_private, series.venue = self.name, self.settings.private, self.settings
        return Step("Players are ranked by battles won.", f"{self.name} is created.")


@dataclass(frozen=True)
class BattleArranged(Event[BattleSeries]):
    """Sets 6 to 12 players on two sides. All that follows is posted to the match. Cancel it to arrange it afresh."""

    kind = "battle_arranged"
    example = {
        "match": "b1",
        "sides": [
            {"id": "red", "name": "Red", "players": ["ada", "bo", "cy"], "commander": "ada"},
            {"id": "blue", "name": "Blue", "players": ["di", "eve", "fin"], "commander": "di"},
        ],
    }
    voidable = False

    match: Annotated[Id, about("An id for the new battle.")]
    sides: Annotated[tuple[BattleSide, ...], Meta(min_length=2, max_length=2)]

    def apply(self, series: BattleSeries, meta: Metadata) -> Step:
        players = sum(len(side.players) for side in self.sides)
        if not FEWEST_PLAYERS <= players <= MOST_PLAYERS:
            remedy = "Add players" if players < FEWEST_PLAYERS else "Leave some out, or arrange two battles"
            raise Refusal("player_count", f"{SIDES_RULE} This one has {players}. {remedy}.")
        commanders = tuple(side.commander for side in self.sides)
        battle = series.arrange(BattleFixture, self.match, self.sides, commanders=commanders)
        series.note_play(meta.recorded_at)
        chiefs = listed(map(battle.commander_name, battle.sides))
        return Step(SIDES_RULE, f"{battle.title} is arranged: {battle.billing}, commanded by {chiefs}.")
