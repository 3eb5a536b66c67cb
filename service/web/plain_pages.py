"""The pages of a series that has none of its own. Each of its events has a form, made from its schema."""

from functools import partial

from service.domain.event import Payload
from service.domain.ruleset import AnyRuleset, Kinds
from service.domain.series.ruleset import SERIES_EVENTS
from service.domain.series.state import MeetingState
from service.presenters.series import SeriesState
from service.web import series, series_forms
from service.web.boards import Board, Buttons, Panel, Row
from service.web.field_inputs import LEFT_OUT, Options
from service.web.forms import NOBODY, Values, by_name
from service.web.game_pages import GamePages
from service.web.schema_forms import form_for
from service.web.series_forms import SERIES_MATCH_FORMS, MeetingContext, SeriesContext
from service.web.series_scoring import SeriesScoring


def plain_pages(ruleset: AnyRuleset) -> GamePages[SeriesState, MeetingState]:
    own = [kind for kind in ruleset.tournament_events if kind not in SERIES_EVENTS]
    logged = [kind for kind in ruleset.match_events if kind.kind not in SERIES_MATCH_FORMS]
    own_forms = {kind.kind: form_for(kind, _options, _with_ids) for kind in own}
    return GamePages(
        front=series.front,
        player=series.results,
        own_page=series.own_page,
        console=lambda call, state: series.console(call, state, (ruleset.summary, None), own),
        tournament_forms=series_forms.tournament_forms(own_forms, "match"),
        match_forms={kind.kind: form_for(kind, _match_options) for kind in logged} | SERIES_MATCH_FORMS,
        creation_inputs=(),
        scoring=SeriesScoring(partial(_board, logged)),
    )


def _options(context: SeriesContext) -> dict[str, Options]:
    players = by_name(context.tournament.display_names(), context.tournament.players)
    return {"player": players, "sides/players": players, "sides/id": LEFT_OUT, "match": LEFT_OUT}


def _with_ids(posted: Payload, _values: Values, context: SeriesContext) -> Payload:
    return series_forms.with_ids(posted, context, prefix="m")


def _board(kinds: Kinds, context: MeetingContext, _buttons: Buttons) -> Board:
    offered = kinds if context.state.in_play else ()
    return Board([Panel("Log what happens", [Row(forms=[kind.kind for kind in offered])])])


def _match_options(context: MeetingContext) -> dict[str, Options]:
    meeting = context.state.fixture
    sides = list(meeting.side_names.items())
    return {
        "player": list(meeting.names.items()),
        "side": sides,
        "drawn_by": sides if len(sides) > 2 else LEFT_OUT,
        "winner": [*sides, *[(NOBODY, "A draw")] * meeting.has_draws],
    }
