import pytest

from benchmarks.monkey import monkey
from tests.game.interface.tour import SCREENS, tour


@pytest.mark.parametrize("device", ["key", "pad"])
def test_every_screen_is_reached_with_one_device_alone(open_rig, device):
    rig = open_rig()
    rig.device = device
    rig.plug(device == "pad")
    assert {rig.at for _ in tour(rig)} >= SCREENS
    assert rig.shell.quitting and rig.window.loop.stopped


def test_random_input_raises_nothing_and_always_leaves_a_way_out(open_rig):
    assert len(monkey(open_rig(), inputs=250, seed=1)) > 4
