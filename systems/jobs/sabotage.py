"""The generator is deep in the bay, behind plates that circle it and bugs that stand guard."""

from dataclasses import dataclass

import esper

from components import (
    Catalogue,
    Health,
    Hitbox,
    Job,
    JobBay,
    Opening,
    PartOf,
    Position,
    Sprite,
    Stage,
    Tuning,
)
from components.level import Bay
from systems.bugs.spawn import spawn_bug
from systems.content import Registry
from systems.geometry import NOTCHES, rotated, swung
from systems.physics.queries import is_rock, nearby
from systems.world import find, the

PLATES = 3
ORBIT = 21.0
SPIN = 1.1
"""Radians a second, on normal."""
GUARDS = 2
"""In the first deck. Each later one adds another."""
GUARD_POST = 50.0
"""From the generator."""


@dataclass(slots=True)
class Plate:
    """Circles the generator at this offset. No shot passes it, and it hurts to touch."""

    x: float
    y: float


def stock(bay: Bay, generator: int) -> None:
    x, y = bay.generator
    for number in range(PLATES):
        dx, dy = rotated(ORBIT, 0, number * NOTCHES // PLATES)
        esper.create_entity(
            Plate(dx, dy),
            PartOf(generator),
            Position(x + dx, y + dy),
            Hitbox(5.0, hits=()),
            Health(),
            Opening(open=False),
            Sprite("guard_plate", fps=4),
        )
    _post_guards(x, y)


def _post_guards(x: float, y: float) -> None:
    catalogue, stage = the(Catalogue), the(Stage)
    natives = [catalogue.bugs[name] for name in catalogue.sectors[stage.name].natives]
    roles = [bug for bug in natives if not bug.fodder and bug.home == "air"]
    count = GUARDS + stage.deck if roles else 0
    for number in range(count):
        bug = roles[number % len(roles)]
        dx, dy = rotated(GUARD_POST, 0, 2 + number * NOTCHES // count)
        if not is_rock(x + dx, y + dy, bug.radius + 2) and not nearby(x + dx, y + dy, 16):
            spawn_bug(bug.name, x + dx, y + dy, asleep=True)


class Circling(esper.Processor):
    needs = Plate

    def process(self, dt: float) -> None:
        job, spin = the(JobBay), SPIN * the(Tuning).bug_tempo * dt
        centre = find(job.generator, Position)
        for _, (plate, at) in esper.get_components(Plate, Position):
            if centre:
                plate.x, plate.y = swung((plate.x, plate.y), spin, ORBIT)
                at.x, at.y = centre.x + plate.x, centre.y + plate.y


def setup(app: Registry) -> None:
    app.add_job(
        Job(
            "sabotage",
            "Time a shot between the generator's plates.",
            stock,
            width=88,
            brief="get past the guard",
            counter="Circle wide, and turn as a gap comes round.",
        )
    )
    app.add_system(Circling, before="Movement")
