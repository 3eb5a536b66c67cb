"""What might happen in a match of any series."""

from service.domain.candidates import Ask, Candidate, choice_of
from service.domain.series.events import ResultChallenged, WinnerRuled
from service.domain.series.state import Meeting


def naming_the_winner(meeting: Meeting) -> Ask:
    sides = meeting.side_names.items()
    return choice_of("winner", "Winner", [*sides, *[(None, "Nobody: a draw")] * meeting.has_draws])


def ruling(meeting: Meeting) -> Candidate:
    return Candidate("", "Rule on the result", WinnerRuled(meeting.sides[0]), [naming_the_winner(meeting)])


def challenges(meeting: Meeting) -> list[Candidate]:
    return [Candidate(name, "Challenge the result", ResultChallenged(player)) for player, name in meeting.names.items()]
