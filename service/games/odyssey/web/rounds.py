"""A round as the pages show it."""

from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from service.domain.views import Status
from service.domain.words import unaccented
from service.games.odyssey.rules.match.result import MatchResult
from service.games.odyssey.rules.tournament.clock import Reading
from service.games.odyssey.rules.tournament.results import standing_result
from service.games.odyssey.rules.tournament.schedule import Pairing, Round
from service.games.odyssey.rules.tournament.views import TableClock, clock_view
from service.games.odyssey.state import OdysseyState


@dataclass(frozen=True)
class TableTile:
    pairing: Pairing
    result: MatchResult

    @property
    def state(self) -> str:
        return {Status.FINISHED: "done", Status.DISPUTED: "disputed"}.get(self.result.status, "out")

    @property
    def needs_slip(self) -> bool:
        """Also where the players' reports differ, which is when the desk most needs one."""
        return self.result.source is None

    @property
    def waits_for(self) -> str | None:
        """The player who has yet to confirm the other's report."""
        reported = () if self.result.source else self.result.open_reports
        return next((player for player in self.pairing.players if reported and player not in reported), None)


@dataclass(frozen=True)
class Seat:
    player: str
    tile: TableTile | None  # None for a bye
    opponent: str | None


class RoundPage:
    """Each part is worked out when a page first asks for it, since a player's own page needs one table alone."""

    def __init__(self, state: OdysseyState, round_: Round, now: datetime) -> None:
        self._state = state
        self.round, self.title, self.scenario = round_, round_.title, state.tournament.scenario_of(round_)
        self.clock = clock_view(state.tournament, round_, now)

    @cached_property
    def tiles(self) -> list[TableTile]:
        return [self._tile(pairing) for pairing in self.round.matches]

    @cached_property
    def seats(self) -> list[Seat]:
        """By name."""
        names = self._state.tournament.display_names()
        seats = [_seat(player, tile) for tile in self.tiles for player in tile.pairing.players]
        seats += [Seat(player, None, None) for player in self.round.byes]
        return sorted(seats, key=lambda seat: unaccented(names[seat.player]))

    @property
    def unsettled(self) -> list[TableTile]:
        return [tile for tile in self.tiles if tile.state != "done"]

    @cached_property
    def own_clocks(self) -> dict[str, TableClock]:
        """By match, for the tables that are out and have extra time or a pause of their own."""
        out = {tile.pairing.id for tile in self.tiles if tile.state == "out"}
        return {clock.match: clock for clock in self.clock.tables if clock.match in out}

    def seat_of(self, player: str) -> Seat | None:
        """If they are at a table."""
        pairing = self.round.pairing_of(player)
        return _seat(player, self._tile(pairing)) if pairing else None

    def clock_at(self, match: str) -> Reading:
        return next((clock for clock in self.clock.tables if clock.match == match), self.clock)

    def _tile(self, pairing: Pairing) -> TableTile:
        return TableTile(pairing, standing_result(self._state.tournament, self._state.results(), pairing.id))


def _seat(player: str, tile: TableTile) -> Seat:
    one, other = tile.pairing.players
    return Seat(player, tile, other if player == one else one)


def round_page(state: OdysseyState, now: datetime, round_: Round | None = None) -> RoundPage | None:
    """Of the latest round by default, and None before the first."""
    return RoundPage(state, round_ or state.tournament.latest_round, now) if state.tournament.rounds else None
