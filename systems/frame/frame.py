"""The frame being drawn: `the(Frame)` in any frame system. It is no part of the rules' state."""

from collections.abc import Callable
from itertools import repeat
from typing import TypeVar

from resources.pictures import Art
from resources.scenery import Scenery
from systems.frame.drawing import Drawing, Painting
from systems.frame.sound_queue import SoundQueue

E = TypeVar("E")


class Frame(Drawing, SoundQueue):
    """One object for mods to ask for. Each of its jobs is a base class, in a file of its own."""

    def __init__(self, art: Art, scenery: Scenery) -> None:
        Drawing.__init__(self, art, scenery)
        SoundQueue.__init__(self)
        self.painter: Painting | None = None
        self.labels: Callable[[str], str] = str.upper
        self.events: list[object] = []

    def happened(self, kind: type[E]) -> list[E]:
        """The events of a type since the last frame."""
        # A crowded frame has hundreds of events, of few types, and most questions find none.
        if not any(map(issubclass, set(map(type, self.events)), repeat(kind))):
            return []
        return [event for event in self.events if isinstance(event, kind)]

    def control(self, action: str) -> str:
        """What to call the key or button that the player has for an action: "SPACE"."""
        return self.labels(action)

    def finish(self) -> None:
        """Hand what is left to the painter, and make ready for the next frame."""
        if self.painter:
            self.painter.overlay(self)
        self.clear()
        self.events.clear()
        self.sounds.clear()
