"""A campaign and a battle, set up through the API. The players and their armies are invented."""

from itertools import cycle

from tests.support.client import event
from tests.support.shared_database import played_once

CAMPAIGN, BATTLES = "/tournaments/ashfall", "/tournaments/push"
ROSTERS = {
    "ada": ("legion", {"Spears": (6, 8), "Walkers": (5, 3), "Scouts": (4, 4)}),
    "bo": ("marauders", {"Mob": (7, 10), "Buggies": (5, 4), "Kites": (3, 2)}),
    "cy": ("mecha", {"Titans": (9, 2), "Drones": (4, 6)}),
}
LOGGED_GAME = [
    event("weather_rolled", roll=5),
    event("roster_fielded", player="ada", formations=["spears", "scouts"]),
    event("roster_fielded", player="bo", formations=["mob", "buggies", "kites"]),
    event("command_points_rolled", roll=3),
    event("ploy_played", player="bo", ploy="waaaaaar", activation=2),
    event("ploy_played", player="ada", ploy="signal_jammer", activation=2),
    event("formation_destroyed", owner="bo", formation="mob"),
    event("round_ended"),
    event("weather_rolled", roll=1),
    event("command_points_rolled", roll=1),
    event("stands_counted", owner="ada", formation="spears", stands=4),
    event("formation_routed", owner="ada", formation="spears"),
    event("round_ended"),
    event("weather_rolled", roll=2),
    event("command_points_rolled", roll=2),
    event("round_ended"),
]


def arranged(match, one, other, mission="to_the_death", **more):
    return event(
        "game_arranged", match=match, mission=mission, sides=[{"players": [one]}, {"players": [other]}], **more
    )


@played_once
def campaign(api, **settings):
    """Ada and Bo are about to play game `g1`."""
    api.post("/tournaments", {"id": "ashfall", "name": "Ashfall", "ruleset": "microcosmic", "settings": settings})
    for player, (army, formations) in ROSTERS.items():
        api.post(f"{CAMPAIGN}/players", {"id": player, "name": player.title()})
        recruits = (
            event("formation_recruited", player=player, formation=name.lower(), name=name, cost=cost, stands=stands)
            for name, (cost, stands) in formations.items()
        )
        api.events(CAMPAIGN, event("army_chosen", player=player, army=army), *recruits)
    api.events(CAMPAIGN, arranged("g1", "ada", "bo", climate="temperate"))
    return api


@played_once
def battle(api):
    """Battle `b1` is in turn 1, and Red attacks."""
    api.post("/tournaments", {"id": "push", "name": "The Big Push", "ruleset": "battalion-battle"})
    sides = {"red": ["ada", "bo", "cy"], "blue": ["di", "eve", "fin"]}
    for player in (*sides["red"], *sides["blue"]):
        api.post(f"{BATTLES}/players", {"id": player, "name": player.title()})
    teams = [
        {"id": side, "name": side.title(), "players": players, "commander": players[0]}
        for side, players in sides.items()
    ]
    api.events(BATTLES, event("battle_arranged", match="b1", sides=teams))
    companies = {"red": ("tank", "Alder Birch Cedar Damson"), "blue": ("infantry", "Flint Granite Jasper Marl")}
    api.events(
        f"{BATTLES}/matches/b1",
        *(
            event(
                "company_mustered",
                company=name.lower(),
                name=name,
                player=player,
                arm=arm,
                points=1500,
                platoons=["first", "second"],
                table=table,
            )
            for side, (arm, names) in companies.items()
            for name, player, table in zip(names.split(), cycle(sides[side]), ["main", "main", "left", "right"])
        ),
        event("battle_muster_closed"),
        *(event("battle_orders_given", side=side) for side in sides),
        event("battle_turn_started"),
        event("platoon_destroyed", company="jasper", platoon="first"),
    )
    return api
