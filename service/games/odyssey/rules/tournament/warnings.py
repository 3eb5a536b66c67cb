"""What the rules allow, but an organiser should know about."""

from collections.abc import Iterator

from service.domain.words import counted, listed
from service.games.odyssey.rules.tournament import cut
from service.games.odyssey.rules.tournament.champion import title_of
from service.games.odyssey.rules.tournament.entrants import Bar
from service.games.odyssey.rules.tournament.records import swiss_order
from service.games.odyssey.rules.tournament.results import Results
from service.games.odyssey.rules.tournament.state import Tournament

PAIR_IT_AFRESH = "It stands as it was paired, unless you cancel its rounds and pair it again."


def warnings(tournament: Tournament, results: Results) -> tuple[str, ...]:
    if not tournament.cut_rounds:
        return (*_not_checked_in(tournament), *_too_many_rounds(tournament), *_unsuitable_cut(tournament))
    return (
        *_outdated_seeding(tournament, results),
        *_barred_but_in_the_cut(tournament),
        *cut.open_contradictions(tournament, results),
        *filter(None, [title_of(tournament, results).remark]),
    )


def _not_checked_in(tournament: Tournament) -> Iterator[str]:
    """Once round 1 is paired they are taken not to be coming, and only a pairing's preview mentions them."""
    if not tournament.rounds and not tournament.final:
        yield from left_out(tournament)


def left_out(tournament: Tournament) -> Iterator[str]:
    if awaited := [tournament.players[player].label for player in tournament.awaited()]:
        players_have = counted(len(awaited), "player has", "players have")
        yield f"{players_have} not checked in, and will not be paired: {listed(awaited)}."


def _too_many_rounds(tournament: Tournament) -> Iterator[str]:
    planned = tournament.plan.swiss_rounds or 0
    field = len(tournament.participants() if tournament.rounds else tournament.active_players())
    enough = field if field % 2 else field - 1  # for everyone to meet everyone
    if field > 1 and planned > max(enough, len(tournament.rounds)):
        yield (
            f"{planned} Swiss rounds are planned, but {field} players have all met after {enough}. "
            "Expect rematches, or set fewer rounds."
        )


def _unsuitable_cut(tournament: Tournament) -> Iterator[str]:
    plan = tournament.plan
    if plan.cut_size < 2:
        return
    eligible = sum(cut.may_play(tournament, player) for player in tournament.players)
    if plan.swiss_rounds is None:
        yield f"The top {plan.cut_size} will not begin until you set a number of Swiss rounds."
    if tournament.participants() and plan.cut_size > eligible:
        yield (
            f"The cut is a top {plan.cut_size}, but only {counted(eligible, 'player')} can enter it. "
            "All would qualify, and the best seeds would walk over. Set a smaller cut to avoid that."
        )


def _outdated_seeding(tournament: Tournament, results: Results) -> Iterator[str]:
    """Whoever has left since the cut was paired still counts as having qualified."""
    seeds, labels = cut.seeds(tournament.cut_rounds[0].slots), tournament.display_names()
    seeded = sorted(seeds, key=seeds.__getitem__)
    order = (record.entrant.id for record in swiss_order(tournament, results))
    due = [player for player in order if player in seeds or cut.may_play(tournament, player)][: len(seeds)]
    if due == seeded:
        return
    if missed_out := [labels[player] for player in due if player not in seeds]:
        in_their_place = (labels[player] for player in seeded if player not in due)
        change = f"{listed(missed_out)} would now qualify in place of {listed(in_their_place)}"
    else:
        moves = ((now, then) for now, then in zip(due, seeded, strict=True) if now != then)
        change = listed(f"{labels[now]} would now be seed {seeds[then]}" for now, then in moves)
    yield f"The cut no longer matches the Swiss results: {change}. {PAIR_IT_AFRESH}"


def _barred_but_in_the_cut(tournament: Tournament) -> Iterator[str]:
    for player in cut.seeds(tournament.cut_rounds[0].slots):
        if Bar.CUT in (entrant := tournament.players[player]).barred_from:
            yield f"{entrant.label} is barred from the cut, but has a place in it. {PAIR_IT_AFRESH}"
