"""Turns and actions given in advance, as `--turns 30L,45R,50:flare,60-90:boost`."""

import re
from collections import deque
from collections.abc import Iterable
from typing import NamedTuple

from components import LEFT, RIGHT, Input
from game.names import plain_name

Turn = tuple[int, int]
"""The ticks that have passed when it is pressed, and its side."""


class Hold(NamedTuple):
    """A mod's action: the ticks that have passed when it is pressed, and when it is let go."""

    down: int
    up: int
    action: str


Cue = Turn | Hold


def parse_turns(text: str) -> list[Turn]:
    """A level's line, which has turns alone."""
    return sorted(map(_turn, _parts(text)), key=lambda turn: turn[0])


def parse_script(text: str) -> list[Cue]:
    cues = [_hold(part) if ":" in part else _turn(part) for part in _parts(text)]
    return sorted(cues, key=lambda cue: cue[0])


def _parts(text: str) -> list[str]:
    return [part.strip() for part in text.split(",") if part.strip()]


def _turn(part: str) -> Turn:
    if not (match := re.fullmatch(r"([0-9]{1,9})\s*([LR])", part.upper())):
        raise ValueError(f"{part[:40]!r} is not a tick and a side, such as 30L or 45R")
    return int(match[1]), LEFT if match[2] == "L" else RIGHT


def _hold(part: str) -> Hold:
    if not (match := re.fullmatch(r"([0-9]{1,9})(?:\s*-\s*([0-9]{1,9}))?\s*:(.+)", part)):
        raise ValueError(f"{part[:40]!r} is not an action, such as 30:flare or 30-90:boost")
    down, up = int(match[1]), int(match[2] or match[1])
    if match[2] and up <= down:
        raise ValueError(f"{part[:40]!r} must end after it begins")
    return Hold(down, up, plain_name(match[3]))


class Script:
    def __init__(self, cues: Iterable[Cue]) -> None:
        self.turns: deque[Turn] = deque()
        self.holds: deque[Hold] = deque()
        self.down: list[Hold] = []
        for cue in cues:
            if isinstance(cue, Hold):
                self.holds.append(cue)
            else:
                self.turns.append(cue)

    @property
    def unfinished(self) -> bool:
        return bool(self.turns or self.holds or self.down)

    def take(self, tick: int) -> Input:
        """Turns on the same tick queue, as a player's do."""
        turn = self.turns.popleft()[1] if self.turns and self.turns[0][0] <= tick else 0
        if not (self.holds or self.down):
            return Input(turn)
        pressed = []
        while self.holds and self.holds[0].down <= tick:
            pressed.append(self.holds.popleft())
        self.down = [hold for hold in self.down + pressed if hold.up > tick]
        return Input(turn, _names(pressed), held=_names(self.down))

    def add_to(self, pressed: Input, tick: int) -> Input:
        """A person's or a pilot's input, with the script's. Of two turns, the script's counts."""
        ours = self.take(tick)
        return Input(
            ours.turn or pressed.turn,
            tuple(dict.fromkeys(pressed.actions + ours.actions)),
            None if ours.turn else pressed.choice,
            tuple(sorted({*pressed.held, *ours.held})),
        )


def _names(holds: list[Hold]) -> tuple[str, ...]:
    return tuple(sorted({hold.action for hold in holds}))
