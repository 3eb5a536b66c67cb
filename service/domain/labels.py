"""EntryStep namesakes apart: the second Dave to register is 'Dave (2)'."""

from collections.abc import Container, Iterator, Mapping
from itertools import count


def free_labels(name: str, taken: Container[str]) -> Iterator[str]:
    return (label for number in count(2) if (label := f"{name} ({number})") not in taken)


def labels_for(names: Mapping[str, str]) -> dict[str, str]:
    """By player, given their names in the order they registered. No label is somebody else's name."""
    taken, labels = set(names.values()), {}
    for_the_next: dict[str, Iterator[str]] = {}
    for player, name in names.items():
        if name in for_the_next:
            labels[player] = next(for_the_next[name])
        else:
            labels[player], for_the_next[name] = name, free_labels(name, taken)
    return labels
