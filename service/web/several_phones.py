"""What becomes of a tap in a series, given what other phones have entered since it was made."""

from collections.abc import Mapping

from service.domain.event import AnyEvent
from service.domain.refusals import Refusal
from service.domain.series.state import MeetingState
from service.events.entry import Entry
from service.projections.fold import fold
from service.projections.stream import Stream
from service.web.scoring_page import Ends, Origin, played, present_turn


class Arrival:
    """Of one tap. `noun` is what the game calls a turn."""

    def __init__(
        self, stream: Stream[MeetingState], event: AnyEvent, origin: Origin, ends: Mapping[str, Ends], noun: str
    ) -> None:
        self._match, self._event, self._origin, self._noun = stream.state, event, origin, noun
        self._played, self._turn = list(played(stream, ends)), present_turn(stream, ends)
        self._ends_a_turn = ends.get(event.kind) == "turn"
        unseen = (entry for _, entry in self._played if entry.seq > origin.seen and origin.is_elsewhere(entry))
        self._twins = [entry for entry in unseen if entry.event == event]

    def require_new(self) -> None:
        if self._ends_a_turn and self._origin.turn < self._turn:
            ending = self._last_of(self._origin.turn)
            if ending and ending.event != self._event:
                raise Refusal(
                    "turn_over",
                    f"{ending.actor.name} ended that {self._noun} first, with other figures. If theirs are wrong, "
                    "ask them to take it back, or call a judge.",
                )
        elif not (self._twins and fold(self._match.fork(), self._twins[-1:])):  # unless the rules refuse a second
            return
        raise Refusal("done_already", "That was entered already, and counts once.")

    def require_in_time(self) -> None:
        noun, made_in = self._noun, self._origin.turn
        if self._match.decision:  # its own rule says whether it can follow the end
            return
        if made_in > self._turn:
            raise Refusal("too_early", f"The {noun} before has not ended. End it, and then send this again.")
        if made_in < self._turn:
            raise Refusal(
                "late", f"Its {noun} was ended on another phone first. To count it in that {noun}, take that back."
            )

    def ask_about_repeats(self) -> None:
        if self._origin.confirmed or self._match.decision:
            return
        if self._twins:
            raise Refusal("maybe_scored", "Another phone has entered the same.")
        # When two players press it some seconds apart, the second phone has moved on already.
        for _, last in self._played[-1:] if self._ends_a_turn else ():
            if last.event.kind == self._event.kind and self._origin.is_elsewhere(last):
                ended = f"Another phone has just ended the {self._noun}, and nothing has been entered since."
                raise Refusal("maybe_same_turn", ended)

    def _last_of(self, turn: int) -> Entry | None:
        return next((entry for its_turn, entry in reversed(self._played) if its_turn == turn), None)
