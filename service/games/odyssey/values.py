"""The values of a card, as people and tools write them."""

import re
from decimal import Decimal

from service.domain.fields import MAX_INTEGER
from service.domain.words import normalised
from service.imports import limits
from service.imports.faults import Misread, quoted
from service.imports.text import letters, tidy

_NOTHING = frozenset({"", "-", "--", "–", "—", "n/a", "na", "none", "null", "nan"})
_TYPE_WORDS = {
    "BM": "mech battlemech omnimech",
    "IM": "industrialmech industrial",
    "PM": "protomech proto",
    "CV": "combatvehicle vehicle omnivehicle tank vtol",
    "CI": "infantry conventionalinfantry inf",
    "BA": "battlearmor battlearmour",
    "OBA": "oba obas offboard offboardartillery",
    "SV": "supportvehicle advancedsupport advancedsupportvehicle",
    "AF": "aerospace aerospacefighter advancedaerospace aero",
}
_TYPES = {word: code for code, words in _TYPE_WORDS.items() for word in words.split()}
_LEVEL_WORDS = {
    "Introductory": "introductory intro",
    "Standard": "standard std",
    "Advanced": "advanced adv",
    "Experimental": "experimental exp",
    "Unofficial": "unofficial",
    "Unknown": "unknown",
    "Era Specific": "eraspecific",
}
_LEVELS = {word: level for level, words in _LEVEL_WORDS.items() for word in words.split()}
_DRESSING = re.compile(r"^(?:'|=\"?|pv:? ?|skill:? ?)|(?:\"| ?(?:pv|pts?\.?|points?))$", re.IGNORECASE)
_DECIMAL = re.compile(r"[+-]?[0-9]{1,16}(?:[.,][0-9]{0,20})?(?:[eE][+-]?[0-9]{1,2})?")
_GROUPED = re.compile(r"[1-9][0-9]{0,2}(?:[,. '’][0-9]{3}){1,4}(?:[.,]0{1,2})?")
_DATE = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}.*|[0-9]{1,2}[/.][0-9]{1,2}[/.][0-9]{4}")


def is_blank(value: object) -> bool:
    return value is None or (isinstance(value, str) and tidy(value).casefold() in _NOTHING)


def words(value: object) -> str:
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        raise Misread(f"{quoted(value)} is not text.")
    if len(text := tidy(str(value))) > limits.VALUE_CHARACTERS:
        raise Misread(f"{quoted(value)} is longer than {limits.VALUE_CHARACTERS:,} characters. Shorten it.")
    return text


def whole(value: object, most: int = 9999) -> int:
    """44, 44.0, 44,00 and "44 PV" are one number. `most` tells 4.000 from four thousand, where it can."""
    text = _DRESSING.sub("", normalised("NFKC", words(value)))
    readings = set()
    if _DECIMAL.fullmatch(text) and (number := Decimal(text.replace(",", "."))) == int(number):
        readings.add(int(number))
    if _GROUPED.fullmatch(text):
        grouped = int(re.sub(r"[.,]0{1,2}$|\D", "", text))
        readings |= {grouped} if grouped <= most else set()
    if len(readings) > 1:
        raise Misread(f"{quoted(value)} could be {min(readings)} or {max(readings)}. Write it in digits alone.")
    if not readings:
        raise Misread(f"{quoted(value)} is not a whole number. Write it in digits alone.")
    return readings.pop()


def point_value(value: object) -> int:
    """Terminal prints the half beside it: "47 (23.5)"."""
    return whole(re.sub(r" ?\([0-9]{1,4}(?:[.,][05]|½)?\)$", "", words(value)))


def small(value: object) -> int:
    return whole(value, most=999)


def positive(value: object) -> int | None:
    """Tools write 0 for a value that a card lacks."""
    return whole(value) or None


def flag(value: object) -> bool:
    return str(value).casefold() in ("true", "1", "yes")


def mul_id(value: object) -> int | str | None:
    """Older ids are numbers, of which 0 and below say that there is none. Newer ones are opaque text."""
    try:
        number = whole(value, most=MAX_INTEGER)
    except Misread:
        return words(value)
    return number if number > 0 else None


def unit_type(value: object) -> str:
    word = letters(words(value))
    if code := _TYPES.get(word) or _TYPES.get(word.removesuffix("s")):
        return code
    if re.fullmatch("[a-z]{2}", word):
        return word.upper()
    raise Misread(f"{quoted(value)} is not a unit type. Write the card's code: BM, IM, PM, CV, CI, BA or OBA.")


def rules_level(value: object) -> str:
    if level := _LEVELS.get(letters(words(value))):
        return level
    raise Misread(f"{quoted(value)} is not a rules level. Write Introductory, Standard, Advanced or Experimental.")


def damage(value: object) -> str:
    text = words(value).lstrip("'")
    if _DATE.fullmatch(text):
        raise Misread(f"{quoted(value)} is a date, which a spreadsheet made of the damage. Format the column as text.")
    parts = re.split(r" ?[/|] ?| ", text)
    if len(parts) not in (3, 4):
        raise Misread(f"{quoted(value)} is not damage. Write short/medium/long, such as 3/3/0*.")
    return "/".join(map(damage_value, parts))


def damage_value(value: object, *, minimal: bool = False) -> str:
    if is_blank(value):
        return "0*" if minimal else "-"
    if words(value).replace(" ", "") in ("0*", "*"):
        return "0*"
    return str(small(value) or ("0*" if minimal else 0))


def abilities(value: object) -> tuple[str, ...]:
    """Split at the commas outside brackets. A list is joined first, since some tools split it at every comma."""
    if isinstance(value, list):
        value = ",".join(words(part) for part in value[: limits.VALUE_CHARACTERS + 2] if part is not None)
    text = words(value)
    found, depth, start = [], 0, 0
    for position, character in enumerate(text):
        depth = max(0, depth + (character == "(") - (character == ")"))
        if character in ",;" and not depth:
            found.append(text[start:position])
            start = position + 1
    return tuple(part.strip() for part in (*found, text[start:]) if not is_blank(part))
