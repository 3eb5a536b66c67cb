"""The form of a campaign game's report: a line for each formation, and the winner."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from flask import request

from service.games.microcosmic.rules.club.books import Veteran, books_of
from service.games.microcosmic.rules.game.slips import GameReported
from service.games.microcosmic.rules.game.troops import Fate
from service.games.microcosmic.rules.game.view import ArmyDeployment
from service.games.microcosmic.state import ClubState
from service.http.event_schemas import one_of
from service.web import forms
from service.web.forms import NOBODY

REPORT = one_of(GameReported)  # or its void


class Line(NamedTuple):
    """A formation, with what its inputs show."""

    veteran: Veteran
    key: str
    fielded: bool
    stands: str
    never_arrived: bool


def reported(players: Sequence[str]) -> Any:
    posted = forms.event_from(REPORT, request.form, type=GameReported.kind)
    typed, stands = posted.get("stands", {}), {player: dict[str, Any]() for player in players}
    for key in request.form.getlist("fielded"):
        player, _, formation = key.partition("/")
        stands.setdefault(player, {})[formation] = typed.get(player, {}).get(formation, "")
    never_arrived = defaultdict(list)
    for key in request.form.getlist("late"):
        player, _, formation = key.partition("/")
        never_arrived[player].append(formation)
    if posted.get("winner") == NOBODY:
        posted["winner"] = None
    return REPORT.deserialize(posted | {"stands": stands, "never_arrived": dict(never_arrived) or None})


def roster_lines(
    state: ClubState,
    players: Sequence[str],
    match: str | None = None,
    known: Mapping[str, ArmyDeployment] | None = None,
) -> dict[str, list[Line]]:
    """By player. They show what was typed, or else what is `known` of the game, or else all who are fit, unharmed."""
    books = books_of(state.tournament, state.results(), before=state.tournament.fixtures.get(match or ""))

    def line(player: str, veteran: Veteran) -> Line:
        key, form, full = f"{player}/{veteran.formation.id}", request.form, str(veteran.formation.stands)
        if forms.posted():
            return Line(
                veteran,
                key,
                key in form.getlist("fielded"),
                form.get(f"stands/{key}", full),
                key in form.getlist("late"),
            )
        if not known or player not in known:
            return Line(veteran, key, not veteran.misses_next_game, full, False)
        for each in known[player].formations:
            if each.id == veteran.formation.id:
                return Line(veteran, key, True, str(each.stands_left), each.fate is Fate.IN_RESERVE)
        return Line(veteran, key, False, full, False)

    return {player: [line(player, each) for each in books.accounts[player].veterans.values()] for player in players}
