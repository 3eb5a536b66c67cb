"""Who won what, as finished text, for the first page of the final standings and for the certificates."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Honour:
    title: str  # such as "Champion" or "Best painted"
    name: str
    allegiance: str  # their faction and club, where known
    record: str = ""  # of a place: such as "5 W · 0 L · 18 OP"
    rank: str = ""  # of a place
    own_name: str = ""  # for a certificate: the name without a namesake's number


@dataclass(frozen=True)
class Honours:
    podium: tuple[Honour, ...]  # the standings' first lines
    awards: tuple[Honour, ...]
    note: str = ""  # how to read the ranking

    @property
    def champions(self) -> list[Honour]:
        return [honour for honour in self.podium if honour.rank == "1"]
