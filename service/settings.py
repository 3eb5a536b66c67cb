"""Configuration, from the environment."""

import gc
import os
import re
from dataclasses import dataclass

from platformdirs import user_data_path

_ORIGIN = r"https?://[^/\s,]+"


class BadSetting(Exception):
    pass


@dataclass(frozen=True)
class Settings:
    database_url: str = ""
    admin_token: str | None = None  # None: one is made at first start, and stored hashed
    public_url: str | None = None
    cors_origins: tuple[str, ...] = ()
    trusted_proxies: int = 0
    log_level: str | None = None

    @classmethod
    def from_environment(cls) -> "Settings":
        default_file = user_data_path("warledger", appauthor=False) / "warledger.db"
        origins = _read(
            "CORS_ORIGINS",
            rf"\*|{_ORIGIN}/?(\s*,\s*{_ORIGIN}/?)*",
            "* or origins such as https://app.example, with commas",
        )
        return cls(
            database_url=_read("DATABASE_URL") or f"sqlite:///{default_file}",
            admin_token=_read("ADMIN_TOKEN", r"[ -~]+", "plain ASCII, to fit in a header") or None,
            public_url=_read(
                "PUBLIC_URL", f"{_ORIGIN}/?", "an address with no path, such as https://scores.example"
            ).rstrip("/")
            or None,
            cors_origins=tuple(origin.strip().rstrip("/") for origin in origins.split(",") if origin),
            trusted_proxies=int(_read("TRUSTED_PROXIES", "[0-9]", "the number of proxies in front, such as 1") or 0),
            log_level=_read("LOG_LEVEL", "(?i)debug|info|warning|error", "debug, info, warning or error").upper()
            or None,
        )


def _read(name: str, pattern: str = "(?s).*", expected: str = "") -> str:
    value = os.environ.get(f"WARLEDGER_{name}", "").strip()
    if value and not re.fullmatch(pattern, value):
        raise BadSetting(f"WARLEDGER_{name} must be {expected}.")
    return value


def collect_garbage_rarely() -> None:
    """A fold keeps many objects and makes almost no cycles. At Python's default, half of a replay is the collector.
    But each page leaves cycles, and a collection that is much rarer than this stops every request for 0.1 s."""
    gc.set_threshold(10_000, 1, 10)
