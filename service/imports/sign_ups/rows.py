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
_PLACEHOLDER = re.compile(r"[\s\d_.?*/#()–—-]*|\W*(?:tb[adc]|n/a|open|empty|vacant|free|info requested)\W*", re.I)


@dataclass(frozen=True)
class Candidate:
    row: SheetRow
    place: Place
    name: str
    buyer: str = ""
    address: str = ""  # only to tell a repeat from a namesake
    absence: str | None = None  # the sheet's own words for why they are not coming

    def undressed(self) -> "Candidate":
        """With the name alone: less its bullet, an address beside it, or a remark such as "(cancelled)"."""
        if len(self.name) > _LONGEST_READ:
            return self
        name, absence = without_bullet(self.name), self.absence
        if address := address_in(name):
            name = re.sub(r"[<(\[] ?[>)\]]", "", _ADDRESS.sub("", name)).strip(" ,;|:-–—")
        if (remark := _REMARK.search(name)) and (is_absent(remark[1]) if remark[1] else says_gone(remark[2])):
            name, absence = name[: remark.start()].strip(), quoted(remark[1] or remark[2])
        name = name[1:-1] if re.fullmatch(r'"[^"]+"', name) else name
        name = "" if _PLACEHOLDER.fullmatch(name) else " ".join(name.split())
        return replace(self, name=name, address=address or self.address, absence=absence)


def without_bullet(line: str) -> str:
    return line[bullet.end() :] if (bullet := _BULLET.match(line)) else line


def address_in(cell: str) -> str:
    found = "@" in cell and _ADDRESS.search(cell[:_LONGEST_READ])
    return found[0].casefold() if found else ""
