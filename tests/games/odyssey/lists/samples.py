"""Lists, workbooks and catalogue responses. Every unit, faction and era here is invented."""

import json
import zipfile
from io import BytesIO
from xml.sax.saxutils import escape

import pytest
from openpyxl import Workbook

from service.domain.refusals import Unreadable
from service.games.odyssey.catalogue.index import Catalogue
from service.games.odyssey.catalogue.quicklist import read_quicklist
from service.games.odyssey.lists.reading import read_file
from service.games.odyssey.rules.forces.check import check_force
from service.games.odyssey.rules.formats.index import ODYSSEY_350
from service.imports.sign_ups.reading import read_sign_ups

TYPE_NAMES = {"BM": "BattleMech", "CV": "Combat Vehicle", "BA": "Infantry", "CI": "Infantry", "PM": "Protomech"}


def as_json(document):
    return json.dumps(document).encode()


def record(mul_id, chassis, variant, kind="BM", pv=30, **more):
    return {
        "Id": mul_id,
        "Name": f"{chassis} {variant}",
        "Class": chassis,
        "Variant": variant,
        "Rules": "Standard",
        "Type": {"Name": TYPE_NAMES[kind]},
        "BFType": kind,
        "BFPointValue": pv,
        "BFSize": 2,
        "BFArmor": 5,
        "BFStructure": 4,
        "BFDamageShort": 3,
        "BFDamageMedium": 2,
        "BFDamageLong": 0,
        "BFDamageLongMin": True,
        "BFAbilities": "CASE",
    } | more


RECORDS = [
    record(1, "Pike", "PK-1", pv=39),
    record(2, "Pike", "PK-2", pv=41, BFAbilities="JMPS2,ENE"),
    record(3, "Hybrid Pike", "PK-1 (Arden)", pv=44),
    record(4, "Stoat (Winter Ermine)", "A", pv=50),
    record(5, "Limpet Suit", "[Laser] (Sqd4)", "BA", 14),
    record(6, "Limpet Suit", "[Laser] (Sqd5)", "BA", 17),
    record(7, "Imp", " ", "PM", 9),
    record(8, "Imp", "4", "PM", 12),
    record("k7-q", "Mule", "(Flatbed)", "CV", 21),
]


def response(records=RECORDS, faction=None, era="Thaw", **filters):
    crumbs = {"Factions": faction, "Availability Eras": era, **filters} if faction else {}
    return as_json({"Units": records, "Crumbs": [{"Name": name, "Value": value} for name, value in crumbs.items()]})


def only(*ids):
    return [each for each in RECORDS if each["Id"] in ids]


def catalogue_of(*responses):
    catalogue = Catalogue()
    for content in responses:
        catalogue = catalogue.including(read_quicklist(content))
    return catalogue


EMPTY, CATALOGUE = Catalogue(), catalogue_of(response())


def checked(content, catalogue=EMPTY, rules=ODYSSEY_350.force, **choices):
    army = read_file(content.encode() if isinstance(content, str) else content, catalogue, rules.pv, **choices)
    return check_force(army, rules)


def refusal(content, catalogue=EMPTY):
    with pytest.raises(Unreadable) as caught:
        checked(content, catalogue)
    return caught.value


def read_names(content, encoding=None):
    return [each.name for each in read_sign_ups(content, encoding).players]


def codes(findings):
    return {finding.code for finding in findings}


def fielded(report):
    return [(card.label, card.skill, card.pv) for card in report.units]


def xlsx(*sheets, hidden=(), cells=(), names=()):
    book = Workbook()
    book.remove(book.active)
    for number, rows in enumerate(sheets, 1):
        sheet = book.create_sheet(names[number - 1] if names else f"Sheet {number}")
        sheet.sheet_state = "hidden" if number in hidden else "visible"
        for row in rows:
            sheet.append(row)
    for address in cells:
        book.worksheets[0][address] = "stray"
    book.save(file := BytesIO())
    return file.getvalue()


def ods(rows):
    """Padded to the sheet's last row and column, as LibreOffice saves it."""

    def cell(value):
        kind = 'value-type="string"' if isinstance(value, str) else f'value-type="float" office:value="{value}"'
        if str(value).startswith("#"):
            kind += ' office:string-value="" calcext:value-type="error"'
        return f"<table:table-cell office:{kind}><text:p>{escape(str(value))}</text:p></table:table-cell>"

    padding = '<table:table-cell table:number-columns-repeated="16000"/>'
    body = "".join(f"<table:table-row>{''.join(map(cell, row))}{padding}</table:table-row>" for row in rows)
    body += f'<table:table-row table:number-rows-repeated="1048000">{padding}</table:table-row>'
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for name in ("office", "table", "text")
    )
    content = (
        f"<office:document-content {spaces}><office:body><office:spreadsheet>"
        f'<table:table table:name="List">{body}</table:table>'
        "</office:spreadsheet></office:body></office:document-content>"
    )
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return zipped({"mimetype": kind, "META-INF/manifest.xml": "<manifest/>", "content.xml": content})


def zipped(members):
    with zipfile.ZipFile(file := BytesIO(), "w") as archive:
        for name, content in members.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return file.getvalue()


def unzipped(content):
    with zipfile.ZipFile(BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.startswith("docProps")}
