"""The second edition's stages pass the survey, and the survey sees what it looks for."""

import pytest

from benchmarks.stages import survey
from components import Catalogue, Danger, Door, ticks
from components.level import Feature
from systems import ship_position, spawn_bug, spawn_pod, the
from systems.bugs.moves.volleys import spawn_glob
from systems.parts.dangers import spawn_danger
from systems.ship.wreck import hurt_ship
from tests.systems.helpers import every, place_of
from tests.systems.raid.survey import faults
from tests.systems.raid.watch import Watcher


@pytest.mark.parametrize("number", range(2))
def test_every_stage_of_a_hive_can_be_finished_and_is_fair(number):
    assert survey(number, "test", edition=2, fly_all=False) == []


@pytest.fixture
def bay(start_run):
    return start_run(mode="raid", edition=2, stage_name="shuttle bay", alone=True)


@pytest.mark.parametrize(
    ("terrain", "place", "heading", "other", "fault"),
    [
        ("brittle rock", (-68, -400), 0, (-60, 400), "doorway 0 cannot be flown through"),
        ("gates", (-12, -40), 2, (-12, 40), "doorway 0 cannot be flown through"),
        ("portals", (-56, 0), 0, (56, 0), "bypassed by a portal"),
        ("rails", (-90, 0), 0, (-60, 0), "leads into rock"),
        ("currents", (-60, 0), 0, (-28, 0), "leads into rock"),
        ("mirrors", (-18, 0), 2, None, "crowds"),
    ],
)
def test_the_survey_sees_terrain_that_spoils_a_door(bay, terrain, place, heading, other, fault):
    x, y = place_of(min(every(Door)))
    far = other and (x + other[0], y + other[1])
    the(Catalogue).terrains[terrain].spawn(
        Feature(terrain, (x + place[0], y + place[1]), heading, far)
    )
    assert any(fault in found for found in faults())


@pytest.mark.parametrize(
    ("misdeed", "fault"),
    [
        (lambda x, y: spawn_bug("spitter", x + 4, y), "a spitter appears on the ship"),
        (lambda x, y: spawn_bug("spitter", 4, 4), "a spitter appears in rock"),
        (lambda x, y: spawn_danger(x, y, Danger(9, warning_ticks=ticks(0.5))), "no second's"),
        (lambda x, y: spawn_glob(x + 40, y, -60, 0), "spit comes with no second's warning"),
        (lambda x, y: hurt_ship(spawn_pod(x + 30, y)), "a pod hurts in its first second"),
    ],
)
def test_the_watcher_sees_what_is_unfair(bay, misdeed, fault):
    watcher = Watcher()
    misdeed(ship_position().x, ship_position().y)
    assert any(fault in found for found in watcher.look(bay.run.events))
