import esper
import numpy as np
import pytest

from components import (
    CANVAS_HEIGHT,
    CANVAS_WIDTH,
    Attack,
    BossFight,
    Cave,
    Hull,
    Opening,
    Position,
    Ship,
    WeakSpot,
)
from components.terrain import TerrainMet
from game.simulation.tick_driver import TickDriver
from game.start import ShipStart
from resources.caves.tiles import pixels_of
from systems import Frame, add_rock, hurt_ship, spawn_bug, teleport, the
from systems.seats import ships
from tests.systems.helpers import ARENA, MIDDLE, place_of, ship


def settle(trial, frames=90):
    for _ in range(frames):
        trial.step()
        trial.draw()
    return the(Frame)


def rock_share(frame):
    rock = np.pad(pixels_of(the(Cave)), CANVAS_WIDTH, constant_values=True)
    x, y = int(frame.left) + CANVAS_WIDTH, int(frame.bottom) + CANVAS_WIDTH
    return rock[y : y + CANVAS_HEIGHT, x : x + CANVAS_WIDTH].mean()


@pytest.mark.parametrize("place", [(30, MIDDLE), (MIDDLE, 30), (482, 482), (MIDDLE, 482)])
def test_at_the_caves_border_the_screen_shows_the_cave(parked, place):
    teleport(ship(), *place)
    frame = settle(parked)
    assert rock_share(frame) < 0.3
    assert frame.shows(*place, -30)


def test_beside_a_mass_of_rock_it_looks_into_the_open(parked):
    for x in range(0, 512, 40):
        add_rock(x, MIDDLE - 110, 96)
    assert rock_share(settle(parked)) < 0.25


@pytest.mark.parametrize("side", [1, -1])
def test_a_bug_that_is_about_to_attack_is_brought_clear_of_the_hud(parked, side):
    bug = spawn_bug("spitter", MIDDLE, MIDDLE + 79 * side)
    esper.component_for_entity(bug, Attack).waited = 99
    frame = settle(parked, 55)
    assert esper.component_for_entity(bug, Attack).warning_ticks
    assert frame.shows(*place_of(bug), -20)


def test_all_of_a_boss_is_shown_with_the_ship(parked):
    the(Hull).safe_ticks = 999
    boss = spawn_bug("queen", MIDDLE, MIDDLE + 85)
    frame = settle(parked, 55)
    assert frame.shows(*place_of(boss), -50)
    assert frame.shows(*place_of(ship()), -30)


@pytest.mark.parametrize("rate", [50, 60, 75, 144, 240])
def test_it_scrolls_evenly_at_any_refresh_rate(start_run, rate):
    run = start_run(ARENA).run
    add_rock(MIDDLE + 60, MIDDLE - 70, 40)
    driver, places = TickDriver(run), []
    for _ in range(rate * 3):
        driver.advance(1 / rate)
        run.frame.finish()
        places.append(complex(run.frame.left, run.frame.bottom))
    speeds = np.diff(places[rate // 2 :]) * rate
    assert speeds.real.mean() > 15
    # It never gains or loses the ship's speed in less than a third of a second.
    assert abs(np.diff(speeds)).max() * rate < the(Ship).speed * 3


def test_a_mod_may_move_the_view_after_the_camera(start_run, write_mod):
    pinned = write_mod("""
        import esper
        from systems import Camera, Frame, the

        class Pin(esper.Processor):
            def process(self, dt):
                the(Frame).left = 7

        def setup(app):
            app.add_system(Pin, after=Camera, phase="frame")
    """)
    assert settle(start_run(ARENA, pinned), 5).left == 7


@pytest.mark.parametrize("seats", [2, 4])
def test_it_shows_every_ship_and_glides_to_the_others_when_one_is_wrecked(start_run, seats):
    trial = start_run(ARENA, ships=(ShipStart(),) * seats)
    for number, each in enumerate(ships()):
        esper.component_for_entity(each, Ship).speed = 0
        teleport(each, MIDDLE - 90 + 190 * number / (seats - 1), MIDDLE + number * 10)
    frame = settle(trial)
    assert all(frame.shows(*place_of(each), -30) for each in ships())

    frame.comfort = type(frame.comfort)(shake=0)
    hurt_ship(damage=9, ship=ships()[0])
    lefts = [settle(trial, 1).left for _ in range(90)]
    assert 0 < np.diff(lefts).max() < 5
    assert lefts[-1] > lefts[0] + 15


def test_it_glides_after_a_ship_that_a_portal_moves(parked):
    before = settle(parked).left
    teleport(ship(), MIDDLE + 80, MIDDLE)
    the(Frame).events.append(TerrainMet("portal", 0, ship(), MIDDLE, MIDDLE))
    assert abs(settle(parked, 1).left - before) < 10
    assert settle(parked).left > before + 70


@pytest.mark.parametrize("way", [(0, 85), (0, -85), (200, 0)])
def test_all_of_a_boss_fight_is_clear_of_the_hud_with_the_ship(parked, way):
    fight, at = BossFight((1,), size=34), Position(MIDDLE + way[0], MIDDLE + way[1])
    esper.create_entity(fight, at)
    frame = settle(parked)
    assert frame.shows(at.x, at.y, -fight.size - 10)
    assert frame.shows(*place_of(ship()), -25)


@pytest.mark.parametrize("is_open", [True, False])
def test_an_open_weak_spot_comes_before_the_boss_and_a_shut_one_does_not(parked, is_open):
    esper.create_entity(BossFight((1,)), Position(MIDDLE + 190, MIDDLE))
    esper.create_entity(WeakSpot(), Opening(is_open), Position(MIDDLE - 190, MIDDLE))
    frame = settle(parked)
    assert frame.shows(MIDDLE - 190, MIDDLE) == is_open != frame.shows(MIDDLE + 190, MIDDLE)
