"""Odyssey tournaments scored by slip: the ranking, byes, drops, penalties and the cut. The players are invented."""

from tests.releases.results.recording import WHY, Recording
from tests.support.client import event, slip


class Day(Recording):
    def __init__(self, api, name, players, level="casual", **settings):
        super().__init__(api, name, players, level=level, settings={"seed": 7, **settings})

    def pair(self, **choice):
        paired = self.api.post(f"{self.path}/rounds", choice)
        self.keep(f"rounds/{paired['number']}")
        return {match["id"]: match["players"] for match in paired["matches"]}

    def round(self, *results, byes=""):
        """A result is a winner, their OP and MOV, and the loser with theirs. Two bare names leave the match open."""
        tables = [[word for word in result.split() if word.isalpha()] for result in results]
        for match, result in zip(self.pair(tables=tables, byes=byes.split()), results, strict=True):
            if len(words := result.split()) > 2:
                won, lost = ((int(words[n]), float(words[n + 1])) for n in (1, 4))
                self.post(slip(words[0], words[3], won, lost), match=match)

    def penalise(self, player, offence, **more):
        [seq] = self.post(event("penalty_issued", player=player, offence=offence, **more, **WHY))
        self.keep("standings")
        return seq


def ranking(api):
    """Each figure puts somebody above a player who leads on the next."""
    log = Day(api, "ranking", "ada bo cy di eve fin gus hal")
    log.round("ada 1 10 bo 0 0", "cy 4 50 di 3 240", "eve 3 200 fin 1 100", "gus 3 199.5 hal 1 100")
    log.keep("standings")
    log.round("ada 1 10 cy 0 0", "di 1 0 bo 0 0", "eve 1 0 fin 0 0", "hal 1 0 gus 0 0")
    for order in (["objective_points"], ["mov", "wins"], ["strength_of_schedule"], ["wins"]):
        log.keep("standings")
        log.judge("settings_changed", settings={"ranking": order})
    yield log


def attendance(api):
    log = Day(api, "attendance", "ada bo cy di eve")
    log.round("ada 4 150 bo 1 50", "cy 2 100 di 2 90", byes="eve")
    log.post(event("player_dropped", player="di"))
    log.round("ada 3 120 bo 0 20", "eve cy")
    log.post(event("match_forfeited", player="cy", cause="no_show"), match="r2-t2")
    log.keep("standings")
    log.round("ada eve", "bo cy")
    log.register("fin gus")
    log.post(
        event("players_swapped", players=["eve", "bo"]), event("late_arrival_seated", player="fin", opponent="gus")
    )
    log.keep("rounds/3", "standings")
    log.judge("round_cancelled", round=3)
    log.post(event("player_rejoined", player="di"))
    for match, players in log.pair().items():
        log.post(slip(*players, drops=players[1:]), match=match)
    log.post(event("tournament_finalized"))
    log.keep("standings")
    log.judge("tournament_reopened")
    log.post(event("player_renamed", player="ada", name="Ada Kell"), event("tournament_finalized"))
    yield log


def penalties(api):
    log = Day(api, "penalties", "ada bo cy di eve")
    log.round("ada 4 200 bo 3 90", "cy 4 150 di 1 140", byes="eve")
    log.round("eve 4 250 ada 0 10", "bo 3 130 cy 1 20", byes="di")
    log.round("eve di", "ada cy", byes="bo")
    for offence in ("invalid_list", "tampering", "misconduct", "slow_play_warning"):
        log.void(log.penalise("eve", offence))
    log.penalise("ada", "game_loss", match="r1-t1", cause="other")
    log.penalise("cy", "game_loss", match="r1-t2")
    log.penalise("ada", "slow_play_warning")
    log.penalise("cy", "slow_play_warning")
    log.penalise("eve", "game_loss", match="r2-t1")
    log.penalise("ada", "game_loss", match="r2-t1")
    log.penalise("bo", "game_loss", match="r1-t1")
    yield log


def cut(api):
    log = Day(api, "cut", "ada bo cy di eve fin gus hal ivy jo", "tournament", swiss_rounds=1, cut_size=8)
    log.round("ada 4 90 jo 0 0", "bo 4 80 ivy 0 10", "cy 4 70 hal 0 20", "di 4 60 gus 0 30", "eve 4 50 fin 0 40")
    log.post(event("player_dropped", player="fin"))
    log.judge("player_barred", player="gus", **{"from": "cut"})
    (upset, (favourite, outsider)), *others = log.pair().items()
    log.post(slip(outsider, favourite), match=upset)
    for match, players in others:
        log.post(slip(*players), match=match)
    log.keep("standings")
    (first, players), (_, (_, leaver)) = log.pair().items()
    log.post(slip(*players), match=first)
    log.post(event("player_dropped", player=leaver))
    log.post(slip(favourite, outsider, kind="result_ruled", **WHY), match=upset)
    log.keep("standings")
    log.post(slip(*players, kind="result_ruled", **WHY), match=first)
    [(final, (higher, lower))] = log.pair().items()
    log.post(slip(lower, higher), match=final)
    log.keep("standings")
    log.judge("player_barred", player=lower, **{"from": "podium"})
    log.post(event("tournament_finalized"))
    yield log


def lengths(api):
    """The number of rounds and the cut, on each side of every step in the size of the field."""
    for size in (8, 9, 18, 19, 32, 33):
        yield Day(api, f"field-of-{size}", " ".join(f"p{n}" for n in range(size)), "tournament")
    yield Day(api, "competition", "ada bo", "competition")


SCENES = (ranking, attendance, penalties, cut, lengths)
