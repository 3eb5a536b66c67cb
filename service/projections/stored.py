"""The projections that are kept in the database: a listing for each tournament, and a report for each match."""

from dataclasses import dataclass
from datetime import datetime
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

import msgspec
from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Connection,
    String,
    Table,
    Text,
    bindparam,
    delete,
    insert,
    inspect,
    select,
    text,
)

import service
from service.events.encoding import to_json
from service.events.statements import Statement
from service.events.tables import heads, metadata, owned_by_tournament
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

match_reports = Table(
    "match_reports",
    metadata,
    owned_by_tournament(),
    Column("match_id", String(64), primary_key=True),
    Column("seq", BigInteger, nullable=False),  # the head when it was written, so that a worker can fetch the news
    Column("report", Text, nullable=False),
)

_SAVE_REPORT = Statement(
    text(
        "INSERT INTO match_reports (tournament_id, match_id, seq, report) VALUES (:t, :match, :seq, :report) "
        "ON CONFLICT (tournament_id, match_id) DO UPDATE SET seq = excluded.seq, report = excluded.report"
    )
)
_REPORTS = Statement(
    select(match_reports.c.match_id, match_reports.c.report).where(
        match_reports.c.tournament_id == bindparam("t"), match_reports.c.seq > bindparam("after")
    )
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


@cache
def code_version() -> str:
    """A digest of the code that makes projections. Unlike a number, nobody can forget to raise it."""
    root, digest = Path(service.__file__).parent, sha256()
    for package in ("domain", "events", "projections", "games"):
        for source in sorted((root / package).rglob("*.py"), key=Path.as_posix):
            digest.update(source.read_text(encoding="utf-8").encode())
    return digest.hexdigest()


def outdated(connection: Connection) -> list[str]:
    """The tournaments whose projections are missing, or were made by other code."""
    current = select(listings.c.tournament_id).where(listings.c.code_version == code_version())
    return list(connection.scalars(select(heads.c.tournament_id).where(heads.c.tournament_id.not_in(current))))


def made_by(connection: Connection, tournament: str) -> str | None:
    version: str | None = connection.scalar(
        select(listings.c.code_version).where(listings.c.tournament_id == tournament)
    )
    return version


def have_tables(connection: Connection) -> bool:
    return {listings.name, match_reports.name} <= set(inspect(connection).get_table_names())


def recreate_tables(connection: Connection) -> None:
    """Empty, so that every tournament is then outdated."""
    metadata.drop_all(connection, [listings, match_reports])
    metadata.create_all(connection, [listings, match_reports])


def read_listings(connection: Connection) -> list[Listing]:
    """Newest first."""
    rows = connection.execute(select(listings).order_by(listings.c.created_at.desc(), listings.c.tournament_id))
    return [
        Listing(
            row.tournament_id, row.name, row.ruleset, datetime.fromisoformat(row.created_at), row.private, row.final
        )
        for row in rows
    ]


def save_listing(connection: Connection, listing: Listing) -> None:
    connection.execute(delete(listings).where(listings.c.tournament_id == listing.id))
    connection.execute(
        insert(listings).values(
            tournament_id=listing.id,
            name=listing.name,
            ruleset=listing.ruleset,
            created_at=listing.created_at.isoformat(),
            private=listing.private,
            final=listing.final,
            code_version=code_version(),
        )
    )


def report_texts(connection: Connection, tournament: str, after: int = 0) -> dict[str, str]:
    return dict(_REPORTS.rows(connection, t=tournament, after=after))


def read_reports(connection: Connection, tournament: str, result_type: type[Any], after: int) -> dict[str, Any]:
    read = msgspec.json.Decoder(result_type).decode
    return {match: read(result) for match, result in report_texts(connection, tournament, after).items()}


def save_reports(connection: Connection, state: TournamentState) -> None:
    head = state.head
    rows = [
        {"t": head.tournament, "match": match, "seq": head.seq, "report": to_json(result).decode()}
        for match, result in state.unsaved_results().items()
    ]
    _SAVE_REPORT.run(connection, rows)


def replace_all(connection: Connection, replayed: TournamentState) -> None:
    connection.execute(delete(match_reports).where(match_reports.c.tournament_id == replayed.head.tournament))
    save_reports(connection, replayed)
    save_listing(connection, Listing.of(replayed))
