"""Tournaments that between them have every event of every ruleset. Everyone and everything in them is invented."""

from tests.games.odyssey.lists.samples import response
from tests.releases.results import battalion, microcosmic_clubs, odyssey_clubs
from tests.support.armies import ADA, BO, force_json
from tests.support.client import T, deployment, event, hit, slip, void
from tests.support.scenes import BATTLES, CAMPAIGN, LOGGED_GAME, arranged, battle, campaign

WHY = {"reason": "Agreed at the judge's table"}
ACTIONS = {
    "bunkers": [hit(16), event("bunker_demolished", player="bo", bunker=2, unit="sappers")],
    "capture_the_flag": [
        event("flag_captured", player="bo", flag=1),
        event("unit_damaged", owner="ada", unit="bastion", armor=0, structure=1),
    ],
    "domination": [event("objective_claimed", player="ada", marker=1), event("objective_contested", marker=2)],
    "king_of_the_hill": [event("hill_measured", units=[{"owner": "bo", "unit": "pike"}]), event("turn_ended")],
    "stand_up_fight": [event("unit_crippled", owner="bo", unit="pike")],
    "overrun": [event("zones_measured", units=[{"owner": "ada", "unit": "bastion", "side": "bo", "zone": "home"}])],
    "head_hunter": [
        event("unit_destroyed", owner="bo", unit="pike"),
        event("marker_retrieved", player="ada", commander="pike"),
    ],
    "point_capture": [event("point_captured", player="bo", point="center")],
}


def odyssey(api):
    api.post("/catalog", response(faction="Night Watch"), 200)
    api.registered("ada bo cy", seed=7, starts_at="2026-03-14T09:00:00Z").post(
        f"{T}/players", {"id": "di", "name": "Zoë 霧島"}
    )
    for player, force in (("ada", "ada"), ("bo", "bo"), ("cy", "ada"), ("di", "ada")):
        api.send("PUT", f"{T}/players/{player}/force", force_json(force), 200)
    for number, (scenario, actions) in enumerate(ACTIONS.items(), 1):
        api.post(f"{T}/rounds", {"scenario": scenario, "tables": [["ada", "bo"], ["cy", "di"]]})
        deployments = [deployment("ada", ADA), deployment("bo", BO)]
        for each in deployments if scenario == "head_hunter" else ():
            each["commanders"] = each["units"][:2]
        api.events(
            f"{T}/matches/r{number}-t1",
            *deployments,
            *actions,
            event("time_expired", occurred_at="2026-03-14T11:00:00Z"),
        )
        if number > 2:
            api.events(f"{T}/matches/r{number}-t2", slip(*["cy", "di"][:: (-1) ** number], won=(3, 137.5)))
        elif number == 1:
            api.events(f"{T}/matches/r1-t2", event("match_forfeited", player="di", cause="no_show"))
        else:
            level = (
                deployment("cy", ADA),
                deployment("di", ADA),
                event("time_expired"),
                event("roll_off_won", player="di"),
            )
            api.events(f"{T}/matches/r2-t2", *level)
    first_hit = next(entry["seq"] for entry in api.get(f"{T}/events")["events"] if entry["type"] == "bunker_hit")
    api.events(f"{T}/matches/r1-t1", void(first_hit), hit(14, before=first_hit, **WHY))
    api.events(f"{T}/matches/r3-t2", slip("cy", "di", kind="result_ruled", **WHY))
    _a_round_that_goes_wrong(api)
    api.events(
        T,
        event("penalty_issued", player="bo", offence="game_loss", match="r2-t1", **WHY),
        event("player_barred", player="cy", **{"from": "podium"}, **WHY),
        event("player_renamed", player="ada", name="Ada Kell"),
        event("settings_changed", settings={"half_pv": "up"}, **WHY),
        *(event("tournament_finalized"), event("tournament_reopened", **WHY), event("tournament_finalized")),
    )


def _a_round_that_goes_wrong(api):
    api.events(T, event("player_dropped", player="di"), event("table_reserved", player="bo", table=3))
    api.post(f"{T}/rounds", {"tables": [["ada", "bo"]], "byes": ["cy"]})
    api.events(
        T,
        event("players_swapped", players=["bo", "cy"]),
        event("player_rejoined", player="di"),
        event("late_arrival_seated", player="di"),
    )
    match = api.get(f"{T}/rounds/9")["matches"][0]["id"]
    clock = [event(f"clock_{deed}") for deed in ("started", "paused", "resumed")]
    api.events(T, *clock, event("extra_time_granted", match=match, minutes=5), event("round_cancelled", round=9, **WHY))


def microcosmic_campaign(api):
    campaign(api).events(f"{CAMPAIGN}/matches/g1", *LOGGED_GAME)
    api.events(
        CAMPAIGN,
        event("formation_recruited", player="bo", formation="crew", name="Crew", cost=2, stands=3, aircraft=True),
        event("formation_amended", player="bo", formation="crew", name="Wrecking Crew", **WHY),
        event("campaign_length_changed", cvp_to_win=5, **WHY),
        *(arranged("g2", "bo", "ada"), event("match_cancelled", match="g2", **WHY)),
        arranged("g3", "bo", "cy", "escalating_engagement", in_place_of="g2"),
    )
    stands = {"bo": {"buggies": 0, "crew": 3}, "cy": {"titans": 2, "drones": 3}}
    api.events(
        f"{CAMPAIGN}/matches/g3", event("game_reported", winner="bo", stands=stands, never_arrived={"cy": ["titans"]})
    )
    api.events(f"{CAMPAIGN}/matches/g1", event("winner_ruled", winner="bo", **WHY))


def microcosmic_games(api):
    club, ours = "/tournaments/club", {"owner": "ada", "formation": "spears"}
    api.post("/tournaments", {"id": "club", "name": "Club", "ruleset": "microcosmic", "settings": {"campaign": False}})
    for player in ("ada", "bo", "cy"):
        api.post(f"{club}/players", {"id": player, "name": player.title()})
    lone, team = [{"players": [player]} for player in ("ada", "bo", "cy")], {"id": "allies", "players": ["bo", "cy"]}
    games = {
        "breakthrough": (
            {"sides": [lone[0], team], "attacker": "ada", "shares": {"bo": 12, "cy": 8}},
            [event("formation_exited", **ours), *[event("round_ended")] * 4],
        ),
        "snatch_and_grab": (
            {"sides": lone},
            [
                event("formation_routed", by="cy", **ours),
                event("formation_rallied", **ours),
                event("marker_picked_up", marker=2, **ours),
            ],
        ),
        "escalating_engagement": (
            {"sides": lone[:2]},
            [event("formation_arrived", **ours), event("game_conceded", side="ada")],
        ),
        "total_war": ({"sides": lone[1:]}, [event("round_ended", markers={"bo": 5})] * 2),
        "core": ({"sides": lone}, [event("result_declared", winner=None, drawn_by=["ada", "cy"])]),
    }
    for mission, (terms, actions) in games.items():
        api.events(club, event("game_arranged", match=mission, mission=mission, points=20, **terms))
        army = {
            "formations": [{"id": "spears", "name": "Spears", "cost": 8, "stands": 6}],
            "reserves": ["spears"] * (mission == "escalating_engagement"),
        }
        armies = (event("army_fielded", player=player, **army) for side in terms["sides"] for player in side["players"])
        api.events(f"{club}/matches/{mission}", *armies, *actions)
    api.events(club, event("privacy_changed", private=True))


def battalion_battles(api):
    battle(api).events(f"{BATTLES}/matches/b1", event("company_broke", company="flint", commander_passed=False))
    sides = {"north": ["ada", "di", "cy"], "south": ["bo", "eve", "fin"]}
    teams = [{"id": side, "players": players, "commander": players[0]} for side, players in sides.items()]
    api.events(BATTLES, event("battle_arranged", match="b2", sides=teams))
    musters = [
        event(
            "company_mustered",
            company=f"{side}{n}",
            player=players[n % 3],
            arm="tank",
            points=1500,
            platoons=["a", "b"],
            table=table,
            air_support=n,
        )
        | ({"reserves": ["b"]} if (side, n) == ("south", 0) else {})
        for side, players in sides.items()
        for n, table in enumerate(["main", "main", "left", "right", None])
    ]
    api.events(
        f"{BATTLES}/matches/b2",
        *(*musters, event("battle_muster_closed"), event("battle_roll_off_won", side="south")),
        event("battle_orders_given", side="north", orders=[{"company": "north4", "table": "main"}]),
        *(event("battle_orders_given", side="south"), event("battle_turn_started")),
        event("company_dice_rolled", company="north4", dice=[6], platoons=["a"]),
        *(event("platoon_broke_out", company="north2", platoon="a"), event("battle_turn_handed_over")),
        *(event("platoon_left_reserve", company="south0", platoon="b"), event("battle_turn_started", right=2)),
        event("platoon_entry_checked", company="north2", platoon="a", passed=True, host="north0"),
        *(event("battle_turn_handed_over"), event("company_committed", company="south4", table="left")),
        event("battle_time_called"),
    )
    api.events(BATTLES, event("tournament_finalized"))


def clubs(api):
    for scene in (*odyssey_clubs.SCENES, *microcosmic_clubs.SCENES, battalion.teams_and_paper):
        list(scene(api))


SCENES = (odyssey, microcosmic_campaign, microcosmic_games, battalion_battles, clubs)
