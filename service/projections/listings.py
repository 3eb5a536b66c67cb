"""A row for each tournament, for the front page. It also says which code made the tournament's projections."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Boolean, Column, Connection, String, Table, Text, delete, insert, select

from service.events.tables import heads, metadata, owned_by_tournament
from service.projections.digest import code_version
from service.projections.state import TournamentState

listings = Table(
    "listings",
    metadata,
    owned_by_tournament(),
    Column("name", Text, nullable=False),
    Column("ruleset", String(64), nullable=False),
    Column("created_at", String(32), nullable=False),
    Column("private", Boolean, nullable=False),
    Column("final", Boolean, nullable=False),
    Column("code_version", String(64), nullable=False),
)


@dataclass(frozen=True)
class Listing:
    id: str
    name: str
    ruleset: str
    created_at: datetime
    private: bool
    final: bool

    @classmethod
    def of(cls, state: TournamentState) -> "Listing":
        tournament, created_at = state.tournament, state.first_entry.recorded_at
        return cls(
            state.head.tournament, tournament.name, state.ruleset.id, created_at, tournament.private, tournament.final
        )


def outdated(connection: Connection) -> list[str]:
    """The tournaments whose projections are missing, or were made by other code."""
    current = select(listings.c.tournament_id).where(listings.c.code_version == code_version())
    return list(connection.scalars(select(heads.c.tournament_id).where(heads.c.tournament_id.not_in(current))))


def made_by(connection: Connection, tournament: str) -> str | None:
    return connection.scalars(select(listings.c.code_version).where(listings.c.tournament_id == tournament)).first()


def read(connection: Connection) -> list[Listing]:
    """Newest first."""
    rows = connection.execute(select(listings).order_by(listings.c.created_at.desc(), listings.c.tournament_id))
    return [
        Listing(
            row.tournament_id, row.name, row.ruleset, datetime.fromisoformat(row.created_at), row.private, row.final
        )
        for row in rows
    ]


def save(connection: Connection, listing: Listing) -> None:
    connection.execute(delete(listings).where(listings.c.tournament_id == listing.id))
    columns = vars(listing) | {"created_at": listing.created_at.isoformat(), "code_version": code_version()}
    connection.execute(insert(listings).values(tournament_id=columns.pop("id"), **columns))
