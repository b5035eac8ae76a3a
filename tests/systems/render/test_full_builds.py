"""The brightest builds stay within WCAG 2.3.1."""

from PIL import Image

from components import LEFT, Hull, Progress, Ship
from systems import add_rock, spawn_bug, the
from tests.systems.helpers import ARENA, MIDDLE
from tests.systems.upgrades.scenes import HERE


def held_turn_in_a_swarm(studio, build):
    """Frames of a ship that circles fast beside rock, while 25 bugs a second come in one place."""
    studio.start(ARENA, HERE / "raid_rules.py", upgrades=build * 3)
    the(Hull).points, the(Ship).speed = 100, 60
    add_rock(MIDDLE - 60, MIDDLE - 70, 36)
    for number in range(100):
        for each in range(0 if number % 14 else 6):
            spawn_bug("hatchling", MIDDLE - 70 + each % 3 * 20, MIDDLE + each // 3 * 22)
        if number % 10 == 0:
            studio.trial.step(turn=LEFT)
            studio.trial.run.pass_events_to_frame()
        yield Image.fromarray(studio.look(1).astype("uint8"))


def test_a_held_turn_with_a_full_blast_build_does_not_flash(studio, flash_meter):
    build = "warhead", "arc", "starburst", "firedamp", "howitzer", "domino", "torch", "trident"
    flash_meter(held_turn_in_a_swarm(studio, build))
    assert the(Progress).kills >= 24
