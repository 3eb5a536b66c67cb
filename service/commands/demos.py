"""Playing a demo through the real commands. Every player, club and unit in one is invented."""

from collections.abc import Callable, Mapping
from typing import NamedTuple, cast

from service.commands import posting, setting_up
from service.commands.access import ADMIN, Caller
from service.commands.posting import Batch
from service.commands.service import Service
from service.commands.setting_up import NewPlayer, NewTournament
from service.domain.event import AnyEvent
from service.domain.roles import Actor, Role
from service.domain.ruleset import AnyRuleset, NamedRuleset
from service.events.entry import Submission

VENUE, TIME_ZONE = "The Old Drill Hall, Kestworth", "Europe/London"


class Desk(NamedTuple):
    """A demo's way into its tournament."""

    service: Service
    tournament: str

    def register(self, names: Mapping[str, str], club: str | None = None) -> None:
        for player, name in names.items():
            setting_up.register_player(self.service, ADMIN, self.tournament, NewPlayer(id=player, name=name, club=club))

    def post(self, match: str | None, *events: AnyEvent, by: Caller = ADMIN, reason: str | None = None) -> None:
        batch = Batch([Submission(event, reason=reason) for event in events])
        posting.post(self.service, by, self.tournament, match, batch)

    def phone_of(self, player: str) -> Caller:
        with self.service.reading(ADMIN, self.tournament) as state:
            name = state.tournament.player(player).name
        return Caller(Actor(f"demo-{player}", name, Role.PLAYER, player), self.tournament)


class Demo(NamedTuple):
    id: str
    ruleset: NamedRuleset
    creation: AnyEvent
    play: Callable[[Desk], None]
    links: Mapping[str, str]  # the paths that `serve` prints, by their labels

    def add_to(self, service: Service) -> bool:
        """False if another server, starting at the same moment, was first."""
        new = NewTournament(self.id, cast(AnyRuleset, self.ruleset), self.creation)
        if is_new := setting_up.create_tournament(service, ADMIN, new).is_new:
            self.play(Desk(service, self.id))
        return is_new
