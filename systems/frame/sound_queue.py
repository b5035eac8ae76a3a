"""The sounds and the music that a frame asks for."""

from dataclasses import dataclass, field

from components import CANVAS_WIDTH
from resources.sound.bank import Bank
from resources.sound.cue import Mood, Played, checked
from systems.frame.view import View

MOST_SOUNDS = 64


@dataclass(eq=False)
class SoundQueue(View):
    """It is a `View` because a sound comes from its place on the screen."""

    bank: Bank = field(default_factory=Bank)
    sounds: list[Played] = field(default_factory=list)
    """To be played after this frame."""
    mood: Mood = field(default_factory=Mood)

    def play(
        self, sound: str, x: float | None = None, pitch: float = 1.0, volume: float = 1.0
    ) -> None:
        """Play a named sound, from the side of the screen on which `x`, in the cave, lies."""
        pan = 0.0 if x is None else (x - self.left) / CANVAS_WIDTH * 2 - 1
        self.sounds.append(checked(self.bank, sound, pan, pitch, volume))
        # A listener may play sounds where no frame is ever finished, as under `sim`.
        del self.sounds[:-MOST_SOUNDS]
