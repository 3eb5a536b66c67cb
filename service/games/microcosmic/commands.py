"""The commands that only MicroCosmic has."""

from service.commands.access import Caller
from service.commands.confirming import require_nothing_after
from service.commands.lookups import player_of
from service.commands.service import Service
from service.commands.writer import Writer
from service.domain.refusals import NotFound
from service.events.entry import Submission
from service.games.microcosmic.rules.club.arranging import GameArranged
from service.games.microcosmic.rules.club.views import RosterView, roster_view
from service.games.microcosmic.rules.game.slips import GameReported
from service.games.microcosmic.rules.game.state import Game
from service.games.microcosmic.rules.ruleset import MICROCOSMIC
from service.games.microcosmic.state import ClubState


def roster_of(state: ClubState, player: str) -> RosterView:
    player_of(state, player)
    if not state.tournament.campaign:
        raise NotFound("no_campaign", f"Only a campaign has rosters, and {state.tournament.name} is not one.")
    return roster_view(state.tournament, state.results(), player)


def as_if_arranged(service: Service, caller: Caller, tournament: str, game: GameArranged) -> Game:
    """Nothing is stored."""

    def work(writer: Writer) -> Game:
        writer.submit(Submission(game))
        return writer.state.of(MICROCOSMIC).match(game.match)

    return service.write(caller, tournament, work, dry_run=True)


def record_game(
    service: Service,
    caller: Caller,
    tournament: str,
    id_: str,
    game: GameArranged,
    report: GameReported,
    last_seen: int,
) -> None:
    """Arranges a game that has been played, and reports it: both or neither. Both entries get the id."""

    def work(writer: Writer) -> None:
        require_nothing_after(last_seen, writer.state.tournament_stream)
        writer.submit(Submission(game, id=id_))
        writer.submit(Submission(report, id=id_), game.match)

    service.write(caller, tournament, work)
