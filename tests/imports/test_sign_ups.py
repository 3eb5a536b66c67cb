"""Sign-up sheets of invented players."""

import pytest

from service.domain.refusals import Unreadable
from tests.games.odyssey.lists.samples import ods, read_names, xlsx

NAMES = ["Inês Valadares", "Sum", "Sum"]


@pytest.mark.parametrize(
    "content",
    [
        "Inês Valadares\nSum\n\nSum\n".encode(),
        "Inês Valadares\rSum\rSum".encode(),
        "1. Inês Valadares\n2) Sum\n- Sum,\n".encode("utf-16"),
        "Players\nInês Valadares\nSum\nSum\nTotal: 3 players".encode(),
        "Name;\nInês Valadares;\nSum;\nSum;\n".encode(),
        "Players;\r\n;\r\nClub;PLAYER \r\nNorth; Inês  Valadares\r\n;Sum\r\n;Sum\r\n".encode("cp1252"),
        "#,First name,Last name\n1,Inês,Valadares\n2,Sum,\n3,,Sum\n4,,\n".encode(),
        'Timestamp,Your name,Notes\n1,Inês Valadares,"late,\nsorry"\n2,Sum,\n3,Sum,'.encode(),
        xlsx([["Winter Open"], ["Email", "Name"], *([f"{n}@example.org", name] for n, name in enumerate(NAMES))]),
        ods([[name] for name in NAMES]),
    ],
    ids=range(10),
)
def test_only_the_names_are_kept(content):
    assert read_names(content) == NAMES


def test_a_comma_may_be_part_of_a_name():
    assert read_names(b'Name\nKell, Ada\n"Ward, Bo"\n') == ["Kell, Ada", "Ward, Bo"]
    assert read_names(b"Ada Kell\nBo Ward, Jr.\nCy") == ["Ada Kell", "Bo Ward, Jr.", "Cy"]


def test_another_script_in_its_own_code_page():
    names = ["Дмитрий Зарянов", "Анна Ветрова", "Олег Синицын", "Мария Лесная", "Павел Тростников", "Елена Островская"]
    assert read_names("\n".join(["Name", *names]).encode("cp1251")) == names


@pytest.mark.parametrize(
    ("content", "saying"),
    [
        ("Name\n" + "x" * 201, "Row 2"),
        ("Name,Club\nKell, Ada,North\n", "more cells"),
        ("Ada,North\nBo,South\n", "no heading"),
        ("Ada Kell, Bo Ward, Cy Marsh", "several names on a line"),
        ("Name,Player\nAda,Bo\n", "mean the same"),
        ("Ada\nBo\nCy\nDi\nEve\nFay\nName\nOla\n", "names above"),
        ("Name,Club\n", "no names"),
        ("Ada\n" * 2049, "more than 2,048"),
    ],
    ids=range(8),
)
def test_a_doubtful_sheet_is_refused(content, saying):
    with pytest.raises(Unreadable) as caught:
        read_names(content.encode())
    assert saying in caught.value.detail


def test_a_failed_formula_is_no_name():
    with pytest.raises(Unreadable, match=r"Row 3, column A .*#REF!"):
        read_names(xlsx([["Name"], ["Ada"], ["#REF!"]]))
    assert read_names(xlsx([["Name", "Club"], ["Ada", "#N/A"], [None, "#N/A"]])) == ["Ada"]


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("Paweł Lis", "windows-1250"), ("Ayşe Kaya", "cp1254"), ("Inês Vaz", "macroman"), ("Ada", "UTF-16LE")],
)
def test_a_given_encoding_is_not_second_guessed(name, encoding):
    assert read_names(name.encode(encoding), encoding) == [name]


@pytest.mark.parametrize("encoding", ["klingon", "punycode", "unicode_escape", "utf-7", "zlib", "a\0b"])
def test_only_the_encodings_of_files_are_taken(encoding):
    with pytest.raises(Unreadable, match="not a known encoding"):
        read_names(b"Ada", encoding)


def test_a_wrong_encoding_is_refused_by_line():
    with pytest.raises(Unreadable, match="Line 2 cannot be read as utf-8"):
        read_names("Ada\nInês".encode("cp1252"), "utf8")


def test_an_accent_far_into_a_file_is_read():
    sheet = "Name,Notes\n" + "".join(f"Player {n},{'word ' * 200}\n" for n in range(300)) + "Inês Vaz,"
    assert read_names(sheet.encode())[-1] == "Inês Vaz"
