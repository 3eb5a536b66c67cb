"""Telling who is not coming, from a status, an answer, or the heading of a section."""

import re

from service.imports.faults import quoted
from service.imports.sign_ups.headings import plain
from service.imports.tables.rows import SheetRow

# These say so wherever they stand.
_GONE = (
    r"cancell?ed|cancell?ations?|refunded|declined|withdrawn|withdrew|dropped out|drop ?outs?|no ?shows?"
    r"|wait(?:ing)? ?list(?:ed)?|reserve list|(?:not|won t be|no longer) (?:attending|going|coming|playing)"
    r"|(?:can ?not|can t|won t|will not|unable to) (?:attend|come|go|play|make it)"
    r"|storniert|abgesagt|warteliste|annulée?|remboursée?|liste d attente|cancelad[oa]|lista de espera"
)
# These say so only as a status or a section: a club may be called Reserve.
_AS_STATUS = (
    rf"{_GONE}|cancel|refund|void(?:ed)?|deleted|removed|transferred|expired|rejected|denied|failed|abandoned"
    r"|charge ?back|dropped|drops|absent|regrets|apologies|reserves?|stand ?by|alternates?|waiting$"
    r"|spectators?|non player"
)
_ABSENT = re.compile(rf"\b(?:{_AS_STATUS})\b")
_STILL_COMING = re.compile(r"\b(?:(?:not|no|non|partial|partially|partly|part) (?:refund|cancel)|(?:from|off) .*wait)")
_PLAYING = re.compile(r"(?<!non )\b(?:player|competitor|tournament entry)\b")
_SAYS_GONE = re.compile(rf"(?:on (?:the )?)?(?:{_GONE})(?: \d+)*")
_SECTION = re.compile(rf"(?:on )?(?:the )?(?:{_AS_STATUS})(?: (?:players|list|below|in order|\d+))*")
_BRACKETED = re.compile(r"\([^()]*\)")

_STATUS_HEADING = re.compile(
    r"(?:(?:attendee|attendance|guest|player|order|ticket|booking|entry|registration|sign ?up|payment|financial"
    r"|approval|rsvp|refund|void) )*(?:status|state|statut|estado)|ticket(?: type| name| class)?|payment|paid"
)
_QUESTION_HEADING = re.compile(
    r"(?:(?:are|will|can|do|you|be|still|able|to|plan|is) )*(?:attend|attending|attendance|coming|come|going|playing"
    r"|play|participate|participating|taking part|make it|rsvp(?: status)?|response|status)"
    r"(?: (?:in|at|to|the|this|our|event|tournament|on|day|[a-z]{3,6}day))*"
)
_FLAG_HEADING = re.compile(
    rf"(?:is |on |the |date )*(?:{_GONE}|refund|void(?:ed)?|drop(?:ped)?|withdraw|removed|deleted|absent|reserve)"
    r"(?: at| on| date)?"
)
_NO = re.compile(r"(?:sorry |sadly |unfortunately )?(?:no|n|false|0|nein|non)\b(?! (?:response|answer|reply|idea))")
_INVITED = re.compile(r"(?:not )?invited|invit(?:e|ation) (?:sent|pending)")
_YES = re.compile(r"(?:yes|y|true|x|ja|oui|sí|[1-9]\d*(?: \w+)*)")


class Statuses:
    """The columns that say whether a row's player is coming."""

    def __init__(self, headings: SheetRow, names: frozenset[int]) -> None:
        self._headings = headings
        self._names = names
        said = [plain(_BRACKETED.sub("", cell)) for cell in headings.cells]
        self._statuses, self._questions, self._flags = (
            {column for column, heading in enumerate(said) if kind.fullmatch(heading)}
            for kind in (_STATUS_HEADING, _QUESTION_HEADING, _FLAG_HEADING)
        )

    def absence(self, row: SheetRow) -> str | None:
        """The row's own words for it, if its player is not coming."""
        for column, cell in enumerate(row.cells):
            if cell and column not in self._names and self._says_absent(column, cell):
                heading = self._headings.cell(column)
                return f"{quoted(cell)} under {quoted(heading)}" if heading else quoted(cell)
        return None

    def _says_absent(self, column: int, cell: str) -> bool:
        if column in self._statuses or column in self._questions:
            is_asked = column in self._questions or "status" in self._headings.cell(column).casefold()
            has_not_accepted = is_asked and bool(_INVITED.fullmatch(plain(cell)))
            return is_absent(cell) or has_not_accepted or (column in self._questions and bool(_NO.match(plain(cell))))
        if column in self._flags:
            return cell in "✓✔☑✅" or is_absent(cell) or bool(_YES.fullmatch(plain(cell)))
        return says_gone(cell)


def is_absent(status: str) -> bool:
    """A ticket for a player and a spectator is a player's."""
    words = plain(status)
    words = words.replace("spectator", "") if _PLAYING.search(words) else words
    return bool(_ABSENT.search(words)) and not _STILL_COMING.search(words)


def says_gone(cell: str) -> bool:
    return 5 < len(cell) < 40 and bool(_SAYS_GONE.fullmatch(plain(cell)))


def heads_the_absent(line: str) -> bool:
    """Such as "Waiting list", "--- Reserves ---" or "Cancelled (sorry!):"."""
    title = _BRACKETED.sub("", line[:200])
    return bool(_SECTION.fullmatch(plain(title) or plain(line))) or (line.endswith(":") and is_absent(line))
