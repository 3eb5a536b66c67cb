"""MicroCosmic: what players do for themselves, and how a campaign ends. They and their formations are invented."""

from tests.releases.results.microcosmic import END, Club, that
from tests.releases.results.recording import VENUE, WHY
from tests.support.client import event

ROLL = event("command_points_rolled", roll=1)


def _fielded(**armies):
    return [event("roster_fielded", player=player, formations=names.split()) for player, names in armies.items()]


def season(api):
    """It is finalized before everybody has had their games."""
    log = Club(api, "season", "ada bo cy", games_each=2)
    for player in ("ada", "bo", "cy"):
        log.recruit(player, spears=5, walkers=4)
    log.post(event("optional_rules_agreed", rules=["friendly_fire"]), event("venue_changed", **VENUE))
    log.report("ada", ada={"spears": 3}, bo={"spears": 2, "walkers": 3})
    log.post(event("result_challenged", player="bo", **WHY), match=log.match, by="bo")
    log.keep(f"matches/{log.match}", "standings")
    log.judge("winner_ruled", log.match, winner="ada")

    log.arrange("core", "ada cy", mission_roll=[2])
    log.post(
        *(*_fielded(ada="spears walkers", cy="spears"), event("terrain_assigned", side="ada"), ROLL),
        *(event("reroll_used", owner="ada", formation="spears"), that("routed", "cy", "spears")),
        event("ploy_played", player="cy", ploy="call_to_arms", activation=1),
        *(that("destroyed", "cy", "spears"), event("game_conceded", side="cy")),  # wiped out, so before round 3
        event("stands_counted", owner="ada", formation="walkers", stands=2),
        match=log.match,
    )
    log.report("ada", ada={"spears": 4}, bo={"walkers": 4})  # Ada has had her games, so earns no CVP
    log.judge("campaign_length_changed", games_each=5)

    log.arrange("core", "ada bo")
    declared = event("result_declared", winner="ada")
    log.post(*_fielded(ada="spears", bo="spears"), ROLL, END, ROLL, declared, match=log.match)
    log.post(event("game_reported", winner="bo", stands={"ada": {"spears": 4}, "bo": {"spears": 4}}), match=log.match)
    log.keep(f"matches/{log.match}")
    log.judge("winner_ruled", log.match, winner="bo")
    log.void(*log.post(event("campaign_left", player="bo")))
    log.post(event("campaign_left", player="cy"), by="cy")
    log.mend_the_names()
    log.keep("players/ada/roster", "players/bo/roster", "players/cy/roster")
    log.finalize_and_forget("cy")
    yield log


def mega_battle(api):
    log = Club(api, "mega-battle", "ada bo", campaign=False)
    combined = event("formations_combined", owner="ada", formations=["spears", "scouts"], name="The Vanguard")
    lost = that("destroyed", "ada", "spears")
    log.play("to_the_death", combined, lost, END, END, END, points=50, optional_rules=["coherency"])
    log.play("total_war", event("game_reported", winner="ada", scores={"ada": 4, "bo": 10}))
    log.post(event("tournament_finalized"))
    yield log


SCENES = (season, mega_battle)
