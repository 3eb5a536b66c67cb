"""Odyssey at a club: a house format, the desk, and players on their own phones. Everyone is invented."""

from tests.games.odyssey.formats.house import THURSDAY
from tests.releases.results.duel import END, TIME, Duel, crippled, destroyed
from tests.releases.results.odyssey_days import Day
from tests.releases.results.recording import VENUE, WHY
from tests.support.client import event, hit, slip, void

DRAWN = {"winner": None, "draw": True}


def _scored(player, objective):
    return event("objective_scored", player=player, objective=objective)


def _report(player, winner, loser, *figures):
    return slip(winner, loser, *figures, kind="result_reported", player=player)


def house_format(api):
    log = Duel(api, "house-format", THURSDAY | {"force": {"pv": 340}})
    log.judge("format_changed", format=THURSDAY)  # which judges both lists again
    crates, lost = [_scored("ada", "crate")] * 2, event("objective_lost", objective="yard")
    log.play("salvage", *crates, _scored("bo", "yard"), _scored("ada", "crane"), END, lost, TIME)
    log.play("salvage", _scored("bo", "crate"), *destroyed("ada", "marten wren"), END)

    [ending] = log.play("bunkers", TIME)  # a draw, which the slip disputes
    log.then(slip("ada", "bo", (1, 121), (0, 121)))
    log.then(void(ending))
    log.then(slip("ada", "bo", (1, 5), (1, 0), kind="result_ruled", **WHY) | DRAWN)

    log.play("mystery", *crippled("bo", "wren"), TIME)
    log.then(slip("ada", "bo", (2, 138.5), (2, 121)) | DRAWN)
    log.play("bunkers", event("match_forfeited", player="bo", cause="no_show"))
    log.keep("format")
    yield log


def own_phones(api):
    log = Duel(api, "own-phones")
    log.play("bunkers")
    log.then(_report("ada", "ada", "bo"), by="ada")
    log.then(_report("bo", "bo", "ada"), by="bo")
    log.keep("disputes")
    log.then(_report("bo", "ada", "bo"), by="bo")
    log.then(event("result_contested", player="bo", **WHY), by="bo")
    log.keep("disputes", "standings")
    log.then(event("contest_dismissed", **WHY))

    log.play("bunkers", hit(15))
    [ending] = log.then(TIME, by="ada")  # which is Ada's report
    log.then(_report("bo", "ada", "bo", (1, 151), (0, 151)), by="bo")
    log.then(*(loss | {"before": ending, **WHY} for loss in crippled("bo", "wren")))
    log.then(slip("ada", "bo", (1, 168.5), (0, 151), kind="result_ruled", **WHY))

    _, ending = log.play("bunkers", hit(15), TIME)
    log.then(slip("bo", "ada", (1, 151), (0, 151)))
    log.then(void(ending))
    log.then(hit(15, "bo"), hit(15, "bo", bunker=2), TIME)
    log.keep("disputes")
    log.judge("result_ruled", log.match, winner="bo", scores=slip("bo", "ada")["scores"])

    _, ending = log.play("bunkers", hit(15), TIME)
    log.then(slip("ada", "bo", (2, 151), (0, 151)))
    log.then(void(ending))
    log.then(hit(15, bunker=2), TIME)  # now the log bears the slip out

    log.play("bunkers")
    boxes = slip("bo", "ada", (1, 100), (1, 120))
    for player, bunkers in (("ada", 0), ("bo", 1)):
        boxes["scores"][player]["bunkers_destroyed"] = bunkers
    log.then(boxes)
    yield log


def desk(api):
    log = Day(api, "desk", "ada bo cy di eve absent", check_in=True, clubs_apart=2, max_players=8, **VENUE)
    door = api.using(api.post(f"{log.path}/tokens", {"role": "invitation", "name": "Door"})["token"])
    fin = door.post(f"{log.path}/sign-ups", {"name": "Fin", "club": "Dun Valley"})["player"]["id"]
    log.post(*(event("club_changed", player=player, club="Kestworth") for player in ("ada", "cy", "eve")))
    log.post(*(event("player_checked_in", player=player) for player in ("ada", "bo", "cy", "di", "eve")))
    log.post(event("player_checked_in", player=fin), by=fin)
    log.judge("settings_changed", settings={"fresh_tables": True})
    first = log.pair()
    log.judge("player_removed", player="eve")  # whose opponent gets a bye
    log.keep("rounds/1", "standings")
    for match, players in first.items():
        if "eve" not in players:
            handed_in = log.post(slip(*players, drops=players[1:]), match=match)[0]
            log.post(void(handed_in) | {"with_drops": True}, slip(*players), match=match)
    second = log.pair()
    log.judge("round_cancelled", round=2)
    log.judge("round_restored", round=2)
    for match, players in second.items():
        log.post(slip(*players), match=match)
    log.mend_the_names()
    log.finalize_and_forget("di")
    yield log


SCENES = (house_format, own_phones, desk)
