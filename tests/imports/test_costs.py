"""A small file must not buy great cost. The allowance is in CPU time, and many times what each needs."""

import time
import zlib

import pytest

from service.domain.refusals import Unreadable
from service.domain.words import spelling
from service.games.cav.lists import read_cav_force
from service.imports import limits
from service.imports.sign_ups.reading import read_sign_ups
from tests.games.odyssey.lists.samples import CATALOGUE, as_json, checked, refusal, unzipped, xlsx, zipped

MARKS = "a" + "\u0301" * 50_000 + "\u0316" * 50_000
COSTLY = {
    "marks": MARKS,
    "marks in a cell": f"Name,Type,PV\n{MARKS},BM,{MARKS}",
    "marks in JSON": as_json({"members": [{"name": MARKS, "basePoints": MARKS}]}).decode(),
    "headings that expand": ("\ufdfa" * 199 + ",") * 80 + ("\n" + ("\ufdfa" * 199 + ",") * 80) * 39,
    "short lines": "a\n" * 1_000_000,
    "gaps": ("a" + " ," * 148 + "x\n") * 399,
    "deep brackets": '{"members":[{"name":' + "[" * 1000 + "]" * 1000 + "}]}",
    "empty units": '{"units":[' + "{}," * 600_000 + "{}]}",
    "a huge count": '{"lcVersion":1,"units":[],"bs":[[13,1e90]]}',
}


@pytest.mark.parametrize("read", [lambda content: checked(content, CATALOGUE), read_sign_ups, read_cav_force])
@pytest.mark.parametrize("text", COSTLY.values(), ids=COSTLY)
def test_it_is_refused_quickly(text, read):
    start = time.process_time()
    with pytest.raises(Unreadable):
        read(text.encode())
    assert time.process_time() - start < 2


def test_any_text_is_compared_quickly():
    start = time.process_time()
    assert spelling(MARKS) != spelling(MARKS + "b")
    assert time.process_time() - start < 2


def test_a_workbook_that_repeats_one_long_string_is_cut_off():
    members, space = unzipped(xlsx([["x"]])), 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
    rows = ("<row>" + '<c t="s"><v>0</v></c>' * 30 + "</row>") * 100
    members["xl/sharedStrings.xml"] = f"<sst {space}><si><t>{'x' * 32_000}</t></si></sst>"
    members["xl/worksheets/sheet1.xml"] = f"<worksheet {space}><sheetData>{rows}</sheetData></worksheet>"
    assert "too large" in refusal(zipped(members)).detail


def repeating_pdf(pages):
    stream = zlib.compress(b"BT /F 9 Tf 9 9 Td (%b) Tj ET" % (b"a" * 3000))
    objects = [
        b"<</Type/Catalog/Pages 2 0 R>>",
        b"<</Type/Pages/Count %d/Kids[%b]>>" % (pages, b"3 0 R " * pages),
        b"<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Contents 4 0 R>>",
        b"<</Filter/FlateDecode/Length %d>>stream\n%b\nendstream" % (len(stream), stream),
    ]
    body = b"".join(b"%d 0 obj%b endobj\n" % each for each in enumerate(objects, 1))
    return b"%%PDF-1.4\n%btrailer<</Root 1 0 R>>" % body


def test_a_pdf_that_repeats_one_page_is_cut_off():
    assert "far more than a list" in refusal(repeating_pdf(100_000)).detail


def test_the_process_is_ended_at_its_deadline(monkeypatch):
    monkeypatch.setattr(limits, "EXTRACTION_SECONDS", 0)
    assert "too large" in refusal(xlsx([["Unit", "Type", "PV"], ["Pike", "BM", 9]])).detail
