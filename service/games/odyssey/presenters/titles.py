from service.domain.words import counted, listed
from service.games.odyssey.rules.formats.wording import title_of
from service.games.odyssey.rules.tournament.schedule import Round
from service.games.odyssey.rules.tournament.state import Tournament


def event_line(tournament: Tournament) -> str:
    players = counted(len(tournament.participants()), "player")
    return f"{title_of(tournament.format)} · {tournament.level} level · {players}"


def ended_early(tournament: Tournament) -> str:
    """Empty unless it is final with rounds left to play."""
    if not (tournament.final and (unplayed := tournament.unplayed())):
        return ""
    by_seed = " Those still in the cut rank by seed." * bool(tournament.cut_rounds)
    return f"The tournament ended early, with {listed(unplayed)} unplayed.{by_seed}"


def round_heading(round_: Round) -> str:
    """Short enough for a column."""
    return {0: f"R{round_.number}", 4: "SF", 8: "QF"}.get(len(round_.slots), round_.title)
