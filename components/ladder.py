"""The Raid's ladder."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Alert:
    """One rung. Its rule holds there and on every rung above."""

    name: str
    line: str
