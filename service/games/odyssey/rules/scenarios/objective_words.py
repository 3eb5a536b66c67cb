from service.games.odyssey.rules.formats.document import DefinedObjective, ObjectiveKind


def worth_of(objective: DefinedObjective) -> str:
    """Such as '1 OP, up to 3 times'."""
    when = {
        ObjectiveKind.SCORED: f", up to {objective.times} times" if objective.times > 1 else ", once",
        ObjectiveKind.HELD: " while held",
        ObjectiveKind.EACH_TURN: " to its holder in each End Phase",
    }
    whose = f", for player {objective.only_for} only" if objective.only_for else ""
    return f"{objective.points} OP{when[objective.kind]}{whose}"
