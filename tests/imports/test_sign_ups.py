"""Sign-up sheets of invented players."""

import pytest

from service.imports.sign_ups import read_names
from service.rules.refusals import Unreadable
from tests.support.lists import ods, xlsx

NAMES = ["Inês Valadares", "Sum", "Sum"]


@pytest.mark.parametrize(
    "content",
    [
        "Inês Valadares\nSum\n\nSum\n".encode(),
        "Inês Valadares\rSum\rSum".encode("mac_roman"),
        "1. Inês Valadares\n2) Sum\n- Sum,\n".encode("utf-16"),
        "Players\nInês Valadares\nSum\nSum\nTotal: 3 players".encode(),
        "Name;\nInês Valadares;\nSum;\nSum;\n".encode(),
        "Players;\r\n;\r\nClub;PLAYER \r\nNorth; Inês  Valadares\r\n;Sum\r\n;Sum\r\n".encode("cp1252"),
        "#,First name,Last name\n1,Inês,Valadares\n2,Sum,\n3,,Sum\n4,,\n".encode(),
        'Timestamp,Your name,Notes\n1,Inês Valadares,"late,\nsorry"\n2,Sum,\n3,Sum,'.encode(),
        xlsx([["Winter Open"], ["Email", "Name"], *(["x@example.org", name] for name in NAMES)]),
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
        ("Name,Club\nAda,North\n,South\n", "Row 3, column A (Name)"),
        ("Name\n" + "x" * 201, "Row 2"),
        ("Name,Club\nKell, Ada,North\n", "more cells"),
        ("Ada,North\nBo,South\n", "no heading"),
        ("Ada\nbo@example.org\n", "Row 2"),
        ("Name,Player\nAda,Bo\n", "mean the same"),
        ("Ada\nBo\nCy\nDi\nEve\nFay\nName\nOla\n", "names above"),
        ("Name,Club\n", "no names"),
        ("Ada\n" * 2049, "more than 2,048"),
    ],
    ids=range(9),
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
    ("name", "code_page"),
    [
        *((name, "cp1250") for name in ("Jiří Lom", "Petr Čapek", "Zdeněk Lom", "Paweł Lis", "Łucja Lis", "Ana Borić")),
        *((name, "cp1254") for name in ("Ayşe Kaya", "Can Yıldız", "Ali Doğan")),
    ],
)
def test_wrong_accents_are_not_registered(name, code_page):
    with pytest.raises(Unreadable, match=r"Line 3 .* UTF-8"):
        read_names(f"Name\nAda\n{name}".encode(code_page))


def test_western_names_are_not_taken_for_wrong_accents():
    names = ["Hafþór Guðnason", "Søren Bræ", "Ève Lefèvre", "Iñaki Muñoz", "Niccolò Forlì", "Ýr Týsdóttir", "Šimon"]
    assert read_names("\n".join(names).encode("cp1252")) == names
