"""What can be done to a tournament of any game from a form."""

from collections.abc import Sequence

from flask import url_for

from service.domain.event import AnyEvent
from service.domain.players import ClubChanged, PlayerRenamed
from service.domain.titles import AwardGiven
from service.domain.words import listed, spelling
from service.web.event_forms import VOID, Advice, EventForm, QuickForm, TournamentContext, player_input, void_from
from service.web.forms import Input, Values, payload_of

USUAL_AWARDS = ("Best painted", "Most sporting", "Best newcomer", "Wooden spoon")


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


def _award_inputs(context: TournamentContext) -> list[Input]:
    tournament = context.tournament
    titles = dict.fromkeys((*(award.title for award in tournament.awards), *USUAL_AWARDS))
    return [
        Input("title", "Award", options=[(title, title) for title in titles], hint="Choose one, or type your own."),
        player_input(tournament, tournament.players),
    ]


def _given(context: TournamentContext) -> list[Input]:
    names = context.tournament.display_names()
    options = [(award.seq, f"{award.title}: {names[award.player]}") for award in context.tournament.awards]
    return [Input("target", "Award", "select", options)]


COMMON_FORMS: dict[str, EventForm[TournamentContext]] = {
    "player_renamed": QuickForm(
        "Rename a player",
        "The new name shows everywhere, past matches included.",
        "The player is renamed.",
        lambda context: [player_input(context.tournament, context.tournament.players), Input("name", "New name")],
        queries=_repeated_names,
    ),
    "club_changed": QuickForm(
        "Change a player's club",
        "It shows beside their name in the standings.",
        "The club is stored.",
        lambda context: [
            player_input(context.tournament, context.tournament.players),
            Input("club", "Club", hint="Left empty, they have none.", required=False),
        ],
        events=lambda values, _: [{"club": None} | payload_of(ClubChanged, values)],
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
    "tournament_renamed": QuickForm(
        "Rename the tournament",
        "The new name shows everywhere. Addresses, cards and QR codes keep working.",
        "The tournament is renamed.",
        lambda context: [Input("name", "New name", value=context.tournament.name)],
    ),
    "award_given": QuickForm(
        "Give an award",
        "It goes on the final standings, and gets a certificate. It changes no rank.",
        "The award is stored.",
        _award_inputs,
        refusals_at={"already_awarded": "player"},
    ),
    "award_taken_back": EventForm(
        "Take back an award",
        "It leaves the final standings, and stays in the log.",
        "The award is taken back.",
        _given,
        kind=AwardGiven.kind,
        events=lambda values, _: [void_from(values)],
    ),
}
