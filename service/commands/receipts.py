"""Signing a receipt: one match's entries and result, for its players to keep."""

from service.commands.access import Caller
from service.commands.keys import signing_key
from service.commands.reading_matches import reading_match
from service.commands.service import Service
from service.domain.refusals import Refusal
from service.events.encoding import to_json
from service.events.signing import MOST_CHARACTERS
from service.projections.receipts import MOST_ENTRIES, claims_of


def issue(service: Service, caller: Caller, tournament: str, match: str, as_of: int | None = None) -> str:
    with reading_match(service, caller, tournament, match, as_of) as state:
        claims, facts = claims_of(state, match), state.ruleset.facts.of(state.tournament, match)
    receipt = signing_key(service.database).sign(to_json(vars(facts) | vars(claims)))
    if len(claims.entries) > MOST_ENTRIES or len(receipt) > MOST_CHARACTERS:
        raise Refusal("match_too_long", "This match has more entries than a receipt holds. Ask for the whole log.")
    return receipt
