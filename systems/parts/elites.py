"""An elite is a bug with a trait. It is tougher than others of its kind, and worth more."""

import esper

from components import Catalogue, Elite, Health, Hitbox, Position
from resources.chance import pick
from resources.palette import HURTS, INK
from resources.sound.tone import Tone
from systems.content import Registry
from systems.frame.frame import Frame
from systems.parts.opening_marks import GAP
from systems.world import rng, the

LEAST_HEALTH = 2
WORTH_TIMES = 4
HORN = Tone("saw", (98, 110, 110), 0.5, 0.2, attack=0.04, cutoff=(500, 1800, 600), detune=0.2)
"""Each trait's sound, `elite_NAME`, begins with this."""
MOST_PIPS = 8
AURA = (120, 30, 110)


def make_elite(bug: int, trait: str) -> None:
    """Give a trait, by its name in `the(Catalogue).traits`, to a bug that has just been spawned."""
    traits = the(Catalogue).traits
    if trait not in traits:
        raise ValueError(f"there is no trait {trait!r}: use one of {', '.join(traits)}")
    health = esper.component_for_entity(bug, Health)
    health.points = max(health.points, LEAST_HEALTH)
    health.worth *= WORTH_TIMES
    esper.add_component(bug, Elite(trait))
    traits[trait].give(bug)


def any_trait() -> str:
    traits = list(the(Catalogue).traits)
    return pick(rng(), traits)


class EliteMarks(esper.Processor):
    """Each has an aura and its health. It sounds its trait as it first comes into view."""

    needs = Elite

    def __init__(self) -> None:
        self.seen: set[int] = set()

    def process(self, dt: float) -> None:
        frame = the(Frame)
        elites = esper.get_components(Elite, Position, Hitbox, Health)
        for entity, (elite, at, hitbox, health) in elites:
            if not frame.shows(at.x, at.y, hitbox.radius):
                continue
            if entity not in self.seen and frame.bank.effect(f"elite_{elite.trait}"):
                frame.play(f"elite_{elite.trait}", at.x)
            self.seen.add(entity)
            x, y = frame.place(at)
            frame.world.glow(x, y, hitbox.radius + 22, AURA)
            _pips(frame, x, y + hitbox.radius + GAP + 5, min(health.points, MOST_PIPS))


def _pips(frame: Frame, x: float, y: float, count: int) -> None:
    left = x - 2.5 * count
    frame.world.rect(left, y, 5 * count + 1, 4, INK)
    for number in range(count):
        frame.world.rect(left + 1 + 5 * number, y + 1, 4, 2, HURTS)


def setup(app: Registry) -> None:
    app.add_system(EliteMarks, after="Tells", phase="frame")
