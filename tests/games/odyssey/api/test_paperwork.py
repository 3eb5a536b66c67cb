import csv
import io

from service.games.odyssey.demo.tournament import OPEN
from tests.support.client import M, T, event, pdf_text, slip


def table(api, query="", **dialect):
    content = api.fetch(f"{T}/standings.csv{query}").data
    assert content.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"), newline=""), **dialect))


def test_a_previewed_round_is_the_one_published(api):
    head = api.registered("a b c d e").head()
    preview = api.post(f"{T}/rounds?dry_run=true", {}, 200)
    assert api.head() == head
    assert api.post(f"{T}/rounds", {}) == preview == api.get(f"{T}/rounds/1")


def test_a_withdrawn_match_is_gone_but_can_still_be_audited(api):
    seq = api.paired().seq_of(M, slip("ada", "bo"))
    api.events(T, event("round_cancelled", round=1, reason="Wrong scenario"))
    assert api.get(M, 404)["code"] == api.events(M, slip("ada", "bo"), expect=409)["code"] == "match_withdrawn"
    assert api.get(f"{M}?as_of={seq}")["winner"] == "ada"
    assert "withdrawn" in api.get(f"{M}/replay")["verdict"]


def test_the_clock_is_read_by_anyone(api):
    api.paired().events(
        T, event("clock_started"), event("clock_paused"), event("extra_time_granted", match="r1-t2", minutes=5)
    )
    clock = api.using(None).get(f"{T}/rounds/1/clock")
    assert (clock["phase"], clock["paused"], clock["seconds_left"], clock["tables"][0]["table"]) == (
        "set_up",
        True,
        600,
        2,
    )


def test_pairings_list_everyone_by_table_and_by_name(api):
    api.registered("")
    for player, name in enumerate(["Zed", "Émile", "Dave", "Dave", "Łucja"]):
        api.post(f"{T}/players", {"id": f"p{player}", "name": name})
    api.post(f"{T}/rounds", {"scenario": "overrun", "tables": [["p0", "p1"], ["p2", "p3"]], "byes": ["p4"]})
    by_table, by_name = pdf_text(api.fetch(f"{T}/rounds/1/pairings.pdf")).split("By name")
    assert "Set by the organiser" in by_table
    by_name = by_name.replace(" Table Player", "").replace(" against", "")
    assert "D – Z 2 Dave Dave (2) 2 Dave (2) Dave 1 Émile Zed Bye Łucja 1 Zed Émile" in by_name


def test_slips_carry_the_scenarios_scoring_and_tie_breakers(api):
    text = pdf_text(api.paired("bunkers").fetch(f"{T}/rounds/1/slips.pdf?table=2"))
    for expected in (
        "Cy",
        "every 15 damage",
        "Bunkers destroyed",
        "Bunker damage",
        "PV destroyed",
        "Deployed PV",
        "Drop",
    ):
        assert expected in text
    assert "Ada" not in text
    api.get(f"{T}/rounds/1/slips.pdf?table=3", 404)


def test_a_spreadsheet_gets_text_as_text_and_numbers_as_numbers(api):
    api.paired().events(M, slip("ada", "bo", (4, 137.5)))
    names = {"ada": '=HYPERLINK("x"), 霧島', "bo": "+1", "cy": " -2", "di": "@me"}
    api.events(T, *(event("player_renamed", player=player, name=name) for player, name in names.items()))
    rows = table(api)
    assert {row["player"]: row["name"] for row in rows} == {player: f"'{name}" for player, name in names.items()}
    assert (rows[0]["mov"], rows[0]["R1 opponent"], rows[0]["R1 result"]) == ("137.5", "'+1", "win")
    assert table(api, "?dialect=semicolon", delimiter=";")[0]["mov"] == "137,5"


def test_the_demo_is_a_whole_tournament(api):
    OPEN.add_to(api.service)
    demo = "/tournaments/demo"
    standings, log = api.get(f"{demo}/standings"), api.get(f"{demo}/events?limit=5000")["events"]
    assert standings["final"]
    assert any(row["byes"] for row in standings["rows"])
    assert {"player_dropped", "penalty_issued"} < {entry["type"] for entry in log}
    correction = next(entry for entry in log if entry["type"] == "event_voided")
    assert api.get(f"{demo}/disputes?as_of={correction['seq'] - 1}")["disputes"]
    assert standings["rows"][0]["name"] in pdf_text(api.fetch(f"{demo}/bracket.pdf"))
    assert "provisional" not in pdf_text(api.fetch(f"{demo}/standings.pdf")).lower()
