"""Files that players send by mistake, and what to tell them."""

import re

from service.imports.faults import unreadable

_FROM_MEGAMEK = (
    "Export MegaMek's table of Alpha Strike stats with Copy to Clipboard and paste that, or export the force from "
    "MekBay as CSV."
)
_KINDS = {
    r"<unit\b[^<>]*+>\s*+<entity|<entity\s[^<>]*?chassis=": (
        f"a MegaMek unit list (.mul), which has no Alpha Strike cards. {_FROM_MEGAMEK}"
    ),
    r"^config:.*+\n+techbase:|^<UnitType>": f"one unit's MegaMek design, not a force. {_FROM_MEGAMEK}",
    r"\A\s*+<(?:!doctype html|html)": "a saved web page. Copy the list's text and paste that, or print it as a PDF.",
    r"\A\s*+<\?xml": "XML, which is not read. Export the force as CSV, XLSX or PDF, or paste its text.",
}


def turn_away_foreign(text: str) -> None:
    for signature, kind in _KINDS.items():
        if re.search(signature, text[:4000], re.IGNORECASE | re.MULTILINE):
            raise unreadable(f"The file is {kind}")
