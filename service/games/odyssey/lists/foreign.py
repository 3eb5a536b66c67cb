"""Files that players send by mistake, and what to tell them."""

import re

from service.domain.refusals import Fault, Unreadable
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


def turn_away_another_game(document: object) -> None:
    """Read as a list, a CAV force would only have every field called unknown."""
    if isinstance(document, dict) and (
        document.get("ruleset") == "cav-errata" or ("squads" in document and "units" not in document)
    ):
        detail = (
            "This is a CAV force, not an Odyssey list. Send it to POST /api/v1/rulesets/cav-errata/forces/check, "
            "or run `warledger check-force --ruleset cav-errata`."
        )
        raise Unreadable("wrong_ruleset", detail, [Fault("/ruleset", detail)])
