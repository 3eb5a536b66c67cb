"""What this game's forms and buttons are loaded by."""

from service.games.odyssey.rules.ruleset import ODYSSEY
from service.http.event_schemas import one_of

MATCH_EVENTS = one_of(*ODYSSEY.match_events)
TOURNAMENT_EVENTS = one_of(*ODYSSEY.tournament_events)
