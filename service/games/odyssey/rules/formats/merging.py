"""Laying a document over the format that it extends."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

import msgspec

from service.domain.refusals import Fault, Invalid
from service.domain.words import listed
from service.games.odyssey.rules.formats.checking import faults_of, limit_faults
from service.games.odyssey.rules.formats.document import Format, FormatNote
from service.games.odyssey.rules.formats.force_rules import SHORTHANDS, ForceLimit
from service.games.odyssey.rules.formats.notes import notes_on
from service.games.odyssey.rules.scenarios.index import ALIASES

Document = Mapping[str, Any]  # any of a format's keys, each with a value of the right type


def extended(parent: Format | None, document: Document) -> Format:
    """The whole format. Refuses one that cannot be played, pointing into the document."""
    inherited = msgspec.to_builtins(parent) if parent else {"force": {"limits": []}}
    whole, force = merged(inherited, document), document.get("force", {})
    limits = _limits(inherited["force"]["limits"], force)
    whole["force"] |= {
        "limits": list(limits.values()),
        "limits_off": [limit["code"] for limit in inherited["force"]["limits"] if limit["code"] not in limits],
        **{key: limits.get(code, {}).get("max") or None for key, code in SHORTHANDS.items()},
    }
    pool = [ALIASES.get(name, name) for name in whole["scenarios"]]
    format_ = msgspec.convert(whole | {"scenarios": pool, "notes": []}, Format)
    if faults := [*_limit_faults(parent, force, format_), *faults_of(format_, parent)]:
        raise Invalid(faults)
    return replace(format_, notes=(*_overridden(force), *notes_on(format_, parent)))


def merged(inherited: Document, given: Document) -> dict[str, Any]:
    """TOML has no null, so in JSON too it says nothing."""
    whole = dict(inherited)
    for key, value in given.items():
        if value is not None:
            whole[key] = merged(inherited.get(key) or {}, value) if isinstance(value, dict) else value
    return whole


def _limits(inherited: Sequence[Document], force: Document) -> dict[str, Document]:
    limits = {limit["code"]: limit for limit in inherited if limit["code"] not in force.get("limits_off", ())}
    for limit in force.get("limits", ()):
        limits[limit["code"]] = merged(limits.get(limit["code"], {}), limit)
    for key, code in SHORTHANDS.items():
        if force.get(key) and code in limits:
            limits[code] = {**limits[code], "max": force[key]}
    return {code: limit for code, limit in limits.items() if not limit.get("off")}


def _limit_faults(parent: Format | None, force: Document, format_: Format) -> Iterator[Fault]:
    """Here, since merging moves a limit from the place that it has in the document."""
    inherited: Sequence[ForceLimit] = parent.force.limits if parent else ()
    codes, seen = [limit.code for limit in inherited], set()
    for position, given in enumerate(force.get("limits", ())):
        code, pointer = given["code"], f"/force/limits/{position}"
        if code in seen:
            yield Fault(f"{pointer}/code", "An earlier limit has this code. Give each its own.")
        elif limit := format_.force.limit(code):
            yield from limit_faults(limit, pointer)
        elif code not in codes:
            yield Fault(f"{pointer}/code", f"There is no such limit to remove, only {listed(codes, most=len(codes))}.")
        seen.add(code)
    for key, code in SHORTHANDS.items():
        if (limit := format_.force.limit(code)) is None and force.get(key):
            yield Fault(f"/force/{key}", f"The limit {code} is off, so this would do nothing. Leave one of them out.")


def _overridden(force: Document) -> Iterator[FormatNote]:
    for key, code in SHORTHANDS.items():
        for limit in force.get("limits", ()):
            if limit["code"] == code and force.get(key) and limit.get("max") not in (None, force[key]):
                detail = f"force.{key} is {force[key]}, and stands over the {limit['max']} of the limit {code}."
                yield FormatNote("overridden", f"/force/{key}", detail)
