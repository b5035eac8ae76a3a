"""Only the shot of a left turn hurts it, so the ship must come at it from the proper side."""

from components import LEFT, Opening, Trait
from resources.sound.tone import Tone
from systems.content import Registry
from systems.parts.elites import HORN
from systems.world import find_or_add

CALL = Tone("pulse", (880, 659.3, 440), 0.36, 0.14, 0.2, fade=0.3, steps=True, cutoff=3500)


def give(bug: int) -> None:
    find_or_add(bug, Opening()).side = LEFT


def setup(app: Registry) -> None:
    line, counter = "Only a left shot hurts it.", "Line it up, and shoot it with a left turn."
    app.add_trait(Trait("left", line, counter, give, "left shots only"))
    app.add_sound("elite_left", HORN, CALL)
