"""What `warpbrood doctor` looks at. It changes none of the player's files."""

from collections.abc import Iterator
from typing import NamedTuple


class Finding(NamedTuple):
    """A fact, or a problem and what to do about it."""

    label: str
    text: str
    problem: bool = False


Findings = Iterator[Finding]
