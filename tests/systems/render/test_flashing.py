"""Rendered frames stay within WCAG 2.3.1."""

import esper
import pytest

from components import Health, Progress, Warp
from game.mods.mod import mod_at
from game.start import Start
from systems import ship_position, spawn_pod, the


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
