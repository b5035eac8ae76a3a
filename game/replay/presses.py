"""A run's inputs as text: "30L 15R 200C1 8:boost". Each number counts the ticks since the last."""

import re
from bisect import bisect_left
from collections.abc import Mapping
from urllib.parse import quote, unquote

from components import LEFT, RIGHT, Input

Presses = Mapping[int, Input]
"""Each input that is not empty, by the ticks that had passed before it."""

LETTERS = {LEFT: "L", RIGHT: "R", 0: ""}
SIDES = {letter: side for side, letter in LETTERS.items()}
PRESS = re.compile(r"([0-9]{1,7})(?=.)([LR]?)(?:C([0-9]{1,3}))?((?::[\w%.~-]+)*)", re.ASCII)


class PressLog:
    """One seat's inputs, put into words as they come, so that a long Raid is quick to save."""

    def __init__(self, presses: Presses | None = None) -> None:
        self.ticks: list[int] = []
        self.words: list[str] = []
        for tick, pressed in sorted((presses or {}).items()):
            self.add(tick, pressed)

    def add(self, tick: int, pressed: Input) -> None:
        wait = tick - (self.ticks[-1] if self.ticks else 0)
        choice = "" if pressed.choice is None else f"C{pressed.choice}"
        actions = "".join(f":{quote(action, safe='')}" for action in pressed.actions)
        self.words.append(f"{wait}{LETTERS[pressed.turn]}{choice}{actions}")
        self.ticks.append(tick)

    def text_before(self, tick: int) -> str:
        return " ".join(self.words[: bisect_left(self.ticks, tick)])


def write_presses(presses: Presses) -> str:
    return " ".join(PressLog(presses).words)


def read_presses(text: str) -> dict[int, Input]:
    presses: dict[int, Input] = {}
    tick = 0
    for word in text.split():
        if not (match := PRESS.fullmatch(word)):
            raise ValueError(f"{word[:20]!r} is not an input, such as 30L or 15R")
        wait, side, choice, actions = match.groups()
        tick += int(wait)
        if tick in presses:
            raise ValueError(f"there are two inputs for tick {tick}")
        names = tuple(map(unquote, actions.split(":")[1:])) if actions else ()
        presses[tick] = Input(SIDES[side], names, int(choice) if choice else None)
    return presses
