"""Finalizing and reopening."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import zip_longest

from service.domain.event import Admission, Event, Metadata, Step, unchanged
from service.domain.fields import Id, recorded
from service.domain.refusals import Refusal
from service.domain.tournament import AnyTournament, FinalRow, Revision
from service.domain.views import RankedStandings
from service.domain.words import figure, listed


def final_rows(standings: RankedStandings, figures: Iterable[str]) -> tuple[FinalRow, ...]:
    return tuple(
        FinalRow(
            row.rank, row.player, {name: figure(value) for name in figures if (value := getattr(row, name)) is not None}
        )
        for row in standings.rows
    )


def departures_from_the_final_rows(tournament: AnyTournament, standings: RankedStandings) -> Iterator[str]:
    """So that no upgrade changes a champion unannounced. Only the figures that were stored are compared."""
    stored = tournament.final_rows[0].figures if tournament.final_rows else {}
    figures = [name for name in stored if standings.rows and hasattr(standings.rows[0], name)]
    for then, now in zip_longest(tournament.final_rows, final_rows(standings, figures), fillvalue="nobody"):
        if then != now:
            yield f"Entry {tournament.revisions[-1].seq} finalized {then}, where a replay now has {now}."


@dataclass(frozen=True)
class TournamentFinalized(Event[AnyTournament]):
    """Stores the ranked rows and closes the log to everything but reopening. It may come before the last round, and
    is refused while a result is missing or disputed."""

    kind = "tournament_finalized"
    voidable = False
    upcasters = (unchanged,)

    rows: tuple[FinalRow, ...] = recorded(())
    champions: tuple[Id, ...] = recorded(())

    @property
    def stored_version(self) -> int:
        return 2 if self.champions else 1

    def admit(self, tournament: AnyTournament, admission: Admission) -> "TournamentFinalized":
        admission.ruleset.require_settled(tournament, admission.results())
        return replace(
            self,
            rows=final_rows(admission.standings(), admission.ruleset.figures),
            champions=admission.ruleset.champions_if_ended_now(tournament, admission.results()),
        )

    def apply(self, tournament: AnyTournament, meta: Metadata) -> Step:
        revision = Revision(len(tournament.revisions) + 1, meta.seq, meta.recorded_at)
        tournament.revisions.append(revision)
        tournament.final, tournament.final_rows, tournament.final_champions = True, self.rows, self.champions
        text = f"The standings are final, revision {revision.revision}."
        if self.champions:
            names = listed(tournament.player(each).label for each in self.champions)
            text += f" Nobody has reached the goal, so the lead decides: it is won by {names}."
        if unplayed := tournament.unplayed():
            text += f" That leaves {listed(unplayed)} unplayed."
        return Step("Final standings are stored in the log.", text)


@dataclass(frozen=True)
class TournamentReopened(Event[AnyTournament]):
    """Opens a final tournament to changes. Finalizing again makes the next revision."""

    kind = "tournament_reopened"
    needs_reason = True
    voidable = False
    reopens = True

    def apply(self, tournament: AnyTournament, meta: Metadata) -> Step:
        if not tournament.final:
            raise Refusal("not_final", "The tournament is open already.")
        tournament.final, tournament.final_rows, tournament.final_champions = False, (), ()
        return Step("Earlier revisions stay in the log.", "The tournament is reopened.")
