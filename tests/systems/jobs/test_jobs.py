"""Each job: the right move beats it, and the obvious wrong one does not."""

from math import dist

import pytest

from components import (
    Beacon,
    Crashed,
    Door,
    Elite,
    Hull,
    JobBay,
    JobBegan,
    ShieldFell,
    Ship,
    Stage,
    ticks,
)
from game.simulation.stages.planning import stock_catalogue
from systems import despawn, find, spawn_bullet, teleport, the
from systems.jobs.cull import Feeder
from systems.jobs.escape import Purge
from systems.jobs.hunt import Hunt
from systems.jobs.sabotage import Plate
from tests.systems.helpers import doom, every, health, place_of, ship, shoot, step_until

JOBS = list(stock_catalogue(edition=2).jobs)


def generator():
    return the(JobBay).generator


def wounds(trial, target):
    """What one shot from the left does to it."""
    before = health(target)
    shoot(target)
    trial.step(6)
    return before - health(target)


@pytest.mark.parametrize("job", JOBS)
def test_a_job_is_announced_once_and_drawn(on_the_job, job):
    trial = on_the_job(job)
    trial.step(5)
    trial.draw()
    assert [event.job for event in trial.events(JobBegan)] == [job]
    assert the(Stage).goal


@pytest.mark.parametrize("job", [job for job in JOBS if job != "escape"])
@pytest.mark.parametrize("seed", "abc")
def test_a_door_is_within_five_seconds_of_its_generator(on_the_job, job, seed):
    for bay in on_the_job(job, seed).run.level.bays:
        assert dist(bay.generator, bay.doorway) < 5 * 48


@pytest.mark.parametrize(("plate_in_line", "wounded"), [(True, 0), (False, 1)])
def test_sabotage_takes_a_shot_between_the_plates(on_the_job, plate_in_line, wounded):
    trial = on_the_job("sabotage")
    x, y = place_of(generator())

    def nearest_to_the_line():
        return min((abs(py - y) for px, py in map(place_of, every(Plate)) if px < x), default=99)

    step_until(
        trial, lambda: nearest_to_the_line() < 2 if plate_in_line else nearest_to_the_line() > 16
    )
    before = health(generator())
    spawn_bullet(x - 40, y, 360, 0)
    trial.step(8)
    assert before - health(generator()) == wounded
    doom(generator())
    trial.step()
    assert not every(Plate)


def test_a_cull_takes_every_pod_before_the_generator(on_the_job):
    trial = on_the_job("cull")
    *pods, last = every(Feeder)
    assert set(every(Beacon)) == {*pods, last}
    for pod in pods:
        doom(pod)
    assert wounds(trial, generator()) == 0
    assert the(Stage).goal == f"pods {len(pods)}/{len(pods) + 1}"
    doom(last)
    trial.step()
    assert wounds(trial, generator()) == len(trial.events(ShieldFell)) == 1


@pytest.mark.parametrize(("stays", "wounded"), [(True, 1), (False, 0)])
def test_a_siege_is_outlasted_in_the_hall_and_not_by_hiding_next_door(on_the_job, stays, wounded):
    trial = on_the_job("siege")
    the(Hull).safe_ticks = 100_000
    assert wounds(trial, generator()) == 0
    if not stays:
        teleport(ship(), *trial.run.level.spawn)
    trial.step(ticks(30))
    assert wounds(trial, generator()) == wounded


def test_a_hunt_ends_with_the_carrier_which_flees_but_stays_near_the_door(on_the_job):
    trial = on_the_job("hunt")
    carrier, home = the(Hunt).carrier, the(JobBay).bay.generator
    assert find(carrier, Elite) and find(carrier, Beacon)
    the(Hull).safe_ticks = 100_000
    teleport(ship(), home[0] - 30, home[1])
    trial.step(ticks(2))
    assert dist(place_of(carrier), place_of(ship())) > 60
    for _ in range(12):
        x, y = place_of(carrier)
        teleport(ship(), x + (home[0] - x) * 0.3, y + (home[1] - y) * 0.3)
        trial.step(30)
    assert dist(place_of(carrier), home) < 130

    before = health(generator())
    spawn_bullet(*place_of(generator()), 1, 0)
    trial.step(2)
    assert health(generator()) == before
    despawn(carrier)
    trial.step(3)
    assert not every(Door)


@pytest.mark.parametrize(("speed", "caught"), [(48, False), (20, True)])
def test_the_purge_catches_only_a_ship_that_dawdles(on_the_job, speed, caught):
    trial = on_the_job("escape")
    trial.step(ticks(1))
    assert not every(Purge)
    doom(generator())
    teleport(ship(), the(JobBay).left + 200, the(JobBay).bay.doorway[1])
    trial.step()
    the(Ship).speed = speed
    trial.step(ticks(12))
    assert any(find(crash.other, Purge) for crash in trial.events(Crashed)) == caught


def test_the_purge_waits_a_moment_for_a_ship_that_it_has_hurt(on_the_job):
    trial = on_the_job("escape")
    doom(generator())
    step_until(trial, lambda: any(find(crash.other, Purge) for crash in trial.events(Crashed)))
    [purge] = every(Purge)
    trial.step(2)
    before = place_of(purge)
    trial.step(ticks(2))
    assert place_of(purge) == before
