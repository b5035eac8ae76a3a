"""Levels, boosts and systems of an upgrade, as a mod declares them."""

import pytest

from components import Gained, Score, Tuning
from game.simulation.profile import take_timings
from systems import fire, gain, raise_level, stats, the, upgrade_level
from tests.systems.helpers import ARENA, MIDDLE, clear_stage, dummy, health

WAGE = """
    import esper
    from components import *
    from systems import *

    class Paying(esper.Processor):
        def process(self, dt):
            the(Score).points += upgrade_level("wage")

    class First(esper.Processor):
        def process(self, dt): ...

    def setup(app):
        boosts = [Boost("bullet_speed", 2), Boost("hull", 1.5)]
        app.add_upgrade(Upgrade("wage", "", "up_trim", levels=2, boosts=boosts, systems=[Paying]))
        app.add_system(First, before=Upkeep)
"""


@pytest.fixture
def wage(write_mod):
    return write_mod(WAGE)


def test_gain_ignores_a_repeat_and_raise_level_stops_at_the_last(start_run, wage):
    trial = start_run(ARENA, wage)
    levels = []
    for call in (gain, gain, raise_level, raise_level):
        call("wage")
        levels.append(upgrade_level("wage"))
    assert levels == [1, 1, 2, 2]
    assert [event.level for event in trial.run.events if isinstance(event, Gained)] == [1, 2]


def test_each_level_applies_the_boosts_again_and_a_count_stays_whole(start_run, wage):
    start_run(ARENA, wage, upgrades=["wage", "wage"])
    assert stats().bullet_speed == the(Tuning).bullet_speed * 4
    assert (stats().hull, type(stats().hull)) == (2, int)


def test_stats_follow_a_new_level_and_a_change_of_tuning_at_once(start_run, wage):
    start_run(ARENA, wage, upgrades=["wage"])
    first = stats().bullet_speed
    raise_level("wage")
    assert stats().bullet_speed == first * 2
    the(Tuning).bullet_speed = 10
    assert stats().bullet_speed == 40


def test_its_system_runs_only_while_it_is_owned_and_is_timed_by_name(start_run, wage):
    trial = start_run(ARENA, wage)
    trial.step(5)
    raise_level("wage")
    raise_level("wage")
    trial.step(3)
    assert the(Score).points == 6
    order = [row.system for row in take_timings(trial.run)]
    assert order.index("Paying") < order.index("Upkeep")
    assert order.index("First") < order.index("Seeking") < order.index("Upkeep")


def test_a_level_lasts_into_the_next_stage(start_run, wage):
    trial = start_run(wage, mode="raid", edition=1, upgrades=["wage", "wage"])
    clear_stage(trial)
    trial.step(choice=0)
    assert (trial.run.stage.name, upgrade_level("wage")) == ("hatchery", 2)


def test_a_mods_row_of_the_same_name_switches_off_the_games_system(start_run, write_mod):
    source = """
        from components import Upgrade
        def setup(app):
            app.add_upgrade(Upgrade("seeker", "Nothing.", "up_seeker"))
    """
    trial = start_run(ARENA, write_mod(source), upgrades=["seeker"])
    target = dummy(MIDDLE + 90, MIDDLE + 18)
    fire(1, 0)
    trial.step(30)
    assert health(target) == 50
