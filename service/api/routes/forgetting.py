from flask import Response

from service.api.endpoints import TOURNAMENT, Routes, answer
from service.commands import forgetting
from service.commands.forgetting import Forgotten
from service.domain.roles import Role
from service.http.calls import Call
from service.http.queries import DryRun

routes = Routes("Forgetting", "Taking one person's name out of a tournament.")


@routes.operation(
    "POST", f"{TOURNAMENT}/players/<id:player>/forget", access=Role.ADMIN, query=DryRun, answers={200: Forgotten}
)
def forget_player(call: Call, player: str, dry_run: bool) -> Response:
    """Forget a player of a final tournament

    Their names, past and present, are replaced throughout the log and the tokens, and the hashes are computed again.
    Ids, seqs and every figure stay. It cannot be undone, and a retry changes nothing.
    """
    return answer(forgetting.forget(*call, player, dry_run=dry_run))
