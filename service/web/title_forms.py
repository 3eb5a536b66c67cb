"""Renaming a tournament of any game, and giving its awards."""

from service.domain.titles import AwardGiven
from service.web.event_forms import EventForm, TournamentContext, player_input, void_from
from service.web.forms import Input

USUAL_AWARDS = ("Best painted", "Most sporting", "Best newcomer", "Wooden spoon")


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


TITLE_FORMS: dict[str, EventForm[TournamentContext]] = {
    "tournament_renamed": EventForm(
        "Rename the tournament",
        "The new name shows everywhere. Addresses, cards and QR codes keep working.",
        "The tournament is renamed.",
        lambda context: [Input("name", "New name", value=context.tournament.name)],
        previews=False,
        recurs=True,
    ),
    "award_given": EventForm(
        "Give an award",
        "It goes on the final standings, and gets a certificate. It changes no rank.",
        "The award is stored.",
        _award_inputs,
        previews=False,
        recurs=True,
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
