"""Text from a user's file, made safe for a terminal."""

import re

import click

from service.events.encoding import to_json

# Control characters, and those that reverse the text round them.
_UNSAFE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def one_line(text: str) -> str:
    """With each such character spelt as a JSON escape, so a line of JSON keeps its value."""
    return _UNSAFE.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def echo_json(value: object) -> None:
    click.echo(one_line(to_json(value).decode()).encode())
