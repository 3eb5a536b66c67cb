"""A row that may name a player, and what is written round the name."""

import re
from dataclasses import dataclass, replace

from service.imports.faults import Place, quoted
from service.imports.sign_ups.attendance import is_absent, says_gone
from service.imports.tables.rows import SheetRow

_LONGEST_READ = 300
_ADDRESS = re.compile(r"(?<![\w.+'-])[\w.+'-]+@[\w-]+(?:\.[\w-]+)+")
_BULLET = re.compile(
    r"(?:[#(（]?\d{1,4}(?:[.)）．、:：](?!\d)| [-–—](?= |$))|#\d{1,4}(?= )"
    r"|[-–—*+>](?= )|[•·●○▪◦‣・☐☑✓✔✅]|\[[ xX]\])\s*"
)
_REMARK = re.compile(r"[(\[（]([^()\[\]]+)[)\]）]$|(?: [-–—]|[,;:]) ([^-–—,;:]+)$")
# Any other remark may be what tells two namesakes apart.
_ABOUT_ENTRY = re.compile(
    r"\b(?:(?:un|pre)?paid|pays|paying|(?:will|to) pay|owes|deposit|(?:un)?confirmed|maybe|tentative|tbc|late)\b|^\+\d",
    re.IGNORECASE,
)
_STRUCK_OUT = re.compile(r"~[^~]+~|~~[^~]+~~|.\u0336")
_PLACEHOLDER = re.compile(
    r"[\s\d_.,?*/#(){}\[\]–—-]*|\W*(?:tb[adc]|n/a|open|empty|vacant|free|info requested)\W*", re.IGNORECASE
)
# The start of a line of HTML or JSON. A name may be "<b>Ada</b>" or "[Club] Ada".
CODE = re.compile(
    r"<(?:!doctype|\?xml|/?(?:html|head|meta|title|body|div|p|br|h\d|ul|ol|li|table|thead|tbody|tr|t[dh]))[\s/>]"
    r"""|\[\s*+[{"]|\{\s*+(?:"|$)|"\w+": """,
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Applicant:
    row: SheetRow
    place: Place
    name: str
    club: str | None = None
    buyer: str = ""
    address: str = ""  # only to tell a repeat from a namesake
    absence: str | None = None  # the sheet's own words for why they are not coming

    def with_bare_name(self) -> "Applicant":
        """With the name alone: less its bullet, an address beside it, or a remark such as "(cancelled)"."""
        if len(self.name) > _LONGEST_READ:
            return self
        name, absence = without_bullet(self.name), self.absence
        if address := address_in(name):
            name = re.sub(r"[<(\[] ?[>)\]]", "", _ADDRESS.sub("", name)).strip(" ,;|:-–—")
        if _STRUCK_OUT.match(name):
            absence = "that the name is struck out"
        while remark := _REMARK.search(name := name.rstrip(" ✓✔✅")):
            if is_absent(remark[1]) if remark[1] else says_gone(remark[2]):
                absence = quoted(remark[1] or remark[2])
            elif not _ABOUT_ENTRY.search(remark[1] or remark[2]):
                break
            name = name[: remark.start()]
        name = name[1:-1] if re.fullmatch(r'"[^"]+"', name) else name
        name = "" if _PLACEHOLDER.fullmatch(name) else " ".join(name.split())
        return replace(self, name=name, address=address or self.address, absence=absence)


def without_bullet(line: str) -> str:
    return line[bullet.end() :] if (bullet := _BULLET.match(line)) else line


def address_in(cell: str) -> str:
    found = "@" in cell and _ADDRESS.search(cell[:_LONGEST_READ])
    return found[0].casefold() if found else ""
