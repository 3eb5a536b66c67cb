"""What an organiser may choose."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from decimal import Decimal
from enum import StrEnum
from typing import Annotated, Any, Final

from msgspec import UNSET, Meta, UnsetType

from service.domain.fields import Malformed, Name, Whole, about
from service.domain.occasion import require_a_zone
from service.domain.players import MAX_PLAYERS
from service.domain.tournament import SIGN_UP_PLACES
from service.domain.words import spoken

RULESET: Final = "odyssey-350"
LIST_NOTICE = timedelta(days=3)


class Level(StrEnum):
    CASUAL = "casual"
    COMPETITION = "competition"
    TOURNAMENT = "tournament"


class HalfPv(StrEnum):
    EXACT = "exact"
    UP = "up"
    DOWN = "down"

    def of(self, pv: int) -> Decimal:
        """The half of a crippled unit that is credited to the opponent. The owner keeps the rest."""
        if self is HalfPv.EXACT:
            return Decimal(pv) / 2
        return Decimal((pv + 1) // 2 if self is HalfPv.UP else pv // 2)


class RankBy(StrEnum):
    WINS = "wins"
    OBJECTIVE_POINTS = "objective_points"
    MOV = "mov"
    STRENGTH_OF_SCHEDULE = "strength_of_schedule"

    @property
    def words(self) -> str:
        return "MOV" if self is RankBy.MOV else spoken(self)


@dataclass(frozen=True, kw_only=True)
class SettingsChoice:
    """Settings to set. Those left out stay as they are."""

    ranking: Annotated[
        Annotated[tuple[RankBy, ...], Meta(min_length=1, max_length=len(RankBy))] | None,
        about("The ranking order. Metrics left out follow in their usual order."),
    ] = None
    half_pv: Annotated[HalfPv | None, about("How half of a crippled unit's odd PV is rounded.")] = None
    swiss_rounds: Annotated[
        Annotated[int, Meta(ge=1, le=100)] | None, about("Overrides the level's number of rounds.")
    ] = None
    cut_size: Annotated[
        Annotated[int, Meta(ge=0, le=1024)] | None, about("0 or a power of two. Overrides the level's cut.")
    ] = None
    seed: Annotated[Whole | None, about("Decides every lot and draw. Random by default.")] = None
    private: Annotated[bool | None, about("Reading anything takes a token.")] = None
    starts_at: Annotated[
        datetime | None, about("The date on the sheets. At tournament level, lists are due three days before.")
    ] = None
    lists_due: Annotated[datetime | None, about("Replaces that deadline: the organiser's extension.")] = None
    # UNSET is left out of the log, so an entry that uses none of these is stored as release 0.1.0 stored it.
    max_players: Annotated[
        Annotated[int, Meta(ge=1, le=MAX_PLAYERS)] | UnsetType | None,
        about(
            f"Players cannot sign themselves up beyond this: {SIGN_UP_PLACES} by default. The organiser can add more."
        ),
    ] = UNSET
    check_in: Annotated[
        bool | UnsetType | None,
        about("Only those checked in are paired, counted or ranked. Fixed once round 1 is paired."),
    ] = UNSET
    clubs_apart: Annotated[
        Annotated[int, Meta(ge=0, le=100)] | UnsetType | None,
        about("For so many Swiss rounds, clubmates meet as seldom as the wins allow."),
    ] = UNSET
    fresh_tables: Annotated[
        bool | UnsetType | None, about("As many pairs as possible get a table that neither player has had.")
    ] = UNSET
    venue: Annotated[Name | UnsetType | None, about("Where it is played, for the sheets.")] = UNSET
    time_zone: Annotated[
        Name | UnsetType | None, about("An IANA name, such as `Europe/Berlin`. Without one, sheets give times in UTC.")
    ] = UNSET

    def __post_init__(self) -> None:
        if self.ranking and len(set(self.ranking)) < len(self.ranking):
            raise Malformed("ranking", "Each figure may stand only once in the ranking order.")
        if self.cut_size and self.cut_size.bit_count() != 1:
            raise Malformed("cut_size", "Must be 0 or a power of two, such as 4 or 8.")
        require_a_zone(self.time_zone)
        for name, moment in (("starts_at", self.starts_at), ("lists_due", self.lists_due)):
            if moment and not (moment.tzinfo and 2000 <= moment.year < 3000):
                raise Malformed(name, "Must be a time with its offset, between the years 2000 and 2999.")

    def chosen(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if value not in (None, UNSET)}

    @property
    def needs_a_later_release(self) -> bool:
        """Whether it has a setting that release 0.1.0 would pass over."""
        later = {"max_players", "check_in", "clubs_apart", "fresh_tables", "venue", "time_zone"}
        return not later.isdisjoint(self.chosen())


@dataclass(frozen=True, kw_only=True)
class Settings:
    ranking: tuple[RankBy, ...] = tuple(RankBy)
    half_pv: HalfPv = HalfPv.EXACT
    swiss_rounds: int | None = None
    cut_size: int | None = None
    seed: int = 0
    private: bool = False
    starts_at: datetime | None = None
    lists_due: datetime | None = None
    max_players: int = SIGN_UP_PLACES
    check_in: bool = False
    clubs_apart: int = 0
    fresh_tables: bool = False
    venue: str | None = None
    time_zone: str | None = None

    def changed_by(self, choice: SettingsChoice) -> "Settings":
        settings = replace(self, **choice.chosen())
        return replace(settings, ranking=tuple(dict.fromkeys((*settings.ranking, *RankBy))))
