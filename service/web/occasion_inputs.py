"""The inputs for where a tournament is played, on creating it and in its settings."""

from service.domain.occasion import zone_names
from service.web.forms import Input


def venue(value: str | None = None) -> Input:
    hint = "For the sheets." + " Left empty, it stays as it is." * bool(value)
    return Input("settings/venue", "Venue (optional)", value=value, hint=hint, required=False)


def time_zone(value: str | None = None) -> Input:
    """Once there is one it is required, since the form's times are read in it."""
    zones = [(name, name) for name in sorted(zone_names()) if "/" in name]
    hint = "Such as Europe/Berlin, or just Berlin. The times here and on the sheets are in it."
    return Input("settings/time_zone", "Time zone", options=zones, value=value, hint=hint, required=bool(value))
