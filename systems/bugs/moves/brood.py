"""Moves that make more bugs. What they make scores nothing."""

from collections.abc import Iterator
from functools import partial

import esper

from components import Arming, Attack, Attacked, Cave, Health, Hitbox, Knot, Move
from systems.bugs.spawn import spawn_bug
from systems.geometry import Vector, rotated, scaled
from systems.physics.contact import sweep
from systems.physics.despawning import despawn
from systems.physics.queries import nearby
from systems.seats import gap_to_ships
from systems.spawn import spawn_pod
from systems.world import find, the

MOST_BROOD = 6
"""Nothing more is laid or summoned while this many that score nothing are near."""
NEAR = 200
CLEAR_OF_SHIPS = 24
BEHIND, EACH_SIDE = (12,), (8, -8)
"""In steps of 15 degrees from the aim."""


def lay(event: Attacked, move: Move, aim: Vector) -> None:
    for x, y in _places(event, aim, BEHIND):
        pod = spawn_pod(x, y, worth=0)
        esper.add_component(pod, Arming())
        esper.add_component(pod, Attack(("hatch",), every=3.0))


def summon(bug: str, event: Attacked, move: Move, aim: Vector) -> None:
    for x, y in _places(event, aim, EACH_SIDE):
        spawn_bug(bug, x, y, worth=0)


def hatch(event: Attacked, move: Move, aim: Vector) -> None:
    despawn(event.entity)
    spawn_bug("hatchling", event.x, event.y, worth=0)


def _places(event: Attacked, aim: Vector, directions: tuple[int, ...]) -> Iterator[Vector]:
    """Beside the bug, in each of the directions that has room."""
    near = [entity for entity in nearby(event.x, event.y, NEAR, Health) if not find(entity, Knot)]
    if sum(not esper.component_for_entity(entity, Health).worth for entity in near) >= MOST_BROOD:
        return
    out = esper.component_for_entity(event.entity, Hitbox).radius + 9
    for notches in directions:
        dx, dy = scaled(*rotated(*aim, notches), out)
        x, y = event.x + dx, event.y + dy
        apart = gap_to_ships(x, y) >= CLEAR_OF_SHIPS
        if apart and sweep(the(Cave), event.x, event.y, dx, dy, 5) is None:
            yield x, y


MOVES = (
    Move("lay", lay),
    Move("summon", partial(summon, "hatchling")),
    Move("mine", partial(summon, "mine")),
    Move("hatch", hatch),
)
