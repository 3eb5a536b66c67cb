"""What a game gives to have a feed, and the notices that read alike in every game."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Generic

from service.domain.ruleset import R, T
from service.domain.tournament import AnyTournament
from service.domain.views import Status
from service.domain.words import listed, spoken
from service.events.entry import Entry
from service.projections.notices import (
    MatchData,
    Notice,
    Placing,
    ResultData,
    ResultNotice,
    RevisionData,
    RevisionNotice,
    StandingResult,
)

NO_RESULT = StandingResult(Status.PENDING, None, None, None, (), {})


class Announcer(ABC, Generic[T, R]):
    """Anyone who may read the tournament gets what it says, so it gives away no secret and no reason."""

    @abstractmethod
    def match(self, tournament: T, match: str) -> MatchData: ...

    @abstractmethod
    def verdict(self, tournament: T, results: Mapping[str, R], match: str) -> StandingResult | None:
        """None while there is nothing to tell, as when a match is being played. `results` has no other match's."""

    @abstractmethod
    def in_words(self, tournament: T, match: str, verdict: StandingResult) -> str:
        """Of one that has a source, such as 'Ada wins'."""

    @abstractmethod
    def changes(self, before: T, after: T, entry: Entry) -> Iterable[Notice]:
        """What one of the tournament's own entries did, apart from changing results and finalizing."""


AnyAnnouncer = Announcer[Any, Any]


def result_notice(
    announcer: AnyAnnouncer, tournament: AnyTournament, match: str, verdict: StandingResult, entry: Entry
) -> ResultNotice:
    fixture, about = tournament.fixtures[match], announcer.match(tournament, match)
    if fixture.withdrawn:
        words = "withdrawn, so its result no longer counts"
    elif verdict.status in (Status.PENDING, Status.IN_PROGRESS):
        words = "there is no result now"
    elif verdict.source is None:
        words = spoken(verdict.status).replace("roll off", "a roll-off")
    else:
        words = announcer.in_words(tournament, match, verdict)
        words += "" if verdict.status is Status.FINISHED else f". The result is {spoken(verdict.status)}"
    winner = next((side.name for side in about.sides if side.id == verdict.winner), None)
    data = ResultData(**vars(about), **vars(verdict), winner_name=winner, withdrawn=fixture.withdrawn)
    text = f"{fixture.title}, {fixture.billing}: {words}."
    return ResultNotice(entry.seq, entry.recorded_at, text, "result_changed", data)


def revision_notices(before: AnyTournament, after: AnyTournament, entry: Entry) -> Iterator[RevisionNotice]:
    if before.final == after.final:
        return
    standings = tuple(
        Placing(row.rank, row.player, after.players[row.player].label)
        for row in after.final_rows
        if row.player in after.players
    )
    data = RevisionData(len(after.revisions), standings)
    if after.final:
        first = listed(placing.name for placing in standings if placing.rank == 1)
        text = f"The standings of {after.name} are final." + (f" First place: {first}." if first else "")
        yield RevisionNotice(entry.seq, entry.recorded_at, text, "tournament_finalized", data)
    else:
        text = f"{after.name} is reopened, and its standings may change."
        yield RevisionNotice(entry.seq, entry.recorded_at, text, "tournament_reopened", data)
