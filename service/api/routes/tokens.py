from flask import Response

from service.api.endpoints import TOURNAMENT, Routes, answer
from service.api.shapes import list_of
from service.commands import tokens
from service.commands.token_store import IssuedToken, TokenView
from service.commands.tokens import NewToken
from service.domain.roles import Role
from service.http.calls import Call

routes = Routes(
    "Tokens", "Each token is for one tournament, is stored hashed, and is named in the entries made with it."
)

TOKENS = f"{TOURNAMENT}/tokens"


@routes.operation(
    "POST",
    TOKENS,
    access=Role.ORGANISER,
    body=NewToken,
    answers={201: IssuedToken},
    examples={
        "one table": {"value": {"role": "scorer", "name": "Table 1 tablet", "match": "r1-t1"}},
        "a player's own": {"value": {"role": "player", "name": "Ada Kell", "player": "ada"}},
    },
)
def issue_token(call: Call, body: NewToken) -> Response:
    """Issue a token"""
    return answer(tokens.issue(*call, body), 201)


@routes.operation(
    "GET", TOKENS, access=Role.ORGANISER, answers={200: list_of("Tokens", "tokens", TokenView)}, beyond_the_log=True
)
def list_tokens(call: Call) -> Response:
    """List the tokens, revoked ones included"""
    return answer({"tokens": tokens.issued(*call)})


@routes.operation("DELETE", f"{TOKENS}/<id:token>", access=Role.ORGANISER, answers={204: None})
def revoke_token(call: Call, token: str) -> Response:
    """Revoke a token, by its id

    It stops working at once, on every server. Entries made with it stand.
    """
    tokens.revoke(*call, token)
    return Response(status=204)
