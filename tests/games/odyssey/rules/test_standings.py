from fractions import Fraction
from hashlib import sha256

import pytest

from service.domain.players import PlayerRegistered
from service.games.odyssey.rules.settings import RankBy
from service.games.odyssey.rules.tournament.players import PlayerDropped
from tests.support.armies import destroyed
from tests.support.day import Day, given


def test_a_bye_is_a_modified_win_with_no_opponent():
    day = Day("ada bo cy")
    day.play("ada bo", byes="cy")
    row = day.rows()["cy"]
    assert (row.wins, row.byes, row.modified_wins, row.objective_points, row.mov, row.strength_of_schedule) == (
        1,
        1,
        1,
        2,
        125,
        0,
    )
    assert [(result.round, result.opponent, result.result) for result in row.rounds] == [(1, None, "bye")]


def test_only_matches_with_a_result_count():
    assert set(given("stand_up_fight", destroyed("thistle")).day.totals().values()) == {(0, 0, 0)}


@pytest.mark.parametrize(
    ("ranking", "order", "separators"),
    [
        (None, "ada cy bo di", ["objective_points", "wins", "objective_points", None]),
        ((RankBy.WINS, RankBy.MOV), "cy ada di bo", ["mov", "wins", "mov", None]),
        ((RankBy.OBJECTIVE_POINTS,), "ada bo cy di", ["objective_points"] * 3 + [None]),
    ],
)
def test_the_ranking_follows_the_chosen_order_and_says_what_separates(ranking, order, separators):
    day = Day("ada bo cy di", ranking=ranking)
    day.pair("ada bo", "cy di")
    day.beats("ada", (4, 70), (3, 20))
    day.beats("cy", (2, 190), (0, 110))
    assert list(day.rows()) == order.split()
    assert [row.separated_by for row in day.rows().values()] == separators


def test_strength_of_schedule_is_the_opponents_mean_share_of_wins():
    day = Day("ada bo cy di eve")
    day.play("ada bo", "cy di", byes="eve")
    day.post(PlayerDropped("di"))
    day.play("eve cy", "ada bo")
    day.play("bo cy", "ada eve")
    strength = {player: row.strength_of_schedule for player, row in day.rows().items()}
    assert strength["ada"] == (Fraction(1, 3) * 2 + Fraction(2, 3)) / 3  # Bo twice; Eve's bye is a win
    assert strength["cy"] == (0 + Fraction(2, 3) + Fraction(1, 3)) / 3  # Di played one round
    assert strength["eve"] == (Fraction(1, 3) + 1) / 2  # her own bye adds no opponent


def test_the_lot_is_the_hash_of_seed_and_id_so_a_late_entry_reshuffles_nobody():
    day = Day(9, seed=42)
    order = list(day.rows())
    assert order == sorted(order, key=lambda player: sha256(f"42:{player}".encode()).hexdigest())
    day.post(PlayerRegistered("late", "Late"))
    assert [player for player in day.rows() if player != "late"] == order


def test_a_dropped_player_keeps_results_and_rank():
    day = Day("ada bo")
    day.play("ada bo")
    day.post(PlayerDropped("ada"))
    assert (day.rows()["ada"].rank, day.rows()["ada"].status, day.totals()["ada"]) == (1, "dropped", (1, 4, 150))
