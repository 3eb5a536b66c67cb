"""Large tournaments of invented players, played in memory by the demo's dice."""

from datetime import UTC, datetime
from random import Random

from service.commands.access import ADMIN
from service.commands.writer import Writer
from service.demo import table
from service.demo.armies import invented_force
from service.events.entry import Submission
from service.projections.ledger import Ledger
from service.rules.odyssey.ruleset import ODYSSEY
from service.rules.odyssey.settings import Level, SettingsChoice
from service.rules.odyssey.tournament.founding import TournamentCreated
from service.rules.odyssey.tournament.planning import RoundRequest, plan_round
from service.rules.odyssey.tournament.players import ForceSubmitted, PlayerRegistered
from service.rules.odyssey.tournament.rounds import RoundPaired
from service.rules.odyssey.units import cards_for

TOURNAMENT = "bench"


class Field:
    def __init__(self, players: int) -> None:
        self.dice = Random(players)
        self.writer = Writer(Ledger(TOURNAMENT, ODYSSEY), ADMIN, datetime(2026, 3, 14, tzinfo=UTC))
        self.ledger = self.writer.ledger
        self._submit(TournamentCreated(name="Benchmark Open", level=Level.CASUAL, settings=SettingsChoice(seed=1)))
        for number in range(players):
            self._submit(PlayerRegistered(f"p{number}", f"Player {number}"))
            self._submit(ForceSubmitted(f"p{number}", cards_for(invented_force(self.dice))))

    def _submit(self, event, match=None) -> None:
        self.writer.submit(Submission(event), match)

    @property
    def links(self):
        return [row.link for row in self.writer.rows]

    def pair(self):
        round_ = plan_round(self.ledger.tournament, self.ledger.reports(), RoundRequest())
        self._submit(RoundPaired(round_))
        return round_

    def play(self, round_, turns=8) -> None:
        for pairing in round_.matches:
            self._submit(table.slip_for(table.play(self.writer, pairing.id, self.dice, turns)), pairing.id)

    def play_until(self, entries: int, turns=8) -> "Field":
        while self.ledger.head.seq < entries:
            self.play(self.pair(), turns)
        return self
