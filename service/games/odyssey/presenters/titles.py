from service.games.odyssey.rules.tournament.schedule import Round, bracket_title


def round_title(round_: Round) -> str:
    return bracket_title(len(round_.slots)) if round_.slots else f"Round {round_.number}"


def round_heading(round_: Round) -> str:
    """Short enough for a column."""
    return {0: f"R{round_.number}", 4: "SF", 8: "QF"}.get(len(round_.slots), round_title(round_))
