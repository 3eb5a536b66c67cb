"""The feed of a tournament: its rounds, its clocks and its results."""

from collections.abc import Iterator
from decimal import Decimal
from typing import Literal

from service.domain.views import Source, Status
from service.domain.words import counted, figure, listed
from service.events.entry import Entry
from service.games.odyssey.rules.match.result import MatchResult
from service.games.odyssey.rules.tournament.clock import Clock, Phase, Reading
from service.games.odyssey.rules.tournament.results import Results, standing_result
from service.games.odyssey.rules.tournament.schedule import Round
from service.games.odyssey.rules.tournament.state import Tournament
from service.projections.announcer import Announcer
from service.projections.notices import (
    ClockData,
    ClockNotice,
    MatchData,
    Named,
    NamedSide,
    Notice,
    RoundData,
    RoundNotice,
    StandingResult,
)

_BY = {
    Source.PLAYERS: " as both players report",
    Source.RULING: " by a judge's ruling",
    Source.PENALTY: " by a penalty",
    Source.WALKOVER: " by a walkover",
}


class OdysseyAnnouncer(Announcer[Tournament, MatchResult]):
    def match(self, tournament: Tournament, match: str) -> MatchData:
        table = tournament.fixtures[match]
        sides = tuple(NamedSide(player, name, (Named(player, name),)) for player, name in table.names.items())
        return MatchData(match, table.title, table.round, table.number, table.scenario.id, table.scenario_title, sides)

    def verdict(self, tournament: Tournament, results: Results, match: str) -> StandingResult | None:
        result = standing_result(tournament, results, match)
        if result.source is None and result.status in (Status.PENDING, Status.IN_PROGRESS):
            return None
        scores = {
            player: {"objective_points": Decimal(score.objective_points), "mov": score.mov or Decimal()}
            for player, score in result.scores.items()
            if result.source  # or they are still running
        }
        drawn_by = tournament.fixtures[match].players if result.draw else ()
        return StandingResult(result.status, result.source, result.outcome, result.winner, drawn_by, scores)

    def in_words(self, tournament: Tournament, match: str, verdict: StandingResult) -> str:
        names = tournament.fixtures[match].names
        outcome = f"{names[verdict.winner]} wins" if verdict.winner else "a draw" if verdict.drawn_by else "both lose"
        scores = ", ".join(
            f"{name} {verdict.scores[player]['objective_points']} OP and {figure(verdict.scores[player]['mov'])} MOV"
            for player, name in names.items()
        )
        return f"{outcome}{_BY.get(verdict.source or Source.LOG, '')} ({scores})"

    def changes(self, before: Tournament, after: Tournament, entry: Entry) -> Iterator[Notice]:
        for round_ in before.rounds[len(after.rounds) :]:
            yield self._round(before, round_, entry, "round_cancelled", f"{round_.subject_is} cancelled.")
        for was, round_ in zip(before.rounds, after.rounds, strict=False):
            if (was.matches, was.byes) != (round_.matches, round_.byes):
                text = f"{round_.subject_is} changed. {_moves(after, was, round_)}".strip()
                yield self._round(after, round_, entry, "round_changed", text)
        for round_ in after.rounds[len(before.rounds) :]:
            tables = counted(len(round_.matches), "table")
            text = f"{round_.subject_is} paired: {after.scenario_of(round_).title}, at {tables}."
            yield self._round(after, round_, entry, "round_paired", text)
        yield from _clock_notices(before, after, entry)

    def _round(
        self,
        tournament: Tournament,
        round_: Round,
        entry: Entry,
        kind: Literal["round_paired", "round_changed", "round_cancelled"],
        text: str,
    ) -> RoundNotice:
        matches = tuple(self.match(tournament, pairing.id) for pairing in round_.matches)
        byes = tuple(Named(player, tournament.players[player].label) for player in round_.byes)
        return RoundNotice(
            entry.seq, entry.recorded_at, text, kind, RoundData(round_.number, round_.title, matches, byes)
        )


def _moves(tournament: Tournament, was: Round, round_: Round) -> str:
    """'Table 2: Ada against Di. A bye for Bo.'"""
    old = set(was.matches)
    tables = (tournament.fixtures[pairing.id] for pairing in round_.matches if pairing not in old)
    byes = listed(tournament.players[player].label for player in round_.byes if player not in was.byes)
    return " ".join(
        [*(f"Table {table.number}: {table.billing}." for table in tables), *[f"A bye for {byes}."] * bool(byes)]
    )


def _clock_notices(before: Tournament, after: Tournament, entry: Entry) -> Iterator[ClockNotice]:
    """A round that is brought back may have its clock running already."""
    for round_ in after.rounds:
        clock = after.clocks[round_.number]
        was = before.clocks.get(round_.number) or Clock(clock.rules, clock.paired_at)
        if was == clock:
            continue
        tables = {pairing.id: pairing.table for pairing in round_.matches}
        for match in (None, *tables):
            if _set_for(was, match) != _set_for(clock, match):
                then, now = was.read(entry.recorded_at, match), clock.read(entry.recorded_at, match)
                table = tables[match] if match else None
                whose = f"table {table} in {round_.name}" if match else round_.name
                data = ClockData(
                    round_.number, match, table, now.phase.value, now.paused, now.seconds_left, now.extra_minutes
                )
                text = f"The clock of {whose} {_change(then, now)}{_left(now)}."
                yield ClockNotice(entry.seq, entry.recorded_at, text, "clock_changed", data)


def _set_for(clock: Clock, match: str | None) -> object:
    """All that was done to the round's clock, or to one table's apart from it."""
    switches = [switch for switch in clock.switches if switch.match == match]
    return switches, [grant for grant in clock.extra_time if grant[0] == match] if match else clock.started_at


def _change(then: Reading, now: Reading) -> str:
    if now.extra_minutes > then.extra_minutes:
        return f"gets {counted(now.extra_minutes - then.extra_minutes, 'minute')} more"
    if now.paused != then.paused and now.phase is not Phase.NOT_STARTED:
        return "is paused" if now.paused else "runs again"
    if (then.phase is Phase.NOT_STARTED) != (now.phase is Phase.NOT_STARTED):
        return "starts" if then.phase is Phase.NOT_STARTED else "is reset"
    return "is changed"


def _left(reading: Reading) -> str:
    phase = {Phase.SET_UP: "set-up", Phase.PLAY: "play"}.get(reading.phase)
    return f", with {reading.seconds_left // 60}:{reading.seconds_left % 60:02} of {phase} left" if phase else ""
