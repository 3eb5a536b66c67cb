"""Which formations of a roster may fight a game."""

from collections.abc import Sequence

from service.domain.refusals import Refusal
from service.domain.roles import Role
from service.domain.words import listed
from service.games.microcosmic.rules.club.books import ClubAdmission, Results, Veteran, books_of
from service.games.microcosmic.rules.club.state import Club
from service.games.microcosmic.rules.game.state import Terms


def call_up(admission: ClubAdmission, game: Terms, player: str, chosen: Sequence[str]) -> list[Veteran]:
    """A judge who gives a reason may record that an unfit formation fought, as a correction can show that one did."""
    club = admission.tournament
    club.require_a_campaign()
    name = game.name_of(player)
    veterans = books_of(club, admission.results(), before=game).accounts[player].veterans
    unknown = [formation for formation in chosen if formation not in veterans]
    if unknown or not veterans:
        raise Refusal(
            "not_on_the_roster",
            f"When {game.title.lower()} began, {name}'s roster had no "
            f"{listed(map(repr, unknown), 'or') or 'formation'}. "
            "Recruit before fielding.",
        )
    resting = [veterans[formation].formation.name for formation in chosen if veterans[formation].misses_next_game]
    if resting and not (admission.actor.role.covers(Role.JUDGE) and admission.reason):
        raise Refusal(
            "misses_this_game",
            f"A destroyed formation misses its owner's next game. Leave out {name}'s {listed(resting)}.",
        )
    if not chosen and any(not veteran.misses_next_game for veteran in veterans.values()):
        raise Refusal("nothing_fielded", f"{name} has formations that are fit to fight. Field at least one.")
    return [veterans[formation] for formation in chosen]


def fit_to_fight(club: Club, results: Results, game: Terms | None, player: str) -> list[Veteran]:
    """For a game, or for their next one."""
    veterans = books_of(club, results, before=game).accounts[player].veterans
    return [veteran for veteran in veterans.values() if not veteran.misses_next_game]
