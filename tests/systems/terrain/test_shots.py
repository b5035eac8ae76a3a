"""`trace_shot` foretells a bullet's flight, and the aim lines show it."""

from collections import Counter
from math import dist
from random import Random

import esper
import pytest

from components import HEADINGS, LEFT, RIGHT, Bullet, Opening, Position, Shot, Velocity, Wounding
from components.terrain import MeetsShots, TerrainMet
from resources.palette import YOURS
from systems import add_rock, despawn, find, teleport
from systems.geometry import heading_of
from systems.terrain.shots import trace_shot
from tests.systems.helpers import ARENA, MIDDLE, every, ship
from tests.systems.studio import count
from tests.systems.terrain.pieces import fly, lay, target


def furnish(rng):
    """On a grid, as in a level, so that shots often end a tick exactly on a line."""

    def place():
        return tuple(12 * rng.choice([*range(-9, 0), *range(1, 10)]) for _ in "xy")

    for terrain in ["mirrors"] * 14 + ["gates"] * 3:
        (x, y), heading = place(), rng.randrange(8)
        lay(
            terrain, (x, y), heading, (x + 40 * HEADINGS[heading][0], y + 40 * HEADINGS[heading][1])
        )
    for _ in range(3):
        lay("portals", place(), other=place())
    return [target(*place()) for _ in range(8)]


def test_a_bullet_flies_as_it_was_traced(hall):
    rng, seen = Random(1), Counter()
    for x, y in ((-130, 20), (60, 130), (120, -110)):
        add_rock(MIDDLE + x, MIDDLE + y, 24)
    for _ in range(30):
        targets = furnish(rng)
        for heading in range(8):
            fly(0, heading - 1)
            teleport(ship(), MIDDLE, MIDDLE)
            path = trace_shot(MIDDLE, MIDDLE, heading)
            bends, wounds = len(hall.events(TerrainMet)), len(hall.events(Wounding))
            hall.step(1, LEFT)
            parts = [
                [find(one, kind) for kind in (Position, Velocity, Shot)] for one in every(Bullet)
            ]
            while every(Bullet):
                hall.step()

            met, struck = hall.events(TerrainMet)[bends:], hall.events(Wounding)[wounds:]
            assert [one.target for one in struck] == [path.target] * (path.target is not None)
            assert len(path.legs) - 1 <= len(met) <= len(path.legs)
            for one, (_, end) in zip(met, path.legs, strict=False):
                assert dist((one.x, one.y), end) < 1e-4
            for at, velocity, shot in parts:
                last = struck[0] if struck else at
                assert dist((last.x, last.y), path.legs[-1][1]) < 1.5
                assert heading_of(velocity.x, velocity.y) == path.heading
                assert shot.mirrored == path.mirrored
            seen.update(one.terrain for one in met)
            seen["bent onto a target"] += bool(met and struck)
        for entity in every(MeetsShots) + targets:
            despawn(entity)
    assert min(seen[key] for key in ("mirrors", "portals", "gates", "bent onto a target")) >= 5


@pytest.mark.parametrize(
    ("opening", "bracketed"),
    [
        (Opening(mirrored=True, headings=(7,), side=LEFT), True),
        (Opening(headings=(1,)), False),
        (Opening(side=RIGHT), False),
        (Opening(least_speed=30), False),
    ],
)
def test_the_aim_line_follows_a_mirror_and_brackets_only_what_it_would_wound(
    studio, without, opening, bracketed
):
    painted = studio.start(ARENA, without("OpeningMarks"))
    lay("mirrors", (40, 40))
    esper.add_component(target(80, 0), opening)
    picture = painted.look(2)
    assert (count(painted.around(picture, MIDDLE + 80, MIDDLE, 12), YOURS) > 20) == bracketed
