"""A campaign's books. They are never stored: each reading works through the games in the order they were arranged, so
a correction to the first reaches every roster after it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Annotated

from service.domain.event import Admission
from service.domain.fields import about
from service.domain.views import Note, Status
from service.domain.words import counted, listed
from service.games.microcosmic.rules.armies import Formation
from service.games.microcosmic.rules.club.state import Club, Member
from service.games.microcosmic.rules.game.missions.mission import highest_of
from service.games.microcosmic.rules.game.result import NOT_BEGUN, GameResult, Outing, Showing
from service.games.microcosmic.rules.game.state import Terms

STARTING_POINTS = 15
UNDERDOG_GAP = 5
EXPERIENCE = {Showing.OVER_HALF: 1, Showing.DESTROYED: -1}

Results = Mapping[str, GameResult]
ClubAdmission = Admission[Club, GameResult]


@dataclass
class Veteran:
    formation: Formation
    xp: int = 0
    games: int = 0
    misses_next_game: bool = False


@dataclass(frozen=True)
class AccountLine:
    match: Annotated[str | None, about("Null for recruiting.")]
    text: str
    cvp: Annotated[int, about("Gained, as are `army_points`, which are negative when spent.")]
    army_points: int


@dataclass
class Account:
    member: Member
    veterans: dict[str, Veteran] = field(default_factory=dict)
    lines: list[AccountLine] = field(
        default_factory=lambda: [AccountLine(None, "Joins the campaign.", 0, STARTING_POINTS)]
    )
    notes: list[Note] = field(default_factory=list)
    games: int = 0  # that have a result

    @property
    def cvp(self) -> int:
        return sum(line.cvp for line in self.lines)

    @property
    def balance(self) -> int:
        """Army points. Below 0 only when a correction has taken back some that were spent."""
        return sum(line.army_points for line in self.lines)

    @property
    def army_points(self) -> int:
        return max(0, self.balance)

    @property
    def debt(self) -> int:
        return max(0, -self.balance)

    def warnings(self) -> Iterator[str]:
        name = self.member.label
        if self.debt:
            yield f"{name} is {counted(self.debt, 'army point')} in debt, and cannot recruit until it is paid off."
        yield from (f"{name}'s {note.detail}" for note in self.notes)

    def enlist(self, by_game: float) -> None:
        for recruit in self.member.recruits:
            if recruit.from_game <= by_game and recruit.formation.id not in self.veterans:
                self.veterans[recruit.formation.id] = Veteran(recruit.formation)
                self.lines.append(AccountLine(None, f"Recruits {recruit.formation.name}.", 0, -recruit.formation.cost))

    def settle(self, game: Terms, match_result: GameResult, games_each: int | None) -> None:
        """With `games_each`, a game beyond that number is played for the opponent's sake, and earns no CVP."""
        outings = [outing for outing in match_result.outings if outing.owner == self.member.id]
        self._note_what_a_correction_has_spoilt(game, outings)
        for veteran in self.veterans.values():
            veteran.misses_next_game = False
        changes = [self._experience(outing) for outing in outings if outing.formation in self.veterans]
        result, cvp, army_points = _reward(self.member.id, game, match_result)
        self.games += 1
        if cvp and games_each and self.games > games_each:
            result, cvp = f"{result} It is an extra game, and earns no CVP.", 0
        self.lines.append(AccountLine(game.id, " ".join([result, *filter(None, changes)]), cvp, army_points))

    def _experience(self, outing: Outing) -> str | None:
        veteran = self.veterans[outing.formation]
        before, veteran.xp = veteran.xp, max(0, veteran.xp + EXPERIENCE.get(outing.showing, 0))
        veteran.games += outing.showing is not Showing.NEVER_ARRIVED
        veteran.misses_next_game = outing.showing is Showing.DESTROYED
        if veteran.misses_next_game:
            return f"{outing.name} destroyed{', −1 XP' * (veteran.xp < before)}."
        return f"{outing.name} +1 XP." if veteran.xp > before else None

    def _note_what_a_correction_has_spoilt(self, game: Terms, outings: Sequence[Outing]) -> None:
        """The game stands as it was played."""
        for outing in outings:
            fought = f"{outing.name} fought in {game.title.lower()}, though by the log as it now stands"
            if outing.formation not in self.veterans:
                self.notes.append(Note("not_on_the_roster", f"{fought} it was not on the roster."))
            elif self.veterans[outing.formation].misses_next_game:
                self.notes.append(Note("should_have_missed", f"{fought} it was destroyed in the game before."))


def _reward(player: str, game: Terms, match_result: GameResult) -> tuple[str, int, int]:
    """In words, in CVP and in army points."""
    [opponent] = game.others(player)
    opening, name = f"{game.title}, {game.scenario_title}:", game.names[opponent]
    if match_result.winner is None:
        return f"{opening} draws with {name}.", 0, 2
    if match_result.winner != player:
        return f"{opening} loses to {name}.", 0, 2
    ours, theirs = (
        sum(each.cost for each in match_result.outings if each.owner == owner) for owner in (player, opponent)
    )
    if ours and theirs - ours >= UNDERDOG_GAP:
        return f"{opening} beats {name} as the underdog, with {counted(ours, 'point')} against {theirs}.", 2, 1
    return f"{opening} beats {name}.", 1, 1


@dataclass(frozen=True)
class Books:
    accounts: Mapping[str, Account]
    champions: tuple[str, ...]  # none until the campaign is decided; several if level after a set number of games


def books_of(club: Club, results: Results, before: Terms | None = None) -> Books:
    """As they stand, or as they stood when a game began."""
    accounts = {player: Account(member) for player, member in club.players.items()}
    champions: tuple[str, ...] = ()
    complete = True  # a game that is still open, or disputed, might yet decide the campaign sooner
    for played, game in enumerate(club.meetings, 1):
        if before and game.number >= before.number:
            break
        match_result = results.get(game.id, NOT_BEGUN)
        complete = complete and match_result.status is Status.FINISHED
        for account in map(accounts.__getitem__, game.players):
            account.enlist(game.number)
            if match_result.source:
                account.settle(game, match_result, club.games_each)
        if complete and not champions:
            champions = _champions(club, played, game, accounts)
    for account in accounts.values():
        account.enlist(before.number if before else float("inf"))
    if complete and club.games_each and club.meetings:
        is_over = all(accounts[player].games >= club.games_each for player in club.present)
        champions = leaders(accounts) if is_over else ()
    return Books(accounts, champions or club.final_champions)


def _champions(club: Club, played: int, latest: Terms, accounts: Mapping[str, Account]) -> tuple[str, ...]:
    if club.cvp_to_win:
        return tuple(player for player in latest.players if accounts[player].cvp >= club.cvp_to_win)
    return leaders(accounts) if played == club.games else ()


def leaders(accounts: Mapping[str, Account]) -> tuple[str, ...]:
    return highest_of({player: account.cvp for player, account in accounts.items()})


def uncounted(games: Iterable[Terms], results: Results) -> list[str]:
    """A sentence about those whose survivors gain experience only by default, if there are any."""
    titles = [game.title.lower() for game in games if results.get(game.id, NOT_BEGUN).assumes_stands]
    return [f"Not all survivors of {listed(titles)} were counted, and those are taken to be whole."] if titles else []
