"""An elite is a bug with a trait. It is tougher, and worth more."""

import esper

from components import Catalogue, Elite, Health
from resources.sound.tone import Tone
from systems.content import Registry
from systems.world import the

LEAST_HEALTH = 2
WORTH_TIMES = 4
HORN = Tone("saw", (98, 110, 110), 0.5, 0.2, attack=0.04, cutoff=(500, 1800, 600), detune=0.2)
"""Each trait's sound, `elite_NAME`, begins with this."""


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


def setup(app: Registry) -> None:
    pass
