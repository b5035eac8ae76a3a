"""Rendered frames stay within WCAG 2.3.1."""

import esper
import pytest
from PIL import Image

from components import Attack, Health, Mine, Progress, Warp
from game.mods.mod import mod_at
from game.start import Start
from systems import add_rock, ship_position, spawn_bug, spawn_pod, the, wound
from tests.systems.helpers import ARENA, MIDDLE, doom, every


def test_title_does_not_flash_as_noise_settles(painted_shell, film, flash_meter):
    painted_shell.title()
    flash_meter(film(painted_shell, 280))


def test_held_turn_at_full_warp_does_not_flash(painted_shell, film, flash_meter):
    painted_shell.play(Start("held"))
    painted_shell.press("key:left")
    flash_meter(film(painted_shell, 150))
    assert the(Progress).turns > 12
    assert the(Warp).speed == 1


def test_crash_and_its_result_do_not_flash(painted_shell, film, flash_meter):
    painted_shell.play(Start("crash"))
    spawn_pod(ship_position().x + 25, ship_position().y)
    flash_meter(film(painted_shell, 150))
    assert painted_shell.session.run.outcome == "crashed"


def test_six_kills_a_second_in_one_place_do_not_flash(painted_shell, film, flash_meter):
    def kill(number):
        if number % 10 == 0:
            pod = spawn_pod(ship_position().x + 20, ship_position().y + 25)
            esper.component_for_entity(pod, Health).points = 0

    painted_shell.play(Start("kills"))
    flash_meter(film(painted_shell, 110, kill))
    assert the(Progress).pods_destroyed == 11


def filmed(studio, each, frames=90):
    for number in range(frames):
        each(number)
        yield Image.fromarray(studio.look(1).astype("uint8"))


@pytest.mark.parametrize(
    ("kind", "at_once", "ticks_between"),
    [("hatchling", 1, 3), ("hatchling", 6, 14), ("pod", 5, 12), ("weaver", 4, 14), ("mine", 3, 14)],
)
def test_chain_kills_do_not_flash(studio, flash_meter, kind, at_once, ticks_between):
    def kill(number):
        for each in range(0 if number % ticks_between else at_once):
            place = MIDDLE - 110 + each % 3 * 28, MIDDLE + each // 3 * 26
            doom(spawn_pod(*place) if kind == "pod" else spawn_bug(kind, *place))

    studio.start(ARENA)
    add_rock(MIDDLE - 80, MIDDLE - 44, 30)
    flash_meter(filmed(studio, kill))
    assert the(Progress).kills + the(Progress).pods_destroyed >= 20


def test_a_chain_of_mines_does_not_flash(studio, flash_meter):
    studio.start(ARENA)
    mines = [spawn_bug("mine", MIDDLE - 120 + n % 3 * 20, MIDDLE + n // 3 * 20) for n in range(6)]
    wound(mines[0], 1)
    studio.wait(50)
    flash_meter(filmed(studio, lambda number: None, 125))
    assert not every(Mine)


def test_the_queens_warnings_and_her_death_do_not_flash(studio, flash_meter):
    studio.start(ARENA)
    queen = spawn_bug("queen", MIDDLE - 110, MIDDLE)
    esper.add_component(queen, Attack(("charge",), every=0, reach=200))
    flash_meter(filmed(studio, lambda number: number == 55 and doom(queen), 150))
    assert the(Progress).bosses_destroyed


def test_meter_catches_a_mod_that_strobes(painted_shell, film, flash_meter, write_mod):
    strobe = write_mod("""
        import esper
        from systems import Frame, the

        class Strobe(esper.Processor):
            def process(self, dt):
                frame = the(Frame)
                frame.hud.rect(100, 60, 50, 40, (255, 255, 255), int(frame.time * 10) % 2)

        def setup(app):
            app.add_system(Strobe, phase="frame")
    """)
    painted_shell.session.mods = [mod_at(strobe)]
    painted_shell.play(Start("strobe"))
    with pytest.raises(AssertionError, match="flashes"):
        flash_meter(film(painted_shell, 65))
