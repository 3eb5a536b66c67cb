import json

import pytest

from service.domain.finalizing import TournamentFinalized
from service.domain.players import PlayerRegistered, PlayerRemoved
from service.events.entry import Submission
from service.games.odyssey.rules.ruleset import ODYSSEY
from service.games.odyssey.rules.settings import SettingsChoice
from service.games.odyssey.rules.tournament.adjustments import LateArrivalSeated, PlayersSwapped
from service.games.odyssey.rules.tournament.cancelling import RoundCancelled, RoundRestored
from service.games.odyssey.rules.tournament.check_in import PlayerCheckedIn
from service.games.odyssey.rules.tournament.creating import SettingsChanged
from service.games.odyssey.rules.tournament.entrants import Offence
from service.games.odyssey.rules.tournament.penalties import PenaltyIssued
from service.games.odyssey.rules.tournament.players import PlayerDropped
from tests.support.armies import void
from tests.support.day import Day, refused


def because(event):
    return Submission(event, reason="The organiser says so")


def setting(**settings):
    return because(SettingsChanged(SettingsChoice(**settings)))


def arrived(registered, present, level="casual", **settings):
    """The first `present` have checked in."""
    day = Day(registered, level, check_in=True, **settings)
    day.check_ins = day.post([PlayerCheckedIn(f"p{number}") for number in range(1, present + 1)])
    return day


def warnings(day):
    return ODYSSEY.warnings(day.tournament, day.state.results())


def test_only_those_checked_in_are_paired_counted_and_ranked():
    day = arrived(40, 4, "tournament")
    assert str(day.tournament.plan) == "3 Swiss rounds"
    assert set(day.pair().players) == set(day.rows()) == {"p1", "p2", "p3", "p4"}


def test_without_the_setting_a_check_in_changes_nothing():
    day = Day(4)
    day.post(PlayerCheckedIn("p1"))
    assert len(day.pair().players) == len(day.rows()) == 4


def test_the_organiser_is_warned_of_who_is_left_out_until_round_one():
    day = arrived(5, 2)
    day.post(PlayerDropped("p5"))
    assert warnings(day) == ("2 players have not checked in, and will not be paired: P3 and P4.",)
    day.pair()
    assert warnings(day) == ()


def test_the_length_and_the_cut_are_judged_by_those_checked_in():
    day = arrived(9, 2, swiss_rounds=3, cut_size=4)
    day.pair()
    rounds, cut = warnings(day)
    assert "2 players have all met after 1" in rounds
    assert "only 2 players can enter it" in cut


def test_nobody_checks_in_twice_or_after_dropping():
    day = arrived(2, 1)
    with refused("already_checked_in", "P1"):
        day.post(PlayerCheckedIn("p1"))
    day.post(PlayerDropped("p2"))
    with refused("not_active", "P2 is dropped"):
        day.post(PlayerCheckedIn("p2"))


def test_a_check_in_is_voided_until_round_one_is_paired():
    day = arrived(3, 3)
    day.post(void(day.check_ins[2]))
    assert set(day.pair().players) == {"p1", "p2"}
    with refused("paired_since", "P1's check-in stands"):
        day.post(void(day.check_ins[0]))


def test_the_setting_is_fixed_once_round_one_is_paired():
    day = Day(2)
    [seq, *_] = day.post(setting(check_in=True), PlayerCheckedIn("p1"), PlayerCheckedIn("p2"))
    day.pair()
    for change in (setting(check_in=False), void(seq)):
        with refused("check_in_fixed"):
            day.post(change)


def test_a_round_does_not_come_back_with_somebody_who_is_not_checked_in():
    day = Day(2)
    day.pair()
    day.post(because(RoundCancelled(1)), setting(check_in=True), PlayerCheckedIn("p1"))
    with refused("not_checked_in", "P2"):
        day.post(because(RoundRestored(1)))
    day.post(PlayerCheckedIn("p2"), because(RoundRestored(1)))
    assert len(day.tournament.rounds) == 1


def test_nobody_is_seated_by_hand_before_checking_in():
    day = arrived(4, 3)
    with refused("not_checked_in", "P4"):
        day.pair("p1 p2", "p3 p4")
    with refused("not_checked_in", "P4"):
        day.pair(byes="p4")
    day.pair("p1 p2", byes="p3")
    for seating in (LateArrivalSeated(player="p4"), PlayersSwapped(players=("p1", "p4"))):
        with refused("not_checked_in", "P4"):
            day.post(seating)


def test_a_latecomer_who_checks_in_is_a_late_arrival():
    day = arrived(4, 3)
    day.pair("p1 p2", byes="p3")
    day.post(PlayerCheckedIn("p4"), LateArrivalSeated(player="p4"))
    day.beats("p4")
    assert day.rows()["p4"].wins == 1


def test_somebody_who_never_came_is_in_no_cut_and_no_final_row():
    day = arrived(4, 2, swiss_rounds=1, cut_size=4)
    day.post(because(PenaltyIssued("p3", Offence.TAMPERING)))
    day.play("p1 p2")
    assert set(day.pair().slots) == {"p1", "p2", None}
    day.post(TournamentFinalized())
    assert [row.player for row in day.tournament.final_rows] == ["p1", "p2"]


def test_signing_up_stops_at_the_limit_and_the_desk_does_not():
    day = Day(2, max_players=2)
    with refused("tournament_full", "Test Open is full"):
        day.tournament.require_room_to_sign_up()
    day.post(because(PlayerRemoved("p2")))
    day.tournament.require_room_to_sign_up()
    day.post(PlayerRegistered("p3", "P3"), PlayerRegistered("p4", "P4"))
    assert len(day.rows()) == 3


@pytest.mark.parametrize("closing", [Day.pair, lambda day: day.post(TournamentFinalized())])
def test_signing_up_closes_with_round_one_or_the_end(closing):
    day = Day(2)
    closing(day)
    with refused("sign_up_closed"):
        day.tournament.require_room_to_sign_up()


def test_an_entry_with_no_new_setting_is_stored_as_the_first_release_stored_it():
    day = Day(1)
    day.post(setting(private=True))
    created, registered, changed = (json.loads(entry.body) for entry in day.stored_entries)
    released = ["ranking", "half_pv", "swiss_rounds", "cut_size", "seed", "private", "starts_at", "lists_due"]
    assert list(created["payload"]["settings"]) == list(changed["payload"]["settings"]) == released
    assert registered["payload"] == {"player": "p1", "name": "P1"}
    assert created["version"] == registered["version"] == changed["version"] == 1


@pytest.mark.parametrize("new", [{"check_in": True}, {"clubs_apart": 0}, {"fresh_tables": True}, {"max_players": 8}])
def test_an_entry_with_a_new_setting_takes_a_new_version(new):
    day = Day(0, **new)
    day.post(setting(**new))
    assert [json.loads(entry.body)["version"] for entry in day.stored_entries] == [3, 2]
