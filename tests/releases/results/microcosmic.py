"""MicroCosmic: every mission, ploy and climate, and campaigns. The players and their formations are invented."""

from tests.releases.results.recording import WHY, Recording
from tests.support.client import event

END = event("round_ended")
COSTS = {"spears": 5, "walkers": 4, "scouts": 1}
ARMY_PLOYS = {
    "legion": "unto_death_and_beyond",
    "conscripted": "call_for_bombardment",
    "marauders": "waaaaaar",
    "gracile": "misdirection",
    "singularity": "swarming",
    "mecha": "repair_drones",
}
PLOYS = "command_intervention forced_march take_cover retain_the_initiative spotter_drones call_to_arms"


class Club(Recording):
    def __init__(self, api, name, players, **settings):
        super().__init__(api, name, players, ruleset="microcosmic", settings=settings)
        self.games = 0

    def arrange(self, mission, sides, **terms):
        self.games += 1
        self.match = f"g{self.games}"
        teams = [{"id": side.replace("+", "-"), "players": side.split("+")} for side in sides.split()]
        self.post(event("game_arranged", match=self.match, mission=mission, sides=teams, **terms))

    def play(self, mission, *actions, sides="ada bo", points=20, armies=(None,) * 4, costs=COSTS, **terms):
        """Returns the positions of the actions in the log."""
        self.arrange(mission, sides, points=points, **terms)
        formations = [{"id": name, "name": name.title(), "cost": cost, "stands": 4} for name, cost in costs.items()]
        reserves = list(costs) * (mission == "escalating_engagement")
        fielded = [
            event("army_fielded", player=player, army=army, formations=formations, reserves=reserves)
            for player, army in zip(sides.replace("+", " ").split(), armies, strict=False)
        ]
        return self.post(*fielded, *actions, match=self.match)[len(fielded) :]

    def report(self, winner, mission="core", **stands):
        self.arrange(mission, " ".join(stands))
        [seq] = self.post(event("game_reported", winner=winner, stands=stands), match=self.match)
        self.keep("standings", *(f"players/{player}/roster" for player in stands))
        return seq

    def recruit(self, player, **costs):
        for name, cost in costs.items():
            self.post(
                event("formation_recruited", player=player, formation=name, name=name.title(), cost=cost, stands=4)
            )


def that(fate, owner, formation, **more):
    return event(f"formation_{fate}", owner=owner, formation=formation, **more)


def held(**markers):
    return event("round_ended", markers=markers)


def grab(owner, formation, marker):
    return event("marker_picked_up", owner=owner, formation=formation, marker=marker)


def missions(api):
    log = Club(api, "missions", "ada bo cy di", campaign=False)
    arrivals = [that("arrived", "ada", "spears"), that("arrived", "bo", "spears"), END]
    log.play("escalating_engagement", *arrivals, END, held(ada=3, bo=2))
    log.play("escalating_engagement", *arrivals, END, held(ada=2, bo=2), held(ada=1, bo=1))
    four = [that("arrived", "ada", name) for name in "abcd"]
    _, first_end, *_ = log.play("escalating_engagement", four[0], END, *four[1:], END, costs=dict.fromkeys("abcde", 1))
    log.post(that("arrived", "ada", "e", before=first_end + 1, **WHY), match=log.match)  # one too many in round 2
    log.keep(f"matches/{log.match}")
    log.void(first_end, log.match)

    rout = [that("routed", "ada", "spears"), that("routed", "bo", "spears"), that("rallied", "ada", "spears")]
    log.play("to_the_death", *rout, that("destroyed", "ada", "scouts", fled=True), END, END, END)
    three_ways = [that("destroyed", "cy", "walkers", by="ada"), that("destroyed", "ada", "walkers", by="bo")]
    log.play("to_the_death", *three_ways, END, END, END, sides="ada bo cy")

    log.play("breakthrough", that("exited", "ada", "spears"), *[END] * 4, attacker="ada")
    log.play("breakthrough", that("exited", "ada", "spears"), *[END] * 4, attacker="ada", costs=COSTS | {"kites": 1})
    exits = [that("exited", "ada", "spears"), that("exited", "cy", "spears")]
    log.play("breakthrough", *exits, *[END] * 4, sides="ada+cy bo+di", attacker="ada-cy")

    log.play("take_and_hold", that("destroyed", "bo", "spears"), held(ada=1, bo=1), held(bo=2))
    log.play("take_and_hold", that("routed", "ada", "scouts"), *[held(ada=1)] * 4)
    log.play("take_and_hold", held(ada=2), held(cy=3), sides="ada bo cy")
    kill = that("destroyed", "bo", "spears")
    log.play("total_war", held(ada=5), that("routed", "bo", "scouts"), held(ada=4, bo=1), kill, held(bo=1))

    dropped = [
        grab("ada", "spears", 1),
        grab("ada", "spears", 2),
        grab("bo", "scouts", 3),
        that("routed", "ada", "spears"),
    ]
    log.play("snatch_and_grab", *dropped, END, END, END)
    log.play("snatch_and_grab", grab("bo", "spears", 1), kill, END, END, END, grab("ada", "scouts", 1), END)

    log.play("core", event("result_declared", winner=None, drawn_by=["cy", "di"]), sides="bo cy di")
    log.play("core", event("game_conceded", side="bo"))
    log.play("core", event("result_declared", winner="ada"), event("game_reported", winner="bo"))
    log.keep(f"matches/{log.match}", "standings")
    log.judge("winner_ruled", log.match, winner=None)
    log.play("core", event("result_declared", winner="di"), sides="cy di")
    log.post(event("match_cancelled", match=log.match, **WHY))
    for points, formations in ((49, 11), (50, 10), (50, 11)):  # the note on a large battle
        log.play("core", points=points, costs=dict.fromkeys("abcdefghijk"[:formations], 1))
    yield log


def optional_rules(api):
    log = Club(api, "optional-rules", "ada bo cy di", campaign=False)
    roll, armies = event("command_points_rolled", roll=2), list(ARMY_PLOYS)

    def ploy(player, name, activation):
        return event("ploy_played", player=player, ploy=name, activation=activation)

    common = [ploy("ada", name, n) for n, name in enumerate(PLOYS.split(), 1)]
    rout = that("routed", "ada", "scouts")  # for Call To Arms
    log.play("core", roll, rout, *common, ploy("bo", "signal_jammer", 3), END, roll, command_points=True)
    for three in (armies[:3], armies[3:]):
        own = [ploy(player, ARMY_PLOYS[army], 1) for player, army in zip(("ada", "bo", "cy"), three, strict=True)]
        log.play("core", roll, *own, sides="ada bo cy", armies=three, command_points=True)
    log.play("core", sides="ada+bo cy+di", points=24, shares={"ada": 10, "bo": 14}, command_points=True)
    for climate in ("temperate", "frozen", "desert", "vacuum", "chaotic"):
        rolls = (2, 2, 1, 1, 1, 1, 1, 3) if climate == "chaotic" else (6, 3, 3, 3, 3, 3)
        rounds = [each for roll in rolls for each in (event("weather_rolled", roll=roll), END)]
        log.play("core", *rounds[:-1], climate=climate, costs={"spears": 5})
    log.post(event("result_declared", winner=None), match=log.match)  # a draw ranks above no result
    yield log


def campaigns(api):
    log = Club(api, "campaign", "ada bo cy")
    for player in ("ada", "bo", "cy"):
        log.recruit(player, spears=5, walkers=4, scouts=1)
    both = {"spears": 4, "walkers": 4}
    first = log.report("ada", ada={"spears": 3}, bo={"spears": 2, "walkers": 3})  # 4 points fewer
    log.report("ada", ada={"spears": 4}, bo={"spears": 1, "walkers": 0, "scouts": 0})  # 5 points fewer
    log.report(None, bo={"spears": 4}, cy=both)
    log.recruit("bo", kites=11)
    log.judge("winner_ruled", "g1", winner="bo")  # which leaves Bo in debt
    log.keep("standings", "players/bo/roster")
    log.void(first, "g1")
    log.post(event("army_chosen", player="ada", army="legion"))
    log.judge("formation_amended", player="cy", formation="scouts", cost=2)

    log.arrange("escalating_engagement", "ada cy")
    round_ = [event("command_points_rolled", roll=1), END]
    *_, second_end, _ = log.post(
        event("roster_fielded", player="ada", formations=["spears", "walkers"], reserves=["spears"]),
        event("roster_fielded", player="cy", formations=["scouts"], reserves=["scouts"]),
        *(event("stands_counted", owner="ada", formation="walkers", stands=2), *round_, *round_),
        event("game_conceded", side="cy"),
        match=log.match,
    )
    voiding = log.void(second_end, log.match)  # which makes the concession too early
    log.keep(f"matches/{log.match}")
    log.void(voiding, log.match)
    log.keep("players/ada/roster", "players/bo/roster", "players/cy/roster")
    for length in ({"cvp_to_win": 4}, {"cvp_to_win": 3}, {"games": 5}, {"games": 4}, {"games": 2}):
        log.keep("standings")
        log.judge("campaign_length_changed", **length)
    yield log


SCENES = (missions, optional_rules, campaigns)
