"""Changing the settings. The form carries what it first showed, so only what the organiser changed is sent."""

from dataclasses import replace
from datetime import datetime
from functools import partial

from werkzeug.datastructures import MultiDict

from service.domain.event import Payload
from service.domain.refusals import Refusal
from service.games.odyssey.presenters.standings import metric_words
from service.games.odyssey.rules.tournament.creating import SettingsChanged
from service.games.odyssey.rules.tournament.state import Tournament
from service.games.odyssey.state import OdysseyContext
from service.web import occasion_inputs
from service.web.event_forms import EventForm
from service.web.forms import SHOWN, Input, Values, payload_of

HALVES = [("exact", "Exact (22.5)"), ("up", "Rounded up"), ("down", "Rounded down")]
READERS = [("false", "Anyone who can reach this laptop"), ("true", "Only those with a token")]
WHO_PLAYS = [("false", "Everybody registered"), ("true", "Only those who check in")]
TABLES = [("false", "In order of rank"), ("true", "A fresh table where there is one")]
WHEREABOUTS = ("settings/venue", "settings/time_zone")
RANKING_LABELS = ("Rank by", "then by", "and then by", "and last by")


def _settings(tournament: Tournament) -> list[Input]:
    settings, plan = tournament.settings, tournament.plan

    def optional(name: str, label: str, kind: str, hint: str = "") -> Input:
        value = getattr(settings, name)
        shown = f"{value.astimezone(tournament.occasion.zone):%Y-%m-%dT%H:%M}" if isinstance(value, datetime) else value
        kept = " Left empty, it stays as it is." * (value is not None)
        return Input(f"settings/{name}", label, kind, value=shown, hint=(hint + kept).strip(), required=False)

    length = [
        optional("swiss_rounds", "Swiss rounds", "number", f"Planned: {plan.swiss_rounds or 'any number'}."),
        optional("cut_size", "Size of the cut", "number", f"Planned: {plan.cut_size or 'none'}. 0, or 2, 4, 8, …"),
    ]
    arriving = [
        optional("max_players", "Most players", "number", "For signing up. You can always add more yourself."),
        Input("settings/check_in", "Who plays", "select", WHO_PLAYS, str(settings.check_in).lower()),
    ]
    pairing = [
        optional("clubs_apart", "Rounds with clubmates apart", "number", "Counted from round 1. 0 for none."),
        Input("settings/fresh_tables", "Tables", "select", TABLES, str(settings.fresh_tables).lower()),
    ]
    deadline = "At tournament level. By default, three days before the start."
    return [
        *(() if tournament.cut_rounds else length),
        *(() if tournament.rounds else arriving),
        *pairing,
        *(
            Input("settings/ranking", label, "select", list(metric_words(tournament.format.scoring).items()), metric)
            for label, metric in zip(RANKING_LABELS, settings.ranking, strict=True)
        ),
        occasion_inputs.venue(settings.venue),
        occasion_inputs.time_zone(settings.time_zone),
        optional("starts_at", "Starts at", "datetime-local", "The date on the sheets. By default, that of round 1."),
        optional("lists_due", "Lists are due", "datetime-local", deadline),
        Input("settings/half_pv", "Half of a crippled unit's odd PV", "select", HALVES, settings.half_pv),
        Input("settings/private", "Who may read", "select", READERS, str(settings.private).lower()),
    ]


def _inputs(context: OdysseyContext) -> list[Input]:
    inputs = _settings(context.tournament)
    return [*inputs, *(replace(each, name=SHOWN + each.name, kind="hidden") for each in inputs)]


def _events(values: Values, context: OdysseyContext) -> list[Payload]:
    read = partial(payload_of, SettingsChanged)
    event, pairs = read(values), values.items(multi=True)
    shown = read(MultiDict((name.removeprefix(SHOWN), text) for name, text in pairs if name.startswith(SHOWN)))
    now = read(
        MultiDict((each.name, str(each.value)) for each in _settings(context.tournament) if each.value is not None)
    )
    changed = {
        name: value
        for name, value in event["settings"].items()
        if value not in (shown["settings"].get(name), now["settings"].get(name))
    }
    if not changed:
        raise Refusal("nothing_changed", "Nothing was changed, so there is nothing to store.")
    own_reason = {"reason": "For the sheets"} if _only_moves_it(values) else {}
    return [own_reason | event | {"settings": changed}]


def _only_moves_it(values: Values) -> bool:
    """Whether nothing but the venue or the time zone was touched."""
    settings = (name for name in values if name.startswith("settings/") and name not in WHEREABOUTS)
    return all(values.getlist(name) == values.getlist(SHOWN + name) for name in settings)


SETTINGS = EventForm(
    "Change the settings",
    "They hold for the whole tournament.",
    "The settings are changed.",
    _inputs,
    events=_events,
    has_own_reason=_only_moves_it,
    refusals_at={"rounds_paired": "settings/swiss_rounds"},
)
