import esper
import pytest

from components import Danger, Glob, Opening, Position, Tuning
from components.terrain import Mirror
from systems import the
from systems.bosses.fights.prism import STANDS, light_paths
from systems.geometry import heading_of
from systems.parts.dangers import covers
from tests.systems.bosses.duel import boss, make_safe, skip_to_fight, start_duel, turn_and_shoot
from tests.systems.helpers import every, step_until


@pytest.fixture
def duel(start_run):
    trial = start_duel(start_run, "the prism")
    make_safe()
    return trial


def ways_in():
    return light_paths(esper.component_for_entity(boss(), Position))


def bank(duel, number=0):
    """Wait for a way in to show, and shoot along it."""
    step_until(duel, lambda: esper.component_for_entity(boss(), Opening).open and ways_in())
    bend, end = ways_in()[number]
    turn_and_shoot(duel, bend, heading_of(bend[0] - end[0], bend[1] - end[1]), 40, ticks=30)


@pytest.mark.parametrize("number", range(len(STANDS)))
def test_a_shot_along_any_line_that_it_shows_is_one_hit_and_breaks_that_mirror(duel, number):
    fight = skip_to_fight(duel)
    bend, _ = ways_in()[number]
    before = every(Mirror)
    places = {mirror: esper.component_for_entity(mirror, Position) for mirror in before}
    bank(duel, number)
    [broken] = set(before) - set(every(Mirror))
    assert fight.hits == 1
    assert abs(complex(places[broken].x, places[broken].y) - complex(*bend)) < 10


def test_a_direct_shot_does_nothing_and_comes_back_as_spit_after_a_warning(duel):
    fight = skip_to_fight(duel)
    turn_and_shoot(duel, boss(), 2)
    assert fight.hits == 0
    assert step_until(duel, lambda: every(Glob)) > 50


def test_it_shuts_for_a_while_after_a_hit(duel):
    fight = skip_to_fight(duel)
    bank(duel)
    bend, end = ways_in()[0]
    turn_and_shoot(duel, bend, heading_of(bend[0] - end[0], bend[1] - end[1]), 40, ticks=30)
    assert fight.hits == 1
    assert len(every(Mirror)) == len(STANDS) - 1


def test_its_beam_comes_back_down_a_way_in(duel):
    skip_to_fight(duel)
    step_until(duel, lambda: every(Danger))
    beams = [beam for _, beam in esper.get_components(Danger, Position)]
    assert any(covers(*beam, *end, 1) for beam in beams for _, end in ways_in())


def test_it_never_runs_out_of_mirrors(duel):
    the(Tuning).boss_health = 3
    fight = skip_to_fight(duel)
    assert fight.phases[0] > len(STANDS)
    for _ in range(20):
        if not fight.phase:
            bank(duel)
    assert fight.phase == 1
