from flask import Response

from service.api.endpoints import MATCH, Routes, download
from service.commands import receipts
from service.domain.roles import Role
from service.http.calls import Call, OrPlayer
from service.http.queries import AsOf

routes = Routes("Receipts", "Proof of a result, for a player to keep.")

JOSE = "application/jose"


@routes.operation("GET", f"{MATCH}/receipt", access=OrPlayer(Role.JUDGE), query=AsOf, answers={200: JOSE}, costly=True)
def read_receipt(call: Call, match: str, as_of: int | None) -> Response:
    """Download a match's receipt

    A compact JWS over the match's entries and result, signed with the key at `/.well-known/jwks.json`. A player gets
    those of their own matches, once nothing in them is secret.
    """
    receipt = receipts.issue(*call, match, as_of)
    return download(receipt, JOSE, f"{call.tournament}-{match}-receipt.jws", "attachment")
