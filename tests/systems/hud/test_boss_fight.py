"""A boss that has a BossFight gets all that the first edition's bosses get."""

import esper
import pytest

from components import BossFight, Catalogue, Hitbox, JobBegan, PartOf, Position
from systems import Frame, spawn_bug, the
from systems.hud.announcements import Announcements
from systems.hud.boss_bar import BossBar, boss_health
from tests.systems.helpers import ARENA, MIDDLE, doom, place_of

OGRE = """
    from components import BossFight, Bug

    def setup(app):
        app.add_bug(Bug("ogre", "warden", [BossFight((4, 2), entrance_ticks=3)], radius=14))
"""


@pytest.fixture
def fight(start_run, write_mod):
    trial = start_run(ARENA, write_mod(OGRE))
    return trial, spawn_bug("ogre", MIDDLE, MIDDLE + 95)


def heard(trial, ticks):
    names = []
    for _ in range(ticks):
        trial.step()
        trial.run.pass_events_to_frame()
        trial.run.draw(1 / 60)
        names += [name for name, *_ in the(Frame).sounds]
        the(Frame).finish()
    return names


def test_its_bar_fills_as_it_enters_and_drains_through_its_phases(fight):
    state, shown = esper.component_for_entity(fight[1], BossFight), []
    state.ticks = state.entrance_ticks / 2
    assert boss_health().left == 1
    state.state = "fighting"
    for state.phase, state.hits in ((0, 0), (0, 1), (1, 0), (1, 3)):
        shown.append(boss_health().left)
    assert shown == [2, 1.75, 1, 0]


def test_it_is_kept_in_view_roars_once_and_dies_as_a_boss(fight):
    trial, boss = fight
    assert heard(trial, 30).count("roar") == 1
    assert the(Frame).shows(*place_of(boss), -30)
    doom(boss)
    assert "kill_boss" in heard(trial, 1)


def test_the_stages_idea_stays_at_the_foot_until_the_first_hit(start_run, monkeypatch):
    def texts():
        shown = []
        monkeypatch.setattr(the(Frame).hud, "text", lambda text, *_, **__: shown.append(text) or 0)
        trial.draw()
        return shown

    trial = start_run(mode="raid", edition=2, stage_name="the warden", alone=True)
    assert texts().count("THE WARDEN") == texts().count(trial.run.stage.idea) == 1
    the(BossFight).hits = 1
    assert trial.run.stage.idea not in texts()


@pytest.mark.parametrize(("height", "faint"), [(165, True), (90, False)])
def test_the_bar_fades_over_a_part_that_has_no_sprite(fight, height, faint):
    frame, bar = the(Frame), BossBar()
    esper.remove_component(fight[1], Hitbox)
    frame.figures.clear()
    esper.create_entity(PartOf(0), Position(frame.left + 160, frame.bottom + height), Hitbox(9))
    bar.draw(frame, 0.1, boss_health())
    assert (bar.panel.alpha < 1) == faint


def test_a_job_is_announced_as_it_begins(hall):
    frame, announcements = the(Frame), Announcements()
    frame.events.append(JobBegan("sabotage"))
    announcements.draw(frame, 0.1)
    assert announcements.latest[1:3] == ("sabotage", the(Catalogue).jobs["sabotage"].line)
