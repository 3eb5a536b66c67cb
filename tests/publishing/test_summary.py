import re

from tests.support import scenes
from tests.support.client import M, T, event, slip
from tests.support.sites import Page, site_of


def summary(api, query="", tournament=T):
    response = api.using(None).fetch(f"{tournament}/summary.txt{query}")
    assert response.content_type == "text/plain; charset=utf-8"
    return response.text


def test_it_names_the_event_and_gives_each_place_with_its_figures(api, warledger):
    api.paired().events(T, event("club_changed", player="ada", club="Northgate Lancers"))
    before = api.head()
    api.events(M, slip("ada", "bo"))
    text = summary(api)
    assert text.startswith("Test Open\n")
    for wanted in ("Provisional", "\n1st Ada (Northgate Lancers) – W 1, L 0, OP 4, MOV 150", "OP = objective points"):
        assert wanted in text
    assert "OP 4" not in summary(api, f"?as_of={before}")
    assert warledger("summary").output == text
    assert warledger("summary", "open", "--top", 1).output == summary(api, "?top=1") != text


def test_the_top_keeps_all_who_share_its_last_rank(api):
    scenes.campaign(api).events(f"{scenes.CAMPAIGN}/matches/g1", *scenes.LOGGED_GAME)
    assert summary(api, "?top=2", scenes.CAMPAIGN).count("\n2nd ") == 2
    assert "\n… and 2 more players\n" in summary(api, "?top=1", scenes.CAMPAIGN)
    api.fetch(f"{scenes.CAMPAIGN}/summary.txt?top=0", 422)


def test_places_are_ordinals(api):
    api.registered(" ".join(f"p{number}" for number in range(24))).post(f"{T}/rounds", {})
    for match in api.get(f"{T}/matches")["matches"]:
        api.events(f"{T}/matches/{match['id']}", slip(*match["players"]))
    places = {line.partition(" ")[0] for line in summary(api).splitlines()}
    assert {"1st", "2nd", "3rd", "4th", "11th", "12th", "13th", "21st", "22nd", "23rd"} <= places


def test_a_name_neither_reorders_its_line_nor_calls_a_whole_chat(api):
    api.registered("")
    for name in ("דוד לוי", "@everyone", "Bo\u202e Ward\u2028"):
        api.post(f"{T}/players", {"name": name})
    text = summary(api)
    assert ["\u2068דוד לוי\u2069" in text, "@\u200beveryone" in text, "Bo Ward" in text] == [True] * 3


def test_a_final_summary_and_site_give_the_occasion_and_the_honours(api):
    api.paired(venue="The Old Drill Hall", time_zone="Pacific/Auckland", starts_at="2021-03-14T20:00:00Z")
    api.events(M, slip("ada", "bo"))
    api.events(f"{T}/matches/r1-t2", slip("cy", "di", won=(3, 100)))
    api.events(T, event("award_given", title="Best painted", player="bo"), event("tournament_finalized"))
    wanted = ("15 March 2021", "The Old Drill Hall", "Champion: Ada", "Best painted: Bo")
    assert [each for each in wanted if each not in summary(api)] == []
    front = Page(site_of(api)["index.html"]).text
    assert [each for each in wanted if each.partition(":")[0] not in front] == []


def test_before_round_1_it_names_the_entrants_and_ranks_nobody(api):
    assert summary(api.registered("bo ada"), "?top=1").endswith("\n\nAda (no list)\nBo (no list)\n")


def test_brackets_hold_who_a_player_is_and_what_held_them_back(api):
    api.paired(swiss_rounds=1, cut_size=2).events(M, slip("ada", "bo"))
    api.events(f"{T}/matches/r1-t2", slip("cy", "di", won=(3, 100)))
    api.events(T, event("player_barred", player="ada", reason="Unpainted", **{"from": "cut"}))
    assert re.findall(r"\((.*?)\) –", summary(api)) == ["barred from the cut"]
