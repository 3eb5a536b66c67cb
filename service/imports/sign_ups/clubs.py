"""Which column of a sheet holds the players' clubs, and which answers name none."""

import re

from service.imports.sign_ups.headings import plain
from service.imports.sign_ups.rows import address_in
from service.imports.tables.errors import is_error
from service.imports.tables.headings import ASIDE
from service.imports.tables.table import HeadedTable

_CLUB = r"clubs?|klubb?|clube|verein|vereinsname|clubname|vereniging|клуб|affiliation|association|society"
_LIKE_A_CLUB = r"team|teamname|équipe|equipo|mannschaft|(?:gaming|game|games|wargaming|play|local) group|playgroup"
# Any other word makes it another question, such as "Club fee paid" or "Team captain".
_BESIDE = (
    r"q?\d+|what|which|whats|s|is|are|do|you|your|the|a|of|or|and|name|please|enter|if|any|applicable|optional|required"
    r"|play|playing|for|with|at|in|from|to|belong|represent|representing|usually|home|local|gaming|games?|wargaming"
    r"|wargames?|group|store|shop|attendee|player|participant|dein|ihr|votre|nom|du|de|del|nombre|tu"
)
# The likeliest first: beside a Club column, a Team is something else.
_HEADINGS = [
    re.compile(rf"(?=.*\b(?:{kind}) )(?:(?:{_CLUB}|{_LIKE_A_CLUB}|{_BESIDE}) )+") for kind in (_CLUB, _LIKE_A_CLUB)
]
_ASKS_WHICH = re.compile(r"^((?:.* )?(?:what|which) .*) member ")  # unlike "Club member?"
_NO_CLUB = re.compile(
    r"|n ?a|none|nil|null|no(?:pe|ne yet| club| team)?|not (?:applicable|in (?:a club|one)|a member|yet)|tb[acd]|0"
    r"|(?:i )?(?:do not|don t|dont) have (?:one|a club)|independent|unaffiliated|unattached|solo|info requested"
    r"|others?|open ended response|yes|y|n|x|true|false|kein(?:e|er| verein)?|nein|aucun|non|ninguno|geen|brak|нет"
)


def club_columns(table: HeadedTable) -> list[int]:
    """A form may ask twice, as with a list to choose from and a box for any other."""
    said = [plain(ASIDE.sub("", cell).partition("?")[0]) + " " for cell in table.heading.row.cells]
    said = [_ASKS_WHICH.sub(r"\1 ", heading) for heading in said]
    found = ([column for column, heading in enumerate(said) if kind.fullmatch(heading)] for kind in _HEADINGS)
    return next(filter(None, found), [])


def club_in(cell: str) -> str | None:
    names_none = is_error(cell) or address_in(cell) or _NO_CLUB.fullmatch(plain(cell))
    return None if names_none else " ".join(cell.split())
