"""An Xbox 360 pad with no hardware: pyglet's evdev code reads its events from a FIFO."""

import ctypes
import os
import select
import threading

from pyglet.input.base import Device
from pyglet.input.linux import evdev

GUID = "030000005e0400008e02000014010000"
BUTTONS = "a b x y leftshoulder rightshoulder back start guide leftstick rightstick".split()  # noqa: SIM905
BUTTON_CODES = (304, 305, 307, 308, 310, 311, 314, 315, 316, 317, 318)
STICK, TRIGGER, HAT = (-32768, 32767), (0, 255), (-1, 1)
AXES = {
    "x": (0, STICK),
    "y": (1, STICK),
    "z": (2, TRIGGER),
    "rx": (3, STICK),
    "ry": (4, STICK),
    "rz": (5, TRIGGER),
    "hat_x": (16, HAT),
    "hat_y": (17, HAT),
}
PUSHES = {
    "dpleft": ("hat_x", -1),
    "dpright": ("hat_x", 1),
    "dpup": ("hat_y", -1),
    "dpdown": ("hat_y", 1),
    "stickleft": ("x", -1),
    "stickright": ("x", 1),
    "stickup": ("y", -1),
    "stickdown": ("y", 1),
    "lefttrigger": ("z", 1),
    "righttrigger": ("rz", 1),
}


class FifoDevice(evdev.EvdevDevice):
    """Sets what EvdevDevice would ask the kernel for."""

    def __init__(self, path, guid):
        self._filename, self.guid, self._fileno = path, guid, None
        self.ff_types, self._event_queue, self._syn_dropped = [], [], False
        self._poll, self._event_size = select.poll(), ctypes.sizeof(evdev.InputEvent)
        self._event_buffer = (evdev.InputEvent * 64)()
        self.control_map = {(evdev.EV_KEY, code): evdev.EvdevButton(None) for code in BUTTON_CODES}
        for name, (code, span) in AXES.items():
            axis = evdev.EvdevAbsoluteAxis(name, *span, inverted=name == "hat_y")
            self.control_map[evdev.EV_ABS, code] = axis
        for (kind, code), control in self.control_map.items():
            control.event_type, control.event_code = kind, code
        self.controls = list(self.control_map.values())
        Device.__init__(self, None, "Test pad")

    def get_guid(self):
        return self.guid


class Pad:
    """Make it before the window, so that the window's manager looks here for devices."""

    def __init__(self, folder, patch):
        self.path, self.guid, self.plugged = folder / "event0", GUID, set()
        os.mkfifo(self.path)
        self.wire = os.open(self.path, os.O_RDWR | os.O_NONBLOCK)
        names = staticmethod(lambda: set(self.plugged))
        patch.setattr(evdev.EvdevControllerManager, "_get_device_names", names)
        patch.setattr(evdev, "EvdevDevice", lambda *_: FifoDevice(self.path, self.guid))

    def plug(self, manager, inserted=True):
        self.plugged = {"event0"} if inserted else set()
        before = set(threading.enumerate())
        manager.select()
        for thread in set(threading.enumerate()) - before:
            thread.join()

    def set(self, control, amount):
        """From 0 to 1: a button, or a push such as "stickleft"."""
        if control in BUTTONS:
            event = evdev.EV_KEY, BUTTON_CODES[BUTTONS.index(control)], round(amount)
        else:
            axis, sign = PUSHES[control]
            event = evdev.EV_ABS, AXES[axis][0], round(sign * amount * AXES[axis][1][1])
        for each in (event, (evdev.EV_SYN, evdev.SYN_REPORT, 0)) if self.plugged else ():
            os.write(self.wire, bytes(evdev.InputEvent(evdev.Timeval(), *each)))
