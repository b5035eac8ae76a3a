import esper
import pytest

from components import HEADINGS, LEFT, RIGHT, Attack, Creature, Position, Sprite, Velocity
from systems import spawn_bug, the, wound
from systems.frame.comfort import Comfort
from systems.frame.frame import Frame
from tests.systems.helpers import MIDDLE, ship

SPOT = MIDDLE - 70, MIDDLE


def walker(sprite, x, y):
    return esper.create_entity(Creature(sprite), Position(*SPOT), Sprite(sprite), Velocity(x, y))


def figure_after(trial, entity, ticks=1, turn=0):
    for _ in range(ticks):
        trial.step(turn=turn)
        trial.draw()
    return the(Frame).figures[entity]


def heading_shown(figure):
    art = the(Frame).art
    return art[f"{figure.sprite}_turning"].index(figure.picture) // len(art[figure.sprite])


def test_a_bug_faces_the_way_it_goes(parked):
    for heading, (x, y) in enumerate(HEADINGS):
        assert heading_shown(figure_after(parked, walker("crawler", x, y))) == heading


def test_a_bug_between_two_headings_does_not_flicker(parked):
    bug, shown = walker("crawler", 10, 4), set()
    for tick in range(6):
        esper.component_for_entity(bug, Velocity).y = 4 + tick % 2 * 0.3
        shown.add(heading_shown(figure_after(parked, bug)))
    assert len(shown) == 1


def test_a_bug_about_to_attack_faces_its_aim_and_crouches(parked):
    bug = spawn_bug("spitter", MIDDLE, MIDDLE + 50)
    esper.component_for_entity(bug, Attack).waited = 99
    figure = figure_after(parked, bug, 50)
    assert esper.component_for_entity(bug, Attack).warning_ticks
    assert HEADINGS[heading_shown(figure)] == (0, -1)
    assert figure.scale_y < 1 < figure.scale_x


@pytest.mark.parametrize("speed", [-30, 30])
def test_a_mods_bug_leans_the_way_it_goes(parked, speed):
    assert figure_after(parked, walker("wasp", speed, 0), 20).angle * speed < 0


@pytest.mark.parametrize("side", [LEFT, RIGHT])
def test_the_ship_leans_into_a_turn_and_settles(parked, side):
    assert figure_after(parked, ship(), turn=side).angle * side > 0
    assert figure_after(parked, ship(), 20).angle == 0


def test_a_wound_squashes_a_bug(parked):
    bug = spawn_bug("nurse", *SPOT, asleep=True)
    wound(bug, 1)
    parked.draw()
    figure = the(Frame).figures[bug]
    assert figure.scale_y < 1 < figure.scale_x


def test_reduced_motion_stills_them_all(parked):
    the(Frame).comfort = Comfort(reduced_motion=True)
    walker("wasp", 30, 0)
    figure_after(parked, ship(), 20)
    figure_after(parked, ship(), turn=LEFT)
    wound(spawn_bug("nurse", *SPOT), 1)
    parked.draw()
    assert {(f.scale_x, f.scale_y, f.angle) for f in the(Frame).figures.values()} == {(1, 1, 0)}
