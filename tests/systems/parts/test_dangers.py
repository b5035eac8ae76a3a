import esper
import pytest

from components import TICK_RATE, Danger, Hull, Progress
from resources.palette import CYAN, WHITE
from systems import the
from systems.frame.comfort import Comfort
from systems.parts.dangers import spawn_danger
from tests.systems.helpers import MIDDLE
from tests.systems.studio import changed, count, still, studio, without  # noqa: F401


def test_danger_hurts_only_once_its_warning_is_over_and_then_goes(hall):
    danger = spawn_danger(MIDDLE, MIDDLE, Danger(10))
    hall.step(TICK_RATE)
    assert the(Hull).points == 3
    hall.step(10)
    assert the(Hull).points == 2 and not esper.entity_exists(danger)


@pytest.mark.parametrize(
    ("x", "y", "hurts"), [(-50, 7, True), (-50, 9, False), (7, 0, True), (9, 0, False)]
)
def test_lane_hurts_along_its_side_and_round_its_end(hall, x, y, hurts):
    spawn_danger(MIDDLE + x, MIDDLE + y, Danger(5, dx=100, warning_ticks=0))
    hall.step(2)
    assert the(Hull).points == 3 - hurts


def test_lasting_danger_hurts_until_the_end_and_takes_the_blame(hall):
    spawn_danger(MIDDLE, MIDDLE, Danger(10, warning_ticks=0, active_ticks=None, cause="acid"))
    hall.step(4 * TICK_RATE)
    assert the(Progress).killed_by == "acid"


@pytest.mark.parametrize("dx", [0, 80])
def test_mark_covers_the_area_fills_up_and_is_brightest_while_it_hurts(still, dx):  # noqa: F811
    scene = still(comfort=Comfort(reduced_motion=True))
    empty = scene.look(1)
    x, y = MIDDLE - 40, MIDDLE + 40
    spawn_danger(x, y, Danger(12, dx))
    early, late, hurting = scene.look(1), scene.look(38), scene.look(23)
    for right, up in ((-10, 0), (dx + 10, 0), (dx, 10), (dx + 7, -7)):
        assert scene.around(changed(empty, early), x + right, y + up).all()
    assert not scene.around(changed(empty, early), x, y + 16).any()
    light = [scene.around(one, x + dx / 2, y, 8).sum() for one in (early, late, hurting)]
    assert light[0] < light[1] < light[2] / 2
    assert [count(hurting, own) for own in (WHITE, CYAN)] == [
        count(empty, WHITE),
        count(empty, CYAN),
    ]


def test_danger_that_its_owner_draws_has_no_mark(still):  # noqa: F811
    scene = still(comfort=Comfort(reduced_motion=True))
    empty = scene.look(1)
    spawn_danger(MIDDLE, MIDDLE + 40, Danger(12, drawn=False))
    assert not scene.around(changed(empty, scene.look(1)), MIDDLE, MIDDLE + 40, 14).any()


def test_barrage_over_a_lasting_fire_does_not_flash(still, flash_meter):  # noqa: F811
    scene, images = still(), []
    spawn_danger(MIDDLE - 150, MIDDLE - 40, Danger(16, 300, warning_ticks=0, active_ticks=None))
    for tick in range(70):
        if tick % 6 == 0:
            spawn_danger(MIDDLE - 120 + tick * 7 % 240, MIDDLE + 45, Danger(26, warning_ticks=20))
        scene.look(1)
        images.append(scene.painter.snapshot(1))
    flash_meter(images)
