"""The pages of a series that has none of its own. Each of its events has a form, made from its schema."""

from functools import partial
from typing import Any

from service.domain.event import AnyEvent
from service.domain.ruleset import AnyRuleset, Kinds
from service.domain.series.ruleset import SERIES_EVENTS
from service.domain.words import spoken
from service.web import series
from service.web.boards import Board, Buttons, Panel, Row
from service.web.event_forms import MatchContext
from service.web.field_inputs import LEFT_OUT, Options
from service.web.forms import NOBODY
from service.web.game_pages import GamePages
from service.web.schema_forms import Guide, form_for
from service.web.series_forms import SERIES_MATCH_FORMS
from service.web.series_scoring import SeriesScoring


def plain_pages(ruleset: AnyRuleset) -> GamePages:
    own = [kind for kind in ruleset.tournament_events if kind not in SERIES_EVENTS]
    logged = [kind for kind in ruleset.match_events if kind.kind not in SERIES_MATCH_FORMS]
    for_the_series = Guide(series.tournament_options, partial(series.with_ids, prefix="m"))
    for_a_match = Guide(_match_options, lambda posted, _: posted)
    event_forms = series.tournament_forms(
        {kind.kind: form_for(kind, _title(kind), for_the_series) for kind in own}, "match"
    )
    return GamePages(
        front=series.front,
        player=series.results,
        own_page=lambda _, state, player: series.own_page(state, player, event_forms),
        console=lambda call, state: series.console(call, state, event_forms, (ruleset.summary, None), own),
        tournament_forms=event_forms,
        match_forms=series.match_forms({kind.kind: form_for(kind, _title(kind), for_a_match) for kind in logged}),
        creation_inputs=(),
        scoring=SeriesScoring(partial(_board, logged)),
    )


def _title(kind: type[AnyEvent]) -> str:
    return spoken(kind.kind).capitalize()


def _board(kinds: Kinds, context: MatchContext[Any, Any], _buttons: Buttons) -> Board:
    offered = kinds if context.state.in_play else ()
    return Board([Panel("Log what happens", [Row(forms=[kind.kind for kind in offered])])])


def _match_options(_kind: type[AnyEvent], context: MatchContext[Any, Any]) -> dict[str, Options]:
    meeting = context.state.fixture
    sides = [(side, meeting.side_name(side)) for side in meeting.sides]
    return {
        "player": list(meeting.names.items()),
        "side": sides,
        "drawn_by": sides if len(sides) > 2 else LEFT_OUT,
        "winner": [*sides, *[(NOBODY, "A draw")] * meeting.has_draws],
    }
