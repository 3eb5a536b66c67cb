import pytest

from tests.support.client import M, T, event, slip
from tests.web.test_guard import Browser

LONG = {"ada": "Maximiliane Wolfeschlegelsteinhausenbergerdorff", "bo": "محمد عبد الرحمن الخطيب"}
OVERFLOWING = """() => [document.documentElement, ...document.querySelectorAll(".scroll")]
  .map((each) => each.scrollWidth - each.clientWidth).filter((excess) => excess > 0)"""


@pytest.mark.parametrize(("path", "width"), [("matches/r1-t1", 1000), ("matches/r1-t1", 800), ("bracket", 360)])
def test_long_names_push_no_figure_out_of_sight(device, api, path, width):
    api.deployed("stand_up_fight").events(M, event("time_expired"))
    api.events(M, slip("ada", "bo", kind="result_ruled", reason="Recounted"))
    api.events(f"{T}/matches/r1-t2", slip("cy", "di"))
    api.events(T, event("settings_changed", settings={"swiss_rounds": 1, "cut_size": 4}, reason="A short day"))
    api.events(T, *(event("player_renamed", player=player, name=name) for player, name in LONG.items()))
    page = device()
    page.set_viewport_size({"width": width, "height": 800})
    page.goto(f"/t/open/{path}")
    assert LONG["ada"] in page.inner_text("main")
    assert page.evaluate(OVERFLOWING) == []


def test_a_players_page_explains_the_totals_and_once_final_sends_nobody_to_a_judge(api):
    def says():
        page = Browser(api).open("GET T/players/ada").text
        return "Swiss rounds only" in page, "tell a judge" in page

    api.paired(swiss_rounds=1, cut_size=2).events(M, slip("ada", "bo"))
    api.events(f"{T}/matches/r1-t2", slip("cy", "di"))
    assert says() == (False, True)
    [final] = api.post(f"{T}/rounds", {})["matches"]
    api.events(f"{T}/matches/{final['id']}", slip("ada", "cy"))
    api.events(T, event("tournament_finalized"))
    assert says() == (True, False)
