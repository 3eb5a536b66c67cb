"""The feed of a series, whose matches are arranged one at a time."""

from collections.abc import Iterator, Mapping

from service.domain.series.ruleset import MeetingResult
from service.domain.series.state import AnySeries
from service.domain.views import Source, Status
from service.domain.words import listed
from service.events.entry import Entry
from service.projections.announcer import Announcer
from service.projections.notices import MatchData, MatchNotice, Named, NamedSide, Notice, StandingResult


class SeriesAnnouncer(Announcer[AnySeries, MeetingResult]):
    def match(self, tournament: AnySeries, match: str) -> MatchData:
        meeting = tournament.fixtures[match]
        sides = tuple(
            NamedSide(
                team.key, meeting.side_name(team.key), tuple(Named(each, meeting.names[each]) for each in team.players)
            )
            for team in meeting.teams
        )
        return MatchData(match, meeting.title, None, None, meeting.scenario_id, meeting.scenario_title, sides)

    def verdict(self, tournament: AnySeries, results: Mapping[str, MeetingResult], match: str) -> StandingResult | None:
        result = results.get(match)
        if result is None or (result.source is None and result.status is not Status.DISPUTED):
            return None
        drawn_by = () if result.winner else result.top
        return StandingResult(result.status, result.source, result.outcome, result.winner, drawn_by, {})

    def in_words(self, tournament: AnySeries, match: str, verdict: StandingResult) -> str:
        name = tournament.fixtures[match].side_name
        words = f"a win for {name(verdict.winner)}" if verdict.winner else f"{listed(map(name, verdict.drawn_by))} draw"
        words += ", by a judge's ruling" * (verdict.source is Source.RULING)
        return words + ", but that is disputed" * (verdict.status is Status.DISPUTED)

    def changes(self, before: AnySeries, after: AnySeries, entry: Entry) -> Iterator[Notice]:
        for match, meeting in after.fixtures.items():
            stood = match in before.fixtures and not before.fixtures[match].withdrawn
            if stood and meeting.withdrawn:
                text = f"{meeting.title}, {meeting.billing}, is cancelled."
                yield MatchNotice(entry.seq, entry.recorded_at, text, "match_cancelled", self.match(after, match))
            elif not stood and not meeting.withdrawn:
                text = f"{meeting.title} is arranged: {meeting.billing}, in {meeting.scenario_title}."
                yield MatchNotice(entry.seq, entry.recorded_at, text, "match_arranged", self.match(after, match))
