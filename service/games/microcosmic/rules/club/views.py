"""A club's standings and rosters."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from service.domain.fields import about
from service.domain.ruleset import Head, standings_outline
from service.domain.series.ruleset import shared_ranks, tallies
from service.domain.series.venue import Venue
from service.domain.views import Label, Note, StandingsOutline, TournamentOutline
from service.games.microcosmic.rules.armies import Army, Formation
from service.games.microcosmic.rules.club.books import AccountLine, Results, books_of
from service.games.microcosmic.rules.club.creating import RULESET
from service.games.microcosmic.rules.club.state import Club
from service.games.microcosmic.rules.optional_rules import OptionalRule


@dataclass(frozen=True)
class ClubSettings(Venue):
    campaign: bool
    cvp_to_win: int | None
    games: int | None
    private: bool
    games_each: int | None
    optional_rules: tuple[OptionalRule, ...]


@dataclass(frozen=True, kw_only=True)
class ClubView(TournamentOutline):
    settings: ClubSettings
    suggested_games: Annotated[
        Sequence[Sequence[str]], about("Pairs of players, to even out their games and vary their opponents.")
    ]


@dataclass(frozen=True, kw_only=True)
class ClubRow:
    rank: Annotated[int, about("Players who are level share a rank.")]
    player: str
    name: str
    label: Label
    club: str | None
    wins: int
    draws: int
    losses: int
    games: Annotated[int, about("That have a result.")]
    has_left: bool
    cvp: Annotated[int | None, about("Campaign victory points. Null outside a campaign, as are the two below.")] = None
    army_points: Annotated[int | None, about("Unspent.")] = None
    debt: Annotated[int | None, about("Army points that a correction took back after they were spent.")] = None


@dataclass(frozen=True, kw_only=True)
class ClubStandings(StandingsOutline):
    """A campaign ranks its winner first, and then by CVP. Separate games rank by wins, and then by draws."""

    champions: Annotated[
        tuple[str, ...], about("Who has won the campaign, once that is decided. Finalized sooner: those with most CVP.")
    ]
    rows: tuple[ClubRow, ...]


def club_standings(club: Club, results: Results, head: Head) -> ClubStandings:
    tallied = tallies(club, results)
    champions: tuple[str, ...] = ()
    merits = {player: (tally.wins, tally.draws) for player, tally in tallied.items()}
    figures: dict[str, dict[str, int]] = {
        player: vars(tally) | {"games": sum(vars(tally).values())} for player, tally in tallied.items()
    }
    if club.campaign:
        books = books_of(club, results)
        champions = books.champions
        for player, account in books.accounts.items():
            merits[player] = (player in champions, 0 if player in champions else account.cvp)
            figures[player] |= {"cvp": account.cvp, "army_points": account.army_points, "debt": account.debt}
    rows = (
        ClubRow(
            rank=rank,
            player=player,
            name=member.name,
            label=member.label,
            club=member.club,
            has_left=member.has_left,
            **figures[player],
        )
        for rank, player in shared_ranks(merits)
        for member in [club.players[player]]
    )
    return ClubStandings(**standings_outline(RULESET, club, head), champions=champions, rows=tuple(rows))


@dataclass(frozen=True, kw_only=True)
class RosterFormation(Formation):
    xp: Annotated[int, about("Each is a reroll in every game.")]
    games: int
    misses_next_game: bool


@dataclass(frozen=True, kw_only=True)
class RosterView:
    player: str
    name: str
    label: Label
    army: Army | None
    cvp: int
    army_points: Annotated[int, about("Unspent.")]
    debt: Annotated[int, about("Army points that a correction took back after they were spent. It blocks recruiting.")]
    formations: tuple[RosterFormation, ...]
    history: Annotated[tuple[AccountLine, ...], about("Every gain and expense, in order.")]
    notes: Annotated[tuple[Note, ...], about("Where a correction shows that a formation should not have fought.")]


def roster_view(club: Club, results: Results, player: str) -> RosterView:
    account = books_of(club, results).accounts[player]
    return RosterView(
        player=player,
        name=account.member.name,
        label=account.member.label,
        army=account.member.army,
        cvp=account.cvp,
        army_points=account.army_points,
        debt=account.debt,
        formations=tuple(
            RosterFormation(
                **vars(each.formation), xp=each.xp, games=each.games, misses_next_game=each.misses_next_game
            )
            for each in account.veterans.values()
        ),
        history=tuple(account.lines),
        notes=tuple(account.notes),
    )
