from service.projections.story import told


def last_step(log):
    """The words of the tournament's latest entry."""
    return [telling.step.text for telling in told(log.ledger.own)][-1]
