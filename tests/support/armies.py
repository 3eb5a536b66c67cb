"""Two invented forces, and shorthand for what can happen to them."""

from dataclasses import asdict
from decimal import Decimal

from service.events.corrections import EventVoided
from service.events.entry import Submission
from service.games.odyssey.rules.match.endings import TimeExpired, TurnEnded
from service.games.odyssey.rules.match.losses import UnitCrippled, UnitDamaged, UnitDestroyed
from service.games.odyssey.rules.match.slip_scores import SlipScore
from service.games.odyssey.rules.match.slips import ResultRuled, SlipSubmitted
from service.games.odyssey.rules.units import Unit


def unit(name, kind, pv, size=1, armor=4, structure=4, damage="2/2/1", **more):
    return Unit(
        id=name,
        chassis=name.title(),
        type=kind,
        pv=pv,
        size=size,
        armor=armor,
        structure=structure,
        damage=damage,
        **more,
    )


FORCES = {
    "ada": (  # 306 PV
        unit("bastion", "BM", 70, 4, 10, 8, "5/5/2"),
        unit("marten", "BM", 55, 3, 6, 5, "3/3/0*"),
        unit("wren", "BM", 35, 2, 2, 1, "2/0/0"),
        unit("dray", "CV", 27, 2),
        unit("limpets", "BA", 13, 1, 0, 2),
        Unit(id="battery", chassis="Battery", type="OBA", pv=8),
        unit("spare", "BM", 98, 4),
    ),
    "bo": (  # 290 PV
        unit("ironwood", "BM", 64, 4),
        unit("pike", "BM", 41, 3),
        unit("thistle", "BM", 66, 3),
        unit("mule", "CV", 39, 2),
        unit("sappers", "CI", 10, 1),
        unit("reserve", "BM", 70, 4),
    ),
}
ADA = "bastion marten wren dray limpets"  # 200 PV
BO = "ironwood pike thistle mule sappers"  # 220 PV
OWNER = {card.id: player for player, force in FORCES.items() for card in force}

END_PHASE, TIME = TurnEnded(), TimeExpired()


def destroyed(units):
    return [UnitDestroyed(OWNER[name], name) for name in units.split()]


def crippled(units):
    return [UnitCrippled(OWNER[name], name) for name in units.split()]


def marked(name, **card):
    return UnitDamaged(OWNER[name], name, **card)


def _scores(figures):
    return {player: SlipScore(points, Decimal(str(mov))) for player, (points, mov) in figures.items()}


def slip(winner, drops=(), **figures):
    """slip("ada", ada=(4, 137.5), bo=(1, 60))"""
    return SlipSubmitted(winner, _scores(figures), tuple(drops))


def drawn(**figures):
    return SlipSubmitted(None, _scores(figures), draw=True)


def ruling(winner, **figures):
    return Submission(ResultRuled(winner, _scores(figures)), reason="The cards bear it out")


def void(seq):
    return Submission(EventVoided(seq), reason="Entered in error")


def inserted(before, action):
    return Submission(action, reason="Missed at the table", before=before)


def force_json(player):
    return {"units": [asdict(card) for card in FORCES[player]]}
