"""Turns presses and releases, from any device, into one Input for each tick."""

from collections import deque

from components import LEFT, RIGHT, Input, Tuning

SIDES = {"left": LEFT, "right": RIGHT}
SAME_PRESS = 0.05
"""Two controls that turn one way within this many seconds are one press."""


class Controls:
    def __init__(self, tuning: Tuning) -> None:
        self.tuning = tuning
        self.turns: deque[int] = deque()
        self.actions: list[str] = []
        self.held: dict[str, int] = {}
        """The side of each control that is down, oldest first."""
        self.last_press: dict[int, tuple[str, float]] = {}
        self.repeats = True
        self.repeat_at = 0.0

    def press(self, control: str, action: str, now: float) -> None:
        if action not in SIDES:
            self.actions.append(action)
            return
        side = SIDES[action]
        self.held.pop(control, None)
        self.held[control] = side
        other, then = self.last_press.get(side, (control, now))
        if other == control or now - then > SAME_PRESS:
            self.turns.append(side)
            self.last_press[side] = control, now
        self.repeat_at = now + self.tuning.repeat_delay

    def release(self, control: str, now: float) -> None:
        if self.held and control == next(reversed(self.held)):
            self.repeat_at = now + self.tuning.repeat_delay
        self.held.pop(control, None)

    def take(self, now: float) -> Input:
        """The next tick's input. A press waits here until a tick takes it."""
        if self.repeats and self.held and not self.turns and now >= self.repeat_at:
            self.turns.append(next(reversed(self.held.values())))
            period = 1 / self.tuning.repeat_rate
            self.repeat_at = max(self.repeat_at + period, now + period / 2)
        actions, self.actions = tuple(dict.fromkeys(self.actions)), []
        return Input(self.turns.popleft() if self.turns else 0, actions)
