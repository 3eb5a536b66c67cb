"""What this game's forms and buttons are loaded by."""

from service.games.microcosmic.rules.ruleset import MICROCOSMIC
from service.http.event_schemas import one_of

MATCH_EVENTS = one_of(*MICROCOSMIC.match_events)
TOURNAMENT_EVENTS = one_of(*MICROCOSMIC.tournament_events)
