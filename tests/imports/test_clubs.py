"""The clubs on a sign-up sheet. Everybody here is invented."""

import pytest

from service.domain.refusals import Unreadable
from service.imports.sign_ups.reading import read_sign_ups


def clubs(text):
    return [player.club for player in read_sign_ups(text.encode()).players]


@pytest.mark.parametrize(
    "heading",
    [
        *("Club", "CLUB NAME", "Gaming club (optional)", "Club / Team", "Team", "Team name", "Gaming group"),
        *("Club affiliation", "Home club or store", "Q3. Your club", "Attendee club", "Verein", "Nom du club"),
        *("Which club do you play for? Leave blank if none", "What club are you a member of?"),
    ],
)
def test_headings_of_a_club(heading):
    assert clubs(f"Name,{heading}\nMira Oake, North  Gate \nTam Reeve,") == ["North Gate", None]


@pytest.mark.parametrize(
    "heading", ["Club fee", "Club member?", "Team captain", "Group", "How did you hear of our club?"]
)
def test_headings_of_something_else(heading):
    assert clubs(f"Name,{heading}\nMira Oake,North") == [None]


@pytest.mark.parametrize("cell", ["none", "None.", "N/A", "na", "-", "—", "?", "No club", "#REF!", "mira@example.org"])
def test_answers_that_name_no_club(cell):
    assert clubs(f"Name,Club\nMira Oake,{cell}") == [None]


def test_a_club_comes_before_a_team_and_a_second_box_fills_a_gap():
    sheet = 'Name,Team,Club,Club (if other)\nMira Oake,Red,North,\nTam Reeve,Red,Other,"South\nGate"\nUna Birch,Red,,'
    assert clubs(sheet) == ["North", "South Gate", None]


def test_a_later_answer_corrects_the_club():
    assert clubs("Name,Email,Club\nMira Oake,m@example.org,Nrth\nMira Oake,m@example.org,North") == ["North"]


def test_an_overlong_club_is_refused_by_its_row():
    with pytest.raises(Unreadable, match=r"Row 2.*club.*too long"):
        clubs(f"Name,Club\nMira Oake,{'N' * 201}")
