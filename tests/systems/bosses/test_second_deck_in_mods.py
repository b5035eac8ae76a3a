"""A mod may put these bosses in any cave."""

import esper
import pytest

from components import BossFight, Opening, Ship, StageCleared, Tuning
from systems import spawn_bug, the
from tests.systems.bosses.duel import make_safe, turn_and_shoot, weak_spot
from tests.systems.helpers import MIDDLE, every

LAIR = """
from components import Sector
from resources.caves import recipes

def setup(app):
    app.add_sector(Sector("lair", "", recipes.arena, boss="wyrm"))
"""


@pytest.mark.parametrize("name", ["wyrm", "echo", "clock"])
def test_two_at_once_fight_in_a_sector(start_run, name):
    trial = start_run(mode="raid", edition=2, stage_name="shuttle bay", alone=True)
    make_safe()
    for x in (MIDDLE, MIDDLE + 60):
        esper.component_for_entity(spawn_bug(name, x, 100), BossFight).entrance_ticks = 2
    for _ in range(14):
        trial.step(14, turn=1)
        trial.draw()
    assert [fight.state for _, fight in esper.get_component(BossFight)] == ["fighting"] * 2


def test_the_wyrm_can_be_beaten_in_a_plain_arena(start_run, write_mod):
    trial = start_run(write_mod(LAIR), mode="raid", edition=2, stage_name="lair", alone=True)
    make_safe()
    the(Ship).speed = the(Tuning).speed_per_turn = 0
    trial.step()
    the(BossFight).phases = (1, 1, 1)
    for attempt in range(300):
        if not every(BossFight):
            break
        headings = esper.component_for_entity(weak_spot(), Opening).headings or (0,)
        turn_and_shoot(trial, weak_spot(), headings[attempt % len(headings)], distance=30)
    trial.step()
    assert trial.events(StageCleared)
