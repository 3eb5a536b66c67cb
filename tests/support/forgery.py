"""What somebody with the file and the format's description could do."""

import json
from hashlib import sha256


def rechained(lines, change):
    """The export again, after `change(entries)`, with every hash made to fit."""
    entries, prev, forged = [json.loads(line) for line in lines], "0" * 64, []
    change(entries)
    for entry in entries:
        entry.pop("hash", None)
        body = json.dumps(entry | {"prev": prev}, separators=(",", ":"))
        prev = sha256(body.encode()).hexdigest()
        forged.append(f'{body[:-1]},"hash":"{prev}"}}\n'.encode())
    return b"".join(forged)
