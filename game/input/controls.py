"""Turns presses and releases, from any device, into one Input for each tick."""

from collections import deque

from components import LEFT, RIGHT, Input, Tuning
from game.input.pad import Pad

SIDES = {"left": LEFT, "right": RIGHT}
SAME_PRESS = 0.05
"""Two controls that turn one way within this many seconds are one press."""

Source = tuple[str, Pad | None]
"""A control, and the gamepad that it is on."""


class Controls:
    def __init__(self, tuning: Tuning) -> None:
        self.tuning = tuning
        self.turns: deque[int] = deque()
        self.actions: list[str] = []
        self.held: dict[Source, str] = {}
        """The action of each control that is down, oldest first."""
        self.last_press: dict[int, tuple[Source, float]] = {}
        self.repeats = True
        self.repeat_at = 0.0

    def press(self, control: str, action: str, now: float, pad: Pad | None = None) -> None:
        source = control, pad
        self.held.pop(source, None)
        self.held[source] = action
        if action not in SIDES:
            self.actions.append(action)
            return
        side = SIDES[action]
        other, then = self.last_press.get(side, (source, now))
        if other == source or now - then > SAME_PRESS:
            self.turns.append(side)
            self.last_press[side] = source, now
        self.repeat_at = now + self.tuning.repeat_delay

    def release(self, control: str, now: float, pad: Pad | None = None) -> None:
        source = control, pad
        if source == self._repeating():
            self.repeat_at = now + self.tuning.repeat_delay
        self.held.pop(source, None)

    def take(self, now: float) -> Input:
        """The next tick's input. A press waits here until a tick takes it."""
        if not (self.held or self.turns or self.actions):
            return Input()
        if self.repeats and not self.turns and now >= self.repeat_at and (key := self._repeating()):
            self.turns.append(SIDES[self.held[key]])
            period = 1 / self.tuning.repeat_rate
            self.repeat_at = max(self.repeat_at + period, now + period / 2)
        actions, self.actions = tuple(dict.fromkeys(self.actions)), []
        held = tuple(sorted(set(self.held.values()) - SIDES.keys()))
        return Input(self.turns.popleft() if self.turns else 0, actions, held=held)

    def _repeating(self) -> Source | None:
        """The newest of the controls that are down and turn the ship."""
        return next((source for source in reversed(self.held) if self.held[source] in SIDES), None)
