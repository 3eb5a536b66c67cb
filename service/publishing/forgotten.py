"""A forgotten player's id stays in the log, and a tool may have made it from their name. A site has another."""

import re
from collections.abc import Mapping

from service.commands.lookups import forgettings
from service.projections.state import TournamentState

_WHOLE_VALUES = {"application/json": '"{}"', "text/csv": ",{},"}


def stand_ins(state: TournamentState) -> dict[str, str]:
    """By id. One without letters tells nothing, and could not be told from a figure."""
    players = {event.player: seq for seq, event in forgettings(state).items()}
    return {player: f"forgotten--{seq}" for player, seq in players.items() if re.search("[A-Za-z]{2}", player)}


def replaced_in(content: bytes, media_type: str | None, stand_ins: Mapping[str, str]) -> bytes:
    if whole := _WHOLE_VALUES.get(media_type or ""):
        for player, stand_in in stand_ins.items():
            content = content.replace(whole.format(player).encode(), whole.format(stand_in).encode())
    return content
