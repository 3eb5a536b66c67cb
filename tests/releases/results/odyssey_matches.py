"""Odyssey matches: every scenario, ending, tie-breaker and correction, with each threshold seen from both sides."""

from tests.releases.results.duel import (
    END,
    IMPS,
    TIME,
    Duel,
    claims,
    crippled,
    destroyed,
    flags,
    hill,
    marked,
    point,
    zones,
)
from tests.releases.results.recording import WHY
from tests.support.client import event, hit, slip, void


def scenarios(api):
    log = Duel(api, "scenarios")
    demolition = event("bunker_demolished", player="ada", bunker=3, unit="sappers")
    hits = [hit(14), hit(1), hit(9), hit(9, bunker=2), hit(1, bunker=2), hit(10, bunker=2), hit(4, bunker=3)]
    log.play("bunkers", *hits, hit(1, bunker=3), hit(14, bunker=3), END, demolition, END, ada="marten sappers")
    log.play("capture_the_flag", *flags("ada", 1, 2), END, *flags("ada", 1), *flags("bo", 2), END)
    log.then(*flags("ada", 1, 2), END)
    contested = event("objective_contested", marker=2)
    log.play("domination", *claims("ada", 1, 2, 3, 4), contested, END, *claims("bo", 1, 2), TIME, bo="marten dray")
    log.play("domination", *claims("bo", 1, 2, 3, 4, 5), END)
    log.play(
        "king_of_the_hill",
        *(hill(ada="marten", bo="wren limpets sappers imp0 imp1"), END, END, hill(ada="marten", bo="wren mite"), END),
        *(hill(ada="marten"), hill(ada="wren", bo="marten"), *crippled("bo", "marten"), END),
        *(hill(ada="wren", bo="marten"), *destroyed("bo", "marten"), TIME),
        bo="marten wren mite limpets sappers imp0 imp1",
    )
    log.play(  # 64.5, 65, 129.5, 130, 194, 194.5 and 195 PV, and then the rest
        "stand_up_fight",
        *(*crippled("bo", "bastion mite"), *destroyed("bo", "bastion mite marten"), *crippled("bo", "gnat")),
        *(*destroyed("bo", "gnat"), END, *destroyed("bo", "wren"), END),
        bo="bastion marten mite gnat wren battery",
    )
    log.play(
        "overrun",
        zones("ada marten bo battle", "bo marten bo battle", "ada wren ada home"),
        zones("ada marten ada home", "ada wren ada battle", "ada dray bo home"),
        zones("ada marten ada home", "ada wren ada battle", "ada dray bo battle"),
        zones("ada marten bo battle", "bo wren bo battle", "bo mite bo battle", "bo marten ada battle"),
        *(*crippled("ada", "marten"), *destroyed("bo", "marten"), END),
        *(zones("ada marten bo battle", "ada wren ada battle", "ada dray bo home", "bo mite bo home"), END),
        ada="marten wren dray",
        bo="marten wren mite",
    )
    markers = [event("marker_retrieved", player="ada", commander=unit) for unit in ("marten", "wren")]
    fall = [*crippled("bo", "marten"), *destroyed("bo", "dray marten"), markers[0], *destroyed("bo", "wren")]
    log.play("head_hunter", *fall, END, markers[1], END, bo="marten wren dray mite")
    log.play("point_capture", point("ada", "left"), point("bo", "center"), point("ada", "right"), TIME, bo="dray")
    log.play("hold_the_line", *(point("bo", which) for which in ("center", "left", "right")), END)
    yield log


def endings(api):
    """Each tie-breaker is won by the player who would lose on the next."""
    log = Duel(api, "endings")
    log.play("domination", *claims("bo", 1, 2, 3), *destroyed("bo", "marten wren"), END)
    log.play("domination", *claims("ada", 1, 2, 3, 4), *destroyed("bo", "marten wren"), END)
    log.play(
        "domination", *claims("bo", 1), *destroyed("bo", "wren"), *destroyed("ada", "wren"), END, ada="wren", bo="wren"
    )
    log.play("bunkers", hit(15, "bo"), *destroyed("bo", "wren"), END, TIME)
    log.play("bunkers", hit(20, "bo"), hit(19), hit(9, bunker=2), TIME)
    log.play("bunkers", hit(2, "bo"), hit(1), *destroyed("bo", "wren"), TIME)
    log.play("bunkers", *destroyed("bo", "wren"), TIME, bo="bastion wren")
    log.play("bunkers", *destroyed("ada", "wren"), TIME, bo="marten")
    log.play("domination", *destroyed("ada", "mite"), *crippled("bo", "marten"), TIME, ada="marten mite")
    log.play("stand_up_fight", *destroyed("ada", "mite"), *crippled("bo", "marten"), TIME, ada="bastion mite")
    log.play("domination", TIME)
    log.then(event("roll_off_won", player="bo"))
    log.submit("bo", ["marten", "wren", "battery"])
    log.play("domination", TIME, ada="marten wren", bo="marten wren battery")
    log.play("domination", TIME)
    log.play("domination", *claims("bo", 1), event("match_forfeited", player="bo", cause="left_table"))
    log.play("domination", event("match_forfeited", player="ada", cause="no_show"))
    yield log


def units(api):
    log = Duel(api, "units")
    log.play(
        "domination",
        *(marked("marten", armor=1, structure=3), marked("marten", armor=0), marked("marten", structure=0)),
        *(marked("bastion", armor=0, structure=5), marked("bastion", structure=4)),
        *(marked("dray", medium="0*", long="0"), marked("dray", medium="0")),
        *(marked("wren", armor=1), marked("wren", immobilized=True), marked("limpets", armor=0)),
        *(marked("marten", "ada", armor=0, structure=4), marked("marten", "ada", medium="0"), TIME),
        bo="bastion marten dray wren limpets",
    )
    log.play("domination", TIME, ada="bastion marten wren dray", bo="bastion marten wren dray mite")  # 250 and 251 PV
    ten = f"{IMPS} mite gnat limpets sappers wren"
    log.play("domination", TIME, ada=ten, bo=f"{ten} dray")
    yield log


def halves(api):
    for half_pv in ("exact", "up", "down"):
        log = Duel(api, f"halves-{half_pv}", half_pv=half_pv)
        losses = [*crippled("bo", "bastion wren marten"), *destroyed("bo", "wren")]
        log.play("stand_up_fight", *losses, TIME, ada="wren", bo="bastion wren marten")
        yield log
    log.keep("standings")
    log.judge("settings_changed", settings={"half_pv": "up"})
    log.play("stand_up_fight", *crippled("bo", "bastion"), TIME, ada="wren", bo="bastion")


def corrections(api):
    log = Duel(api, "corrections")
    first, _, _ = log.play("bunkers", hit(15), hit(5, "bo"), TIME)
    [voiding] = log.then(void(first))
    log.then(void(voiding))

    end, *_ = log.play("domination", END, *claims("bo", 1), TIME)
    inserted = log.then(*(loss | {"before": end, **WHY} for loss in destroyed("bo", "marten wren")))
    log.then(void(inserted[0]))

    first, *_ = log.play("bunkers", hit(5), hit(5), *crippled("bo", "wren"), TIME)
    log.then(void(first), *(each | {"before": first, **WHY} for each in (hit(20), *destroyed("bo", "wren"))))

    log.play("bunkers", hit(15), *crippled("bo", "wren"), TIME)  # Ada has 1 OP and 168.5 MOV, and Bo 0 and 151
    for won, lost in (((1, 169), (0, 150.5)), ((1, 169.5), (0, 151)), ((2, 168.5), (0, 150))):
        [handed_in] = log.then(slip("ada", "bo", won, lost))
        log.keep("disputes")
        log.then(void(handed_in))
    log.then(slip("bo", "ada", (0, 250), (1, 168.5)))
    log.keep("disputes", "standings")
    log.then(slip("ada", "bo", (3, 10), (3, 20), kind="result_ruled", **WHY))
    log.then(slip("ada", "bo", (1, 5), (0, 0), kind="result_ruled", **WHY) | {"winner": None})

    log.play("bunkers", hit(15), slip("bo", "ada"))
    log.play("bunkers", event("match_forfeited", player="bo", cause="no_show"), slip("ada", "bo", (2, 125), (0, 0)))
    yield log


SCENES = (scenarios, endings, units, halves, corrections)
