"""SDL's virtual gamepads, which take the same way through SDL as real ones."""

from ctypes import byref

from game.sdl import load_sdl

MODELS = {"xbox": (0x045E, 0x028E), "playstation": (0x054C, 0x09CC), "nintendo": (0x057E, 0x2009)}
"""Their USB vendor and product numbers."""
PUSHES = {
    "stickleft": (0, -1),
    "stickright": (0, 1),
    "stickup": (1, -1),
    "stickdown": (1, 1),
}
TRIGGERS = {"lefttrigger": 4, "righttrigger": 5}


class VirtualPad:
    """With no model, it is a joystick that SDL has no mapping for."""

    def __init__(self, model="xbox"):
        self.sdl = sdl = load_sdl()
        self.rumbles = []
        self.device = None
        kind = sdl.SDL_JOYSTICK_TYPE_GAMECONTROLLER if model else sdl.SDL_JOYSTICK_TYPE_WHEEL
        self.description = wanted = sdl.SDL_VirtualJoystickDesc(1, kind, 6, 16, 1)
        wanted.vendor_id, wanted.product_id = MODELS.get(model, (0xAAAA, 0xBBBB))
        wanted.name = b"Test pad"
        wanted.Rumble = type(wanted.Rumble)(self._rumble)

    def plug(self, inserted=True):
        sdl = self.sdl
        if inserted and not self.device:
            self.device = sdl.SDL_JoystickOpen(
                sdl.SDL_JoystickAttachVirtualEx(byref(self.description))
            )
        elif not inserted and self.device:
            ids = [sdl.SDL_JoystickGetDeviceInstanceID(n) for n in range(sdl.SDL_NumJoysticks())]
            sdl.SDL_JoystickDetachVirtual(ids.index(sdl.SDL_JoystickInstanceID(self.device)))
            sdl.SDL_JoystickClose(self.device)
            self.device = None
        sdl.SDL_JoystickUpdate()

    @property
    def guid(self):
        return bytes(self.sdl.SDL_JoystickGetGUID(self.device).data).hex()

    def set(self, control, amount):
        """From 0 to 1: a button, a trigger, or a push such as "stickleft"."""
        if control in PUSHES:
            axis, sign = PUSHES[control]
            self.raw("Axis", axis, round(sign * amount * 32767))
        elif control in TRIGGERS:
            self.raw("Axis", TRIGGERS[control], round(amount * 65535) - 32768)
        else:
            button = self.sdl.SDL_GameControllerGetButtonFromString(control.encode())
            self.raw("Button", button, round(amount))

    def raw(self, kind, number, value):
        if self.device:
            getattr(self.sdl, f"SDL_JoystickSetVirtual{kind}")(self.device, number, value)
            self.sdl.SDL_JoystickUpdate()

    def _rumble(self, _, heavy, light):
        if heavy or light:
            self.rumbles.append((heavy, light))
        return 0
