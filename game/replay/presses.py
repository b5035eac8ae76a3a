"""A run's inputs as text: "30L 15R 200C1 8:boost+boost 40^boost".

Each number counts the ticks since the last. An action is pressed (:), held down (+) or let go (^).
"""

import re
from bisect import bisect_left
from collections.abc import Mapping
from urllib.parse import quote, unquote

from components import LEFT, RIGHT, Input

Presses = Mapping[int, Input]
"""Each input that has a press or a release, by the ticks that had passed before it."""

LETTERS = {LEFT: "L", RIGHT: "R", 0: ""}
SIDES = {letter: side for side, letter in LETTERS.items()}
PRESS = re.compile(r"([0-9]{1,7})(?=.)([LR]?)(?:C([0-9]{1,3}))?((?:[:+^][\w%.~-]+)*)", re.ASCII)
ACTION = re.compile(r"([:+^])([^:+^]+)")
MOST_HELD = 64
"""At once. Each word repeats them all in memory, so a file may not claim any number."""


class PressLog:
    """One seat's inputs, put into words as they come, so that a long Raid is quick to save."""

    def __init__(self, presses: Presses | None = None) -> None:
        self.ticks: list[int] = []
        self.words: list[str] = []
        self.held: tuple[str, ...] = ()
        for tick, pressed in sorted((presses or {}).items()):
            self.add(tick, pressed)

    def add(self, tick: int, pressed: Input) -> None:
        """An input that says nothing new gets no word."""
        wait = tick - (self.ticks[-1] if self.ticks else 0)
        choice = "" if pressed.choice is None else f"C{pressed.choice}"
        signed = [(":", action) for action in pressed.actions]
        signed += [("+", action) for action in pressed.held if action not in self.held]
        signed += [("^", action) for action in self.held if action not in pressed.held]
        actions = "".join(sign + quote(action, safe="") for sign, action in signed)
        self.held = pressed.held
        if said := f"{LETTERS[pressed.turn]}{choice}{actions}":
            self.words.append(f"{wait}{said}")
            self.ticks.append(tick)

    def text_before(self, tick: int) -> str:
        return " ".join(self.words[: bisect_left(self.ticks, tick)])


def write_presses(presses: Presses) -> str:
    return " ".join(PressLog(presses).words)


def read_presses(text: str) -> dict[int, Input]:
    presses: dict[int, Input] = {}
    tick = 0
    held: tuple[str, ...] = ()
    for word in text.split():
        if not (match := PRESS.fullmatch(word)):
            raise ValueError(f"{word[:20]!r} is not an input, such as 30L or 15R")
        wait, side, choice, actions = match.groups()
        tick += int(wait)
        if tick in presses:
            raise ValueError(f"there are two inputs for tick {tick}")
        names, held = _read_actions(actions, held) if actions else ((), held)
        presses[tick] = Input(SIDES[side], names, int(choice) if choice else None, held)
    return presses


def _read_actions(text: str, held: tuple[str, ...]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Those that a word presses, and those that are held after it."""
    signed: dict[str, list[str]] = {":": [], "+": [], "^": []}
    for sign, name in ACTION.findall(text):
        signed[sign].append(unquote(name))
    held = tuple(sorted({*held, *signed["+"]} - {*signed["^"]}))
    if len(held) > MOST_HELD:
        raise ValueError(f"over {MOST_HELD} actions are held at once")
    return tuple(signed[":"]), held
