"""Beginning a club's log, and changing how long its campaign is."""

from dataclasses import dataclass, field
from typing import Annotated, Final, Literal

from msgspec import Meta

from service.domain.event import Event, Metadata, Step, unchanged
from service.domain.fields import Malformed, Name, Whole, about, recorded
from service.domain.ruleset import Creation
from service.domain.series.venue import Venue
from service.domain.words import counted
from service.games.microcosmic.rules.club.state import USUAL_CVP_TO_WIN, Club

RULESET: Final = "microcosmic"

Length = Annotated[int, Meta(ge=1, le=999)]
CvpToWin = Annotated[Length | None, about(f"The first to this wins. By default, {USUAL_CVP_TO_WIN}.")]
GamesInAll = Annotated[Length | None, about("Instead: most CVP after this many games in all.")]
GamesEach = Annotated[Length | None, about("Or instead: most CVP once each player has had this many games.")]


@dataclass(frozen=True, kw_only=True)
class ClubSettingsChoice(Venue):
    campaign: Annotated[bool, about("If not, each game stands alone, and may be a free-for-all or between teams.")] = (
        True
    )
    cvp_to_win: CvpToWin = None
    games: GamesInAll = None
    games_each: GamesEach = None
    private: Annotated[bool, about("Reading anything takes a token.")] = False

    def __post_init__(self) -> None:
        super().__post_init__()
        lengths = [length for length in (self.cvp_to_win, self.games, self.games_each) if length]
        if len(lengths) > 1:
            raise Malformed("games", "A campaign ends at so many CVP or after so many games. Give one.")
        if lengths and not self.campaign:
            raise Malformed("campaign", "Only a campaign has CVP to win or a number of games. Leave them out.")


@dataclass(frozen=True, kw_only=True)
class ClubFounded(Creation[Club]):
    """A MicroCosmic campaign, or a series of separate games."""

    example = {"id": "ashfall", "name": "The Ashfall Campaign", "ruleset": RULESET, "settings": {"cvp_to_win": 6}}
    upcasters = (unchanged,)

    name: Name
    ruleset: Literal["microcosmic"]
    settings: ClubSettingsChoice = field(default_factory=ClubSettingsChoice)
    rulings: Whole = recorded(1)  # their edition, so that a later one can leave this log as it was scored

    @property
    def stored_version(self) -> int:
        return 2 if self.settings.games_each else 1

    def apply(self, club: Club, meta: Metadata) -> Step:
        club.name, club.campaign, club.is_private = self.name, self.settings.campaign, self.settings.private
        club.venue = self.settings
        _set_length(club, self.settings)
        return Step("MicroCosmic, with its optional rules.", f"{self.name} is created. {how_it_is_won(club)}")


@dataclass(frozen=True)
class CampaignLengthChanged(Event[Club]):
    """Makes a campaign longer or shorter."""

    kind = "campaign_length_changed"
    example = {"cvp_to_win": 8}
    needs_reason = True
    upcasters = (unchanged,)

    cvp_to_win: CvpToWin = None
    games: GamesInAll = None
    games_each: GamesEach = None

    def __post_init__(self) -> None:
        if [self.cvp_to_win, self.games, self.games_each].count(None) != 2:
            raise Malformed("cvp_to_win", "Give either the CVP to win or a number of games.")

    @property
    def stored_version(self) -> int:
        return 2 if self.games_each else 1

    def apply(self, club: Club, meta: Metadata) -> Step:
        club.require_a_campaign()
        _set_length(club, self)
        return Step("The length counts from the first game.", how_it_is_won(club))


def _set_length(club: Club, length: ClubSettingsChoice | CampaignLengthChanged) -> None:
    is_by_cvp = club.campaign and not (length.games or length.games_each)
    club.cvp_to_win = (length.cvp_to_win or USUAL_CVP_TO_WIN) if is_by_cvp else None
    club.games, club.games_each = length.games, length.games_each


def how_it_is_won(club: Club) -> str:
    if not club.campaign:
        return "Each game stands alone."
    if club.games_each:
        return f"Most CVP after {counted(club.games_each, 'game')} each wins the campaign."
    if club.games:
        return f"Most CVP after {counted(club.games, 'game')} in all wins the campaign."
    return f"The first to {club.cvp_to_win} CVP wins the campaign."
