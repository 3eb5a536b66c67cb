"""Telling that two ways of writing a name mean the same thing."""

import re

from service.domain.words import spelling

_HEADING = re.compile(r"^(?:sas?|special attributes?|task|upgrade|weapon system|the)\b")
_PUNCTUATION = re.compile(r"[\W_]")


def bare(name: str) -> str:
    """The same for 'SA: Double-Time' and 'doubletime', and for 'Grenades' and 'grenade'."""
    return _PUNCTUATION.sub("", _HEADING.sub("", spelling(name))).rstrip("s")
