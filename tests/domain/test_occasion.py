from datetime import datetime

import pytest

from service.domain.occasion import Occasion, zone_called


def at(text):
    return text and datetime.fromisoformat(f"{text}Z")


@pytest.mark.parametrize(
    ("planned", "play", "zone", "words"),
    [
        (None, None, None, ""),
        ("2031-03-14T20:00", None, "Pacific/Auckland", "15 March 2031"),
        (None, ("2031-03-15T18:00", "2031-03-16T02:00"), "America/Denver", "15 March 2031"),
        (None, ("2031-03-15T18:00", "2031-03-16T02:00"), None, "15–16 March 2031"),
        (None, ("2031-05-31T09:00", "2031-06-01T15:00"), None, "31 May – 1 June 2031"),
        (None, ("2031-12-31T09:00", "2032-01-01T15:00"), None, "31 December 2031 – 1 January 2032"),
        (
            "2031-03-15T09:00",
            ("2031-03-14T21:00", "2031-03-15T15:00"),
            None,
            "15 March 2031",
        ),  # paired the night before
        ("2031-03-15T09:00", ("2031-03-15T09:00", "2031-03-16T15:00"), None, "15–16 March 2031"),
        ("2031-03-15T09:00", ("2031-03-17T19:00", "2031-03-17T20:00"), None, "15 March 2031"),  # typed in afterwards
    ],
)
def test_the_date(planned, play, zone, words):
    assert str(Occasion(None, zone_called(zone), at(planned), play and tuple(map(at, play)))) == words
