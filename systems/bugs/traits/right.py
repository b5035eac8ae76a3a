"""Only the shot of a right turn hurts it, so the ship must come at it from the proper side."""

from components import RIGHT, Opening, Trait
from resources.sound.tone import Tone
from systems.content import Registry
from systems.parts.elites import HORN
from systems.world import find_or_add

CALL = Tone("pulse", (440, 659.3, 880), 0.36, 0.14, 0.2, fade=0.3, steps=True, cutoff=3500)


def give(bug: int) -> None:
    find_or_add(bug, Opening()).side = RIGHT


def setup(app: Registry) -> None:
    line, counter = "Only a right shot hurts it.", "Line it up, and shoot it with a right turn."
    app.add_trait(Trait("right", line, counter, give, "right shots only"))
    app.add_sound("elite_right", HORN, CALL)
