"""The console offers what can work, once, and calls things by their names."""

import json
from html import unescape
from urllib.parse import urlencode

from tests.support.browsing import confirm, press, sees, token
from tests.support.client import M, T, event, hit, slip, void
from tests.web.test_choices import choices, menu
from tests.web.test_guard import Browser


def console(api):
    return Browser(api).open("GET T/console").text


def semi_finals(api):
    api.paired(swiss_rounds=1, cut_size=4).events(M, slip("ada", "bo"))
    api.events(f"{T}/matches/r1-t2", slip("cy", "di"))
    assert "Pair the semi-finals" in console(api)
    return api.post(f"{T}/rounds", {})["matches"]


def play(api, match):
    return api.seq_of(f"{T}/matches/{match['id']}", slip(*match["players"]))


def test_before_round_1_it_knows_whether_anybody_has_registered(api):
    assert "Add the players" in console(api.registered(""))
    api.post(f"{T}/players", {"name": "Ada"})
    assert "Add more players" in console(api)


def test_a_cancelled_round_is_brought_back(device, api):
    api.paired().events(M, slip("ada", "bo"))
    assert "round_restored" not in menu(api, "T/console")
    page = device(at="/t/open/console")
    press(page, "Cancel this round")
    for lost in ("its clock", "Ada wins", "Bring back a cancelled round"):
        sees(page, lost)
    confirm(page, "The wrong button")
    press(page, "Bring back a cancelled round")
    press(page, "Show the effect")
    confirm(page, "It was right")
    assert (api.get(T)["round"], api.get(M)["winner"]) == (1, "ada")
    page.goto("/t/open/matches/r1-t1/audit")
    sees(page, "Round 1 is back.")
    assert "can be voided" not in page.inner_text("main")


def test_the_audit_leads_to_the_log_for_what_can_be_voided_or_restored_there(api):
    penalty = api.paired().seq_of(T, event("penalty_issued", player="ada", offence="tampering", reason="Dice"))
    assert "can be voided in" in Browser(api).open("GET T/matches/r1-t1/audit").text
    api.events(T, void(penalty))
    assert "can be restored in" in Browser(api).open("GET T/matches/r1-t1/audit").text


def test_slips_can_be_entered_without_the_clock(api):
    page = console(api.paired())
    assert (page.count(">Enter slips<"), page.count(">Start the clock<")) == (1, 1)


def test_finalizing_is_offered_once_and_not_while_the_bracket_is_contradicted(api):
    one, other = semi_finals(api)
    assert "Slips of the semi-finals" in Browser(api).open("GET T/slips").text
    seq, _ = play(api, one), play(api, other)
    play(api, api.post(f"{T}/rounds", {})["matches"][0])
    assert menu(api, "T/console").count("tournament_finalized") == 1

    api.events(f"{T}/matches/{one['id']}", void(seq), slip(*reversed(one["players"])))
    assert {"tournament_finalized", "result_ruled"} & {*menu(api, "T/console")} == {"result_ruled"}
    assert "round 2" not in console(api).lower()


def test_the_pairing_page_of_a_final_tournament_leads_to_the_console(api):
    api.registered().events(T, event("tournament_finalized"))
    assert Browser(api).open("GET T/console/pair?number=1&scenario=bunkers").request.path == "/t/open/console"


def test_a_player_whose_forfeit_was_voided_can_be_removed_and_the_two_byes_seated(api):
    api.registered("ada bo cy").post(f"{T}/rounds", {"tables": [["ada", "bo"]], "byes": ["cy"]})
    forfeit = api.seq_of(M, event("match_forfeited", player="bo", cause="no_show"))
    assert choices(api, "T/console/do/player_removed") == ["cy"]
    api.events(M, void(forfeit))
    assert choices(api, "T/console/do/player_removed") == ["ada", "bo", "cy"]
    api.events(T, event("player_removed", player="bo", reason="Never signed up"))
    assert choices(api, "T/console/do/late_arrival_seated") == ["ada", "cy"] * 2


def test_a_void_and_a_restoring_are_each_called_what_they_are(api):
    seq = api.paired().seq_of(M, slip("ada", "bo"))
    for title in ("Void", "Restore", "Void"):
        assert f"<h1>{title} an entry</h1>" in Browser(api).open(f"GET M/do/event_voided?target={seq}").text
        seq = api.seq_of(M, void(seq))


def test_a_rejoining_gives_the_reason_of_the_void_that_it_follows_from(api):
    api.events(M, void(api.paired().seq_of(M, slip("ada", "bo", drops=["bo"]))) | {"with_drops": True})
    log = Browser(api).open("GET T/console/log").text
    assert "The result of round 1, table 1 was corrected: Entered in error" in log
    assert "Ticked on the result of round 1, table 1." in log


def test_what_a_correction_sets_aside_reads_as_it_was_entered(api):
    deployed = api.deployed().head()
    first, second = (each["seq"] for each in api.events(M, hit(2), hit(3))["events"])
    api.events(M, void(first), hit(1, before=second, reason="Misread"))
    told = [step["text"] for step in api.get(f"{M}/replay")["steps"]]
    assert f"“{told[-2]}”" in unescape(Browser(api).open(f"GET M/do/event_voided?target={deployed}").text)
    api.events(M, void(deployed))
    for step in api.get(f"{M}/replay")["set_aside"][1:]:
        assert step["text"].startswith("Turn 1: Ada")


def test_an_insertion_that_decides_nothing_is_not_called_no_change(api):
    query = urlencode({"before": api.deployed().seq_of(M, hit(2)), "with": json.dumps(hit(3))})
    page = Browser(api).open(f"GET M/do/insert?{query}").text
    assert ("for 3" in page, "It has no result yet" in page, "Unchanged" in page) == (True, True, False)


def test_a_judge_is_not_told_to_enter_lists(api):
    judge = Browser(api, token(api.registered(), "judge"))
    assert "enter their list" in Browser(api).open("GET T/console/players").text
    assert "enter their list" not in judge.open("GET T/console/players").text
