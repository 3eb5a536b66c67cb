"""The pages of a series that has none of its own. Each of its events has a form, made from its schema."""

from collections.abc import Callable, Mapping
from functools import partial

from service.domain.event import AnyEvent, Payload
from service.domain.roles import Role
from service.domain.ruleset import AnyRuleset, Kinds
from service.domain.series.ruleset import SERIES_EVENTS
from service.domain.series.state import MeetingState
from service.http.event_schemas import one_of
from service.presenters.series import SeriesState
from service.schemas.derived import description_of
from service.web import series, series_forms
from service.web.boards import Board, Buttons, Panel, Row
from service.web.event_forms import C, EventForm
from service.web.field_inputs import LEFT_OUT, Options, inputs_for, label_for, plain
from service.web.forms import NOBODY, Input, Values, by_name
from service.web.game_pages import GamePages
from service.web.series_forms import SERIES_MATCH_FORMS, Complete, MeetingContext, OwnForm, SeriesContext, as_posted
from service.web.series_scoring import SeriesScoring

_ENVELOPE = ("type", "id", "occurred_at", "reason", "before")


def plain_pages(ruleset: AnyRuleset) -> GamePages[SeriesState, MeetingState]:
    own = [kind for kind in ruleset.tournament_events if kind not in SERIES_EVENTS]
    logged = [kind for kind in ruleset.match_events if kind.kind not in SERIES_MATCH_FORMS]
    own_forms = {kind.kind: _form_for(kind, _options, _with_ids) for kind in own}
    return GamePages(
        front=series.front,
        player=series.results,
        own_page=series.own_page,
        console=lambda call, state: series.console(call, state, (ruleset.summary, None), own),
        tournament_forms=series_forms.tournament_forms(own_forms, "match"),
        match_forms={kind.kind: _form_for(kind, _match_options) for kind in logged} | SERIES_MATCH_FORMS,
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


def _form_for(
    kind: type[AnyEvent], options_in: Callable[[C], Mapping[str, Options]], complete: Complete[C] = as_posted
) -> EventForm[C]:
    """`options_in` gives a form's choices, by the name of a field or of a list and its field, as `sides/id`."""
    own = {name: each for name, each in one_of(kind).schemas[kind.kind].fields.items() if name not in _ENVELOPE}

    def inputs(context: C) -> list[Input]:
        options = options_in(context)
        return [
            each for name in own for each in inputs_for(own[name], name, label_for(name), options.get(name), options)
        ]

    explanation = plain(description_of(kind) or "")
    return OwnForm(
        label_for(kind.kind), explanation, inputs=inputs, complete=complete, is_for_players=kind.role is Role.SCORER
    )
