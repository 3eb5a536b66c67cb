"""Names turned round, for a list that is sorted by surname."""

import regex

# What may follow a surname: Jr., III, a nickname in brackets, or a namesake's number.
_AFTERWARDS = regex.compile(r"(?:,? (?:[JS]n?r\.?|II|III|IV|\([^()]*\)))*$")
_SURNAME_LEADS = regex.compile(r"[\p{Han}\p{Hangul}\p{Hiragana}\p{Katakana}]")


def surname_first(label: str) -> str:
    """'Ward, Bo (2)'. The surname is the last word, unless the name has a comma or is in a script where it leads."""
    label = " ".join(label.split())
    name = _AFTERWARDS.sub("", label)
    given, _, surname = name.rpartition(" ")
    if not given or "," in name or _SURNAME_LEADS.match(name):
        return label
    return f"{surname}, {given}{label[len(name) :]}"
