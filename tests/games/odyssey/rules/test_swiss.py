import pytest

from service.domain.players import PlayerRegistered, PlayerRenamed
from service.games.odyssey.rules.match.endings import ForfeitCause, MatchForfeited
from service.games.odyssey.rules.settings import HalfPv, SettingsChoice
from service.games.odyssey.rules.tournament.adjustments import LateArrivalSeated, PlayersSwapped
from service.games.odyssey.rules.tournament.cancelling import RoundCancelled
from service.games.odyssey.rules.tournament.creating import SettingsChanged
from service.games.odyssey.rules.tournament.players import PlayerDropped, TableReserved
from tests.support.armies import TIME, crippled, destroyed, void
from tests.support.day import Day, given, refused


def seating(day):
    round_ = day.tournament.latest_round
    return [(p.id, " ".join(p.players)) for p in round_.matches], list(round_.byes)


def test_the_seed_decides_the_draw():
    assert Day(16, seed=1).pair() == Day(16, seed=1).pair() != Day(16, seed=2).pair()


def test_each_table_and_the_bye_say_why():
    day = Day(5)
    day.pair("p1 p2", "p3 p4", byes="p5")
    day.beats("p1", lost=(2, 90))
    day.beats("p3", (3, 100))
    round_ = day.pair()
    assert sorted(pairing.why for pairing in round_.matches) == ["Level on 1 win", "Paired down: 1 win against 0"]
    assert round_.bye_reasons == {"p4": "Lowest ranked of those with the fewest byes"}


def test_an_unavoidable_rematch_says_so():
    day = Day(2)
    day.play("p1 p2")
    assert day.pair().matches[0].why == "Paired down: 1 win against 0; an unavoidable rematch"


def test_one_player_cannot_be_paired():
    day = Day(2)
    day.post(PlayerDropped("p2"))
    with refused("too_few_players"):
        day.pair()


def test_a_reserved_table_is_kept_and_changes_no_opponent():
    free, fixed = Day(8), Day(8)
    fixed.post(TableReserved("p3", 2), TableReserved("p6", 12))
    with refused("table_taken", "P3"):
        fixed.post(TableReserved("p1", 2))
    plain, reserved = free.pair(), fixed.pair()
    assert {p.players for p in plain.matches} == {p.players for p in reserved.matches}
    assert (reserved.pairing_of("p3").table, reserved.pairing_of("p6").table) == (2, 12)
    assert [pairing.table for pairing in reserved.matches] == [1, 2, 3, 12]


def test_a_reserved_table_stays_empty_when_its_holder_does_not_play_there():
    day = Day(7)
    day.post(TableReserved("p1", 1), TableReserved("p2", 2), TableReserved("p3", 3))
    round_ = day.pair("p2 p3", "p4 p5", "p6 p7", byes="p1")
    assert [pairing.table for pairing in round_.matches] == [2, 4, 5]
    day.post(PlayersSwapped(players=("p3", "p1")), PlayersSwapped(players=("p4", "p6")))
    assert [pairing.table for pairing in day.tournament.latest_round.matches] == [1, 4, 5]


def test_in_the_cut_it_is_kept_for_a_walkover_but_not_for_a_player_who_is_out():
    day = Day(3, swiss_rounds=1, cut_size=4)
    day.play("p1 p2", byes="p3")
    day.post(TableReserved("p1", 1))
    assert day.pair().matches[0].table == 2
    day.beats("p3")
    day.post(TableReserved("p1", None), TableReserved("p2", 1))
    assert day.pair().matches[0].table == 1


class TestAdjusting:
    @pytest.fixture
    def day(self):
        day = Day(7)
        day.pair("p1 p2", "p3 p4", "p5 p6", byes="p7")
        day.post(PlayerRegistered("late", "Late"), PlayerRegistered("later", "Later"))
        return day

    def test_a_swap_changes_two_tables_and_their_ids(self, day):
        day.beats("p3")
        day.post(PlayersSwapped(players=("p2", "p5")))
        assert seating(day) == ([("r1-t1.2", "p1 p5"), ("r1-t2", "p3 p4"), ("r1-t3.2", "p2 p6")], ["p7"])
        assert day.totals()["p3"] == (1, 4, 150)
        with refused("match_withdrawn"):
            day.post(MatchForfeited("p1", ForfeitCause.NO_SHOW), match="r1-t1")

    def test_a_swap_can_move_the_bye_or_bring_in_a_late_arrival(self, day):
        day.post(PlayersSwapped(players=("p7", "p1")), PlayerDropped("p4"), PlayersSwapped(players=("p4", "late")))
        assert seating(day) == ([("r1-t1.2", "p7 p2"), ("r1-t2.2", "p3 late"), ("r1-t3", "p5 p6")], ["p1"])

    def test_a_table_with_a_result_is_not_disturbed(self, day):
        day.beats("p3")
        with refused("table_in_play", "Table 2"):
            day.post(PlayersSwapped(players=("p1", "p4")))

    @pytest.mark.parametrize("players", [("p1", "p2"), ("p1", "p1"), ("late", "later")])
    def test_a_swap_must_change_something(self, day, players):
        with refused("nothing_to_swap"):
            day.post(PlayersSwapped(players=players))

    def test_a_late_arrival_turns_the_bye_into_a_match(self, day):
        day.post(LateArrivalSeated(player="late"))
        assert (seating(day)[0][3], seating(day)[1], day.totals()["p7"]) == (("r1-t4", "p7 late"), [], (0, 0, 0))
        with refused("no_bye"):
            day.post(LateArrivalSeated(player="later"))
        with refused("already_seated"):
            day.post(LateArrivalSeated(player="later", opponent="p1"))

    def test_a_late_arrival_plays_neither_themselves_nor_somebody_who_has_dropped(self, day):
        day.post(PlayerDropped("p7"))
        with refused("already_seated", "Late cannot be their own opponent"):
            day.post(LateArrivalSeated(player="late", opponent="late"))
        with refused("not_active", "P7 is dropped"):
            day.post(LateArrivalSeated(player="late", opponent="p7"))
        with refused("no_bye"):
            day.post(LateArrivalSeated(player="late"))

    def test_two_late_arrivals_can_play_each_other(self, day):
        day.post(LateArrivalSeated(player="late", opponent="later"))
        assert (seating(day)[0][3], seating(day)[1]) == (("r1-t4", "later late"), ["p7"])


def test_cancelling_withdraws_the_latest_round_with_its_results():
    day = Day(3, "competition")
    day.play("p1 p2", byes="p3")
    totals, second = day.totals(), day.play("p1 p3", byes="p2")
    with refused("not_latest_round"):
        day.post(RoundCancelled(1))
    day.post(RoundCancelled(2))
    assert day.totals() == totals
    again = day.pair(scenario=second.scenario)
    assert (again.number, again.matches[0].id, "rematch" in again.matches[0].why) == (2, "r2-t1.2", False)


def test_a_correction_never_moves_a_published_pairing():
    day = Day(4)
    day.pair("p1 p2", "p3 p4")
    slip, _ = day.beats("p1"), day.beats("p3")
    second = day.pair()
    day.post(void(slip), match="r1-t1")
    assert day.tournament.latest_round == second


def test_a_rename_reaches_past_matches_and_two_with_one_name_are_told_apart():
    table = given("bunkers", destroyed("pike"))
    table.day.post(PlayerRenamed("bo", "Ada"))
    assert [row.name for row in table.day.rows().values()] == ["Ada", "Ada"]
    assert "Ada (2)'s Pike" in table.when(destroyed("pike")).then_refused("unit_already_destroyed")


def test_a_change_of_rounding_rescores_finished_matches():
    table = given("stand_up_fight", crippled("pike"), TIME)
    [change] = table.day.post(SettingsChanged(SettingsChoice(half_pv=HalfPv.UP)))
    assert table.day.totals()["ada"] == (1, 0, 51)
    table.day.post(void(change))
    assert table.day.totals()["ada"] == (1, 0, 50.5)


@pytest.mark.parametrize(("change", "code"), [({"swiss_rounds": 1}, "rounds_paired"), ({"seed": 8}, "seed_fixed")])
def test_settings_cannot_undo_what_has_been_played(change, code):
    day = Day(2)
    day.play("p1 p2")
    day.pair()
    with refused(code):
        day.post(SettingsChanged(SettingsChoice(**change)))


def test_nor_can_voiding_a_change_of_settings():
    day = Day(2, swiss_rounds=1)
    seed, length = day.post(SettingsChanged(SettingsChoice(seed=8)), SettingsChanged(SettingsChoice(swiss_rounds=2)))
    day.play("p1 p2")
    day.pair()
    for change, code in ((seed, "seed_fixed"), (length, "rounds_paired")):
        with refused(code):
            day.post(void(change))


def test_the_organiser_may_name_the_bye_and_leave_the_rest_to_the_service():
    round_ = Day(5).pair(byes="p3")
    assert (round_.byes, len(round_.matches)) == (("p3",), 2)


def test_a_numbered_name_never_collides_with_a_real_one():
    day = Day(0)
    day.post([PlayerRegistered(f"d{n}", name) for n, name in enumerate(["Dave", "Dave", "Dave (2)", "Dave"])])
    assert list(day.tournament.display_names().values()) == ["Dave", "Dave (3)", "Dave (2)", "Dave (4)"]
