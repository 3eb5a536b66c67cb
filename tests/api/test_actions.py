"""A tool that knows no rule can play every game from what it is offered."""

from random import Random

import pytest

from service.games.microcosmic.rules.game.missions.index import MISSIONS
from service.games.odyssey.rules.scenarios.index import BUILT_IN
from tests.games.odyssey.formats.house import THURSDAY
from tests.support import scenes
from tests.support.armies import ADA, BO
from tests.support.browsing import token
from tests.support.client import M, T, deployment, event, force_json, hit, slip

ENDS_IT = {"time_expired", "match_forfeited", "slip_submitted", "result_reported", "result_ruled", "winner_ruled"}
ENDS_IT |= {"game_reported", "game_conceded", "result_declared", "battle_time_called", "event_voided"}
ENDS_IT |= {"battle_conceded", "battle_reported"}


def offered(client, path=M):
    return client.get(f"{path}/actions")["actions"]


def labels(client, path=M):
    return [action["label"] for action in offered(client, path)]


def completed(action):
    assert action["asks"] == [field["name"] for field in action["inputs"]]
    assert action["event"].keys().isdisjoint(action["asks"])
    assert action["example"] == action["event"] | {field["name"]: field["example"] for field in action["inputs"]}
    return action["example"]


def play(api, path, steps):
    """Takes one action of a random kind at each step, having tried one of each kind. Returns the kinds offered."""
    dice, seen = Random(1), set()
    for _ in range(steps):
        actions = offered(api, path)
        dice.shuffle(actions)
        by_kind = {action["event"]["type"]: completed(action) for action in actions}
        for kind in sorted(by_kind.keys() - seen):
            api.events(path, by_kind[kind], dry_run=True, expect=200)
        seen |= by_kind.keys()
        if not (going_on := sorted(by_kind.keys() - ENDS_IT)):
            break
        api.events(path, by_kind[dice.choice(going_on)])
    return seen


@pytest.mark.parametrize("scenario", BUILT_IN)
def test_every_built_in_scenario(api, scenario):
    seen = play(api.paired(scenario), M, 14)
    assert seen >= {kind.kind for kind in BUILT_IN[scenario].actions} - {"marker_retrieved", "bunker_demolished"}
    assert seen >= {"deployment_declared", "unit_destroyed", "unit_damaged", "turn_ended", "slip_submitted"}


def test_a_defined_scenario(api):
    scenario = next(name for name, rules in THURSDAY["scenario"].items() if rules.get("objectives"))
    assert play(api.paired(scenario, rules=THURSDAY), M, 10) >= {"objective_scored", "objective_lost"}
    assert len(api.get(M)["objectives"]) == len(THURSDAY["scenario"][scenario]["objectives"])


@pytest.mark.parametrize("mission", MISSIONS)
def test_every_mission(api, mission):
    terms = {"attacker": "ada"} if MISSIONS[mission].has_attacker else {}
    scenes.campaign(api).events(scenes.CAMPAIGN, event("match_cancelled", match="g1", reason="Another mission"))
    api.events(scenes.CAMPAIGN, scenes.arranged("g2", "ada", "bo", mission, climate="temperate", **terms))
    seen = play(api, f"{scenes.CAMPAIGN}/matches/g2", 25)
    assert seen >= {
        "roster_fielded",
        "weather_rolled",
        "round_ended",
        *(kind.kind for kind in MISSIONS[mission].actions),
    }


def test_a_battle(api):
    seen = play(scenes.battle(api), f"{scenes.BATTLES}/matches/b1", 30)
    assert seen >= {"platoon_destroyed", "platoon_broke_out", "company_broke", "battle_turn_handed_over"}


def test_a_marker_is_offered_once_its_commander_has_fallen(api):
    deployments = (deployment(p, units) | {"commanders": units.split()[:2]} for p, units in (("ada", ADA), ("bo", BO)))
    api.paired("head_hunter").events(M, *deployments, event("unit_destroyed", owner="bo", unit="ironwood"))
    assert [label for label in labels(api) if "retrieves" in label] == ["Ada retrieves a marker: Ironwood"]


def test_what_is_used_up_is_not_offered(api):
    api.deployed("capture_the_flag").events(M, event("flag_captured", player="ada", flag=2))
    assert [label for label in labels(api) if label.startswith("Bo brings")] == [
        "Bo brings home: Flag 1",
        "Bo brings home: Flag 3",
    ]
    assert [each["gone"] for each in api.get(M)["objectives"]] == [False, True, False]


def test_each_caller_is_offered_only_what_is_theirs_to_post(api):
    api.paired()
    ada, cy = (api.using(token(api, "player", player=player)) for player in ("ada", "cy"))
    assert labels(ada) == ["Ada: Deploys", "Ada: Concedes or leaves", "Ada: Does not show", "Ada: Reports the result"]
    others = (cy, api.using(None), api.using(token(api, "reader")), api.using(token(api, "scorer", match="r1-t2")))
    assert [offered(client) for client in others] == [[]] * 4
    assert "Rule on the result" in set(labels(api)) - set(labels(api.using(token(api, "scorer"))))


def test_a_report_can_be_confirmed_as_it_is_offered(api):
    api.paired().events(M, slip("ada", "bo", kind="result_reported", player="ada"))
    bo = api.using(token(api, "player", player="bo"))
    [confirm] = (action for action in offered(bo) if action["label"] == "Bo: Confirms the result")
    assert bo.events(M, confirm["event"])["match"]["source"] == "players"


def test_a_match_says_whose_deployment_is_missing(api):
    assert api.paired().get(M)["awaiting_deployment"] == ["ada", "bo"]
    match = api.events(M, deployment("ada", ADA))["match"]
    assert (match["awaiting_deployment"], match["objectives"]) == (["bo"], [])


def test_a_bunker_shows_its_armour(api):
    assert api.deployed().events(M, hit(7, bunker=2))["match"]["objectives"][1] == {
        "name": "Bo's bunker 2",
        "status": "13 armour",
        "target": {"player": "ada", "bunker": 2},
        "held_by": None,
        "gone": False,
        "armor": 13,
        "scored": None,
    }


def test_nothing_is_offered_once_the_tournament_is_final(api):
    api.paired().events(M, slip("ada", "bo"))
    api.events(f"{T}/matches/r1-t2", slip("cy", "di"))
    api.events(T, event("tournament_finalized"))
    assert offered(api) == []


def test_a_deployment_that_is_not_offered_says_why_to_those_who_could_post_it(api):
    api.registered("bo zo").send("PUT", f"{T}/players/bo/force", force_json("bo"), 200)
    api.post(f"{T}/rounds", {"scenario": "bunkers"})
    [blocked] = api.get(f"{M}/actions")["blocked"]
    assert (blocked["label"], blocked["code"]) == ("Zo: Deploys", "no_force")
    for other in (api.using(None), api.using(token(api, "player", player="bo"))):
        assert other.get(f"{M}/actions")["blocked"] == []


def test_the_offered_slip_copies_a_finished_log(api):
    api.deployed().events(M, hit(20, player="bo"), event("time_expired"))
    [example] = (action["example"] for action in offered(api) if action["label"] == "Hand in the slip")
    match = api.events(M, example)["match"]
    assert (match["status"], match["source"], match["winner"]) == ("finished", "slip", "bo")


def test_a_mission_shows_who_held_its_markers(api):
    scenes.campaign(api).events(scenes.CAMPAIGN, event("match_cancelled", match="g1", reason="Another mission"))
    api.events(scenes.CAMPAIGN, scenes.arranged("g2", "ada", "bo", "total_war", climate="temperate"))
    path, before_the_end = (
        f"{scenes.CAMPAIGN}/matches/g2",
        ("roster_fielded", "weather_rolled", "command_points_rolled"),
    )
    while due := [action["example"] for action in offered(api, path) if action["event"]["type"] in before_the_end]:
        api.events(path, due[0])
    shown = api.events(path, event("round_ended", markers={"ada": 3, "bo": 0}))["match"]["objectives"]
    assert [(each["status"][:6], each["held_by"]) for each in shown] == [("3 of 5", "ada"), ("0 of 5", None)]
