"""A club as its own entries have left it. `books.py` works out what its games have earned."""

from collections import Counter
from dataclasses import dataclass

from service.domain.refusals import Refusal
from service.domain.series.state import Series
from service.domain.tournament import Player
from service.games.microcosmic.rules.armies import Army, Formation
from service.games.microcosmic.rules.game.state import Terms
from service.games.microcosmic.rules.optional_rules import OptionalRule

USUAL_CVP_TO_WIN = 10


@dataclass(frozen=True)
class Recruit:
    formation: Formation
    from_game: int  # the number of the first game that it can be in


@dataclass(frozen=True)
class Member(Player):
    army: Army | None = None
    recruits: tuple[Recruit, ...] = ()
    has_left: bool = False


@dataclass
class Club(Series[Terms, Member]):
    player_type = Member

    campaign: bool = True
    cvp_to_win: int | None = USUAL_CVP_TO_WIN
    games: int | None = None  # the campaign's length, in place of `cvp_to_win`
    games_each: int | None = None  # or in place of either
    optional_rules: tuple[OptionalRule, ...] = ()

    @property
    def present(self) -> list[str]:
        """The players who have not left."""
        return [player for player, member in self.players.items() if not member.has_left]

    def latest_game_of(self, player: str) -> Terms | None:
        return next((game for game in reversed(self.meetings) if player in game.names), None)

    def games_arranged(self) -> Counter[str]:
        """By player."""
        return Counter(player for game in self.meetings for player in game.players)

    def vacant_places(self) -> dict[str, Terms]:
        """The cancelled games that no other has replaced."""
        taken = {game.number for game in self.meetings}
        return {match: game for match, game in self.fixtures.items() if game.number not in taken}

    def require_present(self, player: str) -> Member:
        member = self.player(player)
        if member.has_left:
            raise Refusal("player_left", f"{member.label} has left. A judge can void that entry to bring them back.")
        return member

    def require_a_campaign(self) -> None:
        if not self.campaign:
            raise Refusal(
                "no_campaign", f"Only a campaign has rosters and campaign victory points, and {self.name} is not one."
            )
