"""Each match's result, stored beside the log so that the standings fold no match."""

from collections.abc import Mapping

import msgspec
from sqlalchemy import BigInteger, Column, Connection, String, Table, Text, bindparam, delete, select, text

from service.domain.ruleset import Head
from service.events.encoding import to_json
from service.events.statements import Statement
from service.events.tables import metadata, owned_by_tournament

match_reports = Table(
    "match_reports",
    metadata,
    owned_by_tournament(),
    Column("match_id", String(64), primary_key=True),
    Column("seq", BigInteger, nullable=False),  # the head when it last changed, so that a worker can fetch the news
    Column("report", Text, nullable=False),
)

_SAVE = Statement(
    text(
        "INSERT INTO match_reports (tournament_id, match_id, seq, report) VALUES (:t, :match, :seq, :report) "
        "ON CONFLICT (tournament_id, match_id) DO UPDATE SET seq = excluded.seq, report = excluded.report "
        "WHERE match_reports.report != excluded.report"  # about half of a match's entries change no score
    )
)
_SINCE = Statement(
    select(match_reports.c.match_id, match_reports.c.report).where(
        match_reports.c.tournament_id == bindparam("t"), match_reports.c.seq > bindparam("after")
    )
)


def texts(connection: Connection, tournament: str, after: int = 0) -> dict[str, str]:
    return dict(_SINCE.rows(connection, t=tournament, after=after))


def read(connection: Connection, tournament: str, result_type: type[object], after: int) -> dict[str, object]:
    decode = msgspec.json.Decoder(result_type).decode
    return {match: decode(result) for match, result in texts(connection, tournament, after).items()}


def save(connection: Connection, head: Head, results: Mapping[str, object]) -> None:
    rows = [
        {"t": head.tournament, "match": match, "seq": head.seq, "report": to_json(result).decode()}
        for match, result in results.items()
    ]
    _SAVE.run(connection, rows)


def clear(connection: Connection, tournament: str) -> None:
    connection.execute(delete(match_reports).where(match_reports.c.tournament_id == tournament))
