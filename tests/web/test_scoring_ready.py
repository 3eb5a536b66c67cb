"""What a phone asks before it sends the taps that have been waiting."""

import pytest

from service.http import cookies
from tests.support.browsing import token
from tests.support.client import Client


@pytest.mark.parametrize(("player", "status"), [("ada", 200), ("cy", 403)])
def test_a_worker_that_has_not_seen_the_match_knows_who_plays_in_it(api, open_worker, sqlite_url, player, status):
    api.deployed()
    phone = Client(open_worker(sqlite_url)).app.test_client()
    phone.set_cookie(cookies.of_player("open"), token(api, "player", player=player))
    assert phone.get("/t/open/matches/r1-t1/score/ready").status_code == status
