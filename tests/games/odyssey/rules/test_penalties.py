import pytest

from service.games.odyssey.rules.tournament.entrants import Bar, Offence
from service.games.odyssey.rules.tournament.penalties import GameLossCause, PenaltyIssued, PlayerBarred
from service.games.odyssey.rules.tournament.players import PlayerRejoined
from service.projections.story import ReplayView, story_of
from service.projections.views import match_view
from tests.support.armies import destroyed, ruling, void
from tests.support.day import Day, given, refused

WARNING = PenaltyIssued("bo", Offence.SLOW_PLAY_WARNING)


@pytest.fixture
def day():
    """Ada has beaten Bo, lost to Cy and had a bye, and her second match with Bo is open."""
    day = Day("ada bo cy")
    day.pair("ada bo", byes="cy")
    day.beats("ada", (4, 200), (3, 90))
    day.pair("ada cy", byes="bo")
    day.beats("cy", (3, 180), (1, 40))
    day.play("bo cy", byes="ada")
    day.pair("ada bo", byes="cy")
    return day


def results(day, player):
    return [(r.result.value, r.objective_points, r.mov, r.modified_win) for r in day.rows()[player].rounds]


LOSS, BYE, MODIFIED = ("loss", 0, 0, False), ("bye", 2, 125, True), ("win", 2, 125, True)


def test_an_invalid_list_loses_every_match_so_far_and_plays_on(day):
    day.post(PenaltyIssued("ada", Offence.INVALID_LIST))
    assert results(day, "ada") == [LOSS, LOSS, BYE, LOSS]
    assert results(day, "bo")[::3] == [("win", 3, 125, True), MODIFIED]  # figure by figure
    assert results(day, "cy")[1] == ("win", 3, 180, False)  # earned in full
    day.play("ada cy", byes="bo")
    assert results(day, "ada")[-1] == ("win", 4, 150, False)


def test_tampering_also_loses_the_byes_and_disqualifies_for_good(day):
    day.post(PenaltyIssued("ada", Offence.TAMPERING))
    last = list(day.rows().values())[-1]
    assert (results(day, "ada"), last.player, last.status, last.rank) == ([LOSS] * 4, "ada", "disqualified", None)
    with refused("not_dropped"):
        day.post(PlayerRejoined("ada"))


def test_misconduct_loses_only_the_match_that_was_open(day):
    day.post(PenaltyIssued("ada", Offence.MISCONDUCT))
    assert [result[0] for result in results(day, "ada")] == ["win", "loss", "bye", "loss"]
    assert results(day, "bo")[-1] == MODIFIED


def test_if_both_are_penalised_both_lose(day):
    day.post(PenaltyIssued("ada", Offence.INVALID_LIST), PenaltyIssued("bo", Offence.GAME_LOSS, "r4-t1"))
    assert (results(day, "bo")[-1], match_view(day.state, "r4-t1").outcome) == (LOSS, "double_loss")


@pytest.mark.parametrize("offence", [Offence.INVALID_LIST, Offence.TAMPERING, Offence.MISCONDUCT])
def test_voiding_a_penalty_takes_back_all_that_followed_from_it(day, offence):
    before = day.rows()
    day.post(void(*day.post(PenaltyIssued("ada", offence))))
    assert day.rows() == before


def test_a_game_loss_is_for_a_match_of_that_player(day):
    with refused("not_at_table"):
        day.post(PenaltyIssued("cy", Offence.GAME_LOSS, "r4-t1"))
    with refused("unknown_match"):
        day.post(PenaltyIssued("cy", Offence.GAME_LOSS, "r9-t1"))


def test_in_an_unfinished_match_earned_is_the_running_score_and_the_replay_says_so():
    table = given("stand_up_fight", destroyed("thistle pike"))
    [seq] = table.day.post(PenaltyIssued("bo", Offence.GAME_LOSS, table.id))
    table.then(ada=(2, 137), bo=(0, 0), status="finished", source="penalty")
    step = ReplayView.of(story_of(table.day.state, table.id)).steps[-1]
    assert step.seq == seq
    assert "Ada had earned 1 OP and 137 MOV" in step.text
    assert "the greater of each is 2 and 137" in step.text


def test_a_penalty_stands_over_a_ruling():
    table = given("bunkers")
    table.day.post(PenaltyIssued("bo", Offence.GAME_LOSS, table.id))
    table.when(ruling("bo", ada=(3, 10), bo=(4, 99))).then(winner="ada", ada=(3, 125), source="penalty")


@pytest.mark.parametrize(("cause", "status"), [(None, "disqualified"), (GameLossCause.OTHER, "active")])
def test_a_warning_after_a_game_loss_for_slow_play_disqualifies(day, cause, status):
    day.post(WARNING, WARNING, PenaltyIssued("bo", Offence.GAME_LOSS, "r1-t1", cause))
    assert day.rows()["bo"].status == "active"
    day.post(WARNING)
    assert (day.rows()["bo"].status, match_view(day.state, "r4-t1").winner) == (status, None if cause else "ada")


def test_voiding_the_game_loss_undoes_the_disqualification_that_rested_on_it(day):
    loss, _ = day.post(PenaltyIssued("bo", Offence.GAME_LOSS, "r1-t1"), WARNING)
    day.post(void(loss))
    assert (day.rows()["bo"].status, match_view(day.state, "r4-t1").winner) == ("active", None)


def test_a_player_barred_from_the_podium_finishes_fourth_at_best():
    day = Day(6)
    day.pair("p1 p6", "p2 p5", "p3 p4")
    for place, winner in enumerate(("p1", "p2", "p3")):
        day.beats(winner, (4, 200 - place), (1, place))
    day.post(PlayerBarred("p1", Bar.PODIUM))
    assert [(row.rank, player) for player, row in day.rows().items()] == list(
        enumerate(["p2", "p3", "p4", "p1", "p5", "p6"], 1)
    )
    assert day.rows()["p4"].separated_by == "podium_bar"


def test_misconduct_leaves_alone_a_win_that_a_penalty_gave(day):
    day.post(PenaltyIssued("bo", Offence.GAME_LOSS, "r4-t1"), PenaltyIssued("ada", Offence.MISCONDUCT))
    assert results(day, "ada")[-1] == MODIFIED


def test_a_voided_penalty_stays_in_the_matchs_story(day):
    [seq] = day.post(PenaltyIssued("ada", Offence.INVALID_LIST))
    day.post(void(seq))
    [aside] = ReplayView.of(story_of(day.state, "r1-t1")).set_aside
    assert (aside.seq, aside.text, aside.corrections[0].reason) == (
        seq,
        "Ada is found to have an invalid list. "
        "Round 1, table 1 goes to Bo. Round 2, table 1 goes to Cy. Round 4, table 1 goes to Bo.",
        "Entered in error",
    )
