"""A round as the pages show it."""

from dataclasses import dataclass
from datetime import datetime

from service.printouts.common import alphabetical, round_title
from service.projections.ledger import Ledger
from service.rules.odyssey.match.report import Report
from service.rules.odyssey.match.results import Status
from service.rules.odyssey.scenarios.catalogue import SCENARIO_NAMED
from service.rules.odyssey.scenarios.scenario import Scenario
from service.rules.odyssey.tournament.clock import Reading
from service.rules.odyssey.tournament.results import standing_report
from service.rules.odyssey.tournament.schedule import Pairing, Round
from service.rules.odyssey.tournament.state import Tournament
from service.rules.odyssey.tournament.views import ClockView, clock_view


@dataclass(frozen=True)
class TableTile:
    pairing: Pairing
    report: Report

    @property
    def state(self) -> str:
        return {Status.FINISHED: "done", Status.DISPUTED: "disputed"}.get(self.report.status, "out")


@dataclass(frozen=True)
class Seat:
    player: str
    tile: TableTile | None  # None for a bye
    opponent: str | None


@dataclass(frozen=True)
class RoundPage:
    round: Round
    title: str
    scenario: type[Scenario]
    tiles: list[TableTile]
    seats: list[Seat]  # by name
    clock: ClockView

    @property
    def unsettled(self) -> list[TableTile]:
        return [tile for tile in self.tiles if tile.state != "done"]

    def clock_at(self, match: str) -> Reading:
        return next((clock for clock in self.clock.tables if clock.match == match), self.clock)


def round_page(ledger: Ledger, now: datetime, round_: Round | None = None) -> RoundPage | None:
    """Of the latest round by default, and None before the first."""
    tournament: Tournament = ledger.tournament
    if not (round_ or tournament.rounds):
        return None
    round_, reports, names = round_ or tournament.latest_round, ledger.reports(), tournament.display_names()
    tiles = [TableTile(pairing, standing_report(tournament, reports, pairing.id)) for pairing in round_.matches]
    seats = [
        Seat(one, tile, other) for tile in tiles for one, other in (tile.pairing.players, tile.pairing.players[::-1])
    ]
    seats += [Seat(player, None, None) for player in round_.byes]
    seats.sort(key=lambda seat: alphabetical(names[seat.player]))
    scenario = SCENARIO_NAMED[round_.scenario]
    return RoundPage(round_, round_title(round_), scenario, tiles, seats, clock_view(tournament, round_, now))
