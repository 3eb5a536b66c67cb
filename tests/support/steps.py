from service.projections.story import steps_of


def last_step(log):
    """The words of the tournament's latest entry."""
    return [each.step.text for each in steps_of(log.state.tournament_stream)][-1]
