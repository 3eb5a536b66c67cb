from service.games.odyssey.rules.tournament.schedule import Round


def round_heading(round_: Round) -> str:
    """Short enough for a column."""
    return {0: f"R{round_.number}", 4: "SF", 8: "QF"}.get(len(round_.slots), round_.title)
