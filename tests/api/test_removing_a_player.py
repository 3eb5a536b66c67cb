from tests.support.client import M, T, event, pdf_text, slip

REMOVE_BO = event("player_removed", player="bo", reason="Entered twice")


def test_they_leave_every_answer_but_those_about_the_past(api):
    before = api.paired().head()
    api.events(T, REMOVE_BO)
    assert [player["id"] for player in api.get(f"{T}/players")["players"]] == ["ada", "cy", "di"]
    assert api.get(f"{T}/players/bo", expect=404)["detail"] == "Bo was removed from the tournament."
    for sheet in ("standings.pdf", "rounds/1/pairings.pdf", "rounds/1/slips.pdf"):
        assert "Bo" not in pdf_text(api.fetch(f"{T}/{sheet}")).split()
    assert len(api.get(f"{T}/standings?as_of={before}")["rows"]) == 4
    assert api.get(f"{M}/replay")["steps"][-1]["text"].startswith("Bo is removed.")


def test_the_withdrawn_tables_token_stores_nothing(api):
    tablet = api.using(
        api.paired().post(f"{T}/tokens", {"role": "scorer", "name": "Tablet", "match": "r1-t1"})["token"]
    )
    api.events(T, REMOVE_BO)
    assert tablet.events(M, slip("ada", "bo"), expect=409)["code"] == "match_withdrawn"


def test_it_takes_an_organiser_and_a_reason(api):
    judge = api.using(api.paired().post(f"{T}/tokens", {"role": "judge", "name": "Judge"})["token"])
    judge.events(T, REMOVE_BO, expect=403)
    api.events(T, event("player_removed", player="bo"), expect=422)
