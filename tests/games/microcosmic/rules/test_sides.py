"""Free-for-alls, teams and mega battles."""

import pytest

from service.domain.fields import Malformed
from service.domain.series.events import MatchCancelled, WinnerRuled
from service.games.microcosmic.rules.armies import Formation
from service.games.microcosmic.rules.game.endings import GameConceded, RoundEnded
from service.games.microcosmic.rules.game.fielding import ArmyFielded, RosterFielded
from service.games.microcosmic.rules.game.missions.core import ResultDeclared
from service.games.microcosmic.rules.game.slips import GameReported
from tests.games.microcosmic.rules.games import ARMY, arranged, club, destroyed, end, given, routed, unfielded
from tests.support.armies import void
from tests.support.day import refused


def results(game):
    return {player: (row.rank, row.wins, row.draws, row.losses) for player, row in game.day.rows().items()}


def test_in_a_free_for_all_a_loss_names_the_side_credited():
    given("to_the_death", sides="ada bo cy").when(destroyed("bo", "tanks")).then_refused("credit_needed")
    events = routed("bo", "tanks", by="ada"), destroyed("bo", "tanks", by="cy"), routed("cy", "foot", by="ada"), end(3)
    given("to_the_death", *events, sides="ada bo cy").then((2, 0, 7), winner="cy")


def test_those_level_at_the_top_draw_and_the_others_lose():
    game = given("total_war", end(5, ada=2, bo=1, di=2), sides="ada bo cy di").then(
        outcome="draw", drawn_by=("ada", "di")
    )
    assert results(game) == {"ada": (1, 0, 1, 0), "di": (1, 0, 1, 0), "bo": (3, 0, 0, 1), "cy": (3, 0, 0, 1)}


@pytest.mark.parametrize("declared", [ResultDeclared, GameReported, WinnerRuled])
def test_a_draw_between_some_of_the_sides_can_be_declared(declared):
    game = given("core", declared(None, drawn_by=("cy", "ada")), sides="ada bo cy").then(drawn_by=("ada", "cy"))
    assert results(game)["bo"][1:] == (0, 0, 1)


def test_take_and_hold_has_an_objective_for_each_side():
    given("take_and_hold", end(ada=2), sides="ada bo cy").then(outcome=None).when(end(ada=3)).then(winner="ada")


def test_one_of_three_cannot_concede_for_all():
    given("core", sides="ada bo cy").when(GameConceded("bo")).then_refused("others_play_on")


def test_a_team_scores_and_wins_together():
    events = destroyed("cy", "tanks"), destroyed("ada", "guns"), destroyed("bo", "scouts"), end(3)
    game = given("to_the_death", *events, sides="ada+bo cy", points=40).then((7, 6), winner="ada-bo")
    assert [results(game)[player][1:] for player in ("ada", "bo", "cy")] == [(1, 0, 0), (1, 0, 0), (0, 0, 1)]


def test_a_team_holds_markers_by_its_id():
    game = given("total_war", RoundEnded({"ada-bo": 3}), sides="ada+bo cy+di", points=40).then((3, 0))
    game.when(end(ada=1)).then_refused("unknown_side")


def test_each_player_keeps_to_their_share():
    game = unfielded(sides="ada+bo cy", points=30, shares={"ada": 20, "bo": 10})
    assert "Bo may spend 10" in game.when(ArmyFielded("ada", ARMY), ArmyFielded("bo", ARMY)).then_refused(
        "over_the_limit"
    )


@pytest.mark.parametrize(
    ("terms", "code"),
    [
        ({"sides": "ada+bo cy", "points": 30, "shares": {"ada": 20}}, "unequal_points"),
        ({"sides": "ada+bo cy", "points": 25}, "unequal_points"),
        ({"points": 20, "shares": {"di": 20}}, "not_at_table"),
        ({}, "limit_needed"),
        ({"sides": "ada+bo bo", "points": 20}, "seated_twice"),
        ({"sides": "ada eve", "points": 20}, "unknown_player"),
    ],
)
def test_terms_that_are_refused(terms, code):
    with refused(code):
        club(campaign=False).post(arranged(**terms))


@pytest.mark.parametrize(
    "terms",
    [
        {"sides": "ada+bo cy di"},
        {"mission": "breakthrough"},
        {"mission": "breakthrough", "sides": "ada bo cy", "attacker": "ada"},
        {"attacker": "ada"},
    ],
)
def test_terms_that_make_no_sense(terms):
    with pytest.raises(Malformed):
        arranged(**terms)


@pytest.mark.parametrize(("points", "formations", "notes"), [(50, 11, ["mega_battle"]), (50, 10, []), (49, 11, [])])
def test_a_mega_battle_warns_above_ten_formations_a_side(points, formations, notes):
    horde = tuple(Formation(id=f"f{n}", name=f"Horde {n}", cost=1, stands=1) for n in range(formations))
    game = unfielded(points=points).when(ArmyFielded("ada", horde), ArmyFielded("bo", ARMY)).then(status="in_progress")
    assert [note.code for note in game.view.notes] == notes


def test_only_a_campaign_has_rosters():
    unfielded().when(RosterFielded("ada", ("tanks",))).then_refused("no_campaign")


def test_a_cancelled_game_counts_for_nothing_until_that_is_voided():
    game = given("core", GameConceded("bo"))
    [cancelled] = game.day.post(MatchCancelled("g1"))
    assert results(game)["ada"] == (1, 0, 0, 0)
    with refused("id_taken"):
        game.day.post(arranged(points=20))
    game.day.post(void(cancelled))
    assert results(game)["ada"] == (1, 1, 0, 0)
