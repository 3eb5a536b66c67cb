"""Given, when, then: a tournament in memory, run through the real decisions with no database."""

from contextlib import contextmanager
from datetime import UTC, datetime

import pytest

from service.commands.access import ADMIN
from service.commands.writer import Writer
from service.domain.players import PlayerRegistered
from service.domain.refusals import Refusal
from service.events.entry import Submission
from service.games.odyssey.rules.formats.index import resolve
from service.games.odyssey.rules.match.deployment import DeploymentDeclared
from service.games.odyssey.rules.ruleset import ODYSSEY
from service.games.odyssey.rules.settings import Level, SettingsChoice
from service.games.odyssey.rules.tournament.creating import TournamentCreated
from service.games.odyssey.rules.tournament.planning import RoundRequest, plan_round
from service.games.odyssey.rules.tournament.players import ForceSubmitted
from service.games.odyssey.rules.tournament.rounds import RoundPaired
from service.games.odyssey.rules.units import cards_for
from service.projections.replay import Replay
from service.projections.state import TournamentState
from service.projections.views import match_view
from tests.support.armies import ADA, BO, FORCES, slip
from tests.support.games import RULESETS


def _flat(events):
    for event in events:
        if isinstance(event, list):
            yield from _flat(event)
        else:
            yield event if isinstance(event, Submission) else Submission(event)


def replay(log):
    return Replay(log, RULESETS).finished().state


class Log:
    def __init__(self, ruleset, creation):
        self.state, self.stored_entries = TournamentState("day", ruleset), []
        self.now = datetime(2026, 3, 14, 9, tzinfo=UTC)
        self.post(creation)

    def post(self, *events, match=None, by=ADMIN):
        """Returns the seq of each. A refusal leaves no trace, as in the service."""
        writer = Writer(self.state, by, self.now)
        try:
            seqs = [writer.submit(submission, match).seq for submission in _flat(events)]
            writer.conclude()
        except Refusal:
            self.state = replay(self.stored_entries)
            raise
        self.stored_entries += [row.stored for row in writer.rows]
        return seqs

    @property
    def tournament(self):
        return self.state.tournament

    def rows(self):
        return {row.player: row for row in self.state.standings().rows}


class Day(Log):
    def __init__(self, players, level="casual", forces=None, rules=None, **settings):
        """`players` is a count, or ids separated by spaces. `rules` is a format's id or document."""
        ids = [f"p{n}" for n in range(1, players + 1)] if isinstance(players, int) else players.split()
        super().__init__(
            ODYSSEY,
            TournamentCreated(
                name="Test Open",
                level=Level(level),
                settings=SettingsChoice(**{"seed": 7, **settings}),
                format=rules and resolve(rules),
            ),
        )
        self.post([PlayerRegistered(player, player.title()) for player in ids])
        self.post([ForceSubmitted(player, cards_for(units)) for player, units in (forces or {}).items()])

    def pair(self, *tables, byes="", scenario=None):
        """pair("ada bo", "cy di", byes="eve")"""
        request = RoundRequest(scenario, tuple(tuple(table.split()) for table in tables) or None, tuple(byes.split()))
        round_ = plan_round(self.tournament, self.state.results(), request)
        self.post(RoundPaired(round_))
        return round_

    def beats(self, winner, won=(4, 150), lost=(1, 50)):
        """Hands in the slip of the winner's latest match, and returns its seq."""
        pairing = self.latest_match_of(winner)
        figures = {player: won if player == winner else lost for player in pairing.players}
        return self.post(slip(winner, **figures), match=pairing.id)[0]

    def latest_match_of(self, player):
        return next(p for round_ in reversed(self.tournament.rounds) for p in round_.matches if player in p.players)

    def play(self, *tables, byes=""):
        """A round in which the first named at each table wins."""
        round_ = self.pair(*tables, byes=byes)
        for table in tables:
            self.beats(table.split()[0])
        return round_

    def totals(self):
        return {player: (row.wins, row.objective_points, row.mov) for player, row in self.rows().items()}


class Outcome:
    """Of posting to the match `id` of the log `day`."""

    refusal = None

    def post(self, *events, by=ADMIN):
        return self.day.post(*events, match=self.id, by=by)

    @property
    def view(self):
        return match_view(self.day.state, self.id)

    def when(self, *events):
        try:
            self.post(*events)
        except Refusal as refusal:
            self.refusal = refusal
        return self

    def then(self, **view):
        """The arguments are fields of the match."""
        assert self.refusal is None, self.refusal.detail
        assert {name: getattr(self.view, name) for name in view} == view
        return self

    def then_refused(self, code):
        assert self.refusal is not None
        assert self.refusal.code == code
        return self.refusal.detail


class Table(Outcome):
    """One match between Ada and Bo."""

    def __init__(self, scenario, level="competition", forces=FORCES, **settings):
        self.day = Day("ada bo", level, forces, **settings)
        self.id = self.day.pair("ada bo", scenario=scenario).matches[0].id

    def then(self, ada=None, bo=None, **view):
        """`ada` and `bo` are (objective points, MOV); the rest are fields of the match."""
        super().then(**view)
        for player, figures in (("ada", ada), ("bo", bo)):
            score = self.view.scores[player]
            assert figures in (None, (score.objective_points, score.mov)), f"{player} has {score}"
        return self


def deploy(player, units, commanders=""):
    return DeploymentDeclared(player, tuple(units.split()), tuple(commanders.split()))


def given(scenario, *events, ada=ADA, bo=BO, **setup):
    """Both have deployed, led by their first two units where that matters, and `events` have happened."""
    table = Table(scenario, **setup)
    for player, units in (("ada", ada), ("bo", bo)):
        table.post(deploy(player, units, " ".join(units.split()[:2]) if scenario == "head_hunter" else ""))
    table.seqs = table.post(*events)
    return table


@contextmanager
def refused(code, saying=""):
    with pytest.raises(Refusal) as caught:
        yield
    assert caught.value.code == code
    assert saying in caught.value.detail
