"""At no speed does anything pass through rock or a target."""

from math import cos, sin, tau
from random import Random

import esper
import numpy as np
import pytest

from components import HEADINGS, Cave, Hit, Hitbox, Position, Ship, Tuning, Velocity
from resources.caves.tiles import pixels_of
from systems import add_rock, is_rock, spawn_bullet, spawn_pod, teleport, the
from tests.systems.helpers import ARENA, MIDDLE, place_of, ship

RING = 60


def thin_ring():
    """A closed wall, one cell thick, with blocks, slopes and corners in it."""
    for step in range(400):
        angle = tau * step / 400
        add_rock(MIDDLE + RING * cos(angle), MIDDLE + RING * sin(angle))


def from_middle(x, y):
    return abs(complex(x - MIDDLE, y - MIDDLE))


@pytest.mark.parametrize("times", [1, 3, 20, 200])
def test_bullets_never_pass_through_a_thin_wall(parked, times):
    thin_ring()
    rng, speed = Random(times), the(Tuning).bullet_speed * times
    for _ in range(300):
        angle, x, y = rng.uniform(0, tau), rng.uniform(-20, 20), rng.uniform(-20, 20)
        spawn_bullet(MIDDLE + x, MIDDLE + y, speed * cos(angle), speed * sin(angle))
    parked.step(20)
    stops = [from_middle(hit.x, hit.y) for hit in parked.events(Hit)]
    assert len(stops) == 300
    assert max(stops) < RING + 6


def test_bullets_stop_at_the_first_pixel_of_rock_in_a_real_cave(start_run):
    trial, rng = start_run(), Random(1)
    speed, pixels, starts = the(Tuning).bullet_speed * 20, pixels_of(the(Cave)), {}
    while len(starts) < 400:
        x, y, angle = rng.uniform(0, 1024), rng.uniform(0, 1024), rng.uniform(0, tau)
        if not is_rock(x, y, 1):
            starts[spawn_bullet(x, y, speed * cos(angle), speed * sin(angle))] = x, y
    trial.step(15)
    hits = trial.events(Hit)
    assert {hit.entity for hit in hits} == set(starts)
    for hit in hits:
        x, y = np.linspace(starts[hit.entity], (hit.x, hit.y), 4000).astype(int).T
        assert not pixels[y, x].any()


@pytest.mark.parametrize("times", [1, 7, 20, 200])
def test_bullets_never_pass_through_a_pod(parked, times):
    rng, speed = Random(times), the(Tuning).bullet_speed * times
    for _ in range(40):
        angle, distance = rng.uniform(0, tau), rng.uniform(20, 90)
        pod = spawn_pod(MIDDLE + distance * cos(angle), MIDDLE + distance * sin(angle))
        spawn_bullet(MIDDLE, MIDDLE, speed * cos(angle), speed * sin(angle))
        parked.step(1 + 15 // times)
        assert not esper.entity_exists(pod)


@pytest.mark.parametrize("times", [10, 100])
@pytest.mark.parametrize("heading", range(8))
@pytest.mark.parametrize("obstacle", ["rock", "pod"])
def test_ship_never_passes_through(start_run, obstacle, heading, times):
    trial, (dx, dy) = start_run(ARENA), HEADINGS[heading]
    (add_rock if obstacle == "rock" else spawn_pod)(MIDDLE + 4 + dx * RING, MIDDLE + 4 + dy * RING)
    teleport(ship(), MIDDLE + 4, MIDDLE + 4)
    the(Ship).heading = heading
    the(Ship).speed *= times
    trial.step(12)
    x, y = place_of(ship())
    assert trial.run.outcome == "crashed"
    assert from_middle(x - 4, y - 4) < RING


def test_fast_target_cannot_slip_across_a_slow_bullet(parked):
    pod = spawn_pod(MIDDLE + 50, MIDDLE - 60)
    esper.add_component(pod, Velocity(0, 7200))
    spawn_bullet(MIDDLE + 50, MIDDLE, 1, 0)
    parked.step()
    assert not esper.entity_exists(pod)


def test_collision_sweeps_a_move_whoever_made_it(start_run, write_mod):
    shove = write_mod("""
        import esper
        from systems import Movement, ship_position

        class Shove(esper.Processor):
            def process(self, dt):
                ship_position().y += 100

        def setup(app):
            app.add_system(Shove, before=Movement)
    """)
    trial = start_run(ARENA, shove)
    add_rock(MIDDLE + 4, MIDDLE + 52)
    trial.step()
    assert trial.run.outcome == "crashed"
    assert place_of(ship())[1] < MIDDLE + 48


def test_hitbox_opts_any_entity_into_collision(parked):
    add_rock(MIDDLE + 44, MIDDLE + 4)
    ghost = esper.create_entity(Position(MIDDLE + 20, MIDDLE + 4), Velocity(600, 0))
    solid = esper.create_entity(Position(MIDDLE + 20, MIDDLE + 4), Velocity(600, 0), Hitbox(2))
    parked.step(6)
    assert {hit.entity for hit in parked.events(Hit)} == {solid}
    assert place_of(solid)[0] < MIDDLE + 40 < place_of(ghost)[0]
