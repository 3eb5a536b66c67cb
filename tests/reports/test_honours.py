"""The page to frame, and the certificates."""

from dataclasses import replace
from io import BytesIO

import pytest
from pypdf import PdfReader

from reports.certificates import render_certificates
from reports.drawing.shapes import DIAMOND, STAR
from reports.sheet import Paper
from reports.standings import render_standings
from tests.reports.samples import HEAD, NAMES, WORLD, final
from tests.support.pdfs import collapsed_pages


def test_the_first_page_has_the_event_its_honours_and_forty_players():
    cover, *rest = collapsed_pages(render_standings(final(NAMES[:40]), Paper.LETTER))
    parts = ["Final standings", "Invented Open", "17 May 2031 · The Hall", f"Champion {NAMES[0]}"]
    parts += [
        f"Second place {NAMES[1]}",
        f"Award 1 {NAMES[0]}",
        f"4 {NAMES[3]} Marsh League · Lancers",
        NAMES[39],
        HEAD,
        "revision 2",
    ]
    assert sorted(parts, key=cover.index) == parts
    assert f"Page 1 of {len(rest) + 1}" in cover
    assert [name for name in NAMES[:40] if name not in " ".join(rest)] == []


def test_a_larger_field_is_counted_and_follows():
    cover, *_ = collapsed_pages(render_standings(final(NAMES[:200])))
    assert f"{sum(name not in cover for name in NAMES[:200])} more follow" in cover


def test_awards_that_would_crowd_it_follow_the_ranking():
    cover, *rest = collapsed_pages(render_standings(final(awards=60)))
    assert ("Award 1" in cover, " ".join(rest).count("Award ")) == (False, 60)


@pytest.mark.parametrize(("players", "swiss", "cut"), [(8, 3, 0), (19, 5, 2), (40, 5, 3), (64, 9, 3), (200, 5, 3)])
def test_both_papers_have_the_same_players_on_each_page_and_the_same_way_up(players, swiss, cut):
    def pages(paper):
        pdf = render_standings(final(NAMES[:players], swiss + cut, cut_rounds=cut), paper)
        boxes = (page.mediabox for page in PdfReader(BytesIO(pdf)).pages)
        return [
            (box.height > box.width, [name for name in NAMES[:players] if name in text])
            for box, text in zip(boxes, collapsed_pages(pdf), strict=True)
        ]

    assert pages(Paper.A4) == pages(Paper.LETTER)
    assert [is_upright for is_upright, _ in pages(Paper.A4)[:2]] == [True, swiss < 9]


def test_a_shared_first_place_is_not_given_to_one(calls):
    sheet, writes = final(), calls("write")
    podium = tuple(replace(each, rank="1") for each in sheet.honours.podium)
    render_standings(replace(sheet, honours=replace(sheet.honours, podium=podium)))
    assert len({next(style.size for text, style, *_ in writes if text == each.name) for each in podium}) == 1


def test_joint_champions_share_the_laurels_and_no_lower_place_is_set_larger(calls):
    names = ["Al", "Maximiliane Wolfeschlegelsteinhausenbergerdorff", "Cy"]
    sheet, writes, fills = final([*names, *NAMES[:5]]), calls("write"), calls("fill")
    first, second, third = sheet.honours.podium
    podium = (replace(first, title="Joint champion"), replace(second, rank="1"), third)
    cover, *_ = collapsed_pages(render_standings(replace(sheet, honours=replace(sheet.honours, podium=podium))))
    short, long, lower = (next(style.size for text, style, *_ in writes if name[:11] in text) for name in names)
    assert (short == pytest.approx(long), long >= lower, "Joint champions Al" in cover) == (True,) * 3
    assert sum(shape not in (DIAMOND, STAR) for _, shape, *_ in fills) == 2  # branches


def test_a_long_award_takes_two_lines_in_nearly_the_size_of_its_neighbours(calls):
    sheet, writes = final(awards=4), calls("write")
    first, *others = sheet.honours.awards
    awards = (replace(first, title="Wooden Spoon for Unluckiest Dice of the Day"), *others)
    render_standings(replace(sheet, honours=replace(sheet.honours, awards=awards)))
    long, short = (next(style.size for text, style, *_ in writes if part in text) for part in ("Wooden", "Award 2"))
    assert long >= 0.8 * short


def test_a_footnote_says_why_somebody_ranks_below_their_figures():
    sheet = final(NAMES[:8])
    setbacks = {3: ("barred from the top three",), 5: ("dropped",), 6: ("dropped",)}
    lines = tuple(replace(line, setbacks=setbacks.get(at, ())) for at, line in enumerate(sheet.lines))
    cover, *_ = collapsed_pages(render_standings(replace(sheet, lines=lines)))
    wanted = (f"{NAMES[3]} *", f"{NAMES[5]} †", f"{NAMES[6]} †", "* Barred from the top three. † Dropped.")
    assert [each for each in wanted if each not in cover] == []


@pytest.mark.parametrize("paper", Paper)
def test_forty_players_fit_under_six_awards(paper):
    cover, *_ = collapsed_pages(render_standings(final(NAMES[:40], awards=6), paper))
    assert ([name for name in NAMES[:40] if name not in cover], "Award 6" in cover) == ([], True)


def test_a_disqualified_player_is_counted_among_those_who_follow():
    sheet = final(NAMES[:80])
    cover, *_ = collapsed_pages(
        render_standings(replace(sheet, lines=(*sheet.lines[:-1], replace(sheet.lines[-1], rank="–"))))
    )
    assert f"{sum(name not in cover for name in NAMES[:80])} more follow" in cover


def test_a_long_club_name_is_printed_whole():
    sheet, club = final(), "The Royal Tunbridge Wells and District Wargames Society"
    lines = tuple(replace(line, club=club) for line in sheet.lines)
    cover, *rest = collapsed_pages(render_standings(replace(sheet, lines=lines)))
    assert (cover.count(club), " ".join(rest).count(club)) == (16, 19)


@pytest.mark.parametrize("players", range(22, 30))
def test_no_page_is_left_with_a_row_or_two(players):
    *_, last = collapsed_pages(render_standings(final(NAMES[:players])))
    assert sum(name in last for name in NAMES[:players]) >= 4


def test_each_honour_has_a_certificate_whatever_the_script():
    sheet = final([*WORLD, "Griffin Duffy"], awards=9)
    pages = collapsed_pages(render_certificates(sheet, sheet.honours))
    for honour, text in zip((*sheet.honours.podium, *sheet.honours.awards), pages, strict=True):
        assert f"{honour.title} awarded to {honour.name}" in text
        assert "Invented Open 17 May 2031 · The Hall" in text
        assert "revision 2" in text
