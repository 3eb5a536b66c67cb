"""Results from the players' own phones, and contests."""

from decimal import Decimal

import pytest
from hypothesis import given as for_any
from hypothesis import strategies as st

from service.commands.access import Caller
from service.domain.finalizing import TournamentFinalized
from service.domain.refusals import Refusal
from service.domain.roles import Actor, Role
from service.events.entry import Submission
from service.games.odyssey.rules.match.contests import ContestDismissed, ResultContested
from service.games.odyssey.rules.match.endings import ForfeitCause, MatchForfeited, RollOffWon
from service.games.odyssey.rules.match.reports import ResultReported
from service.games.odyssey.rules.tournament.entrants import Offence
from service.games.odyssey.rules.tournament.penalties import PenaltyIssued
from service.projections.story import story_of
from tests.support.armies import ADA, FORCES, TIME, crippled, destroyed, ruling, slip, void
from tests.support.day import Day, Table, given, refused, replay

ADA_WINS, BO_WINS = {"ada": (3, 140), "bo": (1, 60)}, {"ada": (1, 60), "bo": (3, 140)}
LOGGED = {"ada": (1, 114.5), "bo": (0, 50)}
LOSSES = (destroyed("ironwood"), crippled("pike"))
DISMISSED = Submission(ContestDismissed(), reason="The slip is right")


def phone(player, token="first"):
    return Caller(Actor(f"{player}-{token}", player.title(), Role.PLAYER, player), "day")


def report(player, winner, **figures):
    return ResultReported(player, winner, slip(winner, **figures).scores)


def contest(player):
    return Submission(ResultContested(player), reason="The boxes are swapped")


def ended_by(player):
    table = given("stand_up_fight", *LOSSES)
    table.post(TIME, by=phone(player))
    return table


def verdict(table):
    return story_of(table.day.state, table.id).verdict


class TestReports:
    def test_one_is_no_result(self):
        table = Table("bunkers").when(report("ada", "ada", **ADA_WINS)).then(status="pending", source=None, winner=None)
        assert list(table.view.reports) == ["ada"]
        assert "not a result until Bo confirms" in verdict(table)

    def test_two_that_agree_are(self):
        table = Table("bunkers").when(report("ada", "ada", **ADA_WINS), report("bo", "ada", **ADA_WINS))
        table.then(status="finished", source="players", winner="ada", **ADA_WINS)
        assert table.day.totals()["ada"] == (1, 3, 140)

    def test_two_that_differ_are_a_dispute_until_the_latest_agree(self):
        table = Table("bunkers").when(report("ada", "ada", **ADA_WINS), report("bo", "bo", **BO_WINS))
        table.then(status="disputed", source=None)
        with refused("results_open", "table 1 is disputed"):
            table.day.pair()
        table.when(report("ada", "bo", **BO_WINS)).then(status="finished", source="players", winner="bo")

    def test_half_a_point_of_mov_is_a_difference(self):
        theirs = report("bo", "ada", ada=(3, 140.5), bo=(1, 60))
        Table("bunkers").when(report("ada", "ada", **ADA_WINS), theirs).then(status="disputed")

    def test_one_is_checked_as_a_slip_is(self):
        Table("bunkers").when(report("ada", "ada", **BO_WINS)).then_refused("slip_impossible")
        Table("bunkers").when(report("ada", "ada", ada=(5, 9), bo=(0, 0))).then_refused("invalid_request")
        Table("bunkers").when(report("cy", "ada", **ADA_WINS)).then_refused("not_at_table")

    @pytest.mark.parametrize(
        "closing",
        [
            [report("ada", "ada", **ADA_WINS), report("bo", "ada", **ADA_WINS)],
            [slip("ada", **ADA_WINS)],
            [ruling("ada", **ADA_WINS)],
        ],
    )
    def test_they_close_with_a_result_that_was_declared(self, closing):
        Table("bunkers").when(closing, report("bo", "bo", **BO_WINS)).then_refused("reports_closed")

    def test_they_close_with_the_next_round(self):
        table = given("stand_up_fight", *LOSSES, TIME)
        table.day.pair()
        with refused("reports_closed", "next round"):
            table.post(report("bo", "bo", **BO_WINS), by=phone("bo"))

    def test_a_slip_stands_over_them_and_settles_their_dispute(self):
        for bo_says in (report("bo", "ada", **ADA_WINS), report("bo", "bo", **BO_WINS)):
            table = Table("bunkers").when(report("ada", "ada", **ADA_WINS), bo_says, slip("bo", ada=(0, 1), bo=(2, 9)))
            table.then(status="finished", source="slip", bo=(2, 9))

    def test_agreed_they_stand_over_a_finished_log_and_dispute_it(self):
        table = given("stand_up_fight", *LOSSES, TIME).when(report("bo", "bo", **BO_WINS))
        table.then(status="finished", source="log")
        table.when(report("ada", "bo", **BO_WINS)).then(status="disputed", source="players", winner="bo")
        table.when(void(table.seqs[-1])).then(status="disputed", source="players", logged=None)


class TestALogThatAPlayerEnds:
    def test_is_their_report(self):
        table = ended_by("ada").then(status="in_progress", source=None, winner=None)
        assert table.view.reports == {"ada": table.view.logged}
        table.when(report("bo", "ada", **LOGGED)).then(status="finished", source="players", **LOGGED)

    def test_confirms_the_other_report(self):
        table = given("stand_up_fight", *LOSSES, report("bo", "ada", **LOGGED))
        table.post(TIME, by=phone("ada"))
        table.then(status="finished", source="players")

    def test_is_replaced_by_their_next(self):
        table = ended_by("ada").when(report("bo", "bo", **BO_WINS)).then(status="disputed")
        table.when(report("ada", "bo", **BO_WINS)).then(status="finished", source="players", disagreements=())
        assert "The log is set aside: Ada ended it" in verdict(table)

    def test_cannot_upset_what_both_agreed(self):
        table = given("stand_up_fight", *LOSSES, report("bo", "bo", **BO_WINS), report("ada", "bo", **BO_WINS))
        table.post(TIME, by=phone("ada"))
        table.then(status="finished", winner="bo")

    @pytest.mark.parametrize("confirmed_first", [True, False])
    def test_once_agreed_outlasts_a_correction_which_then_disputes_it(self, confirmed_first):
        table, bo_says = given("stand_up_fight", *LOSSES), report("bo", "ada", **LOGGED)
        if confirmed_first:
            table.post(bo_says)
        [ending] = table.post(TIME, by=phone("ada"))
        if not confirmed_first:
            table.post(bo_says)
        [missed] = table.post(Submission(*crippled("mule"), before=ending, reason="Missed"))
        table.then(status="disputed", source="players", winner="ada", **LOGGED)
        table.when(void(missed)).then(status="finished", source="players", **LOGGED)
        assert replay(table.day.stored_entries).results() == table.day.state.results()

    def test_once_agreed_outlasts_its_ending_but_not_the_other_report(self):
        table = given("stand_up_fight", *LOSSES)
        [ending] = table.post(TIME, by=phone("ada"))
        [confirmation] = table.post(report("bo", "ada", **LOGGED))
        table.when(void(ending)).then(status="finished", source="players", ending=None, **LOGGED)
        table.when(void(confirmation)).then(source=None)

    def test_gives_way_to_a_slip_whichever_comes_first(self):
        ended_by("ada").when(slip("bo", **BO_WINS)).then(status="finished", source="slip")
        table = given("stand_up_fight", *LOSSES, slip("bo", **BO_WINS))
        table.post(TIME, by=phone("ada"))
        assert "Ada ended it, and the slip says otherwise" in verdict(table.then(status="finished", source="slip"))

    def test_a_concession_settles_reports_that_differ(self):
        table = Table("bunkers").when(report("ada", "ada", **ADA_WINS), report("bo", "bo", **BO_WINS))
        table.post(MatchForfeited("bo", ForfeitCause.LEFT_TABLE), by=phone("bo"))
        table.then(status="finished", source="log", winner="ada")

    def test_is_no_no_show_once_they_have_been_at_the_table(self):
        for table in (given("bunkers"), Table("bunkers").when(report("ada", "ada", **ADA_WINS))):
            with refused("did_show"):
                table.post(MatchForfeited("bo", ForfeitCause.NO_SHOW), by=phone("bo"))

    def test_is_a_result_if_it_is_their_own_forfeit(self):
        table = Table("bunkers")
        table.post(MatchForfeited("bo", ForfeitCause.LEFT_TABLE), by=phone("bo"))
        table.then(status="finished", source="log", winner="ada")

    def test_includes_one_that_their_roll_off_decides(self):
        table = given("domination", TIME, bo=ADA, forces=dict.fromkeys(FORCES, FORCES["ada"]))
        table.post(RollOffWon("bo"), by=phone("bo"))
        assert (table.view.source, list(table.view.reports)) == (None, ["bo"])

    def test_cannot_be_changed_by_the_other_players_undo(self):
        table = given("stand_up_fight")
        [loss] = table.post(destroyed("ironwood"), by=phone("bo"))
        [ending] = table.post(TIME, by=phone("ada"))
        with refused("judge_needed"):
            table.post(void(loss), by=phone("bo"))
        table.post(void(ending), by=phone("ada", "new-card"))
        table.then(reports={}, ending=None)


class TestContests:
    def test_one_disputes_the_match_while_its_result_stands(self):
        table = Table("bunkers").when(slip("ada", **ADA_WINS), contest("bo"))
        table.then(status="disputed", source="slip", winner="ada", contested_by=("bo",))
        table.when(DISMISSED).then(status="finished", contested_by=())

    def test_it_takes_a_result(self):
        Table("bunkers").when(report("ada", "ada", **ADA_WINS), contest("bo")).then_refused("no_result")

    def test_each_player_has_one_open(self):
        table = Table("bunkers").when(slip("ada", **ADA_WINS), contest("bo"), contest("ada"))
        table.then(contested_by=("bo", "ada")).when(contest("bo")).then_refused("contest_open")

    def test_a_correction_leaves_it_open_and_a_ruling_closes_it(self):
        table = Table("bunkers")
        first, _ = table.post(slip("ada", **ADA_WINS), contest("bo"))
        table.when(void(first), slip("bo", **BO_WINS)).then(status="disputed", corrections=1)
        table.when(ruling("bo", **BO_WINS)).then(status="finished", corrections=2)
        table.when(DISMISSED).then_refused("no_contest")

    def test_after_a_dismissal_only_a_changed_result_can_be_contested(self):
        table = Table("bunkers")
        first, *_ = table.post(slip("ada", **ADA_WINS), contest("bo"), DISMISSED)
        for player in ("ada", "bo"):
            with refused("contest_answered"):
                table.post(contest(player))
        table.when(void(first), slip("ada", ada=(3, 150), bo=(1, 60)), contest("bo")).then(status="disputed")

    def test_a_penalty_can_be_contested(self):
        table = Table("bunkers")
        table.day.post(Submission(PenaltyIssued("bo", Offence.GAME_LOSS, table.id), reason="Late"))
        table.when(contest("bo")).then(status="disputed", source="penalty", winner="ada")

    def test_it_holds_up_pairing_only_in_its_own_round(self):
        day = Day("ada bo")
        [first] = day.play("ada bo").matches
        day.post(contest("bo"), match=first.id)
        with refused("results_open", "close its contest"):
            day.pair()
        day.post(DISMISSED, match=first.id)
        [second] = day.play("ada bo").matches
        day.play("ada bo")
        day.post(contest("bo"), match=second.id, by=phone("bo"))
        day.play("ada bo")
        with refused("results_open", "round 2, table 1 is disputed"):
            day.post(TournamentFinalized())


BY_ONE_PLAYER = st.sampled_from(
    [TIME, *destroyed("ironwood wren pike"), RollOffWon("ada"), report("ada", "ada", **ADA_WINS), contest("ada"), None]
)


@for_any(st.lists(BY_ONE_PLAYER, max_size=10))
def test_nothing_that_one_player_does_alone_makes_a_result(deeds):
    table, last = given("stand_up_fight"), 1
    for deed in deeds:
        try:
            [last] = table.post(deed or void(last), by=phone("ada"))
        except Refusal:
            continue
        assert table.view.source is None
    assert replay(table.day.stored_entries).results() == table.day.state.results()


def level(winner, ada, bo, mov=(100, 100), kind=slip):
    event = kind(winner, ada=(2, mov[0]), bo=(2, mov[1]))
    scores = getattr(event, "event", event).scores
    for player, boxes in (("ada", ada), ("bo", bo)):
        scores[player] = type(scores[player])(2, scores[player].mov, **boxes)
    return event


class TestTieBreakBoxes:
    def test_they_give_the_reason_for_a_win(self):
        boxes = {"pv_destroyed": Decimal(90), "deployed_pv": 248}, {"pv_destroyed": Decimal(90), "deployed_pv": 250}
        table = Table("domination").when(level("ada", *boxes)).then(winner="ada")
        assert "Ada wins on lower deployed PV, 248 to 250, being level on PV destroyed (90)" in verdict(table)
        assert "By the tie-break boxes, Ada wins" in (
            Table("domination").when(level("bo", *boxes)).then_refused("slip_impossible")
        )

    def test_the_scenarios_own_come_first(self):
        boxes = {"bunkers_destroyed": 1, "pv_destroyed": 9}, {"bunkers_destroyed": 0, "pv_destroyed": 90}
        assert "on bunkers destroyed, 1 to 0" in verdict(Table("bunkers").when(level("ada", *boxes)))
        Table("domination").when(level("ada", *boxes)).then_refused("invalid_request")

    @pytest.mark.parametrize("ada", [{}, {"deployed_pv": 250}, {"pv_destroyed": 90, "force_pv": 350}])
    def test_they_say_nothing_past_a_gap(self, ada):
        table = Table("domination").when(level("ada", ada, {"pv_destroyed": 90, "deployed_pv": 9, "force_pv": 9}))
        assert table.then(winner="ada").view.slip.tie_break is None

    def test_all_level_is_a_roll_off(self):
        boxes = {"pv_destroyed": 90, "deployed_pv": 250, "force_pv": 350}
        assert "Bo wins on the roll-off" in verdict(Table("domination").when(level("bo", boxes, boxes)))

    def test_they_do_not_overrule_complete_destruction_or_a_judge(self):
        boxes = {"pv_destroyed": 150}, {"pv_destroyed": 200}
        Table("domination").when(level("ada", *boxes, mov=(250, 200))).then(winner="ada")
        Table("domination").when(level("ada", *boxes, kind=ruling)).then(winner="ada")

    def test_empty_ones_are_not_stored(self):
        table = Table("domination").when(slip("ada", **ADA_WINS))
        assert '"ada":{"objective_points":3,"mov":140}' in table.day.stored_entries[-1].body
