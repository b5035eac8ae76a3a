"""A replay's checksum covers what happened, and nothing that a later version may change."""

from dataclasses import dataclass

import esper

from components import EggPod, Health, Hull, Position, Score, Ship, Sprite, Velocity
from game.simulation.checksum import checksum
from systems import carve, despawn, rng, ship_position, the


def pod():
    return esper.get_component(EggPod)[0][0]


def nudge(component, field, by=1):
    setattr(component, field, getattr(component, field) + by)


HAPPENINGS = {
    "place": lambda: nudge(ship_position(), "x", 1e-9),
    "speed": lambda: nudge(the(Ship), "speed"),
    "heading": lambda: nudge(the(Ship), "heading"),
    "hull": lambda: nudge(the(Hull), "points"),
    "pod's place": lambda: nudge(esper.component_for_entity(pod(), Position), "y"),
    "pod's speed": lambda: esper.add_component(pod(), Velocity(0, 1)),
    "health": lambda: nudge(esper.component_for_entity(pod(), Health), "points"),
    "kill": lambda: despawn(pod()),
    "score": lambda: nudge(the(Score), "points", 10**400),
    "multiplier": lambda: nudge(the(Score), "multiplier"),
    "rock": lambda: carve(12, 12, 200),
    "generator": lambda: rng().random(),
}


def test_whatever_happens_changes_it(start_run):
    start_run()
    for name, happen in HAPPENINGS.items():
        before = checksum()
        happen()
        assert checksum() != before, name


@dataclass
class Moss:
    depth: int = 1


def remake(entity):
    parts = esper.components_for_entity(entity)
    esper.delete_entity(entity, immediate=True)
    esper.create_entity(*reversed(parts))


def test_ids_new_components_and_looks_do_not(start_run):
    start_run()
    before = checksum()
    remake(pod())
    esper.add_component(pod(), Moss())
    esper.add_component(pod(), Sprite("ship"))
    esper.add_component(pod(), Velocity(-0.0, 0))
    esper.create_entity(Position(5, 5), Velocity(1, 1), Sprite("pod"))
    assert checksum() == before
