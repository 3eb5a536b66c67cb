"""The standings as plain text. A forum or a chat sets it in any font, so nothing depends on lining up."""

import regex

from reports.honours_view import Honours
from reports.standings_view import StandingsLine, StandingsSheet
from reports.text.units import UNIT
from service.domain.words import counted

_RIGHT_TO_LEFT = regex.compile(r"[\p{Bidi_Class=R}\p{Bidi_Class=AL}]")
_UNPRINTED = regex.compile(r"[\u2028-\u202e\u2066-\u2069]")  # they break a line, or reverse what follows
_MENTION = regex.compile(r"@(?=[\w!&])")


def summary_of(sheet: StandingsSheet, top: int | None = None) -> str:
    """`top` is the last rank to give. All who share it are given."""
    ranked = [line for line in sheet.lines if line.rank.isdigit()]
    shown = [line for line in ranked if int(line.rank) <= top] if top and ranked else sheet.lines
    left_out = len(sheet.lines) - len(shown)
    paragraphs = (
        [_inert(text) for text in (sheet.tournament, sheet.provenance.occasion, sheet.subtitle, sheet.status) if text],
        _honours(sheet.honours) if sheet.honours else [],
        [*(_line(sheet, line) for line in shown), *[f"… and {counted(left_out, 'more player')}"] * bool(left_out)],
        [f"{'; '.join(f'{column.heading} = {column.meaning}' for column in sheet.columns)}."] * bool(ranked),
    )
    return "\n\n".join("\n".join(lines) for lines in paragraphs if lines) + "\n"


def _honours(honours: Honours) -> list[str]:
    winners = [*honours.champions, *honours.awards]
    return [*(f"{_inert(each.title)}: {_inert(each.name)}" for each in winners), *filter(None, [_inert(honours.note)])]


def _line(sheet: StandingsSheet, line: StandingsLine) -> str:
    remarks = line.setbacks if line.rounds else [line.note]  # seeds and lots mean little without the rounds
    about = ", ".join(_inert(text) for text in (line.faction, line.club, *remarks) if text)
    figures = ", ".join(f"{column.heading} {text}" for column, text in zip(sheet.columns, line.figures, strict=True))
    return " ".join(
        filter(None, (_place(line.rank), _inert(line.name), about and f"({about})", figures and f"– {figures}"))
    )


def _place(rank: str) -> str:
    """'3rd', since a chat would take '3.' for a list, and number those who share a rank anew."""
    if not rank.isdigit():
        return rank
    return rank + ("th" if rank[-2:-1] == "1" else {"1": "st", "2": "nd", "3": "rd"}.get(rank[-1], "th"))


def _inert(text: str) -> str:
    """Users' text, which must neither reorder its line nor call everyone in a chat."""
    return _MENTION.sub("@\u200b", "".join(map(_isolated, UNIT.split(text))))


def _isolated(text: str) -> str:
    text = _UNPRINTED.sub("", text)
    return f"\u2068{text}\u2069" if _RIGHT_TO_LEFT.search(text) else text
