"""Finds each newcomer's left and right among presses from every device at once."""

from collections import deque
from typing import NamedTuple

from game.input.pad import Pad

PATIENCE = 4.0
"""Seconds for which a left waits for its right."""
MIRROR_LAG = 0.1
"""A pad that makes both of its presses this close to a seated pad's is that pad, listed twice."""
IGNORED = "pad:stickup", "pad:stickdown", "mouse:up", "mouse:down"
"""A stick that is pushed sideways also goes a little up or down, and a wheel is no button."""


class Press(NamedTuple):
    control: str
    pad: Pad | None
    at: float


class Joining:
    def __init__(self) -> None:
        self.lefts: dict[str | int, Press] = {}
        """Those that wait for a right: one for the keyboard, the mouse and each pad."""
        self.of_seated_pads: deque[Press] = deque(maxlen=32)

    def waiting(self, now: float) -> list[Press]:
        return [left for left in self.lefts.values() if now - left.at < PATIENCE]

    def note_seated(self, press: Press) -> None:
        if press.pad:
            self.of_seated_pads.append(press)

    def take(self, press: Press) -> tuple[str, str] | None:
        """For a press that no seat owns. A device's first is a left, and its next the right.

        Gives both controls once it has them.
        """
        if press.control in IGNORED:
            return None
        device = press.pad.number if press.pad else press.control.partition(":")[0]
        left = self.lefts.pop(device, None)
        if not left or left.control == press.control or press.at - left.at >= PATIENCE:
            self.lefts[device] = press
            return None
        if self.mirrors_a_seated_pad(left, press):
            return None
        self.note_seated(left)
        self.note_seated(press)
        return left.control, press.control

    def mirrors_a_seated_pad(self, *presses: Press) -> bool:
        mirrored = (
            {seen.pad for seen in self.of_seated_pads if abs(seen.at - press.at) <= MIRROR_LAG}
            for press in presses
        )
        return bool(presses[0].pad and set.intersection(*mirrored) - {presses[0].pad})
