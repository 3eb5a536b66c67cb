"""A change of settings, in words."""

from collections.abc import Iterator
from datetime import datetime

from service.domain.occasion import Occasion, day_in_words, zone_called
from service.domain.words import counted
from service.games.odyssey.rules.settings import HalfPv, Settings
from service.games.odyssey.rules.tournament.schedule import Plan


def setting_changes(before: Settings, after: Settings, planned: Plan) -> Iterator[str]:
    """A sentence for each setting that differs. `planned` is the length that the tournament had before."""
    old, new = _in_words(before, planned), _in_words(after, planned)
    for name, (subject, value) in new.items():
        if getattr(before, name) != getattr(after, name):
            yield f"{subject} changes from {old[name][1]} to {value}."


def _in_words(settings: Settings, planned: Plan) -> dict[str, tuple[str, str]]:
    rounds = settings.swiss_rounds or f"{planned.swiss_rounds or 'any'} (by the level)"
    cut = f"{_cut(planned.cut_size)} (by the level)" if settings.cut_size is None else _cut(settings.cut_size)
    half_pv = "exact" if settings.half_pv is HalfPv.EXACT else f"rounded {settings.half_pv}"
    return {
        "swiss_rounds": ("The number of Swiss rounds", str(rounds)),
        "cut_size": ("The cut", cut),
        "ranking": ("The ranking order", f"“{', '.join(metric.words for metric in settings.ranking)}”"),
        "half_pv": ("Half of an odd PV", half_pv),
        "private": ("The tournament", "private" if settings.private else "public"),
        "starts_at": ("The start", _moment(settings.starts_at, settings)),
        "lists_due": ("The deadline for lists", _moment(settings.lists_due, settings)),
        "seed": ("The seed", str(settings.seed)),
        "max_players": ("The limit on signing up", counted(settings.max_players, "player")),
        "check_in": ("Check-in", "required" if settings.check_in else "not required"),
        "clubs_apart": ("The number of rounds that keep clubmates apart", str(settings.clubs_apart)),
        "fresh_tables": ("The order of tables", "fresh tables first" if settings.fresh_tables else "by rank"),
        "venue": ("The venue", settings.venue or "none"),
        "time_zone": ("The time zone", settings.time_zone or "none"),
    }


def _cut(size: int) -> str:
    return f"a top {size}" if size else "none"


def _moment(moment: datetime | None, settings: Settings) -> str:
    local = moment and Occasion(zone=zone_called(settings.time_zone)).local(moment)
    return f"{day_in_words(local)}, {local:%H:%M %Z}" if local else "none"
