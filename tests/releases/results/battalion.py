"""Battalion battles: who defends, how flanks end, and every ending. The players and their companies are invented."""

from tests.releases.results.recording import VENUE, WHY, Recording
from tests.support.client import event

SIDES = {"red": ["ada", "bo", "cy"], "blue": ["di", "eve", "fin"]}
ARMS = {"i": "infantry", "m": "mechanised", "t": "tank"}
TABLES = ("main", "main", "left", "right", None, None)
CLOSE, OVER = event("battle_muster_closed"), event("battle_turn_handed_over")
NO_ORDERS = [event("battle_orders_given", side=side) for side in SIDES]


def mustered(red, blue, **changes):
    """A letter for each company's arm. They go to `TABLES` in order, as red0, red1 and so on."""
    return [
        event("company_mustered", company=f"{side}{n}", player=SIDES[side][n % 3], arm=ARMS[arm], table=TABLES[n])
        | {"points": 1500, "platoons": ["a"], **changes.get(f"{side}{n}", {})}
        for side, arms in (("red", red), ("blue", blue))
        for n, arm in enumerate(arms)
    ]


def turn(**objectives):
    return event("battle_turn_started", **objectives)


def platoon(deed, company, which="a", **more):
    return event(f"platoon_{deed}", company=company, platoon=which, **more)


def dice(company, *rolled, platoons=""):
    return event("company_dice_rolled", company=company, dice=rolled, platoons=list(platoons))


def broke(company, commander_passed=True):
    return event("company_broke", company=company, commander_passed=commander_passed)


class Battles(Recording):
    def __init__(self, api, name):
        super().__init__(api, name, "ada bo cy di eve fin", ruleset="battalion-battle")

    def fight(self, match, *stages):
        """Returns the positions of the last stage's entries."""
        teams = [{"id": side, "players": players, "commander": players[0]} for side, players in SIDES.items()]
        seqs = self.post(event("battle_arranged", match=match, sides=teams))
        for number, stage in enumerate(stages):
            if number:
                self.keep(f"matches/{match}")
            seqs = self.post(*stage, match=match)
        return seqs


def battles(api):
    log = Battles(api, "battles")
    two, three = {"platoons": ["a", "b"]}, {"platoons": ["a", "b", "c"]}
    air = {"red0": {"air_support": 2}, "red1": {"air_support": 1}, "red4": three | {"air_support": 2}}
    log.fight(  # Blue has more infantry, though Red has more mechanised
        "objectives",
        [
            *mustered("mmmmmm", "ittt", **air, red2=two, red5={"air_support": 3}, blue0=two | {"reserves": ["b"]}),
            *(CLOSE, NO_ORDERS[0] | {"orders": [{"company": "red4", "table": "main"}]}),
        ],
        [
            *(NO_ORDERS[1], turn(), dice("red4", 4), platoon("destroyed", "blue2"), OVER),
            *(platoon("left_reserve", "blue0", "b"), turn(forward=2, right=1), dice("red4", 5, 4, platoons="a")),
            platoon("entry_checked", "red2", passed=True, host="red0"),
            platoon("entry_checked", "red2", "b", passed=False),
        ],
        [
            *(OVER, turn(rear=2, right=2), event("company_committed", company="red5", table="main")),
            *(dice("red5", 6, platoons="a"), dice("red4", 6, 5, 1, platoons="bc")),
            *(platoon("entry_checked", "red2", "b", passed=True), OVER, dice("blue3", 5, platoons="a")),
            turn(forward=1, rear=1),
        ],
    )
    clear = OVER | {"zones_clear": True}
    log.fight(  # Blue has more mechanised, though Red has fewer tanks
        "held-out",
        [*mustered("immm", "immmmt"), CLOSE, *NO_ORDERS, *[turn(), OVER] * 7, turn(), clear, turn(), clear],
    )
    log.fight(  # Red has fewer tanks
        "withdrawal",
        [
            *(*mustered("iitt", "iittt", red0=two, red1=three), CLOSE, *NO_ORDERS, turn()),
            *(platoon("broke_out", "blue2"), platoon("destroyed", "red1"), platoon("destroyed", "red1", "b")),
            *(broke("red1"), platoon("destroyed", "red0"), broke("red0", commander_passed=False)),
        ],
    )
    log.fight(
        "time",
        [*mustered("iiii", "iiii"), CLOSE],
        [event("battle_roll_off_won", side="red"), *NO_ORDERS, turn(), event("battle_time_called")],
    )
    log.keep("standings", "matches/time")
    log.judge("winner_ruled", "time", winner="blue")
    first, *_ = log.fight("short", [*mustered("iiii", "tttt"), CLOSE])
    log.void(first, "short")
    [short, *_] = mustered("i", "", red0={"points": 1499})
    log.judge("company_mustered", "short", **short, before=first)
    yield log


def teams_and_paper(api):
    log = Battles(api, "teams")
    led = {"platoons": ["a", "b"], "platoon_names": ["First", "Second"], "teams": [{"id": "eyes", "name": "Observer"}]}
    log.fight(
        "teams",
        [
            *(*mustered("tttt", "iiii", red2=led, red3={"kampfgruppe": "a"}), CLOSE, *NO_ORDERS, turn()),
            event("team_destroyed", company="red0", team="command"),
            *(platoon("broke_out", "red2", teams=["eyes"], half="left"), platoon("broke_out", "red2", "b")),
        ],
        [OVER, turn(), *(platoon("entry_checked", "red2", each, passed=True, host="red0") for each in "ab")],
        [event("team_arrived", company="red2", team="second-in-command"), platoon("destroyed", "blue3")],
        [broke("blue3"), event("battle_conceded", side="blue")],
    )
    log.fight("cancelled")
    log.post(event("match_cancelled", match="cancelled", **WHY))
    ends = [{"company": "blue0", "platoon": "a", "end": "routed"}]
    log.fight(
        "paper",
        mustered("t", "i"),
        [event("battle_reported", winner="red", ending="objectives", turn=6, platoons=ends)],
    )
    log.post(event("result_challenged", player="di", **WHY), match="paper", by="di")
    log.keep("matches/paper", "standings")
    log.void(log.judge("winner_ruled", "paper", winner="blue"), "paper")
    log.judge("winner_ruled", "paper", winner="red")
    log.post(event("venue_changed", **VENUE), event("privacy_changed", private=True))
    log.mend_the_names()
    log.finalize_and_forget("eve")
    yield log


SCENES = (battles, teams_and_paper)
