"""Whatever happens during a day, it can be finished, and what is stored equals a fresh replay."""

import shutil
from contextlib import closing, suppress
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from service.commands import importing, maintenance, posting, reading_log, setting_up, verifying
from service.commands.access import ADMIN
from service.commands.posting import Batch
from service.commands.service import Service
from service.commands.setting_up import NewPlayer, NewTournament
from service.domain.finalizing import TournamentFinalized, TournamentReopened
from service.domain.players import PlayerRenamed
from service.domain.refusals import Refusal
from service.events.entry import Submission
from service.games.odyssey.commands import rounds
from service.games.odyssey.presenters.bracket import bracket_sheet
from service.games.odyssey.presenters.standings import standings_sheet
from service.games.odyssey.rules.match.endings import ForfeitCause, MatchForfeited
from service.games.odyssey.rules.ruleset import ODYSSEY
from service.games.odyssey.rules.settings import HalfPv, Level, SettingsChoice
from service.games.odyssey.rules.tournament.adjustments import LateArrivalSeated, PlayersSwapped
from service.games.odyssey.rules.tournament.cancelling import RoundCancelled, RoundRestored
from service.games.odyssey.rules.tournament.creating import SettingsChanged, TournamentCreated
from service.games.odyssey.rules.tournament.entrants import Bar, Offence
from service.games.odyssey.rules.tournament.penalties import PenaltyIssued, PlayerBarred
from service.games.odyssey.rules.tournament.planning import RoundRequest
from service.games.odyssey.rules.tournament.players import PlayerDropped, PlayerRejoined, TableReserved
from service.games.odyssey.rules.tournament.views import match_summaries
from service.settings import Settings
from tests.support.armies import ruling, slip, void
from tests.support.games import RULESETS

pytestmark = pytest.mark.long

DAY = "day"
dice = st.randoms(use_true_random=False)


class AnyDay(RuleBasedStateMachine):
    def __init__(self, migrated):
        super().__init__()
        self.folder, self.migrated = TemporaryDirectory(), migrated
        first = self.opened("day.db")
        self.workers = [first, Service(first.database, first.rulesets)]
        self.requests = 0

    def opened(self, name):
        file = shutil.copy(self.migrated, Path(self.folder.name) / name)
        return maintenance.open_service(Settings(f"sqlite:///{file}"), RULESETS)

    @property
    def service(self):
        """Two workers take turns, so that each keeps finding its memory behind."""
        self.requests += 1
        return self.workers[self.requests % 3 == 0]

    def look(self, at):
        with self.service.reading(ADMIN, DAY) as state:
            return at(state)

    def matches(self):
        return self.look(lambda state: match_summaries(state.tournament, state.results()))

    def someone(self, dice):
        return dice.choice(self.look(lambda state: list(state.tournament.players)))

    def post(self, event, match=None):
        submission = event if isinstance(event, Submission) else Submission(event, reason="Because")
        posting.post(self.service, ADMIN, DAY, match, Batch([submission]))

    def attempt(self, event, match=None):
        head = self.service.head(DAY)
        try:
            self.post(event, match)
        except Refusal:
            assert self.service.head(DAY) == head

    @initialize(players=st.integers(2, 9), swiss_rounds=st.integers(1, 3), cut_size=st.sampled_from([0, 2, 4, 8]))
    def begin(self, players, swiss_rounds, cut_size):
        choice = SettingsChoice(seed=players, swiss_rounds=swiss_rounds, cut_size=cut_size)
        creation = TournamentCreated(name="Any Day", level=Level.TOURNAMENT, settings=choice)
        setting_up.create_tournament(self.service, ADMIN, NewTournament(DAY, ODYSSEY, creation))
        for _ in range(players):
            self.register()

    @rule()
    def register(self):
        number = self.look(lambda state: len(state.tournament.players))
        with suppress(Refusal):
            setting_up.register_player(self.service, ADMIN, DAY, NewPlayer(id=f"p{number}", name="Dave"))

    @rule()
    def pair(self):
        with suppress(Refusal):
            rounds.pair_round(self.service, ADMIN, DAY, RoundRequest())

    @rule(dice=dice)
    def report_everything_and_pair(self, dice):
        for match in self.matches():
            if match.source is None:
                self.attempt(
                    slip(dice.choice(match.players), **dict.fromkeys(match.players, (2, dice.randint(0, 3)))), match.id
                )
        self.pair()

    @rule(dice=dice)
    def report_or_correct_a_match(self, dice):
        if matches := self.matches():
            match = dice.choice(matches)
            player, scores = dice.choice(match.players), dict.fromkeys(match.players, (1, 50))
            seqs = self.look(lambda state: list(state.match_stream(match.id).timeline.entries))
            options = [
                slip(player, **scores),
                slip(player, [player], **scores),
                ruling(player, **scores),
                ruling(None, **scores),
            ]
            self.attempt(
                dice.choice([*options, MatchForfeited(player, ForfeitCause.NO_SHOW), *map(void, seqs)]), match.id
            )

    @rule(dice=dice)
    def move_someone(self, dice):
        player = self.someone(dice)
        moves = [
            PlayerDropped(player),
            PlayerRejoined(player),
            PlayerRenamed(player, "Eve"),
            TableReserved(player, dice.randint(1, 4)),
        ]
        self.attempt(
            dice.choice(
                [*moves, LateArrivalSeated(player=player), PlayersSwapped(players=(player, self.someone(dice)))]
            )
        )

    @rule(dice=dice, offence=st.sampled_from(Offence))
    def penalise(self, dice, offence):
        if offence is not Offence.GAME_LOSS:
            self.attempt(PenaltyIssued(self.someone(dice), offence))
        elif matches := self.matches():
            match = dice.choice(matches)
            self.attempt(PenaltyIssued(dice.choice(match.players), offence, match.id))

    @rule(dice=dice)
    def decree(self, dice):
        rounds = self.look(lambda state: len(state.tournament.rounds))
        change = SettingsChoice(swiss_rounds=dice.randint(1, 4), cut_size=dice.choice([0, 1, 4]), half_pv=HalfPv.UP)
        decrees = [
            RoundCancelled(rounds or 1),
            RoundRestored(rounds + 1),
            SettingsChanged(change),
            PlayerBarred(self.someone(dice), dice.choice(list(Bar))),
        ]
        self.attempt(dice.choice([*decrees, TournamentFinalized(), TournamentReopened()]))

    @rule(dice=dice)
    def take_back(self, dice):
        entries = self.look(lambda state: state.tournament_stream.timeline.entries)
        self.attempt(void(dice.choice([seq for seq, entry in entries.items() if entry.event.voidable] or [1])))

    @invariant()
    def the_standings_add_up(self):
        rows = self.look(lambda state: state.standings().rows)
        ranks = [row.rank for row in rows if row.status != "disqualified"]
        assert ranks == sorted(set(ranks))
        assert [row.rank for row in rows[len(ranks) :]] == [None] * (len(rows) - len(ranks))
        assert sum(row.wins - row.byes for row in rows) <= sum(row.losses for row in rows)

    def finish(self):
        """An organiser who only does what each refusal says."""
        for _ in range(100):
            if self.look(lambda state: state.tournament.final):
                return
            try:
                try:
                    rounds.pair_round(self.service, ADMIN, DAY, RoundRequest())
                except Refusal as refusal:
                    if refusal.code not in ("no_more_rounds", "too_few_players"):
                        raise
                    self.post(TournamentFinalized())
            except Refusal as refusal:
                self.clear(refusal)
        raise AssertionError("The tournament is stuck")

    def clear(self, refusal):
        if refusal.code == "bracket_contradicted":
            paired = self.look(lambda state: state.tournament.rounds)
            earliest = next(each.number for each in paired if f"back to {each.name}," in refusal.detail)
            for number in range(len(paired), earliest - 1, -1):
                self.post(RoundCancelled(number))
            return
        assert refusal.code == "results_open"
        for match in self.matches():
            if match.status != "finished":
                self.post(ruling(match.players[0], **dict.fromkeys(match.players, (1, 50))), match.id)

    def teardown(self):
        with self.folder, closing(self.workers[0].database):
            if maintenance.tournament_ids(self.service):
                self.finish()
                self.check_against_a_fresh_replay()

    def check_against_a_fresh_replay(self):
        live = self.look(lambda state: state.standings())
        assert self.look(standings_sheet).status.startswith("Final")
        assert self.look(lambda state: not state.tournament.cut_rounds or bracket_sheet(state).rounds)
        assert verifying.verify_stored(self.service, DAY).faults == []
        assert maintenance.rebuild(self.service, DAY).standings() == live

        export = b"".join(reading_log.export(self.service, ADMIN, DAY)[1])
        elsewhere = self.opened("elsewhere.db")
        with closing(elsewhere.database):
            importing.import_log(elsewhere, ADMIN, BytesIO(export))
            assert b"".join(reading_log.export(elsewhere, ADMIN, DAY)[1]) == export
            with elsewhere.reading(ADMIN, DAY) as state:
                assert state.standings() == live


def test_any_day(sqlite_template):
    run_state_machine_as_test(lambda: AnyDay(sqlite_template), settings=settings(stateful_step_count=30))
