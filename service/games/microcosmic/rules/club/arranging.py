"""Agreeing on a game."""

from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType
from typing import Annotated

from msgspec import Meta

from service.domain.event import Event, Metadata, Step
from service.domain.fields import Id, Malformed, about
from service.domain.refusals import Refusal
from service.domain.roles import Role
from service.domain.series.state import Team
from service.domain.words import counted, listed
from service.games.microcosmic.rules.climates import Climate
from service.games.microcosmic.rules.club.books import ClubAdmission, Results, books_of
from service.games.microcosmic.rules.club.membership import OptionalRules
from service.games.microcosmic.rules.club.opponents import open_game_of
from service.games.microcosmic.rules.club.state import Club
from service.games.microcosmic.rules.game.missions.index import MISSION_ROLL, MISSIONS, MissionId, rolled_mission
from service.games.microcosmic.rules.game.state import Terms
from service.games.microcosmic.rules.optional_rules import in_words

Points = Annotated[int, Meta(ge=1, le=9999)]


@dataclass(frozen=True, kw_only=True)
class GameArranged(Event[Club]):
    """Sets up a game for two players, a free-for-all of three or four, or two teams. To take it back, cancel it."""

    kind = "game_arranged"
    example = {"match": "g1", "mission": "to_the_death", "sides": [{"players": ["ada"]}, {"players": ["bo"]}]}
    role = Role.JUDGE
    voidable = False

    match: Annotated[Id, about("The game's id. Its events go to that match.")]
    mission: MissionId
    sides: Annotated[tuple[Team, ...], Meta(min_length=2, max_length=4)]
    attacker: Annotated[Id | None, about("Breakthrough: the attacking side.")] = None
    points: Annotated[Points | None, about("The limit of each side. A campaign game has none.")] = None
    shares: Annotated[
        Annotated[dict[Id, Points], Meta(max_length=32)] | None,
        about("By player: their part of their team's points. By default, a team shares evenly."),
    ] = None
    command_points: Annotated[bool, about("Whether to use them. A campaign game always does.")] = False
    climate: Annotated[Climate | None, about("Give one to use the weather.")] = None
    in_place_of: Annotated[
        Id | None, about("A cancelled game that was set up wrongly. This one takes its place in the order.")
    ] = None
    mission_roll: Annotated[
        tuple[Annotated[int, Meta(ge=1, le=6)], ...], Meta(max_length=2), about(f"If it was rolled for. {MISSION_ROLL}")
    ] = ()
    optional_rules: Annotated[OptionalRules | None, about("Outside a campaign: in place of the club's.")] = None

    def __post_init__(self) -> None:
        if self.mission not in MISSIONS:
            raise Malformed("mission", f"Must be one of {listed(MISSIONS, 'or')}.")
        mission = MISSIONS[self.mission]
        if len(self.sides) > 2 and any(len(team.players) > 1 for team in self.sides):
            raise Malformed("sides", "A team battle has two sides, and a free-for-all has one player a side.")
        if mission.has_attacker and (len(self.sides) > 2 or self.attacker not in [team.key for team in self.sides]):
            raise Malformed("attacker", f"{mission.title} has two sides. Name the one that attacks.")
        if self.attacker and not mission.has_attacker:
            raise Malformed("attacker", f"{mission.title} has no attacker. Leave it out.")

    @property
    def players(self) -> list[str]:
        return [player for team in self.sides for player in team.players]

    def is_open_to(self, player: str) -> bool:
        return player in self.players and not self.in_place_of

    def admit(self, club: Club, admission: ClubAdmission) -> "GameArranged":
        if self.in_place_of and self.in_place_of not in club.vacant_places():
            raise Refusal("not_cancelled", "A game takes the place only of a cancelled one that no other has replaced.")
        if self.match in club.fixtures or self.in_place_of:
            return self
        for player in self.players:
            club.require_present(player)
        if club.campaign:
            self._require_more_to_play(club, admission.results())
        why = "Each game decides the roster for the next" if club.campaign else "A player has one game at a time"
        for player in self.players if club.campaign or admission.actor.player else ():
            if game := open_game_of(club, admission.results(), player):
                raise Refusal(
                    "game_open",
                    f"{why}, and {game.names[player]}'s {game.title.lower()} has no result. Record or cancel it first.",
                )
        return self

    def _require_more_to_play(self, club: Club, results: Results) -> None:
        if champions := books_of(club, results).champions:
            names = listed(club.players[player].label for player in champions)
            raise Refusal(
                "campaign_over", f"The campaign has been won by {names}. To play on, change the campaign's length."
            )
        if club.games and len(club.meetings) >= club.games:
            raise Refusal("campaign_over", f"The campaign is {counted(club.games, 'game')} long, and all are arranged.")
        if club.games_each and min(map(club.games_arranged().__getitem__, self.players)) >= club.games_each:
            raise Refusal(
                "games_played", f"Both have had their {counted(club.games_each, 'game')}. Choose somebody who has not."
            )

    def apply(self, club: Club, meta: Metadata) -> Step:
        if club.campaign:
            self._check_it_suits_a_campaign()
        if self.mission_roll and rolled_mission(self.mission_roll, in_campaign=club.campaign) != self.mission:
            raise Refusal(
                "wrong_mission_roll",
                f"That roll does not give {MISSIONS[self.mission].title}. Check the dice, or leave them out.",
            )
        terms = club.arrange(
            Terms,
            self.match,
            self.sides,
            self.in_place_of,
            mission=MISSIONS[self.mission],
            attacker=self.attacker,
            limits=None if club.campaign else self._limits(club),
            command_points=self.command_points or club.campaign,
            climate=self.climate,
            mission_roll=self.mission_roll,
            optional_rules=club.optional_rules if self.optional_rules is None else self.optional_rules,
        )
        club.note_play(meta.recorded_at)
        details = [f"rolled with {listed(self.mission_roll)}"] if self.mission_roll else []
        details += [f"{self.points} points a side"] if self.points else []
        details += [f"attacked by {terms.side_name(self.attacker)}"] if self.attacker else []
        details += [f"{self.climate} climate"] if self.climate else []
        return Step(
            terms.mission.scoring,
            f"{terms.title} is arranged: {', '.join([terms.billing, terms.scenario_title, *details])}."
            + f" {in_words(terms.optional_rules)}" * bool(terms.optional_rules),
        )

    def _check_it_suits_a_campaign(self) -> None:
        if len(self.players) != 2:
            raise Refusal("two_players", "A campaign game has two players. Keep other games outside the campaign.")
        if self.points or self.shares:
            raise Refusal("no_limit", "A campaign game has no points limit. Leave out the points and the shares.")
        if self.optional_rules is not None:
            raise Refusal("campaign_rules", "A campaign's optional rules hold for all its games. Leave them out.")

    def _limits(self, club: Club) -> Mapping[str, int]:
        if self.points is None:
            raise Refusal(
                "limit_needed", "Outside a campaign, the sides agree on a points limit. Give the points a side."
            )
        shares, limits = self.shares or {}, dict[str, int]()
        if strangers := shares.keys() - self.players:
            names = listed(_called(club, player) for player in sorted(strangers))
            raise Refusal("not_at_table", f"Only a player on a side has a share of the points. Leave out {names}.")
        for team in self.sides:
            limits |= {player: shares.get(player, self.points // len(team.players)) for player in team.players}
            if (total := sum(limits[player] for player in team.players)) != self.points:
                names = listed(_called(club, player) for player in team.players)
                raise Refusal(
                    "unequal_points",
                    f"The sides have equal points, and the shares of {names} come to {total} of {self.points}. "
                    "Give shares that add up.",
                )
        return MappingProxyType(limits)


def _called(club: Club, player: str) -> str:
    return club.players[player].label if player in club.players else repr(player)
