"""Each match's result: as it is stored, and where a match has changed since, as it now stands."""

from collections.abc import Callable, Iterable, Mapping
from typing import Generic, Self, TypeVar, cast

from service.domain.state import shallow_copy
from service.projections.sources import EntrySource

R_co = TypeVar("R_co", covariant=True)


class MatchResults(Generic[R_co]):
    def __init__(self) -> None:
        self._stored: Mapping[str, R_co] = {}
        self._fetched_up_to = self._stored_up_to = 0  # seqs
        self._unsaved: dict[str, R_co] = {}
        self._outdated: set[str] = set()

    def fork(self) -> Self:
        fork = shallow_copy(self)
        fork._unsaved, fork._outdated = self._unsaved.copy(), self._outdated.copy()
        return fork

    def mark_outdated(self, matches: Iterable[str]) -> None:
        self._outdated.update(matches)

    def mark_saved(self, seq: int) -> None:
        """The database has every result up to this entry."""
        self._stored_up_to, self._unsaved, self._outdated = seq, {}, set()

    def refresh(self, match: str, result_of: Callable[[str], R_co | None]) -> None:
        if match in self._outdated and (result := result_of(match)) is not None:
            self._unsaved[match] = result
        self._outdated.discard(match)

    def unsaved(self, result_of: Callable[[str], R_co | None]) -> Mapping[str, R_co]:
        for match in list(self._outdated):
            self.refresh(match, result_of)
        return self._unsaved

    def all(
        self, matches: Iterable[str], source: EntrySource, result_of: Callable[[str], R_co | None]
    ) -> Mapping[str, R_co]:
        if self._fetched_up_to < self._stored_up_to:
            newer = cast(Mapping[str, R_co] | None, source.results(after=self._fetched_up_to))
            if newer is None:
                self.mark_outdated(matches)
            self._stored, self._fetched_up_to = {**self._stored, **(newer or {})}, self._stored_up_to
        unsaved = self.unsaved(result_of)
        return {**self._stored, **unsaved} if unsaved else self._stored
