"""Players' cards, and the poster for the door."""

from collections.abc import Mapping

from reports.cards_view import Card, CardsSheet
from service.domain.tournament import AnyTournament
from service.domain.words import unaccented


def cards_sheet(tournament: AnyTournament, links: Mapping[str, str]) -> CardsSheet:
    """`links` are by player."""
    players = sorted((tournament.players[player] for player in links), key=lambda each: unaccented(each.label))
    return CardsSheet(
        tournament.name,
        "Players' cards",
        "Scan this for your table and your results. Keep it to yourself: whoever scans it speaks for you.",
        tuple(Card(each.label, each.club or "", links[each.id]) for each in players),
    )


def poster_sheet(tournament: AnyTournament, link: str) -> CardsSheet:
    card = Card("Sign up here", "Join the hall's wifi, then scan this with your phone's camera.", link)
    return CardsSheet(tournament.name, "Sign-up", "No app and no account. No phone? Sign up at the desk.", (card,))
