"""Configuration, from the environment."""

import os
from dataclasses import dataclass

from platformdirs import user_data_path


@dataclass(frozen=True)
class Settings:
    database_url: str
    admin_token: str | None = None  # None: one is made at first start, and stored hashed
    public_url: str | None = None

    @classmethod
    def from_environment(cls) -> "Settings":
        default_file = user_data_path("warledger", appauthor=False) / "warledger.db"
        return cls(
            database_url=os.environ.get("WARLEDGER_DATABASE_URL") or f"sqlite:///{default_file}",
            admin_token=os.environ.get("WARLEDGER_ADMIN_TOKEN", "").strip() or None,
            public_url=os.environ.get("WARLEDGER_PUBLIC_URL", "").strip().rstrip("/") or None,
        )
