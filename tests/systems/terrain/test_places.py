"""The nine places, and the terrain that is scattered in them."""

from random import Random

import esper
import pytest

from components import LEFT, Boss, BossFight, Generator, Level, Position
from game.simulation.stages.planning import stock_catalogue
from systems.cave.short_bays import lay_out_sector
from systems.terrain.kinds.gates import OPEN
from systems.terrain.shots import trace_shot
from tests.flashes import LIMIT, flashing_share
from tests.systems.helpers import every
from tests.systems.terrain.pieces import lay

ROWS = stock_catalogue("raid", 2)
PLACES = [sector for sector in ROWS.sectors.values() if not sector.boss]


@pytest.mark.parametrize("field", ["cave", "scenery", "music", "idea", "natives"])
def test_no_two_places_share(field):
    assert len({getattr(place, field) for place in PLACES}) == len(PLACES)


def test_every_terrain_and_every_bug_has_a_place():
    bosses = {
        name
        for name, bug in ROWS.bugs.items()
        if any(isinstance(part, Boss | BossFight) for part in bug.parts)
    }
    natives = {name for place in PLACES for name in place.natives}
    assert {name for name, bug in ROWS.bugs.items() if bug.line} - bosses <= natives
    assert {place.terrain for place in PLACES} == {None, *ROWS.terrains}
    for place in PLACES:
        assert {ROWS.bugs[name].fodder for name in place.natives} == {True, False}


@pytest.mark.parametrize("place", [one for one in PLACES if one.terrain], ids=lambda one: one.name)
def test_each_bay_has_its_terrain_on_the_grid_whatever_the_job(place):
    for job in ROWS.jobs.values():
        bare = lay_out_sector(place.cave, "terrain", job, place.pods).level
        level = ROWS.terrains[place.terrain].scatter(Random(1), bare)
        *_, level = [level] if isinstance(level, Level) else level
        assert level.rows == bare.rows
        assert {one.place[0] < level.bays[0].doorway[0] for one in level.features} == {True, False}
        assert {part % 8 for one in level.features for part in (*one.place, *one.other)} == {4}


def test_a_mine_has_a_bank_shot_at_its_generator(start_run):
    start_run(mode="raid", edition=2, stage_name="crystal mine", alone=True)
    generator = min(every(Generator))
    at = esper.component_for_entity(generator, Position)
    starts = [(at.x + x, at.y + y) for x in range(-96, 97, 24) for y in range(-96, 97, 24)]
    paths = (trace_shot(*start, heading) for start in starts for heading in range(8))
    assert any(path.mirrored and path.target == generator for path in paths)


def test_gates_that_flip_six_times_a_second_do_not_make_the_screen_flash(painted):
    for x in (-40, 32):
        for number, y in enumerate(range(-80, 80, 40)):
            lay("gates", (x, y), 2 + number % 2 * OPEN, (x, y + 32))
    images = []
    for tick in range(70):
        if tick % 10 == 0:
            painted.trial.step(1, LEFT)
        painted.look(1)
        images.append(painted.painter.snapshot(1))
    assert flashing_share(images) < LIMIT
