"""Sign-ups as shops, forms and chats give them. Everybody here is invented."""

import pytest

from service.domain.refusals import Unreadable
from service.imports.sign_ups.reading import read_sign_ups
from tests.games.odyssey.lists.samples import read_names, xlsx

BOTH = ["Mira Oake", "Tam Reeve"]


def skipped(text):
    return {each.row: each.detail for each in read_sign_ups(text.encode()).skipped}


@pytest.mark.parametrize(
    "heading",
    [
        "Attendee full name",
        "What's your name?",
        "1. Please enter your full name *",
        "Your name (as it should be printed)",
        "Name as it should appear on pairings",
        "Player’s Name:",
        "First and last name",
        "Ticket holder",
        "Name of participant",
        "playerName",
        "¿Nombre completo?",
        "Nom et prénom :",
        "Who is playing?",
    ],
)
def test_a_heading_may_be_worded_freely(heading):
    others = "Team name,Event name,Emergency contact name,Discord name"
    assert read_names(f"{others},{heading}\nA,B,C,D,Mira Oake\nA,B,C,D,Tam Reeve".encode()) == BOTH


@pytest.mark.parametrize(
    "sheet",
    [
        "Buyer name,Name\nPat Oake,Mira Oake\nPat Oake,Tam Reeve",
        "Name,Attendee\nPat Oake,Mira Oake\nPat Oake,Tam Reeve",
        "Guest Surname;Guest First Name;Billing First Name;Billing Last Name\nOake;Mira;Pat;Oake\nReeve;Tam;Pat;Oake",
        "First name,Last name,Player name\nPat,Oake,Mira Oake\nPat,Oake,Tam Reeve",
        "Name,Attendee name\nMira Oake,\nMira Oake,Tam Reeve\nMira Oake,",
        "Name,Attendee name\nMira Oake,\nTam Reeve,",
        "Customer,Paid\nMira Oake,no\nTam Reeve,yes",
        "Name (First),Name (Last)\nMira,Oake\nTam,Reeve",
        "Name,Surname\nMira,Oake\nTam Reeve,Reeve",
        "Name;Vorname\nOake;Mira\nReeve;Tam",
        "Name,First name\nMira Oake,Mira\nTam Reeve,T",
        "full_name,first,last\n,Mira,Oake\nTam Reeve,Tam,",
        "Name,Role,Kind\nMira Oake,Player,Attendee\nTam Reeve,Player,Guest",
        "Name,Attendee surname,Player #\nMira,Oake,P1\nTam,Reeve,P2",
        "What name shall we print?，Club\nMira Oake，North\nTam Reeve，",
        "Spring Cup sign-ups\n1. Mira Oake\n2. Tam Reeve",
        "Player,Name\n1,Mira Oake\n2,Tam Reeve",
        'When,Name,List,Club,Paid\n1/5,Mira Oake,"Pike,3,47\nWren,4,19",North,yes\n2/5,Tam Reeve,,South,no',
        'Name,List\nMira Oake,"Pike,3\nWren,4\nMule,4"\nTam Reeve,',
        "#1 Mira Oake <m@example.org>\n2 - Tam Reeve, t@example.org",
        "1\tMira Oake\n2\tTam Reeve\n3\t",
        "１．Mira Oake\n2、Tam Reeve",
        "Players:\n1.Mira Oake\n• Tam Reeve",
    ],
)
def test_the_player_s_whole_name_is_found(sheet):
    assert read_names(sheet.encode()) == BOTH


def test_a_stray_quote_swallows_nobody():
    with pytest.raises(Unreadable, match="Row 2 opens a quote"):
        read_names(b'Name,Notes\nMira Oake,"late\nTam Reeve,\nUna Birch,"early"')


@pytest.mark.parametrize(
    ("heading", "coming", "not_coming"),
    [
        ("Status", "Partially refunded", "Refunded"),
        ("Order status", "Waiting for payment", "Canceled by buyer"),
        ("approval_status", "approved", "waitlist"),
        ("Attendee Status", "Not checked in", "NOT_ATTENDING"),
        ("RSVP", "Maybe", "No"),
        ("Will you be attending?", "Yes, no problem", "Sorry, can’t make it"),
        ("Cancelled?", "no", "TRUE"),
        ("refunded_at", "", "2031-05-01 10:00"),
        ("Ticket type", "Player (non-refundable)", "Waiting list"),
        ("Notes", "My train was cancelled", "cancelled"),
        ("Zahlung", "bezahlt", "Storniert"),
    ],
)
def test_those_who_are_not_coming_are_skipped_and_named(heading, coming, not_coming):
    sheet = read_sign_ups(xlsx([["Name", heading], ["Mira Oake", coming], ["Una Birch", not_coming]]))
    assert sheet.players == [(2, "Mira Oake")]
    assert [(each.row, "Una Birch" in each.detail, not_coming in each.detail) for each in sheet.skipped] == [
        (3, True, True)
    ]


@pytest.mark.parametrize("heading", ["Will you attend the dinner?", "Checked in", "Paid", "Club"])
def test_a_no_to_another_question_skips_nobody(heading):
    assert read_names(f"Name,{heading}\nMira Oake,No\nTam Reeve,No".encode()) == BOTH


def test_a_repeat_has_the_same_name_and_address():
    sheet = (
        "Name,Mail\nMira Oake,m@example.org\nTam Reeve,m@example.org\nMIRA OAKE,M@example.org\nMira Oake,o@example.org"
    )
    assert read_names(sheet.encode()) == [*BOTH, "Mira Oake"]
    assert skipped(sheet) == {4: "'MIRA OAKE' is repeated: row 2 has the same name and address."}


def test_a_form_s_later_answer_stands_but_a_refund_cancels_only_its_own_ticket():
    rows = "\n1,Mira Oake,m@example.org,yes\n2,Tam Reeve,t@example.org,yes\n3,Tam Reeve,t@example.org,cancelled"
    assert read_names(f"Timestamp,Name,Email,Coming?{rows}".encode()) == ["Mira Oake"]
    assert read_names(f"Order,Name,Email,Status{rows}".encode()) == BOTH


@pytest.mark.parametrize("section", ["Waiting list:", "WAITLIST", "--- Reserves ---", "Dropped out (sorry!) :"])
def test_every_pasted_line_is_a_player_or_is_said(section):
    text = f"1) Mira Oake\n2)\n3) TBD\nVic (cancelled)\nTotal\n{section}\nUna Birch\nSunday:\nTam Reeve\nw@x.org"
    assert read_names(text.encode()) == BOTH
    assert list(skipped(text)) == [2, 3, 4, 5, 6, 7, 8, 10]


def test_a_surname_may_come_first():
    assert read_names(b"Oake, Mira\nReeve, Tam, Jr.") == ["Oake, Mira", "Reeve, Tam, Jr."]


def test_a_title_and_a_row_with_no_name_are_said():
    assert skipped("Spring Cup\nName,Club\nMira Oake,North\n,South") == {
        1: "'Spring Cup' stands above the headings.",
        4: "It has no name.",
    }


def test_a_sheet_of_nobody_says_why():
    with pytest.raises(Unreadable, match=r"Row 2: 'Una Birch' is left out.*refunded"):
        read_names(b"Name,Status\nUna Birch,refunded")
