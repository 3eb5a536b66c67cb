from hypothesis import given as for_all
from hypothesis import strategies as st

from service.domain.labels import labels_for
from service.domain.players import PlayerRegistered, PlayerRemoved, PlayerRenamed
from service.games.odyssey.presenters.spreadsheet import standings_table
from service.games.odyssey.rules.tournament.players import PlayerDropped
from tests.games.microcosmic.rules.games import club
from tests.support.day import Day, refused
from tests.support.steps import last_step


def two_daves(log):
    log.post(PlayerRegistered("one", "Dave"), PlayerRegistered("two", "Dave"))
    return log


def test_rows_and_players_have_a_label_beside_the_name():
    for log in (two_daves(Day(0)), two_daves(club(""))):
        views = log.rows()["two"], log.state.ruleset.player_view(log.tournament.players["two"])
        assert [(view.name, view.label) for view in views] == [("Dave", "Dave (2)")] * 2


def test_steps_and_refusals_use_it():
    day = two_daves(Day(0))
    assert last_step(day) == "Dave (2) enters."
    day.post(PlayerDropped("two"))
    assert last_step(day) == "Dave (2) drops."
    with refused("not_active", "Dave (2) is dropped"):
        day.post(PlayerDropped("two"))


def test_the_spreadsheet_has_it_after_the_rounds():
    day = two_daves(Day(0))
    day.play("two one")
    headings, first, _ = standings_table(day.state)
    assert [(headings[at], first[at]) for at in (2, -3)] == [("name", "Dave"), ("label", "Dave (2)")]


def test_the_namesake_of_a_removed_player_needs_no_number():
    day = two_daves(Day(1))
    day.pair("p1 two", byes="one")
    day.post(PlayerRemoved("one"))
    assert (day.rows()["two"].label, day.tournament.fixtures["r1-t1"].billing) == ("Dave", "P1 against Dave")


def test_a_rename_says_when_it_repeats_a_name_in_any_case():
    day = Day("ada bo")
    day.post(PlayerRenamed("bo", "ADA"))
    assert last_step(day) == "Bo is now ADA (2). That repeats the name of Ada."


@for_all(st.lists(st.sampled_from(["Dave", "dave", "Dave (2)", "DAVE (3)", "Dave (2) (2)", "Bo"]), max_size=8))
def test_labels_given_one_by_one_are_those_of_the_whole_list_and_never_repeat(names):
    day, by_player = Day(0), {f"p{number}": name for number, name in enumerate(names)}
    day.post([PlayerRegistered(*each) for each in by_player.items()])
    labels = day.tournament.display_names()
    assert (labels, len({label.lower() for label in labels.values()})) == (labels_for(by_player), len(names))
