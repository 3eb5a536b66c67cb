"""The audit sheet: the verdict on one match, then the evidence for it, then lines to sign on."""

from collections.abc import Sequence

from reports import style
from reports.audit_view import AuditSheet, StoryLine
from reports.drawing.bands import Band, beside, gap, stack, text_band, title_band
from reports.drawing.box import Box
from reports.drawing.document import Page
from reports.drawing.pages import Frame, Masthead, Section, ending_with
from reports.drawing.pen import Pen
from reports.parts.audit_chart import chart_band
from reports.parts.signatures import signatures_section
from reports.parts.tables import comparison_section, exhibit_section, rosters_section
from reports.parts.verdict import verdict_band
from reports.sheet import Paper
from reports.style import TextStyle
from reports.text.wrapping import flow, widest, width_of

_STRUCK = TextStyle(style.PROSE.size, grey=style.MUTED)
_STRIKE = style.RuleStyle(0.45)

# A reason is never split between pages, so the longest must fit on the shortest page, under the longest title.
_TALLEST_PARAGRAPH = 480
_TALLEST_STORY_TEXT = 230
_TALLEST_STORY_DETAIL = 270


def render_audit(sheet: AuditSheet, paper: Paper = Paper.A4) -> bytes:
    page = Page.portrait(paper)
    span = page.inside_margins
    frame = Frame(page, Masthead(sheet.tournament, sheet.heading, sheet.subtitle), sheet.provenance)
    evidence = [
        Section(gap(0), [verdict_band(sheet.verdict, span, sheet.headline)] if sheet.verdict else []),
        *([comparison_section(sheet.comparison, span)] if sheet.comparison else []),
        Section(title_band("Rulings"), [_ruling(ruling, span) for ruling in sheet.rulings], runs_on=True),
        rosters_section(sheet.rosters, span),
        *(exhibit_section(exhibit, span) for exhibit in sheet.exhibits),
        _charts(sheet, span),
        _story(sheet.story, span),
    ]
    signatures = signatures_section(sheet.signatories, sheet.headline, span)
    # Signatures alone on a page could be put under any sheet.
    return frame.render(ending_with(signatures, [section for section in evidence if section.rows], frame.room))


def _ruling(ruling: str, span: Box) -> Band:
    return stack([text_band(flow(ruling, style.PROSE, span.width, _TALLEST_PARAGRAPH)), gap(5)])


def _charts(sheet: AuditSheet, span: Box) -> Section:
    halves = span.equal_columns(2, gap=style.COLUMN_GAP)
    pairs = [sheet.charts[start : start + 2] for start in range(0, len(sheet.charts), 2)]
    rows = [beside(list(map(chart_band, pair, halves))) for pair in pairs]
    return Section(title_band("Turn by turn"), rows, runs_on=True)


def _story(lines: Sequence[StoryLine], span: Box) -> Section:
    numbers, words = span.columns(widest((str(line.seq) for line in lines), style.STRONG_DETAIL) + 4, None, gap=9)
    rule = Band(1, lambda pen, top: pen.rule(style.HEAVY_RULE, span.left, span.right, top))
    header = stack([title_band("The log, entry by entry"), rule])
    return Section(header, [_story_line(line, numbers, words) for line in lines], runs_on=True)


def _story_line(line: StoryLine, numbers: Box, words: Box) -> Band:
    padding = 2.5
    text = flow(line.text, _STRUCK if line.struck else style.PROSE, words.width, _TALLEST_STORY_TEXT)
    detail = flow(line.detail, style.SMALL, words.width, _TALLEST_STORY_DETAIL)
    height = max(text.height + detail.height, style.PROSE.leading) + 2 * padding

    def draw(pen: Pen, top: float) -> None:
        pen.rule(style.HAIRLINE, numbers.left, words.right, top + height)
        top += padding
        baseline = style.PROSE.baseline(top + style.PROSE.leading / 2)
        pen.write_right(str(line.seq), style.STRONG_DETAIL, numbers.right, baseline)
        pen.write_lines(text, words.left, top)
        pen.write_lines(detail, words.left, top + text.height)
        if line.struck:
            for number, part in enumerate(text.lines):
                through_small_letters = text.middle_of(number, top) + text.style.size / 12
                pen.rule(_STRIKE, words.left, words.left + width_of(part, text.style), through_small_letters)

    return Band(height, draw)
