"""The day itself: five Swiss rounds and a top four, with byes, a dispute, a penalty, a drop and awards."""

from itertools import cycle
from random import Random

from service.commands import posting
from service.commands.access import ADMIN, Caller
from service.commands.demos import TIME_ZONE, VENUE, Demo, Desk
from service.commands.posting import Batch
from service.commands.writer import Writer
from service.domain.finalizing import TournamentFinalized
from service.domain.roles import Actor, Role
from service.domain.titles import AwardGiven
from service.events.corrections import EventVoided
from service.events.entry import Entry, Submission
from service.games.odyssey.commands import rounds
from service.games.odyssey.demo import table
from service.games.odyssey.demo.armies import CLUBS, FACTIONS, PLAYERS, hand_in_a_force
from service.games.odyssey.rules.match.losses import UnitCrippled, UnitDestroyed
from service.games.odyssey.rules.match.view import MatchView
from service.games.odyssey.rules.ruleset import ODYSSEY
from service.games.odyssey.rules.settings import Level, SettingsChoice
from service.games.odyssey.rules.tournament.creating import TournamentCreated
from service.games.odyssey.rules.tournament.entrants import Offence
from service.games.odyssey.rules.tournament.penalties import PenaltyIssued
from service.games.odyssey.rules.tournament.planning import RoundRequest
from service.games.odyssey.rules.tournament.players import PlayerDropped
from service.games.odyssey.rules.tournament.schedule import Pairing

DEMO = "demo"
SEED = 350
ROUNDS = 7
LOGGED_TABLES = 3  # the rest hand in paper alone, as most real tables do

JUDGE = Caller(Actor("demo-judge", "Jo Arden", Role.JUDGE), DEMO)
SCORER = Caller(Actor("demo-scorer", "Top tables' tablet", Role.SCORER), DEMO)


class _Day:
    def __init__(self, desk: Desk) -> None:
        self.desk, self.service, self.dice = desk, desk.service, Random(SEED)

    def run(self) -> None:
        for (player, name), club, faction in zip(PLAYERS.items(), cycle(CLUBS), cycle(FACTIONS)):
            self.desk.register({player: name}, club)
            hand_in_a_force(self.desk, player, self.dice, faction)
        for _ in range(ROUNDS):
            round_ = rounds.pair_round(self.service, ADMIN, DEMO, RoundRequest())
            for pairing in round_.matches:
                incidents = {"r2-t1": self.dispute, "r3-t6": self.slow_play, "r4-t9": self.drop}
                incidents.get(pairing.id, self.play)(pairing)
        awards = AwardGiven("Best painted", "carys"), AwardGiven("Most sporting", "jonah")
        self.desk.post(None, *awards, TournamentFinalized())

    def play(self, pairing: Pairing) -> None:
        if pairing.table > LOGGED_TABLES:
            self.desk.post(pairing.id, table.paper_only_slip(pairing.players, self.dice))
            return

        def log(writer: Writer) -> None:
            writer.submit(Submission(table.slip_for(table.play(writer, pairing.id, self.dice, turns=6))), pairing.id)

        self.service.write(SCORER, DEMO, log)

    def dispute(self, pairing: Pairing) -> None:
        """The tablet has a kill where the cards, and so the slip, have a cripple."""

        def log(writer: Writer) -> list[Entry]:
            table.play(writer, pairing.id, self.dice, turns=4)
            return list(writer.state.match_stream(pairing.id).timeline.counted())

        entries = self.service.write(SCORER, DEMO, log)
        seq, kill = [(entry.seq, entry.event) for entry in entries if isinstance(entry.event, UnitDestroyed)][-1]
        correction = Batch(
            [
                Submission(EventVoided(seq), reason="The card shows structure left, and both players agree."),
                Submission(UnitCrippled(kill.owner, kill.unit), reason="Crippled, not destroyed.", before=seq),
            ]
        )
        truth = posting.post(self.service, JUDGE, DEMO, pairing.id, correction, dry_run=True).match
        assert isinstance(truth, MatchView)
        assert truth.logged
        self.desk.post(pairing.id, table.slip_for(truth.logged))
        posting.post(self.service, JUDGE, DEMO, pairing.id, correction)

    def slow_play(self, pairing: Pairing) -> None:
        player = pairing.players[0]
        warning, loss = (
            PenaltyIssued(player, Offence.SLOW_PLAY_WARNING),
            PenaltyIssued(player, Offence.GAME_LOSS, pairing.id),
        )
        self.desk.post(None, warning, by=JUDGE, reason="Turn 2 after forty minutes.")
        self.desk.post(None, loss, by=JUDGE, reason="No faster after the warning.")

    def drop(self, pairing: Pairing) -> None:
        self.play(pairing)
        self.desk.post(None, PlayerDropped(pairing.players[1]), by=JUDGE, reason="Has a train to catch.")


_SETTINGS = SettingsChoice(seed=SEED, cut_size=4, venue=VENUE, time_zone=TIME_ZONE)
_CREATED = TournamentCreated(name="Demo Open (invented players)", level=Level.TOURNAMENT, settings=_SETTINGS)
OPEN = Demo(
    DEMO,
    ODYSSEY,
    _CREATED,
    lambda desk: _Day(desk).run(),
    {"Demo standings": "/api/v1/tournaments/demo/standings.pdf", "Finished event": "/t/demo"},
)
