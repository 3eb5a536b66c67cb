"""What the sheets say. tests/reports has how they are laid out."""

import json
import re

import pytest

from service.presenters.surnames import surname_first
from tests.support.armies import force_json
from tests.support.client import M, T, event, pdf_text, slip
from tests.support.receipts import forget

FINAL = event("tournament_finalized")


def sheet(api, path):
    return pdf_text(api.fetch(f"{T}/{path}"))


def penalty(player, offence, **more):
    return event("penalty_issued", player=player, offence=offence, reason="Seen by the judge", **more)


def played(api, **settings):
    """Ada leads Cy, Di and Bo."""
    api.paired(**settings).events(M, slip("ada", "bo"))
    api.events(f"{T}/matches/r1-t2", slip("cy", "di", (3, 100), (2, 90)))
    return api


def test_every_sheet_has_the_new_name_the_date_the_venue_and_local_times(any_api):
    api = played(any_api, venue="The Hall", time_zone="Asia/Tokyo", starts_at="2031-03-14T20:00:00Z")
    api.events(T, event("tournament_renamed", name="Spring Open"), FINAL)
    assert api.get("/tournaments")["tournaments"][0]["name"] == api.get(T)["name"] == "Spring Open"
    timed = ["standings", "certificates", "forces", "format", "rounds/1/pairings", "matches/r1-t1/audit"]
    for path in (*timed, "rounds/1/slips", "spare-slips"):
        text = sheet(api, f"{path}.pdf")
        assert [each for each in ("Spring Open", "15 March 2031 · The Hall") if each not in text] == [], path
        assert ("JST" in text, "UTC" in text) == (path in timed, False), path


@pytest.mark.parametrize("zone", ["Mars/Olympus", "europe/london", "../etc/passwd", "localtime", "Europe"])
def test_a_time_zone_must_be_known(api, zone):
    problem = api.post("/tournaments", {"name": "Open", "settings": {"time_zone": zone}}, 422)
    assert [fault["pointer"] for fault in problem["errors"]] == ["/settings/time_zone"]


def test_a_venue_takes_a_version_that_release_0_1_0_refuses(api):
    api.registered(venue="The Hall")
    assert json.loads(api.fetch(f"{T}/export").data.splitlines()[0])["version"] == 3


def test_honours_wait_for_the_final_standings(api):
    played(api).events(T, event("award_given", title="Best painted", player="bo"))
    assert api.get(f"{T}/certificates.pdf", 404)["code"] == "no_certificates"
    assert "Champion" not in sheet(api, "standings.pdf")
    api.events(T, FINAL)
    honours = [("Champion", "Ada"), ("Second place", "Cy"), ("Third place", "Di"), ("Best painted", "Bo")]
    assert re.findall(r"(\w+(?: p\w+)?) awarded to (\w+)", sheet(api, "certificates.pdf")) == honours
    assert all(f"{title} {name}" in sheet(api, "standings.pdf") for title, name in honours)


def test_nobody_is_champion_of_a_tournament_that_was_never_played(api):
    api.registered().events(T, FINAL)
    assert "Champion" not in sheet(api, "standings.pdf")
    api.get(f"{T}/certificates.pdf", 404)


def test_a_forgotten_name_leaves_awards_and_the_venue(api):
    played(api, venue="Zarathe's garage").events(
        T,
        event("player_renamed", player="ada", name="Quillon Zarathe"),
        event("tournament_renamed", name="The Zarathe Cup"),
        event("award_given", title="The Zarathe Shield", player="bo"),
        FINAL,
    )
    forget(api)
    assert "Zarathe" not in api.fetch(f"{T}/export").text + sheet(api, "certificates.pdf") + str(
        api.get("/tournaments")
    )


def test_before_round_1_entrants_are_by_name_and_only_a_judge_sees_a_verdict(api):
    api.registered("zed bo ada").send("PUT", f"{T}/players/bo/force", force_json("bo") | {"faction": "Marsh"}, 200)
    public, judges = sheet(api.using(None), "standings.pdf"), sheet(api, "standings.pdf")
    assert "by name A – Z Ada no list Bo list handed in Zed no list" in public
    assert re.search("Bo (no violation found|list not legal)", judges)
    assert ("Marsh" in public, "MOV" in public) == (False, False)
    api.using(None).get(f"{T}/forces.pdf", 401)


def test_the_cut_line_and_the_bracket_come_with_the_last_swiss_result(api):
    api.paired(swiss_rounds=1, cut_size=2).events(M, slip("ada", "bo"))
    api.events(T, event("player_barred", player="ada", reason="Unpainted", **{"from": "cut"}))
    assert "The cut" not in sheet(api, "standings.pdf")
    api.get(f"{T}/bracket.pdf", 404)
    api.events(f"{T}/matches/r1-t2", slip("cy", "di", (3, 100), (2, 90)))
    order = "Ada barred from the cut.*Cy seed 1.*Di seed 2, steps in for Ada.*The cut: top 2 4 Bo"
    assert re.search(order, sheet(api, "standings.pdf"))
    assert "1 Cy 2 Di" in sheet(api, "bracket.pdf")


def test_a_penalty_loss_and_an_unranked_opponent_are_explained(api):
    assert "penalty P" not in sheet(played(api), "standings.pdf")
    api.events(T, penalty("ada", "tampering"))
    text = "".join(sheet(api, "standings.pdf").split())
    assert all(each in text for each in ("Wv–M", "Plostbyapenalty", "v–againstaplayerwhoisdisqualified"))
    assert len(re.findall(r"Lv\dP", text)) == 1


def test_after_a_penalty_the_audit_and_the_report_lead_with_it(api):
    played(api).events(T, penalty("ada", "game_loss", match="r1-t1"))
    audit, report = sheet(api, "matches/r1-t1/audit.pdf"), sheet(api, "matches/r1-t1/report.pdf")
    assert "Bo wins, by a penalty The penalty stands: Bo wins" in audit
    assert ("Penalty (stands) Slip Winner Bo Ada" in audit, "r1-t1" in audit) == (True, False)
    for expected in ("Ada is given a game loss", "Ada loss, penalised 0 0 Bo modified win 2 125", "at the table 1 50"):
        assert expected in report


@pytest.mark.parametrize(("cause", "deed"), [("no_show", "did not show"), ("left_table", "conceded")])
def test_a_forfeit_says_who_and_how(api, cause, deed):
    api.paired().events(M, event("match_forfeited", player="bo", cause=cause))
    report = sheet(api, "matches/r1-t1/report.pdf")
    assert [each for each in (f"Bo {deed}.", "By forfeit.", f"Bo loss, {deed}") if each not in report] == []
    assert f"Ada wins: Bo {deed}" in sheet(api, "matches/r1-t1/audit.pdf")


def test_a_violation_tells_twins_apart(api):
    mule = {"chassis": "Mule", "type": "CV", "pv": 21}
    units = [mule | {"id": "m1"}, mule | {"id": "m2", "base_pv": 30}, mule | {"id": "m3", "base_pv": 30}]
    api.registered().send("PUT", f"{T}/players/bo/force", {"units": units}, 200)
    text = sheet(api, "players/bo/force.pdf")
    assert re.findall(r"Mule (#\d) is listed", text) == ["#2", "#3"]
    assert "point values for some units" in text


def test_a_dispute_leads_with_what_stands_and_the_report_works_mov_out(api):
    kills = (
        event(kind, owner="bo", unit=unit) for kind, unit in (("unit_destroyed", "pike"), ("unit_crippled", "mule"))
    )
    api.deployed("stand_up_fight").events(M, *kills, event("time_expired"))
    mov = api.get(M)["scores"]["ada"]["mov"]
    api.events(M, slip("bo", "ada"))
    assert api.get(f"{M}/replay")["verdict"].startswith("For now the slip stands: Bo wins")
    working = re.search(
        r"on the board (\S+) .* destroyed (\S+) .* crippled (\S+) .* surviving (\S+) .* 250 less that (\S+)",
        sheet(api, "matches/r1-t1/report.pdf"),
    )
    board, destroyed, crippled, surviving, worked = map(float, working.groups())
    assert (board - destroyed - crippled, 250 - surviving, worked) == (surviving, mov, mov)
    assert destroyed > 0 < crippled


def test_slips_name_the_table_in_words_and_can_be_checked_against_the_log(api):
    for method in ("GET", "POST"):
        client = api.paired() if method == "GET" else api
        text = pdf_text(client.send(method, f"{T}/rounds/1/slips.pdf?table=1"), with_key=True)
        key = api.app.test_client().get("/.well-known/jwks.json").json["keys"][0]["kid"]
        assert f"entry {api.head()} · Head hash {api.get(T)['head']} · Receipt key {key}" in text
        assert ("Round 1, table 1" in text, "r1-t1" in text) == (method == "POST", False)


def test_spare_slips_are_for_one_round_or_for_every_scenario(api):
    one, every = sheet(api.paired(), "spare-slips.pdf?round=1"), sheet(api, "spare-slips.pdf")
    assert (one.count("Round 1 · Bunkers"), "Ada" in one) == (3, False)
    assert every.count("Round ____") == 3 * len(api.get(f"{T}/format")["scenarios"])
    api.get(f"{T}/spare-slips.pdf?round=2", 404)


def test_every_force_prints_at_once_with_twins_told_apart(api):
    twins = {"units": [{"id": unit, "chassis": "Mule", "type": "CV", "pv": 21} for unit in ("m1", "m2")]}
    api.get(f"{T}/forces.pdf", 404)
    api.paired().send("PUT", f"{T}/players/di/force", twins, 200)
    text = sheet(api.using(None), "forces.pdf")
    assert re.findall(r"Force of (\w+)", text) == ["Ada", "Bo", "Di"]
    assert all(each in text for each in ("Mule #1", "Mule #2", "Deployed Crippled Destroyed"))


def test_pairings_can_be_sorted_by_surname(api):
    names = {"ada": "Ada Zorn", "bo": "Bo Ward", "cy": "Cy Éluard", "di": "Di"}
    api.paired(level="competition").events(T, *(event("player_renamed", player=p, name=n) for p, n in names.items()))
    text = sheet(api, "rounds/1/pairings.pdf?sort=surname")
    assert re.search("^Round 1 of 3.*By surname D – Z.* Di against.*Éluard, Cy.*Ward, Bo.*Zorn, Ada", text)


@pytest.mark.parametrize(
    ("label", "turned"),
    [
        ("Bo Ward (2)", "Ward, Bo (2)"),
        ("Sam van Dijk, Jr.", "Dijk, Sam van, Jr."),
        ("Kell, Ada", "Kell, Ada"),
        ("霧島 陽翔", "霧島 陽翔"),
        ("Dave (2)", "Dave (2)"),
    ],
)
def test_a_surname_is_put_first(label, turned):
    assert surname_first(label) == turned
