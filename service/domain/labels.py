"""Telling namesakes apart: the second Dave to register is 'Dave (2)', whatever the letter case."""

from collections.abc import Container, Iterator, Mapping
from functools import lru_cache
from itertools import count

from service.domain.words import spelling, unaccented

# Every rename and removal asks for the whole field's again.
spelled = lru_cache(maxsize=2**14)(spelling)


@lru_cache(maxsize=2**12)
def club_key(club: str | None) -> str | None:
    """The same for one club, however its members type it: with or without capitals and accents."""
    return club and unaccented(club)


def free_numbers(name: str, taken: Container[str]) -> Iterator[int]:
    """`taken` holds spellings."""
    return (number for number in count(2) if spelled(f"{name} ({number})") not in taken)


def labels_for(names: Mapping[str, str]) -> dict[str, str]:
    """By player, given their names in the order they registered. No label is somebody else's name."""
    spellings = {player: spelled(name) for player, name in names.items()}
    taken, labels = set(spellings.values()), {}
    for_the_next: dict[str, Iterator[int]] = {}
    for player, name in names.items():
        if numbers := for_the_next.get(spellings[player]):
            labels[player] = f"{name} ({next(numbers)})"
        else:
            labels[player], for_the_next[spellings[player]] = name, free_numbers(name, taken)
    return labels
