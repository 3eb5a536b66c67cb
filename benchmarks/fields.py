"""Large tournaments of invented players, played in memory by the demo's dice."""

import json
from datetime import UTC, datetime
from itertools import groupby, zip_longest
from operator import attrgetter
from random import Random

from benchmarks.traffic import request
from service.commands.access import ADMIN
from service.commands.writer import Writer
from service.domain.finalizing import TournamentFinalized
from service.domain.players import PlayerRegistered
from service.events.entry import Submission
from service.games.odyssey.demo import table
from service.games.odyssey.demo.armies import invented_force
from service.games.odyssey.rules.ruleset import ODYSSEY
from service.games.odyssey.rules.settings import Level, SettingsChoice
from service.games.odyssey.rules.tournament.creating import TournamentCreated
from service.games.odyssey.rules.tournament.planning import RoundRequest, plan_round
from service.games.odyssey.rules.tournament.players import ForceSubmitted
from service.games.odyssey.rules.tournament.rounds import RoundPaired
from service.games.odyssey.rules.units import cards_for
from service.projections.state import TournamentState

TOURNAMENT = "bench"
TURNS = 8
ADDED_BY_THE_SERVICE = ("cards", "force_pv", "violations")


class Field:
    def __init__(
        self,
        players,
        tournament=TOURNAMENT,
        format_=None,
        club_of=lambda _: None,
        seed=0,
        name_of="Player {}".format,
        **settings,
    ):
        self.dice, self.path = Random(players + seed), f"/api/v1/tournaments/{tournament}"
        self.writer = Writer(TournamentState(tournament, ODYSSEY), ADMIN, datetime(2026, 3, 14, tzinfo=UTC))
        self.state = self.writer.state
        self._submit(
            TournamentCreated(
                name="Benchmark Open", level=Level.CASUAL, settings=SettingsChoice(seed=1, **settings), format=format_
            )
        )
        for number in range(players):
            self._submit(PlayerRegistered(f"p{number}", name_of(number), club_of(number)))
            self._submit(ForceSubmitted(f"p{number}", cards_for(invented_force(self.dice))))

    def _submit(self, event, match=None):
        self.writer.submit(Submission(event), match)

    def pair(self):
        round_ = plan_round(self.state.tournament, self.state.results(), RoundRequest())
        self._submit(RoundPaired(round_))
        return round_

    def play(self, pairings):
        """All tables at once, so that their entries are mixed in the log as a real round's are."""
        tables = {pairing.id: self._table(pairing.id) for pairing in pairings}
        for moves in zip_longest(*tables.values()):
            for match, move in zip(tables, moves, strict=True):
                if move:
                    self._submit(move, match)

    def _table(self, match):
        yield from table.moves(self.state, match, self.dice, TURNS)
        yield table.slip_for(self.state.match(match).logged_result())

    def played(self, rounds):
        for _ in range(rounds):
            self.play(self.pair().matches)
        return self

    def played_on_paper(self, rounds):
        for _ in range(rounds):
            for pairing in self.pair().matches:
                self._submit(table.paper_only_slip(pairing.players, self.dice), pairing.id)
        return self

    def finished(self):
        self._submit(TournamentFinalized())
        return self

    def live_on(self, server, matches_at_a_time):
        """Plays on, for a server that holds the tournament so far. Yields matches as their tables' requests."""
        token = server.send("POST", f"{self.path}/tokens", {"role": "scorer", "name": "Bench"}).json["token"]
        while True:
            pairings = self.pair().matches
            assert server.send("POST", f"{self.path}/rounds", {"byes": []}).status == 201
            for start in range(0, len(pairings), matches_at_a_time):
                self.writer.rows.clear()
                self.play(pairings[start : start + matches_at_a_time])
                by_match = groupby(sorted(self.writer.rows, key=attrgetter("match")), attrgetter("match"))
                yield [[_as_posted(self.path, row, token) for row in rows] for _, rows in by_match]


def _as_posted(path, row, token):
    entry = json.loads(row.stored.body)
    fields = {name: value for name, value in entry["payload"].items() if name not in ADDED_BY_THE_SERVICE}
    body = json.dumps({"events": [{"type": entry["type"], "id": entry["id"], **fields}]}).encode()
    return request("POST", f"{path}/matches/{row.match}/events", body, Authorization=f"Bearer {token}")
