import pytest

from reports.text.ranges import letter_range

KEYS = ["abbott, jo", "evans, al", "evans, cy", "ito, eva", "kell, bo", "ward, di", "ольга", "田中"]


@pytest.mark.parametrize(
    ("first", "last", "letters"),
    [(0, 1, "A – Evans, A"), (2, 3, "Evans, C – I"), (4, 7, "K – W, other scripts"), (6, 6, "О")],
)
def test_a_range_overlaps_no_other_and_keeps_to_one_script(first, last, letters):
    assert letter_range(KEYS, first, last) == letters
