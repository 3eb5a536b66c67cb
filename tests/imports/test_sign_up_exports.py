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
        "Name2",
        "Child's Name",
        "Ticket Full Name",
        "What are the names of those attending?",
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
        "Name,Email,Guest name\nMira Oake,m@example.org,Pat Oake\nTam Reeve,t@example.org,",
        "Ticket Full Name,Ticket name,Order Name\nMira Oake,Early,Pat Oake\nTam Reeve,Late,Pat Oake",
        "Ticket First Name,Ticket Last Name,Order Name\nMira,Oake,Pat Oake\nTam,Reeve,Pat Oake",
        "Parent's Name,Child's Name\nPat Oake,Mira Oake\nPat Oake,Tam Reeve",
        "Name,Attendee name: Title,Attendee name: Given name,Attendee name: Family name\nP,Dr,Mira,Oake\nP,,Tam,Reeve",
        "Name - First Name,Name - Middle Name,Name - Last Name\nMira,Jo,Oake\nTam,,Reeve",
        "Email,Name,Name2\nanonymous,,Mira Oake\nanonymous,,Tam Reeve",
        "Name\n1 Mira Oake\n2 Tam Reeve",
        "1 Mira Oake\nTam Reeve",
        "Mira Oake (paid) ✅\nTam Reeve - will pay on the day [+1]",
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
        ("Dropped", "false", "true"),
        ("approval_status", "Invited, accepted", "invited"),
        ("Ticket type", "Player + spectator guest", "Spectator (non-player)"),
        ("Ticket type", "Invited", "Player + spectator (refunded)"),
        ("Zahlung", "bezahlt", "Storniert"),
    ],
)
def test_those_who_are_not_coming_are_skipped_and_named(heading, coming, not_coming):
    sheet = read_sign_ups(xlsx([["Name", heading], ["Mira Oake", coming], ["Una Birch", not_coming]]))
    assert sheet.players == [(2, "Mira Oake", None)]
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


def test_repeated_headings_are_said():
    assert list(skipped("Name,Club\nMira Oake,North\nName,Club\nTam Reeve,South")) == [3]


def test_a_sheet_of_nobody_says_why():
    with pytest.raises(Unreadable, match=r"Row 2: 'Una Birch' is left out.*refunded"):
        read_names(b"Name,Status\nUna Birch,refunded")


@pytest.mark.parametrize(
    "line",
    [
        "~~Una Birch~~",
        "3. ~Una Birch~ ill",
        "U\u0336n\u0336a\u0336",
        "Una Birch (cancelled) (paid)",
        "2 players",
        "2/16 places taken",
        "Players: 2",
        "Info Requested",
        "<li>Una Birch</li>",
        "</ul>",
        "],",
    ],
)
@pytest.mark.parametrize("heading", ["", "Name"])
def test_a_line_that_is_no_player_is_skipped_and_said(heading, line):
    text = f"{heading}\nMira Oake\nTam Reeve\n{line}"
    assert (read_names(text.encode()), list(skipped(text))) == (BOTH, [4])


@pytest.mark.parametrize("row", ["7,Info Requested,Info Requested", ",Open-Ended Response,Open-Ended Response"])
def test_what_an_export_puts_in_a_name_s_place_is_no_name(row):
    assert skipped(f"Id,First name,Last name\n{row}\n8,Mira,Oake") == {2: "It has no name."}


def test_what_may_be_part_of_a_name_is_kept():
    names = ["Tam Reeve (North)", "Tam Reeve (2)", "[Fen] Mira", "<b>Una</b>", "50 Pence", "Oake, Cash"]
    assert read_names("\n".join(names).encode()) == names


@pytest.mark.parametrize(
    ("text", "saying"),
    [
        ("<ul>\n<li>Mira Oake</li>\n</ul>", "HTML, XML or JSON"),
        ('[\n  "Mira Oake",\n  "Tam Reeve"\n]', "HTML, XML or JSON"),
        ('{\n  "name": "Mira Oake"\n}', "HTML, XML or JSON"),
        ("What are the names of the players?\nMira Oake and Tam Reeve", "several names"),
        ("Name,Name2\nMira Oake,Tam Reeve", "mean the same"),
    ],
)
def test_a_refusal_names_its_cause(text, saying):
    with pytest.raises(Unreadable, match=saying):
        read_names(text.encode())


PLAIN, HEADED = [[name] for name in BOTH], [["Name", "Club"], ["Una Birch", "North"]]


def test_a_sheet_of_reserves_or_of_notes_is_skipped_and_said():
    sheet = read_sign_ups(xlsx(PLAIN, HEADED, names=["Players", "Reserves"]))
    assert [each.name for each in sheet.players] == BOTH
    assert [each.detail for each in sheet.skipped] == ["The sheet 'Reserves', with 2 rows, is not read."]
    sheet = read_sign_ups(xlsx([["Bring dice"]], HEADED))
    assert (sheet.players, len(sheet.skipped)) == ([(2, "Una Birch", "North")], 1)


def test_two_sheets_that_may_hold_players_are_refused():
    with pytest.raises(Unreadable, match="'Sheet 1' may hold players too"):
        read_names(xlsx(PLAIN, HEADED))
