"""A force that was sent to the wrong game's check."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from service.domain.refusals import Fault, Unreadable
from service.domain.ruleset import ForceFormat
from service.imports.text import decoded, parsed_json


@contextmanager
def naming_other_games(
    formats: Sequence[ForceFormat], game: str, content: bytes, encoding: str | None
) -> Iterator[None]:
    """JSON that misfits `game`'s schema, and is another game's force, is refused as that and not field by field."""
    try:
        yield
    except Unreadable as refusal:
        if refusal.code == "invalid_request" and isinstance(document := parsed_json(decoded(content, encoding)), dict):
            for other in formats:
                if other.game != game and other.recognises and other.recognises(document):
                    raise _wrong_game(other, next(each for each in formats if each.game == game)) from None
        raise


def _wrong_game(found: ForceFormat, expected: ForceFormat) -> Unreadable:
    detail = (
        f"This is {found.noun}, not {expected.noun}. Send it to POST /api/v1/rulesets/{found.game}/forces/check, "
        f"or run `warledger check-force --ruleset {found.game}`."
    )
    return Unreadable("wrong_ruleset", detail, [Fault("/ruleset", detail)])
