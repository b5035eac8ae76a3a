"""Turns given in advance, as `--turns 30L,45R`."""

import re
from collections import deque
from collections.abc import Iterable

from components import LEFT, RIGHT, Input

Turn = tuple[int, int]
"""The ticks that have passed when it is pressed, and its side."""


def parse_turns(text: str) -> list[Turn]:
    turns = []
    for part in filter(None, (part.strip() for part in text.split(","))):
        if not (match := re.fullmatch(r"([0-9]{1,9})\s*([LR])", part.upper())):
            raise ValueError(f"{part[:40]!r} is not a tick and a side, such as 30L or 45R")
        turns.append((int(match[1]), LEFT if match[2] == "L" else RIGHT))
    return sorted(turns, key=lambda turn: turn[0])


class Script:
    def __init__(self, turns: Iterable[Turn]) -> None:
        self.turns = deque(turns)

    def take(self, tick: int) -> Input:
        """Turns on the same tick queue, as a player's do."""
        due = self.turns and self.turns[0][0] <= tick
        return Input(self.turns.popleft()[1] if due else 0)
