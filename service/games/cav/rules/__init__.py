"""The errata to CAV: Strike Operations. They hold no victory conditions, so this is a force check and keeps no log."""

from typing import Final

ID: Final = "cav-errata"
NAME = "CAV: Strike Operations errata"
SUMMARY = "A force check against the errata of December 2016. It can find a violation, but cannot call a force legal."
