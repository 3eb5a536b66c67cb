"""What is settled once the armies are known, and before play begins."""

from abc import abstractmethod
from dataclasses import dataclass, replace
from typing import Annotated

from msgspec import Meta

from service.domain.event import Metadata, Step
from service.domain.fields import Id, Malformed, Name, about
from service.domain.refusals import Refusal
from service.domain.series.events import MeetingEvent
from service.domain.words import counted, listed, spelling
from service.games.microcosmic.rules.armies import MAX_FORMATIONS
from service.games.microcosmic.rules.game.mega_battles import MEGA_BATTLE_POINTS, is_mega_battle
from service.games.microcosmic.rules.game.state import Game
from service.games.microcosmic.rules.game.troops import Fielded, cost_of

MOST_STANDS = 999


class Preparation(MeetingEvent[Game]):
    def apply(self, game: Game, meta: Metadata) -> Step:
        game.require_all_fielded()
        if game.last_active_round:
            raise Refusal("play_begun", "That is settled before play begins. It can go in earlier, as a correction.")
        return self.prepare(game)

    @abstractmethod
    def prepare(self, game: Game) -> Step: ...


@dataclass(frozen=True)
class TerrainAssigned(Preparation):
    """Who lays out the terrain. In a campaign, the player with fewer points chooses."""

    kind = "terrain_assigned"
    example = {"side": "bo"}

    side: Annotated[Id, about("The one that lays it out.")]

    def prepare(self, game: Game) -> Step:
        name = game.fixture.side_name(self.side)
        if game.terrain_by:
            earlier = game.fixture.side_name(game.terrain_by)
            raise Refusal("terrain_assigned", f"The terrain is laid out by {earlier}. Undo that to change it.")
        game.terrain_by = self.side
        return Step(who_decides_the_terrain(game), f"The terrain is laid out by {name}.")


def who_decides_the_terrain(game: Game) -> str:
    terms = game.fixture
    if not terms.in_campaign:
        return "The players agree who lays out the terrain."
    points = game.points_fielded()
    if len(set(points.values())) == 1:
        return "The forces are level, so a roll decides who lays out the terrain."
    return f"{terms.names[min(points, key=points.__getitem__)]} has fewer points, so chooses who lays out the terrain."


@dataclass(frozen=True)
class FormationsCombined(Preparation):
    """In a mega battle, several of a player's formations become one for the whole game. It has the id of the first.
    In a campaign, each of them gains or loses experience as the whole does."""

    kind = "formations_combined"
    example = {"owner": "ada", "formations": ["spears", "scouts"], "name": "The Vanguard"}

    owner: Id
    formations: Annotated[tuple[Id, ...], Meta(min_length=2, max_length=MAX_FORMATIONS)]
    name: Name

    def __post_init__(self) -> None:
        if len(set(self.formations)) < len(self.formations):
            raise Malformed("formations", "A formation is listed twice. List each once.")

    def prepare(self, game: Game) -> Step:
        joined = [game.formation(self.owner, formation) for formation in self.formations]
        self._check(game, joined)
        cost, stands = cost_of(joined), sum(each.stands for each in joined)
        for each in joined[1:]:
            del game.troops.by_key[each.key]
        game.troops.put(
            joined[0],
            formation=replace(joined[0].formation, name=self.name, cost=cost, stands=stands),
            stands=stands,
            rerolls=sum(each.rerolls for each in joined),
            parts=tuple(part for each in joined for part in each.as_recruited),
        )
        return Step(
            "Combined formations are one for all purposes, and never separate.",
            f"{game.fixture.names[self.owner]} combines {listed(each.formation.name for each in joined)} as "
            f"{self.name}: {counted(cost, 'point')}, {counted(stands, 'stand')}.",
        )

    def _check(self, game: Game, joined: list[Fielded]) -> None:
        others = [each.formation.name for each in game.troops.of_player(self.owner) if each not in joined]
        if not is_mega_battle(game):
            raise Refusal("not_a_mega_battle", f"Formations are combined only from {MEGA_BATTLE_POINTS} points a side.")
        if len({each.formation.aircraft for each in joined}) > 1:
            raise Refusal("cannot_combine", "Aircraft combine only with other aircraft. Choose again.")
        if len({each.fate for each in joined}) > 1:
            raise Refusal("cannot_combine", "Formations in reserve combine only with others there. Choose again.")
        if sum(each.stands for each in joined) > MOST_STANDS:
            raise Refusal("cannot_combine", f"A formation has at most {MOST_STANDS} stands. Choose fewer.")
        if spelling(self.name) in map(spelling, others):
            raise Refusal("formation_repeated", f"Another formation is called {self.name}. Choose another name.")
