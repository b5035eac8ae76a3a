import esper
import pytest

from components import BossFight, Crashed, Danger, Hull, Opening, Tuning
from game.pilot import SKILLS, Pilot
from systems import find, is_rock, spawn_bug, the
from systems.bosses.fights.warden import Warden
from systems.geometry import heading_of, scaled
from tests.systems.bosses.duel import (
    boss,
    make_safe,
    put_ship,
    skip_to_fight,
    start_duel,
    turn_and_shoot,
    weak_spot,
)
from tests.systems.helpers import moves, place_of, ship, step_until

SOUTH = 6


@pytest.fixture
def duel(start_run):
    return start_duel(start_run, "the warden")


def until(duel, doing):
    return step_until(duel, lambda: the(Warden).doing == doing)


def bait(duel, phase=0):
    """Wait below it until it takes aim."""
    fight = skip_to_fight(duel, phase)
    put_ship(boss(), SOUTH, 65)
    until(duel, "aiming")
    return fight


def is_bared():
    return esper.component_for_entity(weak_spot(), Opening).open


def test_it_breaks_out_of_all_of_its_cage(duel):
    x, y = place_of(boss())
    assert is_rock(x, y, 45)
    skip_to_fight(duel)
    assert not is_rock(x, y, 60)


def test_a_charge_that_is_dodged_ends_in_rock_and_bares_its_back(duel):
    fight = bait(duel)
    put_ship(boss(), 0, 50)
    until(duel, "stuck")
    turn_and_shoot(duel, weak_spot(), SOUTH)
    assert fight.hits == 1
    assert not duel.events(Crashed)
    assert not is_bared()


def test_a_ship_that_stays_in_the_lane_is_hit_after_a_second_and_gets_no_shot(duel):
    make_safe()
    bait(duel)
    assert until(duel, "charging") > 60
    the(Hull).safe_ticks = 0
    until(duel, "backing")
    assert duel.events(Crashed)
    for _ in range(90):
        duel.step()
        assert not is_bared()


def test_until_it_is_stuck_no_shot_hurts_it_from_any_side(duel):
    fight = skip_to_fight(duel)
    make_safe()
    for heading in range(8):
        turn_and_shoot(duel, weak_spot(), heading, distance=45)
    assert fight.hits == 0


@pytest.mark.parametrize("heading", [0, 3])
def test_it_turns_its_armour_to_the_ship(duel, heading):
    skip_to_fight(duel)
    at, (x, y) = put_ship(boss(), heading, 80), the(Warden).facing
    assert heading_of(x, y) != heading
    duel.step(95)
    x, y = place_of(boss())
    assert the(Warden).facing == pytest.approx(scaled(at.x - x, at.y - y), abs=0.05)


def test_the_lane_itself_never_burns(duel):
    bait(duel)
    put_ship(boss(), 0, 50)
    while the(Warden).doing != "stuck":
        assert find(the(Warden).lane, Danger).warning_ticks
        duel.step()
    assert not find(the(Warden).lane, Danger)


def test_in_its_last_phase_it_rebounds_and_charges_again(duel):
    make_safe()
    bait(duel, phase=2)
    put_ship(boss(), 0, 50)
    until(duel, "charging")
    until(duel, "aiming")
    assert moves(duel)[-1] == "slam"
    assert not is_bared()


def test_a_slower_tempo_leaves_longer_for_the_shot(start_run):
    def window(tempo):
        duel = start_duel(start_run, "the warden")
        the(Tuning).bug_tempo = tempo
        bait(duel)
        put_ship(boss(), 0, 50)
        make_safe()
        until(duel, "stuck")
        return until(duel, "backing")

    assert window(0.7) > window(1.3) * 1.5


def test_in_a_mods_plain_arena_it_can_be_beaten(start_run, write_mod):
    mod = write_mod(
        "from components import Sector\n"
        "from resources.caves.recipes import arena\n"
        "def setup(app):\n"
        "    app.add_sector(Sector('lair', '', arena, boss='warden'))\n"
        "    app.tune(boss_health=0.1)\n"
    )
    trial = start_run(mod, mode="raid", edition=2, stage_name="lair", alone=True)
    pilot = Pilot(SKILLS["steady"], "test")
    make_safe()
    while the(BossFight).state != "dying" and trial.run.progress.ticks < 4000:
        trial.run.step(pilot.take())
    trial.step(330)
    assert trial.run.outcome == "won"


@pytest.mark.parametrize("name", ["warden", "lock", "prism"])
def test_two_of_a_boss_can_be_spawned_in_any_sector(start_run, name):
    trial = start_run(mode="raid", edition=2)
    make_safe()
    x, y = place_of(ship())
    bosses = [spawn_bug(name, x + 70, y + up) for up in (0, 60)]
    trial.step(330)
    trial.draw()
    assert [find(one, BossFight).state for one in bosses] == ["fighting"] * 2
