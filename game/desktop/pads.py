"""Gamepads: every stick, hat and trigger becomes a control that is pressed and released."""

from collections.abc import Callable
from contextlib import suppress

from pyglet.input import Controller, ControllerManager, DeviceException
from pyglet.math import Vec2

DEAD_ZONE = 0.5
LET_GO = 0.6
"""A control is released only below this share of the dead zone, so a wobble is one push."""
TRIGGER_ZONE = 0.3
"""Low, because some pads' triggers run from -0.5 to 0.5."""
RUMBLE_TIME = 0.18


class Pads:
    def __init__(
        self, press: Callable[[str], None], release: Callable[[str], None], lost: Callable[[], None]
    ) -> None:
        self.press, self.release, self.lost = press, release, lost
        self.dead_zone = DEAD_ZONE
        self.down: set[tuple[Controller, str]] = set()
        self.in_use: Controller | None = None
        # There is no manager where there is no /dev/input.
        with suppress(OSError):
            self.manager = ControllerManager()
            self.manager.push_handlers(on_connect=self.connect, on_disconnect=self.disconnect)
            for pad in self.manager.get_controllers():
                self.connect(pad)

    def connect(self, pad: Controller) -> None:
        # Opening fails on a pad that is open already, or that has just gone again.
        with suppress(OSError, DeviceException):
            pad.open()
        pad.remove_handlers(self)
        pad.push_handlers(self)

    def disconnect(self, pad: Controller) -> None:
        for name in [name for owner, name in self.down if owner is pad]:
            self._set(pad, name, False)
        with suppress(OSError, KeyError):
            pad.close()
        if pad is self.in_use:
            self.in_use = None
            self.lost()

    def rumble(self, strength: float) -> None:
        if pad := self.in_use:
            play = pad.rumble_play_strong if strength > 0.5 else pad.rumble_play_weak
            # It fails on a pad that was unplugged a moment ago.
            with suppress(OSError, TypeError, AssertionError):
                play(min(1.0, strength * 1.5), RUMBLE_TIME)

    def on_button_press(self, pad: Controller, name: str) -> None:
        self._set(pad, name, True)

    def on_button_release(self, pad: Controller, name: str) -> None:
        self._set(pad, name, False)

    def on_dpad_motion(self, pad: Controller, vector: Vec2) -> None:
        self._tilt(pad, "dp", vector, 0.5)

    def on_stick_motion(self, pad: Controller, name: str, vector: Vec2) -> None:
        if name == "leftstick":
            self._tilt(pad, "stick", vector, self.dead_zone)

    def on_trigger_motion(self, pad: Controller, name: str, value: float) -> None:
        self._push(pad, name, value, TRIGGER_ZONE)

    def _tilt(self, pad: Controller, name: str, vector: Vec2, zone: float) -> None:
        pushes = {"left": -vector.x, "right": vector.x, "up": vector.y, "down": -vector.y}
        for way in sorted(pushes, key=pushes.__getitem__):
            self._push(pad, name + way, pushes[way], zone)

    def _push(self, pad: Controller, name: str, amount: float, zone: float) -> None:
        self._set(pad, name, amount > zone * (LET_GO if (pad, name) in self.down else 1))

    def _set(self, pad: Controller, name: str, down: bool) -> None:
        if down and (pad, name) not in self.down:
            self.down.add((pad, name))
            self.in_use = pad
            self.press(f"pad:{name}")
        elif not down and (pad, name) in self.down:
            self.down.remove((pad, name))
            self.release(f"pad:{name}")
