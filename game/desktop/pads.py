"""Gamepads, through SDL: every button, stick and trigger is a control that goes down and up."""

from collections.abc import Callable
from typing import Any

from game.input.bindings import CONTROLS
from game.input.listings import Listing, Listings
from game.input.pad import Family, Pad

LET_GO = 0.6
"""A control is released only below this share of the dead zone, so a wobble is one push."""
TRIGGER_ZONE = 0.3
STICK = {"leftx": ("stickleft", "stickright"), "lefty": ("stickup", "stickdown")}
"""The controls at the negative and the positive end of each axis."""
FULL_AXIS = 32767
FULL_RUMBLE = 65535
RUMBLE_MS = 180


def family_of(sdl: Any, index: int) -> Family:
    """The maker of the pad at this place in SDL's list. Most others copy the Xbox's letters."""
    kind = sdl.SDL_GameControllerTypeForIndex(index)
    for name, value in vars(sdl.gamecontroller).items():
        if name.startswith("SDL_CONTROLLER_TYPE_PS") and value == kind:
            return "playstation"
        if name.startswith("SDL_CONTROLLER_TYPE_NINTENDO") and value == kind:
            return "nintendo"
    return "xbox"


class Pads:
    """SDL's gamepads must have been started. `lost` hears of each pad that is unplugged."""

    def __init__(
        self,
        sdl: Any,
        press: Callable[[str, Pad], None],
        release: Callable[[str, Pad], None],
        lost: Callable[[Pad], None],
    ) -> None:
        self.sdl, self.press, self.release, self.lost = sdl, press, release, lost
        self.event = sdl.SDL_Event()
        self.listings = Listings()
        self.handles: dict[int, object] = {}
        """SDL's open devices, by its id for each."""
        self.held: dict[tuple[int, str], Pad] = {}
        """The presses that were passed on and are not yet released, by device and control."""
        self.dead_zone = 0.5
        self.focused = True
        self.now = 0.0

    def poll(self, now: float) -> None:
        sdl, event, self.now = self.sdl, self.event, now
        changes: list[tuple[int, str, float]] = []
        plugged = False
        while sdl.SDL_PollEvent(event):
            if event.type in (sdl.SDL_CONTROLLERBUTTONDOWN, sdl.SDL_CONTROLLERBUTTONUP):
                name = sdl.SDL_GameControllerGetStringForButton(event.cbutton.button)
                changes.append((event.cbutton.which, name.decode(), event.cbutton.state))
            elif event.type == sdl.SDL_CONTROLLERAXISMOTION:
                name = sdl.SDL_GameControllerGetStringForAxis(event.caxis.axis)
                changes.append((event.caxis.which, name.decode(), event.caxis.value / FULL_AXIS))
            elif event.type in (sdl.SDL_JOYDEVICEADDED, sdl.SDL_JOYDEVICEREMOVED):
                plugged = True
        # The oldest device first: a pad is listed before its copy is.
        for device, name, amount in sorted(changes, key=lambda change: change[0]):
            if device in self.handles:
                self._change(device, name, amount)
        if plugged:
            self._scan()
        if not self.focused:
            for device, control in list(self.held):
                self._let_go(device, control)
        self.listings.separate(now)

    def rumble(self, strength: float, pad: Pad) -> None:
        listed = (device for device, each in self.listings.by_id.items() if each.pad == pad)
        if (device := next(listed, None)) is not None and self.focused:
            level = int(min(1.0, strength * 1.5) * FULL_RUMBLE)
            heavy, light = (level, 0) if strength > 0.5 else (0, level)
            self.sdl.SDL_GameControllerRumble(self.handles[device], heavy, light, RUMBLE_MS)

    def close(self) -> None:
        for handle in self.handles.values():
            self.sdl.SDL_GameControllerClose(handle)
        self.sdl.SDL_QuitSubSystem(self.sdl.SDL_INIT_GAMECONTROLLER)

    def _scan(self) -> None:
        sdl = self.sdl
        present = {
            sdl.SDL_JoystickGetDeviceInstanceID(index): index
            for index in range(sdl.SDL_NumJoysticks())
        }
        for device in self.handles.keys() - present.keys():
            self._unplug(device)
        for device, index in present.items():
            # A joystick that has no mapping does not open.
            if device not in self.handles and (handle := sdl.SDL_GameControllerOpen(index)):
                self.handles[device] = handle
                model = bytes(sdl.SDL_JoystickGetDeviceGUID(index).data)
                serial = sdl.SDL_GameControllerGetSerial(handle) or b""
                self.listings.by_id[device] = Listing(family_of(sdl, index), model + serial)

    def _unplug(self, device: int) -> None:
        listing = self.listings.by_id[device]
        for control in list(listing.down):
            self._let_go(device, control)
        twins = self.listings.twins(listing)
        self.listings.remove(device)
        self.sdl.SDL_GameControllerClose(self.handles.pop(device))
        if listing.pad and not twins:
            self.lost(listing.pad)

    def _change(self, device: int, name: str, amount: float) -> None:
        if name in STICK:
            negative, positive = STICK[name]
            # A stick that is flicked across leaves one side before it reaches the other.
            for push, control in sorted([(-amount, negative), (amount, positive)]):
                self._push(device, control, push, self.dead_zone)
        elif name in CONTROLS["pad"]:
            self._push(device, name, amount, TRIGGER_ZONE)

    def _push(self, device: int, control: str, amount: float, zone: float) -> None:
        listing = self.listings.by_id[device]
        if control in listing.down:
            if amount <= zone * LET_GO:
                listing.down.remove(control)
                self._let_go(device, control)
        elif amount > zone and not self.focused:
            listing.down.add(control)
        elif amount > zone and (pad := self.listings.press(listing, control, self.now)):
            self.held[device, control] = pad
            self.press(f"pad:{control}", pad)

    def _let_go(self, device: int, control: str) -> None:
        if pad := self.held.pop((device, control), None):
            self.release(f"pad:{control}", pad)
