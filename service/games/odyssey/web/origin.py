"""Where and when a tap was made, and the turns of what is stored."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

from service.games.odyssey.rules.match.endings import TimeExpired, TurnEnded
from service.web import scoring_page
from service.web.scoring_page import Ends, Origin

ENDS: Mapping[str, Ends] = {TurnEnded.kind: "turn", TimeExpired.kind: "play"}

played = partial(scoring_page.played, ends=ENDS)


@dataclass(frozen=True)
class MarkOrigin(Origin):
    moved: str | None  # for a mark on the hill or in a zone, the one unit that it is about
