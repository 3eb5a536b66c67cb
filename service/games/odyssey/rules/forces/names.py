"""When two spellings are one name."""

import re

from service.domain.words import spelling

_DOUBLE_NAME = re.compile(r"([^()]+)\(([^()]+)\)([^()]*)")


def name_key(name: str) -> str:
    """The same with or without spaces, or the quotes round a nickname."""
    return spelling(name).replace(" ", "").replace('"', "")


def either_name(chassis: str) -> tuple[str, ...]:
    """Both names of a 'Mech such as "Mad Cat (Timber Wolf)", and nothing for a chassis that has only one."""
    double = _DOUBLE_NAME.fullmatch(chassis.strip())
    return tuple(f"{name.strip()}{double[3]}" for name in (double[1], double[2])) if double else ()
