from concurrent.futures import ThreadPoolExecutor

from tests.support.armies import force_json
from tests.support.client import M, T, pdf_text, slip


def test_creating_again_is_a_retry_or_a_conflict(any_api):
    body = {"id": "open", "name": "Spring Open"}
    with ThreadPoolExecutor(4) as pool:
        answers = list(pool.map(lambda _: any_api.send("POST", "/tournaments", body), range(4)))
    assert sorted(answer.status_code for answer in answers) == [200, 200, 200, 201]
    assert len({answer.json["settings"]["seed"] for answer in answers}) == 1
    assert any_api.post("/tournaments", body | {"level": "casual"}, 409)["code"] == "id_taken"


def test_registering_again_is_a_retry_or_a_conflict(api):
    head = api.registered("ada").head()
    api.post(f"{T}/players", {"id": "ada", "name": "Ada"}, 200)
    api.post(f"{T}/players", {"id": "ada", "name": "Another"}, 409)
    assert api.head() == head


def test_two_players_may_have_one_name(api):
    api.registered("")
    assert api.post(f"{T}/players", {"name": "Dave"})["id"] != api.post(f"{T}/players", {"name": "Dave"})["id"]


def test_the_same_force_again_stores_nothing(api):
    head = api.paired().head()
    assert api.send("PUT", f"{T}/players/ada/force", force_json("ada"), 200).json["total_pv"] == 306
    assert api.head() == head


def test_whatever_was_created_can_be_listed_and_read(api):
    public = api.paired().using(None)
    assert [listing["id"] for listing in public.get("/tournaments")["tournaments"]] == ["open"]
    assert public.get(f"{T}/players")["players"][0] == public.get(f"{T}/players/ada")
    assert public.get(f"{T}/players/bo/force")["total_pv"] == 290
    assert public.get(f"{T}/rounds")["rounds"] == [public.get(f"{T}/rounds/1")]
    assert [match["status"] for match in public.get(f"{T}/matches")["matches"]] == ["pending", "pending"]
    assert [ruleset["id"] for ruleset in public.get("/rulesets")["rulesets"]] == [
        "odyssey-350",
        "microcosmic",
        "battalion-battle",
        "cav-errata",
    ]


def test_the_printout_gives_every_figure_and_its_place_in_the_log(api):
    api.registered("ada bo cy").post(f"{T}/rounds", {"tables": [["ada", "bo"]], "byes": ["cy"]})
    api.events(M, slip("bo", "ada", (3, 137.5), (1, 60)))
    text, standings = pdf_text(api.fetch(f"{T}/standings.pdf?paper=letter")), api.get(f"{T}/standings")
    assert text.index("Bo") < text.index("Cy") < text.index("Ada")
    for expected in (
        "3 / 137.5",
        "Bye",
        "modified win",
        "Ranked by wins, then objective points",
        "Provisional",
        standings["head"],
    ):
        assert expected in text


def test_tournaments_come_in_pages(api):
    for name in "abc":
        api.registered("", tournament=name)
    every = [each["id"] for each in api.get("/tournaments")["tournaments"]]
    first, rest = api.get("/tournaments?limit=2"), api.get(f"/tournaments?limit=2&after={every[1]}")
    assert [each["id"] for each in first["tournaments"] + rest["tournaments"]] == every
    assert (first["more"], rest["more"]) == (True, False)
    assert api.get("/tournaments?after=gone", 422)["errors"][0]["pointer"] == "/after"


def test_matches_are_filtered(api):
    api.paired().events(M, slip("ada", "bo"))

    def ids(query):
        return [match["id"] for match in api.get(f"{T}/matches?{query}")["matches"]]

    assert (ids("player=cy"), ids("status=finished&round=1"), ids("round=2")) == (["r1-t2"], ["r1-t1"], [])
    api.get(f"{T}/matches?status=over", 422)
