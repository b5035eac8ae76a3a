"""`Screen`, the base of every screen, and `Ui`, which all screens and widgets share."""

from collections.abc import Callable
from math import sin

from game.input.bindings import MENU, action_of, label
from game.input.keymap import Keymap
from game.input.pad import Pad
from game.interface.widgets.motion import Fade, ease_out
from game.interface.widgets.pointer import Pointer
from game.interface.widgets.theme import NOTE, Box
from game.storage.report import Reporter
from game.storage.settings.options import Options
from systems import Canvas, Frame

REPEATED = ("up", "down", "left", "right")
REPEAT_DELAY, REPEAT_PERIOD = 0.4, 0.09
SLIDE_TIME = 0.25
NOTICE_TIME = 4.0


class Ui:
    """The screen that is up, the frame to draw on, the player's controls, sounds and notices."""

    screen: "Screen"
    frame: Frame

    def __init__(
        self,
        options: Options,
        keymap: Keymap,
        reporter: Reporter,
        play_sound: Callable[[str, float], object],
    ) -> None:
        self.options, self.keymap, self.reporter = options, keymap, reporter
        self.play_sound = play_sound
        self.copy: Callable[[str], object] = print
        """Puts text on the clipboard."""
        self.paste: Callable[[], object] = lambda: None
        """Asks for the clipboard's text, which comes to the screen's `text` a little later."""
        self.device = "key"
        """The kind that was used last: "key", "pad" or "mouse"."""
        self.pad: Pad | None = None
        """The gamepad that was used last."""
        self.rumbles: dict[Pad, float] = {}
        """From 0 to 1, for this frame."""
        self.pointer = Pointer()
        self.fade = Fade()
        self.notice_icons: dict[str, str] = {}
        """The sprite that goes with a notice of good news, by its text."""
        self.taught = False
        """Whether the player has shown that they need no hint."""
        self.title_mode = ""
        """The label of the mode that was last chosen on the title, which opens on it again."""
        self.real_dt = 0.0
        """This frame's length by the clock. A screen's own `dt` leaves out stalls."""

    @property
    def hud(self) -> Canvas:
        return self.frame.hud

    @property
    def pad_in_use(self) -> Pad | None:
        """None while the keyboard or the mouse was used last."""
        return self.pad if self.device == "pad" else None

    def go(self, screen: "Screen") -> None:
        """Put a screen up."""
        self.screen, screen.held = screen, None
        self.pointer.forget()
        if screen.fades_in:
            self.fade.start()
        else:
            self.fade.finish()

    def sound(self, name: str, pitch: float = 1.0) -> None:
        self.play_sound(name, pitch)

    def notice(self, text: str, seconds: float = NOTICE_TIME, icon: str = "") -> None:
        # One that is repeated becomes the newest.
        self.reporter.notices.pop(text, None)
        self.reporter.notice(text, seconds)
        if icon:
            self.notice_icons[text] = icon

    def action(self, control: str) -> str | None:
        """What the player has bound a control to."""
        return action_of(control, self.keymap.bindings)

    def pad_of(self, control: str) -> Pad | None:
        """The gamepad of the press that has just come, if it came from one."""
        return self.pad if control.startswith("pad:") else None

    def label(self, action: str) -> str:
        """The control for an action or a command on the device used last, or "" if it has none."""
        if self.device == "mouse" and action == "confirm":
            return "CLICK"
        controls = self.keymap.bindings.get(action, MENU.get(action, ()))
        return label(controls, self.device, self.pad)

    def slide(self, distance: int, delay: float = 0.0) -> int:
        """How far something still has to slide in, since the screen opened."""
        if self.options.reduced_motion:
            return 0
        return round(distance * (1 - ease_out((self.screen.age - delay) / SLIDE_TIME)))

    def bob(self, height: float = 1.4, phase: float = 0.0) -> int:
        """How far up or down a picture that floats is now, in pixels."""
        return round(height * sin(self.time * 1.7 + phase))

    @property
    def time(self) -> float:
        """The clock for ornaments that never stop moving. It stays at 0 where all must be still."""
        return 0.0 if self.options.reduced_motion or self.screen.idle else self.screen.age


class Screen:
    idle = False
    """Whether nothing moves here, so that a few frames a second will do."""
    music = "title"
    """Or "flight", or "paused"."""
    typing = False
    """Whether it wants every key for itself."""
    takes_paste = False
    """Whether it wants pasted text, though it is not `typing`."""
    fades_in = True
    notice_y = NOTE.y
    """The lower edge of the strip that it leaves free for notices."""

    def __init__(self, ui: Ui) -> None:
        self.ui = ui
        self.age = 0.0
        """The seconds for which it has been shown."""
        self.held: str | None = None
        """The control of a direction that is down, and repeats."""
        self.repeat_at = 0.0

    def show(self, dt: float) -> Frame:
        """Let time pass, and draw."""
        ui = self.ui
        self.age += dt
        if self.held and self.age >= self.repeat_at and ui.options.key_repeat:
            self.repeat_at = self.age + REPEAT_PERIOD
            self.repeat(action_of(self.held, MENU) or "")
        ui.frame = self.backdrop(dt)
        ui.hud.large = ui.options.large_text
        self.draw()
        return ui.frame

    def backdrop(self, dt: float) -> Frame:
        """Draw what lies behind this screen, and behind any dialog that is opened from it."""
        raise NotImplementedError

    def draw(self) -> None:
        """Draw the screen's own words and widgets."""

    def notice_alpha(self, box: Box) -> float:
        """How solid a notice in this box may be."""
        return 1.0

    def press(self, control: str) -> None:
        command = action_of(control, MENU)
        # A stick that is pushed one way leans another way too.
        if control.startswith("pad:stick") and (self.held or "").startswith("pad:stick"):
            return
        self.held = control if command in REPEATED else None
        self.repeat_at = self.age + REPEAT_DELAY
        if command:
            self.command(command)

    def release(self, control: str, pad: Pad | None = None) -> None:
        if control == self.held:
            self.held = None

    def command(self, command: str) -> None:
        """A press, as one of the commands in `bindings.MENU`."""

    def repeat(self, command: str) -> None:
        """A direction is being held."""
        self.command(command)

    def refresh(self) -> None:
        """A page that was opened from here has closed, and may have changed something."""

    def text(self, typed: str) -> None:
        """Letters that were typed or pasted."""

    def interrupt(self) -> None:
        """The window lost focus, or the pad in use was unplugged."""
        self.held = None
