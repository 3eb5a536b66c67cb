import pytest

from service.games.odyssey.rules.match.endings import ForfeitCause, MatchForfeited
from tests.support.armies import TIME, crippled, destroyed, ruling, slip, void
from tests.support.day import Table, given


def played_to_time():
    """By the log, Ada wins with (1, 114.5) to (0, 50)."""
    return given("stand_up_fight", destroyed("ironwood"), crippled("pike"), TIME)


def test_a_slip_is_a_result_by_itself():
    table = Table("bunkers").when(slip("bo", ada=(1, 60), bo=(3, 137.5)))
    table.then(ada=(1, 60), bo=(3, 137.5), status="finished", source="slip", winner="bo", ending=None, decided_by=None)
    assert (table.view.scores["bo"].pv_destroyed, table.view.scores["bo"].destruction_bonus) == (None, None)


def test_winning_from_behind_takes_250_mov():
    Table("bunkers").when(slip("ada", ada=(1, 249.5), bo=(3, 0))).then_refused("slip_impossible")
    Table("bunkers").when(slip("ada", ada=(1, 250), bo=(3, 0))).then(winner="ada")


@pytest.mark.parametrize(
    ("event", "code"),
    [
        (slip("cy", ada=(1, 1), bo=(1, 1)), "not_at_table"),
        (slip("ada", ada=(1, 1), cy=(1, 1)), "not_at_table"),
        (slip("ada", drops=["cy"], ada=(1, 1), bo=(1, 1)), "not_at_table"),
        (slip("ada", ada=(1, 1)), "score_missing"),
    ],
)
def test_a_slip_is_about_both_players_and_no_other(event, code):
    Table("bunkers").when(event).then_refused(code)


def test_a_match_has_one_slip():
    Table("bunkers").when(slip("ada", ada=(2, 9), bo=(1, 9)), slip("bo", ada=(1, 9), bo=(2, 9))).then_refused(
        "slip_exists"
    )


@pytest.mark.parametrize("mov", [114, 114.5, 115])
def test_a_slip_agrees_with_the_log_within_a_rounded_half(mov):
    played_to_time().when(slip("ada", ada=(1, mov), bo=(0, 50))).then(status="finished", ada=(1, mov), disagreements=())


@pytest.mark.parametrize(
    ("claim", "figures"),
    [
        (slip("ada", ada=(1, 115.5), bo=(0, 50)), [("mov", "ada", 115.5, 114.5)]),
        (slip("bo", ada=(1, 114.5), bo=(1, 50)), [("winner", None, "bo", "ada"), ("objective_points", "bo", 1, 0)]),
    ],
)
def test_otherwise_the_match_is_disputed_and_the_slip_stands(claim, figures):
    view = played_to_time().when(claim).then(status="disputed", source="slip", winner=claim.winner).view
    assert [(d.figure, d.player, d.slip, d.log) for d in view.disagreements] == figures


def test_an_unfinished_log_disputes_nothing_until_it_finishes():
    table = (
        given("stand_up_fight", slip("ada", ada=(3, 200), bo=(0, 50))).when(destroyed("wren")).then(status="finished")
    )
    table.when(TIME).then(status="disputed")


def test_the_latest_ruling_stands_over_both():
    table = played_to_time().when(slip("bo", ada=(0, 0), bo=(2, 90)), ruling("bo", ada=(0, 1), bo=(1, 2)))
    table.when(ruling(None, ada=(1, 3), bo=(1, 4))).then(
        status="finished", source="ruling", outcome="double_loss", bo=(1, 4)
    )
    assert [row.losses for row in table.day.rows().values()] == [1, 1]


def test_a_slip_that_copies_a_no_shows_award_is_still_a_modified_win():
    table = Table("bunkers").when(MatchForfeited("bo", ForfeitCause.NO_SHOW), slip("ada", ada=(2, 125), bo=(0, 0)))
    assert table.day.rows()["ada"].modified_wins == 1


def test_a_drop_box_appends_a_drop_of_its_own_which_outlives_the_slip():
    table = Table("bunkers")
    [seq] = table.post(slip("ada", drops=["bo"], ada=(2, 9), bo=(1, 9)))
    assert table.day.state.head.seq == seq + 1
    table.post(void(seq), slip("ada", drops=["bo"], ada=(3, 9), bo=(1, 9)))
    assert (table.day.rows()["bo"].status, table.day.state.head.seq) == ("dropped", seq + 3)
