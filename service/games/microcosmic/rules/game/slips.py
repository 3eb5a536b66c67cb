"""A game that was played on paper, entered in one piece."""

from dataclasses import dataclass, replace
from typing import Annotated

from msgspec import Meta

from service.domain.event import Event, Metadata, Step
from service.domain.fields import Id, Malformed, about, recorded
from service.domain.refusals import Refusal
from service.domain.roles import Role
from service.domain.series.events import NamesTheWinner
from service.domain.series.state import Decision
from service.domain.words import counted, listed
from service.games.microcosmic.rules.armies import MAX_FORMATIONS, Formation
from service.games.microcosmic.rules.club.books import ClubAdmission
from service.games.microcosmic.rules.club.calling_up import call_up
from service.games.microcosmic.rules.game.fielding import Ids
from service.games.microcosmic.rules.game.losses import check_stands
from service.games.microcosmic.rules.game.state import Game
from service.games.microcosmic.rules.game.troops import Fate, Fielded, cost_of

StandsLeft = Annotated[dict[Id, Annotated[int, Meta(ge=0, le=999)]], Meta(max_length=MAX_FORMATIONS)]


@dataclass(frozen=True)
class GameReported(NamesTheWinner, Event[Game]):
    """The players' own report, which is a full result by itself. A game has one: void it to replace it."""

    kind = "game_reported"
    example = {"winner": "ada", "stands": {"ada": {"spears": 5, "walkers": 3}, "bo": {"mob": 0, "buggies": 2}}}
    role = Role.SCORER

    stands: Annotated[
        Annotated[dict[Id, StandsLeft], Meta(max_length=2)] | None,
        about("In a campaign: by player, then by each formation fielded, the stands it has left. 0 is destroyed."),
    ] = None
    never_arrived: Annotated[
        Annotated[dict[Id, Ids], Meta(max_length=2)] | None,
        about("Escalating Engagement: by player, those of `stands` that stayed in reserve."),
    ] = None
    called_up: dict[Id, tuple[Formation, ...]] | None = recorded(None)

    def __post_init__(self) -> None:
        super().__post_init__()
        for player, formations in (self.never_arrived or {}).items():
            if not set(formations) <= (self.stands or {}).get(player, {}).keys():
                raise Malformed("never_arrived", "List only formations that were fielded, with their stands.")

    def admit(self, game: Game, admission: ClubAdmission) -> "GameReported":
        if self.stands is None and not game.fixture.in_campaign:
            return self
        stands = self.stands or {}
        called_up = {player: call_up(admission, game.fixture, player, list(left)) for player, left in stands.items()}
        if missing := [name for player, name in game.fixture.names.items() if player not in called_up]:
            raise Refusal(
                "stands_needed",
                f"Experience and rewards depend on what fought. Give the stands left for {listed(missing)}.",
            )
        return replace(self, called_up=called_up)

    def apply(self, game: Game, meta: Metadata) -> Step:
        terms, top = game.fixture, self.top(game.fixture)
        if game.slip:
            who = "You" if meta.actor.role.covers(Role.JUDGE) else "A judge"
            raise Refusal("slip_exists", f"This game has been reported already. {who} can void that to replace it.")
        if any((self.never_arrived or {}).values()) and not terms.mission.has_reserves:
            raise Refusal(
                "no_reserves", f"{terms.mission.title} has no reinforcements. No formation can have failed to arrive."
            )
        troops = {player: self._troops(game, player, each) for player, each in (self.called_up or {}).items()}
        game.slip = Decision(top, "report", "by the players' report")
        game.reported_troops = tuple(fielded for each in troops.values() for fielded in each)
        forces = (_describe(terms.names[player], each) for player, each in troops.items())
        names = listed(map(terms.side_name, top))
        return Step(
            "The players' report is a full result, and stands over the logged actions.",
            " ".join([f"The game is reported: a {'win for' if self.winner else 'draw between'} {names}.", *forces]),
        )

    def _troops(self, game: Game, player: str, formations: tuple[Formation, ...]) -> list[Fielded]:
        name, left, troops = game.fixture.name_of(player), (self.stands or {}).get(player, {}), []
        for formation in formations:
            stands = left.get(formation.id, 0)
            check_stands(f"{name}'s {formation.name}", stands, formation.stands)
            if formation.id in (self.never_arrived or {}).get(player, ()):
                troops.append(Fielded(formation, player, player, Fate.IN_RESERVE, formation.stands))
            else:
                troops.append(Fielded(formation, player, player, Fate.STEADY if stands else Fate.DESTROYED, stands))
        return troops


def _describe(name: str, troops: list[Fielded]) -> str:
    left = listed((f"{each.formation.name} {_left(each)}" for each in troops), most=MAX_FORMATIONS)
    return f"{name} fielded {counted(cost_of(troops), 'point')}{'; stands left: ' if left else ''}{left}."


def _left(fielded: Fielded) -> str:
    return "never arrived" if fielded.fate is Fate.IN_RESERVE else f"{fielded.stands} of {fielded.formation.stands}"
