"""The one thing that the console suggests doing now."""

from typing import NamedTuple

from flask import url_for

from service.domain.roles import Role
from service.domain.views import Source, Status
from service.domain.words import counted
from service.games.odyssey.rules.match.result import Cause
from service.games.odyssey.rules.tournament.cut import awaiting_a_ruling
from service.games.odyssey.rules.tournament.results import Results, holds_up_pairing, tables_and_results
from service.games.odyssey.rules.tournament.schedule import Stage
from service.games.odyssey.rules.tournament.state import Tournament
from service.games.odyssey.state import OdysseyState

DISPUTES = {
    Cause.LOG: "The {} and the log disagree",
    Cause.REPORTS: "The players' reports differ",
    Cause.CONTEST: "A player contests the result",
}


class NextStep(NamedTuple):
    situation: str
    button: str
    url: str
    role: Role = Role.JUDGE
    starts_the_clock: bool = False  # offered beside it, since the clock is optional


def next_step(state: OdysseyState) -> NextStep:
    tournament = state.tournament
    if tournament.final:
        situation = "The tournament is final. Download the log too: it is the whole day in one file."
        return NextStep(situation, "Print the final standings", url_for("Standings.print_standings"))
    return _to_settle(tournament, state.results()) or _between_rounds(tournament)


def _to_settle(tournament: Tournament, results: Results) -> NextStep | None:
    unsettled = [pair for pair in tables_and_results(tournament, results) if pair[1].status is not Status.FINISHED]
    if tournament.plan.stage_of(len(tournament.rounds) + 1):
        unsettled = [pair for pair in unsettled if holds_up_pairing(tournament, *pair)]
    for table, result in unsettled:
        where, audit = table.title.lower(), url_for("audit.timeline", match=table.id)
        if result.causes:
            what = DISPUTES[result.causes[0]].format("slip" if result.source is Source.SLIP else "players' result")
            return NextStep(f"{what} at {where}.", "Settle the dispute", audit)
        if not tournament.is_current(table.id):
            return NextStep(f"Since a correction, {where} has no result.", "Open that match", audit)
    if unsettled:
        round_ = tournament.latest_round
        clock = tournament.clocks[round_.number]
        if len(unsettled) == len(round_.matches) and not clock.started_at:
            situation = f"{round_.subject_is} published. Print the pairings and the slips, and seat the players."
            return NextStep(situation, "Enter slips", url_for("slips.enter"), starts_the_clock=True)
        return NextStep(f"{counted(len(unsettled), 'table')} still out.", "Enter slips", url_for("slips.enter"))
    if found := next(awaiting_a_ruling(tournament, results), None):
        ruling = url_for("form_page.on_match", match=found.matches[0], name="result_ruled")
        return NextStep("Since a correction, the bracket contradicts a result.", "Rule on that match", ruling)
    return None


def _between_rounds(tournament: Tournament) -> NextStep:
    number, active = len(tournament.rounds) + 1, len(tournament.active_players())
    stage = tournament.plan.stage_of(number)
    if number == 1 and active < 2 and tournament.awaited():
        return NextStep("At least two players must check in.", "Check players in", url_for("console.players"))
    if number == 1 and active < 2:
        return NextStep(
            "A tournament needs at least two players.", "Add players", url_for("console.players"), Role.ORGANISER
        )
    if stage is None or active < 2:
        finalize = url_for("form_page.on_tournament", name="tournament_finalized")
        situation = "Every round has been played. Give any awards before you finalize."
        return NextStep(situation, "Finalize the tournament", finalize, Role.ORGANISER)
    present = "checked in" if tournament.settings.check_in else "registered"
    situation = "Every result is in." if tournament.rounds else f"{counted(active, 'player')} {present}."
    button = f"Pair {tournament.unplayed()[0]}" if stage is Stage.CUT else f"Pair round {number}"
    return NextStep(situation, button, url_for("pairing.pair"), Role.ORGANISER)
