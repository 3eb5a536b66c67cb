"""What a spreadsheet shows where a formula has failed. It is neither a value nor a blank."""

import re

from service.imports.extraction.child import NEVER_CALCULATED
from service.imports.faults import quoted

_ERROR = re.compile(r"#[¡¿]?[^\W\d][\w/]+[!?]|#N/?[ADV]|Err:[0-9]{3}|#{3,}")  # their names are translated


def is_error(cell: str) -> bool:
    return bool(_ERROR.fullmatch(cell))


def about_error(cell: str) -> str:
    if cell == NEVER_CALCULATED:
        return "Its formula was never calculated. Open the file in a spreadsheet program and save it again."
    return f"{quoted(cell)} is a spreadsheet's error. Mend the formula, or type the value in."
