"""Bringing an army to a game: from a list, or in a campaign from the roster."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Annotated

from msgspec import Meta

from service.domain.event import Metadata, Step, TableEvent
from service.domain.fields import Id, Whole, about, recorded
from service.domain.players import PlayersOwn
from service.domain.refusals import Refusal
from service.domain.words import counted, listed
from service.games.microcosmic.rules.armies import MAX_FORMATIONS, Army, Formation
from service.games.microcosmic.rules.club.books import ClubAdmission
from service.games.microcosmic.rules.club.calling_up import call_up
from service.games.microcosmic.rules.game.state import Game
from service.games.microcosmic.rules.game.troops import Fate, Fielded, cost_of

Ids = Annotated[tuple[Id, ...], Meta(max_length=MAX_FORMATIONS)]
Reserves = Annotated[Ids, about("Escalating Engagement: those that start off the board, at least half the points.")]


@dataclass(frozen=True)
class ArmyFielded(PlayersOwn, TableEvent[Game]):
    """A player's army for a game outside a campaign."""

    kind = "army_fielded"
    example = {
        "player": "ada",
        "army": "legion",
        "formations": [{"id": "spears", "name": "Spears", "cost": 6, "stands": 8}],
    }

    formations: Annotated[tuple[Formation, ...], Meta(min_length=1, max_length=MAX_FORMATIONS)]
    army: Annotated[Army | None, about("Needed only for its own ploy.")] = None
    reserves: Reserves = ()

    def apply(self, game: Game, meta: Metadata) -> Step:
        name, limits = game.fixture.name_of(self.player), game.fixture.limits
        if limits is None:
            raise Refusal("campaign_game", "A campaign game is fought with the roster. Field formations from it.")
        points = sum(formation.cost for formation in self.formations)
        if points > limits[self.player]:
            raise Refusal(
                "over_the_limit",
                f"An army keeps to the agreed limit: {name} may spend {limits[self.player]} points, and this is "
                f"{points}.",
            )
        return _field(game, self, self.formations, experience={})


@dataclass(frozen=True)
class RosterFielded(PlayersOwn, TableEvent[Game]):
    """The formations of a player's roster that fight a campaign game. There is no points limit."""

    kind = "roster_fielded"
    example = {"player": "ada", "formations": ["spears", "walkers"]}

    formations: Ids
    reserves: Reserves = ()
    army: Army | None = recorded(None)
    called_up: tuple[Formation, ...] = recorded(())
    experience: dict[Id, Whole] | None = recorded(None)  # by formation. 0.1.0 recorded none

    def admit(self, game: Game, admission: ClubAdmission) -> "RosterFielded":
        veterans = call_up(admission, game.fixture, self.player, self.formations)
        return replace(
            self,
            army=admission.tournament.player(self.player).army,
            called_up=tuple(each.formation for each in veterans),
            experience={each.formation.id: each.xp for each in veterans},
        )

    def apply(self, game: Game, meta: Metadata) -> Step:
        step = _field(game, self, self.called_up, self.experience or {})
        game.notes_assumed_stands |= self.experience is not None
        return step


def _field(
    game: Game, event: ArmyFielded | RosterFielded, formations: Sequence[Formation], experience: Mapping[str, int]
) -> Step:
    terms, player, ids = game.fixture, event.player, {formation.id for formation in formations}
    name, side = terms.name_of(player), terms.side_of(player)
    if player in game.armies:
        raise Refusal("already_fielded", f"{name} has fielded an army already. Void that entry to replace it.")
    game.refuse_after_the_end()
    if len(ids) < len(formations):
        twins = listed(each.name for each in formations if sum(other.id == each.id for other in formations) > 1)
        raise Refusal("formation_repeated", f"{twins} cannot be told apart. Give each its own name and id.")
    if not ids.issuperset(event.reserves):
        raise Refusal("formation_not_fielded", "Only a fielded formation can be in reserve. Field it, or leave it out.")
    fielded = [
        Fielded(each, player, side, Fate.IN_RESERVE if each.id in event.reserves else Fate.STEADY, each.stands)
        for each in formations
    ]
    held_back = cost_of([each for each in fielded if each.fate is Fate.IN_RESERVE])
    game.mission.check_reserves(name, held_back, cost_of(fielded))

    game.armies[player] = event.army
    for each in fielded:
        game.troops.put(each, rerolls=experience.get(each.formation.id, 0))
    text = f"{name} fields {counted(len(fielded), 'formation')}, {counted(cost_of(fielded), 'point')}"
    text += f", with {held_back} in reserve." if held_back else "."
    if game.all_fielded and terms.command_points:
        rule, opening = _open_the_purses(game)
        return Step(rule, f"{text} {opening}")
    return Step(
        "A campaign game has no points limit." if terms.in_campaign else "An army keeps to the agreed limit.", text
    )


def _open_the_purses(game: Game) -> tuple[str, str]:
    terms, spent = game.fixture, game.points_fielded()
    limits = terms.limits or dict.fromkeys(spent, max(spent.values()))
    game.purses.opening = {player: limits[player] - points for player, points in spent.items()}
    rule = (
        "In a campaign, the smaller force starts with the difference as command points."
        if terms.in_campaign
        else "A player starts with a command point for each point of the limit left unspent."
    )
    return rule, f"Command points: {', '.join(f'{terms.names[p]} {n}' for p, n in game.purses.opening.items())}."
