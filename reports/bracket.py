"""The bracket sheet: a page for every 16 players, whose winner goes on to a later page, until one holds the final."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from reports.bracket_view import BracketRound, BracketSheet
from reports.drawing import legend
from reports.drawing.bands import Band, gap, remark
from reports.drawing.box import Box
from reports.drawing.document import Page
from reports.drawing.pages import Frame, Masthead, Section
from reports.drawing.pen import Pen
from reports.parts.bracket_tree import Tree, draw_tree
from reports.sheet import Paper
from reports.style import MARGIN

_ROUNDS_A_PAGE = 4
_PLAYERS_A_PAGE = 2**_ROUNDS_A_PAGE


def render_bracket(sheet: BracketSheet, paper: Paper = Paper.A4) -> bytes:
    page = Page.portrait(paper).turned()
    masthead = Masthead(sheet.tournament, sheet.heading, sheet.subtitle)
    notes = (sheet.remark, *sheet.notes) if sheet.remark else sheet.notes
    frame = Frame(page, masthead, sheet.provenance, legend.sentences(notes, page.text_width))

    def draw(tree: Tree, pen: Pen, top: float) -> None:
        draw_tree(pen, tree, Box(MARGIN, top, page.text_width, frame.room))

    pages = [Band(frame.room, partial(draw, tree)) for tree in _trees(sheet)]
    return frame.render([Section(gap(0), pages or [remark("Nobody is in the bracket.")])])


def _trees(sheet: BracketSheet) -> Iterator[Tree]:
    """A stage is as many rounds as fit across a page. It has a page for each bout of its last round."""
    pages = range(1, 1)
    for start in range(0, len(sheet.rounds), _ROUNDS_A_PAGE):
        stage = sheet.rounds[start : start + _ROUNDS_A_PAGE]
        is_last = start + _ROUNDS_A_PAGE >= len(sheet.rounds)
        previous, pages = pages, range(pages.stop, pages.stop + len(stage[-1].bouts))
        for index in range(len(pages)):
            feeders = previous[index * _PLAYERS_A_PAGE :][:_PLAYERS_A_PAGE]
            yield Tree(
                rounds=_share(stage, index, len(pages)),
                from_pages=feeders,
                to_page=None if is_last else pages.stop + index // _PLAYERS_A_PAGE,
                champion=sheet.champion,
            )


def _share(stage: Sequence[BracketRound], index: int, shares: int) -> tuple[BracketRound, ...]:
    """The bouts that lead to one of those in the stage's last round."""
    sizes = [len(each.bouts) // shares for each in stage]
    return tuple(
        replace(each, bouts=each.bouts[index * size : (index + 1) * size])
        for each, size in zip(stage, sizes, strict=True)
    )
