"""Bouncing, and what changes the rock."""

import esper
import pytest

from components import (
    Cave,
    Hitbox,
    Position,
    Ship,
    Velocity,
)
from systems import (
    add_rock,
    bounce,
    find,
    teleport,
    the,
)
from tests.systems.helpers import (
    MIDDLE,
    ship,
)


def ball(x, y, vx, vy):
    return esper.create_entity(Position(x, y), Velocity(vx, vy), Hitbox(2))


@pytest.mark.parametrize(
    ("at", "after"), [((11, MIDDLE), (30, -40)), ((MIDDLE, 11), (-30, 40))], ids=["wall", "floor"]
)
def test_a_bounce_reverses_only_the_motion_into_the_rock(parked, at, after):
    entity = ball(*at, -30, -40)
    bounce(entity)
    velocity = find(entity, Velocity)
    assert (velocity.x, velocity.y) == pytest.approx(after)


def test_what_is_still_blocked_after_a_bounce_turns_back(parked):
    # In a gap whose two sides are felt equally, nothing says which way is out.
    for y in (MIDDLE + 44, MIDDLE + 60):
        for x in range(MIDDLE - 20, MIDDLE + 21, 8):
            add_rock(x, y)
    entity = esper.create_entity(Position(MIDDLE, MIDDLE + 52), Velocity(0, 50), Hitbox(3))
    bounce(entity)
    assert find(entity, Velocity).y == -50


def test_a_ship_bounces_onto_a_heading_at_its_own_speed(arena):
    teleport(ship(), 500, MIDDLE)
    the(Ship).heading, find(ship(), Velocity).y = 1, 5
    bounce(ship())
    velocity = find(ship(), Velocity)
    assert (the(Ship).heading, velocity.x, velocity.y) == (4, -the(Ship).speed, 0)


def test_a_change_to_the_rock_raises_the_caves_version(parked):
    before = the(Cave).version
    add_rock(100, 100)
    assert the(Cave).version > before
