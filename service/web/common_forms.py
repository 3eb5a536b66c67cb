"""What can be done to a tournament of any game from a form."""

from collections.abc import Sequence

from flask import url_for

from service.domain.event import AnyEvent
from service.domain.players import ClubChanged, PlayerRenamed
from service.domain.words import listed, spelling
from service.web.event_forms import VOID, Advice, EventForm, TournamentContext, player_input
from service.web.forms import Input, Values, payload_of
from service.web.title_forms import TITLE_FORMS


def _repeated_names(events: Sequence[AnyEvent], context: TournamentContext) -> list[str]:
    namesakes = [
        other.label
        for event in events
        if isinstance(event, PlayerRenamed)
        for other in context.tournament.players.values()
        if other.id != event.player and spelling(other.name) == spelling(event.name)
    ]
    remedy = "If this is one person entered twice, remove one of them instead."
    return [f"That name is in the list already: {listed(namesakes)}. {remedy}"] if namesakes else []


def _play_on(_values: Values, context: TournamentContext) -> Advice | None:
    unplayed = context.tournament.unplayed()
    console = url_for("console.overview")
    return Advice(f"This ends it early. Not played: {listed(unplayed)}.", "Play on", console) if unplayed else None


COMMON_FORMS: dict[str, EventForm[TournamentContext]] = {
    "player_renamed": EventForm(
        "Rename a player",
        "The new name shows everywhere, past matches included.",
        "The player is renamed.",
        lambda context: [player_input(context.tournament, context.tournament.players), Input("name", "New name")],
        previews=False,
        recurs=True,
        queries=_repeated_names,
    ),
    "club_changed": EventForm(
        "Change a player's club",
        "It shows beside their name in the standings.",
        "The club is stored.",
        lambda context: [
            player_input(context.tournament, context.tournament.players),
            Input("club", "Club", hint="Left empty, they have none.", required=False),
        ],
        previews=False,
        events=lambda values, _: [{"club": None} | payload_of(ClubChanged, values)],
        recurs=True,
    ),
    "player_removed": EventForm(
        "Remove a player",
        "For somebody entered by mistake, who has not played. Void it in the log to bring them back.",
        "The player is removed.",
        lambda context: [player_input(context.tournament, context.removable)],
    ),
    "tournament_finalized": EventForm(
        "Finalize the tournament",
        "The standings are stored as final, and nothing can be entered unless you reopen it.",
        "The standings are stored.",
        advice=_play_on,
    ),
    "tournament_reopened": EventForm(
        "Reopen the tournament",
        "Finalizing again makes the next revision.",
        "The tournament is open again.",
        recurs=True,
    ),
    "event_voided": VOID,
    **TITLE_FORMS,
}
